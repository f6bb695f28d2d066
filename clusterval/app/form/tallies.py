"""The values of a column and how often each occurs, for its line and its panel in step 2."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.wording.spelling import as_text

MAX_VALUES = 30
AT_EACH_END = 7  # numbers listed when there are too many, since codes for no answer lie at the ends
BARS = 13


@dataclass(frozen=True)
class ValueCounts:
    cells: Column  # one cell of each value that is listed
    counts: list[int]
    is_whole: bool  # whether every value is listed
    blanks: int
    dashes: int  # how many of the blanks are dashes


_tallies: WeakKeyDictionary[Column, ValueCounts] = WeakKeyDictionary()


def tally_of(column: Column) -> ValueCounts:
    if column not in _tallies:
        _tallies[column] = _counted(column)
    return _tallies[column]


def _counted(column: Column) -> ValueCounts:
    number_rows = np.flatnonzero(~np.isnan(column.numbers))
    _, first_numbers, number_counts = np.unique(column.numbers[number_rows], return_index=True, return_counts=True)
    numbers = np.arange(len(first_numbers))
    if len(numbers) > MAX_VALUES:
        numbers = np.r_[numbers[:AT_EACH_END], numbers[-AT_EACH_END:]]

    word_rows = np.flatnonzero(column.words)
    codes, _ = pd.factorize(column.take(word_rows).text)
    _, first_words, word_counts = np.unique(codes, return_index=True, return_counts=True)
    words = np.argsort(-word_counts, kind="stable")[:MAX_VALUES]

    rows = np.r_[number_rows[first_numbers[numbers]], word_rows[first_words[words]]]
    return ValueCounts(
        cells=column.take(rows),
        counts=[*number_counts[numbers].tolist(), *word_counts[words].tolist()],
        is_whole=len(rows) == len(first_numbers) + len(first_words),
        blanks=int(column.blank.sum()),
        dashes=int(column.dashes.sum()),
    )


def values_of(entry: Entry, tally: ValueCounts) -> list[dict[str, Any]]:
    """Each value as the file has it, and as the codebook reads it."""
    raw = tally.cells
    read = entry.read(raw)
    values = []
    for place, count in enumerate(tally.counts):
        is_word = bool(raw.words[place])
        values.append(
            {
                "code": raw.text[place] if is_word else as_text(raw.numbers[place]),
                "is_word": is_word,
                "number": as_text(read.numbers[place]),
                "missing": bool(read.blank[place]),
                "count": count,
            }
        )
    return values


def bars_of(entry: Entry, column: Column, tally: ValueCounts) -> list[int]:
    """The heights in the line's little picture."""
    if column.is_numeric and len(tally.counts) > BARS:
        return histogram(entry.read(column))
    read = entry.read(tally.cells)
    in_order = np.argsort(read.numbers, kind="stable")
    return [tally.counts[place] for place in in_order if not read.blank[place]][:BARS]


def histogram(column: Column) -> list[int]:
    heights, _ = np.histogram(column.numbers[np.isfinite(column.numbers)], BARS)
    return heights.tolist()
