"""The values that a study compares. A table that was read from a file is a subclass, which knows more of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.errors import InputError
from clusterval.indices.frames import names_in
from clusterval.naming import ColumnHeading, VariableName, variable_names
from clusterval.settings import Names
from clusterval.study.kinds import DIMENSIONS, DISTANCES, VARIABLES, Kind
from clusterval.wording.catalogue import Voice

MAX_NUMBERED = 15
MIN_ROWS = 3  # to cluster


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Dataset:
    features: pd.DataFrame  # the variables, for the rows used
    used: np.ndarray  # this and the next three have a row for each row read
    lines: np.ndarray
    names: pd.DataFrame
    blanks: pd.DataFrame  # whether the row lacks each value that we need
    kind: Kind = VARIABLES
    indexed: bool = True
    given: Any = None  # the caller's own array, frame, sparse matrix or texts, if all of it is used
    label_columns: tuple[str, ...] = ()  # that hold labels, and so are no variables

    @property
    def rows_read(self) -> int:
        return len(self.used)

    @property
    def rows_used(self) -> int:
        return len(self.features)

    @property
    def is_sparse(self) -> bool:
        """Then the values are in `given` alone, and `features` has no columns."""
        return sparse.issparse(self.given)

    @property
    def as_given(self) -> Any:
        """The variables as a caller's own estimator should get them."""
        return self.features if self.given is None else self.given

    @property
    def n_variables(self) -> int:
        """0 for texts that only a caller's pipeline turns into numbers."""
        is_table = getattr(self.given, "ndim", 0) == 2
        return self.given.shape[1] if is_table else self.features.shape[1]

    @cached_property
    def has_variables(self) -> bool:
        """Whether the columns mean something one by one. Many fractions that are only numbered are an embedding."""
        stems = {re.sub(r"\d+$", "", str(name)) for name in self.features}
        is_numbered = len(stems) == 1 and self.features.shape[1] > MAX_NUMBERED
        is_embedding = is_numbered and bool((self.features[:5].select_dtypes("number") % 1).to_numpy().any())
        return self.kind.has_variables and not is_embedding

    @property
    def index(self) -> pd.Index | None:
        """The index that a Series of labels must match, unless the data came as a bare array."""
        return self.features.index if self.indexed else None

    def for_rows_used(self, labels: pd.Series) -> pd.Series:
        """Labels that were given for the rows read, or for the rows used."""
        if len(labels) not in (self.rows_read, self.rows_used):
            raise InputError("label_count", labels=len(labels), rows=self.rows_read)
        return labels[self.used] if len(labels) == self.rows_read else labels

    def without_labels(self, names: list[str]) -> Self:
        """These variables have turned out to be labels."""
        features = self.features.drop(columns=names)
        return replace(self, features=features, given=None, label_columns=(*self.label_columns, *names))

    def __repr__(self) -> str:
        features = list(self.features) if self.kind.has_variables else self.n_variables
        return f"Table(rows={self.rows_used} of {self.rows_read}, features={features}, set_aside={self.set_aside})"

    # A file can say more of all that follows. These are the answers for an array.

    @property
    def is_read(self) -> bool:
        """Whether we chose its variables, and showed the user our doubts."""
        return False

    @property
    def path(self) -> Path | None:
        return None

    @property
    def set_aside(self) -> dict[str, str]:
        return dict.fromkeys(self.label_columns, "labels")

    @property
    def set_aside_unsaid(self) -> list[str]:
        """The columns that we left out, where the caller has seen no list of them."""
        return []

    @property
    def case_names(self) -> list[str]:
        """What a figure calls the rows used. Empty if they have only numbers."""
        return names_in(self.features.index)

    @property
    def texts(self) -> np.ndarray | None:
        return None

    @property
    def has_scales(self) -> bool:
        """Whether some variable is the mean of a questionnaire's items."""
        return False

    @property
    def has_saved_z_scores(self) -> bool:
        return False

    def variable_names(self, say: Voice) -> dict[str, VariableName]:
        return variable_names([ColumnHeading(name, name) for name in self.features], say)

    def variable_called(self, name: str) -> str:
        """Its own name, from any that an option may use."""
        return name

    def is_money(self, name: str) -> bool:
        """Whether it is known to add up over the cases."""
        return False

    def in_order(self, name: str, levels: list[str]) -> list[str]:
        """The levels of a category, as a table lists them."""
        return levels

    def labels_in(self, names: Names) -> dict[str, pd.Series]:
        """Columns as categories, for the rows used."""
        raise InputError("no_candidates")

    def code_of(self, name: str, label: Any) -> Any:
        """What the cells of a column of labels hold for this one."""
        return label

    def cluster_names(self, name: str, clusters: Sequence[Any]) -> list[str]:
        """What a column of labels calls its clusters. Empty if it has only codes."""
        return []

    def method_of(self, name: str) -> str:
        """The method that made a column of labels, where that was recorded."""
        return ""


