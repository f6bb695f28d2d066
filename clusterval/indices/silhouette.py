"""The silhouette. Higher is better."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import valid_seed, whole_number
from clusterval.indices.fast.sampling import draw_rows, estimate, rough_widths
from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.fast.widths import from_sums, sums_of_rows, widths_of_all
from clusterval.indices.index import Index, Score
from clusterval.indices.metrics import Metric, find_metric
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.indices.points import as_points
from clusterval.wording.rounding import fixed

SMALL = 100  # up to this many rows, the definition itself is used


def widths(points: Points, partition: Partition, metric: Metric) -> tuple[np.ndarray, ...]:
    """The definition: each row's s, a, b and neighbouring cluster."""
    clusters = partition.members()
    distances = metric.matrix(points, partition.codes != NOISE)
    s, a, b = np.full((3, points.shape[0]), np.nan)
    neighbor = np.full(points.shape[0], NOISE)
    for own, members in enumerate(clusters):
        for i in members:
            companions = members[members != i]
            to_others = {other: distances[i, rows].mean() for other, rows in enumerate(clusters) if other != own}
            neighbor[i] = min(to_others, key=to_others.__getitem__)

            a[i] = distances[i, companions].mean() if len(companions) else 0
            b[i] = to_others[neighbor[i]]
            if len(companions) == 0 or a[i] == b[i]:
                s[i] = 0
            else:
                s[i] = (b[i] - a[i]) / max(a[i], b[i])
    return s, a, b, neighbor


@dataclass(frozen=True, eq=False, repr=False)
class Silhouette(Score):
    """The score and its working. Arrays follow the caller's rows, with NaN at noise and unsampled rows.

    Attributes
    ----------
    score : float
        The mean of s(i) over the rows.
    values, a, b, neighbor : ndarray
        Each row's s(i), a(i), b(i), and the label of the cluster that gave b(i).
    by_cluster : Series
        The mean of s(i), by label.
    interval : tuple or None
        The 95% interval, if the score is an estimate.
    """

    score: float
    values: np.ndarray
    a: np.ndarray
    b: np.ndarray
    neighbor: np.ndarray
    by_cluster: pd.Series
    partition: Partition
    metric: Metric
    interval: tuple[float, float] | None = None
    points: Points | None = None  # kept for `explain`, if they are few
    index: pd.Index | None = None

    @property
    def n_noise(self) -> int:
        return self.partition.n_noise

    @property
    def labels(self) -> np.ndarray:
        return self.partition.named(self.partition.codes)

    def table(self) -> pd.DataFrame:
        """A row for each row of the data."""
        columns = {"cluster": self.labels, "a": self.a, "b": self.b, "neighbor": self.neighbor}
        return pd.DataFrame({**columns, "silhouette": self.values}, index=self.index)

    def __repr__(self) -> str:
        rows = f"rows={self.partition.sizes.sum()}" + self._noise_if_any(self.n_noise)
        sign = "≈" if self.interval else "="
        return f"Silhouette(score{sign}{fixed(self.score, 4)}, {rows}, clusters={self.partition.k})"


def silhouette(
    X: Any, labels: Any, metric: str = "euclidean", noise: Any = -1, sample: int | None = None, seed: int = 0
) -> Silhouette:
    """How much nearer each row is to its own cluster than to the next: s(i) = (b - a) / max(a, b).

    Parameters
    ----------
    X : array-like
        A row for each case, or a distance matrix if `metric` is "precomputed". A sparse matrix stays sparse
        for "euclidean" and "cosine".
    labels : array-like
        Each row's cluster. A Series is matched to a DataFrame by its index.
    metric : str
        "euclidean", "manhattan", "cosine", "precomputed", or another of SciPy's.
    noise : optional
        The label of rows to leave out, or None.
    sample, seed : int, optional
        Estimate the score from about this many rows, drawn with this seed.

    References
    ----------
    Rousseeuw (1987), Journal of Computational and Applied Mathematics 20, 53-65.

    Examples
    --------
    >>> silhouette([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    Silhouette(score=0.7365, rows=6, clusters=2)
    """
    measure = find_metric(metric)
    points = as_points(X, measure)
    partition = as_partition(labels, X, points.shape[0], noise).scorable()
    if sample is None:
        result = silhouette_of(points, partition, measure)
    else:
        result = estimate_of(points, partition, measure, whole_number("sample", sample, 1, 10**9), valid_seed(seed))
    return replace(result, index=X.index if isinstance(X, pd.DataFrame | pd.Series) else None)


def silhouette_of(points: Points, partition: Partition, metric: Metric) -> Silhouette:
    return next(silhouettes_of(points, [partition], metric))


def silhouettes_of(points: Points, partitions: Sequence[Partition], metric: Metric) -> Iterator[Silhouette]:
    small = points.shape[0] <= SMALL
    found = (widths(points, p, metric) for p in partitions) if small else widths_of_all(points, partitions, metric)
    for partition, (s, a, b, neighbor) in zip(partitions, found, strict=True):
        means = partition.by_label([s[members].mean() for members in partition.members()], "silhouette")
        kept = points.copy() if small else None
        score = float(np.nanmean(s))
        yield Silhouette(score, s, a, b, partition.named(neighbor), means, partition, metric, points=kept)


def estimate_of(points: Points, partition: Partition, metric: Metric, sample: int, seed: int) -> Silhouette:
    """Exact values for some rows of every cluster, and the estimates that they give."""
    rough = rough_widths(points, partition) if metric.has_coordinates else np.zeros(points.shape[0])
    strata = draw_rows(partition, rough, sample, seed)
    rows = np.concatenate([stratum.drawn for stratum in strata])
    s, a, b = np.full((3, points.shape[0]), np.nan)
    neighbor = np.full(points.shape[0], NOISE)
    sums = sums_of_rows(points, partition, metric, rows)
    s[rows], a[rows], b[rows], neighbor[rows] = from_sums(sums, partition.codes[rows], partition.sizes)
    means, score, interval = estimate(strata, s, rough)
    by_cluster = partition.by_label(means, "silhouette")
    return Silhouette(score, s, a, b, partition.named(neighbor), by_cluster, partition, metric, interval)


SILHOUETTE = Index("silhouette", silhouette_of, higher_is_better=True)
