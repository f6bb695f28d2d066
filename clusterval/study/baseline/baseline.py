"""Each candidate's baseline: the mean silhouette that its method reaches at its k where there are no clusters."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from clusterval.indices.partition import as_partition
from clusterval.indices.silhouette import silhouette_of
from clusterval.study.algorithms import KMEANS, algorithm_called
from clusterval.study.baseline.copulas import Draw
from clusterval.study.baseline.references import STARTS, ByK, references_of, scores_of, without_clusters
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.estimators import as_algorithm
from clusterval.study.method import Algorithm, Maker, Method
from clusterval.study.sampling import some_rows
from clusterval.wording.rounding import rounded

MIN_ROWS = 10
MAX_ROWS = 1_000  # of more, the simulated tables imitate a sample


@dataclass(frozen=True)
class Baseline:
    """What data without clusters scores.

    Attributes
    ----------
    mean : float
        The baseline itself: the mean silhouette of the simulated tables.
    low, high : float
        Their lowest and highest silhouette.
    limit : float
        What a score must pass to be clearly above them.
    observed : float
        The candidate's silhouette on as many `rows` as each table has.
    is_stand_in : bool
        Whether k-means clustered them, because the candidate's method is unknown or could not be repeated.
    """

    mean: float
    low: float
    high: float
    limit: float
    observed: float
    rows: int
    is_stand_in: bool

    @property
    def is_passed(self) -> bool:
        return float(rounded(self.observed)) > self.limit


def baselines_of(study: Comparison, candidates: list[Candidate], makers: Mapping[str, Maker]) -> dict[str, Baseline]:
    """By the candidate's name. None can be made from distances alone, or from a handful of rows."""
    if not study.metric.has_coordinates or study.n_rows < MIN_ROWS:
        return {}
    baselines: dict[str, Baseline] = {}
    for maker in dict.fromkeys(makers.get(candidate.name) for candidate in candidates):
        if maker and (algorithm := repeating(study, maker)):
            own = [candidate for candidate in candidates if makers.get(candidate.name) == maker]
            baselines |= _by_method(study, own, algorithm, is_stand_in=False)
    others = [candidate for candidate in candidates if candidate.name not in baselines]
    return baselines | _by_method(study, others, KMEANS, is_stand_in=True)


def repeating(study: Comparison, maker: Maker) -> Algorithm | None:
    """The algorithm that does at a given k what this maker did."""
    ours = algorithm_called(maker.method)
    if ours and _measures_alike(study, maker) and ours.accepts(study.metric):
        return ours
    if maker.estimator is None or getattr(maker.estimator, "connectivity", None) is not None:
        return None
    theirs = as_algorithm(maker.estimator)
    return theirs if theirs.takes_k else None


def _measures_alike(study: Comparison, maker: Maker) -> bool:
    """Whether our algorithm of that name, which uses the study's metric, would measure as the estimator does."""
    if maker.estimator is None:
        return True
    is_unconstrained = getattr(maker.estimator, "connectivity", None) is None
    return is_unconstrained and dict(maker.settings).get("metric", "euclidean") == study.metric.name


def _by_method(
    study: Comparison, candidates: list[Candidate], algorithm: Algorithm, is_stand_in: bool
) -> dict[str, Baseline]:
    if not candidates:
        return {}
    method = Method(algorithm, study.metric, STARTS, study.seed)
    ks = sorted({candidate.k for candidate in candidates})
    key = ("references", algorithm.description or algorithm.name, *ks)
    by_k = study.kept(key, partial(_references, study, method, ks))
    observed = study.kept(
        (*key, "observed", *(c.name for c in candidates)), partial(_observed, study, candidates, method)
    )
    rows = min(study.n_rows, MAX_ROWS)
    baselines = {}
    for candidate in candidates:
        alike = by_k.substantial if candidate.is_substantial else by_k.of_any_sizes
        if own := alike.get(candidate.k):
            score = observed[candidate.name]
            baselines[candidate.name] = Baseline(own.mean, own.low, own.high, own.limit, score, rows, is_stand_in)
    return baselines


def _references(study: Comparison, method: Method, ks: list[int]) -> ByK:
    rows = study.some_rows(MAX_ROWS)
    draw: Draw = study.kept("draw", partial(without_clusters, study, rows))
    return references_of(draw, method, ks, len(rows) * study.points.shape[1], study.on_progress)


def _observed(study: Comparison, candidates: list[Candidate], method: Method) -> dict[str, float]:
    """Fewer rows hold fewer outliers and score otherwise, so large data is compared by a sample of the same size."""
    scores = {candidate.name: candidate.score() for candidate in candidates}
    if study.n_rows <= MAX_ROWS:
        return scores
    if study.method and study.method.algorithm is method.algorithm:  # our own method: the sample is clustered again
        sample = study.ordered_points[some_rows(study.n_rows, MAX_ROWS, study.seed)]
        again = scores_of(sample, method, [candidate.k for candidate in candidates])
        for place in np.flatnonzero(again.is_substantial):
            scores[candidates[place].name] = float(again.values[place])
        return scores
    rows = study.some_rows(MAX_ROWS)
    for candidate in candidates:
        partition = as_partition(candidate.partition.codes[rows], None, len(rows))
        if partition.k > 1:
            scores[candidate.name] = silhouette_of(study.points[rows], partition, study.metric).score
    return scores
