"""A file whose rows are the lines of a log. It stays one until it is prepared, so that any line can be left out."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from clusterval.data.codebook import Codebook
from clusterval.data.columns import Column, find_column
from clusterval.data.dates import NO_DATE, far_off
from clusterval.data.read.blocks import filled_down
from clusterval.data.read.source import Source
from clusterval.data.read.totals import Totals
from clusterval.errors import Flag, InputError, Note
from clusterval.logs.customers import Customers, customers_of
from clusterval.logs.identifiers import NOBODY, codes_of, first_rows
from clusterval.logs.lines import lines_of
from clusterval.logs.parts import NONE, PartInDoubt, Parts
from clusterval.logs.roles import Line, settled_lines
from clusterval.logs.sales import continued_orders, total_lines, undone_sales
from clusterval.logs.suggesting import PART_OPTIONS, Suggestion
from clusterval.logs.variables import made_columns, other_names
from clusterval.settings import Settings, as_list

MAX_QUOTED = 100  # rows that a doubt keeps


@dataclass(frozen=True, eq=False)
class Log(Source):
    parts: Parts = Parts("")
    moments: np.ndarray = field(default_factory=lambda: np.array([], "datetime64[s]"))  # each line's date and time
    in_doubt: tuple[PartInDoubt, ...] = ()
    is_named: bool = True  # the user has named every part

    @classmethod
    def of(cls, file: Source, made: list[Column], parts: Parts, **more: Any) -> Self:
        inherited = {option.name: getattr(file, option.name) for option in fields(Source)}
        inherited.update(columns=file.columns + made, by=parts.customer)
        return cls(**inherited, parts=parts, **more)

    def take(self, rows: np.ndarray) -> "Log":
        return replace(super().take(rows), moments=self.moments[rows])  # type: ignore[call-arg, return-value]

    def aliases(self) -> dict[str, str]:
        return other_names(self.columns)

    def with_roles(self, given: dict[str, Line]) -> dict[str, Line]:
        return settled_lines(self.columns, self.parts, given)

    def doubts(self, codebook: Codebook, settings: Settings) -> list[Flag]:
        flags = []
        if not self.is_named:
            parts = self.parts
            names = {"date": parts.date, "order": parts.order, "money": parts.formula}
            flags.append(
                Flag("log_parts", {part: name or "–" for part, name in names.items()}, options=parts.options())
            )
        flags += [flag for entry in codebook.entries for flag in entry.flags if flag.code.startswith("log_")]
        read = self._parts_as_read(codebook)
        if self.parts.date:
            dates = read[self.parts.date]
            flags += self._about_cells("log_unread", dates, np.isnat(self.moments) & ~dates.blank)
            flags += self._about_cells("log_far_off", dates, self._far_off(dates, settings))
        for name in self.parts.money:
            flags += self._about_cells("log_words", read[name], read[name].words)
        return flags

    def totals(self) -> Totals:
        return total_lines(self)

    def questions(self, is_undecided: np.ndarray, settings: Settings) -> list[Note]:
        undone = undone_sales(self, is_undecided, settings)
        return [*self.in_doubt, *undone, *continued_orders(self, is_undecided, settings)]

    def grouping(
        self, codebook: Codebook, read: dict[str, Column], settings: Settings, is_checked: bool = True
    ) -> Customers:
        if not is_checked:
            return self.tentative_customers(codebook, read, settings)
        for column in (read[name] for name in self.parts.money):
            if column.mixed_units:
                raise InputError("units", column=column.name, values=list(column.mixed_units))
        customers = self.tentative_customers(codebook, read, settings)
        if (customers.of_line == NOBODY).all():
            raise InputError("log_no_customers", column=self.by)
        if (customers.reasons != "").all():
            raise InputError("log_no_purchases", columns=self.parts.money)
        return customers

    def tentative_customers(self, codebook: Codebook, read: dict[str, Column], settings: Settings) -> Customers:
        """A row for each customer, by our suggestions, whatever is in doubt."""
        moments = self.moments
        if self.parts.date:
            dates = read[self.parts.date]
            moments = np.where(dates.blank | self._far_off(dates, settings), NO_DATE, moments)
        return customers_of(self, self.parts, lines_of(self.parts, read, moments), codebook, read)

    def _parts_as_read(self, codebook: Codebook) -> dict[str, Column]:
        parts = [column for column in self.columns if column.name in self.parts.columns]
        return {column.name: codebook[column.name].read(column) for column in parts}

    def _far_off(self, dates: Column, settings: Settings) -> np.ndarray:
        """One slip in a year would move every recency, so such a date counts only if its row is kept by name."""
        is_far = far_off(np.where(dates.blank, NO_DATE, self.moments)) & (settings.keep_rows != "all")
        for kept in as_list(settings.keep_rows):
            first, _, last = kept.partition("-")
            if first.isdigit():
                is_far &= (self.lines < int(first)) | (self.lines > int(last or first))
        return is_far

    def _about_cells(self, code: str, column: Column, is_odd: np.ndarray) -> list[Flag]:
        rows = np.flatnonzero(is_odd)
        if not len(rows):
            return []
        cells = dict.fromkeys(cell[:40] for cell in column.take(rows[:MAX_QUOTED]).text)
        values = {"count": len(rows), "words": list(cells), "rows": [str(line) for line in self.lines[rows]]}
        return [Flag(code, values, (column.name,))]


def _with_guests_blank(file: Source, parts: Parts) -> Source:
    """A customer is filled down only within an order: a new order that names nobody is a guest's."""
    written = file.unfilled.get(parts.customer)
    if written is None or _heads_all_orders(written, file):
        return file
    is_repeat = written.blank.copy()
    for name in filter(None, (parts.order, parts.date)):
        is_repeat &= ~_is_new(find_column(name, file.columns))
    customer = filled_down(written, is_repeat | file.merged.get(written.name, False))
    return replace(file, columns=[customer if column.name == written.name else column for column in file.columns])


