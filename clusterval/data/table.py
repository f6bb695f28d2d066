"""A user's table, split into variables to cluster on and columns set aside."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column, find_column, find_columns
from clusterval.data.conditions import Condition, conditions_of
from clusterval.data.logs.customers import Customers
from clusterval.data.logs.variables import heading
from clusterval.data.naming import index_names
from clusterval.data.read.source import Source, row_numbers
from clusterval.data.scales import Scale
from clusterval.errors import Flag, InputError, Note
from clusterval.indices.names import names_in
from clusterval.settings import Settings
from clusterval.wording.catalogue import Voice

MAX_NUMBERED = 15
MIN_ROWS = 3  # to cluster


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """What `read_table` returns.

    Attributes
    ----------
    features : DataFrame
        The variables, for the rows used.
    codebook : Codebook
        How each column was read, and why.
    set_aside : dict
        The reason for each column that is not a variable.
    rows_read, rows_used : int
        The data rows, and those of them that have every variable.
    """

    features: pd.DataFrame
    used: np.ndarray  # this and the next three have a row for each row read
    lines: np.ndarray
    names: pd.DataFrame
    blanks: pd.DataFrame  # whether the row lacks each value that we need
    codebook: Codebook
    columns: dict[str, Column] = field(default_factory=dict)  # every column, as the codebook reads it
    left_out: pd.DataFrame = field(default_factory=pd.DataFrame)  # by row number: names of rows that are not data
    left_out_reasons: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    scales: dict[str, Scale] = field(default_factory=dict)
    assumed: tuple[Flag, ...] = ()  # the doubts whose suggestions were accepted
    settings: Settings = field(default_factory=Settings)
    source: Source | None = None
    sha256: dict[str, str | None] = field(default_factory=dict)  # of the files "data" and "features"
    embedded: bool = False  # the features are dimensions, with no meaning one by one
    distances: bool = False
    of_texts: bool = False  # the one feature is a column of texts
    corpus: Any = None
    customers: Customers | None = None  # of a log
    indexed: bool = True
    given: Any = None  # the caller's own array, frame, sparse matrix or texts, if all of it is used

    @property
    def path(self) -> Path | None:
        return self.source.path if self.source else None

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
    def is_unnamed(self) -> bool:
        """Whether the variables are many fractions that are only numbered, as the dimensions of an embedding are."""
        stems = {re.sub(r"\d+$", "", str(name)) for name in self.features}
        is_numbered = len(stems) == 1 and self.features.shape[1] > MAX_NUMBERED
        return is_numbered and bool((self.features[:5].select_dtypes("number") % 1).to_numpy().any())

    @property
    def rows_read(self) -> int:
        return len(self.used)

    @property
    def rows_used(self) -> int:
        return len(self.features)

    @property
    def set_aside(self) -> dict[str, str]:
        entries = [entry for entry in self.codebook.entries if entry.role != "variable"]
        return {entry.column: "text" if entry.reason == "quoted" else entry.reason for entry in entries}

    @property
    def index(self) -> pd.Index | None:
        """The index that a Series of labels must match, unless the data came as a bare array."""
        return self.features.index if self.indexed else None

    @property
    def printed_ids(self) -> pd.Series:
        """What a document calls the rows used: their numbers, unless the user named an identifier."""
        if not self.id_columns:
            return pd.Series(self.lines[self.used].astype(str))
        parts = zip(*(self.columns[name].text[self.used] for name in self.id_columns), strict=True)
        return pd.Series([" ".join(filter(None, own)) for own in parts], name=" ".join(self.id_columns))

    @property
    def case_names(self) -> list[str]:
        """What a figure calls the rows used: the identifier that the user named, or a frame's index. Else empty."""
        if self.id_columns:
            return self.printed_ids.tolist()
        return names_in(self.features.index)

    @property
    def id_columns(self) -> list[str]:
        """The identifiers that the user named, and so wants printed."""
        return [column.name for column in find_columns(self.settings.id, list(self.columns.values()))]

    @cached_property
    def conditions(self) -> list[Condition]:
        """The values by which rows were left out."""
        return conditions_of(self.source, self.settings.drop_where) if self.source else []

    def heading(self, name: str, say: Voice) -> str:
        """What users call a column or a scale, in a table that they see or download."""
        return heading(self.columns[name], say) if self.customers and name in self.columns else name

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.column: entry for entry in self.codebook.entries if entry.column not in self.scales}

    def for_rows_used(self, labels: pd.Series) -> pd.Series:
        """Labels that were given for the rows read, or for the rows used."""
        if len(labels) not in (self.rows_read, self.rows_used):
            raise InputError("label_count", labels=len(labels), rows=self.rows_read)
        return labels[self.used] if len(labels) == self.rows_read else labels

    def find(self, name: str) -> Column:
        return find_column(name, list(self.columns.values()))

    def labels(self, name: str) -> pd.Series:
        """A column as categories, for the rows used."""
        column = self.find(name)
        return column.labels()[self.used].set_axis(self.features.index).rename(column.name)

    def __repr__(self) -> str:
        features = self.n_variables if self.embedded else list(self.features)
        return f"Table(rows={self.rows_used} of {self.rows_read}, features={features}, set_aside={self.set_aside})"


def whole_table(values: np.ndarray, like: Any = None, labels: pd.DataFrame | None = None) -> Table:
    """A table in which every column is a variable. `like` lends its names if it is a DataFrame.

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
    codebook = Codebook(tuple(Entry(name, role="variable", type="number", reason="chosen") for name in names))
    features = frame if used.all() else frame[used]
    table = Table(features, used, row_numbers(frame.index), index_names(frame.index), blanks, codebook, indexed=indexed)
    is_whole = used.all() and getattr(like, "shape", None) == values.shape
    return replace(table, given=like if is_whole else values[used])


def unread_table(given: Any) -> Table:
    """Rows whose values we do not hold as columns: a sparse matrix, or whatever a caller's pipeline takes."""
    n_rows = given.shape[0] if hasattr(given, "shape") else len(given)
    return replace(whole_table(np.empty((n_rows, 0)), given), embedded=True, given=given)
