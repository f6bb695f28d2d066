"""The silhouette's s, a and b from each row's summed distance to each cluster, by the cheapest route that fits.

No n-by-n matrix is ever held.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from clusterval.indices.fast.shortcuts import bounded_sums, has_shortcut, possible_neighbors, shortcut_sums
from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.fast.tiles import tiled_sums
from clusterval.indices.metrics import EUCLIDEAN, Metric
from clusterval.indices.partition import NOISE, Partition

MAX_SUMS = 2_000_000  # held at once: 16 MB
MIN_GROUPS = 16  # held at once, however many the rows


def widths_of_all(points: Points, partitions: Sequence[Partition], metric: Metric) -> Iterator[tuple]:
    """Exact values for several partitions, which share one pass over the distances."""
    at_once = max(MIN_GROUPS, MAX_SUMS // points.shape[0])
    for batch in _batches(partitions, at_once):
        first = batch[0]
        may_skip = metric is EUCLIDEAN and len(partitions) == 1
        sums: list[Iterable[np.ndarray]]
        if has_shortcut(points, metric):
            sums = [shortcut_sums(points, partition, metric) for partition in batch]
        elif may_skip and (possible := possible_neighbors(points, first)) is not None:
            sums = [bounded_sums(points, first, possible)]
        elif first.k > at_once:
            sums = [sums_of_rows(points, first, metric, np.arange(points.shape[0]))]
        else:
            starts = np.cumsum([0] + [partition.k for partition in batch])
            groups = [np.where(p.codes == NOISE, NOISE, p.codes + at) for p, at in zip(batch, starts, strict=False)]
            scored = np.max(groups, axis=0) != NOISE
            sums = [*np.split(tiled_sums(points, metric, np.array(groups), scored), starts[1:-1])]
        for partition in batch:
            yield from_sums(sums.pop(0), partition.codes, partition.sizes)


def sums_of_rows(points: Points, partition: Partition, metric: Metric, rows: np.ndarray) -> Iterator[np.ndarray]:
    """The sums for the given rows only, as many clusters at a time as fit."""
    if has_shortcut(points, metric):
        yield from (total[rows] for total in shortcut_sums(points, partition, metric))
        return
    at_once = max(MIN_GROUPS, MAX_SUMS // len(rows))
    codes = partition.codes
    for start in range(0, partition.k, at_once):
        groups = np.where((start <= codes) & (codes < start + at_once), codes - start, NOISE)
        yield from tiled_sums(points, metric, groups[None], codes != NOISE, rows)


def from_sums(sums: Iterable[np.ndarray], codes: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, ...]:
    """From each row's summed distance to one cluster after another."""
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

    noise = codes == NOISE
    defined = ~noise & (sizes[codes] > 1) & (np.maximum(a, b) > 0)  # a lone point, and a = b = 0, get 0
    s = np.divide(b - a, np.maximum(a, b), out=np.zeros(len(codes)), where=defined)
    s[noise] = a[noise] = b[noise] = np.nan
    neighbor[noise] = NOISE
    return s, a, b, neighbor


def _batches(partitions: Sequence[Partition], at_once: int) -> list[list[Partition]]:
    batches: list[list[Partition]] = []
    for partition in partitions:
        if not batches or sum(other.k for other in batches[-1]) + partition.k > at_once:
            batches.append([])
        batches[-1].append(partition)
    return batches
