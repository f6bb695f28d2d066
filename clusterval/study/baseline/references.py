"""Simulated tables without clusters, each analysed as the data was."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.indices.fast.widths import widths_of_all
from clusterval.indices.metrics import unit_rows
from clusterval.indices.partition import NOISE, Partition
from clusterval.study.baseline.copulas import Draw, copula, mixed_copula, shuffled_columns
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.method import Method, by_size
from clusterval.study.parallel import run_all
from clusterval.study.progress import OnProgress

DRAWS = 19  # beating all 19 is a test at the 5% level
STARTS = 3  # of k-means on each draw


@dataclass(frozen=True)
class References:
    """What the simulated tables score at one k."""

    mean: float
    low: float
    limit: float  # none of them passes it, at any of the k that were tried together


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


def references_of(
    draw: Draw, method: Method, ks: list[int], cells: int, on_progress: OnProgress
) -> dict[int, References]:
    """By k, but for any k at which the method mostly just splits off outliers."""
    seeds = np.random.SeedSequence(method.seed).spawn(DRAWS)
    work = partial(_scores_of_draw, draw, method, ks)
    scores = pd.DataFrame(run_all(work, seeds, cells, "structure", on_progress), columns=ks)
    scores = scores.loc[:, scores.count() > DRAWS / 4]
    if scores.empty:
        return {}
    mean = scores.mean()
    spread = scores.std(ddof=0) + 0.01
    furthest = ((scores - mean) / spread).max(axis=None)  # one multiple for all k allows for the search over them
    limit = mean + spread * furthest
    printed = (np.ceil(limit * 100) / 100).clip(upper=1)  # the limit that is compared is the one that is printed
    return {k: References(float(mean[k]), float(scores[k].min()), float(printed[k])) for k in scores}


def _scores_of_draw(draw: Draw, method: Method, ks: list[int], seed: np.random.SeedSequence) -> np.ndarray:
    return scores_of(draw(np.random.default_rng(seed)), method, ks)


def scores_of(values: np.ndarray, method: Method, ks: list[int]) -> np.ndarray:
    """The mean silhouette at each k. NaN where the method only splits off outliers."""
    points = values
    if method.metric.on_unit_rows:
        has_direction = abs(values).sum(axis=1) > 0  # a draw may hold a row of zeros
        values = values[np.flatnonzero(has_direction)]
        points = unit_rows(values)
    clustered = values if method.algorithm.description else points
    if sparse.issparse(clustered) and not method.algorithm.takes_sparse:
        return np.full(len(ks), np.nan)

    partitions = {}
    for place, labels in enumerate(map(by_size, method.quick_labels(clustered, ks, STARTS))):
        sizes = np.bincount(labels[labels != NOISE])[1:]
        codes = np.where(labels == NOISE, NOISE, labels - 1)
        partition = Partition(codes, tuple(range(len(sizes))), sizes)
        if Candidate("", partition.k, partition).is_substantial:
            partitions[place] = partition
    scores = np.full(len(ks), np.nan)
    widths = widths_of_all(points, list(partitions.values()), method.metric)
    scores[list(partitions)] = [np.nanmean(s) for s, *_ in widths]
    return scores
