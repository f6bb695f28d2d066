"""The candidates for one prepared table: their scores, and how they rank."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.errors import InputError, one_of
from clusterval.indices import INDICES, find_index
from clusterval.indices.fast.shortcuts import has_shortcut
from clusterval.indices.metrics import Metric, unit_rows
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.indices.points import as_points
from clusterval.indices.scaling import Scaling
from clusterval.indices.silhouette import Silhouette, estimate_of, silhouettes_of
from clusterval.progress import OnProgress
from clusterval.study.dataset import Dataset
from clusterval.study.method import Maker, Method
from clusterval.study.order import Order, as_given, order_of
from clusterval.study.parallel import run_all
from clusterval.study.pipelines import PipelineStep
from clusterval.study.sampling import check_rows, some_rows
from clusterval.study.space import Space
from clusterval.wording.spelling import name_key

MAX_K = 100
MAX_EXACT_ROWS = 50_000
SAMPLE_ROWS = 2_000
MOST = 0.7  # of the clustered rows
NEAR_TIE = 0.02
MIN_SHARED = 0.5  # candidates that share fewer of the rows are not ranked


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
    medoids : ndarray or None
        For PAM, each cluster's medoid, as its position among the rows used.
    moved : int or None
        For Ward's method and then k-means, the number of rows that k-means moved.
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
    medoids: np.ndarray | None = None
    tree_codes: np.ndarray | None = None  # each row's cluster at the tree's cut, if rows were moved afterwards

    @property
    def moved(self) -> int | None:
        return None if self.tree_codes is None else int((self.tree_codes != self.partition.codes).sum())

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
        """The fewest rows of a substantial cluster: 2% of the data or a fifth of an even share, and at most 100.

        It is at least 5, or a sixth of a small study, but never under 3.
        """
        rows = len(self.partition.codes)
        least = min(max(math.ceil(rows / 6), 3), 5)
        by_share = math.ceil(rows / max(50, 5 * self.k))
        return max(least, min(by_share, 100))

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
        index = find_index(name)
        if index.needs_method:
            raise InputError("index_needs_study", index=name)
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


@dataclass(frozen=True)
class Finding:
    """A caution: its `code`, one of those listed in the manual, and its `evidence`."""

    code: str
    evidence: dict[str, Any]


def score_all(
    points: np.ndarray,
    drafts: list[Candidate],
    metric: Metric,
    seed: int,
    on_progress: OnProgress,
    keeps_order: bool = False,
    index: pd.Index | None = None,
) -> tuple[Candidate, ...]:
    """Score every draft that has no problem: exactly where that is affordable, and by an estimate beyond."""
    sound = [draft for draft in drafts if not draft.problem]
    partitions = [draft.partition for draft in sound]
    if points.shape[0] <= MAX_EXACT_ROWS or has_shortcut(points, metric):
        results = list(silhouettes_of(points, partitions, metric))
    else:
        order = as_given(points) if keeps_order else order_of(points, metric, labels=[p.codes for p in partitions])
        work = partial(_estimate, metric.among(points, order.rows), order, metric, seed)
        if len(partitions) == 1:  # it then keeps all the threads to itself
            results = [work(partitions[0])]
        else:
            results = run_all(work, partitions, points.size, "scoring", on_progress)
    scored = {}
    for draft, result in zip(sound, results, strict=True):
        s = replace(result, index=index)
        scored[draft] = replace(draft, silhouette=s, points=points, _results={"silhouette": s})
    return tuple(scored.get(draft, draft) for draft in drafts)


def _estimate(ordered: np.ndarray, order: Order, metric: Metric, seed: int, partition: Partition) -> Silhouette:
    """The sample is drawn from the rows in order, and the result is for the rows as they were given."""
    s = estimate_of(ordered, replace(partition, codes=partition.codes[order.rows]), metric, SAMPLE_ROWS, seed)
    by_row = {name: getattr(s, name)[order.places] for name in ("values", "a", "b", "neighbor")}
    return replace(s, partition=partition, **by_row)


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    data: Dataset
    space: Space
    metric: Metric
    scale: str
    seed: int
    candidates: tuple[Candidate, ...] = ()
    method: Method | None = None  # None for labels made elsewhere
    tree: np.ndarray | None = None  # SciPy's linkage, for hierarchical methods
    noise: Any = NOISE
    label_columns: tuple[str, ...] = ()
    ks: tuple[int, ...] = ()  # that were asked for
    makers: dict[str, Maker] = field(default_factory=dict)  # by the candidate's name, where we ran or were given it
    on_progress: OnProgress = None
    file_order: bool = False  # the rows and columns are taken as they came
    _kept: dict[Any, Any] = field(default_factory=dict)

    def kept(self, key: Any, compute: Callable[[], Any]) -> Any:
        """Compute something once for this study."""
        if key not in self._kept:
            self._kept[key] = compute()
        return self._kept[key]

    def __getitem__(self, choice: str | int) -> Candidate:
        """A candidate by its name or its k."""
        found = [c for c in self.candidates if c.name == choice]
        found = found or [c for c in self.candidates if name_key(c.name) in (name_key(choice), f"k={choice}")]
        found = found or [c for c in self.candidates if str(c.k) == str(choice)]
        if len(found) != 1:
            raise InputError("candidate", choice=str(choice), names=[c.name for c in self.candidates])
        return found[0]

    @property
    def points(self) -> np.ndarray:
        """The rows, where distances are measured."""
        return self.space.points

    @property
    def scaling(self) -> Scaling:
        return self.space.scaling

    @property
    def log(self) -> list[str]:
        """The variables that were logged by name. The scale "log" needs no names."""
        return [] if self.scale == "log" else self.scaling.logs

    @property
    def steps(self) -> tuple[PipelineStep, ...]:
        """Of a user's pipeline, which made `points` from the variables."""
        return self.space.steps

    @property
    def n_rows(self) -> int:
        return self.points.shape[0]

    @property
    def has_variables(self) -> bool:
        """Whether the columns that are scored mean something one by one."""
        return self.metric.has_coordinates and self.data.has_variables

    @property
    def is_sparse(self) -> bool:
        return sparse.issparse(self.points)

    @property
    def estimator_points(self) -> np.ndarray:
        """What a user's own estimator clusters, as an array."""
        return as_points(self.space.values, self.metric) if self.metric.on_unit_rows else self.points

    def scored_drafts(self, drafts: list[Candidate]) -> tuple[Candidate, ...]:
        """Their results keep the index of the caller's frame."""
        index = self.data.index if self.data.path is None else None
        return score_all(self.points, drafts, self.metric, self.seed, self.on_progress, self.keeps_order, index)

    @property
    def keeps_order(self) -> bool:
        return self.file_order or self.is_sparse

    @property
    def has_own_estimator(self) -> bool:
        return bool(self.method and self.method.algorithm.description)

    @property
    def scaled(self) -> np.ndarray:
        """The points before rows of length 1, or a pipeline's steps, hide the ties in a table's columns."""
        is_hidden = self._is_table_of_directions or self.steps
        if is_hidden and self.data.features.shape[1]:
            return self.kept("scaled", lambda: self.scaling.apply(self.data.features))
        return self.points

    @property
    def _is_table_of_directions(self) -> bool:
        return self.metric.on_unit_rows and self.data.kind.has_variables

    @cached_property
    def variable_of_columns(self) -> list[str]:
        """The variable behind each column of `scaled`. A category has a column for each of its levels."""
        levels = self.scaling.levels
        numbers = [name for name in self.data.features if name not in levels]
        return numbers + [name for name in levels for _ in levels[name]]

    @property
    def order(self) -> Order:
        """Whatever goes by position takes the rows and columns in this order."""
        if self.keeps_order:
            return as_given(self.scaled)
        given_labels = [] if self.method else [candidate.partition.codes for candidate in self.scored]
        return self.kept("order", lambda: order_of(self.scaled, self.metric, self.variable_of_columns, given_labels))

    @property
    def ordered_points(self) -> np.ndarray:
        """What our methods cluster. A user's estimator may know the columns by their places, so those stay."""
        if self.has_own_estimator:
            return self.metric.among(self.estimator_points, self.order.rows)
        if self.keeps_order:
            return self.points
        ordered = self.order.arranged(self.scaled)
        return unit_rows(ordered) if self._is_table_of_directions else ordered

    def some_rows(self, limit: int) -> np.ndarray:
        """All rows, or a seeded sample that is the same however they were sorted."""
        return self.order.rows[some_rows(self.n_rows, limit, self.seed)]

    @property
    def rerunnable(self) -> Method | None:
        """The method, if the checks can repeat it. A density method means something else on a sample."""
        by_density = self.method and not self.method.algorithm.takes_k
        return None if by_density and self.n_rows > check_rows(self.points.shape) else self.method

    @property
    def scored(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.silhouette]

    def best_by_score(self, index: str, among: list[Candidate] | None = None) -> str | None:
        """On the rows that all candidates cluster. None if those are too few, or the index is never defined."""
        picks = {i.name: max if i.higher_is_better else min for i in INDICES if i.higher_is_better is not None}
        pick = picks[one_of("index", index, picks)]
        rivals = [candidate.name for candidate in among or self.scored]
        if find_index(index).with_density:  # it counts the noise against a candidate, so all have the same rows
            scores = {name: self[name].score(index) for name in rivals}
        else:
            scores = {name: self._on_shared_rows[name].score(index) for name in rivals if self.ranking}
        defined = [name for name in scores if not math.isnan(scores[name])]
        return pick(defined, key=scores.__getitem__, default=None)

    @cached_property
    def _clustered(self) -> np.ndarray:
        return np.array([candidate.partition.codes != NOISE for candidate in self.scored])

    @cached_property
    def rows_differ(self) -> bool:
        """Whether the candidates leave out different rows as noise."""
        return bool((self._clustered != self._clustered[:1]).any())

    @cached_property
    def shared_coverage(self) -> float:
        return float(self._clustered.all(axis=0).mean())

    @cached_property
    def _on_shared_rows(self) -> dict[str, Candidate]:
        """Each candidate cut to the rows that all of them cluster, if it can be scored there."""
        if not self.rows_differ:
            return {candidate.name: candidate for candidate in self.scored}
        rows = np.flatnonzero(self._clustered.all(axis=0))
        parts = {c.name: as_partition(c.partition.codes[rows], None, len(rows)) for c in self.scored}
        drafts = [Candidate(name, part.k, part) for name, part in parts.items() if 2 <= part.k < len(rows)]
        scored = score_all(self.metric.among(self.points, rows), drafts, self.metric, self.seed, None, self.keeps_order)
        return {candidate.name: candidate for candidate in scored}

    @cached_property
    def shared_silhouettes(self) -> dict[str, float]:
        return {name: candidate.score() for name, candidate in self._on_shared_rows.items()}

    @cached_property
    def ranking(self) -> list[Candidate]:
        """By falling silhouette on the shared rows. Empty where those cannot support a ranking."""
        scores = self.shared_silhouettes
        if len(scores) < len(self.scored) or (self.rows_differ and self.shared_coverage < MIN_SHARED):
            return []
        return sorted(self.scored, key=lambda c: (-round(scores[c.name], 12), -c.coverage))

    @property
    def leader(self) -> Candidate | None:
        """The highest silhouette among the candidates that have two substantial clusters, if any."""
        return next((candidate for candidate in self.ranking if candidate.is_substantial), None)

    def near_ties(self, candidate: Candidate) -> list[Candidate]:
        """The other substantial candidates too close to this one to call, unless it is clearly behind."""

        def margin(c: Candidate) -> float:
            return float(np.ptp(c.silhouette.interval)) / 2 if c.silhouette and c.silhouette.interval else 0

        def is_close(other: Candidate) -> bool:
            lead = abs(self.shared_silhouettes[other.name] - self.shared_silhouettes[candidate.name])
            return lead <= NEAR_TIE + margin(other) + margin(candidate)

        if not self.leader or not is_close(self.leader):
            return []
        return [c for c in self.ranking if c is not candidate and c.is_substantial and is_close(c)]