def dataset_of(values: np.ndarray, like: Any = None, labels: pd.DataFrame | None = None) -> Dataset:
    """Every column is a variable. `like` lends its names if it is a DataFrame.

    A row is left out if it lacks a value, or one of the `labels`.
    """
    is_named = isinstance(like, pd.DataFrame) and values.size > 0
    names = [str(name) for name in like.columns] if is_named else [f"x{i + 1}" for i in range(values.shape[1])]
    if len(set(names)) < len(names):
        names = [f"{name} ({i + 1})" for i, name in enumerate(names)]
    indexed = isinstance(like, pd.DataFrame | pd.Series)
    frame = pd.DataFrame(values, like.index if indexed else None, names, copy=False)
    blanks = frame.isna().reset_index(drop=True)
    if labels is not None:
        blanks = blanks.assign(**{str(name): cells.isna().to_numpy() for name, cells in labels.items()})
    used = ~blanks.any(axis=1).to_numpy()
    is_whole = used.all() and getattr(like, "shape", None) == values.shape
    return Dataset(
        features=frame if used.all() else frame[used],
        used=used,
        lines=row_numbers(frame.index),
        names=index_names(frame.index),
        blanks=blanks,
        indexed=indexed,
        given=like if is_whole else values[used],
    )


def dataset_of_distances(matrix: np.ndarray, like: Any = None, labels: pd.DataFrame | None = None) -> Dataset:
    return replace(dataset_of(matrix, like, labels), kind=DISTANCES, given=matrix)


def unread_dataset(given: Any) -> Dataset:
    """Rows whose values we do not hold as columns: a sparse matrix, or whatever a caller's pipeline takes."""
    n_rows = given.shape[0] if hasattr(given, "shape") else len(given)
    return replace(dataset_of(np.empty((n_rows, 0)), given), kind=DIMENSIONS, given=given)


def completed(matrix: np.ndarray) -> np.ndarray | None:
    """The full matrix, if this is a matrix of distances or one triangle of it."""
    is_square = matrix.shape[0] == matrix.shape[1] >= 3
    if not is_square or np.nan_to_num(np.diag(matrix)).any():
        return None
    upper = np.triu_indices(len(matrix), 1)
    above = matrix[upper]
    below = matrix.T[upper]
    if not np.nan_to_num(above).any():
        above = below
    elif np.nan_to_num(below).any() and not np.allclose(above, below):
        return None
    if not (above >= 0).all() or np.mean(above > 0) < 0.5:
        return None
    full = np.zeros(matrix.shape)
    full[upper] = above
    return full + full.T


def row_numbers(index: pd.Index) -> np.ndarray:
    """Any index but a plain count may identify people, so such rows go by their position."""
    return np.asarray(index) if isinstance(index, pd.RangeIndex) else np.arange(len(index))


def index_names(index: pd.Index) -> pd.DataFrame:
    if index.dtype.kind == "i" and index.name is None:
        return pd.DataFrame(index=range(len(index)))
    return pd.DataFrame({str(index.name or "index"): index.to_flat_index()})
