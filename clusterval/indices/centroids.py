"""Centroids, and the distances to and between them, without losing digits to a large offset."""

from dataclasses import dataclass

import numpy as np

from clusterval.indices.metrics import binary_unit
from clusterval.indices.partition import Partition


@dataclass(frozen=True, eq=False)
class Centroids:
    """A centroid is held as one member of its cluster plus the mean step from there.

    The plain mean of Unix times would round away the very digits that tell the rows apart.
    All lengths are in multiples of `unit`.
    """

    anchors: np.ndarray
    steps: np.ndarray
    radii: list[np.ndarray]  # for each cluster, its members' distances to the centroid
    unit: float

    @property
    def places(self) -> np.ndarray:
        return (self.anchors + self.steps) * self.unit

    def seen_from(self, cluster: int) -> np.ndarray:
        """Every centroid, with this cluster's as the origin."""
        return (self.anchors - self.anchors[cluster]) + (self.steps - self.steps[cluster])


def find_centroids(points: np.ndarray, partition: Partition) -> Centroids:
    unit = binary_unit(points)
    anchors, steps, radii = [], [], []
    for members in partition.members():
        cluster = points[members] / unit
        anchors.append(cluster[0].copy())
        cluster -= anchors[-1]
        steps.append(cluster.mean(axis=0))
        cluster -= steps[-1]
        radii.append(np.sqrt(np.einsum("ij,ij->i", cluster, cluster)))
    return Centroids(np.array(anchors), np.array(steps), radii, unit)
