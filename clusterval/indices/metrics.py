"""The ways to measure the distance between two rows. Other code reads a metric's traits, never its name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.errors import InputError


def _any_numbers(points: np.ndarray, name: str) -> None:
    """Every finite number will do."""


def _directions(points: np.ndarray, name: str) -> None:
    nonzero = points.any(axis=1)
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
    accepts: Callable[[np.ndarray, str], None] = _any_numbers  # raises if the values do not suit it
    scales: tuple[str, ...] = ("standard", "robust", "log", "none")  # the first is the default
    has_coordinates: bool = True
    is_euclidean: bool = False  # it ranks pairs of rows as the centroid-based indices do
    on_unit_rows: bool = False  # only a row's direction counts
    unit_free: bool = False  # a column in large units cannot take over
    # SciPy's keywords, from the rows. Left alone, SciPy would fit variances to each block of rows anew.
    fit: Callable[[np.ndarray], dict[str, Any]] | None = None
    scipy_name: str = ""

    def scipy_options(self, rows: np.ndarray) -> dict[str, Any]:
        return {"metric": self.scipy_name or self.name, **(self.fit(rows) if self.fit else {})}

    def among(self, points: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The data of these rows alone. A distance matrix loses the other columns too."""
        return points[rows] if self.has_coordinates else points[np.ix_(rows, rows)]


def _variances(rows: np.ndarray) -> dict[str, Any]:
    return {"V": rows.var(axis=0, ddof=1)}


def _inverse_covariance(rows: np.ndarray) -> dict[str, Any]:
    return {"VI": np.linalg.pinv(np.atleast_2d(np.cov(rows.T)))}


EUCLIDEAN = Metric("euclidean", ("l2", "euclid", "eu", "e"), is_euclidean=True)
MANHATTAN = Metric("manhattan", ("cityblock", "l1", "cblock", "cb", "c"), scipy_name="cityblock")
COSINE = Metric("cosine", ("cos",), _directions, on_unit_rows=True)
PRECOMPUTED = Metric("precomputed", (), _distances, ("none",), has_coordinates=False)
METRICS = (
    EUCLIDEAN,
    MANHATTAN,
    COSINE,
    PRECOMPUTED,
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
    *(
        Metric(name, (), _presences, ("none",), unit_free=True)
        for name in ("dice", "rogerstanimoto", "russellrao", "sokalsneath", "yule")
    ),
)


def find_metric(name: Any) -> Metric:
    for metric in METRICS:
        if name is metric or str(name).lower() in (metric.name, *metric.aliases):
            return metric
    raise InputError("metric", metric=str(name))
