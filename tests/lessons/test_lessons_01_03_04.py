"""Lessons 1, 3 and 4: their checks, sheets, sentences and pictures, against fractions, SciPy and scikit-learn."""

import re
from fractions import Fraction
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
import trial
from matplotlib import pyplot
from scipy.stats import binomtest
from sklearn.cluster import KMeans
from sklearn.datasets import load_wine
from sklearn.metrics import davies_bouldin_score, silhouette_samples, silhouette_score
from sklearn.preprocessing import scale

import clusterval as cv
from clusterval.errors import voice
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


@pytest.mark.parametrize("lesson", [1, 3, 4])
def test_every_exercise_has_a_further_hint(lesson):
    assert all(each.further and each.further != each.hint for each in module(lesson, "exercises").EXERCISES.values())


@pytest.mark.parametrize(
    ("lesson", "number", "wordings"),
    [
        (1, 1, ["7/3", "about 2.33", "약 2.33"]),
        (1, 3, ["(d).", "(d)입니다"]),
        (3, 1, ["53/100 = 0.53", "53/100"]),
        (3, 3, ["(b).", "(b)입니다"]),
        (3, 4, ["p = 6/32", "about 0.19", "약 0.19", binomtest(1, 5, alternative="less").pvalue]),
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


@pytest.mark.parametrize(
    ("pick", "words"),
    [
        (lambda means: min(means, key=means.get), "✔"),
        (min, "compares keys"),
        (lambda means: min(means.values()), "Return its label"),
        (lambda means: np.argmin(list(means.values())) + 1, "place in a list"),
    ],
)
def test_03_the_weakest_is_named_by_its_label(pick, words):
    def weakest(values, labels):
        return pick({label: np.mean(values, where=np.equal(labels, label)) for label in sorted(labels)})

    assert words in judge(exercise(3, 2), weakest).message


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


def test_03_the_sheet_s_means_counts_and_chance():
    X = scale(load_wine().data)
    labels = KMeans(3, n_init=10, random_state=0).fit_predict(X)
    sizes, widths = np.bincount(labels), silhouette_samples(X, labels)
    means = (np.bincount(labels, widths) / sizes).round(2)
    (clusters, points), (overall, _, counts, chance, *_) = sheet(3, dataset="wine", k=3)
    assert clusters.iloc[:, 1:].to_numpy() == pytest.approx(np.c_[sizes, means, sizes * means][np.argsort(-sizes)])
    assert f"≈ {sizes @ means / 178:.2f}: weak" in overall and f"{widths.mean():.3f}" in overall
    assert dict(points.to_numpy()) == pytest.approx({"(1, 3)": 0.1, "(0, 2)": -0.2, "(3, 3)": 0.5, "(5, 3)": 0.9})
    assert counts.startswith("7, 1 and 8") and f"{binomtest(1, 8, alternative='less').pvalue:.3f}" in chance


def test_03_points_drop_at_right_angles_and_windows_cut_the_line():
    ax = module(3, "pictures").projection(np.array([[1, 4], [3, 3]]), np.array([1, 2]), np.array([5, 4]))
    drop, _, _, *edges = (line.get_xydata() for line in ax.lines)
    assert drop == pytest.approx(np.array([[1, 4], [9 / 5, 12 / 5]]))
    assert texts(ax)[:4] == ["-0.25", "0.25", "0.75", "1.25"]
    assert np.array(edges) @ [2, 1] == pytest.approx(np.array([[1.5] * 2, [6.5] * 2, [11.5] * 2, [16.5] * 2]))


def test_03_bars_count_the_windows_and_leave_out_what_lies_beyond():
    (ax,) = module(3, "pictures").windows({"": np.array([-0.3, 0, 0.1, 0.2, 0.5, 0.8, 1.2, 1.3])}).axes
    assert [bar.get_height() for bar in ax.patches] == [3, 1, 2] and texts(ax) == ["3", "1", "2"]


def test_03_a_corner_is_all_of_one_share():
    ax = module(3, "pictures").triangle(np.array([[100, 0, 0], [0, 100, 0], [0, 0, 100], [50, 50, 0]]))
    *corners, between = ax.collections[0].get_offsets().tolist()
    assert corners == [list(note.xy) for note in ax.texts] and between == [0.5, 0]
    assert [np.linalg.norm(np.subtract(*pair)) for pair in combinations(corners, 2)] == pytest.approx([1, 1, 1])


def test_03_the_sheet_s_plot_shows_every_bar_and_no_mean():
    labels = np.arange(30) % 2
    ax, widths = module(3, "pictures").blades(cv.silhouette(CLOUD, labels)), silhouette_samples(CLOUD, labels)
    assert ax.patches[1].get_data().values == pytest.approx(-np.sort(-widths[1::2]))
    assert ax.get_xlim()[0] < widths.min() and not ax.lines and not ax.texts


def test_03_scores_stand_in_their_bands_and_beside_their_references():
    pictures = module(3, "pictures")
    ax = pictures.noise_by_columns({1: 0.62, 10: 0.09})
    assert [band.get_y() for band in ax.patches] == pytest.approx([0.705, 0.505, 0.255, 0])
    assert texts(ax) == ["strong", "reasonable", "weak", "no substantial structure", "0.62", "0.09"]
    draws, own = pictures.against_references({"data": (0.45, [0.2, 0.21])}).collections
    assert (draws.get_offsets().tolist(), own.get_offsets().tolist()) == ([[0.2, 0], [0.21, 0]], [[0.45, 0]])
    ax, _ = pictures.clouds(dict.fromkeys("ab", (CLOUD, THIRDS))).axes
    assert ax.get_title().endswith(f"{silhouette_score(CLOUD, THIRDS):.2f}")


@pytest.mark.parametrize(
    ("verdict", "found", "k", "expected"),
    [
        ("separated", [True, False], 3, ["Borders with a valley: 1–2.", "Borders with no valley found: 1–3."]),
        (
            "inconclusive",
            [False, False],
            4,
            ["Borders with no valley found: 1–2, 1–3.", "Clusters too small to test: 4."],
        ),
        ("separated", [False], 2, ["no valley found: 1–2.", "not found on a border"]),
    ],
)
def test_03_each_border_is_told_as_it_was_found(verdict, found, k, expected):
    said = []
    lesson = SimpleNamespace(say=lambda sentence, **values: said.append(voice("en").format(sentence, **values)))
    borders = [SimpleNamespace(clusters=(1, other), gap=gap) for other, gap in enumerate(found, 2)]
    module(3, "remarks").on_the_borders(verdict, borders, k, lesson)
    assert verdict in said[0] and all(words in line for words, line in zip(expected, said[1:], strict=True))
