"""Labels of any kind, as cluster positions 0 to k - 1."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices.frames import as_pandas

NOISE = -1


@dataclass(frozen=True, eq=False)
class Partition:
    codes: np.ndarray  # each row's position in `clusters`, or NOISE
    clusters: tuple[Any, ...]  # the user's labels, sorted
    sizes: np.ndarray

    @property
    def k(self) -> int:
        return len(self.clusters)

    @property
    def n_noise(self) -> int:
        return len(self.codes) - int(self.sizes.sum())

    def members(self) -> list[np.ndarray]:
        """The rows of each cluster."""
        order = np.argsort(self.codes, kind="stable")[self.n_noise :]
        return np.split(order, np.cumsum(self.sizes)[:-1])

    def named(self, codes: np.ndarray) -> np.ndarray:
        """The labels at these positions, with NaN for NOISE."""
        return np.fromiter((*self.clusters, np.nan), dtype=object)[codes]

    def by_label(self, values: Any, name: str) -> pd.Series:
        return pd.Series(values, pd.Index(self.clusters, name="cluster", tupleize_cols=False), name=name)

    def scorable(self) -> "Partition":
        if self.k < 2:
            raise InputError("few_clusters", k=self.k, noise=self.n_noise)
        if self.sizes.max() == 1:
            raise InputError("lone_points")
        return self


def as_partition(labels: Any, X: Any, n_rows: int, noise: Any = NOISE) -> Partition:
    """One label for each row of X."""
    series = as_labels(labels, X.index if isinstance(X, pd.DataFrame | pd.Series) else None)
    if len(series) != n_rows:
        raise InputError("label_count", labels=len(series), rows=n_rows)
    try:
        found, distinct = pd.factorize(series)
    except TypeError:
        raise InputError("label_shape") from None
    if (found < 0).any():
        raise InputError("label_missing", row=np.argmin(found))
    names = distinct.tolist()
    kept = [i for i, name in enumerate(names) if noise is None or _sort_key(name) != _sort_key(noise)]
    kept.sort(key=lambda i: _sort_key(names[i]))
    position = np.full(len(names), NOISE, dtype=np.int32)
    position[kept] = range(len(kept))
    codes = position[found]
    return Partition(codes, tuple(names[i] for i in kept), np.bincount(codes[codes != NOISE]))


def as_labels(labels: Any, index: pd.Index | None) -> pd.Series:
    """Labels as a Series. One that came with an index is matched to the data's by it, never by position."""
    came_with_index = isinstance(labels, pd.DataFrame | pd.Series)
    labels = as_pandas(labels)
    if isinstance(labels, pd.DataFrame | np.ndarray) and labels.shape[1:] == (1,):
        labels = labels.squeeze(axis=1)
    if isinstance(labels, pd.Series):
        if index is None or not came_with_index or labels.index.equals(index):
            return labels
        if not (labels.index.is_unique and index.is_unique and index.isin(labels.index).all()):
            raise InputError("label_index")
        # pd.Series(array) numbers its values by itself, so such an index may not be meant to name rows.
        if labels.index.equals(pd.RangeIndex(len(index))):
            raise InputError("label_order")
        return labels.reindex(index)
    if isinstance(labels, set | dict) or not pd.api.types.is_list_like(labels) or getattr(labels, "ndim", 1) > 1:
        raise InputError("label_shape")
    return pd.Series(labels)


def _sort_key(label: Any) -> tuple[float, str]:
    """Numbers in numeric order, then words, with c2 before c10. -1, -1.0 and "-1" have one key."""
    with suppress(TypeError, ValueError):
        if np.isfinite(number := float(label)):
            return number, ""
    return np.inf, re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(label).strip().casefold())


def as_categories(values: pd.Series) -> Partition:
    """A column's values as groups, with its blanks in none."""
    known = values.notna().to_numpy()
    groups = as_partition(values[known], None, int(known.sum()), noise=None)
    codes = np.full(len(values), NOISE)
    codes[known] = groups.codes
    return Partition(codes, groups.clusters, groups.sizes)


def cross_counts(rows: Partition, columns: Partition) -> np.ndarray:
    """A row for each category and a column for each cluster, and a last column for the noise."""
    counts = np.zeros((rows.k + 1, columns.k + 1), dtype=int)
    np.add.at(counts, (rows.codes, columns.codes), 1)
    return counts[:-1]