def _heads_all_orders(written: Column, file: Source) -> bool:
    """As in a pivot table, where each customer stands once, at the left of all their orders."""
    return written.name == file.columns[0].name and codes_of(written).max() + 1 == (~written.blank).sum()


def _is_new(column: Column) -> np.ndarray:
    """Which cells are filled, and differ from the last filled one above."""
    codes = pd.Series(codes_of(column)).mask(column.blank)
    return (codes.notna() & (codes != codes.ffill().shift())).to_numpy()


def _with_orders_filled(file: Source, parts: Parts, moments: np.ndarray) -> tuple[Source, np.ndarray]:
    """A customer, a date or a status that is written once for an order holds for all its lines. An amount does not."""
    orders = codes_of(find_column(parts.order, file.columns))
    columns = []
    for column in file.columns:
        is_amount = column.is_numeric and column.name not in (parts.customer, parts.date)
        rows = None if is_amount else _lines_that_say(column, orders)
        columns.append(column if rows is None else column.take(rows))
        if rows is not None and column.name == parts.date:
            moments = moments[rows]
    return replace(file, columns=columns), moments


def _lines_that_say(column: Column, orders: np.ndarray) -> np.ndarray | None:
    """For each line, the first of its order. None unless the column is blank on all but those first lines."""
    if (orders == NOBODY).all():
        return None
    rows = np.where(orders == NOBODY, np.arange(len(orders)), first_rows(orders)[orders])
    is_further = rows != np.arange(len(orders))
    return rows if is_further.any() and column.blank[is_further].all() else None


def log_of(file: Source, settings: Settings) -> Source:
    """The file as a log if `by` names its customer, and otherwise as it is."""
    if not settings.by:
        if any(getattr(settings, option) for option in PART_OPTIONS):
            raise InputError("log_without_by")
        return file
    found = Suggestion(file, settings)
    moments = found.dates.moments
    file = _with_guests_blank(file, found.parts)
    if found.parts.order and settings.fill_down != NONE:
        file, moments = _with_orders_filled(file, found.parts, moments)
    made = made_columns(file.columns, found.parts, moments)
    return Log.of(file, made, found.parts, moments=moments, in_doubt=tuple(found.doubts), is_named=found.is_named)
