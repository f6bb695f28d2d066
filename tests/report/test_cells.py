"""Every table's cells and every figure's marks, against values worked out without the library."""

import re

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy import stats
from scipy.spatial.distance import cdist
from sklearn import metrics

import clusterval as cv
from clusterval.document.blocks import PrintedTable

VARIABLES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


def table(report, name):
    (found,) = [block for block in report.blocks if isinstance(block, PrintedTable) and block.name == name]
    return pd.DataFrame(found.rows, columns=found.header)


def assert_printed(cells, expected):
    """Each number in the cells is the expected one, to its last printed digit."""
    numbers = re.findall(r"-?\.?\d[\d.]*", " ".join(cells).replace(",", ""))
    for text, value in zip(numbers, np.ravel(expected), strict=True):
        assert float(text) == pytest.approx(value, abs=0.5001 * 10 ** -len(text.partition(".")[2]))


def drawn(report, name):
    (figure,) = [figure for figure in report.document.figures if figure.name == name]
    return figure.draw(Figure())


def within(z, labels):
    return sum(((z[labels == c] - z[labels == c].mean(axis=0)) ** 2).sum() for c in set(labels))


def test_candidates(case):
    cells, cuts = table(case.report, "candidates"), [case.cut(k) for k in range(2, 6)]
    panels = drawn(case.report, "sweep").figure.axes
    indices = metrics.silhouette_score, metrics.davies_bouldin_score, metrics.calinski_harabasz_score, within
    for column, index, panel in zip(["Silhouette", "DB", "CH", "Within SS"], indices, panels, strict=True):
        expected = [index(case.z, labels) for labels in cuts]
        assert_printed(cells[column], expected)
        assert panel.lines[0].get_xydata() == pytest.approx(np.c_[range(2, 6), expected])
    assert cells["Candidate"].tolist() == ["k = 2", "k = 3", "k = 4 *", "k = 5"]
    assert_printed(cells["Smallest cluster"], [np.bincount(labels).min() for labels in cuts])
    assert_printed(cells["ARI with truth"], [metrics.adjusted_rand_score(case.frame.species, c) for c in cuts])
    assert_printed(cells["Baseline"], [own["baseline"] for own in case.report.record["candidates"]])


def test_clusters(case):
    cells, groups = table(case.report, "clusters"), pd.Series(case.s).groupby(case.labels)
    assert_printed(cells["n"], groups.size())
    assert_printed(cells["Silhouette"], groups.mean())
    assert_printed(cells["s(i) < 0"], groups.agg(lambda s: (s < 0).sum()))
    assert_printed(cells["Worst ratio"], case.ratios.max(axis=1))
    assert_printed(cells["Worst neighbour"], case.ratios.argmax(axis=1) + 1)
    assert_printed(cells["Jaccard"], case.report.record["stability"]["k=4"]["jaccard"])
    assert (
        f"{groups.mean().argmin() + 1} was the least well defined (silhouette {groups.mean().min():.2f})"
        in case.report.results
    )


def test_profile(case):
    cells, groups = table(case.report, "profile")[::2], case.frame[VARIABLES].groupby(case.labels)
    for place, rows in enumerate([case.frame[VARIABLES], *(rows for _, rows in groups)], 2):
        assert f"(n={len(rows)})" in cells.columns[place]
        assert_printed(cells.iloc[:, place], np.c_[rows.mean(), rows.std()])
    f = stats.f_oneway(*(rows for _, rows in groups)).statistic
    assert_printed(cells["F"], f)
    assert_printed(cells["η²"], 3 * f / (3 * f + 338))


def test_a_logged_profile_is_of_the_logarithms_though_nothing_is_skewed(case):
    study = cv.sweep(case.frame[VARIABLES], 3, "ward", scale="log")
    z = pd.DataFrame(stats.zscore(np.log1p(case.frame[VARIABLES].to_numpy()), ddof=1))
    profile = cv.Report(study, "en", quick=True).numbers.profile
    assert np.transpose([variable.z for variable in profile]) == pytest.approx(z.groupby(study[3].labels).mean().values)


