"""Centroids for data on which the plain definitions would lose digits, such as Unix times or values of 1e200."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, issparse

from clusterval.indices.fast.sparse_rows import Points, squares_to, with_values
from clusterval.indices.metrics import binary_unit
from clusterval.indices.partition import Partition

SAFE = 1e50  # squares of values within this factor of 1 neither overflow nor vanish
FINE = 1e-5  # a length under this share of the values keeps too few digits


def needs_care(points: Points, *lengths: np.ndarray) -> bool:
    """Whether lengths that were computed plainly from these points are in doubt."""
    size = binary_unit(points)
    return not (1 / SAFE < size < SAFE and all((np.asarray(length) > FINE * size).all() for length in lengths))


def anchored(cluster: Points) -> tuple[np.ndarray, Points]:
    """A point near the cluster, and the step from there to each row. A large offset cancels exactly in the steps."""
    if issparse(cluster):
        return _sparse_anchored(cluster)
    anchor = cluster[0].copy()
    return anchor, cluster - anchor


def _sparse_anchored(cluster: csr_array) -> tuple[np.ndarray, csr_array]:
    """Only a column without zeros can hold an offset. The others are left alone, so the steps stay sparse."""
    n_rows, n_columns = cluster.shape
    is_full = np.bincount(cluster.indices, minlength=n_columns) == n_rows
    first = cluster[:1].toarray()[0]
    anchor = np.where(is_full, first, 0)
    return anchor, with_values(cluster, cluster.data - anchor[cluster.indices])


class Centroids(NamedTuple):
    """Each centroid as an anchor plus the mean step from there. All lengths are in multiples of `unit`."""

    anchors: np.ndarray
    mean_steps: np.ndarray
    radii: list[np.ndarray]  # each cluster's distances to its own centroid
    unit: float

    def seen_from(self, cluster: int) -> np.ndarray:
        """The step from this cluster's centroid to every centroid."""
        return (self.anchors - self.anchors[cluster]) + (self.mean_steps - self.mean_steps[cluster])


def careful_centroids(points: Points, partition: Partition) -> Centroids:
    unit = binary_unit(points)
    anchors = []
    mean_steps = []
    radii = []
    for members in partition.members():
        anchor, steps = anchored(points[members] / unit)
        mean_step = steps.mean(axis=0)
        anchors.append(anchor)
        mean_steps.append(mean_step)
        radii.append(np.sqrt(squares_to(steps, mean_step)))
    return Centroids(np.array(anchors), np.array(mean_steps), radii, unit)


def careful_spreads_and_distances(points: Points, partition: Partition) -> tuple[np.ndarray, np.ndarray]:
    centroids = careful_centroids(points, partition)
    S = np.array([to_centroid.mean() for to_centroid in centroids.radii])
    M = np.array([np.linalg.norm(centroids.seen_from(cluster), axis=1) for cluster in range(partition.k)])
    M[1e-13 * np.add.outer(S, S) > M] = 0  # one point, but for rounding
    return S * centroids.unit, M * centroids.unit


def careful_squares(points: Points, partition: Partition) -> tuple[float, float, float]:
    """The sums of squares between and within clusters, and their unit."""
    centroids = careful_centroids(points, partition)
    from_first = centroids.seen_from(0)
    from_mean = from_first - np.average(from_first, axis=0, weights=partition.sizes)
    between_squares = partition.sizes @ (from_mean**2).sum(axis=1)
    within_squares = np.sum([(own**2).sum() for own in centroids.radii])
    return between_squares, within_squares, centroids.unit * centroids.unit
