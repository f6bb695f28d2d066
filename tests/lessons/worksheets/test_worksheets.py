import ast
import random
from fractions import Fraction
from math import floor

import nbformat
import pandas as pd
import pytest
from sklearn.metrics import davies_bouldin_score, silhouette_samples

from clusterval.cli import main
from clusterval.lessons.worksheets import problems
from clusterval.lessons.worksheets.key import Sheet
from clusterval.lessons.worksheets.marking import likely_mistakes
from clusterval.lessons.worksheets.problems import Problem, problems_for
from clusterval.lessons.worksheets.roster import Student
from clusterval.lessons.worksheets.sheets import write_worksheets
from clusterval.wording.catalogue import Voice, templates

FIRST = Problem({"A": [1, 2, 3], "B": [8, 9, 12]})
SECOND = Problem({"A": [8, 9, 13], "B": [15, 18, 21], "C": [22, 27, 38]})  # centroids 10, 18, 29; spreads 2, 2, 6


@pytest.fixture(scope="module")
def sheets():
    return [Sheet(Student(str(n)), *problems_for(str(n), n % 7)) for n in range(300)]


def test_the_key_agrees_with_scikit_learn_and_no_sheet_shows_it(tmp_path):
    (tmp_path / "class.csv").write_text(
        "학번,이름\n" + "".join(f"{n:03},<b>{n}$a$\n" for n in range(1, 21)), encoding="cp949"
    )
    folder = tmp_path / "out"
    assert main(["worksheets", str(tmp_path / "class.csv"), "--lang", "ko", "--out", str(folder)]) == 0
    key = pd.read_csv(folder / "key" / "key.csv", dtype={"id": str})
    assert key["id"][6] == "007" and set(key["tolerance"]) == {0.001}
    key_page = (folder / "key" / "key.html").read_text(encoding="utf-8")
    for row in key.itertuples():
        notebook = nbformat.read(folder / "students" / f"{row.id}.ipynb", 4)
        nbformat.validate(notebook)
        data = [ast.parse(cell.source).body for cell in notebook.cells if "points = " in cell.source]
        first, second = ([ast.literal_eval(line.value) for line in lines] for lines in data)
        values = silhouette_samples(pd.DataFrame(first[0]), first[1])
        assert values.min() > 0 and row.weakest_point == first[0][values.argmin()]
        expected = values.mean(), davies_bouldin_score(pd.DataFrame(second[0]), second[1])
        assert (row.silhouette, row.davies_bouldin) == pytest.approx(expected, abs=0.000501)
        assert f"{row.silhouette:.3f}</strong> (정답 인정: {row.silhouette - 0.001:.3f}–" in key_page
        page = (folder / "students" / f"{row.id}.html").read_text(encoding="utf-8")
        assert f"{row.silhouette:.3f}" not in page and f"{row.id} &lt;b&gt;{int(row.id)}$a$</h1>" in page
        assert page.count("<section") == 1


def test_a_sheet_depends_on_its_identifier_and_the_seed_alone(tmp_path):
    students = [Student(f"2024{n:03}") for n in range(25)]
    changed = [Student("late"), *random.Random(0).sample(students, 15)]
    before = write_worksheets(students, Voice("en"), tmp_path / "before") / "students"
    after = write_worksheets(changed, Voice("en"), tmp_path / "after") / "students"
    for student in changed[1:]:
        assert (before / f"{student.id}.ipynb").read_bytes() == (after / f"{student.id}.ipynb").read_bytes()
    assert problems_for("007", 0) != problems_for("007", 1) != problems_for("008", 1)


def test_a_reprinted_sheet_is_the_same_sheet():
    """These numbers are on paper somewhere. A new usual mistake or a new NumPy must not change them unnoticed."""
    first, second = problems_for("007", 2)
    assert (first.points, second.points) == ([3, 9, 13, 22, 24, 27], [5, 13, 15, 18, 22, 23, 31, 35, 36])


def half_up(value):
    return Fraction(floor(value * 1000 + Fraction(1, 2)), 1000)


@pytest.mark.parametrize("to_three_decimals", [half_up, lambda value: round(value, 3)], ids=["half up", "half even"])
def test_everyone_who_rounds_the_table_correctly_is_right(sheets, to_three_decimals):
    off_by_one = 0
    for sheet in sheets:
        widths, worst = [], []
        for own, other in (sheet.first.groups, sheet.first.groups[::-1]):
            for x in own:
                a = to_three_decimals(Fraction(sum(abs(x - y) for y in own), 2))
                b = to_three_decimals(Fraction(sum(abs(x - y) for y in other), 3))
                widths.append(to_three_decimals((b - a) / max(a, b)))
        centroids = [Fraction(sum(group), 3) for group in sheet.second.groups]
        spreads = [sum(abs(x - c) for x in group) / 3 for c, group in zip(centroids, sheet.second.groups, strict=True)]
        for i in range(3):
            ratios = [(spreads[i] + spreads[j]) / abs(centroids[i] - centroids[j]) for j in range(3) if j != i]
            worst.append(max(map(to_three_decimals, ratios)))
        assert sheet.first.points[widths.index(min(widths))] == sheet.answers["weakest_point"]
        for question, column in (("mean_silhouette", widths), ("davies_bouldin_index", worst)):
            mean = sum(column) / len(column)
            for answer in (mean, to_three_decimals(mean)):
                assert likely_mistakes(sheet, question, str(float(answer))) == []
            off_by_one += to_three_decimals(mean) != Fraction(sheet.printed(question))
    assert off_by_one > 30  # so the tolerance is needed


