"""The Davies-Bouldin index (Davies and Bouldin, 1979). Lower is better.

R_ij = (S_i + S_j) / M_ij, for spreads S and distances M between centroids.
The index is the mean over clusters of each cluster's largest R_ij.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices.centroids import find_centroids
from clusterval.indices.partition import Partition, as_partition
from clusterval.indices.points import as_points
from clusterval.rounding import fixed


@dataclass(frozen=True, eq=False, repr=False)
class DaviesBouldin:
    """The index and its working. Arrays follow the order of `clusters`."""

    score: float
    clusters: tuple[Any, ...]
    spreads: np.ndarray
    distances: np.ndarray
    ratios: np.ndarray  # NaN on the diagonal
    worst_ratio: np.ndarray
    worst_neighbor: np.ndarray  # labels
    centroids: np.ndarray | None = None  # unknown when only a summary was given
    n_noise: int = 0

    def table(self) -> pd.DataFrame:
        """A row for each cluster."""
        columns = {name: getattr(self, name) for name in ("worst_neighbor", "worst_ratio")}
        index = pd.Index(self.clusters, name="cluster", tupleize_cols=False)
        return pd.DataFrame({"spread": self.spreads, **columns}, index=index)

    def __repr__(self) -> str:
        return f"DaviesBouldin(score={fixed(self.score, 4)}, clusters={len(self.clusters)})"


def davies_bouldin(X: Any, labels: Any, noise: Any = -1) -> DaviesBouldin:
    """The index of these labels, with the spread as the mean Euclidean distance to the centroid.

    >>> davies_bouldin([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    DaviesBouldin(score=0.2899, clusters=2)
    """
    points = as_points(X)
    return davies_bouldin_of(points, as_partition(labels, X, len(points), noise).scorable())


def davies_bouldin_of(points: np.ndarray, partition: Partition) -> DaviesBouldin:
    centres = find_centroids(points, partition)
    spreads = np.array([radii.mean() for radii in centres.radii])
    distances = np.array([np.linalg.norm(centres.seen_from(i), axis=1) for i in range(partition.k)])
    distances[distances < 1e-13 * np.add.outer(spreads, spreads)] = 0  # one centroid, but for rounding
    unit = centres.unit
    centroids = (centres.anchors + centres.steps) * unit
    return _index(partition.clusters, spreads * unit, distances * unit, centroids, partition.n_noise)


def davies_bouldin_from_summary(spreads: Any, distances: Any, names: Sequence[Any] | None = None) -> DaviesBouldin:
    """The index from each cluster's spread and the square matrix of distances between centroids.

    >>> davies_bouldin_from_summary([1, 1, 2], [[0, 4, 2], [4, 0, 4], [2, 4, 0]]).score
    1.25
    """
    S = as_points(spreads).flatten()
    M = as_points(distances, "precomputed").astype(float).clip(0)
    clusters = tuple(range(1, len(S) + 1) if names is None else names)
    if len(S) < 2 or (S < 0).any() or not len(S) == len(M) == len(clusters) == len(set(clusters)):
        raise InputError("summary", spreads=len(S), distances=len(M), names=len(set(clusters)))
    return _index(clusters, S, M)


def _index(
    clusters: tuple[Any, ...],
    S: np.ndarray,
    M: np.ndarray,
    centroids: np.ndarray | None = None,
    noise: int = 0,
) -> DaviesBouldin:
    with np.errstate(divide="ignore", invalid="ignore"):  # a shared centroid gives infinity, and 0/0 NaN
        R = np.add.outer(S, S) / M
    np.fill_diagonal(R, -np.inf)
    worst_ratio, worst = R.max(axis=1), R.argmax(axis=1)
    np.fill_diagonal(R, np.nan)
    neighbor = np.fromiter(clusters, dtype=object)[worst]
    return DaviesBouldin(float(worst_ratio.mean()), clusters, S, M, R, worst_ratio, neighbor, centroids, noise)
