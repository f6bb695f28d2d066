"""The cells of a text file or a sheet, before the table has been found among them."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from clusterval.data.cells import texts_of
from clusterval.data.read.looks import Looks
from clusterval.errors import Note


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells as stripped text, where row i is the row that a spreadsheet numbers i + 1."""

    columns: list[np.ndarray]  # in a long file, short cells are held as bytes, which is several times quicker
    delimiter: str | None = None  # None for a workbook
    notes: tuple[Note, ...] = ()
    sheets: tuple[str, ...] = ()  # the names of a workbook's sheets
    sheet: str = ""  # the one that was read
    looks: Looks = field(default_factory=Looks)
    stored: np.ndarray | None = None  # its cells as it holds them: numbers, dates and texts

    @property
    def height(self) -> int:
        return len(self.columns[0])

    @cached_property
    def filled(self) -> np.ndarray:
        """Which cells are not empty, by row and column."""
        return np.array([column != (b"" if column.dtype.kind == "S" else "") for column in self.columns]).T

    @property
    def cells(self) -> np.ndarray:
        return self.rows(slice(None))

    def rows(self, positions: np.ndarray | list[int] | slice) -> np.ndarray:
        """The cells of these rows, as text."""
        return np.column_stack([texts_of(column[positions]) for column in self.columns])
