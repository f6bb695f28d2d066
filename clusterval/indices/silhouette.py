"""The silhouette (Rousseeuw, 1987). Higher is better.

a(i) is the mean distance from row i to the other members of its cluster,
b(i) its mean distance to the members of the nearest other cluster, and
s(i) = (b - a) / max(a, b). The score is the mean of s(i) over rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import valid_seed, whole_number
from clusterval.indices.distances import distance_sums, sampled_sums
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.indices.points import as_points, metric_name
from clusterval.indices.sampling import draw_rows, estimate
from clusterval.indices.shortcuts import root_mean_square_sums
from clusterval.rounding import fixed

MAX_KEPT_ROWS = 100  # up to this size, `explain` can list a row's distances


@dataclass(frozen=True, eq=False, repr=False)
class Silhouette:
    """The score and its working. Arrays follow the caller's rows, with NaN at noise and unsampled rows."""

    score: float
    values: np.ndarray
    a: np.ndarray
    b: np.ndarray
    neighbor: np.ndarray  # the label of the cluster that gave b
    by_cluster: pd.Series  # the mean of s(i), by label
    partition: Partition
    metric: str
    interval: tuple[float, float] | None = None  # 95%, for an estimate
    index: pd.Index | None = None
    points: np.ndarray | None = None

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
        rows = f"rows={self.partition.sizes.sum()}" + (f", noise={self.n_noise}" if self.n_noise else "")
        sign = "≈" if self.interval else "="
        return f"Silhouette(score{sign}{fixed(self.score, 4)}, {rows}, clusters={self.partition.k})"


def silhouette(
    X: Any, labels: Any, metric: str = "euclidean", noise: Any = -1, sample: int | None = None, seed: int = 0
) -> Silhouette:
    """The exact silhouette or, given `sample`, an estimate from about that many rows.

    >>> s = silhouette([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    >>> s
    Silhouette(score=0.7365, rows=6, clusters=2)
    >>> print(s.a[3], s.b[3])
    2.5 6.0
    """
    metric = metric_name(metric)
    points = as_points(X, metric)
    partition = as_partition(labels, X, len(points), noise).scorable()
    index = X.index if isinstance(X, pd.DataFrame | pd.Series) else None
    if sample is None:
        return next(silhouettes_of(points, [partition], metric, index))
    sample = whole_number("sample", sample, 1, 10**9)
    return estimated_silhouette(points, partition, metric, sample, valid_seed(seed), index)


def widths(sums: Iterable[np.ndarray], codes: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, ...]:
    """s, a, b and the neighbour, from each row's summed distance to one cluster after another."""
    a = np.zeros(len(codes))
    b = np.full(len(codes), np.inf)
    neighbor = np.full(len(codes), NOISE)
    for cluster, (total, size) in enumerate(zip(sums, sizes, strict=True)):
        inside = codes == cluster
        a[inside] = total[inside] / max(size - 1, 1)  # a row is not its own companion
        mean = total / size
        nearer = ~inside & (mean < b)
        np.copyto(b, mean, where=nearer)
        np.copyto(neighbor, cluster, where=nearer)

    defined = (sizes[codes] > 1) & (np.maximum(a, b) > 0)  # a lone point, and a = b = 0, get 0
    s = np.divide(b - a, np.maximum(a, b), out=np.zeros(len(codes)), where=defined)

    noise = codes == NOISE
    s[noise] = a[noise] = b[noise] = np.nan
    neighbor[noise] = NOISE
    return s, a, b, neighbor


def silhouettes_of(
    points: np.ndarray, partitions: Sequence[Partition], metric: str, index: pd.Index | None = None
) -> Iterator[Silhouette]:
    """Exact silhouettes of several partitions, which share one pass over the distances."""
    kept = points.copy() if len(points) <= MAX_KEPT_ROWS else None
    for partition, sums in zip(partitions, distance_sums(points, partitions, metric), strict=True):
        s, a, b, neighbor = widths(sums, partition.codes, partition.sizes)
        means = _by_label(np.bincount(partition.codes + 1, s)[1:] / partition.sizes, partition)
        score = float(np.nanmean(s))
        yield Silhouette(score, s, a, b, partition.named(neighbor), means, partition, metric, None, index, kept)


def estimated_silhouette(
    points: np.ndarray,
    partition: Partition,
    metric: str,
    sample: int,
    seed: int,
    index: pd.Index | None = None,
) -> Silhouette:
    """Score some rows of every cluster against all rows, and estimate the mean from them."""
    codes, sizes = partition.codes, partition.sizes
    rough = np.zeros(len(points))
    if metric != "precomputed":
        rough = widths(root_mean_square_sums(points, partition), codes, sizes)[0]
    strata = draw_rows(partition, rough, sample, seed)
    rows = np.concatenate([stratum.drawn for stratum in strata])
    s, a, b = np.full((3, len(points)), np.nan)
    neighbor = np.full(len(points), NOISE)
    sums = sampled_sums(points, partition, metric, rows)
    s[rows], a[rows], b[rows], neighbor[rows] = widths(sums, codes[rows], sizes)
    cluster_means, score, interval = estimate(strata, s, rough)
    means = _by_label(cluster_means, partition)
    return Silhouette(score, s, a, b, partition.named(neighbor), means, partition, metric, interval, index)


def _by_label(means: np.ndarray, partition: Partition) -> pd.Series:
    return pd.Series(means, pd.Index(partition.clusters, name="cluster", tupleize_cols=False), name="silhouette")
