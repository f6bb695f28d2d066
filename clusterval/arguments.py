"""What a caller passes as X and as labels, as a table and named candidates. With an array we guess nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.spatial.distance import is_valid_y, squareform

from clusterval.errors import InputError
from clusterval.indices.frames import as_pandas
from clusterval.indices.metrics import EUCLIDEAN, find_metric
from clusterval.indices.partition import NOISE, as_labels
from clusterval.indices.points import as_numbers
from clusterval.settings import Settings
from clusterval.study.dataset import Dataset, completed, dataset_of, dataset_of_distances, unread_dataset
from clusterval.study.estimators import is_estimator, maker_of, metric_of
from clusterval.study.kinds import DIMENSIONS
from clusterval.study.method import Maker
from clusterval.study.models import columns_seen, models_among, shared_metric
from clusterval.study.pipelines import last_step, parts_of

SHORT_NAMES = {"kmeans": "k-means", "ward": "Ward"}


def as_candidates(X: Any, labels: Any) -> Any:
    """{name: labels or model}, or else the names of columns of X."""
    frame = as_pandas(X)
    if names_columns(frame, labels):
        return labels
    if isinstance(labels, Mapping):
        named = dict(labels)
    elif isinstance(as_pandas(labels), pd.DataFrame):
        named = {name: labels[name] for name in labels.columns}
    else:
        is_several = isinstance(labels, list | tuple) and all(is_estimator(own) or np.ndim(own) > 0 for own in labels)
        several = list(labels) if is_several else [labels]
        named = dict(zip(_names(several), several, strict=True))
    if frame is X:
        return named
    # The index that a Polars frame has been given here means nothing, so labels go by position.
    return {name: np.asarray(own) if isinstance(own, pd.Series) else own for name, own in named.items()}


def names_columns(X: Any, labels: Any) -> bool:
    """Words may also be the labels themselves, one for each row."""
    if not (isinstance(X, Dataset | pd.DataFrame | str | PathLike)):
        return False
    if not isinstance(labels, list | tuple):
        return isinstance(labels, str)
    are_words = all(isinstance(own, str) for own in labels)
    if isinstance(X, pd.DataFrame):
        return are_words and len(labels) != len(X) and len(set(labels)) == len(labels)
    return are_words and len(set(labels)) == len(labels)


def _names(several: list[Any]) -> list[str]:
    """The least that tells them apart: k, then the method, then its settings, and at last a number."""
    own_names = [str(own.name) for own in several if getattr(own, "name", None)]
    if len(set(own_names)) == len(several):
        return own_names
    makers = [maker_of(last_step(own)) if is_estimator(own) else Maker("labels") for own in several]
    methods = [SHORT_NAMES.get(maker.method) or _class_or_method(maker) for maker in makers]
    ks = [f"k={_k_of(own)}" for own in several]
    if len(several) > 1 and len(set(makers)) == 1 and len(set(ks)) == len(several):
        return ks
    names = []
    for maker, method, k in zip(makers, methods, ks, strict=True):
        kin = [other for other in makers if other.method == maker.method]
        differing = [
            f"{key}={value}" for key, value in maker.settings if any((key, value) not in o.settings for o in kin)
        ]
        is_over_k = kin.count(maker) > 1 and maker.estimator is not None
        names.append(" ".join([method, *differing, *([k] if is_over_k else [])]))
    counts = Counter(names)
    return [name if counts[name] == 1 else f"{name} ({place})" for place, name in enumerate(names, 1)]


def _class_or_method(maker: Maker) -> str:
    is_linkage = maker.method == getattr(maker.estimator, "linkage", None)
    return maker.method if maker.estimator is None or is_linkage else type(maker.estimator).__name__


def _k_of(own: Any) -> int:
    if not is_estimator(own):
        return len(set(as_labels(own, None).tolist()) - {NOISE})
    model = last_step(own)
    return len(set(model.labels_) - {NOISE}) if hasattr(model, "labels_") else getattr(model, "n_components", 0)


def table_to_sweep(data: Any, settings: Settings, reading: Mapping[str, Any]) -> Dataset:
    """A frame with named columns is read as its file would be, unless the caller's own estimator is to get it."""
    data = as_pandas(data)
    own = settings.algorithm if is_estimator(settings.algorithm) else None
    if isinstance(data, Dataset | str | PathLike) or reading:
        return _read(data, settings, reading)
    if own is not None and _is_for_a_pipeline(data, [own]):
        return unread_dataset(data)
    if own is not None and _is_numeric(data):
        return _whole(data, settings.metric or metric_of(last_step(own)).name)
    has_names = isinstance(data, pd.DataFrame) and not pd.api.types.is_integer_dtype(data.columns)
    if has_names and find_metric(settings.metric or EUCLIDEAN).has_coordinates:
        return _read(data, settings, reading)
    table = _whole(data, settings.metric)
    return replace(table, kind=DIMENSIONS) if find_metric(settings.metric or EUCLIDEAN).on_unit_rows else table


