"""What one column is, judged by itself: "feature" if it may be an amount, or else the reason to set it aside."""

import re

import numpy as np

from clusterval.data import evidence, hints
from clusterval.data.answers import is_graded
from clusterval.data.columns import Column
from clusterval.data.hints import hints_at

MAX_CATEGORIES = 30
MIN_ROWS_PER_CATEGORY = 5  # a table of rarer values could name people
MAX_NAME_WORDS = 4

_DATE = re.compile(
    r"((19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])?|\d{4}[-/]\d\d?|\d{4} ?년.*|\d\d?:\d\d.*"
    r"|\d{1,4} ?[-./] ?\d\d? ?[-./] ?\d{1,4}\.?)([ T].*)?"
)
_PHONE = re.compile(r"(\+\d{1,3}[- ]?\d{1,3}|\(?0\d{1,2}\)?|\(\d{3}\)|\d{3}(?=-))[- .]?\d{3,4}[- .]?\d{4}|10\d{8}")


def kind_of(column: Column, place: int) -> str:
    if column.blank.mean() > 0.5:
        return "mostly_empty"
    if column.choices:
        return "choices"
    if _mostly(_DATE, column):
        return "date"
    if _mostly(_PHONE, column) or (hints_at(hints.PRIVATE_NUMBER, column) and min(map(len, column.sample)) >= 7):
        return "phone"
    if not column.is_numeric:
        return _text_kind(column, place)
    if column.mixed_units:
        return "feature"
    if len(column.distinct) == 1 and not column.words.any():
        return "constant"
    if _is_time(column):
        return "category" if len(column.distinct) <= MAX_CATEGORIES else "date"
    if _is_weight(column):
        return "weight"
    if column.is_whole:
        return _whole_kind(column, place)
    return "identifier" if evidence.is_counter(column) and place == 0 and column.unnamed else "feature"


def is_tabulable(counts: np.ndarray) -> bool:
    """Whether these are categories, few enough to list and large enough to hide any one person."""
    return 1 < len(counts) <= MAX_CATEGORIES and hides_people(counts)


def hides_people(counts: np.ndarray) -> bool:
    return bool(counts[counts >= MIN_ROWS_PER_CATEGORY].sum() >= 0.7 * counts.sum())


def is_sentences(column: Column) -> bool:
    return bool(np.median([len(cell.split()) for cell in column.sample]) > MAX_NAME_WORDS)


def is_prose(column: Column) -> bool:
    """Texts of several words that differ from each other, as inquiries do."""
    if column.is_numeric or len(set(column.sample)) < 10 or _mostly(_DATE, column):
        return False
    return bool(np.median([len(re.findall(r"[^\W\d_]+", cell)) for cell in column.sample]) >= 3)


def _mostly(pattern: re.Pattern[str], column: Column) -> bool:
    return sum(bool(pattern.fullmatch(cell)) for cell in column.sample) >= 0.95 * len(column.sample)


def _text_kind(column: Column, place: int) -> str:
    many = len(set(column.sample)) > 3 * MAX_CATEGORIES  # spares a long column the count
    counts = np.ones(len(set(column.sample))) if many else column.labels().value_counts().to_numpy()
    if len(counts) == 1:
        return "constant"
    is_personal = any("@" in cell for cell in column.sample) or (hints_at(hints.PERSON, column) and len(counts) > 3)
    if is_tabulable(counts) and not is_personal:
        return "category"
    if is_sentences(column):
        return "text"
    is_unique = len(set(column.sample)) >= 0.9 * len(column.sample)
    is_named = any(hints_at(hint, column) for hint in (hints.IDENTIFIER, hints.NUMBERING, hints.PERSON))
    are_codes = all(re.fullmatch(r"[^\s@]*\d[^\s@]*", cell) for cell in column.sample)
    return "identifier" if is_named or place == 0 or (is_unique and (are_codes or place <= 2)) else "text"


