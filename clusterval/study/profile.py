"""What the clusters are like in a column, and what sets each apart."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.data.table import Table
from clusterval.indices.partition import NOISE, Partition, as_categories, cross_counts
from clusterval.indices.scaling import logged
from clusterval.text.masking import masked

MAX_PROFILED = 50
MAX_CELLS = 500_000  # at once, since pandas copies them several times
SKEWED = 2
MIN_SHOWN = 5  # rows; a rarer value of a category could name a person, and is pooled
RARE = "\0"  # stands for those values
NOTABLE_Z, SLIGHT_Z = 0.5, 0.2
NOTABLE_SHARE = 0.15  # by which a cluster's commonest value exceeds its share of the whole


@dataclass(frozen=True, eq=False)
class Numbers:
    """`mean`, `sd` and `median` hold the whole first, and then each cluster."""

    name: str
    mean: np.ndarray
    sd: np.ndarray
    median: np.ndarray
    z: np.ndarray  # each cluster's distance from the overall mean in SDs, on the log scale if it is skewed or logged
    eta_squared: float  # the share of the variance that lies between clusters
    f: float
    is_skewed: bool
    shares: np.ndarray | None  # of the total, for a skewed amount


@dataclass(frozen=True, eq=False)
class Categories:
    name: str
    levels: list[str]
    counts: np.ndarray  # a row for each level, and a column for each cluster
    shares: np.ndarray  # of the whole first, and then of each cluster
    residuals: np.ndarray  # adjusted, so that each is a z-score under independence
    v: float  # Cramér's


@dataclass(frozen=True, eq=False)
class Trait:
    variable: Numbers | Categories
    strength: float  # negative if the cluster is low
    level: int = 0  # of a category


def is_skewed(values: pd.DataFrame) -> pd.Series:
    """Amounts with a long upper tail. Ratings and flags are not amounts."""
    return (values.skew() > SKEWED) & (values.quantile(0.05) >= 0) & (values[:2_000].nunique() > 11)


def numbers_of(values: pd.DataFrame, partition: Partition, table: Table, is_logged: bool = False) -> list[Numbers]:
    clustered = partition.codes != NOISE
    values, codes = values[clustered], partition.codes[clustered]
    groups, skewed = values.groupby(codes), is_skewed(values)
    mean, sd, median = (np.vstack([values.agg(name), groups.agg(name)]) for name in ("mean", "std", "median"))
    even = values.assign(**logged(values.loc[:, skewed | is_logged]))
    z = ((even.groupby(codes).mean() - even.mean()) / even.std()).fillna(0)
    between = (groups.count() * (groups.mean() - values.mean()) ** 2).sum()
    eta_squared = between / (values.var() * (values.count() - 1))
    f = eta_squared / (1 - eta_squared).clip(lower=0) * (values.count() - partition.k) / (partition.k - 1)
    totals, found = groups.sum() / values.sum(), []
    for at, name in enumerate(values):
        adds_up = skewed[name] and (name not in table.entries or table.entries[name].combine in ("", "sum"))
        summary = mean[:, at], sd[:, at], median[:, at], z[name].to_numpy(), eta_squared[name], f[name]
        found.append(Numbers(name, *summary, bool(skewed[name]), totals[name].to_numpy() if adds_up else None))
    return found


def shown(words: pd.Series) -> pd.Series:
    """A category as a document may show it: masked as texts are, and with its rare values as one."""
    counts = words.value_counts()
    labels = {word: masked(str(word)) if count >= MIN_SHOWN else RARE for word, count in counts.items()}
    hidden = [word for word in labels if labels[word] not in (RARE, str(word))]
    return words.astype(object).map(labels | {word: f"{labels[word]} ({n})" for n, word in enumerate(hidden, 1)})


def categories_of(name: str, words: pd.Series, partition: Partition, table: Table) -> Categories:
    """`words` are as `shown` gives them."""
    groups = as_categories(words)
    labelled = [label for _, label in table.columns[name].values] if name in table.columns else []
    levels = sorted(groups.clusters, key=lambda level: (level == RARE, [*labelled, level].index(level)))
    counts = cross_counts(groups, partition)[[groups.clusters.index(level) for level in levels], :-1]
    rows, columns, n = counts.sum(axis=1, keepdims=True), counts.sum(axis=0), counts.sum()
    with np.errstate(invalid="ignore", divide="ignore"):  # a level or a cluster may have no rows here
        expected = rows * columns / n
        residuals = np.nan_to_num((counts - expected) / np.sqrt(expected * (1 - rows / n) * (1 - columns / n)))
        smaller = min(np.count_nonzero(rows), np.count_nonzero(columns))
        v = np.sqrt(np.nansum((counts - expected) ** 2 / expected) / n / (smaller - 1))
        return Categories(name, levels, counts, np.hstack([rows / n, counts / columns]), residuals, float(v))


def profile_of(table: Table, partition: Partition, is_logged: bool) -> list[Numbers | Categories]:
    """Of more than MAX_PROFILED numeric variables, those that differ most between the clusters."""
    numbers = table.features.select_dtypes("number")
    found, step = [], MAX_CELLS // len(numbers) + 1
    for start in range(0, numbers.shape[1], step):
        found += numbers_of(numbers.iloc[:, start : start + step], partition, table, is_logged)
    strongest = sorted(found, key=lambda variable: -np.nan_to_num(variable.eta_squared))[:MAX_PROFILED]
    words = table.features.drop(columns=numbers.columns)
    categories = [categories_of(name, shown(words[name]), partition, table) for name in words]
    return [*(variable for variable in found if variable in strongest), *categories]


def traits_of(profile: list[Numbers | Categories], cluster: int) -> list[Trait]:
    """The strongest first. A large cluster is bound to lie near the mean, so smaller differences count for it."""
    traits = [Trait(variable, variable.z[cluster]) for variable in profile if isinstance(variable, Numbers)]
    furthest = max((abs(trait.strength) for trait in traits), default=0)
    traits = [trait for trait in traits if abs(trait.strength) >= max(min(NOTABLE_Z, furthest / 2), SLIGHT_Z)]
    for variable in profile:
        if isinstance(variable, Numbers) and variable.is_skewed:  # it is told by its median, which must bear it out
            lead = variable.median[cluster + 1] - variable.median[0]
            traits = [trait for trait in traits if trait.variable is not variable or lead * trait.strength > 0]
        if isinstance(variable, Categories):
            level = int(variable.counts[:, cluster].argmax())
            share, overall = variable.shares[level, [cluster + 1, 0]]
            if share >= 0.5 and share - overall >= NOTABLE_SHARE and variable.levels[level] != RARE:
                traits.append(Trait(variable, (share - overall) / np.sqrt(overall * (1 - overall)), level))
    return sorted(traits, key=lambda trait: -abs(trait.strength))