def test_sentences_name_the_strongest_variable_and_each_indexs_best(case):
    f = stats.f_oneway(*(case.z[case.labels == cluster] for cluster in range(4))).statistic
    assert f"differed most in {VARIABLES[f.argmax()]} " in case.report.results
    own, best = (metrics.davies_bouldin_score(case.z, case.cut(k)) for k in (4, 2))
    assert f"was {own:.2f} for k = 4, and lowest for k = 2, at {best:.2f}" in case.report.results


def test_the_share_lost_is_of_the_rows_read(case):
    frame = case.frame[VARIABLES][:100].assign(body_mass_g=case.frame.body_mass_g[:80])
    assert "20 cases (20.0%) had a missing value" in cv.analyse(frame, k=2, lang="en", quick=True, yes=True).summary


def test_sentences_say_above_and_below_the_right_way_round(case):
    for number, centroid in enumerate(case.centroids, 1):
        sentence = re.search(rf"Cluster {number} \(.*?\) was .*?\.( |$)", case.report.results, re.M)[0]
        above, _, below = sentence.partition("below")
        assert [name in above for name in VARIABLES] == (centroid >= 0.5).tolist()
        assert [name in below for name in VARIABLES] == (centroid <= -0.5).tolist()


def test_truth_and_examples(case):
    counts = pd.crosstab(case.frame.species, case.labels, margins=True)[:-1]
    assert_printed(table(case.report, "truth").iloc[:, 1:].to_numpy().ravel(), counts)
    cells, distances = table(case.report, "examples"), cdist(case.z, case.z)
    for cluster in range(4):
        rows = np.flatnonzero(case.labels == cluster)
        for column, order in (("Typical", distances[np.ix_(rows, rows)].sum(axis=1)), ("Lowest-scoring", case.s[rows])):
            shown = rows[order.argsort()[:3]]
            own = cells[6 * cluster : 6 * cluster + 6]
            assert_printed(own[own[""] == column][["tag", "s(i)"]].to_numpy().ravel(), np.c_[shown, case.s[shown]])


def test_members(case):
    assert case.report.members["cluster"].tolist() == [str(label + 1) for label in case.labels]
    assert case.report.members["silhouette"].to_numpy() == pytest.approx(case.s, abs=1e-6)


def test_marks_of_the_silhouette_and_ratio_figures(case):
    for cluster, bars in enumerate(drawn(case.report, "silhouette").patches):
        assert bars.get_data().values == pytest.approx(np.sort(case.s[case.labels == cluster])[::-1])
    *dots, rings = drawn(case.report, "davies_bouldin").collections[1:]
    assert np.array([d.get_offsets()[:, 0].filled(0) for d in dots]) == pytest.approx(case.ratios)
    assert rings.get_offsets()[:, 0].data == pytest.approx(case.ratios.max(axis=1))


def test_marks_of_the_profile_bars(case):
    bars = cv.plot.profile(case.report.study, Figure(), choose=4).patches
    widths = np.array([bar.get_width() for bar in bars]).reshape(4, 4)
    assert widths / abs(widths).max() == pytest.approx(case.centroids / abs(case.centroids).max())


def test_marks_of_the_profile_lines(case):
    lines = [line for line in drawn(case.report, "profile").lines if len(line.get_xdata()) == 4]
    values = [line.get_xdata() if list(line.get_ydata()) == [0, 1, 2, 3] else line.get_ydata() for line in lines]
    assert np.array(values) == pytest.approx(case.centroids)


def test_marks_of_the_scatter_plot_and_the_tree(case):
    components = case.z @ np.linalg.svd(case.z, full_matrices=False)[2][:2].T
    for cluster, dots in enumerate(drawn(case.report, "scatter").collections):
        expected = np.sort(abs(components[case.labels == cluster]), axis=0)
        assert np.sort(abs(dots.get_offsets().data), axis=0) == pytest.approx(expected)
    *links, cut = drawn(case.report, "dendrogram").lines
    assert sorted(max(link.get_ydata()) for link in links) == pytest.approx(case.tree[-len(links) :, 2])
    assert case.tree[-4, 2] < cut.get_ydata()[0] < case.tree[-3, 2]
