"""Every number that a report on one candidate needs. Sentences are made from this, and compute nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score

from clusterval.data.scales import Reliability, reliability_of
from clusterval.data.table import Table, as_table
from clusterval.errors import InputError
from clusterval.indices.partition import NOISE, Partition, as_categories, as_labels, cross_counts
from clusterval.indices.silhouette import Silhouette
from clusterval.results.descriptives import Correlations, Distribution, correlations_of, distribution_of
from clusterval.results.outcomes import MAX_ROWS, Columns, Outcome, outcome_columns, outcomes_of
from clusterval.results.pairs import Groups, Pairs, higher_pairs
from clusterval.study.comparison import Candidate, Finding
from clusterval.study.gaps.borders import Border, separate_groups
from clusterval.study.gaps.structure import Structure
from clusterval.study.profile import Categories, Numbers, Trait, categories_of, shown, traits_of
from clusterval.study.sampling import some_rows
from clusterval.study.stability import Stability
from clusterval.study.study import Study
from clusterval.texts.description import Topic

EXAMPLES = 3  # of each kind, for each cluster


@dataclass(frozen=True, eq=False)
class Results:
    chosen: Candidate
    profile: list[Numbers | Categories]
    traits: list[list[Trait]]  # of each cluster
    orders: dict[str, Pairs]  # of the clusters, in each numeric variable
    distributions: dict[str, Distribution]  # of the numeric variables, and then of the scales among the outcomes
    correlations: Correlations | None
    negatives: list[int]  # each cluster's rows with a silhouette under 0
    examples: list[tuple[np.ndarray, np.ndarray]]  # each cluster's typical and borderline rows, and then some noise
    scales: list[Reliability]
    columns: Columns
    outcomes: list[Outcome]
    finer: tuple[Candidate, np.ndarray] | None  # at k = 2, the best finer candidate and how it divides the two
    merges: np.ndarray | None  # a tree's agglomeration coefficients, from one cluster up
    topics: Sequence[Topic] = ()
    structure: Structure | None = None  # this and the next three are the checks
    borders: tuple[Border, ...] = ()
    groups: tuple[list[int], ...] = ()  # the clusters, joined where no gap was found
    stability: Stability | None = None
    findings: tuple[Finding, ...] = ()
    truth: Categories | None = None
    agreement: tuple[float, ...] = ()  # each candidate's ARI with the truth, or else with the chosen one

    @property
    def numeric(self) -> list[Numbers]:
        return [variable for variable in self.profile if isinstance(variable, Numbers)]

    @property
    def categorical(self) -> list[Categories]:
        return [variable for variable in self.profile if isinstance(variable, Categories)]


def results_of(study: Study, choose: str | int | None, quick: bool, truth: Any, post_hoc: str) -> Results:
    """The study keeps each costly part, so a second call, or another choice, computes only what is new."""
    chosen = study.described(choose)
    truth = _as_truth(study, truth)
    skip = (*study.label_columns, *([] if truth is None else [str(truth.name)]))
    results = study.kept(("results", chosen.name, skip, post_hoc), lambda: _described(study, chosen, skip, post_hoc))
    if not quick:
        borders = [] if study.data.kind.has_topics else study.borders_of(chosen.name)
        groups = separate_groups(borders) if borders else []
        results = replace(results, structure=study.structure, borders=tuple(borders), groups=tuple(groups))
        results = replace(results, stability=study.stability_of(chosen.name))

    results = replace(results, findings=tuple(study.findings_of(chosen, quick)))
    if truth is None and study.method:
        return results
    other = chosen.partition if truth is None else as_categories(truth)
    agreement = tuple(adjusted_rand(c.partition, other) if c.sizes else np.nan for c in study.candidates)
    if truth is not None:
        crossed = categories_of(str(truth.name or ""), shown(truth), chosen.partition, as_table(study.data))
        results = replace(results, truth=crossed)
    return replace(results, agreement=agreement)


def _described(study: Study, chosen: Candidate, skip: tuple[str, ...], post_hoc: str) -> Results:
    table = as_table(study.data)
    partition = chosen.partition
    s = chosen.result("silhouette")
    profile = study.profile(chosen) if study.has_variables else []
    numbers = [variable for variable in profile if isinstance(variable, Numbers)]
    names = tuple(variable.name for variable in numbers)
    columns = study.kept(("columns", skip), lambda: outcome_columns(table, skip, study.some_rows(MAX_ROWS)))
    is_coarsest = study.method and chosen.k == 2 and not table.kind.has_topics
    finer = next((c for c in study.ranking if c.k > 2 and c.is_substantial), None) if is_coarsest else None
    return Results(
        chosen=chosen,
        profile=profile,
        traits=[traits_of(profile, cluster) for cluster in range(chosen.k)],
        orders={variable.name: _order_of(variable, partition, post_hoc) for variable in numbers},
        distributions=study.kept(("distributions", names), lambda: _distributions(table, names)),
        correlations=study.kept(("correlations", names), lambda: correlations_of(table.features[list(names)])),
        negatives=[int((s.values[rows] < 0).sum()) for rows in partition.members()],
        examples=_examples(s, study.order.rows, study.seed),
        scales=study.kept("scales", lambda: [reliability_of(scale, table.used) for scale in table.scales.values()]),
        columns=columns,
        outcomes=outcomes_of(columns, partition, table, post_hoc, study.seed, study.on_progress),
        finer=(finer, cross_counts(partition, finer.partition)[:, :-1]) if finer else None,
        merges=_merges(study),
    )


def _order_of(variable: Numbers, partition: Partition, post_hoc: str) -> Pairs:
    """The pairs that a post hoc test would tell apart. For a clustering variable, that only describes."""
    return higher_pairs(Groups(partition.sizes, variable.mean[1:], variable.sd[1:] ** 2), post_hoc)


def _merges(study: Study) -> np.ndarray | None:
    if not study.method or study.tree is None:
        return None
    heights = study.tree[:, 2]
    if study.method.algorithm.linkage == "ward":  # a height is the root of twice the rise in the sum of squares
        return np.cumsum(heights**2 / 2)[::-1]
    return heights[::-1]


def _distributions(table: Table, names: tuple[str, ...]) -> dict[str, Distribution]:
    values = {name: table.features[name] for name in names}
    values |= {name: pd.Series(scale.means[table.used]) for name, scale in table.scales.items()}
    return {name: distribution_of(own) for name, own in values.items()}


def _examples(s: Silhouette, order: np.ndarray, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """The rows with the lowest a, and those with the lowest silhouette. Rare valid cases may hide in the noise."""
    examples = []
    is_scored = np.isfinite(s.values[order])
    codes = s.partition.codes[order]  # ties are broken by this order, which does not depend on the file's
    for cluster in range(s.partition.k):
        rows = order[(codes == cluster) & is_scored]
        count = max(1, min(EXAMPLES, len(rows) // 2))
        borderline = rows[np.argsort(s.values[rows], kind="stable")[: min(count, len(rows) - 1)]]
        typical = rows[np.argsort(s.a[rows], kind="stable")[:count]]  # in a small cluster, a row can be both
        examples.append((typical, borderline))
    noise = order[codes == NOISE]
    return examples + ([(noise[some_rows(len(noise), 3 * EXAMPLES, seed)], noise[:0])] if len(noise) else [])


def _as_truth(study: Study, given: Any) -> pd.Series | None:
    table = as_table(study.data)
    given = table.settings.truth if given is None else given
    if given is None:
        return None
    if not isinstance(given, str):
        truth = table.for_rows_used(as_labels(given, table.index)).rename(None)
    elif (column := table.find(given)).name in table.features:
        raise InputError("labels_are_features", column=column.name, option="truth")
    else:
        truth = column.categories()[table.used].rename(column.name)
    if truth.isna().all():
        raise InputError("truth_empty")
    return truth


def adjusted_rand(one: Partition, other: Partition) -> float:
    """On the rows that both cluster."""
    both = (one.codes != NOISE) & (other.codes != NOISE)
    return float(adjusted_rand_score(one.codes[both], other.codes[both])) if both.sum() > 1 else np.nan