def _is_time(column: Column) -> bool:
    low, high = column.distinct[[0, -1]]
    if hints_at(hints.TIME, column) and not hints_at(hints.AMOUNT, column):
        return 1000 <= low <= high <= 2200 or evidence.has_one_width(column, 5)  # years, or days and seconds counted
    return 1900 <= low <= high <= 2040 and (column.is_whole or bool((np.diff(column.numbers) >= 0).all()))


def _is_weight(column: Column) -> bool:
    """Sampling weights are positive, and often scaled to a mean of 1."""
    if column.distinct[0] < 0 or len(column.distinct) < 3:
        return False
    mean, sd = np.nanmean(column.numbers), np.nanstd(column.numbers)
    if hints_at(r"wgt|wght", column) and sd > mean / 2:  # people's own weights vary less
        return True
    return hints_at(hints.WEIGHT, column) or (hints_at(r"w|.*(wg?h?t|weights?)", column) and abs(mean - 1) < 0.05)


def _whole_kind(column: Column, place: int) -> str:
    values, counts = column.tally
    rows, low, high = counts.sum(), values[0], values[-1]
    is_unique = len(values) >= 0.9 * rows
    padded = [cell for cell in column.sample if re.fullmatch(r"0\d+", cell)]
    if len(padded) > 0.1 * len(column.sample) or any(len(cell) > 2 for cell in padded):
        return "identifier" if is_unique else "category"
    is_size = hints_at(r".* (of|per|in|since|to) .*|.*(size|count|수)", column)
    if -3 <= low <= 1 and high < 100 and not is_unique and not is_size and hints_at(hints.CLUSTER_LABELS, column):
        return "result"
    if _is_identifier(column, place):
        return "identifier"
    labelled = np.isin(values, [float(code) for code, _ in column.values if re.fullmatch(r"-?\d+", code)])
    if counts[labelled].sum() > 0.9 * rows and not is_graded(column.values):
        return "category"
    if low < -3 or is_size:
        return "few" if len(values) <= 2 or values.tolist() == [1, 2, 3] else "feature"
    if len(values) <= 3:
        return "few"
    is_numbering = low <= 1 and len(values) > 0.8 * high
    may_be_unique = hints_at(r".*(code?|cd|zip|코드)", column) or high < 1.5 * low
    is_code_shaped = evidence.has_one_width(column, 3) and (may_be_unique or len(values) < 0.7 * rows)
    is_code_shaped |= is_numbering or column.words.sum() > 3
    is_code_shaped |= len(values) <= min(rows / 4, MAX_CATEGORIES)
    return "code" if hints.hints_at_code(column) and is_code_shaped else "feature"


def _is_identifier(column: Column, place: int) -> bool:
    values, counts = column.tally
    is_unique = counts.max() == 1
    is_rising = bool((np.diff(column.numbers) > 0).all())
    if values[0] < 0:
        return False
    if hints_at(hints.IDENTIFIER, column) and len(values) > 3 and not hints.hints_at_code(column):
        return True
    if hints_at(hints.NUMBERING, column) or hints_at(hints.PERSON, column):
        is_numbering = values[0] == 1 and len(values) > max(
            0.8 * values[-1], 0 if hints_at(hints.PERSON, column) else MAX_CATEGORIES
        )
        repeats_evenly = evidence.comes_in_blocks(column) or evidence.is_designed(column)
        may_be_amount = hints_at("number|num|index", column) and not is_rising
        if (
            (len(values) >= 0.9 * counts.sum() and not may_be_amount)
            or is_numbering
            or repeats_evenly
            or evidence.has_one_width(column, 4)
        ):
            return True
    if place == 0 and column.unnamed and is_unique and (is_rising or values[-1] - values[0] < len(values)):
        return True  # as pandas and R write it
    if evidence.is_counter(column):
        return values[0] <= 1 or values[0] > 100 or not hints_at(hints.AMOUNT, column)
    if evidence.never_repeats(column):
        return True
    if not is_unique or len(values) < 10:
        return False
    is_crowded = values[-1] - values[0] < 1.5 * len(values)
    is_serial = evidence.has_one_width(column, 4) and (is_rising or values[-1] < 1.1 * values[0])
    return (is_rising and is_crowded) or (place == 0 and (is_serial or evidence.has_one_width(column, 9)))
