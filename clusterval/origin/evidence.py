"""All that a table's label columns tell of the space that they were made in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from clusterval.data.columns import find_columns
from clusterval.data.table import Table, as_table
from clusterval.data.z_scores import saved_z_scores
from clusterval.errors import InputError
from clusterval.indices.metrics import Metric, find_metric
from clusterval.indices.silhouette import Silhouette, estimate_of, silhouettes_of
from clusterval.origin.fits import Fit, fits_in
from clusterval.settings import Settings
from clusterval.study.comparison import Candidate
from clusterval.study.dataset import MIN_ROWS
from clusterval.study.makers import makers_of
from clusterval.study.outside import candidate_of, noise_of
from clusterval.study.space import default_metric, has_choice_of_scale, space_of, variables_to_log
from clusterval.study.study import Study

BY_HABIT = ("standard", "none", "range", "robust", "log")  # the commonest first
POOR = 0.8  # of the rows nearest their own centre
SAME_SCORE = 0.0005  # so that no printed digit depends on the choice
MAX_EXACT_ROWS = 5_000  # of more, a scaling's silhouette is estimated
SAMPLE_ROWS = 200


@dataclass(frozen=True, eq=False)
class Evidence:
    table: Table
    solutions: list[Candidate]  # those that can be scored
    metric: Metric
    log: list[str]  # the variables that the user has us log
    made_by: str | None

    @cached_property
    def fits(self) -> dict[str, list[Fit]]:
        """By each scaling that the values allow, the fit of each solution."""
        fits = {}
        refusals = []
        for scale in BY_HABIT:
            try:
                fits[scale] = self._fits_under(scale)
            except InputError as refusal:  # such as logarithms of negative values
                refusals.append(refusal)
        if not fits:
            raise refusals[0]
        return fits

    @cached_property
    def scores(self) -> dict[str, list[Silhouette]]:
        """By scaling, each solution's silhouette."""
        return {scale: self._scores_under(scale) for scale in self.fits}

    def exact_under(self, scale: str) -> list[str]:
        return [fit.solution for fit in self.fits.get(scale, []) if fit.is_exact]

    @property
    def exact_somewhere(self) -> set[str]:
        return {name for scale in self.fits for name in self.exact_under(scale)}

    @property
    def exact_scales(self) -> list[str]:
        """Those that fit every solution that fits anywhere."""
        wanted = self.exact_somewhere
        return [scale for scale in self.fits if wanted and set(self.exact_under(scale)) == wanted]

    @property
    def poor(self) -> list[str]:
        """The solutions that fit badly under every scaling, and so may come from other variables."""
        fair = {fit.solution for fits in self.fits.values() for fit in fits if fit.is_exact or fit.share >= POOR}
        return [solution.name for solution in self.solutions if solution.name not in fair]

    @cached_property
    def suggestion(self) -> str | None:
        """The scaling that the labels show. None if they fit none exactly, or several with different scores."""
        scales = self.exact_scales
        if not scales:
            return None
        if self.is_of_z_scores and "none" in scales:
            return "none"
        if len(scales) == 1:
            return scales[0]
        scores = [[silhouette.score for silhouette in self.scores[scale]] for scale in scales]
        return scales[0] if np.ptp(scores, axis=0).max() < SAME_SCORE else None

    @cached_property
    def is_of_z_scores(self) -> bool:
        return not self.log and self.table.has_saved_z_scores

    def name_of(self, scale: str) -> str:
        """The key of a scaling's words. Saved z-scores that we leave alone are no raw values."""
        return "saved" if scale == "none" and self.is_of_z_scores else scale

    def _points(self, scale: str) -> np.ndarray:
        return space_of(self.table, scale, self.metric, self.log).points

    def _fits_under(self, scale: str) -> list[Fit]:
        makers = makers_of({own.name: self.table.method_of(own.name) for own in self.solutions}, self.made_by)
        return fits_in(self._points(scale), self.solutions, makers, self.metric)

    def _scores_under(self, scale: str) -> list[Silhouette]:
        points = self._points(scale)
        partitions = [solution.partition for solution in self.solutions]
        if len(points) <= MAX_EXACT_ROWS:
            return list(silhouettes_of(points, partitions, self.metric))
        return [estimate_of(points, partition, self.metric, SAMPLE_ROWS, 0) for partition in partitions]


@dataclass(frozen=True)
class SavedScores:
    """Columns of z-scores that are in the file, and are not the table's variables."""

    names: list[str]
    exact: list[str]  # the solutions that fit them exactly
    are_shown: bool  # the labels fit them, and nothing else has as good a claim


def evidence_of(table: Table, settings: Settings) -> Evidence | None:
    """None where there is no scaling to choose, or no solution to go by."""
    metric = find_metric(settings.metric or default_metric(table))
    if not has_choice_of_scale(table, metric) or table.rows_used < MIN_ROWS:
        return None
    if isinstance(settings.labels, Mapping | pd.DataFrame):
        labels = dict(settings.labels.items())
        columns = []
    else:
        columns = find_columns(settings.labels, list(table.columns.values()))
        labels = {column.name: table.labels(column.name) for column in columns}
    noise = noise_of(settings.noise, table, [column.name for column in columns])
    drafts = [candidate_of(str(name), given, table, noise) for name, given in labels.items()]
    solutions = [draft for draft in drafts if not draft.problem]
    log = variables_to_log(table, settings.log, metric)
    return Evidence(table, solutions, metric, log, settings.made_by) if solutions else None


def evidence_in(study: Study, made_by: str | None) -> Evidence | None:
    """The same for a study that has been made, worked out once."""
    if study.makers or study.method or not study.scored or not has_choice_of_scale(study.data, study.metric):
        return None
    return study.kept(
        ("evidence", made_by), lambda: Evidence(as_table(study.data), study.scored, study.metric, study.log, made_by)
    )


def saved_scores(evidence: Evidence, settings: Settings, keeps_variables: bool = False) -> SavedScores | None:
    """All the file's z-scores. With `keeps_variables` those of the table's variables, if each has one."""
    table = evidence.table
    saved = saved_z_scores(table)
    if keeps_variables:
        saved = {name: saved[name] for name in table.features} if set(table.features) <= set(saved) else {}
    names = list(dict.fromkeys(saved.values()))
    if not names or set(names) == set(table.features) or evidence.log or table.grouping:
        return None
    on_z_scores = evidence_of(_with_variables(table, names), settings)
    exact = on_z_scores.exact_under("none") if on_z_scores else []
    rivals = evidence.exact_somewhere
    # Between the same variables, that their z-scores were saved settles a tie. It says nothing of other variables.
    has_same_variables = set(table.features) <= {*saved, *names}
    is_ahead = rivals <= set(exact) if has_same_variables else rivals < set(exact)
    return SavedScores(names, exact, bool(exact) and is_ahead)


def _with_variables(table: Table, names: list[str]) -> Table:
    """A blank in one of the former variables no longer leaves its row out."""
    values = pd.DataFrame({name: table.columns[name].numbers for name in names})
    labels = [entry.column for entry in table.codebook.entries if entry.reason == "labels"]
    used = values.notna().all(axis=1).to_numpy() & ~table.blanks[labels].any(axis=1).to_numpy()
    return replace(table, features=values[used], used=used)
