"""Values that stand for no answer, and blanks that stand for 0."""

import numpy as np

from clusterval.data.columns import Column

_HIGH_CODES = [8, 9, 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99]
_HIGH_CODES += [int(digit * length) for digit in "6789" for length in range(2, 11)]
_HIGH_CODES += [10**length - less for length in range(2, 10) for less in (2, 3, 4)]
_CODES = [0, -1, -2, -3, -7, *_HIGH_CODES, *(-code for code in _HIGH_CODES)]
FAR = 0.7  # of the other values' range
FAR_IF_FREQUENT = 0.2


def suspected_codes(column: Column) -> np.ndarray:
    """Values such as 99 or -1 that lie far outside the rest of the column."""
    values, counts = column.tally
    if not len(values) or not np.isin(values[[0, -1]], _CODES).any():
        return values[:0]
    ordinary = np.flatnonzero(~np.isin(values, _CODES))
    if len(ordinary) < 2:
        return values[:0]
    low, high = ordinary[0], ordinary[-1]
    while high + 1 < len(values) and not _is_apart(values, counts, low, high, high + 1):
        high += 1
    while low > 0 and not _is_apart(values, counts, low, high, low - 1):
        low -= 1
    return np.r_[values[:low], values[high + 1 :]]


def _is_apart(values: np.ndarray, counts: np.ndarray, low: int, high: int, place: int) -> bool:
    """Whether the value just beyond values[low : high + 1] is cut off from them."""
    value, edge = values[place], high if place > high else low
    gap, span = abs(value - values[edge]), values[high] - values[low]
    is_spike = counts[place] >= 3 and counts[place] > counts[edge]
    if place < low and value > 0:
        return False
    if value == 0:
        return gap > FAR * span and high - low >= 10 and counts[place] < 0.2 * counts.sum()
    if value < 0 <= values[low] and values[low:].size > 3:  # negative, where nothing else is
        return gap > FAR * span or value < -9 or (gap > 1 and counts[place] >= 2) or (is_spike and span > 20)
    if abs(value) < 10:  # small counts reach 8 or 9 by themselves
        return gap > max(FAR * span, 1) and counts[place:].sum() >= 3 and values[-1] != 8
    if counts[place] == 1 and "99" not in str(value):  # so may larger ones reach 77 or 88
        return gap > 3 * span
    return gap > max(FAR * span, 1) or (is_spike and gap > FAR_IF_FREQUENT * span)


def blank_looks_like_zero(column: Column) -> bool:
    """Counts that are often 1 or 2, but never 0."""
    values, counts = column.tally
    return column.is_whole and values[0] == 1 and counts[values <= 2].sum() >= 0.1 * counts.sum()
