"""Scored candidates for one prepared table, and how they rank."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cells import name_key
from clusterval.data.table import Table
from clusterval.errors import InputError, one_of
from clusterval.indices import INDICES
from clusterval.indices.metrics import Metric
from clusterval.indices.partition import NOISE, as_partition
from clusterval.indices.scaling import Scaling
from clusterval.progress import OnProgress
from clusterval.settings import Names, as_list
from clusterval.study.algorithms import Method
from clusterval.study.candidates import Candidate, score_all
from clusterval.study.sampling import check_rows

NEAR_TIE = 0.02
MIN_SHARED = 0.5  # candidates that share fewer of the rows are not ranked


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    data: Table
    points: np.ndarray  # the prepared features
    candidates: tuple[Candidate, ...]
    metric: Metric
    scale: str
    scaling: Scaling
    seed: int
    method: Method | None = None  # None for labels made elsewhere
    tree: np.ndarray | None = None  # SciPy's linkage, for hierarchical methods
    noise: Any = NOISE
    label_columns: tuple[str, ...] = ()
    ks: tuple[int, ...] = ()  # that were asked for
    steps: str = ""  # of a user's pipeline, which made `points` from the scaled variables
    on_progress: OnProgress = None

    def __getitem__(self, choice: str | int) -> Candidate:
        """A candidate by its name or its k."""
        found = [c for c in self.candidates if c.name == choice]
        found = found or [c for c in self.candidates if name_key(c.name) in (name_key(choice), f"k={choice}")]
        found = found or [c for c in self.candidates if str(c.k) == str(choice)]
        if len(found) != 1:
            raise InputError("candidate", choice=str(choice), names=[c.name for c in self.candidates])
        return found[0]

    @property
    def rerunnable(self) -> Method | None:
        """The method, if the checks can repeat it. A density method means something else on a sample."""
        by_density = self.method and not self.method.algorithm.takes_k
        return None if by_density and len(self.points) > check_rows(self.points.shape) else self.method

    @property
    def scored(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.silhouette]

    def table(self, indices: Names = None) -> pd.DataFrame:
        """A row for each candidate. One that could not be scored has NaN scores and a reason.

        Parameters
        ----------
        indices : str or list, optional
            Indices to add to the usual ones, such as "dunn".
        """
        names = [index.name for index in INDICES if index.by_default] + as_list(indices)
        rows = {}
        for c in self.candidates:
            row: dict[str, Any] = {"k": c.k} | {name: c.score(name) for name in names}
            row |= {"smallest": min(c.sizes, default=0), "coverage": c.coverage}
            if self.rows_differ:
                row["shared_silhouette"] = self.shared_silhouettes.get(c.name, math.nan)
            if c.silhouette and c.silhouette.interval:
                row["silhouette_low"], row["silhouette_high"] = c.silhouette.interval
            rows[c.name] = row | {"reason": str(c.problem or "")}
        return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="candidate"))

    def best(self, index: str = "silhouette", among: list[Candidate] | None = None) -> str | None:
        """The name of the candidate that one index favours, whatever its sizes. None if it is never defined."""
        picks = {i.name: max if i.higher_is_better else min for i in INDICES if i.higher_is_better is not None}
        pick = picks[one_of("index", index, picks)]
        defined = [c for c in among or self.candidates if not math.isnan(c.score(index))]
        return pick(defined, key=lambda c: c.score(index)).name if defined else None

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
    def shared_silhouettes(self) -> dict[str, float]:
        """Each candidate's silhouette on the rows that all of them cluster, where it has one."""
        if not self.rows_differ:
            return {candidate.name: candidate.score() for candidate in self.scored}
        rows = np.flatnonzero(self._clustered.all(axis=0))
        parts = {c.name: as_partition(c.partition.codes[rows], None, len(rows)) for c in self.scored}
        drafts = [Candidate(name, part.k, part) for name, part in parts.items() if 2 <= part.k < len(rows)]
        scored = score_all(self.metric.among(self.points, rows), drafts, self.metric, self.seed, None)
        return {candidate.name: candidate.score() for candidate in scored}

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
