"""Rows that sum up the others. Left in, each would be a cluster of its own."""

import re

import numpy as np
import pandas as pd

from clusterval.data.columns import Column

_END = r"\.? ?(\(.*\))? ?:?"
_SUMS = "합 ?계|총 ?계|총 ?합계?|totals?|sum"
_SUBTOTAL = re.compile(rf"(.* )?(소 ?계|sub-?total){_END}", re.I)
_GROUP_TOTAL = re.compile(rf"((.* )?({_SUMS})|계){_END}", re.I)
_SUMMARY = re.compile(
    rf"((grand|overall|전체|총) ?)?({_SUMS}|계|전 ?체|전 ?국|all|overall|평 ?균값?|표준 ?(편차|오차)|분산|중앙값|중위수"
    rf"|최[소솟대댓]값?|사례 ?수|mean|average|avg|median|min(imum)?|max(imum)?|m|n|count|s[de]|std(ev)?){_END}",
    re.I,
)


def total_rows(columns: list[Column]) -> np.ndarray:
    totals = np.zeros(len(columns[0].cells), dtype=bool)
    numeric = [column.numbers for column in columns if column.is_numeric]
    if not numeric or len(totals) < 4:
        return totals
    for column in columns:
        totals |= _by_word(column, numeric, first=column is columns[0])
    for row in (len(totals) - 1, 0):
        unlabelled = columns[0].blank[row] and columns[0].blank.sum() <= 2
        totals[row] |= _by_value(numeric, row, totals, unlabelled)
    return totals


def _by_word(column: Column, numeric: list[np.ndarray], first: bool) -> np.ndarray:
    """The word alone is not enough: "Average" may be a rating, and "Total" a brand."""
    rows = np.flatnonzero(column.words)
    codes, words = pd.factorize(column.cells[rows].astype(object))

    def says(pattern: re.Pattern[str]) -> np.ndarray:
        found = np.zeros(len(column.cells), dtype=bool)
        found[rows] = np.array([bool(pattern.fullmatch(str(word))) for word in words], dtype=bool)[codes]
        return found

    totals, summaries, sums = says(_SUBTOTAL), says(_SUMMARY), says(_GROUP_TOTAL)
    at_edge = np.logical_and.accumulate(summaries) | np.logical_and.accumulate(summaries[::-1])[::-1]
    names_rows = first or len(words) > 0.9 * len(rows)
    if names_rows and at_edge.sum() < len(at_edge) / 2:
        totals |= at_edge & ~pd.Series(column.cells).isin(column.cells[summaries & ~at_edge]).to_numpy()
    if 0 < sums.sum() < len(sums) / 2 and _are_large(numeric, sums):
        totals |= sums
    return totals


def _are_large(numeric: list[np.ndarray], rows: np.ndarray) -> bool:
    """Whether each of these rows holds about twice the usual value or more, in at least half its numbers."""
    values = np.abs(np.array(numeric))
    usual = pd.DataFrame(values[:, ~rows]).median(axis=1).to_numpy()
    large = (values[:, rows] > 1.8 * usual[:, None]).sum(axis=0)
    return bool((2 * large >= np.isfinite(values[:, rows]).sum(axis=0)).all())


def _by_value(numeric: list[np.ndarray], row: int, totals: np.ndarray, unlabelled: bool) -> bool:
    """Whether the row is the sum of the others in half the columns or, if it has no label, their mean."""
    others = ~totals & (np.arange(len(totals)) != row)
    matches = 0
    for values in numeric:
        rest = values[others & ~np.isnan(values)]
        if len(rest) > 5:
            is_sum = values[row] > 1.01 * rest.max() and np.isclose(values[row], rest.sum(), rtol=1e-4, atol=0)
            matches += bool(is_sum or (unlabelled and abs(values[row] - rest.mean()) < 0.02 * rest.std()))
    return matches >= max(1 if unlabelled else 2, len(numeric) / 2)