def test_no_usual_mistake_earns_the_mark_and_each_is_named(sheets):
    for sheet in sheets[:60]:
        for question, usual in (
            ("mean_silhouette", problems.silhouette_mistakes(sheet.first)),
            ("davies_bouldin_index", problems.davies_bouldin_mistakes(sheet.second)),
        ):
            assert likely_mistakes(sheet, question, f"{float(sheet.printed(question)) + 0.002:.3f}")
            for name, value in usual.items():
                assert name in likely_mistakes(sheet, question, f"{value:.3f}")
                assert name in templates("en")["mistake"]


def test_silhouette_mistakes_worked_by_hand():
    def mean_width(a, b):
        return sum((y - x) / max(x, y) for x, y in zip(a, b, strict=True)) / 6

    a, b = [1.5, 1, 1.5, 2.5, 2, 3.5], [26 / 3, 23 / 3, 20 / 3, 6, 7, 10]
    right = (43 / 52 + 20 / 23 + 31 / 40 + 7 / 12 + 5 / 7 + 13 / 20) / 6
    assert problems.silhouette_mistakes(FIRST) == pytest.approx(
        {
            "own_size": mean_width([1, 2 / 3, 1, 5 / 3, 4 / 3, 7 / 3], b),
            "centroid": mean_width([1, 0, 1, 5 / 3, 2 / 3, 7 / 3], b),
            "nearest_point": mean_width(a, [7, 6, 5, 5, 6, 9]),
            "squared": mean_width([2.5, 1, 2.5, 8.5, 5, 12.5], [78, 185 / 3, 142 / 3, 110 / 3, 149 / 3, 302 / 3]),
            "sign": -right,
            "over_a": (43 / 9 + 20 / 3 + 31 / 9 + 7 / 5 + 5 / 2 + 13 / 7) / 6,
            "over_sum": (43 / 61 + 10 / 13 + 31 / 49 + 7 / 17 + 5 / 9 + 13 / 27) / 6,
            "averaged_first": (46 - 12) / 46,
            "silhouette_sum": 6 * right,
        }
    )
    assert problems.weakest_point_mistakes(FIRST) == pytest.approx(
        {"strongest": 2, "smallest_b": 8, "largest_a": 12, "position": 4, "its_silhouette": 7 / 12}
    )


def test_davies_bouldin_mistakes_worked_by_hand():
    ab, ac, bc = 4 / 8, 8 / 19, 8 / 11
    sd_a, sd_b, sd_c = (14 / 3) ** 0.5, 6**0.5, (134 / 3) ** 0.5
    assert problems.davies_bouldin_mistakes(SECOND) == pytest.approx(
        {
            "all_ratios": (ab + ac + bc) / 3,
            "best_ratio": (ac + ab + ac) / 3,
            "largest_ratio": bc,
            "ratio_sum": ab + 2 * bc,
            "between_points": (22 / 3 / 8 + 2 * 44 / 3 / 11) / 3,
            "deviation": ((sd_a + sd_b) / 8 + 2 * (sd_b + sd_c) / 11) / 3,
            "gap": (4 / 2 + 8 + 8) / 3,
            "inverted": (1 / ac + 1 / ab + 1 / ac) / 3,
        }
    )
    slips = {"nearest_cluster": (ab + ab + bc) / 3, "short_table": (0.5 + 0.73 + 0.73) / 3, "short_answer": 0.65}
    found = problems.wrong_answers(FIRST, SECOND)["davies_bouldin_index"]
    assert {name: found[name] for name in slips} == pytest.approx(slips)


def test_awkward_identifiers_stay_in_the_folder(tmp_path):
    folder = write_worksheets([Student(id) for id in ("../a", "A1", "a1", "CON")], Voice("en"), tmp_path / "out")
    assert {path.stem for path in (folder / "students").iterdir()} == {"___a", "A1", "a1_", "CON_"}


def test_a_student_cannot_edit_the_questions_or_delete_the_answers(tmp_path):
    folder = write_worksheets([Student("7001")], Voice("en"), tmp_path / "sheets")
    cells = nbformat.read(folder / "students/7001.ipynb", 4).cells
    locked = [cell.source for cell in cells if cell.metadata.get("editable") is False]
    answers = [cell for cell in cells if "answer" in cell.metadata.get("tags", [])]
    assert any(source.startswith("**1a.**") for source in locked)
    assert len(answers) == 5 and all(cell.metadata.deletable is False for cell in answers)
    assert not any(cell.source in locked for cell in answers)
