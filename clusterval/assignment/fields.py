"""A column on its way out, with each cell as the number, date or text that it came in as."""

import datetime
import re
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cells import BLANKS
from clusterval.data.columns import Column, Values
from clusterval.wording.spelling import as_text

# Spellings that lose nothing as numbers, unlike 007, 1.10, 12e3 and a card's sixteen digits.
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.0|\.\d*[1-9])?|-?\d(\.\d+)?e[-+]\d\d+")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ISO_MOMENT = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d)?")


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    cells: np.ndarray  # Python's own floats, booleans, dates, times, durations and texts; None where empty
    label: str = ""
    values: Values = ()
    missing: tuple[str, ...] = ()
    level: str = ""  # of measurement
    format: str = ""  # SPSS's, if it came with one


def own_field(column: Column, is_numeric: bool) -> Field:
    """One of the user's columns. `is_numeric` says that its cells are amounts, however they are spelled."""
    if column.stored is not None:
        cells = _plain(column.stored)
    elif column.cells.dtype.kind == "f":
        cells = _plain(column.cells)
    else:
        cells = _from_text(column, is_numeric)
    level = column.stored_level or column.level
    return Field(column.name, cells, column.label, column.values, column.missing, level, column.stored_format)


def added_field(name: str, cells: pd.Series, labels: dict[str, str] | None) -> Field:
    """One of our columns. Only the clusters' has `labels`; they are numbers if all of them are called by one."""
    values = _plain(cells.to_numpy(object))
    filled = set(values) - {None}
    if labels is not None and all(_PLAIN_NUMBER.fullmatch(as_text(value)) for value in filled):
        values = np.array([None if value is None else float(value) for value in values], dtype=object)
    level = "scale" if cells.dtype.kind == "f" else "nominal"
    return Field(name, values, values=tuple((labels or {}).items()), level=level)


def _plain(values: np.ndarray) -> np.ndarray:
    return np.frompyfunc(_plain_value, 1, 1)(values)


def _plain_value(value: Any) -> Any:
    """A value that neither format can hold, such as a time zone or a number of 19 digits, becomes text."""
    if isinstance(value, str):
        return value or None
    if pd.isna(value) is True:
        return None
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, float):
        return value if np.isfinite(value) else str(value)
    if isinstance(value, Real) and float(value) == value:
        return float(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta) and not getattr(value, "tzinfo", None):
        return value
    return as_text(value)


def _from_text(column: Column, is_numeric: bool) -> np.ndarray:
    """A text file has no types. A column becomes numbers or dates only if all its cells are plainly such."""
    texts = column.as_typed
    cells = _plain(texts)
    filled = pd.unique(texts[~column.blank])
    is_amount = is_numeric and not column.unit  # 5% is not 5
    if is_amount or all(map(_PLAIN_NUMBER.fullmatch, filled)):
        return np.where(np.isnan(column.numbers), cells, column.numbers.astype(object))
    try:
        if all(map(_ISO_DATE.fullmatch, filled)):
            dates = {text: datetime.date.fromisoformat(text) for text in filled}
        elif all(map(_ISO_MOMENT.fullmatch, filled)):
            dates = {text: datetime.datetime.fromisoformat(text) for text in filled}
        else:
            return cells
    except ValueError:  # such as 2024-13-45
        return cells
    return np.array([dates.get(cell, cell) for cell in cells], dtype=object)


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and cell.strip().casefold() in BLANKS)
