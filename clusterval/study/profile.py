"""What the clusters are like in a column, and what sets each apart."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.indices.partition import NOISE, Partition, as_categories, cross_counts
from clusterval.indices.scaling import logged
from clusterval.study.dataset import Dataset
from clusterval.study.space import is_skewed
from clusterval.wording.masking import masked_for_print

MAX_PROFILED = 50
MAX_CELLS = 500_000  # at once, since pandas copies them several times
MAX_SHOWN = 30  # values of a category
MIN_SHOWN = 5  # rows; a rarer value of a category could name a person, and is pooled
RARE = "\0"  # stands for those values
NOTABLE_Z = 0.5  # by which a cluster must differ from the whole, to be called high or low
NOTABLE_SHARE = 0.15  # by which a cluster's commonest value exceeds its share of the whole


@dataclass(frozen=True, eq=False)
class Numbers:
    """`mean`, `sd` and `median` hold the whole first, and then each cluster."""

    name: str
    mean: np.ndarray
    sd: np.ndarray
    median: np.ndarray
    z: np.ndarray  # each cluster's centre: its mean z-score, of the logarithms if those were clustered
    lead: np.ndarray  # in SDs, each cluster's mean over that of the whole; if it is skewed, the same for logged medians
    eta_squared: float  # the share of the variance that lies between clusters
    f: float
    is_skewed: bool
    shares: np.ndarray | None  # of the total, for a log's money
    counts: np.ndarray  # each cluster's rows that have a value

    @property
    def n(self) -> int:
        return int(self.counts.sum())


@dataclass(frozen=True, eq=False)
class Categories:
    name: str
    levels: list[str]
    counts: np.ndarray  # a row for each level, and a column for each cluster
    shares: np.ndarray  # of the whole first, and then of each cluster
    residuals: np.ndarray  # adjusted, so that each is a z-score under independence
    v: float  # Cramér's

    @property
    def n(self) -> int:
        return int(self.counts.sum())


@dataclass(frozen=True, eq=False)
class Trait:
    variable: Numbers | Categories
    strength: float  # negative if the cluster is low
    level: int = 0  # of a category


def numbers_of(values: pd.DataFrame, partition: Partition, table: Dataset, logs: Sequence[str] = ()) -> list[Numbers]:
    clustered = partition.codes != NOISE
    values = values[clustered]
    codes = partition.codes[clustered]
    groups = values.groupby(codes)
    mean, sd, median = (np.vstack([values.agg(name), groups.agg(name)]) for name in ("mean", "std", "median"))
    counts = groups.count()
    between = (counts * (groups.mean() - values.mean()) ** 2).sum()
    eta_squared = between / (values.var() * (values.count() - 1))
    f = eta_squared / (1 - eta_squared).clip(lower=0) * (values.count() - partition.k) / (partition.k - 1)
    z = _mean_z(values, codes)
    centres = _mean_z(values.apply(lambda own: logged(own) if own.name in logs else own), codes) if logs else z
    skewed = is_skewed(values)
    shares = groups.sum() / values.sum()

    found = []
    for at, name in enumerate(values):
        lead = z[name].to_numpy()
        if skewed[name]:
            lead = (logged(median[1:, at]) - logged(median[0, at])) / logged(values[name]).std()
        variable = Numbers(
            name=name,
            mean=mean[:, at],
            sd=sd[:, at],
            median=median[:, at],
            z=centres[name].to_numpy(),
            lead=lead,
            eta_squared=eta_squared[name],
            f=f[name],
            is_skewed=bool(skewed[name]),
            shares=shares[name].to_numpy() if table.is_money(name) else None,
            counts=counts[name].to_numpy(),
        )
        found.append(variable)
    return found


def _mean_z(values: pd.DataFrame, codes: np.ndarray) -> pd.DataFrame:
    return ((values.groupby(codes).mean() - values.mean()) / values.std()).fillna(0)


def shown(words: pd.Series) -> pd.Series:
    """A category as a document may show it: masked as texts are, and with its rare values as one."""
    counts = words.value_counts()
    labels = {word: masked_for_print(str(word)) if count >= MIN_SHOWN else RARE for word, count in counts.items()}
    hidden = [word for word in labels if labels[word] not in (RARE, str(word))]
    return words.astype(object).map(labels | {word: f"{labels[word]} ({n})" for n, word in enumerate(hidden, 1)})


def categories_of(name: str, words: pd.Series, partition: Partition, table: Dataset) -> Categories:
    """`words` are as `shown` gives them."""
    groups = as_categories(words)
    levels = table.in_order(name, [level for level in groups.clusters if level != RARE])
    levels += [RARE] if RARE in groups.clusters else []
    counts = cross_counts(groups, partition)[[groups.clusters.index(level) for level in levels], :-1]
    rows = counts.sum(axis=1, keepdims=True)
    columns = counts.sum(axis=0)
    n = counts.sum()
    with np.errstate(invalid="ignore", divide="ignore"):  # a level or a cluster may have no rows here
        expected = rows * columns / n
        residuals = np.nan_to_num((counts - expected) / np.sqrt(expected * (1 - rows / n) * (1 - columns / n)))
        smaller = min(np.count_nonzero(rows), np.count_nonzero(columns))
        v = np.sqrt(np.nansum((counts - expected) ** 2 / expected) / n / (smaller - 1))
        return Categories(name, levels, counts, np.hstack([rows / n, counts / columns]), residuals, float(v))


def profile_of(table: Dataset, partition: Partition, logs: Sequence[str]) -> list[Numbers | Categories]:
    """Of more than MAX_PROFILED numeric variables, those that differ most between the clusters."""
    numbers = table.features.select_dtypes("number")
    found = []
    step = MAX_CELLS // len(numbers) + 1
    for start in range(0, numbers.shape[1], step):
        found += numbers_of(numbers.iloc[:, start : start + step], partition, table, logs)
    strongest = sorted(found, key=lambda variable: -np.nan_to_num(variable.eta_squared))[:MAX_PROFILED]
    words = table.features.drop(columns=numbers.columns)
    categories = [categories_of(name, shown(words[name]), partition, table) for name in words]
    return [*(variable for variable in found if variable in strongest), *categories]


def traits_of(profile: list[Numbers | Categories], cluster: int) -> list[Trait]:
    """The strongest first."""
    traits = []
    for variable in profile:
        if isinstance(variable, Numbers):
            if _is_notable(variable.lead[cluster]):
                traits.append(Trait(variable, variable.lead[cluster]))
            continue
        level = int(variable.counts[:, cluster].argmax())
        share, overall = variable.shares[level, [cluster + 1, 0]]
        if share >= 0.5 and share - overall >= NOTABLE_SHARE and variable.levels[level] != RARE:
            traits.append(Trait(variable, (share - overall) / np.sqrt(overall * (1 - overall)), level))
    return sorted(traits, key=lambda trait: (-abs(trait.strength), trait.variable.name))


def _is_notable(lead: float) -> bool:
    """As it is printed, so that no z of 0.50 goes without its mark."""
    return round(abs(lead), 2) >= NOTABLE_Z


def is_average(profile: list[Numbers | Categories], cluster: int) -> bool:
    """Whether the cluster lies near the whole in every variable."""
    is_whole = 0 < len(profile) < MAX_PROFILED
    return is_whole and all(_is_near_the_whole(variable, cluster) for variable in profile)


def _is_near_the_whole(variable: Numbers | Categories, cluster: int) -> bool:
    if isinstance(variable, Numbers):
        return not (_is_notable(variable.z[cluster]) or _is_notable(variable.lead[cluster]))
    return abs(variable.shares[:, cluster + 1] - variable.shares[:, 0]).max() < NOTABLE_SHARE
