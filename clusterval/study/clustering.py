"""The clustering methods that a sweep can run."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.base import clone
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning

from clusterval.errors import InputError, one_of
from clusterval.indices.pairs import scipy_options
from clusterval.indices.partition import NOISE
from clusterval.indices.points import binary_unit

ALGORITHMS = ("kmeans", "ward", "ward-kmeans", "average")
MAX_TREE_ROWS = 20_000  # a tree needs all pairwise distances: 1.6 GB here, and a working copy
MAX_START_ROWS = 20_000  # on more rows, the restarts of k-means compete on a sample of this size

warnings.filterwarnings("ignore", "Number of distinct clusters", ConvergenceWarning)  # we report it as a reason


@dataclass(frozen=True)
class Method:
    algorithm: Any  # one of ALGORITHMS, or a scikit-learn estimator
    metric: str
    starts: int
    seed: int

    @property
    def name(self) -> str:
        return self.algorithm if isinstance(self.algorithm, str) else "estimator"

    @property
    def k_parameter(self) -> str | None:
        """The estimator's parameter for the number of clusters; DBSCAN, for one, has none."""
        prefix, last = "", self.algorithm
        while hasattr(last, "steps"):
            name, last = last.steps[-1]
            prefix += f"{name}__"
        parameters = self.algorithm.get_params()
        if parameters.get(prefix + "distance_threshold") is not None:
            return None
        return next((prefix + name for name in ("n_clusters", "n_components") if prefix + name in parameters), None)

    def tree(self, points: np.ndarray) -> np.ndarray | None:
        if self.name in ("kmeans", "estimator"):
            return None
        # Ties are broken by position, so the rows go in in an order of their own.
        keys = np.sort(points, axis=1) if self.metric == "precomputed" else points
        order = np.lexsort(keys.T[::-1])
        tree = self._linkage(take_rows(points, order, self.metric))
        nodes = np.r_[order, np.arange(len(order), 2 * len(order))]
        tree[:, :2] = nodes[tree[:, :2].astype(int)]
        return tree

    def _linkage(self, points: np.ndarray) -> np.ndarray:
        if self.name != "average":
            return hierarchy.linkage(points, "ward")
        if self.metric == "precomputed":
            return hierarchy.linkage(squareform(points, checks=False).clip(0), "average")
        distances = pdist(points, **scipy_options(points, self.metric))
        if not np.isfinite(distances).all():
            row, other = np.argwhere(~np.isfinite(squareform(distances)))[0]
            raise InputError("metric_undefined", metric=self.metric, row=row, other=other)
        return hierarchy.linkage(distances.clip(0), "average")

    def labels(self, points: np.ndarray, k: int, tree: np.ndarray | None) -> np.ndarray:
        """Clusters numbered from 1 by falling size, with NOISE where an estimator says so."""
        if self.name == "estimator":
            try:
                return by_size(self._estimator(k).fit_predict(points))
            except ValueError as error:
                raise InputError("estimator", reason=" ".join(str(error).split())) from error
        if tree is None:
            return by_size(self._kmeans(points, k))
        labels = _cut(tree, k)
        if self.name == "ward-kmeans":
            centres = np.array([points[labels == label].mean(axis=0) for label in range(k)])
            labels = KMeans(k, init=centres, n_init=1, tol=0).fit_predict(points)
        return by_size(labels)

    def labels_or_noise(self, points: np.ndarray, k: int, tree: np.ndarray | None) -> np.ndarray:
        """For resamples and references, where a method that fails has found no clusters."""
        try:
            return self.labels(points, min(k, len(points)), tree)
        except InputError:
            return np.full(len(points), NOISE)

    def _kmeans(self, points: np.ndarray, k: int) -> np.ndarray:
        sample = points[some_rows(len(points), MAX_START_ROWS, self.seed)]
        unit = binary_unit(sample)
        best = KMeans(k, n_init=self.starts, random_state=self.seed).fit(sample / unit)
        if len(sample) == len(points):
            return best.labels_
        return KMeans(k, init=best.cluster_centers_, n_init=1, copy_x=False).fit_predict(points / unit)

    def _estimator(self, k: int) -> Any:
        estimator = clone(self.algorithm)
        parameters = estimator.get_params().items()
        seeds = {name: self.seed for name, value in parameters if name.endswith("random_state") and value is None}
        return estimator.set_params(**seeds, **({self.k_parameter: k} if self.k_parameter else {}))


def choose_method(algorithm: Any, metric: str, shape: tuple[int, ...], seed: int) -> Method:
    """The method, once we know that it suits the metric and the size of the data."""
    if isinstance(algorithm, type) or not (hasattr(algorithm, "fit_predict") and hasattr(algorithm, "get_params")):
        spelling = str(algorithm).lower().replace("k-means", "kmeans").replace("_", "-").replace("+", "-")
        algorithm = one_of("algorithm", spelling, ALGORITHMS)
        by_ward = algorithm.startswith("ward") and metric not in ("euclidean", "cosine")
        if by_ward or (algorithm == "kmeans" and metric == "precomputed"):
            raise InputError("needs_euclidean", algorithm=algorithm, metric=metric)
        if algorithm != "kmeans" and shape[0] > MAX_TREE_ROWS:
            raise InputError("tree_size", algorithm=algorithm, rows=shape[0], limit=MAX_TREE_ROWS)
    elif any(key.endswith("affinity") and str(value) == "precomputed" for key, value in algorithm.get_params().items()):
        raise InputError("similarities", algorithm=type(algorithm).__name__)
    elif metric == "precomputed" and "precomputed" not in map(str, algorithm.get_params().values()):
        raise InputError("needs_euclidean", algorithm=type(algorithm).__name__, metric=metric)
    return Method(algorithm, metric, 100 if shape[0] * shape[1] <= 20_000 else 10, seed)


def by_size(labels: np.ndarray) -> np.ndarray:
    """Renumber from 1 by falling size, and by first appearance among equals.

    >>> by_size(np.array([7, 3, 3, -1, 0])).tolist()
    [2, 1, 1, -1, 3]
    """
    names, first, inverse, sizes = np.unique(labels, return_index=True, return_inverse=True, return_counts=True)
    rank = np.argsort(np.lexsort((first, -sizes, names == NOISE))) + 1
    return np.where(names == NOISE, NOISE, rank).astype(np.int32)[inverse]


def some_rows(n_rows: int, limit: int, seed: int) -> np.ndarray:
    """All rows, or a seeded sample of `limit` of them, in order."""
    if n_rows <= limit:
        return np.arange(n_rows)
    return np.sort(np.random.default_rng(seed).choice(n_rows, limit, replace=False))


def take_rows(points: np.ndarray, rows: np.ndarray, metric: str) -> np.ndarray:
    return points[np.ix_(rows, rows)] if metric == "precomputed" else points[rows]


def _cut(tree: np.ndarray, k: int) -> np.ndarray:
    """Undo the last k - 1 merges. Cutting by height would give fewer clusters where heights tie."""
    ranked = tree.copy()
    ranked[:, 2] = np.arange(len(tree))
    return hierarchy.fcluster(ranked, len(tree) - k + 0.5, "distance") - 1
