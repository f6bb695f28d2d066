"""Checks on what users pass as X: features, or a matrix of distances."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.errors import InputError
from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.frames import as_pandas
from clusterval.indices.metrics import EUCLIDEAN, Metric
from clusterval.indices.scaling import fit_scaling

MAX_DENSE_CELLS = 50_000_000  # 400 MB as float64


def as_points(X: Any, metric: Metric = EUCLIDEAN) -> Points:
    """X as a two-dimensional array of finite numbers that suits the metric. It stays sparse if the metric allows."""
    X = as_pandas(X)
    if metric.takes_categories:
        frame = pd.DataFrame(as_numbers(X) if hasattr(X, "obsm") or sparse.issparse(X) else X)
        if len(blanks := np.argwhere(frame.isna().to_numpy())):
            raise InputError("not_finite", row=blanks[0, 0], column=_column_name(X, blanks[0, 1]))
        X = fit_scaling(frame, "none", metric).apply(frame)
    stays_sparse = metric.takes_sparse and sparse.issparse(X)
    points = _as_sparse(X) if stays_sparse else as_numbers(X, metric)
    if not (np.isfinite(points.min()) and np.isfinite(points.max())):
        row, column = _first_not_finite(points)
        raise InputError("not_finite", row=row, column=_column_name(X, column))
    if metric.accepts:
        metric.accepts(points, metric.name)
    return points


def as_numbers(X: Any, metric: Metric = EUCLIDEAN) -> np.ndarray:
    """X as a two-dimensional array, with NaN at blanks. A flat list is one column."""
    if hasattr(X, "obsm"):  # NumPy would walk through an AnnData object cell by cell, for minutes
        raise InputError("anndata")
    X = as_pandas(X)
    if sparse.issparse(X):
        if not metric.has_coordinates:
            raise InputError("sparse_distances")
        if X.shape[0] * X.shape[1] > MAX_DENSE_CELLS:
            raise InputError("sparse_size", rows=X.shape[0], columns=X.shape[1], limit=MAX_DENSE_CELLS)
        X = X.toarray()
    if isinstance(X, pd.DataFrame | pd.Series):
        frame = pd.DataFrame(X)
        for name, column in frame.select_dtypes(exclude=["number", "bool"]).items():
            numbers = pd.to_numeric(column.astype(object), errors="coerce")
            if column.dtype.kind in "Mm" or numbers.count() < column.count():
                raise InputError("text_column", column=str(name))
        has_objects = (frame.dtypes == "O").any()
        X = frame.astype("Float64" if has_objects else float).to_numpy(float, na_value=np.nan)
    try:
        points = np.ma.filled(X.astype(float), np.nan) if np.ma.isMaskedArray(X) else np.asarray(X)
        if metric.has_coordinates or points.dtype != np.float32:  # spare an n-by-n copy
            points = points.astype(float, copy=False, casting="safe" if points.dtype.kind in "cM" else "unsafe")
    except (TypeError, ValueError):
        raise InputError("not_numbers") from None
    if points.ndim not in (1, 2) or points.size == 0:
        raise InputError("not_numbers")
    return points.reshape(len(points), -1)


def _as_sparse(X: Any) -> sparse.csr_array:
    """A tidy copy of a sparse matrix: each value that is not zero is stored once, in order."""
    if X.ndim > 2 or 0 in X.shape or X.dtype.kind == "c":
        raise InputError("not_numbers")
    table = X.reshape((-1, 1)) if X.ndim == 1 else X
    points = sparse.csr_array(table, copy=True)  # tidying works in place, and X is the caller's
    points.sum_duplicates()
    points.eliminate_zeros()
    return points.astype(float, copy=False)


def _first_not_finite(points: Points) -> tuple[int, int]:
    """Its row and column."""
    if not sparse.issparse(points):
        return tuple(np.argwhere(~np.isfinite(points))[0])
    cells = sparse.coo_array(points)
    first = np.argmin(np.isfinite(cells.data))
    return cells.row[first], cells.col[first]


def _column_name(X: Any, position: int) -> str:
    return str(X.columns[position] if isinstance(X, pd.DataFrame) else position)
