"""The file's own columns, with one value for each customer."""

from dataclasses import replace

import numpy as np
import pandas as pd

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.logs.identifiers import NOBODY


def combined(entry: Entry, column: Column, customers: np.ndarray, first: np.ndarray) -> Column:
    """`customers` holds each line's customer, and `first` each customer's first line."""
    if not entry.is_used:
        return column.take(first)
    if not entry.is_number:
        return column.take(_commonest(column, customers, first))
    groups = pd.Series(column.numbers).groupby(customers)
    numbers = groups.agg(entry.combine or "mean").where(groups.count() > 0)
    return with_numbers(column.take(first), numbers.drop(NOBODY, errors="ignore").to_numpy())


def with_numbers(column: Column, numbers: np.ndarray) -> Column:
    return replace(column, cells=numbers, numbers=numbers, blank=np.isnan(numbers), stored=None)


def _commonest(column: Column, customers: np.ndarray, first: np.ndarray) -> np.ndarray:
    """For each customer, a line with their commonest category. Of two as common, it is the later in the alphabet."""
    values = pd.factorize(column.categories(), sort=True)[0]
    lines = pd.DataFrame({"customer": customers, "value": values, "line": np.arange(len(values))})
    lines = lines[(customers != NOBODY) & (values != NOBODY)]
    counts = lines.groupby(["customer", "value"], as_index=False).agg(times=("line", "size"), line=("line", "first"))
    best = counts.sort_values(["times", "value"]).drop_duplicates("customer", keep="last")
    rows = first.copy()
    rows[best["customer"]] = best["line"]
    return rows
