"""A column read both ways, as text and as numbers, before its role is known."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cells import DASHES, distinct_cells, parse_number
from clusterval.errors import InputError
from clusterval.settings import Names, as_list
from clusterval.wording.spelling import as_text, name_key, tidy

SAMPLE_CELLS = 300
SAME_UNIT_RATIO = 5  # bare numbers share their neighbours' unit only if they are about as large

SPAN = re.compile(r"(-?[\d.]+|-inf) thru (-?[\d.]+|inf)", re.I)  # a range of missing codes, as SPSS writes it
_MULTIPLIER = re.compile("[%천만억]")  # in a unit that changes a number's size

Values = tuple[tuple[str, str], ...]  # pairs of a code and its words


def numbers_in(codes: Collection[str]) -> list[float]:
    """The codes that are numbers, as numbers."""
    return [number[0] for code in codes if (number := parse_number(code, "."))]


def _each(function: Callable[[str], Any], cells: np.ndarray) -> np.ndarray:
    """The function of every cell's text, worked out once for each distinct one."""
    places, distinct = distinct_cells(cells)
    return np.array([function(tidy(as_text(cell))) for cell in distinct], dtype=object)[places]


def _are_alike(first: pd.Series, second: pd.Series) -> bool:
    """Whether two sets of amounts overlap, or are about as large."""
    overlap = first.min() <= second.max() and second.min() <= first.max()
    medians = [first.median(), second.median()]
    return overlap or max(medians) <= SAME_UNIT_RATIO * min(medians)


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a number, a blank or a word. The methods give a new column, and never change this one."""

    name: str
    cells: np.ndarray  # as they came: floats, or text, which may be held as bytes
    numbers: np.ndarray  # NaN at blanks and words
    blank: np.ndarray
    unnamed: bool = False  # it has no heading, and goes by its letter
    is_hidden: bool = False  # in its workbook
    decimal: str = "."
    ambiguous: str = ""  # a cell, such as 1,234, whose mark could be read either way
    unit: str = ""
    units: np.ndarray | None = None  # of each cell, where they are not all written alike
    choices: bool = False  # cells such as 1,3 list the answers to a multiple-choice question
    label: str = ""
    values: Values = ()
    missing: tuple[str, ...] = ()  # codes that the file itself declares
    level: str = ""  # of measurement, as SPSS declares it
    combine: str = ""  # of a column that we added to a log
    made_from: str = ""
    stored: np.ndarray | None = None  # the cells as a workbook or a frame holds them: numbers, dates and texts
    stored_level: str = ""  # SPSS's level even where it tells us nothing, to be written back
    stored_format: str = ""  # SPSS's print format, such as F8.2

    @cached_property
    def key(self) -> str:
        return name_key(self.name)

    @cached_property
    def words(self) -> np.ndarray:
        """Which cells are neither blanks nor numbers."""
        return ~self.blank & np.isnan(self.numbers)

    @cached_property
    def dashes(self) -> np.ndarray:
        """Which of the blanks are written as a dash, and are not empty."""
        is_dash = np.zeros(len(self.cells), dtype=bool)
        is_dash[self.blank] = _each(lambda cell: cell in DASHES, self.cells[self.blank])
        return is_dash

    @cached_property
    def tally(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct numbers in order, and how often each occurs."""
        return np.unique(self.numbers[~np.isnan(self.numbers)], return_counts=True)

    @property
    def distinct(self) -> np.ndarray:
        return self.tally[0]

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it holds more numbers than words."""
        return bool(2 * self.words.sum() < (~self.blank).sum())

    @cached_property
    def is_whole(self) -> bool:
        return self.is_numeric and bool((self.distinct == np.round(self.distinct)).all())

    @cached_property
    def text(self) -> np.ndarray:
        """The cells as tidy text."""
        return _each(str, self.cells)

    @property
    def as_typed(self) -> np.ndarray:
        """The cells as text, with the spaces and line breaks that `text` tidies away."""
        places, distinct = distinct_cells(self.cells)
        return np.array([as_text(cell) for cell in distinct], dtype=object)[places]

    @cached_property
    def vocabulary(self) -> list[str]:
        """The distinct cells that are not numbers."""
        return list(dict.fromkeys(_each(str, self.cells[self.words])))

    @cached_property
    def sample(self) -> list[str]:
        """Some of the filled cells, to judge what kind of column this is."""
        rows = np.flatnonzero(~self.blank)
        step = len(rows) // SAMPLE_CELLS + 1
        return _each(str, self.cells[rows[::step]]).tolist()

    @cached_property
    def mixed_units(self) -> tuple[str, ...]:
        """A cell in each of two units, if the column has two. 5,000 beside 5,000원 is one unit."""
        if self.units is None:
            return ()
        amounts = pd.DataFrame({"cell": self.cells, "size": abs(self.numbers), "unit": self.units}).query("size > 0")
        examples = amounts.groupby("unit")["cell"].first()  # those without a unit come first
        if len(examples) < 2:
            return ()
        if len(examples) == 2 and examples.index[0] == "" and not _MULTIPLIER.search(examples.index[1]):
            is_bare = amounts["unit"] == ""
            if _are_alike(amounts["size"][is_bare], amounts["size"][~is_bare]):
                return ()
        return tuple(examples.iloc[:2])

    def labels(self) -> pd.Series:
        """The cells as categories. "Seoul" and "seoul " are one, in the commoner spelling; so are 1 and 1.0."""
        text = pd.Series(self.text, dtype=object).mask(self.blank)
        spelling: dict[str, str] = {}
        merged = {}
        for label in text.value_counts().index:
            plain = re.sub(r"^(-?\d+)[.,]0+$", r"\1", label)
            merged[label] = spelling.setdefault(name_key(plain), plain)
        return text.map(merged).astype(object)

    def categories(self) -> pd.Series:
        """The cells as categories, with each code as its label."""
        words = {name_key(key): label for code, label in reversed(self.values) for key in (label, code)}
        labels = self.labels()
        worded = {label: words.get(name_key(label), label) for label in labels.dropna().unique()}
        return labels.map(worded).astype(object)

    def take(self, rows: np.ndarray) -> "Column":
        """The column with only these rows."""
        units = None if self.units is None else self.units[rows]
        stored = None if self.stored is None else self.stored[rows]
        taken = replace(self, cells=self.cells[rows], numbers=self.numbers[rows], blank=self.blank[rows])
        return replace(taken, units=units, stored=stored)

    def coded(self, values: Values) -> "Column":
        """The column with these words as their numbers. The word "-" stands for a dash of any length."""
        column = self
        for code, word in values:
            if word in DASHES:
                column = column._with_value(code, column.dashes)
        labels = tuple((code, word) for code, word in values if word not in DASHES)
        return column._with_words(labels) if labels else column

    def _with_words(self, values: Values) -> "Column":
        known = {name_key(word): number for code, word in values for number in numbers_in([code])}
        if not known or self.cells.dtype.kind == "f":
            return replace(self, values=values)
        found = _each(lambda cell: known.get(name_key(cell), np.nan), self.cells).astype(float)
        numbers = np.where(np.isnan(found), self.numbers, found)
        return replace(self, numbers=numbers, blank=self.blank & np.isnan(found), values=values)

    def _with_value(self, value: str, where: np.ndarray) -> "Column":
        """The column as if this value, a number or a word, had been written in these cells."""
        if not where.any():
            return self
        codes = [code for code, words in self.values if name_key(words) == name_key(value)]
        number = (numbers_in([value, *codes]) or [np.nan])[0]
        cells = np.where(where, value, self.cells.astype(object))
        return replace(self, cells=cells, numbers=np.where(where, number, self.numbers), blank=self.blank & ~where)

    def without(self, codes: Collection[str]) -> "Column":
        """The column with these missing-value codes as blanks."""
        if not codes:
            return self
        numbers = numbers_in(codes)
        in_float32 = [float(np.float32(number)) for number in numbers if number % 1]  # as Stata stores -999.9
        coded = np.isin(self.numbers, numbers + in_float32)
        for span in filter(None, map(SPAN.fullmatch, codes)):
            coded |= (float(span[1]) <= self.numbers) & (self.numbers <= float(span[2]))
        keys = set(map(name_key, codes))
        if self.words.any() or self.values:
            coded |= _each(lambda cell: name_key(cell) in keys, self.cells).astype(bool)
        return replace(self, numbers=np.where(coded, np.nan, self.numbers), blank=self.blank | coded)

    def filled(self, value: str) -> "Column":
        """The column with its blanks read as this value."""
        return self._with_value(value, self.blank) if value else self


def find_column(name: str, columns: list[Column]) -> Column:
    """The column with this name, in any spelling."""
    for column in columns:
        if column.key == name_key(name):
            return column
    raise InputError("column", column=str(name), columns=[column.name for column in columns][:40])


def find_columns(names: Names, columns: list[Column]) -> list[Column]:
    """The columns in a list of names. A heading that holds a comma is tried whole first."""
    if isinstance(names, str):
        whole = [column for column in columns if column.key == name_key(names)]
        if whole:
            return whole
    return [column for name in as_list(names) for column in _find_run(name, columns)]


def _find_run(name: str, columns: list[Column]) -> list[Column]:
    """One column, or with "first:last" the columns from one to the other."""
    if name.count(":") != 1 or name_key(name) in (column.key for column in columns):
        return [find_column(name, columns)]
    first, last = sorted(columns.index(find_column(end, columns)) for end in name.split(":"))
    return columns[first : last + 1]
