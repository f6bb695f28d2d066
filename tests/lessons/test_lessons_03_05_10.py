"""Lessons 3, 5 and 10: their checks, sheets and pictures, against hand arithmetic, SciPy and scikit-learn."""

import re
from html import unescape
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.stats import binomtest, zscore
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, load_wine
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score, silhouette_samples, silhouette_score
from sklearn.preprocessing import scale

import clusterval as cv
from clusterval.errors import voice
from clusterval.lessons.checking import judge
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.handout import markdown_html
from clusterval.lessons.paper import Blanks, ForTeacher, Question
from clusterval.wording.catalogue import Voice
from clusterval.wording.rounding import rounded

CLOUD = np.random.default_rng(0).normal(size=(30, 2)) + np.repeat([[9, 0], [0, 0], [4, 9]], 10, axis=0)
THIRDS = np.repeat([0, 1, 2], 10)
NINE = pd.DataFrame({"x": [19.0, 20, 21, 1, 2, 3, 8, 9, 10], "y": [0, 0.5, 1] * 3})


def module(number, name):
    return load(find_lesson(number), name)


def exercise(lesson, number):
    return module(lesson, "exercises").EXERCISES[number]


def sheet(number, **parameters):
    """The filled tables, and all that the teacher is told."""
    parts = list(module(number, "sheet").sheet(**parameters))
    answers = [part.answer for part in parts if isinstance(part, Question)]
    notes = [part.part for part in parts if isinstance(part, ForTeacher) and isinstance(part.part, str)]
    return [part.table for part in parts if isinstance(part, Blanks)], answers + notes


def texts(ax):
    return [text.get_text() for text in ax.texts if text.get_text()]


def marks(ax):
    return [collection.get_offsets().tolist() for collection in ax.collections]


def heights(ax):
    return [bar.get_height() for bar in ax.containers[0]]


def numbers(rows, first=1):
    return np.array([row[first:] for row in rows], float)


@pytest.mark.parametrize("lesson", [3, 5, 10])
def test_every_exercise_has_a_further_hint(lesson):
    assert all(each.further and each.further != each.hint for each in module(lesson, "exercises").EXERCISES.values())


@pytest.mark.parametrize(
    ("lesson", "number", "wordings"),
    [
        (3, 1, ["53/100 = 0.53", "53/100"]),
        (3, 3, ["(b).", "(b)입니다"]),
        (3, 4, ["p = 6/32", "about 0.19", "약 0.19", binomtest(1, 5, alternative="less").pvalue]),
        (5, 1, ["CH = (228/2)/(12/3) = 28.5"]),
        (5, 4, ["14 + 8 = 22", KMeans(2, n_init=5, random_state=0).fit(np.c_[[1, 2, 6, 10, 14]]).inertia_]),
    ],
)
def test_the_solution_s_own_wording_is_right(lesson, number, wordings):
    assert all(judge(exercise(lesson, number), wording) for wording in wordings)


@pytest.mark.parametrize(
    ("number", "attempt", "word"),
    [
        (
            10,
            lambda scores, margin: [k for k in sorted(scores) if scores[k] > max(scores.values()) - margin],
            "equals",
        ),
        (10, lambda scores, margin: [k for k in scores if max(scores) - scores[k] <= margin], "largest k"),
    ],
)
def test_wrong_code_as_a_student_writes_it_gets_its_hint(number, attempt, word):
    assert word in judge(exercise(number, 2), attempt).message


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


def test_03_the_sheet_s_means_counts_and_chance():
    X = scale(load_wine().data)
    labels = KMeans(3, n_init=10, random_state=0).fit_predict(X)
    sizes, widths = np.bincount(labels), silhouette_samples(X, labels)
    means = (np.bincount(labels, widths) / sizes).round(2)
    (clusters, points), (overall, _, counts, chance, *_) = sheet(3, dataset="wine", k=3)
    assert clusters.iloc[:, 1:].to_numpy(float) == pytest.approx(np.c_[sizes, means, sizes * means][np.argsort(-sizes)])
    assert f"≈ {sizes @ means / 178:.2f}: weak" in overall
    assert dict(points.to_numpy()) == pytest.approx({"(1, 3)": 0.1, "(0, 2)": -0.2, "(3, 3)": 0.5, "(5, 3)": 0.9})
    assert counts.startswith("7, 1 and 8") and f"{binomtest(1, 8, alternative='less').pvalue:.3f}" in chance


