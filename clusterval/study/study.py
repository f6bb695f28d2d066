"""A comparison of candidates, with the checks that say how far it can be trusted."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices import INDICES, find_index
from clusterval.indices.index import Index
from clusterval.indices.partition import Partition, as_partition
from clusterval.settings import Names, as_list
from clusterval.study.algorithms import FEW_STARTS, KMEANS
from clusterval.study.baseline.baseline import Baseline, baselines_of, repeating
from clusterval.study.comparison import Candidate, Comparison, Finding
from clusterval.study.lead import shares_first
from clusterval.study.makers import makers_of
from clusterval.study.method import Maker, Method
from clusterval.wording.rounding import fixed

if TYPE_CHECKING:  # each check is loaded when it is first asked for
    from clusterval.study.gaps.borders import Border
    from clusterval.study.gaps.search import Sample
    from clusterval.study.gaps.structure import Structure
    from clusterval.study.profile import Categories, Numbers
    from clusterval.study.stability import Stability

USUAL_K = 8  # or the root of the number of rows, if that is less
MAX_COMPARED = 16  # candidates; of more, those with the highest silhouettes


@dataclass(frozen=True, eq=False)
class Distinct:
    rows: np.ndarray  # the first of each set of copies
    places: np.ndarray  # for every row, the place of its own among those


@dataclass(frozen=True, eq=False, repr=False)
class Study(Comparison):
    """What `sweep` and `compare` return. `study[3]` or `study["ward"]` is a candidate. Checks run on first use.

    Attributes
    ----------
    candidates : tuple of Candidate
    suggested : str or None
        The name of the candidate with the highest silhouette, among those whose clusters are substantial.
    first : dict
        By name, the share of half-samples in which each of those scores highest.
    structure : Structure
        Whether the data holds separate groups.
    stability : dict
        The bootstrap stability of the suggestion, under its name.
    findings : list of Finding
        The cautions that apply to the suggestion.
    """

    def __repr__(self) -> str:
        return f"{self._title}\n{self._shown_table.to_string(float_format=partial(fixed, digits=3))}"

    def _repr_html_(self) -> str:
        return f"<p>{self._title}</p>{self._shown_table.to_html(float_format=partial(fixed, digits=3))}"

    @property
    def _title(self) -> str:
        return f"Study(rows={self.n_rows}, features={self.data.n_variables}, candidates={len(self.candidates)})"

    @property
    def _shown_table(self) -> pd.DataFrame:
        table = self.table().dropna(axis=1, how="all")
        return table if table["reason"].any() else table.drop(columns="reason")

    def default_ks(self) -> list[int]:
        return list(range(2, min(max(math.isqrt(self.n_rows), 2), USUAL_K) + 1))

    # A study of texts is a subclass, which answers the next five otherwise.

    def own_cut(self, wanted: Any) -> Callable[[int], np.ndarray] | None:
        """Each row's cluster at a k, if the study has a method of its own and no other is wanted."""
        return None

    @property
    def distinct(self) -> Distinct | None:
        """The rows to cluster, where copies must not make a cluster."""
        return None

    @property
    def by_modularity(self) -> bool:
        return False

    @cached_property
    def modularity(self) -> dict[str, float]:
        return {}

    def names_of(self, candidate: Candidate, strike: Names = None, restore: Names = None) -> list[str]:
        """What the data itself calls the clusters. Empty if they have only numbers."""
        return self.given_names(candidate)

    def given_names(self, candidate: Candidate) -> list[str]:
        """The file's value labels for them."""
        if candidate.name not in self.label_columns:
            return []
        return self.data.cluster_names(candidate.name, candidate.partition.clusters)

    @property
    def suggested(self) -> str | None:
        return self.leader.name if self.leader else None

    def described(self, choose: str | int | None = None) -> Candidate:
        """The user's choice, else the suggestion, else the highest, else the one that covers most rows."""
        if choose is not None:
            if problem := self[choose].problem:
                raise problem
            return self[choose]
        if not self.scored:
            raise self.candidates[0].problem or InputError("no_candidates")
        if not self.ranking:
            return max(self.scored, key=lambda c: c.coverage)
        return self.leader or self.ranking[0]

    def table(self, indices: Names = None) -> pd.DataFrame:
        """A row for each candidate. One that could not be scored has NaN scores and a reason.

        Parameters
        ----------
        indices : str or list, optional
            Indices to add to the usual ones, such as "dbcv", "dunn" or "gap_statistic".
        """
        names = [index.name for index in (*self.usual_indices(), *map(find_index, as_list(indices)))]
        rows = {}
        for c in self.candidates:
            row: dict[str, Any] = {"k": c.k}
            for name in names:
                row[name] = self.score_of(c, name)
                if hasattr(result := self.result_of(c, name), "standard_error"):
                    row[f"{name}_error"] = result.standard_error
            row |= {"smallest": min(c.sizes, default=0), "coverage": c.coverage}
            if self.rows_differ:
                row["shared_silhouette"] = self.shared_silhouettes.get(c.name, math.nan)
            if c.silhouette and c.silhouette.interval:
                row["silhouette_low"], row["silhouette_high"] = c.silhouette.interval
            rows[c.name] = row | {"reason": str(c.problem or "")}
        return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="candidate"))

    def usual_indices(self, made_by: str | None = None) -> list[Index]:
        """Those that are computed unasked. Beside a density method's labels there are more, if the data allows."""
        usual = [index for index in INDICES if index.by_default]
        if any(maker.is_by_density for maker in self.makers_with(made_by).values()):
            usual += [index for index in INDICES if index.with_density and self._allows(index)]
        return usual

    def _allows(self, index: Index) -> bool:
        has_dimensions = self.metric.has_coordinates or not index.needs_dimensions
        return has_dimensions and self.n_rows <= (index.max_rows or self.n_rows)

    def result_of(self, candidate: Candidate, name: str) -> Any:
        """An index's result for one candidate. None where it does not apply."""
        index = find_index(name)
        if not index.needs_method:
            return candidate.result(name)
        return self._with_method(index, candidate.partition, candidate) if candidate.silhouette else None

    def score_of(self, candidate: Candidate, name: str) -> float:
        result = self.result_of(candidate, name)
        return result.score if result else math.nan

    def _with_method(self, index: Index, partition: Partition, like: Candidate) -> Any:
        """For an index that clusters simulated data, as the candidate `like` was clustered or else by k-means."""
        if index.needs_coordinates and not self.metric.has_centroids:
            raise InputError("index_metric", index=index.name, metric=self.metric.name)
        maker = self.makers_with().get(like.name)
        algorithm = (maker and repeating(self, maker)) or KMEANS
        method = Method(algorithm, self.metric, FEW_STARTS, self.seed)

        def cluster(points: np.ndarray, k: int) -> np.ndarray:
            return method.quick_labels(points, [k], FEW_STARTS)[0]

        work = partial(index.compute, self.points, partition, self.metric, cluster, self.seed)
        return self.kept((index.name, like.name, partition.k), work)

    def results_by_k(self, index: Index) -> dict[int, Any]:
        """For an index with a rule for k: its results for the candidates of the leading method, and for one cluster."""
        first = self.described()
        one_cluster = as_partition(np.minimum(first.partition.codes, 0), None, self.n_rows)
        results = {k: self.result_of(candidate, index.name) for k, candidate in self._like(first).items()}
        if 2 in results:  # a rule compares each k with the next
            results = {1: self._with_method(index, one_cluster, first)} | results
        return {k: result for k, result in results.items() if not math.isnan(result.score)}

    def _like(self, first: Candidate) -> dict[int, Candidate]:
        """By k, the candidates of the same method. Of several with one k, that with the highest silhouette."""
        makers = self.makers_with()
        alike = [candidate for candidate in self.scored if makers.get(candidate.name) == makers.get(first.name)]
        return {candidate.k: candidate for candidate in sorted(alike, key=Candidate.score)}

    def best(self, index: str = "silhouette") -> str | None:
        """The name of the candidate that one index favours, whatever its sizes, on the rows that all of them cluster.

        None if those rows are too few, if the index is never defined, or if its rule prefers a single cluster.
        """
        known = find_index(index)
        if not known.rule:
            return self.best_by_score(index)
        results = self.results_by_k(known)
        picked = self._like(self.described()).get(known.rule(results)) if results else None
        return picked.name if picked else None

    def makers_with(self, made_by: str | None = None) -> dict[str, Maker]:
        """The method of each candidate that has a known one: by the user's word, else as we ran or were given it."""
        if self.method:
            return self.makers
        told = makers_of({own.name: self.data.method_of(own.name) for own in self.candidates}, made_by)
        return self.makers | {name: Maker(words) for name, words in told.items() if words}

    @property
    def compared(self) -> list[Candidate]:
        """The candidates that get a baseline unasked."""
        return sorted(self.scored, key=lambda c: (not c.is_substantial, -c.score()))[:MAX_COMPARED]

    def baselines(self, made_by: str | None = None) -> dict[str, Baseline]:
        """By the candidate's name: what simulated data without clusters scores."""
        return baselines_of(self, self.compared, self.makers_with(made_by))

    def baseline_of(self, choice: str | int, made_by: str | None = None) -> Baseline | None:
        """The baseline of any candidate, by its name or k. None where none can be made."""
        candidate = self.described(choice)
        together = self.compared if candidate in self.compared else [candidate]
        return baselines_of(self, together, self.makers_with(made_by)).get(candidate.name)

    @cached_property
    def first(self) -> dict[str, float]:
        """Of each candidate that could be suggested, the share of half-samples in which it scores highest."""
        eligible = [candidate for candidate in self.ranking if candidate.is_substantial]
        return shares_first(self, eligible) if len(eligible) > 1 else {}

    @cached_property
    def structure(self) -> "Structure":
        from clusterval.study.gaps.checking import check_structure

        return check_structure(self, self.sample, self.baselines())

    @cached_property
    def sample(self) -> "Sample | None":
        from clusterval.study.gaps.checking import sample_of

        return sample_of(self, self.seed)

    def borders_of(self, choice: str | int) -> "list[Border]":
        """The borders between the neighbouring clusters of any candidate, by its name or k."""
        borders = self.tested_borders(self.described(choice))
        return [replace(border, gap=self._has_gap(border)) for border in borders]

    def _has_gap(self, border: "Border") -> bool:
        """A border cannot show more than the data as a whole did."""
        from clusterval.study.gaps.search import ALPHA

        is_possible = bool(self.structure.found) and self.structure.column in (None, border.along)
        return is_possible and border.p < ALPHA

    def tested_borders(self, candidate: Candidate) -> "list[Border]":
        """The same with their p-values alone, before the verdict on the data is known."""
        from clusterval.study.gaps.borders import find_borders
        from clusterval.study.gaps.search import MIN_ROWS

        if not self.sample or len(self.sample.rows) < MIN_ROWS:
            return []
        work = partial(find_borders, self.sample, candidate, self.seed, self.on_progress)
        return self.kept(("borders", candidate.name), work)

    def stability_of(self, choice: str | int) -> "Stability | None":
        """The bootstrap stability of any candidate, by its name or k. None where the method cannot be repeated."""
        candidate = self.described(choice)
        return self.kept(("stability", candidate.name), lambda: self._resampled(candidate))

    def _resampled(self, candidate: Candidate) -> "Stability | None":
        from clusterval.study.stability import check_stability

        method = self.rerunnable
        if not method or self.is_sparse:
            return None
        partition = replace(candidate.partition, codes=candidate.partition.codes[self.order.rows])
        return check_stability(self.ordered_points, partition, method, self.on_progress)

    @property
    def stability(self) -> "dict[str, Stability]":
        name = self.described().name
        return {name: stability} if (stability := self.stability_of(name)) else {}

    def profile(self, candidate: Candidate) -> "list[Numbers | Categories]":
        from clusterval.study.profile import profile_of

        work = partial(profile_of, self.data, candidate.partition, self.scaling.logs)
        return self.kept(("profile", candidate.name), work)

    def findings_of(self, chosen: Candidate, quick: bool = False) -> list[Finding]:
        from clusterval.study.findings import findings_for

        checks = (None, None) if quick else (self.structure, self.stability_of(chosen.name))
        return self.kept(("findings", chosen.name, quick), lambda: findings_for(self, chosen, *checks))

    @property
    def findings(self) -> list[Finding]:
        return self.findings_of(self.described())
