"""Lessons 7 and 8: pictures, sheets, remarks and hints, against scikit-learn and values worked by hand."""

import re
from math import sqrt

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import DBSCAN
from sklearn.metrics import silhouette_score

from clusterval.lessons.checking import judge
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.paper import Blanks, ForTeacher, Question

SQUARES = np.array([[0, 0], [2, 0], [0, 2], [2, 2], [10, 0], [14, 0], [10, 4], [14, 4]])
FOUR_EACH = np.repeat([0, 1], 4)


def module(number, name):
    return load(find_lesson(number), name)


def marks(ax):
    return [collection.get_offsets().tolist() for collection in ax.collections]


def heights(ax):
    return [bar.get_height() for bar in ax.containers[0]]


def sheet(number, **parameters):
    """Its tables as lists of rows, and all that the teacher is told."""
    parts = list(module(number, "sheet").sheet(**parameters))
    tables = [part.table.to_numpy().tolist() for part in parts if isinstance(part, Blanks)]
    answers = [part.answer for part in parts if isinstance(part, Question)]
    notes = [part.part for part in parts if isinstance(part, ForTeacher) and isinstance(part.part, str)]
    return tables, "\n".join(answers + notes)


def numbers(rows, first=1):
    return np.array([row[first:] for row in rows], float)


def addresses():
    return module(8, "invented").addresses()[["east", "north"]].to_numpy()


def test_07_circles_are_the_spreads_about_the_centroids():
    _, right = module(7, "pictures").through_the_scores(SQUARES, FOUR_EACH).axes
    circles = [[*circle.center, circle.radius] for circle in right.patches]
    assert np.array(circles) == pytest.approx(np.array([[1, 1, sqrt(2)], [12, 2, sqrt(8)]]))
    assert [line.get_xydata().tolist() for line in right.lines] == [[[1, 1]], [[12, 2]]]


def test_07_draws_each_labelling_under_its_title():
    pictures, noisy = module(7, "pictures"), [5, 5, 5, -1, 2, 2, 2, 2]
    for ax in (
        pictures.river(SQUARES, {"a": FOUR_EACH, "b": noisy}).axes[1],
        pictures.panels({"a": (SQUARES, FOUR_EACH), "b": (SQUARES, noisy)}).axes[1],
    ):
        assert ax.get_title() == "b" and ax.get_aspect() == 1
        assert marks(ax) == [SQUARES[:3].tolist(), SQUARES[4:].tolist(), [[2, 2]]]


def test_07_ruler_is_eps_long_and_clear_of_the_points():
    (ax,) = module(7, "pictures").with_ruler(SQUARES, FOUR_EACH, 0.25).axes
    assert ax.lines[0].get_xydata().tolist() == [[0, -0.25], [0.25, -0.25]] and ax.get_aspect() == 1


def test_07_sheet():
    (corner, ratios, line), told = sheet(7, shape="rings", noise=0)
    far = [sqrt(x**2 + 9) for x in range(0, 11, 2)]
    a, b = np.array([6, (2 + 4 + sum(far[:3])) / 5]), np.array([sum(far) / 6, (6 + 8 + 10 + sum(far[3:])) / 6])
    assert numbers(corner) == pytest.approx(np.c_[a, b, 1 - a / b])
    assert numbers(ratios) == pytest.approx(np.array([[3, 3, 3, 2], [13 / 6, 13 / 6, 6, 13 / 18]]))
    assert [row[0] for row in line if row[2] == "yes"] == [2, 3, 11]
    assert [row[3] for row in line] == ["1", "1", "1", "1", "noise", "2", "2", "2"]
    assert f"is {silhouette_score(*module(7, 'invented').make_shape('rings', 0)):.2f} for the true groups" in told
    assert "is ∞ and" in told


@pytest.mark.parametrize(
    ("labels", "counts", "mixed", "split"),
    [
        ([0, 0, 0, -1, 1, 1, 1, -1], "2 clusters and labels 2 points", False, False),
        ([0, 0, 0, 0, 0, 0, 0, -1], "1 cluster and labels 1 point ", True, False),
        ([0, 0, 0, 0, 1, 1, 2, 2], "3 clusters and labels 0 points", False, True),
        ([0, 0, 0, 0, 0, 1, 1, 1], "2 clusters", True, True),
    ],
)
def test_07_tells_what_dbscan_found(labels, counts, mixed, split):
    said = module(7, "remarks").what_dbscan_found(np.array(labels), FOUR_EACH, 0.1)
    assert counts in said and ("both groups" in said, "split" in said) == (mixed, split)


