"""From the lines of a log to a row for each customer."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column, find_column
from clusterval.data.dates import DAY, days_spanned
from clusterval.data.grouping import Grouping
from clusterval.data.read.source import Source
from clusterval.data.table import Table
from clusterval.logs.account import SalesAccount, account_of
from clusterval.logs.combining import combined, with_numbers
from clusterval.logs.identifiers import NOBODY, codes_of, first_rows, settles
from clusterval.logs.lines import Lines
from clusterval.logs.parts import Parts
from clusterval.logs.variables import heading, title, variable_of
from clusterval.wording.catalogue import Voice

DECIMALS = 6  # of a sum, so that 0.1 + 0.2 - 0.3 leaves nothing


@dataclass(frozen=True, eq=False)
class Customers(Grouping):
    """Their `reasons` are "no_purchase" and "refunded"."""

    parts: Parts
    days: int  # from the first date to the last, both included
    lines: Lines | None = None  # this and the account are None if every line was counted as an order
    account: SalesAccount | None = None

    def heading(self, name: str, say: Voice) -> str:
        return heading(self.columns[name], say)

    def title(self, entry: Entry, say: Voice) -> str:
        column = self.columns[entry.column]
        if column.combine:
            return title(column, entry.combine, say)
        return say(f"made.by_{entry.combine}", column=entry.column)

    def is_money(self, entry: Entry) -> bool:
        return entry.combine == "sum" and variable_of(self.columns[entry.column]) == "money"

    def varies(self, name: str) -> bool:
        return not settles(self.of_line, codes_of(find_column(name, self.log.columns)))

    def made_from(self, name: str) -> list[str]:
        parts = self.parts
        inputs = {
            "": [name],
            "recency": [parts.date, *parts.money],
            "frequency": [parts.order or parts.date or parts.customer, *parts.money],
            "money": [*parts.money, parts.refund],
            "mean_order": [parts.order or parts.date, *parts.money],
        }
        return [column for column in inputs[variable_of(self.columns[name])] if column]


def customers_in(table: Table) -> Customers | None:
    return table.grouping if isinstance(table.grouping, Customers) else None


def customers_of(log: Source, parts: Parts, lines: Lines, codebook: Codebook, read: dict[str, Column]) -> Customers:
    first = first_rows(lines.customers)
    figures = Figures(lines, len(first))
    columns = {}
    for entry in codebook.entries:
        column = read[entry.column]
        if variable := variable_of(column):
            numbers = figures.of(variable, entry.combine or column.combine)
            columns[entry.column] = with_numbers(column.take(first), numbers)
        else:
            columns[entry.column] = combined(entry, column, lines.customers, first)

    reasons = np.full(len(first), "", dtype=object)
    reasons[figures.money <= 0] = "refunded"
    reasons[figures.frequency == 0] = "no_purchase"
    account = account_of(lines, reasons, figures.frequency)
    days = days_spanned(lines.moments)
    return Customers(columns, log.take(first), reasons, log, lines.customers, parts, days, lines, account)


class Figures:
    """Recency, frequency and money, each with a value for each customer."""

    def __init__(self, lines: Lines, count: int) -> None:
        last_day = lines.span[1] if lines.span else np.datetime64("NaT", "D")
        table = pd.DataFrame({"customer": lines.customers, "order": lines.orders, "amount": lines.amounts})
        table["days"] = (last_day - lines.days) / DAY
        is_known = lines.customers != NOBODY
        self._everyone = pd.RangeIndex(count)
        self._purchases = table[is_known & lines.is_purchase]

        orders = self._purchases.drop_duplicates("order")
        self.frequency = np.bincount(orders["customer"], minlength=count).astype(float)
        sums = table[is_known].groupby("customer")["amount"].sum(min_count=1)
        self.money = self._for_everyone(sums.round(DECIMALS))

    def of(self, variable: str, combine: str) -> np.ndarray:
        if variable == "frequency":
            return self.frequency
        if variable == "recency":  # its highest value goes back to the first purchase
            days = self._purchases.groupby("customer")["days"]
            return self._for_everyone(days.agg(combine if combine in ("max", "mean") else "min"))
        if combine == "sum":
            return self.money
        if combine == "mean":
            return self.money / np.where(self.frequency > 0, self.frequency, np.nan)
        orders = self._purchases.groupby(["customer", "order"])["amount"].sum(min_count=1)
        return self._for_everyone(orders.groupby("customer").agg(combine))

    def _for_everyone(self, values: pd.Series) -> np.ndarray:
        return values.reindex(self._everyone).to_numpy(float)
