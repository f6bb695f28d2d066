"""Sparse rows stay sparse, and score as the same rows do when dense."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn import metrics
from sklearn.preprocessing import normalize

import clusterval as cv
from clusterval.indices import dunn
from clusterval.indices.fast import shortcuts, sparse_rows
from clusterval.indices.metrics import COSINE, EUCLIDEAN, GOWER, MANHATTAN, find_metric, unit_rows
from clusterval.indices.partition import as_partition
from clusterval.indices.points import as_numbers, as_points
from clusterval.indices.silhouette import silhouettes_of

seeds = pytest.mark.parametrize("seed", range(4))
both_metrics = pytest.mark.parametrize("metric", ["euclidean", "cosine"])
SIX = np.array([[1.0], [2], [3], [8], [9], [12]])
HALVES = [0, 0, 0, 1, 1, 1]


def sample(seed, rows):
    """Mostly zeros, with duplicates, noise and a lone point."""
    rng = np.random.default_rng(seed)
    labels = rng.integers(4, size=rows)
    X = rng.normal(size=(rows, 30)) * (rng.random((rows, 30)) < 0.15)
    X[np.arange(rows), labels] += 3
    X[:5] = X[9]
    labels[5:8] = -1
    labels[8] = 99
    return X, labels


def scores(X, labels):
    return [index(X, labels).score for index in (cv.silhouette, cv.davies_bouldin, cv.calinski_harabasz, cv.dunn)]


@seeds
@both_metrics
@pytest.mark.parametrize("rows", [40, 500])
def test_silhouettes_agree_with_scikit_learn(seed, metric, rows):
    X, labels = sample(seed, rows)
    kept = labels != -1
    s = cv.silhouette(sparse.csr_matrix(X), labels, metric)
    assert s.values[kept] == pytest.approx(metrics.silhouette_samples(X[kept], labels[kept], metric=metric), abs=1e-7)
    assert np.isnan(s.values[~kept]).all()


@seeds
@pytest.mark.parametrize("has_lone_point", [False, True])
def test_centroid_indices_agree_with_scikit_learn(seed, has_lone_point):
    X, labels = sample(seed, 60)
    labels[8] = 99 if has_lone_point else 0
    kept = labels != -1
    db = cv.davies_bouldin(sparse.csr_array(X), labels)
    ch = cv.calinski_harabasz(sparse.csr_array(X), labels)
    assert db.score == pytest.approx(metrics.davies_bouldin_score(X[kept], labels[kept]))
    assert db.centroids[0] == pytest.approx(X[labels == 0].mean(axis=0))
    assert ch.score == pytest.approx(metrics.calinski_harabasz_score(X[kept], labels[kept]))


@both_metrics
@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_dunn_in_several_blocks(metric, form, monkeypatch):
    monkeypatch.setattr(dunn, "MAX_DISTANCES", 400)
    X, labels = sample(0, 60)
    X = X[10:]
    labels = labels[10:]
    D = metrics.pairwise_distances(X, metric=metric)
    same = np.equal.outer(labels, labels)
    assert cv.dunn(form(X), labels, metric).score == pytest.approx(D[~same].min() / D[same].max())


@pytest.mark.parametrize("rows", [40, 150])
@pytest.mark.parametrize("trouble", ["Unix times", "tiny", "huge", "no spread", "zero rows", "all zeros", "one column"])
@pytest.mark.filterwarnings("error")
def test_sparse_keeps_the_digits_that_dense_does(trouble, rows, monkeypatch):
    monkeypatch.setattr(sparse_rows, "MAX_VALUES", 20_000)
    X, labels = sample(1, rows)
    X = {
        "Unix times": np.column_stack([X, 1.7e9 + np.arange(rows) % 5]),
        "tiny": X * 1e-200,
        "huge": X * 1e200,
        "no spread": X[10 + labels % 7],
        "zero rows": X * (np.arange(rows) % 3 > 0)[:, None],
        "all zeros": X * 0,
        "one column": X[:, :1],
    }[trouble]
    expected = scores(X, labels)
    assert scores(sparse.csr_array(X), labels) == pytest.approx(expected, rel=1e-9, nan_ok=True)


@pytest.mark.parametrize("copies", [1, 40])
@pytest.mark.parametrize(
    ("X", "expected"),
    [
        ([[1, 3, 0], [0.1, 0.3, 0], [7, 21, 0], [0.7, 2.1, 0]], 0),
        ([[1e200, 0, 0], [1e-200, 0, 0], [1, 1e-9, 0], [2, 2e-9, 0]], 1),
    ],
)
def test_cosine_at_no_angle_and_at_a_tiny_one(X, expected, copies):
    rows = sparse.csr_array(np.tile(X, (copies, 1)))
    assert cv.silhouette(rows, [0, 0, 1, 1] * copies, "cosine").score == expected


@both_metrics
def test_an_estimate_is_the_dense_one(metric):
    X, labels = sample(2, 600)
    X[:5] += np.arange(1, 6)[:, None]  # rounding could order equal rows either way
    dense = cv.silhouette(X, labels, metric, sample=150)
    estimate = cv.silhouette(sparse.csr_array(X), labels, metric, sample=150)
    assert estimate.values == pytest.approx(dense.values, nan_ok=True)
    assert estimate.interval == pytest.approx(dense.interval)


@both_metrics
def test_several_partitions_at_once(metric):
    X, _ = sample(3, 450)
    labelings = [np.random.default_rng(k).integers(-1, k, size=450) for k in (2, 5, 9)]
    partitions = [as_partition(labels, None, 450) for labels in labelings]
    found = silhouettes_of(as_points(sparse.csr_array(X)), partitions, find_metric(metric))
    expected = [metrics.silhouette_score(X[labels >= 0], labels[labels >= 0], metric=metric) for labels in labelings]
    assert [s.score for s in found] == pytest.approx(expected, abs=1e-7)


def test_far_clusters_are_skipped():
    labels = np.arange(1200) % 6
    X = sample(0, 1200)[0] + 30 * labels[:, None] * (np.arange(30) == 0)
    s = cv.silhouette(sparse.csr_array(X), labels)
    assert shortcuts.possible_neighbors(sparse.csr_array(X), s.partition) is not None
    assert s.values == pytest.approx(metrics.silhouette_samples(cdist(X, X), labels, metric="precomputed"))


@both_metrics
def test_a_metric_measures_sparse_rows(metric):
    X, _ = sample(0, 20)
    measure = find_metric(metric)
    rows = np.array([3, 9, 12, 1])
    some = measure.among(as_points(sparse.csr_array(X), measure), rows)
    assert sparse.issparse(some)
    assert measure.matrix(some) == pytest.approx(cdist(X[rows], X[rows], metric))


def test_unit_rows_stay_sparse():
    X, _ = sample(0, 20)
    points = sparse.csr_array(X)
    assert unit_rows(points).toarray() == pytest.approx(normalize(X))
    assert np.array_equal(points.toarray(), X)


@pytest.mark.parametrize("form", ["csr", "csc", "coo", "lil", "dok", "bsr", "dia"])
@pytest.mark.parametrize("dtype", [bool, np.int8, np.float32, float])
def test_every_format_becomes_rows_of_floats(form, dtype):
    X = np.array([[1, 0], [0, 100], [3, 4]], dtype)
    points = as_points(sparse.coo_matrix(X).asformat(form), COSINE)
    assert isinstance(points, sparse.csr_array) and points.dtype == float
    assert np.array_equal(points.toarray(), X)


def test_the_callers_matrix_is_left_untidy():
    X = sparse.csr_array(([1.0, 2, 3, 0, 4], [1, 0, 1, 0, 1], [0, 3, 5]), shape=(2, 2))
    points = as_points(X)
    assert points.data.tolist() == [2, 4, 4]
    assert X.data.tolist() == [1, 2, 3, 0, 4] and X.indices.tolist() == [1, 0, 1, 0, 1]


def test_a_flat_sparse_array_is_one_column():
    assert cv.calinski_harabasz(sparse.coo_array(SIX[:, 0]), HALVES).score == pytest.approx(529 / 16)


def test_other_metrics_and_as_numbers_give_dense_rows():
    X = sparse.csr_array(SIX)
    assert np.array_equal(as_points(X, MANHATTAN), SIX)
    assert np.array_equal(as_points(X, GOWER), as_points(SIX, GOWER))
    assert np.array_equal(as_numbers(X, EUCLIDEAN), SIX)


@pytest.mark.parametrize(
    ("X", "code", "values"),
    [
        (sparse.csr_array([[1, 0, 2], [0, 0, np.nan], [np.inf, 0, 0]]), "not_finite", {"row": 1, "column": "2"}),
        (sparse.csr_array([[1, 0], [-np.inf, 0]]), "not_finite", {"row": 1, "column": "0"}),
        (sparse.csr_array([[1, -1], [0, 0], [0, 1]]), "zero_vector", {"row": 1}),
        (sparse.csr_array(([1, -1, 5], [0, 0, 1], [0, 2, 3]), shape=(2, 2)), "zero_vector", {"row": 0}),
        (sparse.csr_array([[1j, 0], [0, 1]]), "not_numbers", {}),
        (sparse.csr_array((0, 3)), "not_numbers", {}),
        (sparse.coo_array(np.ones((2, 2, 2))), "not_numbers", {}),
    ],
)
def test_refusals(X, code, values):
    with pytest.raises(cv.InputError) as caught:
        as_points(X, COSINE)
    assert (caught.value.code, caught.value.values) == (code, values)


def test_explanations_show_the_same_arithmetic():
    X = sparse.csr_array(SIX)
    assert "a(i) = (1 + 4) / 2 = 2.5" in repr(cv.explain(cv.silhouette(X, HALVES), row=3))
    assert cv.explain(cv.davies_bouldin(X, HALVES)) == cv.explain(cv.davies_bouldin(SIX, HALVES))


def test_a_wide_matrix_is_never_made_dense():
    X, labels = sample(0, 600)
    wide = sparse.hstack([sparse.csr_array(X), sparse.csr_array((600, 100_000))])  # 480 MB if dense
    tracemalloc.start()
    found = scores(wide, labels)
    cv.silhouette(wide, labels, "cosine", sample=100)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == pytest.approx(scores(X, labels))
    assert peak < 60e6
