"""The Calinski-Harabasz index, for which higher is better, and the inertia that is part of it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from clusterval.indices.centroids import find_centroids
from clusterval.indices.index import Index
from clusterval.indices.metrics import EUCLIDEAN, Metric
from clusterval.indices.partition import Partition, as_partition
from clusterval.indices.points import as_points
from clusterval.rounding import fixed


@dataclass(frozen=True, repr=False)
class CalinskiHarabasz:
    """The index and its working.

    Attributes
    ----------
    score : float
    between, within : float
        The sums of squares between and within clusters. `within` is the inertia of k-means.
    """

    score: float
    between: float
    within: float
    n_noise: int

    def __repr__(self) -> str:
        return f"CalinskiHarabasz(score={fixed(self.score, 4)})"


def calinski_harabasz_of(points: np.ndarray, partition: Partition, metric: Metric = EUCLIDEAN) -> CalinskiHarabasz:
    """The definition."""
    n, k = partition.sizes.sum(), partition.k
    centroids = find_centroids(points, partition)
    places = centroids.seen_from(0)
    grand_mean = np.average(places, axis=0, weights=partition.sizes)
    between = partition.sizes @ ((places - grand_mean) ** 2).sum(axis=1)
    within = np.sum([(to_centroid**2).sum() for to_centroid in centroids.radii])
    with np.errstate(divide="ignore", invalid="ignore"):  # no spread gives infinity, and 0/0 NaN
        score = (between / (k - 1)) / (within / (n - k))
    area = centroids.unit * centroids.unit
    return CalinskiHarabasz(float(score), float(between) * area, float(within) * area, partition.n_noise)


def calinski_harabasz(X: Any, labels: Any, noise: Any = -1) -> CalinskiHarabasz:
    """The variance between clusters over the variance within them. Always Euclidean.

    Parameters
    ----------
    X, labels, noise
        As for `silhouette`.

    Returns
    -------
    CalinskiHarabasz

    References
    ----------
    Caliński and Harabasz (1974), Communications in Statistics 3(1), 1-27.

    Examples
    --------
    >>> calinski_harabasz([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    CalinskiHarabasz(score=33.0625)
    """
    points = as_points(X)
    return calinski_harabasz_of(points, as_partition(labels, X, len(points), noise).scorable())


def _inertia_of(points: np.ndarray, partition: Partition, metric: Metric) -> CalinskiHarabasz:
    sums = calinski_harabasz_of(points, partition)
    return replace(sums, score=sums.within)


CALINSKI_HARABASZ = Index(
    "calinski_harabasz",
    calinski_harabasz_of,
    higher_is_better=True,
    digits=1,
    needs_coordinates=True,
    citation="Caliński, T., & Harabasz, J. (1974). A dendrite method for cluster analysis. "
    "Communications in Statistics, 3(1), 1–27.",
)
INERTIA = Index("inertia", _inertia_of, higher_is_better=None, digits=1, needs_coordinates=True)
