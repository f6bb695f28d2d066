"""Each number and name in the prose, against values worked out without the library."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics

import clusterval as cv
from clusterval.study.stability import Stability
from tests.report.test_against_r import DATA, R
from tests.report.test_cells import VARIABLES, assert_printed, table


def sentence(text, start):
    return re.search(rf"{re.escape(start)}.*?\.(?= [A-Z]|$)", text, re.M)[0]


def test_methods(case):
    methods = case.report.methods
    assert "All 342 cases were analysed" in methods and f"4 variables ({', '.join(VARIABLES)})" in methods
    assert "with 2 to 5 clusters" in methods and "100 bootstrap resamples" in methods and "z-scores" in methods


def test_the_scores_of_the_candidates(case):
    results = case.report.results
    s = {k: metrics.silhouette_score(case.z, case.cut(k)) for k in range(2, 6)}
    ch = {k: metrics.calinski_harabasz_score(case.z, case.cut(k)) for k in range(2, 6)}
    assert f"highest for k = 2, at {s[2]:.2f}." in results and f"for k = 4 was {s[4]:.2f}." in results
    assert "weak, possibly artificial" in results
    assert f"was {ch[4]:.1f} for k = 4, and highest for k = 2, at {ch[2]:.1f}" in results
    assert f"chose k = 4, which scored {s[4]:.2f}" in case.report.summary


def test_sizes_and_the_weakest_clusters(case):
    results, means = case.report.results, pd.Series(case.s).groupby(case.labels).mean()
    for cluster, size in enumerate(np.bincount(case.labels), 1):
        assert f"Cluster {cluster} ({size} cases, {size / 342:.1%})" in results
    assert f"Cluster {means.argmin() + 1} was the least well defined (silhouette {means.min():.2f})" in results
    one, other = np.unravel_index(case.ratios.argmax(), (4, 4))
    assert_printed([sentence(results, "The least well")[:-1]], [one + 1, other + 1, case.ratios.max()])
    f = stats.f_oneway(*(case.z[case.labels == cluster] for cluster in range(4))).statistic.max()
    assert_printed([sentence(results, "(η² = ")[4:-1]], 3 * f / (3 * f + 338))
    assert f"(species) was {metrics.adjusted_rand_score(case.frame.species, case.labels):.2f}," in results


def test_the_glance_gives_each_clusters_own_means(case):
    means, cells = case.frame[VARIABLES].groupby(case.labels).mean(), table(case.report, "glance")
    assert_printed(cells["n"], [*np.bincount(case.labels), 342])
    assert_printed(cells["Share"], 100 * np.bincount(case.labels) / 342)
    for name, z in zip(VARIABLES, case.centroids.T, strict=True):
        assert_printed(cells[name], [*means[name], case.frame[name].mean()])
        assert [{"▲": 1, "▼": -1}.get(cell[0], 0) for cell in cells[name][:4]] == (
            np.sign(z) * (abs(z) >= 0.5)
        ).tolist()


def test_stability_is_told_as_it_is_recorded(case):
    report = case.report
    jaccard = np.array(report.record["stability"]["k=4"]["jaccard"])
    assert f"similarity was {jaccard.min():.2f}," in report.results
    assert ("not stable" in report.summary) == (jaccard.min() < 0.745)


def test_unstable_clusters_are_counted_and_named(case):
    study = cv.sweep(case.frame[VARIABLES], 4, "ward")
    study.kept(("stability", "k=4"), lambda: Stability(pd.Series([0.9, 0.74, 0.75, 0.4], [1, 2, 3, 4]), 342))
    report = cv.Report(study, "en")
    assert "2 clusters were not stable" in report.summary
    assert "under 0.75 for cluster 2 (0.74) and cluster 4 (0.40)" in " ".join(report.cautions)
    assert table(report, "clusters")["Stability"].tolist() == ["highly stable", "doubtful", "stable", "dissolved"]


def test_noise_and_lost_rows_are_counted():
    frame = pd.read_csv(DATA)[["group", "x", "spend"]]
    frame.loc[:7, "group"], frame.loc[80:, "x"] = -1, np.nan
    report = cv.analyse(frame, labels="group", columns="x,spend", scale="standard", lang="en", quick=True, yes=True)
    assert "Of the 89 cases, 80 cases were analysed, after excluding 9 cases" in report.methods
    assert "With 3 clusters" in report.summary and "left out 8 cases (10.0%) as noise" in report.summary
    assert "Cluster 1 (33 cases, 41.3%)" in report.results


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_many_variables_at_a_glance_and_a_category_that_formed_the_clusters(lang):
    frame = pd.read_csv(DATA)
    report = cv.analyse(frame, labels="group", columns="x,spend,sex", lang=lang, quick=True, yes=True)
    second, fourth = (table(report, "glance").iloc[row, 3] for row in (1, 3))
    x, spend, women = R["profile"]["x"]["mean"], R["profile"]["spend"]["median"], R["outcomes"]["sex"]["counts"][0]
    assert_printed(second.split("; "), [x[2], x[0], 100 * women[1] / 26, 100 * sum(women) / 89])
    assert_printed(fourth.split("; ")[:2], [spend[4], spend[0], x[4], x[0]])
    assert "female" in second and second.startswith("▲ x")
    assert_printed(table(report, "categories")["V"], R["outcomes"]["sex"]["effect"])


def test_both_languages_print_the_same_numbers(case):
    korean = cv.Report(case.report.study, "ko", choose=4, truth="species", add="all")
    for part in ("summary", "results"):
        numbers = [sorted(re.findall(r"\d*\.\d+", getattr(report, part))) for report in (case.report, korean)]
        assert numbers[0] == numbers[1]
