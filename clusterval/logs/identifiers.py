"""Columns that name someone or something more than once, as a log's customers and orders are named."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.data.dates import holds_dates
from clusterval.data.read.source import Source
from clusterval.data.suggest.draft import Draft
from clusterval.data.words import hints_at
from clusterval.errors import Flag
from clusterval.wording.spelling import as_text

NOBODY = -1  # the code of a blank
MIN_NAMED = 9  # fewer different values are a category
NEARLY_ALL = 0.95
MIN_DIGITS = 4  # of a whole number that is taken for an identifier by its looks
_CODE = re.compile(r"(?=.*\d)[\w#-]+|\S+@\S+")


def codes_of(column: Column) -> np.ndarray:
    """A number for each different cell, in the order in which they first occur. Letter case counts."""
    codes = np.full(len(column.cells), NOBODY)
    codes[~column.blank] = pd.factorize(column.cells[~column.blank], use_na_sentinel=False)[0]
    return codes


def customer_codes(column: Column) -> np.ndarray:
    """The same, but 17850 and 17850.0 are one customer, as they are after two exports were joined."""
    codes = codes_of(column)
    if not column.is_whole or column.cells.dtype.kind == "f":
        return codes
    names = [as_text(cell).removesuffix(".0") for cell in column.cells[first_rows(codes)]]
    merged = pd.factorize(np.array(names, dtype=object))[0]
    return np.append(merged, NOBODY)[codes]


def first_rows(codes: np.ndarray) -> np.ndarray:
    return np.flatnonzero((codes != NOBODY) & ~pd.Series(codes).duplicated().to_numpy())


def paired(codes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """A number for each different pair."""
    return pd.factorize(codes * (others.max(initial=0) + 2) + others)[0]


def settles(codes: np.ndarray, others: np.ndarray, share: float = 1) -> bool:
    """Whether the rows of each code have just one of the others, as the lines of an order have one customer."""
    filled = (codes != NOBODY) & (others != NOBODY)
    pairs = paired(codes[filled], others[filled]).max(initial=-1) + 1
    return bool(len(pd.unique(codes[filled])) >= share * pairs)


def groups_alike(codes: np.ndarray, others: np.ndarray) -> bool:
    return settles(codes, others) and settles(others, codes)


def customer_columns(source: Source) -> list[Column]:
    """The identifiers that repeat, with the likeliest customer first. An order's or a product's comes only if alone."""
    possible = [column for column in source.columns if not column.combine and _may_name(column)]
    if not possible:
        return []
    dated = [column for column in source.columns if holds_dates(column)]
    days = [day for day in map(codes_of, dated) if day.max() + 1 >= MIN_NAMED]
    found = [column for column in possible if column not in dated and _is_identifier(column, bool(days))]

    def is_of_things(column: Column) -> bool:
        if hints_at("customer", column):
            return False
        has_one_date = bool(days) and all(settles(codes_of(column), day, NEARLY_ALL) for day in days)
        return has_one_date or names_an_order(column) or hints_at("product", column)

    if any(_numbers_each_row(column) for column in source.columns):  # then two rows of one name are namesakes
        found = [column for column in found if hints_at("customer", column) and hints_at("number", column)]
    people = [column for column in found if not is_of_things(column)]
    named = [column for column in people if hints_at("customer", column)]
    return sorted(named or people or found, key=lambda column: not hints_at("number", column))


def _numbers_each_row(column: Column) -> bool:
    """Whether it is a customer's number that no two rows share."""
    return (
        hints_at("customer", column) and hints_at("number", column) and codes_of(column).max() + 1 == len(column.cells)
    )


def _may_name(column: Column) -> bool:
    if column.is_numeric and not (column.is_whole and not column.unit):
        return False
    if column.is_numeric and not hints_at("number", column):
        is_measure = any(hints_at(kind, column) for kind in ("amount", "price", "quantity"))
        if is_measure or not (hints_at("customer", column) or _has_serial_numbers(column)):
            return False
    return MIN_NAMED <= codes_of(column).max() + 1 < NEARLY_ALL * (~column.blank).sum()


def _has_serial_numbers(column: Column) -> bool:
    """They are of one length, and seldom round."""
    values = column.distinct
    return len(f"{values[0]:.0f}") == len(f"{values[-1]:.0f}") >= MIN_DIGITS and np.mean(values % 5 == 0) < 0.5


def _is_identifier(column: Column, has_dates: bool) -> bool:
    """Beside dates, any name will do. Without them, it takes a heading or the looks of a code."""
    if hints_at("number", column):
        return (
            bool(re.search(r"(\b|_|[a-z](?=[A-Z]))(?i:id|no|nr|num|number|key)$|ID$|번호$", column.name)) or has_dates
        )
    if column.is_numeric:
        is_named = re.fullmatch(r"customer|client|member|user|고객|회원", column.key)
        return bool(is_named) or (has_dates and _has_serial_numbers(column))
    is_short = np.median([len(cell.split()) for cell in column.sample]) <= 3
    are_codes = np.mean([bool(_CODE.fullmatch(cell)) for cell in column.sample]) > 0.5
    return bool(are_codes or (is_short and (has_dates or hints_at("customer", column))))


def with_offer_of_log(draft: Draft, source: Source) -> Draft:
    """One more doubt, where a table that is not read as a log seems to be one."""
    if draft.is_chosen or source.by:
        return draft
    has_cases = len(draft.left_out) < len(source.lines)
    columns = customer_columns(source.without(list(draft.left_out)) if has_cases else source)
    return replace(draft, flags=(*draft.flags, *(Flag("repeats", columns=(own.name,)) for own in columns[:1])))


def names_an_order(column: Column) -> bool:
    return hints_at("order", column) and hints_at("number", column) and not hints_at("customer", column)
