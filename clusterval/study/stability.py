"""Does each cluster come back in bootstrap resamples? (Hennig, 2007.) Stable does not mean real."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from clusterval.indices.partition import NOISE, Partition
from clusterval.progress import OnProgress
from clusterval.study.method import Method
from clusterval.study.parallel import run_all
from clusterval.study.sampling import check_rows, some_rows
from clusterval.wording.rounding import fixed, rounded

RESAMPLES = 100
STARTS = 5  # of k-means on each resample
FEW_CLUSTERS = 8
AT_ONCE = 10  # k-means is so quick with a few clusters that a thread takes several resamples
MAX_MATRIX_ROWS = 1_000
LOWEST = {"highly_stable": 0.85, "stable": 0.75, "doubtful": 0.6, "untrusted": 0.51, "dissolved": 0}


@dataclass(frozen=True, eq=False, repr=False)
class Stability:
    """The bootstrap stability of one candidate.

    Attributes
    ----------
    jaccard : Series
        Each cluster's mean overlap with its best match in the resamples.
    readings : Series
        The same in words, from "highly_stable" to "dissolved".
    """

    jaccard: pd.Series
    rows: int
    resamples: int = RESAMPLES
    is_weighted: bool = False
    starts: int | None = None  # of k-means on each resample

    @property
    def readings(self) -> pd.Series:
        return self.jaccard.map(reading)

    @property
    def unstable(self) -> pd.Series:
        return self.jaccard[~self.readings.isin(["stable", "highly_stable", "unchecked"])]

    def __repr__(self) -> str:
        return f"Stability(jaccard=[{', '.join(map(fixed, self.jaccard))}])"


def reading(jaccard: float) -> str:
    """The reading of the printed value, by the thresholds in the manual of R's fpc.

    >>> reading(0.5), reading(0.749)
    ('dissolved', 'stable')
    """
    if np.isnan(jaccard):
        return "unchecked"
    return next(name for name, lowest in LOWEST.items() if float(rounded(jaccard)) >= lowest)


def check_stability(points: np.ndarray, partition: Partition, method: Method, on_progress: OnProgress) -> Stability:
    rng = np.random.default_rng(method.seed)
    rows, weights = _stand_in(points, method, rng)
    sample = method.metric.among(points, rows)
    codes = partition.codes[rows]
    present = np.unique(codes[codes != NOISE])  # a cluster that the sample lacks must not force another to split
    n = len(rows)
    k = max(len(present), 2)
    # As in R's fpc::clusterboot, a row that is drawn twice counts once.
    drawn = np.array([np.bincount(rng.integers(n, size=n), minlength=n) > 0 for _ in range(RESAMPLES)])
    step = AT_ONCE if method.algorithm.is_kmeans and k <= FEW_CLUSTERS else 1

    def overlaps(first: int) -> list[np.ndarray]:
        batch = drawn[first : first + step]
        own = np.flatnonzero(batch.any(axis=0))
        own_weights = weights[own] * batch[:, own]  # a line for each resample
        if len(own) > 1:
            again = replace(method, seed=(method.seed + first) % 2**32)
            found = again.quick_labels(method.metric.among(sample, own), [k] * step, STARTS, own_weights)
        else:
            found = np.ones((step, 1))
        members = codes[own] == present[:, None]
        return [best_overlaps(members, labels, line) for labels, line in zip(found, own_weights, strict=True)]

    batches = run_all(overlaps, range(0, RESAMPLES, step), sample.size, "stability", on_progress)
    jaccard = np.full(partition.k, np.nan)
    jaccard[present] = np.vstack(batches).mean(axis=0)
    is_weighted = bool((weights > 1).any())
    starts = STARTS if method.algorithm.is_kmeans else None
    return Stability(partition.by_label(jaccard, "jaccard"), len(rows), RESAMPLES, is_weighted, starts)


def _stand_in(points: np.ndarray, method: Method, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """All rows, or a sample. Far rows steer k-means, so its sample has more of them, each with less weight."""
    most = MAX_MATRIX_ROWS if method.algorithm.on_matrix else check_rows(points.shape)
    if len(points) <= most or not method.algorithm.is_kmeans:
        rows = some_rows(len(points), most, method.seed)
        return rows, np.ones(len(rows))
    squares = ((points - points.mean(axis=0)) ** 2).sum(axis=1)
    shares = squares / (squares.sum() or 1)
    chances = (most * (1 / len(points) + shares) / 2).clip(max=1)
    rows = np.flatnonzero(rng.random(len(points)) < chances)
    return rows, 1 / chances[rows]


def best_overlaps(old: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each old cluster, its Jaccard overlap with the most similar new one; 0 if it is absent."""
    new = labels == np.unique(labels[labels != NOISE])[:, None]
    both = (old * weights) @ new.T
    either = (old @ weights)[:, None] + new @ weights - both
    return (both / either.clip(1e-12)).max(axis=1, initial=0)
