"""Columns that repeat what others say, and would make it count twice."""

import numpy as np
import pandas as pd

from clusterval.data.columns import Column

SAME = 0.9999  # a correlation, of the values and of their ranks; a few large rows make the first high by themselves
MAX_ROWS = 1_000  # that are searched
MAX_COLUMNS = 500
MIN_ROWS = 13  # fewer can correlate fully by chance
MAX_SUMMED_COLUMNS = 100
SUMMED_ROWS = 30
MIN_SUMMED_ROWS = 5
ROUNDING = {"sum": 0.02, "mean": 0.1}  # of the column's SD; a mean is often printed with one decimal


def copies_among(columns: list[Column]) -> list[str]:
    """Columns that are an earlier one again: copied, reversed or standardised."""
    values = _first_rows(columns[:MAX_COLUMNS])
    if len(values) < MIN_ROWS:
        return []
    is_same = _correlate_fully(values)
    if np.triu(is_same, 1).any():
        is_same &= _correlate_fully(values.rank())
    return values.columns[np.triu(is_same, 1).any(axis=0)].tolist()


def totals_among(columns: list[Column]) -> list[str]:
    """Columns that are the sum or the mean of a run of others."""
    values = _first_rows(columns[:MAX_SUMMED_COLUMNS]).dropna()[:SUMMED_ROWS]
    if len(values) < MIN_SUMMED_ROWS or values.shape[1] < 3:
        return []
    return [name for name in values if _is_total(values[name].to_numpy(), values.drop(columns=name).to_numpy())]


def _first_rows(columns: list[Column]) -> pd.DataFrame:
    return pd.DataFrame({column.name: column.numbers[:MAX_ROWS] for column in columns})


def _correlate_fully(values: pd.DataFrame) -> np.ndarray:
    centred = (values - values.mean()).fillna(0).to_numpy(float)
    lengths = np.linalg.norm(centred, axis=0)
    return abs(centred.T @ centred) > SAME * np.outer(lengths, lengths)


def _is_total(total: np.ndarray, others: np.ndarray) -> bool:
    running = np.c_[np.zeros(len(others)), others.cumsum(axis=1)]
    starts, ends = np.triu_indices(running.shape[1], 2)  # every run of two columns or more
    sums = running[:, ends] - running[:, starts]
    slips = 1 if len(np.unique(total)) >= MIN_ROWS else 0  # a total may be mistyped, unless few values agree by chance
    spread = np.sort(total)[slips : len(total) - slips].std()  # a huge slip would make any run seem close
    for kind, runs in {"sum": sums, "mean": sums / (ends - starts)}.items():
        is_off = abs(runs - total[:, None]) >= ROUNDING[kind] * spread
        if is_off.sum(axis=0).min() <= slips:
            return True
    return False
