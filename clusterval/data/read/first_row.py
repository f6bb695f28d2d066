"""Is this row headings, or the first case? Numbers can be headings, and words can be someone's name and address."""

import re
from collections import Counter
from enum import Enum, auto

import numpy as np

from clusterval.data.cells import is_word, parse_number
from clusterval.data.read.outline import PROSE_WORDS

COMPARED = 30  # rows of numbers
FIRST_YEAR = 1700
LAST_YEAR = 2100
MAX_YEAR_STEP = 10
MAX_ANSWERS = 5  # more numbers than this do not rise in even steps by chance
MIN_BELOW = 3  # cells, before a column can tell anything
MIN_DETAIL = 7  # letters of an address, a date or a telephone number; Q1 and R2 are shorter
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_DIGITS = re.compile(r"\d+")


class RowKind(Enum):
    HEADINGS = auto()
    PROBABLY_HEADINGS = auto()
    PROBABLY_DATA = auto()
    DATA = auto()


def words_are_headings(row: np.ndarray, below: np.ndarray, numeric: np.ndarray) -> RowKind:
    """A heading is unlike the cells under it. Each column has a vote, and any vote for data makes a doubt."""
    below = below[(below != row).any(axis=1)]  # joined files repeat their headings
    if len(below) < MIN_BELOW:
        return RowKind.HEADINGS
    if any(map(_EMAIL.fullmatch, row)):
        return RowKind.PROBABLY_DATA
    votes = Counter(_vote(cell, column) for cell, column in zip(row[~numeric], below.T[~numeric], strict=True))
    over_numbers = sum(bool(cell) for cell in row[numeric])
    for_headings = votes[RowKind.HEADINGS] + over_numbers
    for_data = votes[RowKind.DATA]

    if for_data and for_data >= for_headings:
        return RowKind.PROBABLY_DATA
    if for_data and not over_numbers:
        return RowKind.PROBABLY_HEADINGS
    if for_headings or len(row) == 1:
        return RowKind.HEADINGS
    has_sentence = any(len(cell.split()) >= PROSE_WORDS for cell in row)
    return RowKind.PROBABLY_DATA if has_sentence else RowKind.PROBABLY_HEADINGS


def _vote(cell: str, column: np.ndarray) -> RowKind | None:
    """What one column of words says of the cell above it, if anything."""
    texts = [text for text in column if text]
    if not cell or len(texts) < MIN_BELOW:
        return None
    if cell in texts:
        is_tick_box = len(set(texts)) == 1 and len(texts) < len(column)  # which holds its own heading, or nothing
        return RowKind.HEADINGS if is_tick_box else RowKind.DATA
    if cell.endswith("?") or 4 * len(set(texts)) <= len(texts):  # a question, or none of the few answers
        return RowKind.HEADINGS

    shapes = [_DIGITS.sub("0", text) for text in texts]
    if 2 * shapes.count(_DIGITS.sub("0", cell)) > len(texts):  # as C001 is like C002
        return RowKind.DATA
    has_details = 10 * sum(map(_has_details, texts)) >= 9 * len(texts)
    if has_details:
        return RowKind.DATA if _has_details(cell) else RowKind.HEADINGS
    is_short = len(cell) < np.quantile([len(text) for text in texts], 0.05, method="lower")
    return RowKind.HEADINGS if is_short and len(cell.split()) < PROSE_WORDS else None


def _has_details(text: str) -> bool:
    return len(text) >= MIN_DETAIL and bool(_DIGITS.search(text) or "@" in text)


def numbers_are_headings(rows: np.ndarray, numeric: np.ndarray, is_top: bool) -> RowKind:
    """Whether the first row has headings such as years, item numbers, wavelengths, or the 0, 1, 2 of pandas.

    `is_top` says that no other headings stand above it.
    """
    block = np.vectorize(_as_number, otypes=[float])(rows[:COMPARED, numeric])
    block = block[:, ~np.isnan(block[0])]
    if len(block) < 2 or not block.size:
        return RowKind.DATA
    values = block[0]
    below = block[1:]
    steps = np.diff(block)

    is_year = (block >= FIRST_YEAR) & (block <= LAST_YEAR)
    if is_year[0].all() and (is_top or len(values) > 1):
        is_run = len(values) > 1 and (abs(steps[0]) <= MAX_YEAR_STEP).all()
        stands_out = not is_year[1:].any() or (is_run and not is_year[1:].all())
        return RowKind.HEADINGS if stands_out else RowKind.DATA

    rises_evenly = np.asarray((steps > 0).all(axis=1) & np.isclose(steps, steps[:, :1]).all(axis=1))
    fewest = 2 if values[0] == 0 else 3
    if not (is_top and rises_evenly[0]) or rises_evenly[1:].mean() > 0.5 or len(values) < fewest:
        return RowKind.DATA
    is_whole_over_fractions = (values % 1 == 0).all() and (below % 1 > 0).mean() > 0.5
    if len(values) > MAX_ANSWERS or is_whole_over_fractions or any(map(is_word, rows[0, numeric])):
        return RowKind.HEADINGS
    return RowKind.PROBABLY_HEADINGS


def _as_number(cell: str) -> float:
    parsed = parse_number(cell, ".")
    return parsed[0] if parsed else np.nan
