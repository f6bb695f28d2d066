"""One case's silhouette, taken apart: its mean distance to each cluster, and the variables that pull it away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.indices.fast.widths import from_sums
from clusterval.indices.partition import NOISE, Partition
from clusterval.indices.scaling import logged
from clusterval.study.comparison import Candidate, Comparison

MAX_DISTANCES = 2_000_000  # measured at once


@dataclass(frozen=True)
class Pull:
    """A variable in which a case is nearer its neighbouring cluster than its own."""

    variable: str
    value: float | str
    own: float  # its cluster's centre; for a category, the share of the members that have the case's value
    neighbor: float
    strength: float  # in the space that was scored


@dataclass(frozen=True, eq=False)
class Working:
    distances: np.ndarray  # the mean, to the other members of each cluster
    cluster: int  # this and `neighbor` are positions; for noise, NOISE and the nearest cluster
    neighbor: int
    a: float
    b: float
    s: float
    pulls: list[Pull]  # the strongest first


def working_of(study: Comparison, candidate: Candidate, row: int) -> Working:
    return next(workings_of(study, candidate, [row]))


def workings_of(study: Comparison, candidate: Candidate, rows: Sequence[int]) -> Iterator[Working]:
    """Many rows are measured together, which for sparse points takes little longer than one."""
    codes = candidate.partition.codes
    clustered = np.flatnonzero(codes != NOISE)
    between = study.metric.ruler(study.points, codes != NOISE)
    at_once = max(1, MAX_DISTANCES // len(clustered))
    for start in range(0, len(rows), at_once):
        block = np.array(rows[start : start + at_once])
        for row, distances in zip(block, between(block, clustered), strict=True):
            yield _working(study, candidate.partition, row, np.bincount(codes[clustered], distances))


def _working(study: Comparison, partition: Partition, row: int, sums: np.ndarray) -> Working:
    """`sums` are of its distances to the members of each cluster."""
    distances = sums / partition.sizes
    cluster = int(partition.codes[row])
    if cluster == NOISE:
        return Working(distances, NOISE, int(distances.argmin()), np.nan, np.nan, np.nan, [])
    s, a, b, neighbor = (values.item() for values in from_sums(sums[:, None], np.array([cluster]), partition.sizes))
    distances[cluster] = a
    pulls = _pulls(study, row, partition.codes == cluster, partition.codes == neighbor) if study.has_variables else []
    return Working(distances, cluster, neighbor, a, b, s, pulls)


def _pulls(study: Comparison, row: int, own: np.ndarray, neighbor: np.ndarray) -> list[Pull]:
    features = study.data.features
    scaling = study.scaling
    spreads = dict(zip(features.columns.drop(list(scaling.levels)), scaling.spreads, strict=False))
    pulls = []
    for name, cells in features.items():
        if name in scaling.levels or name in scaling.orders:
            alike = (cells == cells.iloc[row]).to_numpy()
            gain = (alike[neighbor].mean() - alike[own].mean()) / features.shape[1]
            pulls.append(Pull(str(name), str(cells.iloc[row]), alike[own].mean(), alike[neighbor].mean(), gain))
        else:
            pulls.append(_pull_of_number(cells, row, own, neighbor, name in scaling.logs, spreads.get(name, 1)))
    return sorted((pull for pull in pulls if pull.strength > 0), key=lambda pull: -pull.strength)


def _pull_of_number(cells: pd.Series, row: int, own: np.ndarray, neighbor: np.ndarray, log: bool, unit: float) -> Pull:
    given = cells.to_numpy(float)
    values = logged(given) if log else given
    centres = np.array([values[own].mean(), values[neighbor].mean()])
    to_own, to_neighbor = abs(values[row] - centres) / unit
    if log:
        centres = np.sign(centres) * np.expm1(abs(centres))
    return Pull(str(cells.name), float(given[row]), centres[0], centres[1], to_own - to_neighbor)