def test_08_rings_the_given_rows():
    (ax,) = module(8, "pictures").maps(SQUARES, {"": FOUR_EACH}, ringed=[4, 5, 6, 7]).axes
    assert marks(ax)[-1] == [[12, 2]]


def test_08_draws_no_dot_where_there_is_no_score():
    table = pd.DataFrame({"rows": 8, "judged": [0, 2, 6], "silhouette": [np.nan, 0.75, 0.5]}, [0.05, 0.5, 3])
    ax = module(8, "pictures").trade_off(table)
    assert heights(ax) == [0, 0.25, 0.75] and [text.get_text() for text in ax.texts] == ["no\nscore", "0.75", "0.50"]
    assert ax.lines[0].get_ydata() == pytest.approx([np.nan, 0.75, 0.5], nan_ok=True)
    assert [label.get_text() for label in ax.get_xticklabels()] == ["0.05", "0.5", "3"]


@pytest.mark.parametrize("policy", ["exclude", "keep"])
def test_08_sheet(policy):
    (six, _, record), told = sheet(8, eps=0.25, noise_policy=policy)
    left_out = [6 / 7.5, 5.5 / 6.5, 4 / 5.5, 5 / 6, 6 / 7]
    kept = [*left_out[:3], 3 / 4, 2 / 3, 0]
    expected = [[*left_out, np.nan, np.mean(left_out)], [*kept, np.mean(kept)]]
    assert pytest.approx(np.array(expected), nan_ok=True) == numbers(six, 2).T
    assert "ratios 0.18, 0.18, 0.14, so the index is 0.17" in told
    X = addresses()
    labels = DBSCAN(eps=0.25).fit_predict(X)
    judged = (labels != -1) | (policy == "keep")
    assert record[2][2:] == pytest.approx([silhouette_score(X[judged], labels[judged]), sum(labels == -1), sum(judged)])


def test_08_says_nothing_false_at_any_radius():
    X, place = addresses(), module(8, "invented").addresses()["place"]
    for eps in [*np.arange(5, 100) / 100, 1.5, 3]:
        labels = DBSCAN(eps=eps).fit_predict(X)
        left_out, kept = (module(8, "remarks").on_the_third(labels, eps, policy) for policy in ("exclude", "keep"))
        assert (labels[place == "island"] == -1).all()
        if labels.max() < 1:
            assert left_out == kept and "no score" in kept and not 0.15 <= eps <= 0.8
        else:
            assert f"{sum(labels >= 0)} of the 180" in left_out and f"treat {sum(labels < 0)} scattered" in kept


def hint(lesson, function):
    return judge(module(lesson, "exercises").EXERCISES[2], function).message


@pytest.mark.parametrize(
    ("is_core", "words"),
    [
        (lambda gaps, eps, least: np.sum(abs(gaps) <= eps) >= least, "✔"),
        (lambda gaps, eps, least: np.sum(abs(gaps) <= eps) > least, "one point too many"),
        (lambda gaps, eps, least: np.sum(abs(gaps) < eps) >= least, "exactly eps"),
        (lambda gaps, eps, least: np.sum(abs(gaps[gaps != 0]) <= eps) + 1 >= least, "same spot as one"),
        (lambda gaps, eps, least: np.sum(gaps <= eps) >= least, "absolute"),
    ],
)
def test_07_counting_cores_with_numpy(is_core, words):
    assert words in hint(7, lambda points, eps, least: sum(is_core(np.array(points) - x, eps, least) for x in points))


def test_07_cores_are_those_of_scikit_learn():
    assert "✔" in hint(7, lambda x, eps, n: len(DBSCAN(eps, min_samples=n).fit(np.c_[x]).core_sample_indices_))


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (lambda one, other: np.mean(np.minimum(one, other) >= 0), "✔"),
        (lambda one, other: np.mean(np.minimum(one, other) > 0), "label 0"),
        (lambda one, other: np.mean(np.maximum(one, other) >= 0), "just one"),
        (lambda one, other: (len(one) - (one + other).count(-1)) / len(one), "twice"),
    ],
)
def test_08_shared_rows(share, words):
    assert words in hint(8, share)


@pytest.mark.parametrize(("lesson", "answer"), [(7, "(4 + 4)/2.5 = 3.2"), (8, "s = (5 - 4)/5 = 0.20")])
def test_a_solution_s_own_line_is_accepted_and_no_first_step_gives_it_away(lesson, answer):
    exercises = module(lesson, "exercises").EXERCISES
    assert judge(exercises[1], answer) and all(exercise.further for exercise in exercises.values())
    assert not re.search(re.escape(f"{exercises[1].answer:g}"), " ".join(exercises[1].further))
