"""Lessons 1 and 4: their checks, sheets, sentences and pictures, against fractions, SciPy and scikit-learn."""

import re
from fractions import Fraction

import numpy as np
import pytest
import trial
from matplotlib import pyplot
from sklearn.metrics import davies_bouldin_score, silhouette_score

from clusterval.lessons.checking import judge
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.paper import Blanks, Question

CLOUD = np.random.default_rng(0).normal(size=(30, 2)) + np.repeat([[4, 0], [0, 0], [2, 4]], 10, axis=0)
THIRDS = np.repeat([0, 1, 2], 10)
NAMES = ["shipping", "payment", "account"]


def module(number, name):
    return load(find_lesson(number), name)


def exercise(lesson, number):
    return module(lesson, "exercises").EXERCISES[number]


def sheet(number, **parameters):
    """The filled tables, and the answers to the questions."""
    parts = list(module(number, "sheet").sheet(**parameters))
    pyplot.close("all")
    return (
        [part.table for part in parts if isinstance(part, Blanks)],
        [part.answer for part in parts if isinstance(part, Question)],
    )


def texts(ax):
    return [text.get_text() for text in ax.texts if text.get_text()]


@pytest.mark.parametrize("lesson", [1, 4])
def test_every_exercise_has_a_further_hint(lesson):
    assert all(each.further and each.further != each.hint for each in module(lesson, "exercises").EXERCISES.values())


@pytest.mark.parametrize(
    ("lesson", "number", "wordings"),
    [
        (1, 1, ["7/3", "about 2.33", "약 2.33"]),
        (1, 3, ["(d).", "(d)입니다"]),
        (4, 1, ["2.1/3 = 0.70", "2.1/3", davies_bouldin_score(np.c_[[0, 1, 5, 7, 9, 10, 16]], list("aaabbcc"))]),
        (4, 3, ["(d).", "(d)입니다"]),
    ],
)
def test_the_solution_s_own_wording_is_right(lesson, number, wordings):
    assert all(judge(exercise(lesson, number), wording) for wording in wordings)


@pytest.mark.parametrize(
    ("left_out", "words"),
    [
        (lambda far: np.eye(len(far), dtype=bool), "✔"),
        (lambda far: far < 0, "their own nearest"),
        (lambda far: far == 0, "same hours"),
    ],
)
def test_01_a_pupil_is_left_out_by_index(left_out, words):
    def strays(reading, groups):
        far, groups = abs(np.subtract.outer(reading, reading)), np.array(groups)
        return (groups[np.where(left_out(far), np.inf, far).argmin(axis=1)] != groups).sum()

    assert words in judge(exercise(1, 2), strays).message


def test_04_scikit_learn_passes_the_code_exercise():
    def index_of(clusters):
        labels = np.repeat(range(len(clusters)), list(map(len, clusters)))
        return davies_bouldin_score(np.c_[np.concatenate(clusters)], labels)

    assert judge(exercise(4, 2), index_of)


@pytest.mark.parametrize(("pupils", "seed"), [(12, 3), (13, 2**32 - 1), (90, 1)])
def test_01_the_sheet_has_the_notebook_s_class(pupils, seed):
    variables, _ = trial.run(find_lesson(1), {"pupils": pupils, "seed": seed}, skip="solution")
    hours, candidates = variables["hours"], variables["candidates"].values()
    (pairs, ways, scores, types), _ = sheet(1, pupils=pupils, seed=seed)
    assert pairs["Distance"].tolist() == ["5", "12", "13", "13", "12", "5"]
    assert ways["Distance ratio"].tolist() == pytest.approx([5 / 2, 3 / 4, 17 / 26])
    for row, index in enumerate([silhouette_score, davies_bouldin_score]):
        assert scores.iloc[row, 1:4].tolist() == pytest.approx([index(hours, labels) for labels in candidates])
        assert "By k-means" in scores.iloc[row, 4]
    assert types.iloc[:, 1:4].to_numpy().sum() == 2 * pupils
    assert types.iloc[:, 4].tolist() == ["yes"] * 3 + ["no"] * 3


