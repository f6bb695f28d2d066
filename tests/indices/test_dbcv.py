"""DBCV against R's dbscan 1.2.4 and Python's hdbscan 0.8.44.

Both break ties in the spanning tree by the order of the rows, so each was given every cluster's rows in
ascending order of core distance: `dbcv(X, labels + 1, metric = metric)$score` and `validity_index(X, labels)`.
"""

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.datasets import load_iris, load_wine, make_circles

from clusterval.errors import InputError
from clusterval.indices.dbcv import DBCV_INDEX, MAX_ROWS, dbcv


def wine():
    X, labels = load_wine(return_X_y=True)
    return (X - X.mean(axis=0)) / X.std(axis=0), labels


def blobs(columns=2, sizes=(30, 20, 10)):
    labels = np.repeat(range(len(sizes)), sizes)
    return np.random.RandomState(0).normal(size=(len(labels), columns)) + 4 * labels[:, None], labels


@pytest.mark.parametrize(
    ("data", "euclidean", "squared"),
    [
        (wine(), -0.2284628688, -0.3872072182),
        (load_iris(return_X_y=True), 0.1296182552, -0.1078146470),
        (blobs(), 0.6447106134, 0.8859701998),
        (blobs(50), 0.6947004179, 0.9020545057),
        (blobs(sizes=(30, 20, 1)), 0.6115820085, 0.8579394393),
        (blobs(sizes=(30, 20, 3)), 0.6001771334, 0.8411467669),
    ],
)
def test_as_in_r(data, euclidean, squared):
    assert dbcv(*data).score == pytest.approx(euclidean, abs=1e-9)
    assert dbcv(*data, "sqeuclidean").score == pytest.approx(squared, abs=1e-9)


def test_working_as_in_r():
    result = dbcv(*wine())
    assert result.sparseness == pytest.approx([2.511244638, 4.067716719, 3.009189710])
    assert result.separation == pytest.approx([2.175602629, 2.175602629, 3.024641560])
    assert result.validity == pytest.approx([-0.133655640, -0.465153849, 0.005108655])


def test_noise_counts_in_the_weights_as_in_both():
    X, labels = wine()
    labels[::10] = -1
    result = dbcv(X, labels)
    assert result.score == pytest.approx(-0.2027117177)
    assert repr(result) == "DBCV(score=-0.2027, noise=18, clusters=3)"
    assert dbcv(X, labels + 1, noise=0) == result


def test_duplicates_as_in_hdbscan():
    X, labels = blobs()
    rows = np.r_[0:60, 0:60:4]
    assert dbcv(X[rows], labels[rows]).score == pytest.approx(0.6225474993)


@pytest.mark.parametrize("unit", [1, 1e-200, 1e200])
def test_hundreds_of_dimensions_in_any_unit(unit):
    """R was given X / 32, at which its powers stay finite."""
    X, labels = blobs(500)
    assert dbcv(X * unit, labels).score == pytest.approx(0.6735086698)


def test_clusters_of_three_two_and_one_by_hand():
    # In a, the core distances are 1.5, 4/3 and 2.4, and the middle row alone is internal. In b, both are 2.
    result = dbcv([0, 1, 3, 10, 12, 5], list("aaabbc"))
    table = result.table()
    assert table.loc["a"].tolist() == pytest.approx([2.4, 9, 6.6 / 9])
    assert table.loc["b"].tolist() == pytest.approx([2, 9, 7 / 9])
    assert table.loc["c"].tolist() == pytest.approx([np.nan, np.nan, 0], nan_ok=True)
    assert result.score == pytest.approx((3 * 6.6 / 9 + 2 * 7 / 9) / 6)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("X", "score"), [([1, 1, 1, 5, 5], 1), ([1, 1, 1, 1, 1], 0)])
def test_clusters_with_no_extent(X, score):
    assert dbcv(X, [0, 0, 0, 1, 1]).score == score


def test_undefined_with_one_cluster_of_several_rows():
    assert np.isnan(dbcv([1, 2, 3, 9], [0, 0, 0, 1]).score)


def test_rings_beat_halves():
    X, rings = make_circles(300, noise=0.02, factor=0.4, random_state=0)
    assert dbcv(X, rings) > 0.5
    assert dbcv(X, X[:, 0] > 0) < 0


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
@pytest.mark.parametrize("seed", range(8))
def test_ratings_full_of_ties_score_alike_in_any_order_and_when_sparse(seed, metric):
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 4, (60, 3))
    X[:, 0] += 1
    labels = np.where(rng.random(60) < 0.1, -1, X[:, 0] // 2)
    order = rng.permutation(60)
    score = dbcv(X, labels, metric).score
    assert -1 <= score <= 1
    assert dbcv(X[order], labels[order], metric).score == pytest.approx(score)
    assert dbcv(csr_array(X), labels, metric).score == pytest.approx(score)


@pytest.mark.parametrize("seed", range(4))
def test_turning_and_moving_the_data_changes_nothing(seed):
    X, labels = blobs(4)
    rotation = np.linalg.qr(np.random.default_rng(seed).normal(size=(4, 4)))[0]
    assert dbcv(X @ rotation + 100, labels).score == pytest.approx(dbcv(X, labels).score)


def test_refusals():
    with pytest.raises(InputError, match="matrix of distances"):
        dbcv(1 - np.eye(4), [0, 0, 1, 1], "precomputed")
    with pytest.raises(InputError, match="at least two clusters"):
        dbcv([1, 2, 3], [0, 0, -1])
    rows = np.arange(MAX_ROWS + 1)
    with pytest.raises(InputError, match="at most 5,000 rows"):
        dbcv(rows, rows % 2)


def test_traits():
    assert DBCV_INDEX.higher_is_better and not DBCV_INDEX.by_default
    assert DBCV_INDEX.with_density and DBCV_INDEX.needs_dimensions
    assert DBCV_INDEX.max_rows == MAX_ROWS
