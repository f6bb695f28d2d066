"""Lessons 6 and 9 and the notebook for a user's own file, against hand arithmetic and scikit-learn."""

import re
from pathlib import Path
from zipfile import ZipFile

import nbformat
import numpy as np
import pandas as pd
import pytest
import trial
from sklearn.cluster import KMeans
from sklearn.datasets import load_wine
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import normalize

from clusterval.lessons import figures, kit, student
from clusterval.lessons.checking import judge
from clusterval.lessons.course import LESSONS, YOUR_FILE, find_lesson, load, read_lesson
from clusterval.lessons.paper import Blanks
from clusterval.wording.catalogue import LANGUAGES
from notebooks.build import from_source

CLOUD = np.random.default_rng(0).normal(size=(30, 2)) + np.repeat([[9, 0], [0, 0], [4, 9]], 10, axis=0)
THIRDS = np.repeat([0, 1, 2], 10)


def module(number, name):
    return load(find_lesson(number), name)


def tables(parts):
    return [part.table for part in parts if isinstance(part, Blanks)]


def marks(ax):
    return [collection.get_offsets().tolist() for collection in ax.collections]


@pytest.mark.parametrize("number", [6, 9])
def test_every_exercise_has_a_further_hint_and_each_mistake_its_own(number):
    for exercise in module(number, "exercises").EXERCISES.values():
        hints = [hint[1] for _, hint in exercise.mistakes]
        assert exercise.further and len(set(hints)) == len(hints)
        for (wrong, _), hint in zip(exercise.mistakes, hints, strict=True):
            verdict = judge(exercise, wrong if callable(wrong) or np.isscalar(wrong) else ", ".join(wrong))
            assert not verdict and hint in verdict.message


@pytest.mark.parametrize(
    ("number", "attempt", "word"),
    [
        (6, lambda u, v: 1 - np.dot(u, v) / np.linalg.norm(u) * np.linalg.norm(v), "brackets"),
        (9, lambda labels, rare: np.bincount(labels, rare).max() / np.size(labels), "all the rows"),
    ],
)
def test_wrong_code_as_a_student_writes_it_gets_its_hint(number, attempt, word):
    assert word in judge(module(number, "exercises").EXERCISES[2], attempt).message


def test_06_a_typed_value_gets_its_own_picture_and_gower_is_as_by_hand(monkeypatch):
    variables, _ = trial.run(find_lesson(6), {}, skip="solution")
    assert variables["gower"] == pytest.approx((8 / 50 + 3 / 22 + 1 + 0) / 4)
    monkeypatch.setattr(figures, "png", lambda figure: figure.axes[0].get_xlabel().encode())
    slider = re.search(r"0, 4, (\S+), 2\.5", "".join(cell.source for cell in read_lesson(find_lesson(6), "en").cells))
    control, trouble, image = figures.panel(
        variables["draw"], {"power": figures.Slider("p", 0, 4, float(slider[1]), 2.5)}
    ).children
    control.value = 2.6
    assert bytes(image.value).decode() == "proline ÷ 398.1" and not trouble.value

    left, right = variables["draw"](2.6).axes
    pair = load_wine(as_frame=True).data[["proline", "flavanoids"]] / [10**2.6, 1]
    score = silhouette_score(pair, KMeans(3, n_init=10, random_state=0).fit_predict(pair))
    assert right.lines[1].get_xydata()[0] == pytest.approx([2.6, score])
    assert np.allclose(sorted(point for group in marks(left) for point in group), sorted(pair.to_numpy().tolist()))
    assert variables["curve"].stack().between(*right.get_ylim()).all()


def test_06_pictures_show_their_numbers():
    pictures = module(6, "pictures")
    ax = pictures.shares(pd.Series({"big": 0.75, "small": 0.25}))
    assert [bar.get_width() for bar in ax.patches] == [0.25, 0.75] and ax.get_yticklabels()[1].get_text() == "big"
    parcels = pd.DataFrame({"weight": [1, 5], "length": [2, 3]})
    ax, _ = pictures.parcels({"m": parcels, "cm": parcels * [1, 100]}).axes
    assert marks(ax) == [[[1, 2], [5, 3]]] and ax.get_aspect() == 1
    assert pictures.three_points({"P": (3, 4)}).lines[0].get_xydata().tolist() == [[0, 0], [3, 4]]
    left, right = pictures.embeddings(np.array([[3, 4], [8, 6]]), np.array([[0.6, 0.8], [0.8, 0.6]]), np.r_[0, 1]).axes
    assert marks(left) == [[[3, 4]], [[8, 6]]] and marks(right) == [[[0.6, 0.8]], [[0.8, 0.6]]]


def test_06_sheet_has_the_right_answers():
    parcels, metrics, customers = tables(module(6, "sheet").sheet("standard", "euclidean", "wine", None, 3))
    b = (3**0.5 + 6**0.5) / 2
    assert parcels.iloc[2, 1:].tolist() == pytest.approx([3**0.5, 3**0.5, 6**0.5, 1 - 3**0.5 / b])
    assert parcels["$s$"][1] == pytest.approx((4 + 916**0.5) / 2 / 30 - 1)
    assert metrics["P–R"].tolist() == pytest.approx([2**0.5, 2, 1 / 25]) and "".join(metrics["Nearer"]) == "RRQ"
    assert customers["Difference"].tolist() == pytest.approx([8 / 50, 3 / 22, 1, 0, 713 / 2200])


