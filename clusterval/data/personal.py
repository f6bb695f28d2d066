"""Cells that have the shape of personal data."""

import re
from collections import Counter

import numpy as np

from clusterval.data.columns import Column
from clusterval.data.people import are_names
from clusterval.data.words import hints_at

MOST = 0.8  # of the cells
MIN_ALIKE = 5  # numbers, before their beginning alike tells anything
_RESIDENT = re.compile(r"(\d{1,2})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])( ?[-–] ?| )?[1-8][\d*]{6}")
_EMAIL = re.compile(r"\S+@\S+\.\S+")
_NEXT_DIGIT = r"([-‐-—−. /()]{0,3}[\d*x])"  # however it is spaced, and even if it is hidden
_PHONE = re.compile(
    rf"(\(?(\+ ?|00)[1-9]{_NEXT_DIGIT}{{8,14}}"  # with a country code
    rf"|\(?0[1-9]{_NEXT_DIGIT}{{7,10}}"  # with the zero that most countries dial first
    rf"|(?!(19|20)\d\d\D|[\d*x]+$)\(?[1-9]{_NEXT_DIGIT}{{9,12}})"  # any other, unless it is bare or opens with a year
    r"( ?(x|ext\.?) ?\d+)?",
    re.I,
)
_AMOUNT = re.compile(r"\(?\d{1,3}([ .]\d{3})+\)?|\+?[1-9]\d*\.\d+")
_LONG_NUMBER = re.compile(r"\d{9,13}")
_AMERICAN = re.compile(r"1?[2-9]\d\d[2-9]\d{6}")


def is_personal(column: Column) -> bool:
    return bool(resident_share(column)) or holds_emails(column) or holds_phones(column) or holds_names(column)


def resident_share(column: Column) -> float:
    """The share of the cells that are resident registration numbers."""
    matches = [match for cell in column.sample if (match := _RESIDENT.fullmatch(cell))]
    is_hyphenated = any(match[4] for match in matches)
    # Bar codes have thirteen digits too, but no hyphen, and they all begin alike.
    are_births = len(matches) > MOST * len(column.sample) and len({match[1] for match in matches}) > 1
    return len(matches) / len(column.sample) if is_hyphenated or are_births else 0


def holds_emails(column: Column) -> bool:
    return sum(bool(_EMAIL.fullmatch(cell)) for cell in column.sample) > MOST * len(column.sample)


def holds_phones(column: Column) -> bool:
    """Phone numbers, or their last four digits. Half the cells will do, since people also write "none" there."""
    if hints_at("phone_ending", column):
        return True
    cells = column.sample
    written = list(filter(_is_phone, cells))
    if hints_at("phone", column):
        long = [cell for cell in cells if _PHONE.search(cell) or _LONG_NUMBER.fullmatch(cell)]
        is_amount = column.is_numeric and not column.is_whole and not written
        return (2 * len(long) > len(cells) and not is_amount) or _holds_endings(cells)
    return 2 * len(written) > len(cells) or _holds_bare_phones(cells)


def _is_phone(cell: str) -> bool:
    spellings = (cell, "".join(cell.split()))
    return any(map(_PHONE.fullmatch, spellings)) and not _AMOUNT.fullmatch(cell)


def _holds_bare_phones(cells: list[str]) -> bool:
    """A spreadsheet drops the first zero. Unlike amounts, what is left has one length and one beginning."""
    bare = [cell.lstrip("+0") for cell in cells]
    long = [cell for cell in bare if _LONG_NUMBER.fullmatch(cell) and not cell.endswith("000")]
    if len(long) <= MOST * len(cells) or len(long) < MIN_ALIKE:
        return False
    shapes = Counter((len(cell), cell[:2] if cell[0] == "1" else cell[0]) for cell in long)  # 010, or 07 in Britain
    return max(shapes.values()) > MOST * len(long) or all(map(_AMERICAN.fullmatch, long))


def _holds_endings(cells: list[str]) -> bool:
    """Unlike a phone's bill or its minutes, they lie all over 0000 to 9999, and are not round."""
    endings = [int(match[1]) for cell in cells if (match := re.fullmatch(r"[-*xX ]*(\d{1,4})", cell))]
    if len(endings) <= MOST * len(cells) or all(ending % 10 == 0 for ending in endings):
        return False
    low, high = np.quantile(endings, [0.25, 0.75])
    return bool(high > 5000 and high - low > 2000)


def holds_names(column: Column) -> bool:
    """Whether its values, or the labels of its codes, look like people's full names."""
    values = {label for _, label in column.values} or set(column.sample)
    return are_names(values, takes_unknown=not hints_at("place_or_thing", column))
