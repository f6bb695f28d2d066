"""Fitted models as candidates. Each supplies its labels, its method and its metric, and a pipeline its space."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.exceptions import NotFittedError
from sklearn.utils.validation import check_is_fitted

from clusterval.errors import InputError
from clusterval.indices.metrics import EUCLIDEAN, Metric, find_metric
from clusterval.indices.points import as_points
from clusterval.study.estimators import (
    failure,
    fitted_afresh,
    is_estimator,
    maker_of,
    metric_of,
    refuse_similarities,
)
from clusterval.study.method import Maker
from clusterval.study.neighbors import chance_agreement, neighbor_agreement
from clusterval.study.pipelines import Output, last_step, output_of_fitted
from clusterval.study.sampling import some_rows

MAX_REFITTED_CELLS = 100_000  # a larger table would take too long to cluster again
MAX_REFITTED_ROWS = 2_000
COMPARED_ROWS = 50  # whose distances show whether two pipelines made the same space
NEARLY_ALL = 0.99  # of the rows; rounding, or n for n - 1 in a z-score, moves a few


@dataclass(frozen=True, eq=False)
class Labelled:
    labels: np.ndarray
    maker: Maker


def models_among(labels: Any) -> dict[str, Any]:
    given = labels.items() if isinstance(labels, Mapping) else []
    models = {str(name): model for name, model in given if is_estimator(model)}
    for model in models.values():
        refuse_similarities(last_step(model))
        try:
            check_is_fitted(last_step(model))
        except NotFittedError:
            raise InputError("not_fitted", algorithm=type(last_step(model)).__name__) from None
    return models


def columns_seen(X: Any, models: Mapping[str, Any]) -> Any:
    """Of a frame, the columns that the models were fitted on, where they know them by name."""
    known = {tuple(model.feature_names_in_) for model in models.values() if hasattr(model, "feature_names_in_")}
    if not (known and isinstance(X, pd.DataFrame)):
        return X
    if len(known) > 1:
        raise InputError("model_spaces")
    names = list(known.pop())
    if absent := [name for name in names if name not in X]:
        raise InputError("model_columns", columns=absent[:8])
    return X[names]


def shared_metric(models: Mapping[str, Any]) -> Metric:
    metrics = {metric_of(last_step(model)).name for model in models.values()}
    if len(metrics) > 1:
        raise InputError("model_metrics", metrics=sorted(metrics))
    return find_metric(metrics.pop())


def shared_output(X: Any, models: Mapping[str, Any]) -> Output:
    """The one space of all the models, since scores from different spaces do not compare."""
    first, *others = (output_of_fitted(model, X) for model in models.values())
    for other in others:
        if (first.steps or other.steps) and not _same_distances(first.values, other.values):
            raise InputError("model_spaces")
    return first


def _same_distances(one: Any, other: Any) -> bool:
    distances = _some_distances(one)
    return np.allclose(distances, _some_distances(other), rtol=1e-4, atol=1e-6 * distances.max())


def _some_distances(values: Any) -> np.ndarray:
    points = as_points(values)
    return EUCLIDEAN.matrix(points[some_rows(points.shape[0], COMPARED_ROWS, 0)])


def labelled(clusterer: Any, values: Any, rescaled: Any = None) -> Labelled:
    """The clusters of these rows. `rescaled` are the same rows as we scaled them, if we were asked to."""
    spaces = [values] if rescaled is None else [rescaled, values]
    for space in spaces:
        _check_width(clusterer, space)
        labels = _own_labels(clusterer, space)
        if labels is not None:
            return Labelled(labels, maker_of(clusterer, saw_these_values=space is spaces[0]))

    has_as_many = len(getattr(clusterer, "labels_", ())) == np.shape(values)[0]
    if has_as_many or rescaled is not None or not hasattr(clusterer, "predict") or _lies_elsewhere(clusterer, values):
        raise InputError("model_rows" if hasattr(clusterer, "predict") else "model_rows_only", **_named(clusterer))
    return Labelled(_predicted(clusterer, values), maker_of(clusterer, assigned_new_rows=True))


def _lies_elsewhere(clusterer: Any, values: Any) -> bool:
    """Whether most columns lie outside the span of the centres, as raw values do for a model of z-scores."""
    centres = getattr(clusterer, "cluster_centers_", getattr(clusterer, "means_", None))
    if centres is None or sparse.issparse(values):
        return False
    points = as_points(values)
    mean = points.mean(axis=0)
    beyond = np.maximum(centres.min(axis=0) - mean, mean - centres.max(axis=0))
    return bool(np.mean(beyond > points.std(axis=0) / 2) > 0.5)


def _named(clusterer: Any) -> dict[str, str]:
    return {"algorithm": type(clusterer).__name__}


def _check_width(clusterer: Any, values: Any) -> None:
    columns = np.shape(values)[1] if np.ndim(values) > 1 else 1
    expected = getattr(clusterer, "n_features_in_", columns)
    if expected != columns:
        raise InputError("model_width", expected=expected, columns=columns, **_named(clusterer))


def _own_labels(clusterer: Any, values: Any) -> np.ndarray | None:
    """None unless these are the rows that it was fitted on."""
    if not hasattr(clusterer, "labels_"):
        return _predicted(clusterer, values) if _has_its_mean(clusterer, values) else None
    labels = np.asarray(clusterer.labels_)
    if len(labels) != np.shape(values)[0]:
        return None
    if not hasattr(clusterer, "predict"):
        return labels if _could_be_its_rows(clusterer, labels, values) else None
    predicted = _predicted(clusterer, values)
    if np.mean((predicted == labels) | (labels < 0)) >= NEARLY_ALL:
        return labels
    is_reordered = np.array_equal(np.sort(predicted), np.sort(labels))
    return predicted if is_reordered else None


def _predicted(clusterer: Any, values: Any) -> np.ndarray:
    names = getattr(clusterer, "feature_names_in_", None)
    if names is not None:
        values = pd.DataFrame(np.asarray(values), columns=names)
    elif isinstance(values, pd.DataFrame):
        values = values.to_numpy()
    centres = getattr(clusterer, "cluster_centers_", None)
    if hasattr(values, "astype") and isinstance(centres, np.ndarray):  # k-means refuses any precision but its own
        values = values.astype(centres.dtype)
    try:
        return np.asarray(clusterer.predict(values))
    except (ValueError, TypeError) as error:
        raise failure(error) from error


def _has_its_mean(mixture: Any, values: Any) -> bool:
    """A mixture keeps no labels, but its weighted centres give the mean of the rows that it was fitted on."""
    if not (hasattr(mixture, "weights_") and hasattr(mixture, "means_")):
        return False
    points = as_points(values)
    mean = getattr(mixture, "mean_prior_", mixture.weights_ @ mixture.means_)
    return bool((abs(points.mean(axis=0) - mean) <= 1e-4 * points.std(axis=0) + 1e-9).all())


def _could_be_its_rows(clusterer: Any, labels: np.ndarray, values: Any) -> bool:
    """Without `predict`, we cluster a small table again. In a large one, neighbours must share clusters."""
    is_small = len(labels) <= MAX_REFITTED_ROWS and np.prod(np.shape(values)) <= MAX_REFITTED_CELLS
    is_repeatable = isinstance(getattr(clusterer, "random_state", 0), int)
    if is_small and is_repeatable:
        again = fitted_afresh(clusterer, "fit_predict", values, 0)
        return bool(np.mean(again == labels) >= NEARLY_ALL)
    is_distances = getattr(clusterer, "metric", "") == "precomputed"
    metric = find_metric("precomputed") if is_distances else EUCLIDEAN
    rows = some_rows(len(labels), 1_000, 0)
    agreement = neighbor_agreement(metric.among(as_points(values, metric), rows), labels[rows], metric)
    return agreement >= chance_agreement(labels[rows])
