"""Rows that sum up the others: those that add up, and those that have a word for it."""

import re

import numpy as np
import pandas as pd

from clusterval.data.columns import Column

MAX_SEARCHED = 20_000  # rows; a longer table is no printed one, and only its ends are looked at
EDGE = 12  # rows at each end
SURE_DIGITS = 4  # that must agree, beyond the column that found the sum; half as many beside a total's word
_WORD = re.compile(
    r"(sub|grand)?[- ]?totals?\W*|(.*\W)?([소합총]? ?계|총 ?합계?|전 ?[체국]|평 ?균값?)\W*(\(.*\))?|.*[소합총]계"
    r"|(total|mean)\W.*|sum|all|overall|mean|average|avg|median|s\.?d\.?|std.*|표준 ?편차|중앙값|최[소솟대댓]값?",
    re.I,
)


def find_totals(columns: list[Column]) -> tuple[dict[int, str], dict[int, str]]:
    """By position: the rows that are a "total" or a "statistic" of others, and the rows with such a word."""
    numeric = [column.numbers for column in columns if column.is_numeric][:60]
    if not numeric or (n := len(numeric[0])) < 4:
        return {}, {}
    rows = np.arange(n) if n <= MAX_SEARCHED else np.r_[:EDGE, n - EDGE : n]
    words: dict[int, str] = {}
    labels = [column for column in columns[:4] if column.words.any()]
    for column in labels:
        cells = pd.Series(column.cells[rows], rows).astype(str)
        words |= cells[cells.isin([cell for cell in cells.unique() if _WORD.fullmatch(cell[:40])])].to_dict()
    if n > MAX_SEARCHED:
        return {}, words
    periods = [(column.cells, len(set(column.cells))) for column in labels]  # men, women, men, women: each has its own
    period = next((p for cells, p in periods if 1 < p <= n / 4 and (cells[p:] == cells[:-p]).all()), 1)
    values = np.column_stack(numeric)
    found = {row: "total" for first in range(period) for row in _totals(values, rows[first::period], words)}
    rows = np.setdiff1d(rows, list(found))
    return found | dict.fromkeys(rows[len(rows) - _closing_statistics(values[rows]) :].tolist(), "statistic"), words


def _totals(values: np.ndarray, rows: np.ndarray, words: dict[int, str]) -> list[int]:
    """Subtotals come out first, and then the totals of what is left. A few rows can add up by chance, but not most."""
    table, named = np.nan_to_num(values[rows]), np.isin(rows, list(words))
    parts = np.maximum(_rows_summed(table, named), _rows_summed(table[::-1], named[::-1])[::-1])
    is_total = (parts > 1) & (named | (parts.sum() > len(rows) / 3))
    if not is_total.any():
        return []
    twins = np.r_[(table[:-1] == table[1:]).all(axis=1), False]  # a region with one town repeats that town's row
    is_total |= twins & (twins.sum() <= is_total.sum() / 2)
    return rows[is_total].tolist() + (_totals(values, rows[~is_total], words) if (~is_total).sum() > 3 else [])


def _last_digit(values: np.ndarray) -> np.ndarray:
    """The place of each value's last decimal: 0.01 for 12.58."""
    step = np.full(values.shape, 1e-6)
    for digits in range(5, -1, -1):
        step[abs(values - values.round(digits)) <= 1e-12 * abs(values)] = 10.0**-digits
    return step


def _rows_summed(values: np.ndarray, named: np.ndarray) -> np.ndarray:
    """Of how many rows after it each row is the sum. A column of large amounts shows where that run would end."""
    first, parts = np.arange(1, len(values) + 1), np.zeros(len(values), dtype=int)
    running, step = np.vstack([0 * values[0], values.cumsum(axis=0)]), _last_digit(values)
    for key in np.argsort(-values.std(axis=0) * (values >= 0).all(axis=0))[:3]:
        end = np.searchsorted(running[:, key], running[first, key] + 0.999 * values[:, key]).clip(first, len(values))
        slack = step * np.sqrt(end - first + 1)[:, None] / 2  # each part was rounded
        agrees = (abs(running[end] - running[first] - values) <= slack) & (values != 0)
        digits = np.where(agrees, np.log10(np.maximum(abs(values) / slack / 2, 1)), 0)
        digits[:, 1:] *= values[:, 1:] != values[:, :-1]  # a value that stands twice is no more evidence
        is_sure = digits.sum(axis=1) - digits[:, key] >= SURE_DIGITS + np.log10(len(values)) / 2
        is_enough = 3 * agrees.sum(axis=1) > (values != 0).sum(axis=1)  # rates and years do not add up
        is_sum = is_enough & (end > first + 1) & (is_sure | (named & (digits.sum(axis=1) >= SURE_DIGITS / 2)))
        parts[is_sum] = (end - first)[is_sum]
    return parts


def _closing_statistics(values: np.ndarray) -> int:
    """How many of the last rows are the mean, the SD or the like of the rows before them."""
    for count in range(min(EDGE, len(values) // 3), 0, -1):
        body, block = pd.DataFrame(values[:-count]), values[-count:]
        slack, sd = 0.51 * _last_digit(block), body.std().to_numpy()
        is_mean = (abs(block - body.mean().to_numpy()) <= slack) & (slack < sd / 20)
        if is_mean.sum(axis=1).max() > max(len(sd) / 2, 1):
            statistics = body.agg(["mean", "std", "var", "sem", "count", "min", "median", "max"]).to_numpy()
            if ((abs(block - statistics[:, None]) <= slack).mean(axis=2) > 0.5).any(axis=0).all():
                return count
    return 0
