"""From the cells to the values that are analysed, as a codebook says."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column
from clusterval.data.dates import in_days, read_dates
from clusterval.data.scales import Scale, scale_ends
from clusterval.data.suggest.orders import yes_or_no


def with_ends(codebook: Codebook, raw: dict[str, Column]) -> Codebook:
    """The codebook with the ends of the scale written into each reversed item's line."""
    if not any(entry.reverse for entry in codebook.entries):
        return codebook
    ends = scale_ends(codebook.entries, raw, {})
    entries = []
    for entry in codebook.entries:
        if entry.reverse and entry.column in ends:
            entry = replace(entry, min=ends[entry.column][0], max=ends[entry.column][1])
        entries.append(entry)
    return Codebook(tuple(entries))


def read_column(entry: Entry, raw: Column, dates: str | None, kept: np.ndarray | None = None) -> Column:
    """`dates` is the order of day, month and year, if the user gave it. Days count back from the latest row `kept`."""
    column = entry.read(raw)
    if entry.type == "binary":
        column = _as_binary(column)
    if entry.type == "date" and entry.is_used:
        column = in_days(column, dates) if kept is None else _in_days_with_dropped(column, dates, kept)
    if entry.reverse and entry.is_used and entry.min is not None and entry.max is not None:
        column = replace(column, numbers=entry.min + entry.max - column.numbers)
    return column


def _in_days_with_dropped(column: Column, dates: str | None, kept: np.ndarray) -> Column:
    """A row that was dropped may hold anything, and has no say in which date is the latest."""
    is_unread = np.isnat(read_dates(column, dates).moments)
    days = in_days(replace(column, blank=is_unread), dates)
    return replace(days, numbers=days.numbers - np.nanmin(days.numbers[kept]))


def _as_binary(column: Column) -> Column:
    """Yes is 1 and no is 0, whatever their codes. Any other answer is then a word among numbers."""
    answers = column.categories()
    numbers = answers.map({answer: yes_or_no(answer) for answer in answers.dropna().unique()})
    return replace(column, numbers=numbers.to_numpy(float, na_value=np.nan))


def values_of(entries: Iterable[Entry], read: dict[str, Column], scales: dict[str, Scale], rows: int) -> pd.DataFrame:
    """Numbers, scale means in place of their items, and categories as words."""
    values: dict[str, Any] = {}
    for entry in entries:
        column = read[entry.column]
        if entry.scale:
            values[scales[entry.scale].name] = scales[entry.scale].means
        elif entry.role == "text":
            values[entry.column] = pd.Series(column.text).mask(column.blank)
        elif entry.is_number:
            values[entry.column] = column.numbers
        elif entry.type == "ordered":
            categories = column.categories()
            order = categories[np.argsort(column.numbers)].dropna().unique()
            values[entry.column] = pd.Categorical(categories, order, ordered=True)
        else:
            values[entry.column] = column.categories()
    return pd.DataFrame(values, index=pd.RangeIndex(rows))
