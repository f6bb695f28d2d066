"""Whether labels made elsewhere fit a space exactly.

k-means leaves every row nearest its own centre, but only in the space that it worked in. Some other methods can be
run again to see. Neither a near fit nor a high silhouette shows the space.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from clusterval.indices.metrics import Metric, binary_unit
from clusterval.origin.reruns import repeated_by
from clusterval.study.comparison import Candidate
from clusterval.study.makers import MAKERS, ends_in_kmeans, nearest_share

_HIERARCHICAL = re.compile(r"clu\d+_\d+", re.I)  # SPSS's heading


@dataclass(frozen=True)
class Fit:
    """One solution in one space."""

    solution: str
    share: float  # of its clustered rows that are nearest their own centre
    is_exact: bool


def fits_in(points: np.ndarray, solutions: Sequence[Candidate], makers: Mapping[str, str], metric: Metric) -> list[Fit]:
    """`makers` holds the method of each solution, as far as we were told."""
    points = points / binary_unit(points)
    partitions = [solution.partition for solution in solutions]
    reruns = repeated_by(points, partitions) if metric.is_euclidean else [""] * len(partitions)
    fits = []
    for solution, rerun in zip(solutions, reruns, strict=True):
        maker = makers[solution.name]
        share = nearest_share(points, solution.partition, metric)
        is_repeated = bool(rerun) and (maker == rerun or maker not in MAKERS)
        is_settled = share == 1 and _could_be_kmeans(solution, maker)
        fits.append(Fit(solution.name, share, is_repeated or is_settled))
    return fits


def _could_be_kmeans(solution: Candidate, maker: str) -> bool:
    if maker in MAKERS:
        return ends_in_kmeans(maker)
    return not (solution.partition.n_noise or _HIERARCHICAL.fullmatch(solution.name))
