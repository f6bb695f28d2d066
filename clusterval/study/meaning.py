"""What the clusters are like: their profile, their ties to other columns, and rows to read."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats.contingency import association, expected_freq
from sklearn.metrics import adjusted_rand_score

from clusterval.data.kinds import is_tabulable
from clusterval.data.table import Table
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.indices.silhouette import Silhouette
from clusterval.study.clustering import some_rows

MAX_PROFILED = 50
EXAMPLES_PER_CLUSTER = 3


@dataclass(frozen=True, eq=False)
class Profile:
    """A row for each feature and a column for each cluster, in the user's units."""

    means: pd.DataFrame
    sds: pd.DataFrame
    z: pd.DataFrame  # each mean's distance from the overall mean, in overall SDs
    overall_sd: pd.Series
    eta_squared: pd.Series  # the share of each feature's variance that lies between clusters


@dataclass(frozen=True, eq=False)
class CrossTable:
    column: str
    counts: pd.DataFrame  # a row for each category and a column for each cluster
    cramers_v: float
    ari: float
    sparse: bool  # so few rows a cell that V is inflated


def profile_of(features: pd.DataFrame, partition: Partition) -> Profile:
    """Of more than MAX_PROFILED features, those that differ most between the clusters."""
    clustered = partition.codes != NOISE
    features = features[clustered]
    groups = features.groupby(partition.codes[clustered])
    means, sd = groups.mean().T, features.std()
    z = means.sub(features.mean(), axis=0).div(sd.where(sd > 0), axis=0)
    eta_squared = z**2 @ partition.sizes / (len(features) - 1)
    kept = eta_squared.rank(ascending=False, method="first", na_option="bottom") <= MAX_PROFILED
    return Profile(means[kept], groups.std().T[kept], z[kept], sd[kept], eta_squared[kept])


def cross_table(values: pd.Series, partition: Partition) -> CrossTable | None:
    """Clusters against a column, on the rows that have both. None if no row has."""
    known = values.notna().to_numpy() & (partition.codes != NOISE)
    if not known.any():
        return None
    categories = as_partition(values[known], None, int(known.sum()), noise=None)
    counts = np.zeros((categories.k, partition.k), dtype=int)
    np.add.at(counts, (categories.codes, partition.codes[known]), 1)
    filled = counts[:, counts.any(axis=0)]
    v = float(association(filled)) if min(filled.shape) > 1 else np.nan
    ari = float(adjusted_rand_score(categories.codes, partition.codes[known]))
    sparse = bool((expected_freq(filled) < 5).mean() > 0.2)
    return CrossTable(str(values.name or "truth"), pd.DataFrame(counts, list(categories.clusters)), v, ari, sparse)


def agreement(one: Partition, other: Partition) -> float:
    """The adjusted Rand index, on the rows that both cluster."""
    both = (one.codes != NOISE) & (other.codes != NOISE)
    return float(adjusted_rand_score(one.codes[both], other.codes[both])) if both.sum() > 1 else np.nan


def category_tables(table: Table, partition: Partition, skip: set[str]) -> list[CrossTable]:
    tables = []
    for entry in table.codebook.entries:
        if entry.role == "outcome" and entry.type == "category" and entry.column not in skip:
            values = table.labels(entry.column)
            counts = values.value_counts()
            if is_tabulable(counts.to_numpy()):
                tables.append(cross_table(values.where(values.map(counts) >= 3), partition))
    return [cross for cross in tables if cross and len(cross.counts) > 1]


def example_rows(silhouette: Silhouette) -> list[tuple[np.ndarray, np.ndarray]]:
    """For each cluster, its typical rows (lowest a) and its borderline rows (lowest silhouette)."""
    examples = []
    for members in silhouette.partition.members():
        rows = members[np.isfinite(silhouette.values[members])]
        count = max(1, min(EXAMPLES_PER_CLUSTER, len(rows) // 2))
        borderline = rows[np.argsort(silhouette.values[rows], kind="stable")[: min(count, len(rows) - 1)]]
        rest = np.setdiff1d(rows, borderline)
        examples.append((rest[np.argsort(silhouette.a[rest], kind="stable")[:count]], borderline))
    return examples


def noise_rows(partition: Partition, seed: int) -> np.ndarray:
    """Some of the noise, since rare valid cases may hide in it."""
    rows = np.flatnonzero(partition.codes == NOISE)
    return rows[some_rows(len(rows), 3 * EXAMPLES_PER_CLUSTER, seed)]
