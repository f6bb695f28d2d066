"""Which lines of a log are sales: the share of each kind of line, and those that seem to be none."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from clusterval.data.columns import Column, find_column
from clusterval.data.conditions import FILLED, values_by_column, written_conditions
from clusterval.data.dates import holds_dates
from clusterval.data.read.totals import Totals
from clusterval.data.suggest.orders import yes_or_no
from clusterval.data.words import hints_at
from clusterval.errors import at_most
from clusterval.logs.lines import amounts_of
from clusterval.logs.parts import PartInDoubt
from clusterval.settings import Settings

if TYPE_CHECKING:
    from clusterval.logs.log import Log

MAX_VALUES = 12  # of a column that sorts the lines into kinds
MAX_QUOTED = 5  # remarks
MAX_CODES = 3  # the same, of numbers
_UNDONE = re.compile(
    r"cancel|refund(?!able)|\breturn(ed|s)?\b|\bvoid|fail|declined|rejected|reversed|charged? ?back|credit (note|memo)"
    r"|취소|환불|반품|실패",
    re.I,
)
_NEGATED = re.compile(r"\b(not?|non)[\W_]|미취소|없|불가|안 ?함", re.I)
_TOTAL = re.compile(r"\b((sub|grand)[- ]?)?totals?\b|^sum$|총? ?[소합총] ?계|총 ?합|요약|(^| )계$", re.I)


@dataclass(frozen=True)
class KindOfLine:
    value: str  # "" for a blank
    lines: int
    share: float  # of the sales, or of the lines if the log has no money


def kinds_of_lines(log: "Log", is_counted: np.ndarray) -> dict[str, list[KindOfLine]]:
    """For each column of a few values, its kinds among these lines, the largest first."""
    sales = pd.Series(np.nan_to_num(_amounts(log)) if log.parts.money else np.ones(len(log.lines)))[is_counted]
    found = {}
    for column, values in _sorting_columns(log).items():
        groups = sales.groupby(values.fillna("")[is_counted])
        shares = (groups.sum() / sales.sum()).sort_values(ascending=False)
        counts = groups.size()
        found[column.name] = [KindOfLine(str(value), int(counts[value]), share) for value, share in shares.items()]
    return {name: kinds for name, kinds in found.items() if len(kinds) > 1}


def undone_sales(log: "Log", is_undecided: np.ndarray, settings: Settings) -> list[PartInDoubt]:
    """Lines that count as sales though a cell says that they were cancelled."""
    conditions = values_by_column(log, settings.drop_where)
    is_sale = is_undecided & ~(_amounts(log) <= 0)
    doubts = []
    remarks = {column: column.categories() for column in log.columns if hints_at("remark", column)}
    for column, kinds in (remarks | _sorting_columns(log)).items():
        values = kinds[is_sale].dropna()
        words = [value for value in values.unique() if _says_undone(value, column)]
        if words:
            conditions[column.name] = [*conditions.get(column.name, []), *words]
            facts = {
                "column": column.name,
                "words": words,
                "shown": at_most(words, MAX_QUOTED),
                "count": int(values.isin(words).sum()),
            }
            code = "log_marked" if words == [FILLED] else "log_undone"
            doubts.append(PartInDoubt(code, facts, "lines", {"drop_where": written_conditions(conditions)}))
    return doubts


def continued_orders(log: "Log", is_undecided: np.ndarray, settings: Settings) -> list[PartInDoubt]:
    """Lines with an amount and nothing else may go on from the order above."""
    names = [name for name in (log.parts.order, log.parts.date, log.parts.customer) if name]
    is_bare = np.all([find_column(name, log.columns).blank for name in names], axis=0)
    count = int((is_bare & is_undecided & (_amounts(log) > 0)).sum())
    if settings.fill_down is not None or len(names) < 2 or count < 2:
        return []
    return [
        PartInDoubt("log_continued", {"count": count, "columns": names}, "continued", {"fill_down": ",".join(names)})
    ]


def total_lines(log: "Log") -> Totals:
    """The lines that sum up others: by a word for it where there is no date or no other name, or by their amount."""
    is_undated = np.isnat(log.moments)
    is_total = np.zeros(len(log.lines), dtype=bool)
    marks = []
    for column in log.columns:
        rows = np.flatnonzero(column.words & (is_undated & bool(log.parts.date) | (column.name == log.by)))
        cells = pd.Series(column.take(rows).text, dtype=object)
        words = [cell for cell in cells.unique() if _TOTAL.search(cell)]
        is_bare = cells.isin([word for word in words if _TOTAL.fullmatch(word.strip(" :*"))])
        is_marked = cells.isin(words) & (is_undated[rows] | is_bare)
        is_total[rows[is_marked]] = True
        marks += [found[0].strip() for cell in cells[is_marked] if (found := _TOTAL.search(cell))]  # and no name beside
    amounts = np.nan_to_num(_amounts(log))
    others = amounts[~is_total].sum() - amounts
    if len(amounts) > MAX_VALUES:
        is_total |= (amounts > 0) & np.isclose(amounts, others, rtol=1e-6)
    return Totals(tuple(np.flatnonzero(is_total).tolist()), words=tuple(dict.fromkeys(marks)))


def _amounts(log: "Log") -> np.ndarray:
    factors = [find_column(name, log.columns) for name in log.parts.money]
    return amounts_of(factors) if factors else np.full(len(log.lines), np.nan)


def _sorting_columns(log: "Log") -> dict[Column, pd.Series]:
    """The columns that sort the lines into a few kinds, each with the kind of every line."""
    found = {}
    for column in log.columns:
        if column.name in log.parts.columns or column.combine:
            continue
        if _marks_by_being_filled(column):
            found[column] = pd.Series(FILLED, range(len(log.lines)), dtype=object).mask(column.blank)
        elif 0 < len(set(column.sample)) <= MAX_VALUES and column.labels().nunique() <= _most_values(column):
            found[column] = column.categories()
    return found


def _marks_by_being_filled(column: Column) -> bool:
    """Such as the date or the reason of a cancellation. An amount that was refunded is a part of the log instead."""
    if not (hints_at("refund", column) and 0 < column.blank.mean() < 1):
        return False
    if column.is_numeric:
        return holds_dates(column)
    return any(yes_or_no(word) is None for word in set(column.sample))


def _most_values(column: Column) -> int:
    return MAX_CODES if column.is_numeric and not column.values else MAX_VALUES


def _says_undone(value: str, column: Column) -> bool:
    """By its own word, or as a yes or a mark under a heading such as "Cancelled"."""
    if hints_at("refund", column) and (value in ("1", FILLED) or yes_or_no(value) == 1):
        return True
    return bool(_UNDONE.search(value.replace("_", " ")) and not _NEGATED.search(value))
