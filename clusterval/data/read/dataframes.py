"""The columns of a DataFrame."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.data.read.headings import unique_names
from clusterval.data.read.numbers import read_columns
from clusterval.wording.spelling import as_text, tidy

MAX_EXACT = 2**53  # a float holds whole numbers exactly up to here


def frame_columns(frame: pd.DataFrame, declared: dict[str, Any], decimal: str | None) -> list[Column]:
    """`declared` holds, for each column, the fields of its Column that the frame's file declares."""
    names = [_name(heading) for heading in frame.columns]
    series = [cells for _, cells in frame.items()]
    arrays = [_array(cells, decimal) for cells in series]
    read = read_columns(unique_names(names, range(len(names))), arrays, decimal, commas_are_usual=False)

    columns = []
    for column, name, cells in zip(read, names, series, strict=True):
        column = replace(column, unnamed=not name, **declared.get(column.name, {}))
        if cells.dtype.kind != "f" and not (cells.dtype.kind in "iu" and column.cells.dtype.kind == "f"):
            column = replace(column, stored=cells.to_numpy(object))
        if isinstance(cells.dtype, pd.CategoricalDtype) and cells.dtype.ordered and not column.is_numeric:
            steps = tuple((str(code), as_text(level)) for code, level in enumerate(cells.dtype.categories, 1))
            column = replace(column, values=steps, level="ordinal")
        columns.append(column)
    return columns


def _name(heading: Any) -> str:
    parts = heading if isinstance(heading, tuple) else [heading]
    return tidy(" ".join(map(str, parts)))


def _array(cells: pd.Series, decimal: str | None) -> np.ndarray:
    """Floats for numbers that a float holds exactly, and text for the rest. A duration counts in seconds."""
    if cells.dtype.kind == "m":
        cells = cells.dt.total_seconds()
    kind = cells.dtype.kind
    if kind in "fb" or (kind in "iu" and not (cells.abs() > MAX_EXACT).any()):
        return cells.to_numpy(float, na_value=np.nan)
    return np.array([as_text(cell, decimal) for cell in cells], dtype=object)
