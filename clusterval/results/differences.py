"""Tests of whether clusters differ in one column, as a thesis reports them."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from clusterval.results.pairs import ALPHA, DUST, MAX_COMPARED, POST_HOC, Groups, Pairs, higher_pairs

NOTABLE_RESIDUAL = 1.96
SIMULATIONS = 9_999


@dataclass(frozen=True)
class Difference:
    test: str  # "anova", "welch", "brown_forsythe" or "chi2"
    statistic: float
    df: tuple[float, ...]
    p: float
    effect: float  # η², or Cramér's V
    higher: Pairs = ()
    post_hoc: str = ""  # the test that compared the pairs, if one ran
    simulated: bool = False
    left_out: tuple[int, ...] = ()  # clusters in which every value is blank


@dataclass(frozen=True)
class FTest:
    name: str
    f: float
    df: float  # the second; the first is k - 1


def compare_means(by_cluster: list[np.ndarray], post_hoc: str = POST_HOC[0]) -> Difference | None:
    """The F test or, where Levene's test finds unequal variances, Welch's, with Games and Howell's for the pairs.

    Welch's test divides by each variance. If one is 0 or unknown, Brown and Forsythe's takes its place.
    """
    clusters = [cluster for cluster, values in enumerate(by_cluster) if len(values)]
    samples = [by_cluster[cluster] for cluster in clusters]
    groups = Groups(
        n=np.array([len(sample) for sample in samples]),
        means=np.array([sample.mean() for sample in samples]),
        variances=np.array([_variance(sample) for sample in samples]),
    )
    if groups.k < 2 or not groups.df_within or not _variance(np.concatenate(samples)):
        return None

    if not groups.within or _are_variances_equal(samples):
        test = _anova(groups)
    elif (groups.variances > 0).all():
        test = _welch(samples, groups)
    else:
        test = _brown_forsythe(groups)
    p = stats.f.sf(test.f, groups.k - 1, test.df)

    for_pairs = post_hoc if test.name == "anova" else "games_howell"
    higher = higher_pairs(groups, for_pairs) if p < ALPHA else ()
    return Difference(
        test=test.name,
        statistic=float(test.f),
        df=(groups.k - 1, float(test.df)),
        p=float(p),
        effect=groups.between / (groups.between + groups.within),
        higher=tuple((clusters[high], clusters[low]) for high, low in higher),
        post_hoc=for_pairs if p < ALPHA and 2 < groups.k <= MAX_COMPARED else "",
        left_out=tuple(cluster for cluster in range(len(by_cluster)) if cluster not in clusters),
    )


def _variance(sample: np.ndarray) -> float:
    if len(sample) == 1:
        return np.nan
    return sample.var(ddof=1) if np.ptp(sample) > DUST * abs(sample).max() else 0.0


def _are_variances_equal(samples: list[np.ndarray]) -> bool:
    """By Levene's test about the means, as in SPSS. A single row says nothing about a variance."""
    several = [sample for sample in samples if len(sample) > 1]
    with np.errstate(invalid="ignore", divide="ignore"):
        return len(several) < 2 or not stats.levene(*several, center="mean").pvalue < ALPHA


def _anova(groups: Groups) -> FTest:
    f = groups.between / (groups.k - 1) / groups.pooled if groups.within else np.inf
    return FTest("anova", f, groups.df_within)


def _welch(samples: list[np.ndarray], groups: Groups) -> FTest:
    """SciPy does not give the degrees of freedom, which a thesis prints."""
    weights = groups.n / groups.variances
    unevenness = ((1 - weights / weights.sum()) ** 2 / (groups.n - 1)).sum()
    f = stats.f_oneway(*samples, equal_var=False).statistic
    return FTest("welch", f, (groups.k**2 - 1) / (3 * unevenness))


def _brown_forsythe(groups: Groups) -> FTest:
    variances, dfs = groups.own_variances()
    expected = (1 - groups.n / groups.n.sum()) * variances
    shares = expected / expected.sum()
    return FTest("brown_forsythe", groups.between / expected.sum(), 1 / (shares**2 / dfs).sum())


def compare_counts(counts: np.ndarray, seed: int) -> Difference | None:
    """Pearson's χ² with no continuity correction. Where expected counts are small, its p is simulated."""
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    if min(counts.shape) < 2:
        return None
    statistic, p, df, expected = stats.chi2_contingency(counts, correction=False)
    simulated = bool((expected < 5).mean() > 0.2 or expected.min() < 1)
    if simulated:
        tables = stats.random_table(counts.sum(axis=1), counts.sum(axis=0), seed=seed).rvs(SIMULATIONS)
        as_large = ((tables - expected) ** 2 / expected).sum(axis=(1, 2)) >= statistic * (1 - 1e-12)
        p = (as_large.sum() + 1) / (SIMULATIONS + 1)
    v = np.sqrt(statistic / counts.sum() / (min(counts.shape) - 1))
    return Difference("chi2", float(statistic), (df,), float(p), float(v), simulated=simulated)


def holm(ps: list[float]) -> np.ndarray:
    """Holm's adjusted p-values.

    >>> holm([0.04, 0.01, 0.03]).round(2).tolist()
    [0.06, 0.03, 0.06]
    """
    order = np.argsort(ps)
    adjusted = np.empty(len(ps))
    adjusted[order] = np.maximum.accumulate(np.sort(ps) * np.arange(len(ps), 0, -1))
    return adjusted.clip(max=1)
