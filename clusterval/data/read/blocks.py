"""A name that is written once for a block of rows holds for all of them."""

import numpy as np

from clusterval.data.columns import Column, find_columns
from clusterval.data.read.looks import Looks
from clusterval.errors import Flag, Note
from clusterval.settings import Names

NONE = "none"
MIN_BLANK = 1 / 3  # of the cells, in a column that names blocks
MAX_LEVELS = 3  # such as province, city and district


def merged_cells(looks: Looks, column: int, rows: np.ndarray) -> np.ndarray:
    """For each of these rows of a sheet, whether its cell in that column is merged with the one above."""
    return np.isin(rows, [row for merge in looks.merges if merge.column == column for row in merge.rows[1:]])


def with_blocks_filled(
    columns: list[Column], merged: dict[str, np.ndarray], fill_down: Names
) -> tuple[list[Column], list[Note]]:
    """`fill_down` names the columns in which every blank repeats the cell above. Unless it does, we look for them."""
    if fill_down == NONE:
        return columns, []
    notes: list[Note] = []
    repeating = {}
    for column in columns:
        is_name = not column.is_numeric or (column is columns[0] and column.is_whole)  # an amount must count once
        if is_name and (merged.get(column.name, False) & column.blank).any():
            repeating[column.name] = merged[column.name] & column.blank

    if fill_down is not None:
        repeating |= {column.name: column.blank for column in find_columns(fill_down, columns)}
    elif guessed := [column for column in _naming_blocks(columns) if column.name not in repeating]:
        repeating |= {column.name: column.blank for column in guessed}
        names = [column.name for column in guessed]
        notes.append(Flag("blocks", {"names": names}, options={"fill_down": ",".join(map(_quoted, names))}))
    if repeating:
        notes.append(Note("filled_down", {"columns": list(repeating)}))
    filled = [filled_down(own, repeating[own.name]) if own.name in repeating else own for own in columns]
    return filled, notes


def _naming_blocks(columns: list[Column]) -> list[Column]:
    """Columns of words at the table's left that start filled and are often blank, before one that is filled."""
    for count, column in enumerate(columns[: MAX_LEVELS + 1]):
        if column.is_numeric or column.blank[0]:
            return []
        if column.blank.mean() < MIN_BLANK:
            return columns[:count]
    return []


def _quoted(name: str) -> str:
    return f'"{name}"' if "," in name else name


def filled_down(column: Column, is_repeat: np.ndarray) -> Column:
    own_rows = np.where(is_repeat, 0, np.arange(len(is_repeat)))
    return column.take(np.maximum.accumulate(own_rows))