@pytest.mark.parametrize(("share", "outages"), [(0.02, 2), (0.1, 8), (0.2, 18)])
def test_09_takes_the_fewest_outages_that_reach_the_share(share, outages):
    assert module(9, "invented").inquiries(share)["topic"].tolist()[71:] == ["account"] + ["outage"] * outages


def test_09_pictures_show_their_numbers():
    pictures = module(9, "pictures")
    ax = pictures.word_map(pd.DataFrame({"pay": [1, 0.6], "card": [0, 0.8]}))
    assert ax.images[0].get_array().tolist() == [[1, 0.6], [0, 0.8]]
    plans = {"merged": pd.Series(list("aaba")), "separate": pd.Series(list("aabc"))}
    merged, separate = pictures.queues(plans, pd.Series([False, False, False, True])).axes
    assert sorted(marks(merged)[0] + marks(merged)[1]) == [[1, 0], [1, 1], [2, 0], [3, 0]]
    assert marks(merged)[1][0][1] == 0 and marks(separate)[1] == [[1, 2]]
    lines = pictures.finer([2, 3], [0.1, 0.2], [0.9, 0.8]).lines
    assert {line.get_label()[:3]: list(line.get_ydata()) for line in lines} == {"Mea": [0.1, 0.2], "ARI": [0.9, 0.8]}


def test_09_sheet_has_the_right_answers():
    four, clusters = tables(module(9, "sheet").sheet(3, 0.1, None, None))
    assert four["Distance to D"].tolist() == pytest.approx([(2 - 4 / 6**0.5) ** 0.5, 0, 2**0.5, 0])
    assert clusters["Size"].sum() == 80 and clusters["Outages"].sum() == 8


def test_09_sheet_is_right_that_keeping_outages_apart_costs_score():
    invented = module(9, "invented")
    data = invented.inquiries(0.2)
    X = normalize(np.column_stack([data["text"].str.lower().str.count(word) for word in invented.keywords()]))
    for rows in range(74, 91):
        topics = data["topic"][:rows]
        assert silhouette_score(X[:rows], topics) < silhouette_score(X[:rows], topics.replace("outage", "shipping"))


def run_your_file(**given):
    """As a student stored it, before it became the form."""
    variables, course = {}, ZipFile(Path(__file__).with_name("released") / "course.zip")
    for cell in nbformat.reads(course.read("ko/your_file.ipynb").decode(), 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, variables)
            variables.update(given)
    return variables["report"]


def test_a_stored_your_file_asks_then_runs_twice_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ratings = pd.DataFrame(np.random.default_rng(0).integers(1, 6, (60, 3)), columns=["Q1", "Q2", "Q3"])
    ratings.loc[:2, "Q2"] = 99
    ratings.to_csv("survey.csv", index=False)
    given = {"data": "survey.csv", "k": 2, "options": {"quick": True}, "format": "md"}
    with pytest.raises(kit.ParameterError, match="Q2") as questions:
        run_your_file(**given)
    (given["codebook"],) = re.findall(r'codebook = "(.*)"', str(questions.value))
    assert run_your_file(**given).record["rows"] == {"read": 60, "used": 57}
    Path("clusterval-report/report.md").write_bytes(b"my edits")
    run_your_file(**given)
    assert Path("clusterval-report/report.md").read_bytes() == b"my edits"
    assert Path("clusterval-report-2/report.md").exists()
    with pytest.raises(kit.ParameterError, match="nothing.csv"):
        run_your_file(data="nothing.csv")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_your_file_matches_its_source_and_is_linked_in_an_upgraded_course(lang, tmp_path):
    assert read_lesson(YOUR_FILE, lang).cells == from_source(YOUR_FILE, lang).cells, "run: make notebooks"
    (tmp_path / lang).mkdir()
    nbformat.write(read_lesson(LESSONS[0], lang), tmp_path / lang / f"{LESSONS[0]}.ipynb")
    contents, _ = student.write_edition(tmp_path, lang)
    assert contents.with_name("your_file_v2.ipynb").exists()
    for page in (contents, contents.with_name(f"{find_lesson(10)}_v2.ipynb")):
        assert "](your_file_v2.ipynb)" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_your_files_cell_gives_the_form_in_its_language(lang):
    """It is stored without output, as a widget dies with its kernel, so nbval has nothing to compare."""
    (cell,) = [cell for cell in read_lesson(YOUR_FILE, lang).cells if cell.cell_type == "code"]
    *imports, call = cell.source.splitlines()
    names = {}
    exec("\n".join(imports), names)
    form = eval(call, names)
    assert type(form).__name__ == "Form" and form.dispatcher.lang == lang


def test_09_survey_turns_the_reversed_items_round():
    scales, leaving = module(9, "invented").survey()
    assert scales.loc[3].tolist() == [(4 + 5 + 5 + 4) / 4, (4 + 3 + 3 + 5) / 4, (3 + 3 + 2 + 2) / 4]
    assert leaving[3] == 3 and scales.index.equals(leaving.index)
