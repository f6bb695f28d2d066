"""The parts that the user has named, our suggestion for the others, and a doubt wherever two would do."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.columns import Column, find_column
from clusterval.data.dates import NO_DATE, Dates, days_of, holds_dates, read_dates
from clusterval.data.read.source import Source
from clusterval.data.words import hints_at
from clusterval.errors import InputError, at_most
from clusterval.logs.identifiers import (
    NEARLY_ALL,
    NOBODY,
    codes_of,
    customer_codes,
    groups_alike,
    names_an_order,
    paired,
    settles,
)
from clusterval.logs.money import suggested_money
from clusterval.logs.parts import NONE, PartInDoubt, Parts
from clusterval.settings import Settings
from clusterval.wording.spelling import name_key

MAX_UNREAD = 0.1  # of the dates. With more, a recency would be wrong for many customers.
MIN_REPEATED = 10  # further lines of orders, before an amount that is the same on them all is an order's total
PART_OPTIONS = ("date", "order", "amount", "price", "quantity", "refund")


class Suggestion:
    """Settles the date, then the order number, then the money, since each helps to tell the next."""

    def __init__(self, file: Source, settings: Settings) -> None:
        self.doubts: list[PartInDoubt] = []
        self._settings = settings
        customer = find_column(settings.by or "", file.columns)
        self._customers = customer_codes(customer)
        self._named = _named_parts(file, settings)
        taken = [customer, *self._named.values()]
        self._free = [column for column in file.columns if column not in taken and not column.blank.all()]
        self._dated = [column for column in self._free if holds_dates(column)]
        self._free = [column for column in self._free if column not in self._dated]
        self._check_each_once([column for column in taken if column])

        date = self._named["date"] if "date" in self._named else self._date()
        self.dates = self._read(date) if date else Dates(np.full(len(file.lines), NO_DATE))
        order = self._named["order"] if "order" in self._named else self._order()
        self._free = [column for column in self._free if column is not order]
        money = self._money(order)
        refund = self._named["refund"] if "refund" in self._named else self._refund(money)
        chosen = {"date": date, "order": order, "refund": refund} | money
        parts = Parts(customer.name, **{part: column.name for part, column in chosen.items() if column})
        self.parts = replace(parts, dates=self.dates.orders[0] if self.dates.orders else "")
        self.is_named = all(getattr(settings, option) for option in self.parts.options() if option != "dates")

    def _doubt(self, part: str, code: str, columns: list[Column], **values: Any) -> None:
        names = [column.name for column in columns]
        values |= {"column": names[0], "columns": at_most(names, 6)} if names else {}
        self.doubts.append(PartInDoubt(code, values, part))

    def _check_each_once(self, columns: list[Column]) -> None:
        twice = [column for column in columns if columns.count(column) > 1]
        if twice:
            part = [part for part, column in self._named.items() if column is twice[0]][-1]
            self._doubt("amount" if part in ("price", "quantity") else part, "log_twice", twice)

    def _varies(self, column: Column) -> bool:
        """A birthday, or an age, is the same on all the lines of a customer."""
        return not settles(self._customers, codes_of(column))

    def _date(self) -> Column | None:
        if not self._dated:
            self._doubt("date", "log_date_absent", [])
            return None
        varying = [column for column in self._dated if self._varies(column)]
        if not varying:
            self._doubt("date", "log_date_fixed", self._dated)
            return self._dated[0]
        if len(varying) == 1:
            return varying[0]
        varying.sort(key=lambda column: not hints_at("order", column))
        moments = [read_dates(column, self._settings.dates).moments for column in varying]
        if any(not np.array_equal(days_of(own), days_of(moments[0]), equal_nan=True) for own in moments):
            self._doubt("date", "log_date_several", varying)
            return varying[0]
        return varying[int(np.argmax([len(pd.unique(own)) for own in moments]))]  # the one that has the time too

    def _read(self, column: Column) -> Dates:
        dates = read_dates(column, self._settings.dates)
        unread = np.isnat(dates.moments) & ~column.blank
        if np.isnat(dates.moments).all():
            self._doubt("date", "log_no_dates", [column])
        elif unread.sum() > MAX_UNREAD * (~column.blank).sum():
            cell = column.take(np.flatnonzero(unread)[:1]).text[0][:40]
            self._doubt("date", "log_date_unread", [column], count=int(unread.sum()), value=cell)
        elif len(dates.orders) > 1:
            self._doubt("dates", "log_dates_order", [column], value=dates.example, orders=list(dates.orders))
        return dates

    def _order(self) -> Column | None:
        hinted = [column for column in self._free if names_an_order(column)]
        if not hinted:
            return self._order_by_its_looks()
        hinted.sort(key=lambda column: hints_at("product", column))
        codes = {column: codes_of(column) for column in hinted}
        possible = [column for column in hinted if settles(codes[column], self._customers, NEARLY_ALL)]
        if not possible:  # an order has one customer
            self._doubt("order", "log_order_unsure", hinted)
            return hinted[0]
        if not all(groups_alike(codes[possible[0]], codes[other]) for other in possible[1:]):
            self._doubt("order", "log_order_several", possible)
        return possible[0]

    def _order_by_its_looks(self) -> Column | None:
        """A column that groups lines of one customer and one day, and otherwise than their times do."""
        visits = paired(self._customers, pd.factorize(self.dates.moments)[0])
        days = paired(self._customers, pd.factorize(days_of(self.dates.moments))[0])
        is_known = self._customers != NOBODY
        if not np.isnat(self.dates.moments).all():
            days[np.isnat(self.dates.moments)] = NOBODY  # an order's further lines may leave the date out
        for column in self._free:
            if column.is_numeric and (not column.is_whole or _is_money(column)):
                continue
            codes = np.where(is_known, codes_of(column), NOBODY)
            repeats = len(pd.unique(codes)) < NEARLY_ALL * (codes != NOBODY).sum()
            if repeats and settles(codes, days, 0.99):
                if not groups_alike(visits, codes):
                    self._doubt("order", "log_order_unsure", [column])
                return column
        return None

    def _money(self, order: Column | None) -> dict[str, Column | None]:
        named = {part: column for part, column in self._named.items() if part in ("amount", "price", "quantity")}
        numbers = [column for column in self._free if column.is_numeric and not hints_at("number", column)]
        for column in named.values():
            if column and not column.is_numeric:
                self._doubt("amount", "log_amount_words", [column])
        if "amount" in named or len(named) == 2:
            return named
        if named:
            return self._other_factor(named, numbers)
        money = suggested_money(numbers, self._varies)
        if money.doubt:
            self._doubt("amount", money.doubt, money.about, **money.values)
        amount = money.parts.get("amount")
        if amount and order and _is_total_of(amount, order):
            self._doubt("amount", "log_amount_repeated", [amount])
        return dict(money.parts)

    def _refund(self, money: dict[str, Column | None]) -> Column | None:
        """Whether the amounts are net of refunds already, only the user knows."""
        others = [column for column in self._free if column not in money.values() and hints_at("refund", column)]
        amounts = [column for column in others if column.is_numeric and abs(column.distinct).max() > 1]
        if not (amounts and any(money.values())):
            return None
        self._doubt("refund", "log_refund_unsure", amounts)
        return amounts[0]

    def _other_factor(self, named: dict[str, Column | None], numbers: list[Column]) -> dict[str, Column | None]:
        part = "quantity" if "price" in named else "price"
        hinted = [column for column in numbers if hints_at(part, column)]
        if len(hinted) != 1:
            self._doubt("amount", "log_amount_half", [])
        return named | {part: hinted[0] if hinted else None}


def _named_parts(file: Source, settings: Settings) -> dict[str, Column | None]:
    """None stands for a part that the log is said not to have."""
    named: dict[str, Column | None] = {}
    for part in PART_OPTIONS:
        if name := getattr(settings, part):
            is_absent = name_key(name) == NONE and all(column.key != NONE for column in file.columns)
            named[part] = None if is_absent else find_column(name, file.columns)
    named = {part: column for part, column in named.items() if column or part not in ("price", "quantity")}
    if ("price" in named or "quantity" in named) and named.pop("amount", None):
        raise InputError("log_amount_and_price")
    return named


def _is_money(column: Column) -> bool:
    return any(hints_at(kind, column) for kind in ("amount", "price", "quantity"))


def _is_total_of(amount: Column, order: Column) -> bool:
    """Some exports repeat an order's total on each of its lines, and a sum would count it again and again."""
    orders = codes_of(order)
    further_lines = (orders != NOBODY).sum() - (orders.max() + 1)
    return further_lines >= MIN_REPEATED and settles(orders, codes_of(amount))
