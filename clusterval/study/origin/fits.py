"""Whether labels made elsewhere fit a space exactly.

k-means leaves every row nearest its own centre, but only in the space that it worked in. Some other methods can be
run again to see. Neither a near fit nor a high silhouette shows the space.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from clusterval.data.table import Table
from clusterval.indices.metrics import Metric, binary_unit
from clusterval.indices.partition import NOISE, Partition
from clusterval.study.comparison import Candidate
from clusterval.study.makers import METHODS
from clusterval.study.origin.reruns import repeated_by

BY_KMEANS = ("kmeans", "ward-kmeans")
LEAST_FOR_KMEANS = 0.97  # of the rows nearest their own centre; SPSS stops after ten iterations, and may leave a few
ROUNDING = 1e-9
_HIERARCHICAL = re.compile(r"clu\d+_\d+", re.I)  # SPSS's heading


@dataclass(frozen=True)
class Fit:
    """One solution in one space."""

    solution: str
    share: float  # of its clustered rows that are nearest their own centre
    is_exact: bool


def has_choice_of_scale(table: Table, metric: Metric) -> bool:
    """Texts and embeddings are taken as they are, and some metrics bring their own scaling."""
    return "standard" in metric.scales and not (metric.unit_free or table.embedded or table.of_texts)


def fits_in(points: np.ndarray, solutions: Sequence[Candidate], makers: Mapping[str, str], metric: Metric) -> list[Fit]:
    """`makers` holds the method of each solution, as far as we were told."""
    points = points / binary_unit(points)
    partitions = [solution.partition for solution in solutions]
    reruns = repeated_by(points, partitions) if metric.is_euclidean else [""] * len(partitions)
    fits = []
    for solution, rerun in zip(solutions, reruns, strict=True):
        maker = makers[solution.name]
        share = nearest_share(points, solution.partition, metric)
        is_repeated = bool(rerun) and (maker == rerun or maker not in METHODS)
        is_settled = share == 1 and _could_be_kmeans(solution, maker)
        fits.append(Fit(solution.name, share, is_repeated or is_settled))
    return fits


def _could_be_kmeans(solution: Candidate, maker: str) -> bool:
    if maker in METHODS:
        return maker in BY_KMEANS
    return not (solution.partition.n_noise or _HIERARCHICAL.fullmatch(solution.name))


def nearest_share(points: np.ndarray, partition: Partition, metric: Metric) -> float:
    """The share of the clustered rows that no other cluster's centre is nearer to than their own."""
    clustered = partition.codes != NOISE
    centres = np.array([points[members].mean(axis=0) for members in partition.members()])
    distances = cdist(points[clustered], centres, **metric.scipy_options(points))
    own = distances[np.arange(len(distances)), partition.codes[clustered]]
    return float((own <= distances.min(axis=1) * (1 + ROUNDING)).mean())
