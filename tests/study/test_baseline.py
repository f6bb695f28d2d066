"""The baseline and the lead, against scikit-learn on fresh samples and on the very halves."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.datasets import make_blobs, make_moons
from sklearn.metrics import silhouette_score

import clusterval as cv
from clusterval.study.baseline.baseline import Baseline
from clusterval.study.baseline.copulas import copula
from clusterval.study.lead import silhouettes_of_subsets


def cloud(seed, rows=200):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(rows, 3)) + rng.normal(size=(rows, 1))


def blobs(rows=150):
    return make_blobs(rows, 3, centers=[[0, 0, 0], [9, 0, 0], [0, 9, 0]], random_state=0)


@pytest.mark.parametrize("model", [KMeans(3, n_init=3, random_state=0), AgglomerativeClustering(4)], ids=repr)
def test_the_baseline_is_what_fresh_samples_of_one_cloud_score(model):
    fresh = [silhouette_score(cloud(seed), model.fit_predict(cloud(seed))) for seed in range(1, 21)]
    study = cv.judge(cloud(0), model.fit(cloud(0))).study
    baseline = study.baseline_of(study.suggested)
    assert baseline.mean == pytest.approx(np.mean(fresh), abs=0.03)
    assert baseline.low < baseline.mean < baseline.high <= baseline.limit < baseline.mean + 0.1
    assert not baseline.is_stand_in and not baseline.is_passed


def test_the_band_and_a_baseline_that_was_not_passed_share_a_sentence():
    paragraph = cv.judge(cloud(0), KMeans(2, random_state=0).fit(cloud(0)), lang="en").paragraph
    (sentence,) = (own for own in paragraph.split(". ") if "Kaufman" in own)
    assert re.search("(not clearly above|below) what the same method reached", sentence)


def test_passing_the_limit_claims_no_groups():
    judged = cv.judge(*blobs(), lang="en")
    assert judged.study.baseline_of(3).is_passed
    assert "k-means averaged" in judged.paragraph and "Hennig & Lin, 2015" in judged.paragraph
    assert "group" not in judged.paragraph and "not clearly" not in judged.paragraph


@pytest.mark.parametrize(("observed", "passes"), [(0.304, False), (0.305, True), (0.30, False)])
def test_the_score_is_compared_as_it_is_printed(observed, passes):
    assert Baseline(0.25, 0.2, 0.29, 0.30, observed, 100, False).is_passed is passes


def test_kmeans_stands_in_for_a_method_without_a_k():
    X, _ = blobs()
    study = cv.judge(X, {"density": DBSCAN(2).fit(X), "ward": AgglomerativeClustering(3).fit(X)}).study
    assert {name: own.is_stand_in for name, own in study.baselines().items()} == {"density": True, "ward": False}


def test_distances_and_a_handful_of_rows_have_no_baseline():
    X, labels = blobs()
    for judged in (
        cv.judge(squareform(pdist(X)), labels, lang="en"),
        cv.judge(np.arange(9), np.arange(9) // 5, lang="en"),
    ):
        assert "simulated" not in judged.paragraph and judged.table()["baseline"].isna().all()
    assert cv.judge(np.arange(10), np.arange(10) // 5).table()["baseline"].notna().all()


def test_large_data_is_compared_by_a_sample_of_the_simulated_size():
    X, labels = blobs(3_000)
    baseline = cv.judge(X, labels).study.baseline_of(3)
    assert baseline.rows == 1_000
    assert 0 < abs(baseline.observed - silhouette_score(X, labels)) < 0.02


def test_coin_flips_score_as_their_baseline_and_get_no_advice_to_widen_k():
    flips = np.random.default_rng(0).integers(2, size=(200, 3))
    judged = cv.judge(cv.sweep(flips), lang="en")
    best = judged.table().loc[judged.study.suggested]
    assert best["silhouette"] == 1 and best["baseline"] > 0.97
    assert "only 8 different patterns" in judged.paragraph and "not clearly above" in judged.paragraph
    assert "range_edge" not in [finding.code for finding in judged.study.findings]


def test_clusters_that_are_the_cells_of_categories_are_called_so():
    rng = np.random.default_rng(0)
    words = {name: rng.choice(["yes", "no"], 200) for name in ("smokes", "drinks")}
    frame = pd.DataFrame(words | {"age": rng.normal(40, 5, 200), "weight": rng.normal(60, 5, 200)})
    study = cv.sweep(frame, k=4, metric="gower", columns=list(frame), yes=True)
    (finding,) = (own for own in study.findings if own.code == "category_cells")
    assert sorted(finding.evidence["features"]) == ["drinks", "smokes"] and finding.evidence["share"] == 1
    assert not study.baseline_of(4).is_passed


def test_a_category_that_the_clusters_ignore_is_not_named():
    X, labels = blobs()
    coin = np.random.default_rng(0).integers(2, size=len(X))
    assert "followed from" not in cv.judge(np.c_[X, coin], labels, lang="en").paragraph
    assert "followed from" not in cv.judge(np.c_[X, labels == 0], labels, lang="en").paragraph  # it tells only one


@pytest.mark.parametrize("seed", range(5))
def test_the_silhouette_of_a_half_is_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(24, 2))
    codes = np.r_[rng.integers(3, size=22), 3, 3]  # the last cluster is often alone in a half, or absent
    subsets = rng.permuted(np.tile(np.arange(24) % 2.0, (10, 1)), axis=1)
    expected = [silhouette_score(X[own == 1], codes[own == 1]) for own in subsets]
    assert silhouettes_of_subsets(squareform(pdist(X)), codes, subsets) == pytest.approx(expected)


@pytest.mark.parametrize("rows", [200, 1_600])
def test_first_is_the_share_of_halves_won(rows):
    X = np.random.default_rng(4).normal(size=(rows, 2))
    candidates = {"across": X[:, 0] > 0, "along": X[:, 1] > 0}
    distances = squareform(pdist(X))
    rng = np.random.default_rng(1)
    wins = []
    for _ in range(150):
        half = rng.permutation(rows)[: rows // 2]
        among = distances[np.ix_(half, half)]
        across, along = (silhouette_score(among, own[half], metric="precomputed") for own in candidates.values())
        wins.append(across > along)
    first = cv.compare(X, candidates).first
    assert 0.03 < np.mean(wins) < 0.97
    assert first["across"] == pytest.approx(np.mean(wins), abs=0.1) and sum(first.values()) == pytest.approx(1)


def test_the_runner_up_is_named_only_where_the_lead_is_not_clear():
    X = np.random.default_rng(4).normal(size=(200, 2))
    X /= X.std(axis=0)
    close = cv.judge(X, {"across": X[:, 0] > 0, "along": X[:, 1] > 0}, lang="en").paragraph
    clear = cv.judge(X, {"across": X[:, 0] > 0, "along": np.arange(200) % 2}, lang="en").paragraph
    assert "across" in close and "along" in close
    assert "came first in 100%" in clear and "along" not in clear


def test_equal_candidates_share_the_halves():
    X, labels = blobs()
    assert cv.compare(X, {"a": labels, "b": labels + 1}).first == {"a": 0.5, "b": 0.5}


def test_dbcv_stands_beside_a_density_method_and_never_selects():
    X, _ = make_moons(200, noise=0.04, random_state=0)
    models = {"density": DBSCAN(0.25).fit(X), "kmeans": KMeans(2, random_state=0).fit(X)}
    judged = cv.judge(X, models, lang="en")
    assert judged.table()["dbcv"].to_dict() == {name: cv.dbcv(X, own.labels_).score for name, own in models.items()}
    assert (judged.study.best("dbcv"), judged.study.suggested) == ("density", "kmeans")
    assert "DBCV" in cv.judge(X, models["density"], lang="en").paragraph
    assert "dbcv" not in cv.judge(X, models["kmeans"]).table()


def test_the_gap_statistic_picks_k_or_one_cluster():
    X, _ = make_blobs(60, centers=[[0, 0], [30, 30], [40, 40]], random_state=0)
    study = cv.sweep(X, k="2-4", algorithm="ward")
    assert study.best("gap_statistic") == "k=3"
    assert (study.table("gap_statistic")["gap_statistic_error"] > 0).all()
    report = cv.Report(study, lang="en", add="gap_statistic,dunn", quick=True)
    assert "rule of the gap statistic indicated k = 3" in report.results and "Dunn" in report.methods
    assert cv.sweep(cloud(0, 60), k="2-4", algorithm="ward").best("gap_statistic") is None


def test_a_score_without_its_noise_is_not_simply_set_above_the_baseline():
    X = np.random.default_rng(0).uniform(0, 10, (150, 2))
    assert "though leaving out noise itself raises a score" in cv.judge(X, DBSCAN(0.7).fit(X), lang="en").paragraph


def test_first_is_counted_on_the_rows_that_every_candidate_clusters():
    X, labels = blobs()
    X[:20] = np.random.default_rng(0).normal(4, 9, (20, 3))  # where these are clustered, they score badly
    assert cv.compare(X, {"all": labels, "some": np.r_[[-1] * 20, labels[20:]]}).first == {"all": 0.5, "some": 0.5}


def test_a_category_with_more_values_than_the_clusters_could_have_explains_nothing():
    X, labels = blobs()
    frame = pd.DataFrame(X).add_prefix("x").assign(town=[f"town {row}" for row in 10 * labels + np.arange(150) % 10])
    study = cv.compare(frame, {"given": labels}, metric="gower", columns=list(frame), yes=True)
    assert "followed from" not in cv.judge(study, lang="en").paragraph


def test_a_split_of_outliers_is_set_beside_such_splits():
    def amounts(seed):
        return np.random.default_rng(seed).lognormal(size=(150, 2))

    model = AgglomerativeClustering(2, linkage="single")
    fresh = np.mean([silhouette_score(amounts(seed), model.fit_predict(amounts(seed))) for seed in range(1, 21)])
    baseline = cv.judge(amounts(0), model.fit(amounts(0))).study.baseline_of(2)
    assert not baseline.is_stand_in and baseline.mean == pytest.approx(fresh, abs=0.08)


def test_patterns_are_counted_among_the_rows_that_are_no_noise():
    counts = np.random.default_rng(0).poisson(1, (200, 3))
    assert "different patterns" in cv.judge(counts, DBSCAN(0.5).fit(counts), lang="en").paragraph


def test_a_category_that_the_clusters_follow_stays_a_variable():
    X, labels = blobs()
    frame = pd.DataFrame(X).add_prefix("x").assign(town=np.array(list("abc"))[labels])
    assert "town" in cv.compare(frame, {"given": labels}, metric="gower", yes=True).data.features


def test_a_copula_of_very_many_columns_keeps_their_correlations():
    rng = np.random.default_rng(0)
    points = rng.normal(size=(400, 1)) * (np.arange(210) < 100) + rng.normal(size=(400, 210))
    correlations = np.corrcoef(copula(points)(rng).T)
    assert correlations[:50, 50:100].mean() == pytest.approx(0.5, abs=0.06)
    assert correlations[:100, 100:].mean() == pytest.approx(0, abs=0.03)