def test_01_each_class_has_its_own_panel_on_one_scale():
    small, large = module(1, "pictures").classes({"small": CLOUD, "large": 2 * CLOUD}, THIRDS).axes
    assert np.vstack([dots.get_offsets() for dots in large.collections]).tolist() == (2 * CLOUD).tolist()
    assert (small.get_title(), small.get_xlim(), small.get_ylim()) == ("small", large.get_xlim(), large.get_ylim())


@pytest.mark.parametrize("given", module(4, "parameters").TRIED[:3] + trial.drawn_parameters(find_lesson(4), 2))
def test_04_the_notebook_and_the_sheet_say_nothing_false(given):
    first, second, third, d = (Fraction(str(x)) for x in [*given["spreads"], given["payment_account_distance"]])
    pairs = {(0, 1): (first + second) / 4, (0, 2): (first + third) / 2, (1, 2): (second + third) / d}
    rows = [{NAMES[sum(pair) - i]: ratio for pair, ratio in pairs.items() if i in pair} for i in range(3)]
    worst = [max(row.values()) for row in rows]
    neighbours = [[name for name in row if row[name] == max(row.values())] for row in rows]

    variables, said = trial.run(find_lesson(4), given, skip="solution")
    assert variables["table"]["worst neighbour"].tolist() == [tied[0] for tied in neighbours]
    assert re.findall("payment|account", re.search(r"\(with (.*?)\)", said)[1]) == neighbours[0]
    assert float(re.search(r"index, is (\S+)\.", said)[1]) == pytest.approx(sum(worst) / 3, abs=0.0051)
    assert ("happens to equal" in said) == (sum(rows[0].values()) / 2 == sum(worst) / 3)
    (table,), _ = sheet(4, **given)
    assert table["Worst ratio"].tolist() == pytest.approx(worst)
    assert table["Worst neighbour"].tolist() == [" or ".join(tied) for tied in neighbours]


def test_04_the_sheet_s_working_for_a_lone_point():
    working = sheet(4, spreads=[1, 1, 2], payment_account_distance=4)[1][-1]
    ratios = [Fraction(ratio) for ratio in re.findall(r"\d+/\d+", working)[2:]]
    assert sum(ratios) / 3 == pytest.approx(davies_bouldin_score(np.c_[[1, 2, 3, 8, 9, 12]], [1, 1, 1, 2, 2, 3]))


def test_04_circles_have_the_spreads_and_stand_at_the_distances():
    pictures = module(4, "pictures")
    panels = pictures.pairs([1, 0.5, 3], NAMES).figure.axes
    circles = [[(circle.center[0], circle.radius) for circle in ax.patches] for ax in panels]
    assert circles == [[(0, 1), (4, 0.5)], [(0, 1), (2, 3)]]
    (circle,) = pictures.spread(np.array([[1, 3], [7, 3], [4, 2], [4, 4]])).patches
    assert (*circle.center, circle.radius) == (4, 3, 2)
    ax = pictures.possibilities(NAMES)
    assert texts(ax) == [f"d = {np.hypot(note.xy[0] - 4, note.xy[1]):g}" for note in ax.texts]
    assert [np.hypot(*note.xy) for note in ax.texts] == pytest.approx([2, 2, 2])


def test_04_the_curve_and_the_titles_are_scikit_learn_s_index():
    pictures = module(4, "pictures")
    for d, index in pictures.by_distance([2], [1.5]).lines[0].get_xydata()[::13]:
        points = np.repeat(pictures.centroids(d), 2, axis=0) + np.outer([1, -1, 1, -1, 2, -2], [0, 1])
        assert index == pytest.approx(davies_bouldin_score(points, [0, 0, 1, 1, 2, 2]))
    title = pictures.changes(dict.fromkeys("wxyz", (CLOUD, THIRDS))).get_title()
    assert title == f"w: {davies_bouldin_score(CLOUD, THIRDS):.2f}"
