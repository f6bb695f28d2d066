"""Cluster at each k."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

import numpy as np

from clusterval.errors import InputError, whole_number
from clusterval.indices.partition import NOISE, as_partition
from clusterval.indices.points import as_numbers
from clusterval.settings import Settings
from clusterval.study.algorithms import TOPICS, choose_method
from clusterval.study.comparison import MAX_K, Candidate
from clusterval.study.estimators import maker_of, tree_of
from clusterval.study.gaps.borders import MIN_TESTED_ROWS
from clusterval.study.gaps.search import ALPHA
from clusterval.study.method import Clusters, Maker, Method, by_size, with_leaves
from clusterval.study.outside import candidate_of
from clusterval.study.parallel import run_all
from clusterval.study.pipelines import last_step
from clusterval.study.study import Study


@dataclass(frozen=True, eq=False)
class Fitting:
    """What a method is given, and how that stands to the study's rows."""

    points: Any
    rows: np.ndarray  # the study's row for each point
    places: np.ndarray  # the point for each of the study's rows


def swept(study: Study, settings: Settings) -> Study:
    wanted = last_step(settings.algorithm)
    ks = study.default_ks() if settings.k is None else as_ks(settings.k)
    study = replace(study, ks=tuple(ks))
    if cut := study.own_cut(wanted):
        study = replace(study, method=Method(TOPICS, study.metric, 1, study.seed))
        return _made_by(_with_candidates(study, lambda k: Clusters(cut(k))), Maker(TOPICS.name))

    n_points = len(study.distinct.rows) if study.distinct else study.n_rows
    method = choose_method(wanted, study.metric, (n_points, study.points.shape[1]), study.seed)
    study = _clustered(replace(study, method=method), method, wanted, widens=settings.k is None)
    return _made_by(study, maker_of(wanted) if study.has_own_estimator else Maker(method.algorithm.name))


def _made_by(study: Study, maker: Maker) -> Study:
    names = [candidate.name for candidate in study.candidates]
    return replace(study, makers=dict.fromkeys(names, replace(maker, saw_these_values=True)))


def _clustered(study: Study, method: Method, wanted: Any, widens: bool) -> Study:
    fitting = _fitting(study, method)
    n_points = len(fitting.rows)
    tree = method.tree(fitting.points)
    drawn = tree if method.algorithm.link else tree_of(wanted, fitting.points)
    if drawn is not None and n_points == study.n_rows:
        study = replace(study, tree=with_leaves(drawn, fitting.rows))

    def fit(k: int) -> Clusters:
        found = method.clusters(fitting.points, k, tree).for_rows(fitting.rows, fitting.places)
        if study.has_own_estimator and not study.distinct:  # its clusters are its own, but their numbers are ours
            return Clusters(by_size(found.labels[study.order.rows])[study.order.places])
        return found

    if not method.algorithm.takes_k:
        draft = candidate_of(method.algorithm.name, fit(0).labels, study.data, NOISE)
        return replace(study, candidates=study.scored_drafts([draft]))

    def cluster(k: int) -> Clusters:
        if k >= n_points:
            raise InputError("k_rows", k=k, rows=n_points)
        found = fit(k)
        if found.labels.max() < k:
            raise InputError("k_distinct", k=k)
        return found

    study = _with_candidates(study, cluster)
    while widens and not study.data.kind.has_topics and _may_hold_more(study):
        most = min(2 * study.ks[-1], MAX_K, n_points // MIN_TESTED_ROWS)
        if most <= study.ks[-1]:
            break
        study = _with_candidates(replace(study, ks=tuple(range(2, most + 1))), cluster)
    return study


def _fitting(study: Study, method: Method) -> Fitting:
    if distinct := study.distinct:
        return Fitting(study.points[distinct.rows], distinct.rows, distinct.places)
    if study.has_own_estimator:  # it should give what it gives the user
        rows = np.arange(study.n_rows)
        return Fitting(study.space.values, rows, rows)
    points = study.ordered_points if method.algorithm.takes_sparse else as_numbers(study.ordered_points)
    return Fitting(points, study.order.rows, study.order.places)


def _with_candidates(study: Study, cluster: Callable[[int], Clusters]) -> Study:
    """The study with a scored candidate for each of its k that has none yet."""

    def draft(k: int) -> Candidate:
        try:
            found = cluster(k)
            partition = as_partition(found.labels, None, study.n_rows).scorable()
            tree_codes = None if found.tree_labels is None else found.tree_labels - 1
            return Candidate(f"k={k}", partition.k, partition, medoids=found.medoids, tree_codes=tree_codes)
        except InputError as problem:
            return Candidate(f"k={k}", k, problem=problem)

    cells = 0 if study.data.kind.has_topics else study.points.size
    drafts = run_all(draft, study.ks[len(study.candidates) :], cells, "clustering", study.on_progress)
    return replace(study, candidates=study.candidates + study.scored_drafts(drafts))


def _may_hold_more(study: Study) -> bool:
    """Whether the best is at the edge of the range, or as good as there, and its borders are mostly gaps."""
    last = study.candidates[-1]
    leader = study.leader
    if not leader or last.problem:
        return False
    if last.k > leader.k + 1 and last not in study.near_ties(leader):
        return False
    ps = [border.p for border in study.tested_borders(leader)]
    return bool(ps and np.median(ps) < ALPHA)


def as_ks(k: Any) -> list[int]:
    """Numbers of clusters, from numbers or from text.

    >>> as_ks("2-4, 10"), as_ks(3), as_ks(range(2, 4))
    ([2, 3, 4, 10], [3], [2, 3])
    """
    values: Iterable[Any] = k if np.iterable(k) else [k]
    if isinstance(k, str):
        spans = [_span(part) for part in k.strip("[]").split(",")]
        values = chain(*spans) if all(spans) else []
    ks = sorted({whole_number("k", value, 2, MAX_K) for value in values})
    if not ks:
        raise InputError("k_range", value=str(k))
    return ks


def _span(text: str) -> range:
    """From "2-4" or "3". It is empty for anything else."""
    ends = re.fullmatch(r"\s*(\d+)\s*(?:[-~–]\s*(\d+)\s*)?", text)
    if not ends:
        return range(0)
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)
