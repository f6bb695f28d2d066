"""A candidate partition with its scores, or with the reason why it has none."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from clusterval.errors import InputError
from clusterval.indices.calinski_harabasz import CalinskiHarabasz, calinski_harabasz_of
from clusterval.indices.davies_bouldin import DaviesBouldin, davies_bouldin_of
from clusterval.indices.partition import Partition
from clusterval.indices.shortcuts import has_shortcut
from clusterval.indices.silhouette import Silhouette, estimated_silhouette, silhouettes_of
from clusterval.study.parallel import run_all

MAX_K = 100
MAX_EXACT_ROWS = 50_000
SAMPLE_ROWS = 2_000
HIGHER_IS_BETTER = {"silhouette": True, "davies_bouldin": False, "calinski_harabasz": True}


def substantial_size(n_rows: int) -> int:
    """The fewest rows of a substantial cluster: 5, and 2% of the data, but 100 are always enough."""
    return max(5, min(math.ceil(n_rows / 50), 100))


@dataclass(frozen=True, eq=False, repr=False)
class Candidate:
    name: str
    k: int
    partition: Partition | None = None
    silhouette: Silhouette | None = None
    davies_bouldin: DaviesBouldin | None = None  # None also for a distance matrix
    calinski_harabasz: CalinskiHarabasz | None = None
    problem: InputError | None = None

    @property
    def sizes(self) -> list[int]:
        return self.partition.sizes.tolist() if self.partition else []

    @property
    def labels(self) -> np.ndarray | None:
        """Each row's cluster, with NaN for noise."""
        return self.partition.named(self.partition.codes) if self.partition else None

    @property
    def coverage(self) -> float:
        return sum(self.sizes) / len(self.partition.codes) if self.partition else math.nan

    @property
    def is_substantial(self) -> bool:
        """Whether it has two substantial clusters, and so does more than split off outliers."""
        least = substantial_size(len(self.partition.codes)) if self.partition else 0
        return sum(size >= least for size in self.sizes) >= 2

    def score(self, index: str) -> float:
        if index == "inertia":
            return self.calinski_harabasz.within if self.calinski_harabasz else math.nan
        return result.score if (result := getattr(self, index)) else math.nan

    def __repr__(self) -> str:
        return f"Candidate({self.name!r}, {self.silhouette or self.problem})"


def scorable(partition: Partition) -> Partition:
    if partition.k > MAX_K:
        raise InputError("many_clusters", k=partition.k, limit=MAX_K)
    return partition.scorable()


def silhouettes(
    points: np.ndarray, partitions: list[Partition], metric: str, seed: int, progress: str | None
) -> list[Silhouette]:
    """Exact where that is affordable, and estimated beyond."""
    if len(points) <= MAX_EXACT_ROWS or has_shortcut(points, metric):
        return list(silhouettes_of(points, partitions, metric))
    work = partial(estimated_silhouette, points, metric=metric, sample=SAMPLE_ROWS, seed=seed)
    return run_all(work, partitions, "scoring", progress, prefer="threads")


def score_all(
    points: np.ndarray, drafts: list[Candidate], metric: str, seed: int, progress: str | None
) -> tuple[Candidate, ...]:
    """Score every draft that has no problem; the others stay as they are."""
    partitions = {draft.name: draft.partition for draft in drafts if draft.partition and not draft.problem}
    scored = {}
    results = silhouettes(points, list(partitions.values()), metric, seed, progress)
    for (name, partition), silhouette in zip(partitions.items(), results, strict=True):
        if metric == "precomputed":  # no coordinates, so no centroids
            scored[name] = Candidate(name, partition.k, partition, silhouette)
        else:
            others = davies_bouldin_of(points, partition), calinski_harabasz_of(points, partition)
            scored[name] = Candidate(name, partition.k, partition, silhouette, *others)
    return tuple(scored.get(draft.name, draft) for draft in drafts)
