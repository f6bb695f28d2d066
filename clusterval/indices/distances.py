"""Each row's summed distance to each cluster, by the cheapest route that fits in memory."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from clusterval.indices.partition import NOISE, Partition
from clusterval.indices.shortcuts import has_shortcut, shortcut_sums
from clusterval.indices.tiles import tiled_sums

MAX_SUMS = 2_000_000  # held at once: 16 MB


def distance_sums(points: np.ndarray, partitions: Sequence[Partition], metric: str) -> Iterator[Iterable[np.ndarray]]:
    """For each partition, an array for each cluster: every row's summed distance to its members."""
    if has_shortcut(points, metric):
        yield from (shortcut_sums(points, partition, metric) for partition in partitions)
        return
    room = _room(len(points))
    for batch in _batches(partitions, room):
        if batch[0].k > room:
            yield sampled_sums(points, batch[0], metric, np.arange(len(points)))
            continue
        starts = np.cumsum([0] + [partition.k for partition in batch])
        groups = [np.where(p.codes == NOISE, NOISE, p.codes + at) for p, at in zip(batch, starts, strict=False)]
        scored = np.max(groups, axis=0) != NOISE
        yield from np.split(tiled_sums(points, metric, np.array(groups), scored), starts[1:-1])


def sampled_sums(points: np.ndarray, partition: Partition, metric: str, rows: np.ndarray) -> Iterator[np.ndarray]:
    """The sums for the given rows only, as many clusters at a time as fit."""
    if has_shortcut(points, metric):
        yield from (total[rows] for total in shortcut_sums(points, partition, metric))
        return
    room, codes = _room(len(rows)), partition.codes
    for start in range(0, partition.k, room):
        groups = np.where((start <= codes) & (codes < start + room), codes - start, NOISE)
        yield from tiled_sums(points, metric, groups[None], codes != NOISE, rows)


def _room(n_rows: int) -> int:
    return max(16, MAX_SUMS // n_rows)


def _batches(partitions: Sequence[Partition], room: int) -> list[list[Partition]]:
    batches: list[list[Partition]] = []
    for partition in partitions:
        if not batches or sum(other.k for other in batches[-1]) + partition.k > room:
            batches.append([])
        batches[-1].append(partition)
    return batches
