"""The gap statistic. Higher is better, but it has a rule of its own for k.

Tibshirani, Walther and Hastie (2001), Journal of the Royal Statistical Society B 63(2), 411-423.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import issparse

from clusterval.errors import InputError
from clusterval.indices.fast.centroids import careful_centroids
from clusterval.indices.index import Index, Score
from clusterval.indices.metrics import Metric
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.wording.rounding import fixed

REFERENCES = 100  # the paper's B
MAX_ROWS = 2_000  # every reference is clustered at every k


@dataclass(frozen=True, eq=False, repr=False)
class GapStatistic(Score):
    """The statistic and its working.

    Attributes
    ----------
    score, standard_error : float
        The score is `expected_log_w` less `log_w`.
    log_w, expected_log_w : float
        The log of the within-cluster sum of squares, and its mean in the references, which have no clusters.
    """

    score: float
    standard_error: float
    log_w: float
    expected_log_w: float
    n_noise: int = 0

    def __repr__(self) -> str:
        noise = self._noise_if_any(self.n_noise)
        return f"GapStatistic(score={fixed(self.score, 4)}{noise}, standard_error={fixed(self.standard_error, 4)})"


def gap_statistic_of(
    points: np.ndarray, partition: Partition, metric: Metric, cluster: Callable[[np.ndarray, int], Any], seed: int
) -> GapStatistic:
    """The definition. `cluster(points, k)` gives labels by the method that made the partition."""
    if issparse(points):
        raise InputError("gap_sparse")
    if len(points) > MAX_ROWS:
        raise InputError("gap_rows", rows=len(points), limit=MAX_ROWS, references=REFERENCES)

    simulated = []
    for reference in _references(points[partition.codes != NOISE], seed):
        n = len(reference)
        labels = cluster(reference, partition.k) if partition.k > 1 else np.zeros(n)
        simulated.append(_log_w(reference, as_partition(labels, None, n)))

    log_w = _log_w(points, partition)
    expected_log_w = float(np.mean(simulated))
    with np.errstate(invalid="ignore"):  # references with no spread give NaN
        standard_error = float(np.std(simulated, ddof=1) * np.sqrt(1 + 1 / REFERENCES))
    return GapStatistic(expected_log_w - log_w, standard_error, log_w, expected_log_w, partition.n_noise)


def _references(points: np.ndarray, seed: int) -> Iterator[np.ndarray]:
    """Data sets of the same size, uniform on the box that holds the points along their principal components."""
    centre = points.mean(axis=0)
    axes = np.linalg.svd(points - centre, full_matrices=False)[2]
    components = (points - centre) @ axes.T
    low = components.min(axis=0)
    high = components.max(axis=0)
    rng = np.random.default_rng(seed)
    for _ in range(REFERENCES):
        yield rng.uniform(low, high, components.shape) @ axes + centre


def _log_w(points: np.ndarray, partition: Partition) -> float:
    """The log of the summed squared distances from each row to its cluster's centroid."""
    centroids = careful_centroids(points, partition)  # its lengths are in a unit whose squares cannot overflow
    w = sum((radii**2).sum() for radii in centroids.radii)
    with np.errstate(divide="ignore"):  # clusters with no spread give an infinite gap
        return float(np.log(w) + 2 * np.log(centroids.unit))


def first_within_one_error(results: Mapping[int, GapStatistic]) -> int:
    """The smallest k with Gap(k) >= Gap(next k) - s(next k), or else the largest k."""
    for k, next_k in pairwise(sorted(results)):
        following = results[next_k]
        if results[k].score >= following.score - following.standard_error:
            return k
    return max(results)


GAP_STATISTIC = Index(
    "gap_statistic",
    gap_statistic_of,
    higher_is_better=True,
    needs_coordinates=True,
    by_default=False,
    needs_method=True,
    max_rows=MAX_ROWS,
    rule=first_within_one_error,
)
