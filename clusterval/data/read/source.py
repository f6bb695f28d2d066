"""From a file or a DataFrame to named columns, with a note of every decision on the way."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from clusterval.data.cells import texts_of
from clusterval.data.codebook import Codebook
from clusterval.data.columns import Column
from clusterval.data.read.blocks import merged_cells, with_blocks_filled
from clusterval.data.read.dataframes import frame_columns
from clusterval.data.read.delimited import read_text
from clusterval.data.read.distances import array_as_distances, distance_columns
from clusterval.data.read.files import Upload, check_shape, load, opening
from clusterval.data.read.frames import read_labelled, read_npy, read_parquet
from clusterval.data.read.grid import Grid
from clusterval.data.read.headings import column_labels, column_names, unique_names
from clusterval.data.read.layout import find_table
from clusterval.data.read.marks import SAMPLE_CELLS
from clusterval.data.read.numbers import read_columns
from clusterval.data.read.totals import Totals, suspect_totals
from clusterval.data.read.workbooks import is_workbook, read_workbook
from clusterval.errors import Flag, InputError, Note, one_of, whole_number
from clusterval.settings import Names, Settings
from clusterval.study.dataset import row_numbers

if TYPE_CHECKING:
    from clusterval.data.grouping import Grouping


@dataclass(frozen=True, eq=False)
class Source:
    """A table as it was read, before any column has a role."""

    columns: list[Column]
    lines: np.ndarray  # each row's number: as a spreadsheet shows it, or its position in a DataFrame
    index: pd.Index
    notes: list[Note]
    path: Path | None = None
    sha256: str | None = None
    array: np.ndarray | None = None  # of a .npy file, which has no columns
    distances: list[str] = field(default_factory=list)  # the columns of a distance matrix
    is_numbers: bool = False  # a DataFrame of numbers alone
    by: str = ""  # the customer's column, if this is a log
    sheets: tuple[str, ...] = ()  # the names of a workbook's sheets
    sheet: str = ""  # the one that was read
    hidden_lines: tuple[int, ...] = ()  # the numbers of the rows that a workbook hides
    headings: np.ndarray | None = None  # the header's cells, with a row for each of its rows
    merged: dict[str, np.ndarray] = field(default_factory=dict)  # by column, the rows merged with the one above
    unfilled: dict[str, Column] = field(default_factory=dict)  # the columns that were filled down, as they were before

    @property
    def hidden(self) -> list[int]:
        """The positions of the rows that a workbook hides or filters out."""
        return self.positions(self.hidden_lines)

    def take(self, rows: np.ndarray) -> "Source":
        """Only the rows at these positions."""
        index = pd.RangeIndex(len(rows)) if self.path else self.index[rows]
        columns = [column.take(rows) for column in self.columns]
        return replace(self, columns=columns, lines=self.lines[rows], index=index)

    # A log is a subclass, which has more to say in each of the next six.

    def aliases(self) -> dict[str, str]:
        """Other names by which an option may call a column."""
        return {}

    def with_roles(self, given: dict[str, Any]) -> dict[str, Any]:
        """The codebook's lines that the user gave, and those that follow from them."""
        return given

    def totals(self) -> Totals:
        return suspect_totals(self.columns)

    def doubts(self, codebook: Codebook, settings: Settings) -> list[Flag]:
        """Those that `yes` accepts."""
        return []

    def questions(self, is_undecided: np.ndarray, settings: Settings) -> list[Note]:
        """Those that only the user's word settles. `is_undecided` marks the rows of which the user has said nothing."""
        return []

    def grouping(
        self, codebook: Codebook, read: dict[str, Column], settings: Settings, is_checked: bool = True
    ) -> "Grouping | None":
        """The cases, if each is made from several rows. `read` holds the columns as the codebook reads them."""
        return None

    def positions(self, lines: Any) -> list[int]:
        """Where the rows with these numbers stand."""
        return np.flatnonzero(np.isin(self.lines, lines)).tolist()

    def without(self, rows: list[int]) -> "Source":
        """All but the rows at these positions."""
        if len(rows) == len(self.lines):
            raise InputError("no_rows")
        return self.take(np.delete(np.arange(len(self.lines)), rows)) if rows else self


