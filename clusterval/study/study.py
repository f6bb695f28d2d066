"""A comparison of candidates, with the checks that say how far it can be trusted."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, partial

from clusterval.errors import InputError
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.findings import Finding, findings_for
from clusterval.study.gaps.borders import Border, find_borders
from clusterval.study.gaps.checking import check_structure, sample_of
from clusterval.study.gaps.search import ALPHA, MIN_ROWS, Sample
from clusterval.study.gaps.structure import Structure
from clusterval.study.profile import Categories, Numbers, profile_of
from clusterval.study.stability import Stability, check_stability

USUAL_K = 8  # or the root of the number of rows, if that is less
MAX_TIES_CHECKED = 3


@dataclass(frozen=True, eq=False, repr=False)
class Study(Comparison):
    """What `sweep` and `compare` return. `study[3]` or `study["ward"]` is a candidate. Checks run on first use.

    Attributes
    ----------
    candidates : tuple of Candidate
    suggested : str or None
        The name of the candidate that the selection rule picks.
    structure : Structure
        Whether the data holds separate groups.
    stability : dict
        The bootstrap stability of the suggestion and its near ties, by name.
    findings : list of Finding
        The cautions that apply to the suggestion.
    """

    def __repr__(self) -> str:
        features = self.data.features.shape[1]
        return f"Study(rows={self.n_rows}, features={features}, candidates={len(self.candidates)})"

    def default_ks(self) -> list[int]:
        return list(range(2, min(max(math.isqrt(self.n_rows), 2), USUAL_K) + 1))

    @property
    def suggested(self) -> str | None:
        return self.described().name if self.leader else None

    def described(self, choose: str | int | None = None, quick: bool = False) -> Candidate:
        """The user's choice, else the suggestion, else the highest, else the one that covers most rows."""
        if choose is not None:
            if problem := self[choose].problem:
                raise problem
            return self[choose]
        if not self.scored:
            raise self.candidates[0].problem or InputError("no_candidates")
        if not self.ranking:
            return max(self.scored, key=lambda c: c.coverage)
        if not self.leader:
            return self.ranking[0]
        ties = self.near_ties(self.leader)[:MAX_TIES_CHECKED]
        if quick or not ties:
            return self.leader
        return max([self.leader, *ties], key=lambda c: tuple(self.support(c).values()))

    def why_suggested(self, quick: bool = False) -> str:
        """Why the suggestion is not the highest score, or "" if it is.

        It is the check that settled a near tie: "gaps", "reference" or "stability".
        Or it is "outliers", if the higher candidates only split off small groups.
        """
        if not self.leader:
            return ""
        suggested = self.described(quick=quick)
        if suggested is self.leader:
            return "" if suggested is self.ranking[0] else "outliers"
        of_leader = self.support(self.leader)
        return next(check for check, passes in self.support(suggested).items() if passes and not of_leader[check])

    def support(self, candidate: Candidate) -> dict[str, bool]:
        """The checks that a candidate passes, the weightiest first. They settle a near tie."""
        borders = self.borders_of(candidate.name) if self.structure.has_firm_gap else []
        stability = self.stability_of(candidate.name)
        return {
            "gaps": bool(borders) and all(border.gap for border in borders),
            "reference": self.structure.is_beaten_by(candidate),
            "stability": bool(stability and stability.unstable.empty),
        }

    @cached_property
    def structure(self) -> Structure:
        return check_structure(self, self.sample)

    @cached_property
    def sample(self) -> Sample | None:
        return sample_of(self, self.seed)

    def borders_of(self, choice: str | int) -> list[Border]:
        """The borders between the neighbouring clusters of any candidate, by its name or k."""
        borders = self.tested_borders(self.described(choice))
        return [replace(border, gap=self._has_gap(border)) for border in borders]

    def _has_gap(self, border: Border) -> bool:
        """A border cannot show more than the data as a whole did."""
        is_possible = bool(self.structure.found) and self.structure.column in (None, border.along)
        return is_possible and border.p < ALPHA

    def tested_borders(self, candidate: Candidate) -> list[Border]:
        """The same with their p-values alone, before the verdict on the data is known."""
        if not self.sample or len(self.sample.rows) < MIN_ROWS:
            return []
        work = partial(find_borders, self.sample, candidate, self.seed, self.on_progress)
        return self.kept(("borders", candidate.name), work)

    def stability_of(self, choice: str | int) -> Stability | None:
        """The bootstrap stability of any candidate, by its name or k. None where the method cannot be repeated."""
        candidate = self.described(choice)
        return self.kept(("stability", candidate.name), lambda: self._resampled(candidate))

    def _resampled(self, candidate: Candidate) -> Stability | None:
        method = self.rerunnable
        if not method:
            return None
        partition = replace(candidate.partition, codes=candidate.partition.codes[self.order.rows])
        return check_stability(self.ordered_points, partition, method, self.on_progress)

    def stability_around(self, candidate: Candidate) -> dict[str, Stability]:
        names = [c.name for c in (candidate, *self.near_ties(candidate)[:MAX_TIES_CHECKED])]
        return {name: result for name in names if (result := self.stability_of(name))}

    @property
    def stability(self) -> dict[str, Stability]:
        return self.stability_around(self.described())

    def profile(self, candidate: Candidate) -> list[Numbers | Categories]:
        work = partial(profile_of, self.data, candidate.partition, self.scale == "log")
        return self.kept(("profile", candidate.name), work)

    def findings_of(self, chosen: Candidate, quick: bool = False) -> list[Finding]:
        checks = (None, None) if quick else (self.structure, self.stability_of(chosen.name))
        return self.kept(("findings", chosen.name, quick), lambda: findings_for(self, chosen, *checks))

    @property
    def findings(self) -> list[Finding]:
        return self.findings_of(self.described())
