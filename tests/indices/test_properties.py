import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn import metrics
from sklearn.datasets import make_blobs
from threadpoolctl import threadpool_limits

import clusterval as cv
from clusterval.indices import silhouette
from clusterval.indices.fast import shortcuts, widths

seeds = pytest.mark.parametrize("seed", range(8))


def sample(seed, rows=None):
    rng = np.random.default_rng(seed)
    n = rows or rng.integers(20, 900)
    labels = rng.integers(rng.integers(2, 7), size=n)
    return rng.normal(size=(n, rng.integers(1, 9))) + labels[:, None], labels, rng


def scores(X, labels):
    return [index(X, labels).score for index in (cv.silhouette, cv.davies_bouldin, cv.calinski_harabasz)]


def by_direct_differences(X, labels, metric):
    X = np.asarray(X, np.longdouble)
    if metric == "cosine":
        X = X / np.sqrt((X**2).sum(axis=1, keepdims=True))
    power = 1 if metric == "manhattan" else 2
    D = np.array([(abs(X - row) ** power).sum(axis=1) for row in X])
    D = np.sqrt(D) if metric == "euclidean" else D
    return metrics.silhouette_samples(D.astype(float), labels, metric="precomputed")


@seeds
def test_agrees_with_scikit_learn(seed):
    X, labels, _ = sample(seed)
    theirs = metrics.silhouette_score, metrics.davies_bouldin_score, metrics.calinski_harabasz_score
    assert scores(X, labels) == pytest.approx([index(X, labels) for index in theirs], abs=1e-7)


@seeds
def test_shifting_scaling_reordering_and_renaming_change_nothing(seed):
    X, labels, rng = sample(seed)
    order, expected = rng.permutation(len(X)), pytest.approx(scores(X, labels), rel=1e-8)
    assert scores(X + 1e4 * rng.normal(size=X.shape[1]), labels) == expected
    assert scores(X * 10.0 ** rng.integers(-30, 30), labels) == expected
    assert scores(X, rng.permutation(list("abcdefg"))[labels]) == expected
    assert scores(X[order], labels[order]) == expected
    assert cv.silhouette(X[order], labels[order]).values == pytest.approx(cv.silhouette(X, labels).values[order])


@pytest.mark.parametrize("metric", ["manhattan", "cosine", "chebyshev", "seuclidean", "mahalanobis", "correlation"])
def test_other_metrics_across_several_tiles(metric):
    X, labels = make_blobs(900, 4, random_state=0)
    D = cdist(X, X, metric.replace("manhattan", "cityblock"))
    np.fill_diagonal(D, 0)
    expected = metrics.silhouette_samples(D, labels, metric="precomputed")
    assert cv.silhouette(X, labels, metric).values == pytest.approx(expected, abs=1e-9)
    assert cv.silhouette(D, labels, "precomputed").values == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
@pytest.mark.parametrize("trouble", ["offset", "duplicates", "float32", "outlier", "far neighbours"])
def test_speed_costs_no_accuracy(metric, trouble):
    X, labels = make_blobs(900, 6, centers=4, random_state=1)
    X = {
        "offset": X + 1e7,
        "duplicates": X[labels * 7 + np.arange(900) % 3],
        "float32": (X + 1000).astype("float32"),
        "outlier": np.vstack([X[:-1], [1e12] * 6]),
        "far neighbours": X * 1e-3 + 1e4 * (labels[:, None] > 1),
    }[trouble]
    expected = by_direct_differences(X, labels, metric)
    assert cv.silhouette(X, labels, metric).values == pytest.approx(expected, abs=1e-7 if metric == "cosine" else 1e-10)


@seeds
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine", "chebyshev", "seuclidean"])
def test_the_fast_routes_equal_the_definition(seed, metric, monkeypatch):
    X, labels, _ = sample(seed, rows=90)
    X[:5], labels[5:8], labels[8] = X[9], -1, 99  # duplicates, noise and a lone point
    defined = cv.silhouette(X, labels, metric)
    monkeypatch.setattr(silhouette, "SMALL", 0)
    fast = cv.silhouette(X, labels, metric)
    assert defined.points is not None and fast.points is None
    for name in ("values", "a", "b"):
        assert getattr(fast, name) == pytest.approx(getattr(defined, name), abs=1e-10, nan_ok=True)


