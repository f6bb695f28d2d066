"""The Davies-Bouldin index. Lower is better."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist, squareform

from clusterval.errors import InputError
from clusterval.indices.centroid_input import points_and_partition
from clusterval.indices.fast.centroids import careful_spreads_and_distances, needs_care
from clusterval.indices.fast.sparse_rows import Points, squares_to
from clusterval.indices.index import Index, Score
from clusterval.indices.metrics import EUCLIDEAN, PRECOMPUTED, Metric
from clusterval.indices.partition import Partition
from clusterval.indices.points import as_numbers, as_points
from clusterval.wording.rounding import fixed


@dataclass(frozen=True, eq=False, repr=False)
class DaviesBouldin(Score):
    """The index and its working. Arrays follow the order of `clusters`.

    Attributes
    ----------
    score : float
    spreads, centroids : ndarray
        Each cluster's mean distance to its centroid, and the centroid (None if only a summary was given).
    distances, ratios : ndarray
        For each two clusters, the distance between centroids, and their summed spreads over it.
    worst_ratio, worst_neighbor : ndarray
        Each cluster's largest ratio, and the label of the cluster that gives it.
    """

    score: float
    clusters: tuple[Any, ...]
    spreads: np.ndarray
    distances: np.ndarray
    ratios: np.ndarray
    worst_ratio: np.ndarray
    worst_neighbor: np.ndarray
    centroids: np.ndarray | None = None
    n_noise: int = 0

    def table(self) -> pd.DataFrame:
        """A row for each cluster."""
        columns = {"spread": self.spreads, "worst_neighbor": self.worst_neighbor, "worst_ratio": self.worst_ratio}
        return pd.DataFrame(columns, index=pd.Index(self.clusters, name="cluster", tupleize_cols=False))

    def __repr__(self) -> str:
        noise = self._noise_if_any(self.n_noise)
        return f"DaviesBouldin(score={fixed(self.score, 4)}{noise}, clusters={len(self.clusters)})"


def davies_bouldin_of(points: Points, partition: Partition, metric: Metric = EUCLIDEAN) -> DaviesBouldin:
    """The definition, first half: centroids, spreads S, and distances M."""
    clusters = [points[members] for members in partition.members()]
    with np.errstate(all="ignore"):  # squares that overflow are redone with care
        centroids = np.array([cluster.mean(axis=0) for cluster in clusters])
        radii = [np.sqrt(squares_to(cluster, centroid)) for cluster, centroid in zip(clusters, centroids, strict=True)]
    S = np.array([to_centroid.mean() for to_centroid in radii])
    M = squareform(pdist(centroids))
    if needs_care(points, S, pdist(centroids)):
        S, M = careful_spreads_and_distances(points, partition)
    return replace(_from_ratios(S, M, partition.clusters), centroids=centroids, n_noise=partition.n_noise)


def _from_ratios(S: np.ndarray, M: np.ndarray, names: tuple[Any, ...]) -> DaviesBouldin:
    """The definition, second half: the mean over clusters of the worst R_ij = (S_i + S_j) / M_ij."""
    with np.errstate(divide="ignore", invalid="ignore"):  # a shared centroid gives infinity, and 0/0 NaN
        R = np.add.outer(S, S) / M
    np.fill_diagonal(R, -np.inf)  # no cluster is its own neighbour
    worst_ratio = R.max(axis=1)
    worst_neighbor = np.fromiter(names, dtype=object)[R.argmax(axis=1)]
    np.fill_diagonal(R, np.nan)
    return DaviesBouldin(float(worst_ratio.mean()), names, S, M, R, worst_ratio, worst_neighbor)


def davies_bouldin(X: Any, labels: Any, noise: Any = -1, metric: str = "euclidean") -> DaviesBouldin:
    """How wide the clusters are against the distance to their worst neighbours.

    Parameters
    ----------
    X, labels, noise
        As for `silhouette`.
    metric : {"euclidean", "cosine"}
        With "cosine", the rows are first scaled to length 1, as in `compare`.

    References
    ----------
    Davies and Bouldin (1979), IEEE Transactions on Pattern Analysis and Machine Intelligence 1(2), 224-227.

    Examples
    --------
    >>> davies_bouldin([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    DaviesBouldin(score=0.2899, clusters=2)
    """
    points, partition = points_and_partition(X, labels, noise, metric)
    return davies_bouldin_of(points, partition)


def davies_bouldin_from_summary(spreads: Any, distances: Any, names: Sequence[Any] | None = None) -> DaviesBouldin:
    """The index from a summary of the clusters, without their rows.

    Parameters
    ----------
    spreads, distances : array-like
        Each cluster's spread, and the square matrix of distances between centroids.
    names : list, optional
        The clusters' labels; 1, 2, ... by default.

    Examples
    --------
    >>> davies_bouldin_from_summary([1, 1, 2], [[0, 4, 2], [4, 0, 4], [2, 4, 0]]).score
    1.25
    """
    S = as_points(as_numbers(spreads)).flatten()
    M = as_points(distances, PRECOMPUTED).astype(float).clip(0)
    clusters = tuple(range(1, len(S) + 1) if names is None else names)
    if len(S) < 2 or (S < 0).any() or not len(S) == len(M) == len(clusters) == len(set(clusters)):
        raise InputError("summary", spreads=len(S), distances=len(M), names=len(set(clusters)))
    return _from_ratios(S, M, clusters)


DAVIES_BOULDIN = Index("davies_bouldin", davies_bouldin_of, higher_is_better=False, needs_coordinates=True)
