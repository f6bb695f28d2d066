"""A user's own scikit-learn clusterer: what it is, how it measures, and how we run it."""

import re
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.cluster import AgglomerativeClustering

from clusterval.errors import InputError
from clusterval.indices.metrics import EUCLIDEAN, MANHATTAN, Metric, find_metric
from clusterval.study.method import Algorithm, Clusters, Maker, Method

MAX_DESCRIPTION = 200  # characters
# Our name for each class. Any other goes by the name of its class.
METHOD_OF_CLASS = {
    "KMeans": "kmeans",
    "MiniBatchKMeans": "minibatch-kmeans",
    "BisectingKMeans": "bisecting-kmeans",
    "GaussianMixture": "mixture",
    "BayesianGaussianMixture": "bayesian-mixture",
    "DBSCAN": "dbscan",
    "HDBSCAN": "hdbscan",
    "OPTICS": "optics",
    "SpectralClustering": "spectral",
    "MeanShift": "mean-shift",
    "AffinityPropagation": "affinity-propagation",
}
MAIN_SETTINGS = (
    "eps",
    "min_cluster_size",
    "min_samples",
    "distance_threshold",
    "threshold",
    "bandwidth",
    "covariance_type",
)


def is_estimator(wanted: Any) -> bool:
    can_cluster = hasattr(wanted, "fit_predict") or hasattr(wanted, "steps")
    return can_cluster and hasattr(wanted, "get_params") and not isinstance(wanted, type)


def maker_of(estimator: Any, **facts: bool) -> Maker:
    """`facts` are further fields of the Maker."""
    name = type(estimator).__name__
    parameters = estimator.get_params(deep=False)
    method = estimator.linkage if isinstance(estimator, AgglomerativeClustering) else METHOD_OF_CLASS.get(name, name)
    settings = [(key, parameters[key]) for key in MAIN_SETTINGS if parameters.get(key) is not None]
    if isinstance(parameters.get("metric"), str):
        settings.append(("metric", parameters["metric"]))
    return Maker(method, tuple(settings), estimator=estimator, **facts)


def metric_of(estimator: Any) -> Metric:
    """The distance that it clusters by. One that has no such parameter works on Euclidean coordinates."""
    parameters = estimator.get_params(deep=False)
    name = parameters.get("metric") or EUCLIDEAN.name
    options = parameters.get("metric_params") or {}
    if name == "minkowski":
        power = options.get("p") or parameters.get("p") or 2
        if power in (1, 2):
            return MANHATTAN if power == 1 else EUCLIDEAN
    elif isinstance(name, str) and not options:
        return find_metric(name)
    raise InputError("own_metric", algorithm=type(estimator).__name__)


def refuse_similarities(estimator: Any) -> None:
    if str(getattr(estimator, "affinity", "")).startswith("precomputed"):
        raise InputError("similarities", algorithm=type(estimator).__name__)


def as_algorithm(estimator: Any) -> Algorithm:
    refuse_similarities(estimator)
    k_key = _k_key(estimator.get_params())

    def fit(method: Method, points: np.ndarray, k: int, tree: None) -> Clusters:
        settings = {k_key: k} if k_key else {}
        return Clusters(fitted_afresh(estimator, "fit_predict", points, method.seed, **settings))

    def accepts(metric: Metric) -> bool:
        return metric.has_coordinates or getattr(estimator, "metric", "") == "precomputed"

    return Algorithm(
        type(estimator).__name__,
        fit,
        accepts,
        linkage=estimator.linkage if isinstance(estimator, AgglomerativeClustering) else "",
        takes_k=bool(k_key),
        takes_sparse=True,
        description=described(estimator),
    )


def tree_of(estimator: Any, points: Any) -> np.ndarray | None:
    """The merges of AgglomerativeClustering, as SciPy's linkage."""
    if not isinstance(estimator, AgglomerativeClustering):
        return None
    whole = {"n_clusters": 1, "distance_threshold": None, "compute_full_tree": True, "compute_distances": True}
    try:
        fitted = fitted_afresh(estimator, "fit", points, 0, **whole)
    except InputError:  # each candidate gives the reason
        return None
    sizes = [1] * fitted.n_leaves_
    for left, right in fitted.children_:
        sizes.append(sizes[left] + sizes[right])
    return np.column_stack([fitted.children_, fitted.distances_, sizes[fitted.n_leaves_ :]])


def _k_key(parameters: dict[str, Any]) -> str | None:
    """The parameter that sets the number of clusters, if one does."""
    if parameters.get("distance_threshold") is not None:
        return None
    return next((key for key in ("n_clusters", "n_components") if key in parameters), None)


def fitted_afresh(estimator: Any, call: str, values: Any, seed: int, **settings: Any) -> Any:
    """The result of `call` on a copy of the estimator, which gets our seed where it has none."""
    parameters = estimator.get_params()
    unset = [key for key, value in parameters.items() if key.endswith("random_state") and value is None]
    # Left to itself, a step such as HDBSCAN may write into the caller's values.
    copying = [key for key in parameters if key.split("__")[-1] == "copy"]
    try:
        fresh = clone(estimator).set_params(**dict.fromkeys(unset, seed), **dict.fromkeys(copying, True), **settings)
        return getattr(fresh, call)(values)
    except (ValueError, TypeError) as error:
        raise failure(error) from error


def failure(error: Exception) -> InputError:
    return InputError("estimator", reason=" ".join(str(error).split()))


def described(estimator: Any) -> str:
    text = " ".join(repr(estimator).split())
    is_private = re.search(r"[/\\]| at 0x", text)  # a path, or a memory address
    return type(estimator).__name__ if is_private or len(text) > MAX_DESCRIPTION else text
