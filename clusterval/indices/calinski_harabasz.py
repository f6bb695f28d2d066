"""The Calinski-Harabasz index, for which higher is better, and the inertia that is part of it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from clusterval.indices.centroid_input import points_and_partition
from clusterval.indices.fast.centroids import careful_squares, needs_care
from clusterval.indices.fast.sparse_rows import Points, squares_to
from clusterval.indices.index import Index, Score
from clusterval.indices.metrics import EUCLIDEAN, Metric
from clusterval.indices.partition import Partition
from clusterval.wording.rounding import fixed


@dataclass(frozen=True, eq=False, repr=False)
class CalinskiHarabasz(Score):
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
        noise = self._noise_if_any(self.n_noise)
        return f"CalinskiHarabasz(score={fixed(self.score, 4)}{noise})"


def calinski_harabasz_of(points: Points, partition: Partition, metric: Metric = EUCLIDEAN) -> CalinskiHarabasz:
    """The definition."""
    clusters = [points[members] for members in partition.members()]
    n = partition.sizes.sum()
    k = partition.k
    unit = 1.0
    with np.errstate(all="ignore"):  # no spread gives infinity, and 0/0 NaN
        centroids = np.array([cluster.mean(axis=0) for cluster in clusters])
        grand_mean = np.average(centroids, axis=0, weights=partition.sizes)
        between = partition.sizes @ ((centroids - grand_mean) ** 2).sum(axis=1)
        within = sum(squares_to(own, centre).sum() for own, centre in zip(clusters, centroids, strict=True))
        if needs_care(points, np.sqrt([between / n, within / n])):
            between, within, unit = careful_squares(points, partition)
        score = (between / (k - 1)) / (within / (n - k))
    return CalinskiHarabasz(float(score), float(between) * unit, float(within) * unit, partition.n_noise)


def calinski_harabasz(X: Any, labels: Any, noise: Any = -1, metric: str = "euclidean") -> CalinskiHarabasz:
    """The variance between clusters over the variance within them.

    Parameters
    ----------
    X, labels, noise
        As for `silhouette`.
    metric : {"euclidean", "cosine"}
        With "cosine", the rows are first scaled to length 1, as in `compare`.

    References
    ----------
    Caliński and Harabasz (1974), Communications in Statistics 3(1), 1-27.

    Examples
    --------
    >>> calinski_harabasz([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    CalinskiHarabasz(score=33.0625)
    """
    points, partition = points_and_partition(X, labels, noise, metric)
    return calinski_harabasz_of(points, partition)


def _inertia_of(points: Points, partition: Partition, metric: Metric) -> CalinskiHarabasz:
    sums = calinski_harabasz_of(points, partition)
    return replace(sums, score=sums.within)


CALINSKI_HARABASZ = Index(
    "calinski_harabasz", calinski_harabasz_of, higher_is_better=True, digits=1, needs_coordinates=True
)
INERTIA = Index("inertia", _inertia_of, higher_is_better=None, digits=1, needs_coordinates=True)
