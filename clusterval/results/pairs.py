"""Post hoc tests: which clusters have a higher mean than which."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy import stats

ALPHA = 0.05
MAX_COMPARED = 10  # clusters
POST_HOC = ("scheffe", "tukey", "bonferroni")  # for equal variances; the first is the default
DUST = 1e-12  # a difference this small, beside the values themselves, comes of rounding

Pairs = tuple[tuple[int, int], ...]  # in each, the first cluster has the higher mean


@dataclass(frozen=True, eq=False)
class Groups:
    """The size, mean and variance of each cluster in one column. A single row has a variance of NaN."""

    n: np.ndarray
    means: np.ndarray
    variances: np.ndarray

    @property
    def k(self) -> int:
        return len(self.n)

    @property
    def df_within(self) -> int:
        return int(self.n.sum()) - self.k

    @property
    def between(self) -> float:
        return float(self.n @ (self.means - np.average(self.means, weights=self.n)) ** 2)

    @property
    def within(self) -> float:
        return float(np.nansum((self.n - 1) * self.variances))

    @property
    def pooled(self) -> float:
        return self.within / self.df_within

    def own_variances(self) -> tuple[np.ndarray, np.ndarray]:
        """Each cluster's variance and its degrees of freedom. A single row has none, and borrows the pooled one."""
        is_single = self.n == 1
        return np.where(is_single, self.pooled, self.variances), np.where(is_single, self.df_within, self.n - 1)


def higher_pairs(groups: Groups, test: str) -> Pairs:
    """The significant pairs, by one of POST_HOC or by "games_howell"."""
    if groups.k > MAX_COMPARED or not groups.df_within:
        return ()
    least = DUST * abs(groups.means).max()
    ordered = [(i, j) for i, j in permutations(range(groups.k), 2) if groups.means[i] - groups.means[j] > least]
    return tuple((high, low) for high, low in ordered if _differ(groups, [high, low], test))


def _differ(groups: Groups, pair: list[int], test: str) -> bool:
    """SciPy's tukey_hsd gives the same answers, but takes a second for ten clusters, and no cluster of one row."""
    variances, dfs = groups.own_variances()
    errors = (variances[pair] if test == "games_howell" else groups.pooled) / groups.n[pair]
    if not errors.any():  # two different constants
        return True
    t = np.ptp(groups.means[pair]) / np.sqrt(errors.sum())
    k = groups.k
    df = groups.df_within
    if test == "scheffe":
        return stats.f.sf(t**2 / (k - 1), k - 1, df) < ALPHA
    if test == "games_howell":
        df = 1 / ((errors / errors.sum()) ** 2 / dfs[pair]).sum()
    uncorrected = 2 * stats.t.sf(t, df)
    bonferroni = uncorrected * k * (k - 1) / 2
    # The studentized range is slow to integrate, and its p always lies between these two.
    if test == "bonferroni" or bonferroni < ALPHA or uncorrected >= ALPHA:
        return bonferroni < ALPHA
    return stats.studentized_range.sf(t * np.sqrt(2), k, df) < ALPHA
