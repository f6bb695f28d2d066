"""The ways to cluster. ALGORITHMS is the one list of them: the command and the form offer its NAMES."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.cluster import KMeans

from clusterval.errors import InputError, one_of
from clusterval.indices.metrics import Metric, binary_unit
from clusterval.settings import algorithm_key
from clusterval.study.estimators import as_algorithm, is_estimator
from clusterval.study.medoids import pam
from clusterval.study.method import MAX_MATRIX_ROWS, Algorithm, Clusters, Method
from clusterval.study.sampling import some_rows

MAX_TREE_ROWS = 20_000  # a tree needs all pairwise distances: 1.6 GB here, and a working copy
MAX_START_ROWS = 20_000  # on more rows, the restarts of k-means compete on a sample of this size
STARTS = 100
FEW_STARTS = 10
MANY_STARTS_CELLS = 20_000  # a larger table gets the few


def _kmeans(method: Method, points: np.ndarray, k: int, tree: None) -> Clusters:
    sample = points[some_rows(points.shape[0], MAX_START_ROWS, method.seed)]
    if not sparse.issparse(sample) and _has_fewer_distinct(sample, k):
        raise InputError("k_distinct", k=k)
    unit = binary_unit(sample)
    best = KMeans(k, n_init=method.starts, random_state=method.seed).fit(sample / unit)
    if sample.shape == points.shape:
        return Clusters(best.labels_)
    refined = KMeans(k, init=best.cluster_centers_, n_init=1, copy_x=False)
    return Clusters(refined.fit_predict(points / unit))


def _has_fewer_distinct(points: np.ndarray, k: int) -> bool:
    """The first few rows nearly always settle it."""
    return len(np.unique(points[: 10 * k], axis=0)) < k and len(np.unique(points, axis=0)) < k


def _cut(method: Method, points: np.ndarray, k: int, tree: np.ndarray) -> Clusters:
    """Undo the last k - 1 merges. Cutting by height would give fewer clusters where heights tie."""
    if tree[-(k - 1), 2] == 0:  # a cut between identical rows would be arbitrary
        raise InputError("k_distinct", k=k)
    ranked = tree.copy()
    ranked[:, 2] = np.arange(len(tree))
    return Clusters(hierarchy.fcluster(ranked, len(tree) - k + 0.5, "distance") - 1)


def _cut_then_kmeans(method: Method, points: np.ndarray, k: int, tree: np.ndarray) -> Clusters:
    cut = _cut(method, points, k, tree).labels
    centres = np.array([points[cut == label].mean(axis=0) for label in range(k)])
    return Clusters(KMeans(k, init=centres, n_init=1, tol=0).fit_predict(points), tree_labels=cut)


def _pam(method: Method, points: np.ndarray, k: int, distances: np.ndarray) -> Clusters:
    medoids = some_rows(len(points), MAX_MATRIX_ROWS, method.seed)[pam(distances, k)]
    rows = np.arange(len(points))
    between = method.metric.ruler(points, rows >= 0)
    return Clusters(between(medoids, rows).argmin(axis=0), medoids)


def _ward(points: np.ndarray, metric: Metric) -> np.ndarray:
    return hierarchy.linkage(pdist(points), "ward")


def _suits_ward(metric: Metric) -> bool:
    return metric.is_euclidean or metric.on_unit_rows


def _any_metric(metric: Metric) -> bool:
    return True


def _hierarchical(linkage: str) -> Algorithm:
    """One of SciPy's linkages that need distances alone."""

    def link(points: np.ndarray, metric: Metric) -> np.ndarray:
        rows = np.arange(len(points))
        between = metric.ruler(points, rows >= 0)
        to_later_rows = [between(rows[[i]], rows[i + 1 :])[0] for i in rows[:-1]]
        return hierarchy.linkage(np.concatenate(to_later_rows), linkage)

    return Algorithm(linkage, _cut, _any_metric, link, linkage)


KMEANS = Algorithm(
    "kmeans",
    _kmeans,
    lambda metric: metric.has_centroids,
    convex=True,
    is_kmeans=True,
    ends_in_kmeans=True,
    takes_sparse=True,
)
_WARD = Algorithm("ward", _cut, _suits_ward, _ward, "ward", convex=True)
TOPICS = Algorithm("topics", _kmeans, lambda metric: metric.on_unit_rows)  # a study of texts cuts its own graph
ALGORITHMS = (
    KMEANS,
    _WARD,
    replace(_WARD, name="ward-kmeans", fit=_cut_then_kmeans, ends_in_kmeans=True, moves_rows=True),
    _hierarchical("average"),
    _hierarchical("complete"),
    _hierarchical("single"),
    Algorithm("pam", _pam, _any_metric, on_matrix=True),
)
NAMES = tuple(algorithm.name for algorithm in (*ALGORITHMS, TOPICS))


def algorithm_called(name: str) -> Algorithm | None:
    """One of ours, in any spelling."""
    return next((algorithm for algorithm in ALGORITHMS if algorithm.name == algorithm_key(name)), None)


def choose_method(wanted: Any, metric: Metric, shape: tuple[int, ...], seed: int) -> Method:
    """The method, once we know that it suits the metric and the size of the data."""
    wanted = metric.algorithm if wanted is None else wanted
    if is_estimator(wanted):
        algorithm = as_algorithm(wanted)
    else:
        by_name = {algorithm.name: algorithm for algorithm in ALGORITHMS}
        algorithm = by_name[one_of("algorithm", algorithm_key(str(wanted)), by_name)]
    if not algorithm.accepts(metric):
        raise InputError("needs_euclidean", algorithm=algorithm.name, metric=metric.name)
    if algorithm.link and shape[0] > MAX_TREE_ROWS:
        raise InputError("tree_size", algorithm=algorithm.name, rows=shape[0], limit=MAX_TREE_ROWS)
    starts = STARTS if shape[0] * shape[1] <= MANY_STARTS_CELLS else FEW_STARTS
    return Method(algorithm, metric, starts, seed)
