"""The two ways to make a study: cluster over a range of k, or take labels made elsewhere."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.distances import completed
from clusterval.data.options import find_columns
from clusterval.data.reading import read_table
from clusterval.data.source import read_source
from clusterval.data.table import Table, whole_table
from clusterval.errors import InputError, one_of, valid_seed, voice, whole_number
from clusterval.indices.metrics import find_metric
from clusterval.indices.partition import NOISE, as_labels, as_partition
from clusterval.indices.points import as_numbers, metric_name
from clusterval.study.candidates import MAX_K, Candidate, scorable, score_all
from clusterval.study.clustering import Method, choose_method
from clusterval.study.outside import frame_table, with_one_noise_label, without_labels
from clusterval.study.parallel import run_all
from clusterval.study.prepare import SCALES, prepare
from clusterval.study.study import Study


def sweep(
    data: Any,
    k: int | str | Iterable[int] = range(2, 9),
    algorithm: Any = None,
    metric: str | None = None,
    scale: str | None = None,
    seed: int = 0,
    progress: bool | str | None = None,
) -> Study:
    """Cluster a table, DataFrame or array at each k, and score every candidate.

    By default the distance is Euclidean on z-scores; embeddings get cosine and no scaling.

    >>> sweep([1, 2, 3, 4, 5, 21, 22, 23, 24, 25], k="2-4").suggested
    'k=2'
    """
    ks, seed = as_ks(k), valid_seed(seed)
    data = read_table(data) if isinstance(data, str | os.PathLike) else data
    metric = default_metric(metric, data)
    if algorithm is None:
        algorithm = "average" if metric == "precomputed" else "kmeans"
    named = isinstance(data, pd.DataFrame) and not pd.api.types.is_integer_dtype(data.columns)
    table = _as_table(data, metric, find_roles=named and metric != "precomputed")
    scale = one_of("scale", scale or default_scale(table, metric), SCALES)
    method = choose_method(algorithm, metric, table.features.shape, seed)
    points, bar = prepare(table.features, scale, metric), _bar(progress, table)
    tree = method.tree(points)
    if method.name == "estimator" and not method.k_parameter:
        drafts = [_draft(type(algorithm).__name__, method.labels(points, 0, None), len(points), NOISE)]
    else:
        drafts = run_all(partial(_cluster, points, method, tree), ks, "clustering", bar, prefer="threads")
    candidates = score_all(points, drafts, metric, seed, bar)
    return Study(table, points, candidates, metric, scale, seed, method, tree, progress=bar)


def compare(
    X: Any,
    labels: Any,
    metric: str | None = None,
    scale: str = "none",
    noise: Any = NOISE,
    seed: int = 0,
    progress: bool | str | None = None,
) -> Study:
    """Score labels made elsewhere: {name: labels}, or the names of columns of a table.

    >>> compare([1, 2, 3, 8, 9, 12], {"a": [0, 0, 0, 1, 1, 1], "b": [0, 0, 0, 0, 1, 1]}).best("silhouette")
    'a'
    """
    seed = valid_seed(seed)
    columns: list[str] = []
    if not isinstance(labels, Mapping | pd.DataFrame):
        if not (isinstance(labels, str | list | tuple) and isinstance(X, Table | pd.DataFrame | str | os.PathLike)):
            raise InputError("no_candidates")
        if isinstance(X, pd.DataFrame):
            X = frame_table(X, {}, [column.name for column in find_columns(labels, read_source(X).columns)])
        X = X if isinstance(X, Table) else read_table(X, labels=labels)
        columns = [column.name for column in find_columns(labels, list(X.columns.values()))]
        labels = {name: X.labels(name) for name in columns}
    X = read_table(X) if isinstance(X, str | os.PathLike) else X
    metric = default_metric(metric, X)
    if isinstance(X, pd.DataFrame) and metric != "precomputed" and not pd.api.types.is_integer_dtype(X.columns):
        X = frame_table(X, labels, [])
    table = _as_table(X, metric, find_roles=False)
    table = without_labels(table, labels) if table.indexed else table
    points, bar = prepare(table.features, one_of("scale", scale, SCALES), metric), _bar(progress, table)
    drafts = [_draft(str(name), given, len(points), noise, table) for name, given in labels.items()]
    if not drafts:
        raise InputError("no_candidates")
    candidates = score_all(points, drafts, metric, seed, bar)
    return Study(table, points, candidates, metric, scale, seed, None, None, noise, tuple(columns), bar)


def default_scale(table: Table, metric: str) -> str:
    """Columns in different units need scaling. Distances, and the dimensions of an embedding, do not."""
    return "none" if table.embedded else find_metric(metric).scales[0]


def as_ks(k: Any) -> list[int]:
    """Numbers of clusters, from numbers or from text.

    >>> as_ks("2-4, 10"), as_ks(3), as_ks(range(2, 4))
    ([2, 3, 4, 10], [3], [2, 3])
    """
    values: Iterable[Any] = k if np.iterable(k) else [k]
    if isinstance(k, str):
        parts = [re.fullmatch(r"\s*(\d+)\s*(?:[-~–]\s*(\d+)\s*)?", part) for part in k.strip("[]").split(",")]
        spans = [range(int(part[1]), int(part[2] or part[1]) + 1) if part else range(0) for part in parts]
        values = (value for span in spans for value in span) if all(spans) else []
    ks = sorted({whole_number("k", value, 2, MAX_K) for value in values})
    if not ks:
        raise InputError("k_range", value=str(k))
    return ks


def default_metric(metric: str | None, data: Any) -> str:
    if isinstance(data, Table) and data.distances and metric is None:
        return "precomputed"
    return metric_name(metric or ("cosine" if isinstance(data, Table) and data.embedded else "euclidean"))


def _as_table(data: Any, metric: str, find_roles: bool) -> Table:
    if isinstance(data, Table):
        table = data
    elif find_roles or isinstance(data, str | os.PathLike):
        table = read_table(data)
    else:
        values = as_numbers(data, metric)
        if metric == "precomputed" and (full := completed(values)) is not None:
            values = full
        table = whole_table(values, data)
        unnamed = not isinstance(data, pd.DataFrame) or pd.api.types.is_integer_dtype(data.columns)
        table = replace(table, embedded=unnamed and metric == "cosine")
    if table.rows_used < 3:
        raise InputError("few_rows", used=table.rows_used, read=table.rows_read)
    return table


def _bar(progress: bool | str | None, table: Table) -> str | None:
    """The language of the progress bar. Unless asked, it shows in a terminal, and for long work."""
    if progress is None:
        progress = table.rows_used > 5_000 or bool(sys.stderr and sys.stderr.isatty())
    return voice(progress if isinstance(progress, str) else None).lang if progress else None


def _cluster(points: np.ndarray, method: Method, tree: np.ndarray | None, k: int) -> Candidate:
    name = f"k={k}"
    if k >= len(points):
        return Candidate(name, k, problem=InputError("k_rows", k=k, rows=len(points)))
    try:
        draft = _draft(name, method.labels(points, k, tree), len(points), NOISE)
    except InputError as problem:
        return Candidate(name, k, problem=problem)
    # A tree can be cut between identical rows, but such a cut is arbitrary.
    if draft.k < k or (tree is not None and tree[-(k - 1), 2] == 0):
        return Candidate(name, k, problem=InputError("k_distinct", k=k))
    return draft


def _draft(name: str, labels: Any, n_rows: int, noise: Any, table: Table | None = None) -> Candidate:
    partition = None
    try:
        labels = table.for_rows_used(as_labels(labels, table.index)) if table else pd.Series(labels)
        labels = with_one_noise_label(labels, noise)
        partition = as_partition(labels, None, n_rows, noise)
        return Candidate(name, partition.k, scorable(partition))
    except InputError as problem:
        return Candidate(name, partition.k if partition else 0, partition, problem=problem)
