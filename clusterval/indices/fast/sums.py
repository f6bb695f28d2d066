"""Each row's summed distance to each cluster, by the cheapest route that fits in memory."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from clusterval.indices.fast.bounds import bounded_sums, possible_neighbors
from clusterval.indices.fast.shortcuts import has_shortcut, shortcut_sums
from clusterval.indices.fast.tiles import tiled_sums
from clusterval.indices.metrics import EUCLIDEAN, Metric
from clusterval.indices.partition import NOISE, Partition

MAX_SUMS = 2_000_000  # held at once: 16 MB


def distance_sums(
    points: np.ndarray, partitions: Sequence[Partition], metric: Metric
) -> Iterator[Iterable[np.ndarray]]:
    """For each partition, an array for each cluster: every row's summed distance to its members."""
    if has_shortcut(points, metric):
        yield from (shortcut_sums(points, partition, metric) for partition in partitions)
        return
    if (
        metric is EUCLIDEAN
        and len(partitions) == 1
        and (possible := possible_neighbors(points, partitions[0])) is not None
    ):
        yield bounded_sums(points, partitions[0], possible)
        return
    at_once = _groups_at_once(len(points))
    for batch in _batches(partitions, at_once):
        if batch[0].k > at_once:
            yield sampled_sums(points, batch[0], metric, np.arange(len(points)))
            continue
        starts = np.cumsum([0] + [partition.k for partition in batch])
        groups = [np.where(p.codes == NOISE, NOISE, p.codes + at) for p, at in zip(batch, starts, strict=False)]
        scored = np.max(groups, axis=0) != NOISE
        yield from np.split(tiled_sums(points, metric, np.array(groups), scored), starts[1:-1])


def sampled_sums(points: np.ndarray, partition: Partition, metric: Metric, rows: np.ndarray) -> Iterator[np.ndarray]:
    """The sums for the given rows only, as many clusters at a time as fit."""
    if has_shortcut(points, metric):
        yield from (total[rows] for total in shortcut_sums(points, partition, metric))
        return
    at_once, codes = _groups_at_once(len(rows)), partition.codes
    for start in range(0, partition.k, at_once):
        groups = np.where((start <= codes) & (codes < start + at_once), codes - start, NOISE)
        yield from tiled_sums(points, metric, groups[None], codes != NOISE, rows)


def _groups_at_once(n_rows: int) -> int:
    return max(16, MAX_SUMS // n_rows)


def _batches(partitions: Sequence[Partition], at_once: int) -> list[list[Partition]]:
    batches: list[list[Partition]] = []
    for partition in partitions:
        if not batches or sum(other.k for other in batches[-1]) + partition.k > at_once:
            batches.append([])
        batches[-1].append(partition)
    return batches
