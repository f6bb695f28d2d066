"""Reach the verdict on a study: look for a gap, try other seeds, and compare with data that has no clusters."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from clusterval.indices.partition import as_partition
from clusterval.indices.silhouette import silhouette_of
from clusterval.study.algorithms import KMEANS
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.gaps.blur import blurred
from clusterval.study.gaps.copulas import Draw, copula, mixed_copula
from clusterval.study.gaps.lines import KS
from clusterval.study.gaps.references import DRAWS, MAX_ROWS, STARTS, reference_range, scores_of
from clusterval.study.gaps.repeats import counted_once
from clusterval.study.gaps.search import ALPHA, MIN_ROWS, Sample, Trial
from clusterval.study.gaps.structure import Structure, is_near_alpha
from clusterval.study.method import Method
from clusterval.study.parallel import run_all
from clusterval.study.sampling import check_rows, some_rows

MAX_COMPARED = 8  # candidates; of more, those with the highest silhouettes
# The same for every run, so that two runs with different verdicts cannot both agree with them.
OTHER_SEEDS = ((0, 1, 2, 3), (4, 5, 6, 7))
BEYOND_ANY_SEED = 1e-10  # a p-value


def sample_of(study: Comparison, seed: int) -> Sample | None:
    """The rows in which gaps are looked for. None if they have no coordinates."""
    if not study.metric.has_coordinates:
        return None
    values = study.scaled
    columns = study.order.columns
    if study.scaling.levels:  # categories are apart by their very nature, which is no evidence
        columns = columns[columns < len(study.scaling.centres)]
    if not len(columns):
        return None
    most = check_rows((len(values), len(columns)))
    rows = study.order.rows[some_rows(len(values), 10 * most, seed)]
    rows = rows[counted_once(values[np.ix_(rows, columns)])]
    rows = rows[some_rows(len(rows), most, seed)]
    rng = np.random.default_rng([seed, len(rows)])  # not the very stream that a simulated table was drawn from
    names = tuple(study.variable_of_columns[column] for column in columns)
    return Sample(blurred(values[np.ix_(rows, columns)], not study.data.embedded, rng), rows, names)


def check_structure(study: Comparison, sample: Sample | None) -> Structure:
    if not sample:
        return Structure(None, "categories" if study.scaling.levels else "distances")
    if len(sample.rows) < MIN_ROWS:
        return Structure(None, "few_rows")
    eligible = sorted((c for c in study.scored if c.is_substantial), key=Candidate.score, reverse=True)
    more_ks = tuple(c.k for c in eligible[:1] if c.k > max(KS))
    structure = check_gap(study, sample, more_ks)
    structure = _with_references(structure, study, eligible[:MAX_COMPARED])
    return replace(structure, verdict="inconclusive") if structure.above and not structure.found else structure


def check_gap(study: Comparison, sample: Sample, more_ks: tuple[int, ...] = ()) -> Structure:
    """The verdict without the references. `more_ks` are numbers of clusters to try beyond the usual ones."""
    (trial,) = run_all(partial(sample.trial, more_ks=more_ks), [study.seed], 0, "gaps", study.on_progress)
    verdict = "separated" if trial.p < ALPHA else "none"
    by_seed = _depends_on_seed(study, trial, more_ks, sample.points.size)
    structure = Structure(verdict, p=trial.p, rows=len(sample.rows), depends_on_seed=by_seed)
    if not structure.found or study.data.embedded:
        return structure
    place = sample.lone_column(study.seed, more_ks)
    return structure if place is None else replace(structure, column=sample.names[place])


def _depends_on_seed(study: Comparison, own: Trial, more_ks: tuple[int, ...], cells: int) -> bool:
    """Whether another seed gives the other verdict, or nearly. More are tried unless the first leave no doubt."""
    if own.p < BEYOND_ANY_SEED or is_near_alpha(own.p):
        return False

    def again(seed: int) -> Trial:
        sample = sample_of(study, seed)
        return sample.trial(seed, more_ks) if sample else own

    trials = [own]
    for seeds in OTHER_SEEDS:
        trials += run_all(again, [seed for seed in seeds if seed != study.seed], cells, "gaps", study.on_progress)
        is_reversed = any((trial.p < ALPHA) != (own.p < ALPHA) for trial in trials)
        if is_reversed or any(trial.is_near_miss or is_near_alpha(trial.p) for trial in trials):
            return True
        if all(trial.is_clear for trial in trials):
            break
    return False


def _with_references(structure: Structure, study: Comparison, eligible: list[Candidate]) -> Structure:
    method = study.rerunnable or Method(KMEANS, study.metric, 1, study.seed)
    keeps_every_row = not study.rerunnable
    if keeps_every_row:  # leaving out the hard rows as noise raises any silhouette
        eligible = [candidate for candidate in eligible if not candidate.partition.n_noise]
    most = MAX_ROWS if method.algorithm.takes_k else study.n_rows
    places = some_rows(study.n_rows, most, study.seed)
    observed = _observed(study, eligible, places, method)
    draw = _without_clusters(study, study.order.rows[places])
    cells = len(places) * study.points.shape[1]
    curves = reference_range(draw, method, observed.index.tolist(), cells, study.on_progress)
    return replace(
        structure,
        curves=curves.assign(observed=observed)[["observed", "low", "high"]].dropna(),
        draws=DRAWS,
        compared_rows=len(places),
        starts=STARTS if method.algorithm.is_kmeans else None,
        keeps_every_row=keeps_every_row,
    )


def _without_clusters(study: Comparison, rows: np.ndarray) -> Draw:
    """Its columns are those of `study.ordered_points`."""
    if study.steps:
        return copula(study.points[rows])
    columns = study.order.columns
    if study.scaling.has_categories:
        variables = list(dict.fromkeys(study.variable_of_columns[column] for column in columns))
        draw = mixed_copula(study.data.features.iloc[rows], study.scaling, variables, columns)
    else:
        draw = copula(study.scaled[np.ix_(rows, columns)])
    if study.has_own_estimator:
        return lambda rng: draw(rng)[:, np.argsort(columns)]
    return draw


def _observed(study: Comparison, eligible: list[Candidate], places: np.ndarray, method: Method) -> pd.Series:
    """By k. Fewer rows hold fewer outliers and score otherwise, so a sample is analysed just as a reference is."""
    best = {candidate.k: candidate for candidate in reversed(eligible)}
    ks = sorted(best)
    if len(places) == study.n_rows or not ks:
        return pd.Series([best[k].score() for k in ks], ks, dtype=float)
    points = study.ordered_points[places]
    if study.rerunnable:
        return pd.Series(scores_of(lambda rng: points, method, ks, np.random.SeedSequence(study.seed)), ks)
    rows = study.order.rows[places]
    parts = {k: as_partition(best[k].partition.codes[rows], None, len(rows)) for k in ks}
    return pd.Series({k: silhouette_of(points, part, study.metric).score for k, part in parts.items() if part.k > 1})
