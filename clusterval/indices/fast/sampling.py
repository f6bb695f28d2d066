"""A mean silhouette from a sample of rows, with a 95% interval.

A rough silhouette is cheap for every row. The sample only has to measure how far the exact values
lie from the rough ones, which varies far less than the values themselves (a control variate).
"""

from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from clusterval.indices.fast.shortcuts import squares_to_centroids
from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.fast.widths import from_sums
from clusterval.indices.metrics import binary_unit
from clusterval.indices.partition import Partition

FEWEST_PER_CLUSTER = 30
ROWS_PER_STRATUM = 30


class Stratum(NamedTuple):
    """Rows of one cluster with similar rough values, and those of them that were drawn."""

    cluster: int
    rows: np.ndarray
    drawn: np.ndarray


def rough_widths(points: Points, partition: Partition) -> np.ndarray:
    """Each row's silhouette, with the root-mean-square distance to a cluster in place of the mean."""
    squares = squares_to_centroids(points / binary_unit(points), partition)
    sums = (size * np.sqrt(square + spread) for size, (square, spread) in zip(partition.sizes, squares, strict=True))
    return from_sums(sums, partition.codes, partition.sizes)[0]


def draw_rows(partition: Partition, rough: np.ndarray, sample: int, seed: int) -> list[Stratum]:
    """Sample each cluster in proportion to its size, but never so thinly that a rare one is missed."""
    rng = np.random.default_rng(seed)
    strata = []
    for cluster, members in enumerate(partition.members()):
        share = max(FEWEST_PER_CLUSTER, round(sample * len(members) / partition.sizes.sum()))
        count = min(share, len(members))
        parts = max(1, count // ROWS_PER_STRATUM)
        ordered = members[np.argsort(rough[members], kind="stable")]
        takes = [len(part) for part in np.array_split(np.arange(count), parts)]
        for rows, take in zip(np.array_split(ordered, parts), takes, strict=True):
            strata.append(Stratum(cluster, rows, rng.choice(rows, take, replace=False)))
    return strata


def estimate(strata: list[Stratum], exact: np.ndarray, rough: np.ndarray) -> tuple[np.ndarray, float, tuple]:
    """The mean of each cluster, the mean of all rows, and the interval of the latter."""
    sizes = np.array([len(stratum.rows) for stratum in strata])
    drawn = np.array([len(stratum.drawn) for stratum in strata])
    gaps = [exact[stratum.drawn] - rough[stratum.drawn] for stratum in strata]
    totals = sizes * [rough[stratum.rows].mean() + gap.mean() for stratum, gap in zip(strata, gaps, strict=True)]
    clusters = [stratum.cluster for stratum in strata]
    means = np.bincount(clusters, totals) / np.bincount(clusters, sizes)
    score = float(totals.sum() / sizes.sum())

    freedom = np.maximum(drawn - 1, 1)
    spread = np.array([gap.var() for gap in gaps]) / freedom
    variances = (sizes / sizes.sum()) ** 2 * (1 - drawn / sizes) * spread
    if not variances.any():
        return means, score, (score, score)
    satterthwaite = 1 / ((variances / variances.sum()) ** 2 / freedom).sum()
    margin = float(stdtrit(satterthwaite, 0.975) * np.sqrt(variances.sum()))
    return means, score, (max(score - margin, -1.0), min(score + margin, 1.0))
