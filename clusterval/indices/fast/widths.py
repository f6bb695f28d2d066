"""The silhouette's s, a and b from summed distances, so that no n-by-n matrix is ever held."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from clusterval.indices.fast.sampling import draw_rows, estimate
from clusterval.indices.fast.shortcuts import root_mean_square_sums
from clusterval.indices.fast.sums import distance_sums, sampled_sums
from clusterval.indices.metrics import Metric
from clusterval.indices.partition import NOISE, Partition


def widths_of_all(points: np.ndarray, partitions: Sequence[Partition], metric: Metric) -> Iterator[tuple]:
    """Exact values for several partitions, which share one pass over the distances."""
    for partition, sums in zip(partitions, distance_sums(points, partitions, metric), strict=True):
        yield from_sums(sums, partition.codes, partition.sizes)


def sampled_widths(points: np.ndarray, partition: Partition, metric: Metric, sample: int, seed: int) -> tuple[Any, Any]:
    """Exact values for some rows of every cluster, and the estimates that they give."""
    codes, sizes = partition.codes, partition.sizes
    rough = np.zeros(len(points))
    if metric.has_coordinates:
        rough = from_sums(root_mean_square_sums(points, partition), codes, sizes)[0]
    strata = draw_rows(partition, rough, sample, seed)
    rows = np.concatenate([stratum.drawn for stratum in strata])
    s, a, b = np.full((3, len(points)), np.nan)
    neighbor = np.full(len(points), NOISE)
    sums = sampled_sums(points, partition, metric, rows)
    s[rows], a[rows], b[rows], neighbor[rows] = from_sums(sums, codes[rows], sizes)
    return (s, a, b, neighbor), estimate(strata, s, rough)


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
