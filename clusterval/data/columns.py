"""A column read both ways, as text and as numbers, before its role is known."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from clusterval.data.cells import BLANKS, as_text, decimal_votes, name_key, parse_number, tidy
from clusterval.errors import InputError


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: np.ndarray  # as they came
    numbers: np.ndarray  # NaN at blanks and words
    blank: np.ndarray
    unnamed: bool = False
    decimal: str = "."
    doubt: InputError | None = None  # why the numbers cannot be trusted, should they be needed

    @cached_property
    def words(self) -> np.ndarray:
        return ~self.blank & np.isnan(self.numbers)

    @cached_property
    def distinct(self) -> np.ndarray:
        return np.unique(self.numbers[~np.isnan(self.numbers)])

    @property
    def is_numeric(self) -> bool:
        return 2 * self.words.sum() < (~self.blank).sum()

    @property
    def is_whole(self) -> bool:
        return self.is_numeric and bool((self.distinct % 1 == 0).all())

    @cached_property
    def text(self) -> np.ndarray:
        codes, distinct = pd.factorize(self.cells, use_na_sentinel=False)
        return np.array([tidy(as_text(cell)) for cell in distinct], dtype=object)[codes]

    @cached_property
    def sample(self) -> list[str]:
        """Some of the filled cells, to judge what kind of column this is."""
        cells = self.cells[~self.blank]
        return [tidy(as_text(cell)) for cell in cells[:: len(cells) // 300 + 1]]

    def labels(self) -> pd.Series:
        """The cells as categories. "Seoul" and "seoul " are one, in the commoner spelling; so are 1 and 1.0."""
        text = pd.Series(self.text, dtype=object).mask(self.blank)
        spelling: dict[str, str] = {}
        merged = {}
        for label in text.value_counts().index:
            plain = re.sub(r"^(-?\d+)[.,]0+$", r"\1", label)
            merged[label] = spelling.setdefault(name_key(plain), plain)
        return text.map(merged).astype(object)

    def take(self, rows: np.ndarray) -> "Column":
        return replace(self, cells=self.cells[rows], numbers=self.numbers[rows], blank=self.blank[rows])

    def without(self, codes: Collection[str]) -> "Column":
        """The column with the user's missing-value codes as blanks."""
        if not codes:
            return self
        numbers = [number[0] for code in codes if (number := parse_number(code, "."))]
        coded = np.isin(self.numbers, numbers)
        keys = set(map(name_key, codes))
        coded[self.words] = [name_key(cell) in keys for cell in self.cells[self.words]]
        return replace(self, numbers=np.where(coded, np.nan, self.numbers), blank=self.blank | coded)


def read_columns(
    names: Sequence[str], arrays: Sequence[np.ndarray], decimal: str | None, likely: str | None
) -> list[Column]:
    """Read every column. 1,234 is settled by `decimal`, else by the file's other numbers, else by `likely`."""
    votes = [decimal_votes(_some(array) if array.dtype == object else []) for array in arrays]
    common = _decimal_mark(sum(votes, Counter()))
    columns = []
    for name, array, own in zip(names, arrays, votes, strict=True):
        if array.dtype != object:
            columns.append(Column(name, array, np.where(np.isinf(array), np.nan, array), np.isnan(array)))
            continue
        either = own["?."] or own["?,"]
        mark = decimal or (not either and _decimal_mark(own)) or common or likely
        if common == "," and own["."] > own[","]:  # the file mixes both marks
            mark = decimal or "."
        column = _read(name, array, mark or ".")
        if either and not mark:
            example = next(cell for cell in _some(array) if decimal_votes([cell]))
            column = replace(column, doubt=InputError("decimal", column=name, value=example))
        columns.append(column)
    return columns


def _some(cells: np.ndarray) -> np.ndarray:
    return cells[:: len(cells) // 500 + 1]


def _decimal_mark(votes: Counter[str]) -> str | None:
    # A slip such as 3,45 among many 3,450s must not turn them all into decimals.
    if votes[","] > max(votes["."], votes["?,"] / 20):
        return ","
    return "." if votes["."] else None


def _read(name: str, cells: np.ndarray, decimal: str) -> Column:
    if decimal == "." and "_" not in "".join(cells):  # Python would read 2020_01 as a number
        with suppress(ValueError):  # plain numbers, as in most large files, need no parsing of ours
            plain = np.where(cells == "", "nan", cells).astype(float)
            return Column(name, cells, np.where(np.isinf(plain), np.nan, plain), np.isnan(plain))

    codes, distinct = pd.factorize(cells)
    blank = np.array([cell.casefold() in BLANKS for cell in distinct], dtype=bool)
    parsed = [parse_number(cell, decimal) or (np.nan, None) for cell in distinct]
    numbers = np.array([number if np.isfinite(number) else np.nan for number, _ in parsed])
    if 2 * np.isnan(numbers[codes][~blank[codes]]).sum() > (~blank[codes]).sum():
        blank &= [cell.casefold() != "none" for cell in distinct]  # among words, None is an answer
    units = {unit: cell for (number, unit), cell in zip(parsed, distinct, strict=True) if number and unit is not None}
    if "%" not in units:  # 5,000 beside 5,000원 is one unit; 0.05 beside 5% may not be
        units.pop("", None)
    doubt = InputError("units", column=name, values=list(units.values())[:2]) if len(units) > 1 else None
    return Column(name, cells, numbers[codes], blank[codes], decimal=decimal, doubt=doubt)
