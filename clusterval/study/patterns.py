"""Clusters that only list the values of a few categories. They score well, and show nothing new."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.indices.partition import NOISE
from clusterval.study.comparison import Candidate, Comparison, Finding

PER_CLUSTER = 2  # different rows, or cells; up to so many are hardly more than the clusters
NEARLY_ALL = 0.95  # of the cases
PROBED_ROWS = 1_000
MAX_COLUMNS = 50


@dataclass(frozen=True)
class Cells:
    variables: list[str]
    share: float  # of the cases, whose cluster follows from these variables alone


def pattern_finding(study: Comparison, chosen: Candidate) -> Finding | None:
    """Whether the clusters only list the different rows, or the cells of some categories."""

    def find() -> Finding | None:
        if count := few_patterns(study, chosen):
            return Finding("few_patterns", {"count": count, "k": chosen.k})
        if cells := category_cells(study, chosen):
            return Finding("category_cells", {"features": cells.variables, "share": cells.share})
        return None

    return study.kept(("patterns", chosen.name), find)


def few_patterns(study: Comparison, candidate: Candidate) -> int | None:
    """The number of different rows in the clusters, if that is hardly more than the number of clusters."""
    rows = np.flatnonzero(candidate.partition.codes != NOISE)
    most = min(PER_CLUSTER * candidate.k, len(rows) // 2)
    if study.is_sparse or not study.metric.has_coordinates:
        return None
    if len(np.unique(study.points[rows[:PROBED_ROWS], :MAX_COLUMNS], axis=0)) > most:
        return None
    count = len(pd.DataFrame(study.points[rows]).drop_duplicates())
    return count if count <= most else None


def category_cells(study: Comparison, candidate: Candidate) -> Cells | None:
    """The fewest categories whose combinations the clusters are, if there are any."""
    is_clustered = candidate.partition.codes != NOISE
    clusters = candidate.partition.codes[is_clustered]
    unused = {name: pd.factorize(cells[is_clustered])[0] for name, cells in _categories(study).items()}
    most = min(PER_CLUSTER * candidate.k, len(clusters) // 4)
    cells = np.zeros(len(clusters), dtype=int)
    used = []
    while unused:
        finer = {name: pd.factorize(cells * (codes.max() + 1) + codes)[0] for name, codes in unused.items()}
        shares = {name: _share_in_main_cluster(own, clusters) for name, own in finer.items() if own.max() < most}
        if not shares:
            return None
        best = max(shares, key=shares.__getitem__)
        cells = finer[best]
        used.append(best)
        del unused[best]
        is_each_a_cell = len(np.unique(_counts(cells, clusters).argmax(axis=1))) == candidate.k
        if shares[best] >= NEARLY_ALL and is_each_a_cell:
            return Cells(used, shares[best])
    return None


def _categories(study: Comparison) -> dict[str, np.ndarray]:
    """The variables that are words, or that have only two values."""
    if not study.data.kind.has_variables or not study.metric.has_coordinates:
        return {}
    found = {}
    for name, cells in study.data.features.iloc[:, :MAX_COLUMNS].items():
        is_words = not pd.api.types.is_numeric_dtype(cells)
        if is_words or (cells.iloc[:PROBED_ROWS].nunique() <= 2 and cells.nunique() == 2):
            found[str(name)] = cells.to_numpy()
    return found


def _counts(cells: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    counts = np.zeros((cells.max() + 1, clusters.max() + 1), dtype=int)
    np.add.at(counts, (cells, clusters), 1)
    return counts


def _share_in_main_cluster(cells: np.ndarray, clusters: np.ndarray) -> float:
    return float(_counts(cells, clusters).max(axis=1).sum() / len(clusters))
