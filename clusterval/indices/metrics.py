"""The ways to measure the distance between two rows. Other code reads a metric's traits, never its name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array, issparse
from scipy.spatial.distance import cdist

from clusterval.errors import InputError
from clusterval.indices.fast.sparse_rows import Points, sparse_unit_rows, squares_between

SAME_DIRECTION = 1e-30  # but for rounding

Ruler = Callable[[np.ndarray, np.ndarray], np.ndarray]


def binary_unit(points: Points) -> float:
    """A power of two near the largest value. Dividing by it is exact, and squares then cannot overflow."""
    return float(np.ldexp(0.5, np.frexp(max(points.max(), -points.min()))[1]))


def unit_rows(points: Points) -> Points:
    """Each row scaled to length 1. Sparse rows stay sparse."""
    if issparse(points):
        return sparse_unit_rows(points)
    rows = points / np.maximum(points.max(axis=1), -points.min(axis=1))[:, None]
    rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None]
    return rows


def _directions(points: Points, name: str) -> None:
    nonzero = (points != 0).sum(axis=1) > 0
    if not nonzero.all():
        raise InputError("zero_vector", row=np.argmin(nonzero))


def _presences(points: np.ndarray, name: str) -> None:
    others = points[(points != 0) & (points != 1)]
    if len(others):
        raise InputError("metric_binary", metric=name, value=f"{others[0]:g}")


def _amounts(points: np.ndarray, name: str) -> None:
    if points.min() < 0:
        raise InputError("metric_negative", metric=name, value=f"{points.min():g}")


def _distances(matrix: np.ndarray, name: str) -> None:
    if matrix.shape[0] != matrix.shape[1]:
        raise InputError("distances_shape", rows=matrix.shape[0], columns=matrix.shape[1])
    slack = 1e-6 * abs(matrix.max())  # what single precision leaves behind
    for row, distances in enumerate(matrix):
        if abs(distances[row]) > slack:
            raise InputError("distances_diagonal", row=row)
        wrong = (abs(distances - matrix[:, row]) > slack) | (distances < -slack)
        if wrong.any():
            raise InputError("distances_symmetry", row=row, column=np.argmax(wrong))


@dataclass(frozen=True)
class Metric:
    name: str
    aliases: tuple[str, ...] = ()
    accepts: Callable[[np.ndarray, str], None] | None = None  # raises if the values do not suit it
    scales: tuple[str, ...] = ("standard", "range", "robust", "log", "none")  # the first is the default
    has_coordinates: bool = True
    has_centroids: bool = True
    is_euclidean: bool = False  # it ranks pairs of rows as the centroid-based indices do
    on_unit_rows: bool = False  # only a row's direction counts
    unit_free: bool = False  # a column in large units cannot take over
    # SciPy's keywords, from the rows. Left alone, SciPy would fit variances to each block of rows anew.
    fit: Callable[[np.ndarray], dict[str, Any]] | None = None
    scipy_name: str = ""
    takes_categories: bool = False
    takes_sparse: bool = False  # sparse rows can be measured as they are
    algorithm: str = "kmeans"  # the default

    def is_called(self, name: Any) -> bool:
        return name is self or str(name).lower() in (self.name, *self.aliases)

    def scipy_options(self, rows: np.ndarray) -> dict[str, Any]:
        return {"metric": self.scipy_name or self.name, **(self.fit(rows) if self.fit else {})}

    def ruler(self, points: Points, scored: np.ndarray) -> Ruler:
        """A function from two lists of rows to their distances. The `scored` rows give any variances."""
        if self.takes_sparse and issparse(points):
            return _sparse_cosine_ruler(points) if self.on_unit_rows else _sparse_euclidean_ruler(points)
        options = self.scipy_options(points[scored] if self.fit else points)
        unit = binary_unit(points) if self is EUCLIDEAN else 1

        def between(i: np.ndarray, j: np.ndarray) -> np.ndarray:
            if not self.has_coordinates:
                return points[np.ix_(i, j)].astype(float).clip(0)
            if self.on_unit_rows:
                return _cosine_distances(cdist(unit_rows(points[i]), unit_rows(points[j]), "sqeuclidean"))
            distances = cdist(points[i] / unit, points[j] / unit, **options) * unit
            distances[i[:, None] == j] = 0
            undefined = ~np.isfinite(distances) & scored[i, None] & scored[j]
            if undefined.any():
                row, other = np.argwhere(undefined)[0]
                raise InputError("metric_undefined", metric=self.name, row=i[row], other=j[other])
            return distances

        return between

    def matrix(self, points: Points, scored: np.ndarray | None = None) -> np.ndarray:
        rows = np.arange(points.shape[0])
        return self.ruler(points, rows >= 0 if scored is None else scored)(rows, rows)

    def among(self, points: Points, rows: np.ndarray) -> Points:
        """The data of these rows alone. A distance matrix loses the other columns too."""
        return points[rows] if self.has_coordinates else points[np.ix_(rows, rows)]


def _sparse_euclidean_ruler(points: csr_array) -> Ruler:
    unit = binary_unit(points)
    rows = points / unit
    return lambda i, j: np.sqrt(squares_between(rows[i], rows[j])) * unit


def _sparse_cosine_ruler(points: csr_array) -> Ruler:
    rows = unit_rows(points)
    return lambda i, j: _cosine_distances(squares_between(rows[i], rows[j]))


def _cosine_distances(squares: np.ndarray) -> np.ndarray:
    """Between unit rows, 1 - cos is half the squared distance, which keeps its digits at small angles."""
    halves = squares / 2
    return np.where(halves < SAME_DIRECTION, 0, halves)


def _variances(rows: np.ndarray) -> dict[str, Any]:
    return {"V": rows.var(axis=0, ddof=1)}


def _inverse_covariance(rows: np.ndarray) -> dict[str, Any]:
    return {"VI": np.linalg.pinv(np.atleast_2d(np.cov(rows.T)))}


EUCLIDEAN = Metric("euclidean", ("l2", "euclid", "eu", "e"), is_euclidean=True, takes_sparse=True)
MANHATTAN = Metric("manhattan", ("cityblock", "l1", "cblock", "cb", "c"), scipy_name="cityblock")
COSINE = Metric("cosine", ("cos",), _directions, on_unit_rows=True, takes_sparse=True)
PRECOMPUTED = Metric(
    "precomputed", (), _distances, ("none",), has_coordinates=False, has_centroids=False, algorithm="average"
)
GOWER = Metric(
    "gower", scales=("none", "log"), has_centroids=False, scipy_name="cityblock", takes_categories=True, algorithm="pam"
)
_OF_PRESENCES = ("dice", "rogerstanimoto", "russellrao", "sokalsneath", "yule")
METRICS = (
    EUCLIDEAN,
    MANHATTAN,
    COSINE,
    PRECOMPUTED,
    GOWER,
    Metric("sqeuclidean", ("sqe", "sqeuclid"), is_euclidean=True),
    Metric("minkowski", ("mi", "m", "pnorm"), is_euclidean=True),
    Metric("chebyshev", ("chebychev", "cheby", "cheb", "ch")),
    Metric("correlation", ("co",)),
    Metric("seuclidean", ("se", "s"), unit_free=True, fit=_variances),
    Metric("mahalanobis", ("mahal", "mah"), unit_free=True, fit=_inverse_covariance),
    Metric("canberra", scales=("none", "log"), unit_free=True),
    Metric("braycurtis", ("bray-curtis", "bray"), _amounts, ("none", "log")),
    Metric("jensenshannon", ("js",), _amounts, ("none", "log")),
    Metric("hamming", ("matching", "hamm", "ha", "h"), scales=("none",), unit_free=True),
    Metric("jaccard", ("jacc", "ja", "j"), _presences, ("none",), unit_free=True),
    *(Metric(name, (), _presences, ("none",), unit_free=True) for name in _OF_PRESENCES),
)


def find_metric(name: Any) -> Metric:
    for metric in METRICS:
        if metric.is_called(name):
            return metric
    raise InputError("metric", metric=str(name))
