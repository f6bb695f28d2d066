"""Simulated tables without clusters, each analysed as the data was."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.indices.fast.widths import widths_of_all
from clusterval.indices.metrics import unit_rows
from clusterval.indices.partition import NOISE, Partition
from clusterval.progress import OnProgress
from clusterval.study.baseline.copulas import Draw, copula, mixed_copula, shuffled_columns
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.method import Method, by_size
from clusterval.study.parallel import run_all

DRAWS = 19  # beating all 19 is a test at the 5% level
STARTS = 3  # of k-means on each draw


@dataclass(frozen=True)
class References:
    """What the simulated tables score at one k."""

    mean: float
    low: float
    high: float
    limit: float  # none of them passes it, at any of the k that were tried together


@dataclass(frozen=True)
class ByK:
    """Splitting off a few outliers scores high in any data, so like is compared with like."""

    substantial: dict[int, References]
    of_any_sizes: dict[int, References]


@dataclass(frozen=True, eq=False)
class Scores:
    """Of one table, at each k."""

    values: np.ndarray
    is_substantial: np.ndarray


def without_clusters(study: Comparison, rows: np.ndarray) -> Draw:
    """Tables like these rows. Their columns are those of `study.ordered_points`."""
    if study.is_sparse:
        return shuffled_columns(study.points[rows])
    if study.steps:
        return copula(study.estimator_points[rows])
    columns = study.order.columns
    if study.scaling.has_categories:
        variables = list(dict.fromkeys(study.variable_of_columns[column] for column in columns))
        draw = mixed_copula(study.data.features.iloc[rows], study.scaling, variables, columns)
    else:
        draw = copula(study.scaled[np.ix_(rows, columns)])
    if study.has_own_estimator:
        return lambda rng: draw(rng)[:, np.argsort(columns)]
    return draw


def references_of(draw: Draw, method: Method, ks: list[int], cells: int, on_progress: OnProgress) -> ByK:
    seeds = np.random.SeedSequence(method.seed).spawn(DRAWS)
    work = partial(_scores_of_draw, draw, method, ks)
    draws = run_all(work, seeds, cells, "structure", on_progress)
    scores = pd.DataFrame([own.values for own in draws], columns=ks)
    is_substantial = np.array([own.is_substantial for own in draws])
    return ByK(substantial=_summary(scores.where(is_substantial)), of_any_sizes=_summary(scores))


def _summary(scores: pd.DataFrame) -> dict[int, References]:
    """By k, but for any k at which few draws have a score."""
    scores = scores.loc[:, scores.count() > DRAWS / 4]
    if scores.empty:
        return {}
    mean = scores.mean()
    spread = scores.std(ddof=0) + 0.01
    furthest = ((scores - mean) / spread).max(axis=None)  # one multiple for all k allows for the search over them
    limit = mean + spread * furthest
    printed = (np.ceil(limit * 100) / 100).clip(upper=1)  # the limit that is compared is the one that is printed
    summary = pd.DataFrame({"mean": mean, "low": scores.min(), "high": scores.max(), "limit": printed})
    return {k: References(**own) for k, own in summary.to_dict("index").items()}


def _scores_of_draw(draw: Draw, method: Method, ks: list[int], seed: np.random.SeedSequence) -> Scores:
    return scores_of(draw(np.random.default_rng(seed)), method, ks)


def scores_of(values: np.ndarray, method: Method, ks: list[int]) -> Scores:
    """The mean silhouettes. NaN where the method gives none."""
    scores = Scores(np.full(len(ks), np.nan), np.zeros(len(ks), dtype=bool))
    points = values
    if method.metric.on_unit_rows:
        has_direction = abs(values).sum(axis=1) > 0  # a draw may hold a row of zeros
        values = values[np.flatnonzero(has_direction)]
        points = unit_rows(values)
    clustered = values if method.algorithm.description else points
    if sparse.issparse(clustered) and not method.algorithm.takes_sparse:
        return scores

    partitions = {}
    for place, labels in enumerate(map(by_size, method.quick_labels(clustered, ks, STARTS))):
        sizes = np.bincount(labels[labels != NOISE])[1:]
        codes = np.where(labels == NOISE, NOISE, labels - 1)
        partition = Partition(codes, tuple(range(len(sizes))), sizes)
        if 1 < partition.k < sizes.sum():
            partitions[place] = partition
            scores.is_substantial[place] = Candidate("", partition.k, partition).is_substantial
    widths = widths_of_all(points, list(partitions.values()), method.metric)
    scores.values[list(partitions)] = [np.nanmean(s) for s, *_ in widths]
    return scores