def read_source(
    data: Any,
    header: int | None = None,
    decimal: str | None = None,
    fill_down: Names = None,
    similarities: str | None = None,
    **layout: Any,
) -> Source:
    """Read a Path, an Upload or a DataFrame. `layout` holds any of `sheet`, `encoding` and `delimiter`."""
    if similarities is not None:
        one_of("similarities", similarities, ("yes", "no"))
    if decimal is not None:
        one_of("decimal", decimal, (".", ","))
    if isinstance(data, pd.DataFrame):
        is_numbers = all(dtype.kind in "fiub" for dtype in data.dtypes)
        source = replace(_from_frame(data, {}, decimal), lines=row_numbers(data.index), is_numbers=is_numbers)
    else:
        file = load(data)
        path = Path(data.name) if isinstance(data, Upload) else data
        source = replace(_from_file(file, header, decimal, layout), path=path.resolve(), sha256=file.sha256)
    if source.array is not None:
        array, notes = array_as_distances(source.array, similarities)
        return replace(source, array=array, notes=notes)
    columns, block_notes = with_blocks_filled(source.columns, source.merged, fill_down)
    unfilled = {old.name: old for old, new in zip(source.columns, columns, strict=True) if old is not new}
    matrix, matrix_notes = distance_columns(columns, len(source.lines), similarities)
    columns = [matrix.get(column.name, column) for column in columns]
    notes = source.notes + block_notes + matrix_notes
    return replace(source, columns=columns, unfilled=unfilled, distances=list(matrix), notes=notes)


def _from_file(file: Upload, header: int | None, decimal: str | None, layout: dict[str, Any]) -> Source:
    if layout.get("sheet") is not None and not is_workbook(file):
        raise InputError("sheet_of_text", file=file.name)
    if file.suffix == ".npy":
        array = read_npy(file)
        return Source([], np.arange(len(array)), pd.RangeIndex(len(array)), [], array=array)
    if file.suffix in (".parquet", ".pq"):
        return _from_frame(read_parquet(file), {}, decimal)
    if file.suffix in (".sav", ".zsav", ".dta"):
        frame, declared = read_labelled(file, layout.get("encoding"))
        return _from_frame(frame, declared, decimal)
    return _from_grid(read_grid(file, decimal=decimal, **layout), header, decimal)


def read_grid(
    data: Path | Upload, sheet: Any = None, encoding: Any = None, delimiter: Any = None, decimal: Any = None
) -> Grid:
    """Every cell of a text file, or of one sheet of a workbook."""
    file = load(data)
    with opening(file):
        if is_workbook(file):
            grid = read_workbook(file, sheet, decimal)
        else:
            grid = read_text(file, encoding, delimiter)
    if not grid.filled.any():
        raise InputError("file_empty", file=file.name)
    return grid


def _from_grid(grid: Grid, header: int | None, decimal: str | None) -> Source:
    if header is not None:
        header = whole_number("header", header, 0, grid.height)
    layout = find_table(grid, header)
    arrays = [grid.columns[place].take(layout.rows) for place in layout.columns]
    names = column_names(layout.headings)
    unique = unique_names(names, layout.columns.tolist())
    read = read_columns(unique, arrays, decimal, _commas_are_usual(grid.delimiter, arrays))

    columns = []
    for column, place, name, label in zip(read, layout.columns, names, column_labels(layout.headings), strict=True):
        stored = None if grid.stored is None else grid.stored[layout.rows, place]
        is_hidden = any(place in hidden for hidden in grid.looks.hidden_columns)
        columns.append(replace(column, unnamed=not name, label=label, stored=stored, is_hidden=is_hidden))
    return Source(
        columns,
        lines=layout.rows + 1,
        index=pd.RangeIndex(len(layout.rows)),
        notes=[*grid.notes, *layout.notes],
        sheets=grid.sheets,
        sheet=grid.sheet,
        hidden_lines=grid.looks.hidden_lines,
        headings=layout.headings,
        merged={
            name: merged_cells(grid.looks, place, layout.rows)
            for name, place in zip(unique, layout.columns, strict=True)
        },
    )


def _commas_are_usual(delimiter: str | None, arrays: list[np.ndarray]) -> bool:
    """Where the decimal mark is a comma, cells are parted by something else, most often a semicolon."""
    if delimiter in (",", None):
        return False
    return delimiter == ";" or any("," in cell for cells in arrays for cell in texts_of(cells[:SAMPLE_CELLS]))


def _from_frame(frame: pd.DataFrame, declared: dict[str, Any], decimal: str | None) -> Source:
    """`declared` holds, for each column, the fields of its Column that the file declares."""
    check_shape(*frame.shape)
    if frame.empty:
        raise InputError("no_rows")
    return Source(frame_columns(frame, declared, decimal), np.arange(1, len(frame) + 1), frame.index, [])
