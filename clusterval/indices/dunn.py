"""Dunn's index. Higher is better."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.index import Index, Score
from clusterval.indices.metrics import Metric, find_metric
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.indices.points import as_points

MAX_DISTANCES = 1_000_000  # held at once: 8 MB


@dataclass(frozen=True, eq=False, repr=False)
class Dunn(Score):
    """The index and its working.

    Attributes
    ----------
    score : float
    separation, diameter : float
        The shortest distance between rows of two clusters, and the longest within one.
    """

    score: float
    separation: float
    diameter: float
    n_noise: int = 0

    def __repr__(self) -> str:
        noise = self._noise_if_any(self.n_noise)
        return f"Dunn(score={self.score}{noise}, separation={self.separation}, diameter={self.diameter})"


def dunn_of(points: Points, partition: Partition, metric: Metric) -> Dunn:
    """The definition, a few rows at a time."""
    clustered = partition.codes != NOISE
    rows = np.flatnonzero(clustered)
    between = metric.ruler(points, clustered)
    separation = np.float64(np.inf)
    diameter = np.float64(0)
    at_once = max(1, MAX_DISTANCES // len(rows))
    for start in range(0, len(rows), at_once):
        block = rows[start : start + at_once]
        distances = between(block, rows)
        same_cluster = np.equal.outer(partition.codes[block], partition.codes[rows])
        separation = min(separation, distances[~same_cluster].min())
        diameter = max(diameter, distances[same_cluster].max())
    with np.errstate(divide="ignore", invalid="ignore"):  # clusters with no extent give infinity
        return Dunn(float(separation / diameter), float(separation), float(diameter), partition.n_noise)


def dunn(X: Any, labels: Any, metric: str = "euclidean", noise: Any = -1) -> Dunn:
    """The shortest distance between clusters over the longest within one. A single row can decide either.

    Parameters
    ----------
    X, labels, metric, noise
        As for `silhouette`.

    References
    ----------
    Dunn (1974), Journal of Cybernetics 4(1), 95-104.

    Examples
    --------
    >>> dunn([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    Dunn(score=1.25, separation=5.0, diameter=4.0)
    """
    measure = find_metric(metric)
    points = as_points(X, measure)
    return dunn_of(points, as_partition(labels, X, points.shape[0], noise).scorable(), measure)


DUNN = Index("dunn", dunn_of, higher_is_better=True, by_default=False)