def table_to_compare(X: Any, settings: Settings, reading: Mapping[str, Any]) -> tuple[Dataset, Any]:
    """The table, and the labels. Whoever passes a frame of numbers has chosen its columns: all but the labels."""
    labels = settings.labels
    if isinstance(X, Dataset | str | PathLike) or reading:
        return _read(X, settings, reading), labels
    if models := models_among(labels):
        X = columns_seen(X, models)
        if _is_for_a_pipeline(X, list(models.values())):
            return unread_dataset(X), labels
        return _whole(X, settings.metric or shared_metric(models).name), labels

    variables = X
    if isinstance(labels, str | list | tuple):
        names = _headings(X, labels)
        variables = X.drop(columns=names)
    takes_categories = find_metric(settings.metric or EUCLIDEAN).takes_categories
    if isinstance(X, pd.DataFrame) and (takes_categories or not _is_numeric(variables)):
        return _read(X, settings, reading), labels
    if variables is X:
        return _whole(X, settings.metric), labels
    return _whole(variables, settings.metric, X[names]), X[names]


def _headings(frame: pd.DataFrame, labels: Any) -> list[Any]:
    """The columns of labels, which may be named as the command names them: "A,B", or in another case."""
    if isinstance(labels, str) and labels in frame:
        return [labels]
    from clusterval.data.columns import find_columns
    from clusterval.data.read.source import read_source

    columns = read_source(frame.head()).columns
    wanted = find_columns(labels, columns)
    return [frame.columns[columns.index(column)] for column in wanted]


def _read(data: Any, settings: Settings, reading: Mapping[str, Any]) -> Dataset:
    if isinstance(data, Dataset):
        if reading:
            raise TypeError(f"{', '.join(reading)}: for read_table, and this table has been read")
        return data
    from clusterval.pipeline import read_table

    named_labels = settings.labels if isinstance(settings.labels, str | list | tuple) else None
    return read_table(data, labels=named_labels, metric=settings.metric, algorithm=settings.algorithm, **reading)


def _whole(X: Any, metric_name: str | None, labels: pd.DataFrame | None = None) -> Dataset:
    """Every column is a variable, unless the values are a matrix of distances."""
    metric = find_metric(metric_name or EUCLIDEAN)
    if sparse.issparse(X) and metric.has_coordinates:
        return unread_dataset(X)
    if not metric.has_coordinates and np.ndim(X) == 1 and is_valid_y(np.asarray(X)):  # as pdist returns them
        X = squareform(X)
    values = as_numbers(X, metric)
    could_be_distances = metric_name is None or not metric.has_coordinates
    matrix = completed(values) if could_be_distances else None
    if matrix is None:
        return dataset_of(values, X, labels)
    return dataset_of_distances(matrix, X, labels)


def _is_numeric(X: Any) -> bool:
    return not isinstance(X, pd.DataFrame) or X.select_dtypes(exclude=["number", "bool"]).columns.empty


def _is_for_a_pipeline(X: Any, models: list[Any]) -> bool:
    """Whether it holds what only a pipeline's steps can take: texts, categories or blanks."""
    if all(len(parts_of(model)) == 1 for model in models) or sparse.issparse(X) or not hasattr(X, "__len__"):
        return False
    try:
        return not _is_numeric(X) or bool(np.isnan(as_numbers(X)).any())
    except InputError:
        return True
