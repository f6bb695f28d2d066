"""A user's table, split into features to cluster on and columns set aside."""

import hashlib
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cells import as_text
from clusterval.data.columns import Column
from clusterval.data.files import read_npy, read_parquet
from clusterval.data.options import Names, apply_missing, find_column, find_columns
from clusterval.data.ratings import points, suspected_codes
from clusterval.data.roles import assign_roles, best_identifier, is_free_text
from clusterval.data.source import Note, Source, from_file, from_frame
from clusterval.errors import InputError


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    features: pd.DataFrame  # the rows used
    used: np.ndarray  # for each row read
    ids: pd.Series  # for each row read; unnamed when it holds row numbers
    blanks: pd.DataFrame  # for each row read, whether it lacks each value that we need
    set_aside: dict[str, str] = field(default_factory=dict)  # column: reason
    columns: dict[str, Column] = field(default_factory=dict)  # every column, for each row read
    notes: tuple[Note, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)  # as given to read_table
    embedded: bool = False  # the features are dimensions, with no meaning one by one
    indexed: bool = True
    path: Path | None = None
    example: str | None = None
    sha256: dict[str, str] = field(default_factory=dict)  # of "data" and "features"

    @property
    def rows_read(self) -> int:
        return len(self.used)

    @property
    def rows_used(self) -> int:
        return len(self.features)

    @property
    def index(self) -> pd.Index | None:
        """The index that a Series of labels must match, unless the data came as a bare array."""
        return self.features.index if self.indexed else None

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
        features = self.features.shape[1] if self.embedded else list(self.features)
        return f"Table(rows={self.rows_used} of {self.rows_read}, features={features}, set_aside={self.set_aside})"


def read_table(
    data: str | os.PathLike[str] | pd.DataFrame,
    *,
    columns: Names = None,
    exclude: Names = None,
    id: str | None = None,
    labels: Names = None,
    truth: str | None = None,
    text: str | None = None,
    features: Any = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    missing: Any = None,
    header: int | None = None,
    decimal: str | None = None,
) -> Table:
    """Read a file or a DataFrame, choose its features, and leave out the rows that lack one.

    >>> frame = pd.DataFrame({"id": ["007", "008", "009"], "age": [31.5, None, 40], "sex": [1, 2, 1]})
    >>> read_table(frame)
    Table(rows=2 of 3, features=['age'], set_aside={'id': 'identifier', 'sex': 'category'})
    """
    options = {name: value for name, value in locals().items() if name != "data" and value is not None}
    if not isinstance(data, pd.DataFrame | str | os.PathLike):
        raise InputError("argument", call="read_table", expected="DataFrame | Path", given=type(data).__name__)
    path = None if isinstance(data, pd.DataFrame) else Path(data).expanduser()
    if path and path.suffix.lower() == ".npy":
        if options:
            raise InputError("npy_options", options=[f"--{name}" for name in options])
        table = whole_table(read_npy(path))
        return replace(table, embedded=True, path=path.resolve(), sha256={"data": _sha256(path)})
    if path is None or path.suffix.lower() in (".parquet", ".pq"):
        frame: pd.DataFrame = read_parquet(path) if path else data
        source = from_frame(frame.reset_index() if path and frame.index.name else frame)
    else:
        source = from_file(path, sheet, encoding, header, decimal)

    given = {"excluded": exclude, "labels": labels, "truth": truth, "text": text, "identifier": id}
    told = {column.name: role for role, names in given.items() for column in find_columns(names, source.columns)}
    cleaned = apply_missing(source.columns, missing)
    roles = assign_roles(cleaned)
    chosen = [column.name for column in find_columns(columns, cleaned)]
    if clash := [name for name in chosen if told.get(name, "excluded") != "excluded"]:
        raise InputError("column_twice", column=clash[0])
    if chosen or features is not None:
        roles = {name: "not_chosen" if role == "feature" else role for name, role in roles.items()}
    roles |= dict.fromkeys(chosen, "feature") | told

    by_name = {column.name: column for column in cleaned}
    kept = [by_name[name] for name in dict.fromkeys(chosen or roles) if roles[name] == "feature"]
    if features is not None and chosen:
        raise InputError("columns_with_features")
    values = _numbers(kept, source, roles) if features is None else _embeddings(features, source, by_index=path is None)
    needed = values.isna() if features is None else values.isna().any(axis=1).to_frame("features")
    blanks = pd.concat([needed, pd.DataFrame({c.name: c.blank for c in find_columns(labels, cleaned)})], axis=1)
    used = ~blanks.any(axis=1).to_numpy()

    identifier = find_column(id, source.columns).name if id else best_identifier(cleaned, roles)
    ids = pd.Series(by_name[identifier].text if identifier else source.lines.astype(str), name=identifier)
    if not identifier and path is None:
        ids = _index_as_ids(source.index)
    files = {"data": path, "features": features}
    return Table(
        features=values.set_axis(source.index)[used],
        used=used,
        ids=ids,
        blanks=blanks,
        set_aside={name: role for name, role in roles.items() if role != "feature"},
        columns=by_name | {column.name: replace(column, cells=column.numbers) for column in kept},  # frees the text
        notes=(*source.notes, *_cautions(kept, chosen)),
        options=options,
        embedded=features is not None,
        path=path.resolve() if path else None,
        sha256={name: _sha256(file) for name, file in files.items() if isinstance(file, str | os.PathLike)},
    )


