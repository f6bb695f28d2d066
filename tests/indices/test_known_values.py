"""Tiny inputs whose values are known from 60-digit arithmetic or as exact fractions."""

from math import inf, nan

import numpy as np
import pytest

import clusterval as cv

SIX = np.array([1.0, 2, 3, 8, 9, 12])
HALVES = [0, 0, 0, 1, 1, 1]
THIRDS = [*HALVES, 2, 2, 2]
OF_SIX = 0.7365178903222381, 20 / 69, 529 / 16
CORNER = np.array([[0, 0], [0.001, 0], [0, 0.001]])
FAR = [[1e6, 1e6], [1000000.001, 1e6], [1e6, 1000000.001], [1000000.004, 1e6], [1000000.005, 1e6]]

# name: X, labels, (silhouette, Davies-Bouldin, Calinski-Harabasz)
EUCLIDEAN = {
    "six points": (SIX, HALVES, OF_SIX),
    "named clusters": (SIX, ["배송"] * 3 + ["결제"] * 3, OF_SIX),
    "labels 7 and 3": (SIX, [7, 7, 7, 3, 3, 3], OF_SIX),
    "plus 1e8": (SIX + 1e8, HALVES, OF_SIX),
    "Unix times": (SIX + 1.7e9, HALVES, OF_SIX),
    "tiny units": (SIX * 1e-9, HALVES, OF_SIX),
    "squares that would underflow": (SIX * 1e-200, HALVES, OF_SIX),
    "squares that would overflow": (SIX * 1e200, HALVES, OF_SIX),
    "Unix times beside a column": (
        np.c_[SIX + 1.7e9, [0, 1, 0, 1, 0, 2]],
        HALVES,
        (0.6956949039685603, 0.35440002364879525, 26.65),
    ),
    "tight neighbours far from a third": (
        [*CORNER, *FAR, [1000000.004, 1000000.001]],
        THIRDS,
        (0.8104132195293701, 0.21801295808621743, 2.999999816010202e18),
    ),
    "three clusters": ([0, 1, 5, 10, 11, 15, 40, 41, 45], THIRDS, (0.7279139017644765, 14 / 45, 1300 / 7)),
    "uneven sizes": ([0, 1, 2, 3, 4, 5, 9, 20], [0] * 6 + [1] * 2, (0.5958303906640133, 7 / 12, 216 / 13)),
    "a lone point": ([0, 2, 10], [0, 0, 1], (31 / 60, 1 / 9, 27)),
    "noise": ([0, 1, 2, 10, 11, 12, -20, 35], [*HALVES, -1, -1], (857 / 990, 2 / 15, 150)),
    "one centroid": ([-1, 1, -5, 5], [0, 0, 1, 1], (0.05, inf, 0)),
    "one centroid and a third": ([-1, 1, -5, 5, 99, 101], [0, 0, 1, 1, 2, 2], (0.35999933326666, inf, 10000 / 27)),
    "no spread": ([0.1] * 3 + [0.7] * 3, HALVES, (1, 0, inf)),
    "all rows equal": ([3] * 6, HALVES, (0, nan, nan)),
}
GAPS = abs(SIX[:, None] - SIX)


@pytest.mark.parametrize("name", EUCLIDEAN)
def test_euclidean(name):
    X, labels, expected = EUCLIDEAN[name]
    scores = [index(X, labels).score for index in (cv.silhouette, cv.davies_bouldin, cv.calinski_harabasz)]
    assert scores == pytest.approx(expected, rel=1e-12, nan_ok=True)


@pytest.mark.parametrize(
    ("metric", "X", "expected"),
    [
        ("cosine", [[1, 0], [20, 1], [0, 1], [1, 20]], 0.9986858964661468),
        ("cosine", [[1e-16, 0], [1e-16, 1e-17], [0, 1e-16], [1e-17, 1e-16]], 0.9944736235606654),
        ("cosine", [[1, 3], [0.1, 0.3], [7, 21], [0.7, 2.1]], 0),
        ("manhattan", [[0, 0], [1, 2], [2, 0], [7, 7], [9, 6], [8, 11]], 0.7425462206712207),
        ("precomputed", GAPS, OF_SIX[0]),
    ],
)
def test_other_metrics(metric, X, expected):
    assert cv.silhouette(X, np.repeat([0, 1], len(X) // 2), metric).score == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("code", "X", "labels", "metric"),
    [
        ("few_clusters", SIX, [0] * 6, "euclidean"),
        ("few_clusters", [0, 1, 2, 30, 31], [0, 0, 0, -1, -1], "euclidean"),
        ("lone_points", [0, 4, 9], [0, 1, 2], "euclidean"),
        ("label_count", SIX, HALVES[:5], "euclidean"),
        ("label_missing", SIX, [0, 0, None, 1, 1, 1], "euclidean"),
        ("label_shape", SIX, "000111", "euclidean"),
        ("not_finite", [1, 2, None, 8, 9, 12], HALVES, "euclidean"),
        ("not_numbers", [[1], [2, 3]], [0, 1], "euclidean"),
        ("zero_vector", [[1, 0], [0, 0], [0, 1], [0.1, 1]], [0, 0, 1, 1], "cosine"),
        ("distances_symmetry", np.triu(GAPS), HALVES, "precomputed"),
        ("distances_diagonal", 1 / (1 + GAPS), HALVES, "precomputed"),
        ("distances_shape", GAPS[:, :5], HALVES, "precomputed"),
        ("metric", SIX, HALVES, "euclidian"),
        ("metric_undefined", [[1, 1], [1, 2], [3, 1], [4, 1]], [0, 0, 1, 1], "correlation"),
    ],
)
def test_refusals(code, X, labels, metric):
    with pytest.raises(cv.InputError) as caught:
        cv.silhouette(X, labels, metric)
    assert caught.value.code == code and caught.value.message("ko") != str(caught.value)


def test_the_working_is_kept():
    s = cv.silhouette(SIX, list("aaabbb"))
    assert s.values == pytest.approx([43 / 52, 20 / 23, 31 / 40, 7 / 12, 5 / 7, 13 / 20])
    assert s.table().iloc[3].tolist() == pytest.approx(["b", 2.5, 6, "a", 7 / 12])
    assert s.by_cluster["b"] == pytest.approx((7 / 12 + 5 / 7 + 13 / 20) / 3)
    db, ch = cv.davies_bouldin(SIX, HALVES), cv.calinski_harabasz(SIX, HALVES)
    assert [*db.centroids[:, 0], *db.spreads, db.distances[0, 1]] == pytest.approx([2, 29 / 3, 2 / 3, 14 / 9, 23 / 3])
    assert (ch.between, ch.within) == pytest.approx((529 / 6, 32 / 3))


@pytest.mark.parametrize("d", [2, 3.5, 6])
def test_inquiries_from_a_summary(d):
    db = cv.davies_bouldin_from_summary([1, 1, 2], [[0, 4, 2], [4, 0, d], [2, d, 0]], ["배송", "결제", "계정"])
    assert db.score == pytest.approx(1 + 1 / d)
    assert db.table().loc["배송", "worst_neighbor"] == "계정"


def test_bands_follow_the_printed_value():
    scores = [-1, 0.2549, 0.255, 0.5049, 0.505, 0.7049, 0.705, 1]
    assert [cv.band(score) for score in scores] == np.repeat(["none", "weak", "reasonable", "strong"], 2).tolist()
    with pytest.raises(cv.InputError):
        cv.band(nan)
