"""From a file or a DataFrame, through its codebook, to a Table."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.codebook import Codebook, Entry, OpenQuestions, read_codebook
from clusterval.data.columns import Column
from clusterval.data.distances import completed, distance_columns
from clusterval.data.files import sha256
from clusterval.data.frames import read_npy
from clusterval.data.guess import make_codebook
from clusterval.data.notes import Note, Question, at_most
from clusterval.data.options import Names, read_choices
from clusterval.data.rows import row_names, rows_left_out, without_rows
from clusterval.data.source import Source, read_source
from clusterval.data.table import Table, whole_table
from clusterval.errors import InputError


def read_table(
    data: str | os.PathLike[str] | pd.DataFrame,
    *,
    codebook: Any = None,
    columns: Names = None,
    exclude: Names = None,
    id: str | None = None,
    labels: Names = None,
    truth: str | None = None,
    text: str | None = None,
    features: Any = None,
    missing: Any = None,
    keep_rows: Any = None,
    drop_rows: Any = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    header: int | None = None,
    decimal: str | None = None,
) -> Table:
    """Read a table, choose its variables, and leave out the rows that lack one.

    Parameters
    ----------
    data : path or DataFrame
        CSV, text, a workbook, SPSS, Stata, Parquet, or a .npy array of embeddings.
    codebook : path, DataFrame or Codebook, optional
        How to read each column. The keywords below override it.
    columns, exclude : str or list, optional
        The variables, or columns to leave out: "a,b", or "first:last" for a run.
    id : str, optional
        The column by which documents may call the rows.
    labels, truth, text : str, optional
        Columns of cluster labels, of true labels, and of texts.
    features : path or array, optional
        Embeddings, a row for each row, in place of the table's variables.
    missing : str, list or dict, optional
        Codes for no answer: "99", "age=99" or {"age": 99}.
    keep_rows, drop_rows : str or list, optional
        Numbers of rows to keep though they look like totals ("all" for every one), or to leave out.
    sheet, encoding, delimiter, header, decimal : optional
        The file's layout, where it is not found. `header` is a row number, or 0 for none.

    Returns
    -------
    Table

    Raises
    ------
    OpenQuestions
        If the values leave a doubt that would change the result. It carries a codebook of best answers.

    Examples
    --------
    >>> frame = pd.DataFrame({"id": ["007", "008", "009", "010"], "age": [31.5, None, 40, 28], "sex": [1, 2, 1, 2]})
    >>> read_table(frame)
    Table(rows=3 of 4, features=['age'], set_aside={'id': 'identifier', 'sex': 'category'})
    """
    options = {name: value for name, value in locals().items() if name != "data" and value is not None}
    if not isinstance(data, pd.DataFrame | str | os.PathLike):
        raise InputError("argument", call="read_table", expected="DataFrame | Path", given=type(data).__name__)
    path = None if isinstance(data, pd.DataFrame) else Path(data).expanduser()
    if path and path.suffix.lower() == ".npy":
        table = _from_npy(path, options)
    else:
        source = read_source(path or data, sheet, encoding, delimiter, header, decimal)
        table = _from_source(source, options, in_memory=path is None)
    files: dict[str, Any] = {"data": path, "features": features}
    digests = {name: sha256(Path(file).expanduser()) for name, file in files.items() if _is_path(file)}
    return replace(table, options=options, path=path.resolve() if path else None, sha256=digests)


def _is_path(value: Any) -> bool:
    return isinstance(value, str | os.PathLike)


def _from_npy(path: Path, options: dict[str, Any]) -> Table:
    if unusable := [name for name in options if name != "codebook"]:
        raise InputError("npy_options", options=unusable)
    values = read_npy(path)
    if (matrix := completed(values)) is not None:
        return replace(whole_table(matrix), distances=True)
    return replace(whole_table(values), embedded=True)


def _from_source(whole: Source, options: dict[str, Any], in_memory: bool) -> Table:
    matrix = distance_columns(whole.columns)
    if matrix:
        whole = replace(whole, columns=[matrix.get(column.name, column) for column in whole.columns])
        options = {"keep_rows": "all", "columns": list(matrix), "missing": "none"} | options
    left_out, row_notes = rows_left_out(whole, options.get("keep_rows"), options.get("drop_rows"))
    notes = [*whole.notes, *row_notes]
    source = without_rows(whole, left_out, renumber=not in_memory)

    choices = read_choices(source.columns, options)
    given = read_codebook(options["codebook"], [c.name for c in source.columns]) if "codebook" in options else {}
    codebook = make_codebook(source, given, choices)
    questions = [note for note in notes if isinstance(note, Question)]
    if questions := questions + _merged([question for entry in codebook.entries for question in entry.questions]):
        raise OpenQuestions(questions, codebook)

    read = {entry.column: entry.read(column) for entry, column in zip(codebook.entries, source.columns, strict=True)}
    variables = [codebook[name] for name in choices.chosen] or [e for e in codebook.entries if e.role == "variable"]
    if "features" in options:
        values = _embeddings(options["features"], source, by_index=in_memory)
        blanks = values.isna().any(axis=1).to_frame("features")
    else:
        values = variable_values(variables, read, source.lines)
        blanks = values.isna()
    for name in (name for name, role in choices.told.items() if role == "labels"):
        blanks[name] = read[name].blank
    used = ~blanks.any(axis=1).to_numpy()

    named = next((name for name, role in choices.told.items() if role == "identifier"), None)
    names = row_names(whole, codebook, named, in_memory).set_axis(whole.lines)
    notes += _column_notes(codebook, read, source.columns)
    for entry in variables:  # frees the text
        if entry.type == "number":
            read[entry.column] = replace(read[entry.column], cells=read[entry.column].numbers)
    return Table(
        features=values.set_axis(source.index)[used],
        used=used,
        lines=source.lines,
        names=names.drop(whole.lines[list(left_out)]).reset_index(drop=True),
        blanks=blanks,
        codebook=codebook,
        columns=read,
        left_out=names.iloc[list(left_out)],
        left_out_reasons=tuple(left_out.values()),
        notes=tuple(notes),
        embedded="features" in options,
        distances=bool(matrix),
    )


def _merged(questions: list[Question]) -> list[Question]:
    """One question for all the columns of which it asks the same."""
    groups: dict[str, list[Question]] = {}
    for question in questions:
        groups.setdefault(repr((question.code, question.values | {"column": ""})), []).append(question)
    merged = []
    for group in groups.values():
        names = at_most([question.values["column"] for question in group], 12)
        merged.append(replace(group[0], values=group[0].values | {"column": '", "'.join(names)}))
    return merged


def variable_values(variables: list[Entry], read: dict[str, Column], lines: np.ndarray) -> pd.DataFrame:
    if not variables:
        raise InputError("no_features", columns=at_most(list(read), 40))
    for entry in variables:
        column = read[entry.column]
        if column.words.any():
            row = np.argmax(column.words)
            cell = {"row": str(lines[row]), "value": column.text[row][:40], "count": column.words.sum()}
            raise InputError("not_a_number", column=column.name, **cell)
        if column.mixed_units:
            raise InputError("units", column=column.name, values=list(column.mixed_units))
    return pd.DataFrame({entry.column: read[entry.column].numbers for entry in variables})


def _embeddings(features: Any, source: Source, by_index: bool) -> pd.DataFrame:
    if _is_path(features):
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


def _column_notes(codebook: Codebook, read: dict[str, Column], raw: list[Column]) -> list[Note]:
    """What was done to the cells of the columns that are used, once for all columns that were treated alike."""
    groups: dict[tuple[str, str], list[str]] = {}
    for entry, before in zip(codebook.entries, raw, strict=True):
        column, fields = read[entry.column], entry.fields()
        if entry.role not in ("variable", "outcome"):
            continue
        done = {
            ("decimal_comma", ""): column.decimal == "," and column.is_numeric and not column.is_whole,
            ("footnotes", ""): column.footnotes,
            ("coding", fields["values"]): entry.values and entry.type == "number" and before.words.any(),
            ("missing", fields["missing"]): (column.blank & ~before.blank).any(),
            ("blank", entry.blank): entry.blank and before.blank.any(),
        }
        for key in filter(done.get, done):
            groups.setdefault(key, []).append(entry.column)
    return [Note(code, {"columns": at_most(names, 12), "value": value}) for (code, value), names in groups.items()]
