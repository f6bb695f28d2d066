"""From a file or a DataFrame to named columns, with a note of every decision on the way."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cells import as_text, tidy
from clusterval.data.columns import Column, read_columns
from clusterval.data.files import read_grid
from clusterval.data.layout import column_letters, find_table
from clusterval.data.limits import check_shape
from clusterval.data.totals import total_rows
from clusterval.errors import InputError, one_of, whole_number


@dataclass(frozen=True)
class Note:
    """A decision made while reading, for the user to see."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Source:
    columns: list[Column]
    lines: np.ndarray  # each row's number as a spreadsheet shows it
    index: pd.Index
    notes: list[Note]


def from_file(
    path: Path, sheet: str | int | None, encoding: str | None, header: int | None, decimal: str | None
) -> Source:
    if decimal is not None:
        one_of("decimal", decimal, (".", ","))
    grid = read_grid(path, sheet, encoding, decimal)
    layout = find_table(grid.cells, None if header is None else whole_number("header", header, 0, len(grid.cells)))
    notes = []
    if grid.sheet:
        code = "sheet_among" if grid.other_sheets else "sheet"
        notes.append(Note(code, {"sheet": grid.sheet, "others": grid.other_sheets}))
    if layout.header != [0]:
        notes.append(Note("header", {"rows": _numbered(layout.header)}) if layout.header else Note("no_header"))
    if layout.skipped:
        notes.append(Note("skipped", {"rows": _numbered(layout.skipped)}))

    # Korean, comma-separated files and workbooks all write 1,234 for a thousand; other files may not.
    korean = re.search("[가-힣]", "".join(layout.names))
    arrays = [grid.cells[layout.rows, position] for position in layout.columns]
    commas = any("," in cell for array in arrays for cell in array[:500])
    pointed = korean or grid.delimiter in (",", None) or not (commas or grid.delimiter == ";")
    letters = [column_letters(position) for position in layout.columns]
    columns = _read(layout.names, letters, arrays, decimal, "." if pointed else None)
    source = _without_totals(Source(columns, layout.rows + 1, pd.RangeIndex(len(layout.rows)), notes))
    return replace(source, index=pd.RangeIndex(len(source.lines)))


def from_frame(frame: pd.DataFrame) -> Source:
    check_shape(*frame.shape)
    if frame.empty:
        raise InputError("no_rows")
    names = [tidy(" ".join(map(str, name)) if isinstance(name, tuple) else str(name)) for name in frame.columns]
    arrays = [_array(column) for _, column in frame.items()]
    columns = _read(names, [column_letters(i) for i in range(len(names))], arrays, None, ".")
    return _without_totals(Source(columns, np.arange(1, len(frame) + 1), frame.index, []))


def _array(column: pd.Series) -> np.ndarray:
    """Floats for numbers that a float holds exactly, and text for the rest."""
    kind = column.dtype.kind
    if kind in "fb" or (kind in "iu" and not (column.abs() > 2**53).any()):
        return column.to_numpy(float, na_value=np.nan)
    return np.array([as_text(value) for value in column], dtype=object)


def _read(
    names: list[str], letters: list[str], arrays: list[np.ndarray], decimal: str | None, likely: str | None
) -> list[Column]:
    """Read the columns. One without a name of its own is called by its letter."""
    called = [name or letter for name, letter in zip(names, letters, strict=True)]
    repeated = pd.Index([name.casefold() for name in called]).duplicated(keep=False)
    unique = [f"{name} ({at})" if twice else name for name, at, twice in zip(called, letters, repeated, strict=True)]
    columns = read_columns(unique, arrays, decimal, likely)
    return [replace(column, unnamed=not name) for column, name in zip(columns, names, strict=True)]


def _without_totals(source: Source) -> Source:
    totals = total_rows(source.columns)
    if not totals.any():
        return source
    notes = [*source.notes, Note("totals", {"rows": _numbered(source.lines[totals] - 1)})]
    return Source([c.take(~totals) for c in source.columns], source.lines[~totals], source.index[~totals], notes)


def _numbered(positions: Any) -> list[str]:
    return [str(position + 1) for position in positions[:20]] + ["…"] * (len(positions) > 20)
