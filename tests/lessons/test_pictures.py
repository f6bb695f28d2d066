"""The marks of the lessons' pictures, against fractions worked by hand and against scikit-learn."""

import doctest
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import davies_bouldin_score, silhouette_samples, silhouette_score

import clusterval as cv
from clusterval.lessons.content import NOTEBOOKS
from clusterval.lessons.course import find_lesson, load

SIX, HALVES = [1, 2, 3, 8, 9, 12], [1, 1, 1, 2, 2, 2]
WIDTHS = [43 / 52, 20 / 23, 31 / 40, 7 / 12, 5 / 7, 13 / 20]
CLOUD = np.random.default_rng(0).normal(size=(30, 2)) + np.repeat([[4, 0], [0, 0], [2, 4]], 10, axis=0)
THIRDS = np.repeat([0, 1, 2], 10)


def pictures(number):
    return load(find_lesson(number), "pictures")


def heights(ax):
    return [bar.get_height() for bar in ax.containers[0]]


def groups(ax):
    return [collection.get_offsets().tolist() for collection in ax.collections]


def texts(ax):
    return [text.get_text() for text in ax.texts if text.get_text()]


def test_01_joins_each_pair_with_its_distance():
    ax = pictures(1).four_pupils({"A": (1, 2), "B": (1, 7), "C": (13, 2)}, {"A": 1, "B": 1, "C": 2})
    assert texts(ax)[3:] == ["5", "12", "13"] and [line.get_linestyle() for line in ax.lines] == ["-", "--", "--"]


def test_01_draws_each_group_where_its_members_are():
    (ax,) = pictures(1).groupings(CLOUD, {"thirds": THIRDS}).axes
    assert groups(ax) == CLOUD.reshape(3, 10, 2).tolist()


def test_01_draws_the_rounds_of_k_means():
    labelings = [np.array([0, 0, 1, 1, 1, 1]), np.array([0, 0, 0, 1, 1, 1])]
    ax = pictures(1).kmeans_rounds(np.array([1, 2, 6, 11, 13, 18]), [[1, 6], [1.5, 12]], labelings)
    places = [[x for x, _ in group] for group in groups(ax)]
    assert places == [[1, 2], [1], [6, 11, 13, 18], [6], [1, 2, 6], [1.5], [11, 13, 18], [12]]
    assert [arrow.xy[0] for arrow in ax.texts if not arrow.get_text()] == [1.5, 12, 3, 14]


def test_01_draws_each_merge_at_its_cost():
    ax = pictures(1).dendrogram([([1], [2], 0.5), ([6], [1, 2], 13.5)], cut=5)
    assert [line.get_xydata().tolist() for line in ax.lines[:2]] == [
        [[0, 0], [0, 0.5], [1, 0.5], [1, 0]],
        [[2, 0], [2, 13.5], [0.5, 13.5], [0.5, 0.5]],
    ]


def test_02_stems_rise_to_the_silhouettes():
    ax = pictures(2).silhouettes(SIX, HALVES)
    stems = np.array([line.get_xydata() for line in ax.lines[:6]])
    assert stems == pytest.approx(np.array([[[x, 0], [x, width]] for x, width in zip(SIX, WIDTHS, strict=True)]))
    assert texts(ax) == ["0.83", "0.87", "0.78", "0.58", "0.71", "0.65"] and ax.get_title().endswith("0.74")
    assert not ax.yaxis_inverted() and not ax.xaxis_inverted()


def test_02_a_misplaced_point_hangs_below_the_line():
    assert pictures(2).silhouettes(SIX, [1, 1, 1, 1, 2, 2]).lines[3].get_ydata()[1] == pytest.approx(-7 / 12)


def test_02_measures_from_the_chosen_point():
    ax = pictures(2).distances(SIX, HALVES, 3)
    lines = [(line.get_linestyle(), *line.get_xdata()) for line in ax.lines if line.get_marker() == "|"]
    assert lines == [("-", 8, 9), ("-", 8, 12), ("--", 8, 1), ("--", 8, 2), ("--", 8, 3)]
    assert texts(ax)[-5:] == ["1", "4", "7", "6", "5"]


