"""Doubts about the values of a column that is used: stray words, and codes such as 99."""

import re

import numpy as np

from clusterval.data.codebook import ANY_WORD, Entry
from clusterval.data.columns import Column
from clusterval.data.scales import FEW_CELLS, HIGHEST_POINT, Range
from clusterval.data.suggest.answers import MAX_CHOICES, NO_ANSWER, as_code, as_codes, quotable
from clusterval.errors import CellAddress

COMMON = 0.2  # a value that more of the rows have is never proposed as missing
FAR = 0.7  # of the range of the other values
FAR_IF_PILED = 0.2
MIN_PILE = 3  # rows
MIN_FOR_ZERO = 10  # other values, before a 0 can stand apart from them
MAX_CODES = 5  # at each end
GIVEN = ("chosen", "codebook")  # the reasons of roles that the user gave
_CODE = re.compile(r"-[1-9]|[089]|-?(9+[6-9]|66+|77+|88+)(\.9+)?")


def with_values_checked(entry: Entry, raw: Column, ends: Range | None, lines: np.ndarray) -> Entry:
    """`ends` are those of its scale, if it has one. A line that says `none` under missing has no such codes."""
    if raw.ambiguous:
        mark = "." if "," in raw.ambiguous else ","
        entry = entry.flagged("decimal", {"words": [raw.ambiguous]}, {"decimal": mark})
    if entry.missing == ():
        return entry
    column = entry.read(raw)
    if column.words.any() and column.is_numeric:
        words = column.vocabulary
        found = {"words": [word[:40] for word in words], "row": str(lines[np.argmax(column.words)])}
        non_answers = [word for word in words if NO_ANSWER.fullmatch(word)]
        if column.without(non_answers).words.mean() > COMMON:
            return entry.flagged("many_words", found, role=entry.role if entry.reason in GIVEN else "ignore")
        codes = quotable(words, column) if len(words) <= MAX_CHOICES else [ANY_WORD]
        entry = entry.flagged("words", found, missing=entry.missing_also(*codes))
    return _with_numbers_checked(entry, column, ends, lines)


def _with_numbers_checked(entry: Entry, column: Column, ends: Range | None, lines: np.ndarray) -> Entry:
    if entry.seen and not ends:
        return entry
    values, counts = column.tally
    is_far = _is_off_scale(values, counts, ends) if ends else _is_far(values, counts)
    is_common = counts > COMMON * counts.sum()
    if rare := as_codes(values[is_far & ~is_common]):
        cells = cells_of(column, np.isin(column.numbers, values[is_far & ~is_common]), lines)
        entry = entry.flagged("far_value", {"codes": rare, "cells": cells}, missing=entry.missing_also(*rare))
    if common := as_codes(values[is_far & is_common]):
        entry = entry.flagged("common_value", {"codes": common}, missing=entry.missing or ())
    return entry


def cells_of(column: Column, is_odd: np.ndarray, lines: np.ndarray) -> list[CellAddress]:
    return [CellAddress(column.name, int(line)) for line in lines[is_odd]]


def _is_off_scale(values: np.ndarray, counts: np.ndarray, ends: Range) -> np.ndarray:
    """Beyond its ends or, as a lone 3.4 among ratings is, between its steps."""
    is_fraction = values % 1 != 0
    has_steps = ends[1] <= HIGHEST_POINT and counts[is_fraction].sum() <= FEW_CELLS
    return (values < ends[0]) | (values > ends[1]) | (is_fraction & has_steps)


def _is_far(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Values such as 99 or -1 that lie far outside the rest."""
    outer = [*values[:MAX_CODES], *values[-MAX_CODES:]]
    is_code = np.isin(values, [value for value in outer if _CODE.fullmatch(as_code(value))])
    ordinary = values[~is_code]
    if len(ordinary) < 2:
        return np.zeros(len(values), dtype=bool)
    distance = np.maximum(ordinary[0] - values, values - ordinary[-1])
    is_piled = counts >= max(MIN_PILE, counts[~is_code][-1] + 1)
    share = np.where(is_piled & (abs(values) > 9), FAR_IF_PILED, FAR)
    is_far = distance > np.maximum(share * np.ptp(ordinary), 1)
    is_lone_negative = (values <= -9) & (ordinary[0] >= 0)
    may_be_count = np.isin(values, [8, 9]) & ((counts < MIN_PILE) | (values < ordinary[0]))
    may_be_count |= (values == 0) & (len(ordinary) < MIN_FOR_ZERO)
    return is_code & (is_far | is_lone_negative) & ~may_be_count
