"""How far two labelings of the same rows agree."""

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score

from clusterval.indices.partition import NOISE, Partition, as_partition


def adjusted_rand(one: Partition, other: Partition) -> float:
    """On the rows that both cluster."""
    both = (one.codes != NOISE) & (other.codes != NOISE)
    return float(adjusted_rand_score(one.codes[both], other.codes[both])) if both.sum() > 1 else np.nan


def as_categories(values: pd.Series) -> Partition:
    """A column's values as groups, with its blanks in none."""
    known = values.notna().to_numpy()
    groups = as_partition(values[known], None, int(known.sum()), noise=None)
    codes = np.full(len(values), NOISE)
    codes[known] = groups.codes
    return Partition(codes, groups.clusters, groups.sizes)


def cross_counts(rows: Partition, columns: Partition) -> np.ndarray:
    """A row for each category and a column for each cluster, and a last column for the noise."""
    counts = np.zeros((rows.k + 1, columns.k + 1), dtype=int)
    np.add.at(counts, (rows.codes, columns.codes), 1)
    return counts[:-1]