@pytest.mark.parametrize("offset", [0, 1e9])
@pytest.mark.parametrize("columns", [2, 30])
def test_skipping_far_clusters_changes_nothing(columns, offset):
    X, labels = make_blobs(2000, columns, centers=8, random_state=columns)
    labels[:20], labels[20:30] = -1, 3  # noise, and misplaced rows
    s = cv.silhouette(X + offset, labels)
    assert shortcuts.possible_neighbors(X + offset, s.partition) is not None
    expected = metrics.silhouette_samples(cdist(X[20:] + offset, X[20:] + offset), labels[20:], metric="precomputed")
    assert s.values[20:] == pytest.approx(expected, abs=1e-10)


def test_threads_do_not_matter():
    X, labels = make_blobs(2000, 5, random_state=0)
    with threadpool_limits(1):
        alone = cv.silhouette(X, labels).values
    assert np.array_equal(alone, cv.silhouette(X, labels).values)


def test_labelings_share_a_pass_in_batches(monkeypatch):
    monkeypatch.setattr(widths, "MAX_SUMS", 0)
    X, _ = make_blobs(800, 3, random_state=0)
    labelings = {k: np.random.default_rng(k).integers(-1, k, size=800) for k in (2, 9, 5, 40, 12)}
    expected = [metrics.silhouette_score(X[labels >= 0], labels[labels >= 0]) for labels in labelings.values()]
    assert cv.compare(X, labelings).table()["silhouette"].tolist() == pytest.approx(expected)


def test_no_square_matrix_is_built_even_for_many_clusters():
    X = np.random.default_rng(0).normal(size=(6000, 3))
    tracemalloc.start()
    cv.silhouette(X, np.arange(6000) // 2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6000**2 * 8 / 3


def test_labels_follow_the_index_not_the_position():
    X = pd.DataFrame({"x": [1, 2, 3, 8, 9, 12]}, index=list("abcdef"))
    labels = pd.Series([0, 0, 0, 1, 1, 1], index=X.index)
    shuffled = labels[list("adbecf")]
    assert scores(X, shuffled) == scores(X, labels)
    assert cv.compare(X, {"s": shuffled}).table()["silhouette"].item() == scores(X, labels)[0]
    with pytest.raises(cv.InputError, match="index"):
        cv.silhouette(X, labels.reset_index(drop=True))


@pytest.mark.parametrize(("label", "noise", "left_out"), [("-1", -1, 2), (-1.0, "-1", 2), (0, 0, 2), (-1, None, 0)])
def test_noise(label, noise, left_out):
    s = cv.silhouette([0, 50, 1, 10, 11, 60], [1, label, 1, 2, 2, label], noise=noise)
    assert s.n_noise == np.isnan(s.values).sum() == np.isnan(s.values[[1, 5]]).sum() == left_out


def test_sparse_input():
    X, labels, _ = sample(0)
    assert scores(sparse.csr_matrix(X), labels) == pytest.approx(scores(X, labels), rel=1e-10)
    with pytest.raises(cv.InputError, match="TruncatedSVD"):
        cv.silhouette(sparse.csr_matrix((100_000, 100_000)), labels, "manhattan")
    with pytest.raises(cv.InputError, match="sparse distance"):
        cv.silhouette(sparse.csr_matrix(cdist(X, X)), labels, "precomputed")


def test_estimate_samples_rare_clusters_and_covers_the_exact_value():
    X, labels = make_blobs([2500, 1500, 6, 1], 4, cluster_std=3, random_state=0)
    exact = cv.silhouette(X, labels)
    estimates = [cv.silhouette(X, labels, sample=300, seed=seed) for seed in range(100)]
    assert 88 <= sum(s.interval[0] <= exact.score <= s.interval[1] for s in estimates) < 100
    s = estimates[0]
    drawn = ~np.isnan(s.values)
    assert drawn[labels >= 2].all() and drawn.sum() < 350 and exact.interval is None
    assert s.values[drawn] == pytest.approx(exact.values[drawn])
    assert cv.silhouette(X, labels, sample=10**6).interval == pytest.approx((exact.score, exact.score))
