"""The Calinski-Harabasz index (Caliński and Harabasz, 1974). Higher is better.

CH = (between / (k - 1)) / (within / (n - k)), for sums of squares between and within clusters.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.indices.centroids import find_centroids
from clusterval.indices.partition import Partition, as_partition
from clusterval.indices.points import as_points
from clusterval.rounding import fixed


@dataclass(frozen=True, repr=False)
class CalinskiHarabasz:
    score: float
    between: float
    within: float  # the inertia of k-means
    n_noise: int

    def __repr__(self) -> str:
        return f"CalinskiHarabasz(score={fixed(self.score, 4)})"


def calinski_harabasz(X: Any, labels: Any, noise: Any = -1) -> CalinskiHarabasz:
    """The variance between clusters over the variance within them.

    >>> calinski_harabasz([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    CalinskiHarabasz(score=33.0625)
    """
    points = as_points(X)
    return calinski_harabasz_of(points, as_partition(labels, X, len(points), noise).scorable())


def calinski_harabasz_of(points: np.ndarray, partition: Partition) -> CalinskiHarabasz:
    sizes, k = partition.sizes, partition.k
    centres = find_centroids(points, partition)
    centroids = centres.seen_from(0)
    grand_mean = np.average(centroids, axis=0, weights=sizes)
    between = sizes @ ((centroids - grand_mean) ** 2).sum(axis=1)
    within = np.sum([(radii**2).sum() for radii in centres.radii])
    with np.errstate(divide="ignore", invalid="ignore"):  # no spread gives infinity, and 0/0 NaN
        score = (between / (k - 1)) / (within / (sizes.sum() - k))
    area = centres.unit * centres.unit
    return CalinskiHarabasz(float(score), float(between) * area, float(within) * area, partition.n_noise)
