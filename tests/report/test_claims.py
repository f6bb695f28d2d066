"""A report claims only what was shown, and about the candidate that it describes."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import clusterval as cv
from clusterval.study.stability import Stability
from tests.benchmarks.families import NO_CLUSTERS
from tests.report.test_cells import assert_printed, table


def continuum(seed, n=300):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(n, 1)) + rng.normal(size=(n, 3)), columns=["a", "b", "c"])
    return frame, rng


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("family", "scale"),
    [
        ("spending that is often 0", "log"),
        ("correlated spending, often 0", "log"),
        ("one amount that is often 0", "log"),
        ("a rating with a rare midpoint", "standard"),
        ("items with rare midpoints", "standard"),
    ],
)
def test_a_pile_is_no_peak_and_a_thin_step_no_valley(family, scale, seed):
    data = NO_CLUSTERS[family](np.random.default_rng(seed), 300)
    assert not cv.sweep(data, 2, "ward", scale=scale).structure.found


def test_a_gap_in_one_column_is_claimed_for_that_column_alone():
    frame, rng = continuum(0)
    report = cv.analyse(
        frame.assign(bedtime=rng.normal(23.7, 1.3, 300) % 24), k="2-3", lang="en", add="borders", yes=True
    )
    assert report.study.structure.column == report.record["structure"]["column"] == "bedtime"
    assert "in that variable only" in report.summary and "are separate groups" not in report.summary
    assert "Check its coding" in " ".join(report.cautions)


def test_groups_in_several_columns_name_none(penguins):
    assert penguins.structure.found and penguins.structure.column is None


@pytest.mark.parametrize("seed", range(5, 10))
def test_setosa_stands_apart_in_more_than_one_column(seed):
    assert cv.sweep(cv.example("iris"), 2, "ward", seed=seed).sample.lone_column(seed, ()) is None


def test_two_clusters_get_no_post_hoc_test():
    options = {"example": "penguins", "columns": "bill_length_mm,body_mass_g", "lang": "en", "quick": True}
    two, three = (cv.analyse(k=k, **options) for k in (2, 3))
    assert "Scheffé" not in two.methods and "Scheffé" in three.methods


def test_a_stable_cut_of_one_cloud_is_set_beside_its_baseline():
    report = cv.analyse(continuum(1)[0], lang="en")
    assert re.search("(not clearly above|below) what the same method reached", report.summary)
    assert "stable" not in report.summary and min(report.record["stability"]["k=2"]["jaccard"]) > 0.85


def test_a_split_of_the_variables_sum_is_no_evidence():
    frame, rng = continuum(2)
    total = frame.sum(axis=1)
    frame = frame.assign(level=np.where(total > 0, "high", "low"), health=total / total.std() + rng.normal(0, 2, 300))
    report = cv.analyse(frame, columns="a,b,c", k=2, lang="en")
    assert {name: facts["predicted"] for name, facts in report.record["outcomes"].items()} == {
        "level": True,
        "health": False,
    }
    assert "differed significantly in health." in report.summary
    assert "§" in table(report, "general")["χ²"][0]


@pytest.mark.parametrize(("choose", "is_passed"), [("dealt", False), ("halves", True)])
def test_the_comparison_with_the_baseline_is_about_the_candidate_described(choose, is_passed):
    x = np.r_[np.linspace(0, 1, 30), np.linspace(5, 6, 30)]
    report = cv.Report(cv.compare(x, {"halves": x > 3, "dealt": np.arange(60) % 2}), "en", choose=choose, quick=True)
    assert ("k-means averaged" in report.results) == is_passed != ("was below what k-means" in report.results)


def test_the_least_stable_cluster_gives_the_reading(penguins):
    report = cv.Report(penguins, "en", choose=3, quick=True)
    stability = Stability(pd.Series([0.95, 0.65, 0.8], [1, 2, 3]), rows=342)
    report.numbers = replace(report.numbers, stability=stability)
    assert re.search("Jaccard [^.]* 0.65[^.]*doubtful", report.results)


def test_borders_with_a_gap_are_counted():
    """Seven far groups in a row, of which the first is cut in two."""
    x = np.repeat([0, *range(0, 140, 20)], 40) + np.r_[np.linspace(-2, 2, 80), np.tile(np.linspace(-1, 1, 40), 6)]
    report = cv.Report(cv.compare(x, {"cut": np.repeat(range(8), 40)}), "en", add="borders")
    assert "found in 6 of the 7 pairs" in report.results


def test_at_two_the_best_finer_candidate_is_shown():
    centres = [[0, 0], [5, 0], [40, 40], [40, 45]]
    X, truth = make_blobs([50, 40, 30, 20], centers=centres, cluster_std=0.5, random_state=0)
    report = cv.Report(cv.sweep(X, [2, 4, 5]), "en", quick=True)
    assert report.chosen.k == 2 and re.search("more than two clusters, k = 4", report.results)
    assert_printed(table(report, "finer").iloc[:, 1:].to_numpy().ravel(), pd.crosstab(truth > 1, truth))


def test_tiny_segments_of_skewed_amounts_point_to_the_log_scale():
    frame = pd.DataFrame(np.random.default_rng(0).lognormal(3, 1.5, (400, 2)), columns=["spend", "visits"])
    plain, logged = (cv.analyse(frame, k=4, scale=scale, lang="en", quick=True) for scale in ("standard", "log"))
    assert "log scale" in " ".join(plain.cautions) and "log scale" not in " ".join(logged.cautions)


def test_a_pipeline_is_scored_in_the_space_that_it_clustered():
    X = cv.example("wine").features.to_numpy()
    pipeline = make_pipeline(StandardScaler(), PCA(2), KMeans(3, n_init=10, random_state=0))
    expected = silhouette_score(pipeline[:-1].fit_transform(X), pipeline.fit_predict(X))
    report = cv.Report(cv.sweep(X, 3, pipeline, scale="none"), "en", quick=True)
    assert report.chosen.score() == pytest.approx(expected)
    assert "in that space of 2 dimensions" in report.methods and "not standardised" not in report.methods


@pytest.mark.parametrize("seed", range(5))
def test_few_rows_are_not_cut_into_crumbs(seed):
    study = cv.sweep(np.random.default_rng(seed).lognormal(size=(25, 5)))
    sizes = np.array(study.leader.sizes if study.leader else [25])
    assert study.ks == (2, 3, 4, 5) and sizes[sizes >= 5].sum() >= 0.7 * 25