@pytest.mark.parametrize("points", [[1, 2, 3, 8, 9, 2000], [5, 5, 5.1, 5.2, 9, 9], [n**3 / 8 for n in range(20)]])
@pytest.mark.parametrize("picture", ["number_line", "silhouettes"])
def test_02_labels_of_close_points_do_not_overprint(picture, points):
    ax = getattr(pictures(2), picture)(points, sorted([1, 2] * (len(points) // 2)))
    ax.figure.set_layout_engine("constrained")
    ax.figure.canvas.draw()
    boxes = [text.get_window_extent() for text in ax.texts if text.get_text()]
    assert len(boxes) >= 4 and not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_02_measures_in_the_plane():
    ax = pictures(2).distances([[0, 0], [3, 4], [5, 12], [1, 1]], [1, 1, 2, 2], 0)
    lines = [(line.get_linestyle(), *line.get_xydata()[1]) for line in ax.lines]
    assert lines == [("-", 3, 4), ("--", 1, 1), ("--", 5, 12)] and ax.get_aspect() == 1
    assert texts(ax)[-3:] == ["5.00", "1.41", "13.00"]


def test_03_sorts_the_bars_within_each_cluster():
    as_given, as_plot = pictures(3).sorting(SIX, HALVES).axes
    assert [bar.get_width() for bar in as_given.patches] == pytest.approx(WIDTHS)
    assert [bar.get_width() for bar in as_plot.patches] == pytest.approx([WIDTHS[i] for i in (1, 0, 2, 4, 5, 3)])
    assert as_plot.yaxis_inverted()


def test_03_blades_hold_each_cluster_s_silhouettes():
    blades = pictures(3).patterns(CLOUD, [THIRDS, THIRDS]).axes[2]
    expected = -np.sort(-silhouette_samples(CLOUD, THIRDS).reshape(3, 10))
    assert np.array([patch.get_data().values for patch in blades.patches]) == pytest.approx(expected)


def test_04_bars_are_the_worst_ratios_and_circles_the_spreads():
    circles, bars = pictures(4).overview([1, 1, 2], 4, ["ship", "pay", "account"]).figure.axes
    assert heights(bars) == pytest.approx([3 / 2, 3 / 4, 3 / 2]) and bars.lines[0].get_ydata()[0] == pytest.approx(
        5 / 4
    )
    assert [circle.radius for circle in circles.patches] == [1, 1, 2]
    centres = [np.array(circle.center) for circle in circles.patches]
    assert [np.linalg.norm(p - q) for p, q in combinations(centres, 2)] == pytest.approx([4, 2, 4])


def test_04_each_index_has_its_own_panel():
    up, down = pictures(4).directions(SIX[:3], SIX[3:]).figure.axes
    assert up.lines[0].get_ydata()[0] == pytest.approx(np.mean(WIDTHS))
    assert down.lines[0].get_ydata()[0] == pytest.approx(20 / 69)


def test_05_plots_each_index_under_its_title():
    study = cv.sweep(CLOUD, k=[2, 3], scale="none")
    labels = KMeans(3, n_init=10, random_state=0).fit_predict(CLOUD)
    first, second = pictures(5).scores(study).figure.axes[:2]
    assert "silhouette" in first.get_title() and "Davies" in second.get_title()
    assert first.lines[0].get_xydata()[1] == pytest.approx([3, silhouette_score(CLOUD, labels)])
    assert second.lines[0].get_xydata()[1] == pytest.approx([3, davies_bouldin_score(CLOUD, labels)])


def test_06_colours_clusters_from_left_to_right():
    (ax,) = pictures(6).wines(pd.DataFrame(CLOUD, columns=["proline", "flavanoids"]), {"thirds": THIRDS}).axes
    assert groups(ax) == CLOUD.reshape(3, 10, 2)[[1, 2, 0]].tolist()


def test_07_circles_the_negative_silhouettes():
    labels = np.arange(30) // 15
    left, _ = pictures(7).through_the_scores(CLOUD, labels).axes
    assert groups(left)[-1] == CLOUD[silhouette_samples(CLOUD, labels) < 0].tolist() != []


def test_08_draws_noise_apart_and_both_indices():
    (ax,) = pictures(8).maps(CLOUD, {"noisy": THIRDS - 1}).axes
    assert groups(ax)[-1] == CLOUD[:10].tolist() and ax.get_legend().get_texts()[0].get_text() == "Noise"
    splits, X = [HALVES, [1, 1, 1, 2, 2, 3]], np.c_[SIX]
    index, mean = pictures(8).lone_points(SIX, splits).axes
    assert heights(index) == pytest.approx([davies_bouldin_score(X, labels) for labels in splits])
    assert heights(mean) == pytest.approx([silhouette_score(X, labels) for labels in splits])


def test_09_writes_each_mean_in_its_cell():
    ax = pictures(9).profile(pd.DataFrame({"pay": [0.25, 0], "card": [0.5, 0.75]}))
    assert {text.get_position(): text.get_text() for text in ax.texts} == {
        (0, 0): "0.25",
        (1, 0): "0.50",
        (1, 1): "0.75",
    }


def test_10_puts_each_candidate_on_its_row():
    ax = pictures(10).candidates(SIX, {2: HALVES, 3: [1, 1, 1, 2, 2, 3]})
    assert [[x for x, _ in group] for group in groups(ax)] == [[1, 2, 3], [8, 9, 12], [1, 2, 3], [8, 9], [12]]
    assert [label.get_text() for label in ax.get_yticklabels()] == ["k = 2", "k = 3"]


@pytest.mark.parametrize("name", sorted(path.parent.name for path in NOTEBOOKS.glob("src/*/invented.py")))
def test_the_examples_in_the_invented_data_hold(name):
    assert not doctest.testmod(load(name, "invented")).failed
