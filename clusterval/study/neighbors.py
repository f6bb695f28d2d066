"""Whether rows that lie near each other share a cluster."""

import numpy as np

from clusterval.indices.metrics import Metric

NEIGHBORS = 5


def neighbor_agreement(points: np.ndarray, labels: np.ndarray, metric: Metric) -> float:
    """How often a row's nearest neighbours have its label."""
    distances = metric.matrix(points)
    np.fill_diagonal(distances, np.inf)
    nearest = distances.argsort(axis=1)[:, :NEIGHBORS]
    return float((labels[nearest] == labels[:, None]).mean())


def chance_agreement(labels: np.ndarray) -> float:
    """The most that labels in a random order would reach: their expected agreement, and a margin."""
    shares = np.unique(labels, return_counts=True)[1] / len(labels)
    expected = (shares**2).sum()
    variance = expected + expected**2 - 2 * (shares**3).sum()  # of the part that depends on who is next to whom
    return float(expected + 4 * np.sqrt(2 * variance / (NEIGHBORS * len(labels))))
