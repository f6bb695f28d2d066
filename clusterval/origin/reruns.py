"""Methods without random starts give the same labels whenever they are run in the same space, and seldom in another."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.cluster import HDBSCAN

from clusterval.indices.partition import Partition

MAX_WARD_ROWS = 3_000
MAX_HDBSCAN_ROWS = 1_500
USUAL_SIZES = (5, 10, 15, 20)  # HDBSCAN's min_cluster_size


def repeated_by(points: np.ndarray, partitions: Sequence[Partition]) -> list[str]:
    """For each partition, "ward" or "hdbscan" if that method gives it from these points, and else ""."""
    methods = ["ward" if is_cut else "" for is_cut in _given_by_ward(points, partitions)]
    for place, partition in enumerate(partitions):
        if partition.n_noise and _given_by_hdbscan(points, partition):
            methods[place] = "hdbscan"
    return methods


def _given_by_ward(points: np.ndarray, partitions: Sequence[Partition]) -> list[bool]:
    """Whether each partition is a cut of Ward's tree of these points."""
    if len(points) > MAX_WARD_ROWS or all(partition.n_noise for partition in partitions):
        return [False] * len(partitions)
    tree = hierarchy.linkage(pdist(points), "ward")
    cuts = [hierarchy.fcluster(tree, partition.k, "maxclust") for partition in partitions]
    return [_same_groups(cut, partition.codes) for cut, partition in zip(cuts, partitions, strict=True)]


def _given_by_hdbscan(points: np.ndarray, partition: Partition) -> bool:
    if len(points) > MAX_HDBSCAN_ROWS:
        return False
    sizes = [size for size in USUAL_SIZES if size <= partition.sizes.min()]
    runs = (HDBSCAN(size, copy=True).fit_predict(points) for size in sizes)
    return any(_same_groups(labels, partition.codes) for labels in runs)


def _same_groups(one: np.ndarray, other: np.ndarray) -> bool:
    return np.array_equal(pd.factorize(one)[0], pd.factorize(other)[0])
