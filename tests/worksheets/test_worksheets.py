import ast

import nbformat
import pandas as pd
import pytest
from sklearn.metrics import davies_bouldin_score, silhouette_samples

import clusterval as cv
from clusterval.lessons.worksheets.problems import assign
from clusterval.lessons.worksheets.roster import MAX_STUDENTS, Student, read_roster
from clusterval.lessons.worksheets.sheets import write_worksheets


def test_worksheets_differ_and_the_key_agrees_with_scikit_learn(tmp_path):
    (tmp_path / "class.csv").write_text(
        "학번,이름\n" + "".join(f"{n:03},<b>{n}\n" for n in range(1, 41)), encoding="cp949"
    )
    folder, _ = write_worksheets(tmp_path / "class.csv", "ko", tmp_path / "out")
    key = pd.read_csv(folder / "key" / "key.csv", dtype={"id": str})
    assert key["id"][6] == "007" and key["silhouette"].nunique() == key["davies_bouldin"].nunique() == 40
    for row in key.itertuples():
        cells = nbformat.read(folder / "students" / f"{row.id}.ipynb", 4).cells
        first, second = ([ast.literal_eval(line.value) for line in ast.parse(cells[i].source).body] for i in (2, 5))
        values = silhouette_samples(pd.DataFrame(first[0]), first[1])
        assert values.min() > 0 and row.weakest_point == first[0][values.argmin()]
        expected = values.mean(), davies_bouldin_score(pd.DataFrame(second[0]), second[1])
        assert (row.silhouette, row.davies_bouldin) == pytest.approx(expected, abs=0.000501)
        page = (folder / "students" / f"{row.id}.html").read_text(encoding="utf-8")
        assert f"{row.silhouette:.3f}" not in page and "<b>" not in page


def test_problems_are_repeatable_and_suffice_for_the_largest_class():
    ids = [str(n) for n in range(MAX_STUDENTS)]
    assert assign(ids, 0)[:5] == assign(ids[:5], 0) != assign(ids[:5], 1)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("007\n008\n", ""),
        ("candidate\n007\n008\n", ""),
        ("007,가\n008,나\n", "가"),
        ("통계학 수강생,,\n번호,성명,학번\n1,가,007\n2,나,008\n", "가"),
    ],
)
def test_rosters(text, name, tmp_path):
    (tmp_path / "class.csv").write_text(text, encoding="utf-8")
    students = read_roster(tmp_path / "class.csv")
    assert (students[0], len(students)) == (Student("007", name), 2)


def test_awkward_identifiers_stay_in_the_folder_and_repeats_are_refused(tmp_path):
    (tmp_path / "class.csv").write_text("id\n../a\nA1\na1\nCON\n", encoding="utf-8")
    folder, _ = write_worksheets(tmp_path / "class.csv", "en", tmp_path / "out")
    assert {path.stem for path in (folder / "students").iterdir()} == {"___a", "A1", "a1_", "CON_"}
    (tmp_path / "class.csv").write_text("id\n1\n1\n", encoding="utf-8")
    with pytest.raises(cv.InputError, match="more than once"):
        read_roster(tmp_path / "class.csv")