@pytest.mark.parametrize("means", [[0.254, 0.264, 0.244, 0.2545], [0.2549, 0.2649, 0.2549, 0.2449], [0.3] * 4])
@pytest.mark.parametrize("sizes", [[40, 30, 20, 10], [25] * 4])
def test_03_the_sheet_s_printed_means_lead_to_the_true_score(means, sizes):
    result = SimpleNamespace(by_cluster=means, score=float(np.average(means, weights=sizes)))
    printed = module(3, "sheet")._printed_means(result, sizes)
    assert rounded(float(np.dot(sizes, printed)) / 100) == rounded(result.score)
    assert list(map(float, printed)) == pytest.approx(means, abs=0.0051)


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
        (
            "separated",
            [True, False],
            3,
            ["with a valley: 1–2.", "no valley found: 1–3.", "other pairs were not tested"],
        ),
        (
            "inconclusive",
            [False, False],
            4,
            [
                "Borders with no valley found: 1–2, 1–3.",
                "other pairs were not tested",
                "Clusters too small to test: 4.",
            ],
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


def test_05_rings_the_elbow_under_the_line_between_the_ends():
    ax = module(5, "pictures").elbows([[90, 30, 10, 6]], [2])
    curve, straight = (line.get_xydata().tolist() for line in ax.lines)
    assert (curve, straight, marks(ax)) == ([[1, 90], [2, 30], [3, 10], [4, 6]], [[1, 90], [4, 6]], [[[2, 30]]])


def test_05_rings_the_best_of_each_index_and_no_inertia():
    *indices, inertia = module(5, "pictures").scores(cv.sweep(NINE, k=[2, 3, 4], scale="none")).figure.axes
    for ax, score in zip(indices, [silhouette_score, davies_bouldin_score, calinski_harabasz_score], strict=True):
        assert marks(ax) == [[pytest.approx([3, score(NINE, np.arange(9) // 3)])]]
    assert not marks(inertia) and inertia.lines[0].get_xydata()[1] == pytest.approx([3, 6 + 1.5])


def test_05_slices_go_from_low_to_high_with_their_sizes():
    two, three = module(5, "pictures").slices(cv.sweep(NINE, k=[2, 3], scale="none"), [2, 3], "x", "x").figure.axes
    assert [[x for x, _ in row] for row in marks(three)] == [[1, 2, 3], [8, 9, 10], [19, 20, 21]]
    assert [label.get_text() for label in two.get_yticklabels()] == ["n = 6", "n = 3"]


def test_05_draws_a_candidate_s_clusters_at_their_true_distances():
    ax = module(5, "pictures").candidate(cv.sweep(NINE, k=[2, 3], scale="none"), 2)
    small, large = sorted((np.mean(cluster, axis=0) for cluster in marks(ax)), key=np.linalg.norm)
    assert sorted(map(len, marks(ax))) == [3, 6]
    assert np.linalg.norm(large - small) == pytest.approx(20 - 5.5)


def test_05_bars_count_the_wins_and_show_the_overlaps():
    assert heights(module(5, "pictures").wins([3, 2, 3, 5], range(2, 6))) == [1, 2, 0, 1]
    overlaps = {2: pd.Series([0.9, 0.4], [1, 2]), 3: pd.Series([0.5, 0.625, 1], [1, 2, 3])}
    two, three = module(5, "pictures").stability(overlaps).figure.axes
    assert (heights(two), heights(three), list(two.lines[0].get_ydata())) == ([0.9, 0.4], [0.5, 0.625, 1], [0.75] * 2)
    assert [text.get_text() for text in three.texts] == ["0.50", "0.63", "1.00"]


def test_05_sheet():
    tables, answers = sheet(5, dataset="iris", k_min=3, k_max=6, algorithm="ward")
    inertias, scores, sums, overlaps = (table.to_numpy().tolist() for table in tables)
    told = "\n".join(answers)
    by_hand = [[79.5, 420.5, 420.5 * 7 / 79.5], [6, 494, 247], [4.5, 495.5, 4955 / 27], [3, 497, 497 / 3]]
    assert inertias == [[2, 79.5], [3, 6], [4, 4.5], [5, 3]]
    assert numbers(sums) == pytest.approx(np.array(by_hand))
    assert [row[1] for row in overlaps] == ["1", "2/3", "0"] and "5/9 ≈ 0.56" in told
    X = zscore(load_iris().data)
    for k, s, db, smallest in scores:
        labels = fcluster(linkage(X, "ward"), k, "maxclust")
        expected = [silhouette_score(X, labels), davies_bouldin_score(X, labels), min(np.bincount(labels)[1:])]
        assert [float(s), float(db), smallest] == pytest.approx(expected, abs=0.00051)
    k, s, db, _ = numbers(scores, 0).T
    best = k[s.argmax()], k[db.argmin()]
    assert "Silhouette: k = {:g}. Davies-Bouldin: k = {:g}.".format(*best) in told
    assert s[0] - s[1:].max() > 0.02 and "Within 0.02: none" in told


@pytest.mark.parametrize(
    ("k", "k_min", "k_max", "words"),
    [(2, 2, 3, "below 2"), (3, 2, 3, "larger"), (3, 3, 4, "smaller"), (3, 2, 4, "both sides")],
)
def test_05_says_which_way_to_look(k, k_min, k_max, words):
    assert words in module(5, "remarks").on_the_range(k, k_min, k_max)


@pytest.mark.parametrize(
    ("higher", "lower", "words"),
    [
        (lambda s, best, m: s >= best - m, lambda s, best, m: s <= best + m, "✔"),
        (lambda s, best, m: s > best - m, lambda s, best, m: s <= best + m, "exactly the margin"),
        (lambda s, best, m: s >= best - m, lambda s, best, m: s < best + m, "exactly the margin"),
        (lambda s, best, m: s >= best - m, lambda s, best, m: s >= best - m, "negative"),
        (lambda s, best, m: s >= best * (1 - m), lambda s, best, m: s <= best * (1 + m), "not a share"),
    ],
)
def test_05_a_shortlist_with_a_branch_for_each_direction(higher, lower, words):
    def shortlist(scores, higher_is_better, margin):
        pick, keep = (max, higher) if higher_is_better else (min, lower)
        return [k for k in sorted(scores) if keep(scores[k], pick(scores.values()), margin)]

    assert words in judge(exercise(5, 2), shortlist).message


def test_10_pictures_show_their_numbers():
    pictures = module(10, "pictures")
    study = cv.sweep(CLOUD, k=[2, 3], scale="none")
    expected = pytest.approx(silhouette_score(CLOUD, THIRDS))
    assert pictures.curves({"cloud": study}).lines[0].get_xydata()[1].tolist() == [3, expected]
    assert pictures.score_table(study)["silhouette"]["k=3"] == expected
    left, right = pictures.cells(CLOUD, THIRDS, {"two": 0.75, "all": 0.25}).figure.axes
    assert marks(left) == CLOUD.reshape(3, 10, 2).tolist()
    assert [bar.get_width() for bar in right.patches] == [0.75, 0.25]
    tests = {"age": {"test": "anova", "statistic": 4.0, "p": 0.02, "p_holm": 0.04}}
    assert pictures.outcome_table(tests).loc["age"].tolist() == ["ANOVA", 4, "0.040"]


def test_10_scores_are_drawn_with_their_baselines():
    judged = cv.judge(cv.sweep(CLOUD, k=[2, 3], scale="none"))
    scores, baselines = module(10, "pictures").with_baselines({"cloud": judged}).lines
    assert scores.get_xydata()[1].tolist() == [3, pytest.approx(silhouette_score(CLOUD, THIRDS))]
    assert list(baselines.get_ydata()) == judged.table()["baseline"].tolist()


def test_10_a_lone_candidate_has_no_share_of_first_places():
    (row,) = module(10, "pictures").judged_table(cv.judge(CLOUD, THIRDS)).to_dict("records")
    assert "first" not in row and row["smallest cluster"] == 10


def test_10_quotes_a_column_s_name_as_text():
    names = "*a* _b_ $c$ and $d$, <i>e</i> [f](g) {h} ~1~ `2` &amp;"
    said = Voice("en").format(module(10, "remarks").quoted(names))
    assert unescape(re.fullmatch("<blockquote>\n<p>([^<]*)</p>\n</blockquote>\n", markdown_html(said))[1]) == names
