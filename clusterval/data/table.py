"""A user's table, split into variables to cluster on and columns set aside."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from clusterval.data import solutions
from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column, find_column, find_columns
from clusterval.data.conditions import Condition, conditions_of
from clusterval.data.grouping import Grouping
from clusterval.data.read.source import Source
from clusterval.data.scales import Scale
from clusterval.data.suggest.orders import in_natural_order
from clusterval.data.z_scores import are_saved_z_scores
from clusterval.errors import Flag, Note
from clusterval.naming import ColumnHeading, VariableName, variable_names
from clusterval.settings import Names, Settings
from clusterval.study.dataset import Dataset
from clusterval.wording.catalogue import Voice
from clusterval.wording.spelling import name_key


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Table(Dataset):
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
    grouping: Grouping | None = None  # of a log's lines
    corpus: Any = None  # of texts, once they are features
    sorts_texts: bool = True

    @property
    def is_read(self) -> bool:
        return self.source is not None

    @property
    def path(self) -> Path | None:
        return self.source.path if self.source else None

    @property
    def set_aside(self) -> dict[str, str]:
        entries = [entry for entry in self.codebook.entries if entry.role != "variable"]
        return {entry.column: "text" if entry.reason == "quoted" else entry.reason for entry in entries}

    @property
    def set_aside_unsaid(self) -> list[str]:
        if not self.source or self.path or self.kind.has_topics or self.settings.example:
            return []
        return [name for name, reason in self.set_aside.items() if reason not in ("labels", "not_chosen")]

    def without_labels(self, names: list[str]) -> Self:
        entries = [
            replace(e, role="ignore", reason="labels") if e.column in names else e for e in self.codebook.entries
        ]
        return replace(super().without_labels(names), codebook=Codebook(tuple(entries)))

    @property
    def texts(self) -> np.ndarray | None:
        entries = self.codebook.having("text")
        return self.columns[entries[0].column].text[self.used] if entries else None

    @property
    def has_scales(self) -> bool:
        return any(entry.scale for entry in self.codebook.having("variable"))

    @property
    def has_saved_z_scores(self) -> bool:
        return are_saved_z_scores(self)

    def variable_names(self, say: Voice) -> dict[str, VariableName]:
        headings = [
            ColumnHeading(name, self._title(entry, say), bool(entry.label)) for name, entry in self.entries.items()
        ]
        scales = {name: VariableName(name, name) for name in self.scales}
        return variable_names(headings, say, list(scales)) | scales

    def _title(self, entry: Entry, say: Voice) -> str:
        if self.grouping and entry.combine and not entry.label:
            return self.grouping.title(entry, say)
        return entry.label or entry.column

    def variable_called(self, name: str) -> str:
        return self.source.aliases().get(name_key(name), name) if self.source else name

    def is_money(self, name: str) -> bool:
        return bool(self.grouping and name in self.entries and self.grouping.is_money(self.entries[name]))

    def in_order(self, name: str, levels: list[str]) -> list[str]:
        labelled = [label for _, label in self.columns[name].values] if name in self.columns else []
        return sorted(in_natural_order(levels), key=lambda level: [*labelled, level].index(level))

    def labels_in(self, names: Names) -> dict[str, pd.Series]:
        return {column.name: self.labels(column.name) for column in find_columns(names, list(self.columns.values()))}

    def code_of(self, name: str, label: Any) -> Any:
        return solutions.code_of(self.columns[name], label)

    def cluster_names(self, name: str, clusters: Sequence[Any]) -> list[str]:
        return solutions.value_names(self.columns[name], clusters)

    def method_of(self, name: str) -> str:
        return solutions.method_of(self.columns[name]) if name in self.columns else ""

    @property
    def printed_ids(self) -> pd.Series:
        """What a document calls the rows used: their numbers, unless the user named an identifier."""
        if not self.id_columns:
            return pd.Series(self.lines[self.used].astype(str))
        parts = zip(*(self.columns[name].text[self.used] for name in self.id_columns), strict=True)
        return pd.Series([" ".join(filter(None, own)) for own in parts], name=" ".join(self.id_columns))

    @property
    def case_names(self) -> list[str]:
        return self.printed_ids.tolist() if self.id_columns else super().case_names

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
        return self.grouping.heading(name, say) if self.grouping and name in self.columns else name

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.column: entry for entry in self.codebook.entries if entry.column not in self.scales}

    def find(self, name: str) -> Column:
        return find_column(name, list(self.columns.values()))

    def labels(self, name: str) -> pd.Series:
        """A column as categories, for the rows used."""
        column = self.find(name)
        return column.labels()[self.used].set_axis(self.features.index).rename(column.name)


def as_table(data: Dataset) -> Table:
    """An array gets the codebook that a report writes."""
    if isinstance(data, Table):
        return data
    entries = [Entry(name, role="variable", type="number", reason="chosen") for name in data.features]
    entries += [Entry(name, type="number", reason="labels") for name in data.label_columns]
    return Table(**{own.name: getattr(data, own.name) for own in fields(Dataset)}, codebook=Codebook(tuple(entries)))
