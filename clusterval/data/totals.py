"""Rows that sum up the others. Left in, each would be a cluster of its own."""

import re

import numpy as np
import pandas as pd

from clusterval.data.columns import Column

_END = r" ?(\(.*\))? ?:?"
_SUM = re.compile(rf"((.* )?(합 ?계|총 ?계|소 ?계|총 ?합계?|sub-?total|totals?|sum)|계|전 ?체|전 ?국|all){_END}", re.I)
_MEAN = re.compile(rf"(.* )?(평 ?균|표준 ?편차|mean|average|sd){_END}", re.I)


def total_rows(columns: list[Column]) -> np.ndarray:
    n_rows = len(columns[0].cells)
    totals = np.zeros(n_rows, dtype=bool)
    numeric = [column.numbers for column in columns if column.is_numeric]
    if not numeric or n_rows < 4:
        return totals
    for column in columns:
        rows = np.flatnonzero(column.words)
        codes, words = pd.factorize(column.cells[rows].astype(object))
        sums, means = (rows[np.array([bool(p.fullmatch(str(w))) for w in words], bool)[codes]] for p in (_SUM, _MEAN))
        # "Average" may be a rating and "Total" a brand, so the word alone is not enough.
        for found in (sums, means):
            at_edge = (found == 0) | (found >= n_rows - 3)
            if len(found) <= 2 and at_edge.all():
                totals[found] = True
        if 0 < len(sums) < n_rows / 2 and _are_large(numeric, sums):
            totals[sums] = True
    for row in (0, n_rows - 1):
        totals[row] |= _adds_up(numeric, row, totals)
    return totals


def _are_large(numeric: list[np.ndarray], rows: np.ndarray) -> bool:
    """Whether each of these rows holds well over the usual value, in at least half its numbers."""
    values = np.abs(np.array(numeric))
    usual = pd.DataFrame(np.delete(values, rows, axis=1)).median(axis=1).to_numpy()
    large = (values[:, rows] > 1.5 * usual[:, None]).sum(axis=0)
    return bool((2 * large >= np.isfinite(values[:, rows]).sum(axis=0)).all())


def _adds_up(numeric: list[np.ndarray], row: int, totals: np.ndarray) -> bool:
    """Whether the row, whatever it is called, is the sum of the others in at least half the columns."""
    others = ~totals & (np.arange(len(totals)) != row)
    sums = 0
    for values in numeric:
        rest = np.nan_to_num(values[others])
        sums += bool(
            values[row] > 1.01 * rest.max(initial=0) and np.isclose(values[row], rest.sum(), rtol=1e-4, atol=0)
        )
    return len(totals) > 6 and sums >= max(2, len(numeric) / 2)
