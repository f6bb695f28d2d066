"""Reach the verdict on a study: look for a gap, try other seeds, and compare with data that has no clusters."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from clusterval.study.baseline.baseline import Baseline
from clusterval.study.baseline.references import DRAWS
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.gaps.blur import blurred
from clusterval.study.gaps.lines import KS
from clusterval.study.gaps.repeats import counted_once
from clusterval.study.gaps.search import ALPHA, MIN_ROWS, Sample, Trial
from clusterval.study.gaps.structure import Structure, is_near_alpha
from clusterval.study.parallel import run_all
from clusterval.study.sampling import check_rows, some_rows

# The same for every run, so that two runs with different verdicts cannot both agree with them.
OTHER_SEEDS = ((0, 1, 2, 3), (4, 5, 6, 7))
BEYOND_ANY_SEED = 1e-10  # a p-value


def sample_of(study: Comparison, seed: int) -> Sample | None:
    """The rows in which gaps are looked for. None if they have no coordinates."""
    if study.is_sparse or not study.metric.has_coordinates:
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
    names = () if study.data.features.empty else tuple(study.variable_of_columns[column] for column in columns)
    return Sample(blurred(values[np.ix_(rows, columns)], study.data.kind.has_variables, rng), rows, names)


def check_structure(study: Comparison, sample: Sample | None, baselines: Mapping[str, Baseline]) -> Structure:
    if study.is_sparse:
        return Structure(None, "sparse")
    if not sample:
        return Structure(None, "categories" if study.scaling.levels else "distances")
    if len(sample.rows) < MIN_ROWS:
        return Structure(None, "few_rows")
    eligible = sorted((c for c in study.scored if c.is_substantial), key=Candidate.score, reverse=True)
    more_ks = tuple(c.k for c in eligible[:1] if c.k > max(KS))
    structure = check_gap(study, sample, more_ks)
    structure = _with_references(structure, eligible, baselines)
    return replace(structure, verdict="inconclusive") if structure.above and not structure.found else structure


def check_gap(study: Comparison, sample: Sample, more_ks: tuple[int, ...] = ()) -> Structure:
    """The verdict without the references. `more_ks` are numbers of clusters to try beyond the usual ones."""
    (trial,) = run_all(partial(sample.trial, more_ks=more_ks), [study.seed], 0, "gaps", study.on_progress)
    verdict = "separated" if trial.p < ALPHA else "none"
    by_seed = _depends_on_seed(study, trial, more_ks, sample.points.size)
    structure = Structure(verdict, p=trial.p, rows=len(sample.rows), depends_on_seed=by_seed)
    if not structure.found or not study.data.kind.has_variables:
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


def _with_references(structure: Structure, eligible: list[Candidate], baselines: Mapping[str, Baseline]) -> Structure:
    """A curve over k, from the best candidate at each. Leaving out noise raises any silhouette, so those have none."""
    compared = [c for c in reversed(eligible) if c.name in baselines and not c.partition.n_noise]
    by_k = dict(sorted({candidate.k: baselines[candidate.name] for candidate in compared}.items()))
    rows = [[own.observed, own.low, own.limit] for own in by_k.values()]
    curves = pd.DataFrame(rows, pd.Index(list(by_k), name="k"), ["observed", "low", "high"], dtype=float)
    return replace(structure, curves=curves, draws=DRAWS)
