import ast
import json
import re

import nbformat
import pandas as pd
import pytest
from sklearn.metrics import davies_bouldin_score, silhouette_samples

import clusterval as cv
from clusterval.catalogue import LANGUAGES
from clusterval.lessons import kit
from clusterval.lessons.course import LESSONS, read_lesson, tagged
from clusterval.lessons.kernel import execute
from clusterval.lessons.parameters import RULES
from clusterval.lessons.run import defaults, run_lesson
from clusterval.lessons.student import student_notebook, write_edition
from clusterval.lessons.worksheets.problems import assign
from clusterval.lessons.worksheets.roster import MAX_STUDENTS, Student, read_roster
from clusterval.lessons.worksheets.sheets import write_worksheets

OTHER_PARAMETERS = {
    "01": {"pupils": 21, "seed": 5},
    "02": {"points": "[0, 2.5, 4, 10, 11, 20, 23]", "labels": "a,a,a,b,b,c,c"},
    "03": {"dataset": "wine", "k": 4},
    "04": {"spreads": [0.5, 1, 1.5], "payment_account_distance": 2.5},
    "05": {"dataset": "iris", "k_min": 3, "k_max": 6, "algorithm": "ward"},
    "06": {"scale": "robust", "metric": "manhattan"},
    "07": {"shape": "rings", "noise": 0.1},
    "08": {"eps": 2.5, "noise_policy": "keep"},
    "09": {"k": 6, "rare_share": 0.1},
    "10": {"example": "iris", "k": "2-4", "algorithm": "ward", "choose": 3, "quick": True},
}


@pytest.mark.parametrize("name", LESSONS)
def test_the_student_edition_runs_to_its_end_unanswered_with_other_parameters(name):
    assert set(defaults(read_lesson(name, "en"))) == set(RULES[name[:2]])
    done = execute(student_notebook(name, LANGUAGES[int(name[:2]) % 2]), OTHER_PARAMETERS[name[:2]])
    assert done.cells[-1].get("execution_count", 1) and "✔" not in nbformat.writes(done)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_solution_leaks_and_no_work_is_overwritten(lang, tmp_path):
    contents, kept = write_edition(tmp_path, lang)
    for name in LESSONS:
        text = "\n".join(cell.source for cell in nbformat.read(contents.with_name(f"{name}.ipynb"), 4).cells)
        assert not [cell for cell in tagged(read_lesson(name, lang), "solution") if cell.source in text]
        assert not re.search(r"\*\*(Solution|풀이)", text) and f"]({name}.ipynb)" in contents.read_text(
            encoding="utf-8"
        )
    changed, deleted = (contents.with_name(f"{name}.ipynb") for name in LESSONS[:2])
    changed.write_bytes(b"my work")
    deleted.unlink()
    assert (kept, write_edition(tmp_path, lang)[1]) == ([], [changed.name])
    assert changed.read_bytes() == b"my work" and deleted.exists()


def test_run_follows_the_parameters_in_this_python(tmp_path, monkeypatch):
    spec = tmp_path / "kernels" / "python3"
    spec.mkdir(parents=True)
    (spec / "kernel.json").write_text(json.dumps({"argv": ["no-such-python"], "language": "python"}), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    notebook, handout = run_lesson("4", {"payment_account_distance": "2.5"}, "ko", tmp_path / "수업 자료")
    page = handout.read_text(encoding="utf-8")
    assert (
        "1.40" in page
        and "<math" in page
        and "@font-face" in page
        and "<script" not in page
        and "lesson.show" not in page
    )
    assert "✔" in notebook.read_text(encoding="utf-8") and "✔" not in page
    with pytest.raises(cv.InputError, match="already in use"):
        run_lesson("4", {}, "ko", handout.parent)


def test_a_slider_redraws_its_picture(monkeypatch):
    boxes, box = [], kit.ipywidgets.VBox
    monkeypatch.setattr(kit.ipywidgets, "VBox", lambda children: boxes.append(children) or box(children))

    def draw(x):
        return cv.plot.silhouette(cv.silhouette([0, 1, x, 9], [0, 0, 1, 1]))

    with kit.pyplot.rc_context(), pd.option_context("display.float_format", None):
        kit.Lesson(2, "en").slider(draw, x=("x", 0, 9, 1, 8))
        control, image = boxes[0]
        still = bytes(image.value)
        control.value = 2
    assert still.startswith(b"\x89PNG") and bytes(image.value) != still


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
