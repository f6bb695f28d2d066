import joblib
import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, AgglomerativeClustering
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import RobustScaler

import clusterval as cv

X, TRUTH = make_blobs([40, 30, 20], 3, random_state=1)


def assert_scores(candidate, sizes, *expected):
    assert sorted(candidate.sizes, reverse=True) == sizes
    scores = [candidate.score(index) for index in ("silhouette", "davies_bouldin", "calinski_harabasz")]
    assert scores == pytest.approx(expected, abs=1e-6)


def test_penguins_as_in_r(penguins):
    """R 4.2: cluster::silhouette, fpc::calinhara, kmeans with 200 starts, hclust with ward.D2."""
    data = penguins.data
    assert_scores(penguins[2], [219, 123], 0.531540, 0.714064, 482.191469)
    assert_scores(penguins[3], [132, 123, 87], 0.447219, 0.943553, 441.677075)
    assert_scores(cv.sweep(data, 3, "ward")[3], [162, 123, 57], 0.454095, 0.846451, 420.717709)
    assert_scores(cv.compare(data, "species", scale="standard")[3], [151, 123, 68], 0.444375, 0.932247, 412.708712)
    assert_scores(cv.compare(data, "species")[3], [151, 123, 68], 0.143252, 13.149285, 343.680948)


def test_stability_as_in_fpc(penguins):
    assert penguins.stability["k=2"].jaccard.tolist() == pytest.approx([1, 1], abs=0.05)
    assert penguins.stability_of(3).jaccard.tolist() == pytest.approx([0.94, 1, 0.96], abs=0.05)


@pytest.mark.parametrize("algorithm", ["kmeans", "ward", "ward-kmeans", "average", GaussianMixture()])
def test_each_method_finds_blobs_and_numbers_them_by_size(algorithm):
    study = cv.sweep(X, "2-4", algorithm)
    assert study[3].sizes == [40, 30, 20] and study[3].partition.clusters == (1, 2, 3)
    assert study[3].labels.tolist() == (TRUTH + 1).tolist()


def test_kmeans_after_ward_lowers_the_inertia(penguins):
    ward, both = (cv.sweep(penguins.data, 3, name)[3].score("inertia") for name in ("ward", "ward-kmeans"))
    assert both < ward


def test_the_same_answer_each_time_on_any_back_end():
    noise = np.random.default_rng(0).normal(size=(80, 3))
    first = cv.sweep(noise, "3-4")
    with joblib.parallel_config(backend="threading", n_jobs=1):
        second = cv.sweep(noise, "3-4")
        curves = second.structure.curves
    assert first.table().equals(second.table()) and first.structure.curves.equals(curves)


def test_average_linkage_takes_a_distance_matrix():
    D = cdist(X, X, "cityblock")
    study = cv.sweep(D, "2-4", "average", "precomputed")
    theirs = AgglomerativeClustering(4, metric="manhattan", linkage="average").fit_predict(X)
    assert adjusted_rand_score(theirs, study[4].partition.codes) == 1
    assert study[4].score("silhouette") == pytest.approx(silhouette_score(X, theirs, metric="manhattan"))
    assert (study.structure.found, study.best("davies_bouldin")) == (None, None)
    assert study.stability_of(3).jaccard.min() > 0.9


def test_an_estimator_without_k_gives_one_candidate():
    assert cv.sweep(X, algorithm=DBSCAN(0.5), scale="standard").table()["k"].to_dict() == {"DBSCAN": 3}


def test_scalings():
    assert cv.sweep(X, 2, scale="robust").points == pytest.approx(RobustScaler().fit_transform(X))
    logged = pd.DataFrame(np.log1p(abs(X)))
    assert cv.sweep(abs(X), 2, scale="log").points == pytest.approx(
        ((logged - logged.mean()) / logged.std()).to_numpy()
    )


def test_embeddings_get_cosine_and_no_scaling():
    study = cv.sweep(cv.read_table(pd.DataFrame({"id": range(90)}), features=X), 3)
    assert (study.metric.name, study.scale) == ("cosine", "none")
    assert study[3].score("silhouette") == pytest.approx(silhouette_score(X, study[3].partition.codes, metric="cosine"))


def test_a_candidate_that_cannot_be_scored_stays_with_its_reason():
    table = cv.compare(X, {"one": [0] * 90, "short": [0, 1], "good": TRUTH}).table()
    assert table["silhouette"].isna().tolist() == [True, True, False]
    assert "two clusters" in table.loc["one", "reason"] and "2 labels" in table.loc["short", "reason"]
    for algorithm in ("kmeans", "ward"):
        problems = [c.problem and c.problem.code for c in cv.sweep([0, 0, 1, 1, 5, 5], [3, 4, 6], algorithm).candidates]
        assert problems == [None, "k_distinct", "k_rows"]


def test_rows_with_blanks_take_their_labels_with_them():
    holed = X.copy()
    holed[0, 0] = np.nan
    study = cv.compare(holed, {"a": TRUTH})
    assert study["a"].score("silhouette") == pytest.approx(silhouette_score(X[1:], TRUTH[1:]))


def test_an_outlier_split_is_not_suggested():
    study = cv.sweep(np.vstack([X, X[:3] + 500]), "2-4", "ward", scale="none")
    assert (study.best("silhouette"), study.suggested) == ("k=2", "k=4")
    assert sum(study[4].sizes) == 93


def test_a_rare_group_of_hundreds_is_substantial():
    x = np.r_[np.linspace(0, 1, 30_000), np.linspace(50, 51, 150)]
    assert cv.sweep(x, 2).suggested == "k=2"


def test_candidates_are_ranked_on_shared_rows_or_not_at_all():
    merged = np.minimum(TRUTH, 1)
    hard = cv.silhouette(X, merged).values < 0.6
    study = cv.compare(X, {"all": merged, "easy": np.where(hard, -1, merged)})
    assert (study.best("silhouette"), study.suggested) == ("all", "all") and study["easy"].score() > study[
        "all"
    ].score()
    shared = silhouette_score(X[~hard], merged[~hard])
    assert study.table()["shared_silhouette"].tolist() == pytest.approx([shared, shared])
    assert cv.compare(X, {"all": TRUTH, "few": np.where(np.arange(90) % 3, -1, TRUTH)}).suggested is None


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("k_range", {"k": "8-2"}),
        ("whole_number", {"k": "2-99999999999"}),
        ("whole_number", {"k": [1, 2]}),
        ("whole_number", {"seed": -1}),
        ("choice", {"algorithm": "kmedoids"}),
        ("needs_euclidean", {"algorithm": "ward", "metric": "manhattan"}),
        ("log_negative", {"scale": "log"}),
        ("tree_size", {"data": np.ones((20_001, 2)), "algorithm": "ward"}),
        ("few_rows", {"data": X[:2]}),
    ],
)
def test_refusals(code, options):
    with pytest.raises(cv.InputError) as caught:
        cv.sweep(**{"data": X} | options)
    assert caught.value.code == code


def test_an_estimator_that_fails_gives_a_reason():
    table = cv.sweep(X, 2, GaussianMixture(covariance_type="round")).table()
    assert "covariance_type" in table["reason"].item()
