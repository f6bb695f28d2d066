"""Scored candidates for one prepared table, and what can be concluded from them."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from clusterval.data.cells import name_key
from clusterval.data.table import Table
from clusterval.errors import InputError, one_of
from clusterval.indices.partition import NOISE, as_partition
from clusterval.study.candidates import HIGHER_IS_BETTER, Candidate, silhouettes
from clusterval.study.clustering import Method, take_rows
from clusterval.study.prepare import prepare
from clusterval.study.stability import Stability, check_stability
from clusterval.study.structure import Structure, check_rows, check_structure

if TYPE_CHECKING:
    from clusterval.study.findings import Finding

NEAR_TIE = 0.02
MIN_SHARED = 0.5  # candidates that share fewer of the rows are not ranked


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    """What `sweep` and `compare` return. The resampling checks run on first use."""

    data: Table
    points: np.ndarray  # the prepared features
    candidates: tuple[Candidate, ...]
    metric: str
    scale: str
    seed: int
    method: Method | None = None  # None for labels made elsewhere
    tree: np.ndarray | None = None  # SciPy's linkage, for hierarchical methods
    noise: Any = NOISE
    label_columns: tuple[str, ...] = ()
    progress: str | None = None
    _stability: dict[str, Stability] = field(default_factory=dict)

    def __getitem__(self, choice: str | int) -> Candidate:
        """A candidate by its name or its k."""
        found = [c for c in self.candidates if c.name == choice]
        found = found or [c for c in self.candidates if name_key(c.name) == name_key(choice)]
        found = found or [c for c in self.candidates if str(c.k) == str(choice)]
        if len(found) != 1:
            raise InputError("candidate", choice=str(choice), names=[c.name for c in self.candidates])
        return found[0]

    def __repr__(self) -> str:
        shape = f"rows={len(self.points)}, features={self.points.shape[1]}"
        return f"Study({shape}, candidates={len(self.candidates)}, suggested={self.suggested!r})"

    @property
    def scored(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.silhouette]

    def table(self) -> pd.DataFrame:
        """A row for each candidate. One that could not be scored has NaN scores and a reason."""
        rows = {}
        for c in self.candidates:
            row: dict[str, Any] = {"k": c.k} | {index: c.score(index) for index in (*HIGHER_IS_BETTER, "inertia")}
            row |= {"smallest": min(c.sizes, default=0), "coverage": c.coverage}
            if self.rows_differ:
                row["shared_silhouette"] = self.shared_silhouettes.get(c.name, math.nan)
            if c.silhouette and c.silhouette.interval:
                row["silhouette_low"], row["silhouette_high"] = c.silhouette.interval
            rows[c.name] = row | {"reason": str(c.problem or "")}
        return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="candidate"))

    def best(self, index: str = "silhouette", among: list[Candidate] | None = None) -> str | None:
        """The candidate that one index favours, whatever its sizes. None if the index is never defined."""
        sign = 1 if HIGHER_IS_BETTER[one_of("index", index, HIGHER_IS_BETTER)] else -1
        defined = [c for c in among or self.candidates if not math.isnan(c.score(index))]
        return max(defined, key=lambda c: sign * c.score(index)).name if defined else None

    @cached_property
    def _clustered(self) -> np.ndarray:
        return np.array([c.partition.codes != NOISE for c in self.scored if c.partition])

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
            return {c.name: c.score("silhouette") for c in self.scored}
        rows = np.flatnonzero(self._clustered.all(axis=0))
        parts = {c.name: as_partition(c.partition.codes[rows], None, len(rows)) for c in self.scored if c.partition}
        parts = {name: part for name, part in parts.items() if 2 <= part.k < len(rows)}
        points = take_rows(self.points, rows, self.metric)
        results = silhouettes(points, list(parts.values()), self.metric, self.seed, None) if parts else []
        return {name: result.score for name, result in zip(parts, results, strict=True)}

    @cached_property
    def ranking(self) -> list[Candidate]:
        """By falling silhouette on the shared rows. Empty where those cannot support a ranking."""
        scores = self.shared_silhouettes
        if len(scores) < len(self.scored) or (self.rows_differ and self.shared_coverage < MIN_SHARED):
            return []
        return sorted(self.scored, key=lambda c: (-round(scores[c.name], 12), -c.coverage))

    @property
    def suggested(self) -> str | None:
        """The highest silhouette among the candidates that have two substantial clusters, if any."""
        return next((candidate.name for candidate in self.ranking if candidate.is_substantial), None)

    def described(self, choose: str | int | None = None) -> Candidate:
        """The user's choice, else the suggestion, else the highest, else the one that covers most rows."""
        if choose is not None:
            if problem := self[choose].problem:
                raise problem
            return self[choose]
        if not self.scored:
            raise self.candidates[0].problem or InputError("no_candidates")
        if self.suggested:
            return self[self.suggested]
        return self.ranking[0] if self.ranking else max(self.scored, key=lambda c: c.coverage)

    def near_ties(self, candidate: Candidate) -> list[Candidate]:
        """The other substantial candidates too close to this one to call, unless it is clearly behind."""

        def slack(c: Candidate) -> float:
            return float(np.ptp(c.silhouette.interval)) / 2 if c.silhouette and c.silhouette.interval else 0

        def is_close(other: Candidate) -> bool:
            gap = abs(self.shared_silhouettes[other.name] - self.shared_silhouettes[candidate.name])
            return gap <= NEAR_TIE + slack(other) + slack(candidate)

        if not self.suggested or not is_close(self[self.suggested]):
            return []
        return [c for c in self.ranking if c is not candidate and c.is_substantial and is_close(c)]

    @property
    def rerunnable(self) -> Method | None:
        """The method, if the checks can repeat it. A density method means something else on a sample."""
        by_density = self.method and self.method.name == "estimator" and not self.method.k_parameter
        return None if by_density and len(self.points) > check_rows(self.points.shape) else self.method

    @cached_property
    def structure(self) -> Structure:
        """Whether the data beats data without clusters. k-means stands in for a method we cannot repeat."""
        ks = [candidate.k for candidate in self.scored]
        outlier_ks = [candidate.k for candidate in self.scored if not candidate.is_substantial]
        if not self.rerunnable:
            ks, outlier_ks = sorted({*range(2, 9), *(k for k in ks if k <= 30)}), []
        method = self.rerunnable or Method("kmeans", self.metric, 1, self.seed)
        # Rows of length 1 would hide the ties in a table's columns, so the check takes them before that step.
        of_table = self.metric == "cosine" and not self.data.embedded
        points = prepare(self.data.features, self.scale, "euclidean") if of_table else self.points
        return check_structure(points, method, ks, outlier_ks, self.scale, self.progress)

    def stability_of(self, choice: str | int) -> Stability | None:
        """The bootstrap stability of any candidate. None where the method cannot be repeated."""
        candidate = self.described(choice)
        if not (self.rerunnable and candidate.partition):
            return None
        if candidate.name not in self._stability:
            result = check_stability(self.points, candidate.partition, self.rerunnable, self.progress)
            self._stability[candidate.name] = result
        return self._stability[candidate.name]

    def stability_around(self, candidate: Candidate) -> dict[str, Stability]:
        names = [c.name for c in (candidate, *self.near_ties(candidate))]
        return {name: result for name in names if (result := self.stability_of(name))}

    @property
    def stability(self) -> dict[str, Stability]:
        """By name, for the suggested candidate and its near ties."""
        return self.stability_around(self.described())

    @cached_property
    def findings(self) -> list["Finding"]:
        from clusterval.study.findings import findings_for

        return findings_for(self, self.described(), quick=False)
