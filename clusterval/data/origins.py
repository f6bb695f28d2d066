"""The cells that made a value."""

from dataclasses import dataclass

import numpy as np

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.data.read.source import Source
from clusterval.data.values import read_column
from clusterval.wording.spelling import as_text

MAX_ROWS = 200  # of a customer's, whose cells are listed


@dataclass(frozen=True)
class SourceCell:
    column: str
    line: int  # its row's number
    written: str  # as the file has it
    value: float | str | None  # as it counts, or None if it does not
    step: str  # what was done to it: a key of `origin` in the catalogue, or "" for nothing


@dataclass(frozen=True)
class Origin:
    how: str  # "cell", "scale" or "log": a key of `origin` in the catalogue
    cells: tuple[SourceCell, ...]
    more: int = 0  # rows whose cells are not listed


def cell_of(entry: Entry, raw: Column, read: Column, line: int) -> SourceCell:
    """`raw` and `read` hold this one cell, before and after the codebook has read it."""
    value: float | str | None = None
    if not read.blank[0]:
        is_number = (entry.scale or entry.type not in ("category", "ordered")) and not read.words[0]
        value = float(read.numbers[0]) if is_number else read.categories()[0]
    return SourceCell(entry.column, line, raw.text[0], value, _step(entry, raw, read, value))


def _step(entry: Entry, raw: Column, read: Column, value: float | str | None) -> str:
    if read.blank[0]:
        return "blank" if raw.blank[0] else "missing"
    if entry.reverse:
        return "reversed"
    if entry.type == "date":
        return "days"
    if raw.blank[0] and entry.blank:
        return "filled"
    is_unchanged = value == raw.numbers[0] or as_text(value) == raw.text[0]
    return "" if is_unchanged else "coded"


def log_origin(source: Source, entries: list[Entry], rows: np.ndarray) -> Origin:
    """The cells of these columns, in a customer's rows."""
    raw = {column.name: column for column in source.columns}
    cells = []
    for row in rows[:MAX_ROWS]:
        for entry in entries:
            own = raw[entry.column].take(np.array([row]))
            read = entry.read(own) if entry.type == "date" else read_column(entry, own, None)
            cells.append(cell_of(entry, own, read, int(source.lines[row])))
    return Origin("log", tuple(cells), more=max(len(rows) - MAX_ROWS, 0))
