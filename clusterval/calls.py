"""The calls that make a study, and the one that judges it. An array's way through them never meets a file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from clusterval.arguments import as_candidates, names_columns, table_to_compare, table_to_sweep
from clusterval.errors import InputError
from clusterval.indices.frames import as_pandas
from clusterval.indices.partition import NOISE
from clusterval.judgement.judgement import Judgement
from clusterval.judgement.subject import Subject
from clusterval.progress import OnProgress, as_callback
from clusterval.settings import READING, Names, Settings, check_keywords
from clusterval.study.dataset import Dataset
from clusterval.study.search import run
from clusterval.study.study import Study

_READING = set(READING) - {"labels", "algorithm", "example"}


def judge(
    X: Any,
    labels: Any = None,
    *,
    metric: str | None = None,
    scale: str | None = None,
    log: Names = None,
    noise: Any = NOISE,
    made_by: str | None = None,
    choose: str | int | None = None,
    lang: str | None = None,
    seed: int = 0,
    **reading: Any,
) -> Judgement:
    """From data and its clusters to a paragraph and its figure.

    Parameters
    ----------
    X : array, DataFrame, sparse matrix, path or Study
        What was clustered. A study needs no `labels`.
    labels : array-like, str, fitted model, or a list or dict of these
        Each row's cluster, the name of a column of `X`, or a fitted scikit-learn clusterer or pipeline.
    metric : str, optional
        As for `silhouette`. By default a model's own, and else Euclidean.
    scale : {"standard", "robust", "range", "log"}, optional
        Scale the columns before scoring. By default the values stay as they are.
    log : str or list, optional
        Columns to replace by ln(1 + x), before any scaling.
    noise : optional
        The label of rows to leave out, or None. By default, every negative label.
    made_by : str, optional
        The method behind bare labels: "kmeans", "ward", "hdbscan" and so on, or your own words.
    choose : int or str, optional
        The k or the name of the candidate to describe, in place of the highest.
    lang : {"ko", "en"}, optional
    seed : int
        For the simulated data and the half-samples.
    **reading
        For a file, or a frame that also holds words: the options of `read_table`.

    Examples
    --------
    >>> print(judge([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1], lang="en").paragraph[:70])
    A clustering was evaluated on 6 cases with 1 variable, taken as given.
    """
    check_keywords("judge", reading, _READING)
    settings = Settings(choose=choose, made_by=made_by, lang=lang)
    if isinstance(X, Study):
        method = Settings(labels=labels, metric=metric, scale=scale, log=log, noise=noise, seed=seed)
        if misplaced := [*method.of("suggest", "run"), *reading]:
            raise InputError("judge_study", options=misplaced)
        return Judgement(Subject(X, settings), _report)
    if labels is None:
        raise InputError("judge_labels")
    study = compare(X, as_candidates(X, labels), metric, scale or "none", noise, seed, log=log, **reading)
    return Judgement(Subject(study, settings), _report)


def sweep(
    data: Any,
    k: Any = None,
    algorithm: Any = None,
    metric: str | None = None,
    scale: str | None = None,
    seed: int = 0,
    progress: Any = None,
    log: Names = None,
    **reading: Any,
) -> Study:
    """Cluster at each k, and score every candidate.

    Parameters
    ----------
    data : Table, path, DataFrame or array
        A path, or a DataFrame with named columns, goes through `read_table`. Every column of an array is used.
    k : int, str or iterable, optional
        Numbers of clusters, such as "2-8". By default, a range that suits the rows.
    algorithm : str or estimator, optional
        A name that `clusterval report --help` lists, such as "kmeans" or "ward", or any scikit-learn clusterer
        or pipeline. That gets the values untouched unless you pass `scale`, and is scored in its own metric.
    metric : str, optional
        As for `silhouette`. By default Euclidean; cosine for texts and embeddings; Gower's with categories.
    scale : {"standard", "robust", "range", "log", "none"}, optional
        By default z-scores, unless the metric or the data rules them out.
    seed : int
        The same seed gives the same study.
    progress : bool, str or callable, optional
        Whether to show a bar, or its language; by default it shows in a terminal. A function hears
        (step, done, total), and can stop the work by raising.
    log : str or list, optional
        Variables to replace by ln(1 + x), before the scaling.
    **reading
        The options of `read_table`, such as `columns` and `yes`.

    Examples
    --------
    >>> sweep([1, 2, 3, 4, 5, 21, 22, 23, 24, 25], k="2-4").suggested
    'k=2'
    """
    settings = Settings(k=k, algorithm=algorithm, metric=metric, scale=scale, log=log, seed=seed)
    check_keywords("sweep", reading, _READING)
    return _run(table_to_sweep(data, settings, reading), settings, as_callback(progress))


def compare(
    X: Any,
    labels: Any,
    metric: str | None = None,
    scale: str | None = "none",
    noise: Any = NOISE,
    seed: int = 0,
    progress: Any = None,
    log: Names = None,
    **reading: Any,
) -> Study:
    """Score labels that were made elsewhere. The other parameters are those of `sweep`.

    Parameters
    ----------
    X : Table, path, DataFrame or array
        The variables that made the labels. Every column of a frame of numbers is used, but for the labels.
    labels : dict, DataFrame, str or list
        {name: labels or a fitted model}, or the names of columns of `X`.
    scale : str or None
        No scaling by default. None scales as `sweep` would.
    noise : optional
        The label of rows to leave out, or None. By default, every negative label.

    Examples
    --------
    >>> compare([1, 2, 3, 8, 9, 12], {"a": [0, 0, 0, 1, 1, 1], "b": [0, 0, 0, 0, 1, 1]}).best("silhouette")
    'a'
    """
    frame = as_pandas(X)
    is_named = isinstance(as_pandas(labels), Mapping | pd.DataFrame) or names_columns(frame, labels)
    if not is_named or not len(labels):
        raise InputError("no_candidates")
    settings = Settings(labels=as_candidates(X, labels), metric=metric, scale=scale, log=log, noise=noise, seed=seed)
    check_keywords("compare", reading, _READING)
    table, labels = table_to_compare(frame, settings, reading)
    return _run(table, replace(settings, labels=labels), as_callback(progress))


def _run(table: Dataset, settings: Settings, on_progress: OnProgress) -> Study:
    if not table.kind.has_topics:
        return run(table, settings, on_progress)
    from clusterval.texts.study import study_of_texts

    return study_of_texts(table, settings, on_progress)


def _report(study: Study, **options: Any) -> Any:
    from clusterval.report.report import Report

    return Report(study, **options)
