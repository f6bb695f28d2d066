"""The gap statistic against R's cluster 2.1.4."""

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from sklearn.datasets import load_iris, load_wine

from clusterval.errors import InputError
from clusterval.indices.gap_statistic import GAP_STATISTIC, MAX_ROWS, REFERENCES, GapStatistic
from clusterval.indices.metrics import EUCLIDEAN
from clusterval.indices.partition import as_partition

IRIS = load_iris().data
WINE = load_wine().data

# ward <- function(x, k) list(cluster = cutree(hclust(dist(x), "ward.D2"), k))
# set.seed(1); clusGap(X, ward, K.max = 4, B = 1000, d.power = 2)$Tab[, c("logW", "gap", "SE.sim")]
R_IRIS = [
    (5.83095918, 0.0765, 0.0621),
    (4.34993594, 0.6600, 0.0909),
    (3.68005474, 0.9448, 0.0614),
    (3.38135047, 1.0408, 0.0532),
]
R_WINE = [
    (7.05358573, 0.9386, 0.0256),
    (6.73777665, 1.0763, 0.0284),
    (6.48084845, 1.2288, 0.0271),
    (6.41843167, 1.2102, 0.0270),
]

# set.seed(1); then ten times: gaps <- cumsum(sample(-1:6, 5, TRUE)); errors <- sample(0:2, 5, TRUE)
# maxSE(gaps, errors, "Tibs2001SEmax")
R_RULE = [
    ([-1, 1, 6, 5, 5], [0, 2, 2, 1, 1], 1),
    ([1, 2, 1, 4, 7], [1, 1, 1, 1, 2], 1),
    ([-1, 4, 7, 10, 9], [0, 1, 0, 0, 1], 4),
    ([0, 4, 3, 5, 10], [0, 2, 1, 1, 1], 2),
    ([4, 9, 11, 13, 15], [1, 0, 2, 1, 0], 2),
    ([6, 8, 7, 12, 18], [1, 1, 2, 2, 1], 2),
    ([4, 10, 16, 20, 20], [0, 1, 1, 1, 1], 4),
    ([-1, 0, 1, 7, 11], [2, 2, 1, 2, 2], 1),
    ([-1, 1, 4, 10, 9], [0, 2, 1, 2, 0], 1),
    ([3, 5, 9, 12, 14], [0, 0, 0, 2, 1], 5),
]


def ward(points, k):
    return fcluster(linkage(points, "ward"), k, "maxclust")


def in_turn(points, k):
    return np.arange(len(points)) % k


def gap(points, labels, cluster=ward, seed=0):
    return GAP_STATISTIC.compute(points, as_partition(labels, None, len(labels)), EUCLIDEAN, cluster, seed)


def references(points, k, seed):
    """The data sets that the method is asked to cluster."""
    seen = []

    def watch(reference, k):
        seen.append(reference)
        return in_turn(reference, k)

    gap(points, in_turn(points, k), watch, seed)
    return np.array(seen)


def chosen(ks, gaps, errors):
    rows = zip(ks, gaps, errors, strict=True)
    return GAP_STATISTIC.rule({k: GapStatistic(score, error, 0, score) for k, score, error in rows})


@pytest.mark.parametrize(
    ("points", "table", "best"), [(IRIS, R_IRIS, 4), ((WINE - WINE.mean(axis=0)) / WINE.std(axis=0), R_WINE, 3)]
)
def test_as_in_clusgap(points, table, best):
    results = {k: gap(points, ward(points, k)) for k in range(1, 5)}
    for result, (log_w, score, error) in zip(results.values(), table, strict=True):
        assert result.log_w == pytest.approx(log_w + np.log(2))  # R's W is half the sum of squares
        assert result.score == pytest.approx(score, abs=3 * error / np.sqrt(REFERENCES))
        assert result.standard_error == pytest.approx(error, rel=0.25)
    assert GAP_STATISTIC.rule(results) == best


@pytest.mark.parametrize(("gaps", "errors", "best"), R_RULE)
def test_rule_as_in_maxse(gaps, errors, best):
    assert chosen(range(1, 6), gaps, errors) == best


def test_rule_takes_any_ks_in_any_order():
    assert chosen([8, 2, 5], [3.5, 1, 3], [1, 1, 1]) == 5
    assert chosen([4], [1], [1]) == 4


def test_the_working_follows_from_the_references():
    log_w = [np.log(75 * z[::2].var(axis=0).sum() + 75 * z[1::2].var(axis=0).sum()) for z in references(IRIS, 2, 0)]
    result = gap(IRIS, in_turn(IRIS, 2), in_turn)
    assert len(log_w) == 100
    assert result.expected_log_w == pytest.approx(np.mean(log_w))
    assert result.standard_error == pytest.approx(np.std(log_w, ddof=1) * np.sqrt(1.01))


def test_a_seed_gives_the_same_references_at_every_k():
    assert np.array_equal(references(IRIS, 2, seed=1), references(IRIS, 3, seed=1))
    assert not np.array_equal(references(IRIS, 2, seed=1), references(IRIS, 2, seed=2))


def test_references_lie_where_the_data_does():
    x = np.array([10.0, 11, 12, 20])
    drawn = references(np.column_stack([x, 2 * x + 5]), 2, seed=0).reshape(-1, 2)
    assert drawn[:, 1] == pytest.approx(2 * drawn[:, 0] + 5)
    assert [drawn[:, 0].min(), drawn[:, 0].max()] == pytest.approx([10, 20], abs=0.2)


def test_one_cluster_needs_no_method():
    assert gap(IRIS, np.zeros(150), cluster=None).log_w == pytest.approx(np.log(150 * IRIS.var(axis=0).sum()))


def test_noise_is_left_out():
    labels = in_turn(IRIS, 3)
    result = gap(np.vstack([IRIS, [99, 99, 99, 99]]), [*labels, -1], in_turn)
    assert result.score == pytest.approx(gap(IRIS, labels, in_turn).score)
    assert "noise=1," in repr(result)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
@pytest.mark.parametrize("shape", [(40, 1), (40, 3), (10, 50)])
def test_the_unit_does_not_matter(shape, unit):
    points = np.random.default_rng(0).normal(size=shape)
    labels = in_turn(points, 2)
    assert gap(points * unit, labels, in_turn).score == pytest.approx(gap(points, labels, in_turn).score)


@pytest.mark.filterwarnings("error")
def test_no_spread():
    assert gap(np.array([[0.1], [0.1], [0.1], [5]]), [0, 0, 0, 1]).score == np.inf
    assert np.isnan(gap(np.ones((4, 2)), [0, 0, 0, 0]).score)


def test_refusals():
    with pytest.raises(InputError, match="sparse"):
        gap(csr_array(IRIS), np.zeros(150))
    with pytest.raises(InputError, match="at most 2,000 rows"):
        gap(np.ones((MAX_ROWS + 1, 1)), np.zeros(MAX_ROWS + 1))


def test_traits():
    assert GAP_STATISTIC.higher_is_better and not GAP_STATISTIC.by_default
    assert GAP_STATISTIC.needs_method and GAP_STATISTIC.needs_coordinates
    assert GAP_STATISTIC.max_rows == MAX_ROWS
