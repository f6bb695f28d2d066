"""All that a table's label columns tell of the space that they were made in."""

from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from clusterval.data.columns import find_columns
from clusterval.data.table import Table
from clusterval.indices.metrics import Metric, find_metric
from clusterval.indices.silhouette import Silhouette
from clusterval.settings import Settings
from clusterval.study.comparison import Candidate
from clusterval.study.origin.fits import Trial, has_choice_of_scale, scores_under, trials_of
from clusterval.study.origin.variables import Found, find_variables
from clusterval.study.outside import candidate_of, noise_of
from clusterval.study.space import default_metric
from clusterval.study.study import Study


@dataclass(frozen=True, eq=False)
class Evidence:
    table: Table
    solutions: list[Candidate]  # those that can be scored
    metric: Metric

    @cached_property
    def trials(self) -> list[Trial]:
        """The best first."""
        return trials_of(self.table, self.solutions, self.metric)

    @cached_property
    def scores(self) -> dict[str, list[Silhouette]]:
        """By scaling, each solution's silhouette."""
        return {own.scale: scores_under(own.scale, self.table, self.solutions, self.metric) for own in self.trials}

    def under(self, scale: str | None) -> Trial:
        """The trial of this scaling, or else the best."""
        return next((trial for trial in self.trials if trial.scale == scale), self.trials[0])

    def best_for(self, solution: str) -> Trial:
        """The trial in which one of the solutions fits best."""
        return max(self.trials, key=lambda trial: Trial(trial.scale, (trial.of(solution),)).merit)

    def better_variables(self, scale: str | None = None) -> Found | None:
        """Columns that the labels fit better than the table's variables, if we find any."""
        if not (self.metric.is_euclidean and self.table.columns):
            return None
        if wider := self._on_every_labelled_row():
            if found := wider.better_variables(scale):
                return found
            if any(fit.is_exact for fit in wider.under(scale).fits):
                return Found(list(wider.table.features), [])
        return find_variables(self.table, self.solutions, self.trials[0], scale)

    def _on_every_labelled_row(self) -> "Evidence | None":
        """The evidence without the variables that are blank where there is a label, since those hardly made it."""
        table = self.table
        labels = [entry.column for entry in table.codebook.entries if entry.reason == "labels"]
        if not labels or not table.settings.labels or not set(table.features) <= set(table.columns):
            return None
        is_labelled = ~table.blanks[labels].any(axis=1).to_numpy()
        whole = [name for name in table.features if not table.blanks[name][is_labelled].any()]
        if len(whole) in (0, table.features.shape[1]):
            return None
        features = pd.DataFrame({name: table.columns[name].numbers for name in whole})[is_labelled]
        return evidence_of(replace(table, features=features, used=is_labelled), table.settings)


def evidence_of(table: Table, settings: Settings) -> Evidence | None:
    """None where there is no scaling to choose, or no solution to go by."""
    metric = find_metric(settings.metric or default_metric(table))
    if not has_choice_of_scale(table, metric) or table.rows_used < 3:
        return None
    if hasattr(settings.labels, "items"):
        labels = dict(settings.labels.items())
        columns = []
    else:
        columns = find_columns(settings.labels, list(table.columns.values()))
        labels = {column.name: table.labels(column.name) for column in columns}
    noise = noise_of(settings.noise, columns)
    drafts = [candidate_of(str(name), given, table, noise) for name, given in labels.items()]
    solutions = [draft for draft in drafts if not draft.problem]
    return Evidence(table, solutions, metric) if solutions else None


def evidence_in(study: Study) -> Evidence | None:
    """The same for a study that has been made, worked out once."""
    if study.makers or study.method or not study.scored or not has_choice_of_scale(study.data, study.metric):
        return None
    return study.kept("evidence", lambda: Evidence(study.data, study.scored, study.metric))
