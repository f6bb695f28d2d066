"""Frames and series of other libraries, such as Polars, as pandas' own, and the names of their rows."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

FAMILIAR = (pd.DataFrame, pd.Series, pd.Index, pd.Categorical, np.ndarray, list, tuple, range, dict, str, type(None))


def as_pandas(X: Any) -> Any:
    """Another library's DataFrame, LazyFrame or Series as pandas', with its names. Anything else is unchanged.

    The rows are numbered from 0. That index is not the user's, so nothing should be matched by it.
    """
    if isinstance(X, FAMILIAR) or sparse.issparse(X):
        return X
    import narwhals as nw  # only those who use such a library wait for it to load

    data = nw.from_native(X, pass_through=True, allow_series=True)
    if isinstance(data, nw.LazyFrame):
        data = data.collect()
    if isinstance(data, nw.DataFrame):
        return pd.DataFrame({name: _column(data[name]) for name in data.columns})
    if isinstance(data, nw.Series) and data.dtype != nw.Array:  # a series of vectors is a table, which NumPy reads
        return _column(data)
    return X


def _column(series: Any) -> pd.Series:
    """By way of NumPy, because the libraries' own `to_pandas` needs pyarrow."""
    values = series.to_numpy()
    if values.ndim > 1:  # each cell holds several values
        values = series.to_list()
    if order := getattr(series.dtype, "categories", None):  # an Enum, whose order counts in Gower's distance
        values = pd.Categorical(values, order, ordered=True)
    return pd.Series(values, name=series.name or None)


def names_in(index: pd.Index | None) -> list[str]:
    """Empty if the index only numbers the rows.

    >>> names_in(pd.Index(["Seoul", "Busan"])), names_in(pd.Index([4, 0, 2]))
    (['Seoul', 'Busan'], [])
    """
    if index is None or (index.dtype.kind in "iu" and index.name is None):
        return []
    return [" ".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in index]