def whole_table(values: np.ndarray, like: Any = None) -> Table:
    """A table in which every column is a feature. `like` lends its names if it is a DataFrame."""
    named = isinstance(like, pd.DataFrame)
    names = [str(name) for name in like.columns] if named else [f"x{i + 1}" for i in range(values.shape[1])]
    if len(set(names)) < len(names):
        names = [f"{name} ({i + 1})" for i, name in enumerate(names)]
    indexed = isinstance(like, pd.DataFrame | pd.Series)
    frame = pd.DataFrame(values, like.index if indexed else None, names, copy=False)
    blanks = frame.isna().reset_index(drop=True)
    used = ~blanks.any(axis=1).to_numpy()
    ids = _index_as_ids(frame.index)
    return Table(frame if used.all() else frame[used], used, ids, blanks, indexed=indexed)


def _index_as_ids(index: pd.Index) -> pd.Series:
    """The index of a DataFrame, or positions if it holds sentences or addresses."""
    private = index.dtype.kind == "O" and any(is_free_text(str(label)) for label in index)
    return pd.Series(range(len(index)) if private else index.to_flat_index()).rename(None)


def _numbers(kept: list[Column], source: Source, roles: dict[str, str]) -> pd.DataFrame:
    if not kept:
        raise InputError("no_features", columns=list(roles)[:40])
    for column in kept:
        if column.words.any():
            row = np.argmax(column.words)
            cell = {
                "row": str(source.lines[row]),
                "value": column.text[row][:40],
                "count": column.words.sum(),
            }
            raise InputError("stray_word", column=column.name, **cell)
        if column.doubt:
            raise column.doubt
    return pd.DataFrame({column.name: column.numbers for column in kept})


def _embeddings(features: Any, source: Source, by_index: bool) -> pd.DataFrame:
    if isinstance(features, str | os.PathLike):
        features = read_npy(Path(features).expanduser())
    elif by_index and isinstance(features, pd.DataFrame):
        matches = features.index.is_unique and source.index.isin(features.index).all()
        if not (matches or features.index.equals(source.index)):
            raise InputError("features_index")
        features = features.reindex(source.index)
    values = np.asarray(features.toarray() if hasattr(features, "toarray") else features)
    if values.ndim != 2 or values.dtype.kind not in "fiub":
        raise InputError("not_numbers")
    if len(values) != len(source.lines):
        raise InputError("features_rows", features=len(values), rows=len(source.lines))
    return pd.DataFrame(values, columns=[f"x{i + 1}" for i in range(values.shape[1])], dtype=float, copy=False)


def _cautions(kept: list[Column], chosen: list[str]) -> list[Note]:
    commas = [column.name for column in kept if column.decimal == "," and not column.is_whole]
    notes = [Note("decimal_comma", {"columns": commas})] if commas else []
    for column in kept:
        for code in suspected_codes(column):
            values = {"column": column.name, "value": as_text(code)}
            if abs(code) > 80 and len(points(column)) and column.name not in chosen:  # hardly a rating
                raise InputError("missing_code", **values)
            notes.append(Note("missing_code", values))
    return notes


def _sha256(path: Any) -> str:
    with Path(path).expanduser().open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
