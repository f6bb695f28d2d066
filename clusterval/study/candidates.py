"""A candidate partition with its scores, or with the reason why it has none."""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from clusterval.errors import InputError, one_of
from clusterval.indices import INDICES
from clusterval.indices.fast.shortcuts import has_shortcut
from clusterval.indices.metrics import Metric
from clusterval.indices.partition import Partition
from clusterval.indices.silhouette import Silhouette, estimate_of, silhouettes_of
from clusterval.progress import OnProgress
from clusterval.study.parallel import run_all

MAX_K = 100
MAX_EXACT_ROWS = 50_000
SAMPLE_ROWS = 2_000
MOST = 0.7  # of the clustered rows


@dataclass(frozen=True, eq=False, repr=False)
class Candidate:
    """One partition of a study's rows.

    Attributes
    ----------
    name : str
    k : int
    sizes : list
    labels : ndarray
        Each row's cluster, with NaN for noise.
    silhouette, davies_bouldin, calinski_harabasz
        The indices' results, or None where they do not apply.
    problem : InputError or None
        Why it could not be scored.
    """

    name: str
    k: int
    partition: Partition = field(default_factory=lambda: Partition(np.zeros(0, int), (), np.zeros(0, int)))
    problem: InputError | None = None
    silhouette: Silhouette | None = None
    points: np.ndarray | None = None
    _results: dict[str, Any] = field(default_factory=dict)

    @property
    def sizes(self) -> list[int]:
        return self.partition.sizes.tolist()

    @property
    def labels(self) -> np.ndarray | None:
        return self.partition.named(self.partition.codes) if len(self.partition.codes) else None

    @property
    def coverage(self) -> float:
        return sum(self.sizes) / len(self.partition.codes) if len(self.partition.codes) else math.nan

    @property
    def min_cluster_size(self) -> int:
        """The fewest rows of a substantial cluster: 2% of the data or a fifth of an even share, from 5 to 100."""
        return max(5, min(math.ceil(len(self.partition.codes) / max(50, 5 * self.k)), 100))

    @property
    def is_substantial(self) -> bool:
        """Whether two or more clusters are substantial and hold most rows, so that it does more than shed bits."""
        large = self.partition.sizes[self.partition.sizes >= self.min_cluster_size]
        return bool(len(large) >= 2 and large.sum() >= MOST * sum(self.sizes))

    @property
    def davies_bouldin(self) -> Any:
        return self.result("davies_bouldin")

    @property
    def calinski_harabasz(self) -> Any:
        return self.result("calinski_harabasz")

    def result(self, name: str) -> Any:
        """Any index's result, computed on first use. None where it does not apply."""
        by_name = {index.name: index for index in INDICES}
        index = by_name[one_of("index", name, by_name)]
        if not self.silhouette or self.points is None:
            return None
        if index.needs_coordinates and not self.silhouette.metric.has_centroids:
            return None
        if name not in self._results:
            self._results[name] = index.compute(self.points, self.partition, self.silhouette.metric)
        return self._results[name]

    def score(self, index: str = "silhouette") -> float:
        result = self.result(index)
        return result.score if result else math.nan

    def __repr__(self) -> str:
        return f"Candidate({self.name!r}, {self.silhouette or self.problem})"


def score_all(
    points: np.ndarray, drafts: list[Candidate], metric: Metric, seed: int, on_progress: OnProgress
) -> tuple[Candidate, ...]:
    """Score every draft that has no problem: exactly where that is affordable, and by an estimate beyond."""
    sound = [draft for draft in drafts if not draft.problem]
    partitions = [draft.partition for draft in sound]
    if len(points) <= MAX_EXACT_ROWS or has_shortcut(points, metric):
        results = list(silhouettes_of(points, partitions, metric))
    else:
        work = partial(estimate_of, points, metric=metric, sample=SAMPLE_ROWS, seed=seed)
        results = run_all(work, partitions, points.size, "scoring", on_progress)
    scored = {
        draft: Candidate(draft.name, draft.k, draft.partition, None, s, points, {"silhouette": s})
        for draft, s in zip(sound, results, strict=True)
    }
    return tuple(scored.get(draft, draft) for draft in drafts)
