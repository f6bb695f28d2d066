"""Tests of whether clusters differ in one column, as a thesis reports them."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import stats

ALPHA = 0.05
SIMULATIONS = 9_999
MAX_COMPARED = 10  # clusters, in pairs


@dataclass(frozen=True)
class Difference:
    test: str  # "anova", "welch" or "chi2"
    statistic: float
    df: tuple[float, ...]
    p: float
    effect: float  # η², or Cramér's V
    higher: tuple[tuple[int, int], ...] = ()  # pairs in which the first cluster's mean is significantly the higher
    simulated: bool = False


def compare_means(groups: dict[int, np.ndarray]) -> Difference | None:
    """F with Scheffé's comparisons or, where Levene's test finds unequal variances, Welch's with Games and Howell's."""
    groups = {cluster: values for cluster, values in groups.items() if len(values)}
    n, means = (np.array([summary(values) for values in groups.values()]) for summary in (len, np.mean))
    k = len(n)
    squares = np.array([((values - values.mean()) ** 2).sum() for values in groups.values()])
    if k < 2 or not squares.any():
        return None
    between, error = n @ (means - n @ means / n.sum()) ** 2, squares.sum() / (n.sum() - k)
    test, f, df = "anova", between / (k - 1) / error, n.sum() - k
    errors = squares / np.maximum(n - 1, 1) / n  # of each mean, squared
    with np.errstate(invalid="ignore", divide="ignore"):
        is_uneven = errors.all() and stats.levene(*groups.values(), center="mean").pvalue < ALPHA
    if is_uneven:
        weights = 1 / errors
        unevenness = ((1 - weights / weights.sum()) ** 2 / (n - 1)).sum() / (k**2 - 1)
        spread = weights @ (means - np.average(means, weights=weights)) ** 2 / (k - 1)
        test, f, df = "welch", spread / (1 + 2 * (k - 2) * unevenness), 1 / (3 * unevenness)
    p = stats.f.sf(f, k - 1, df)

    higher, clusters = [], list(groups)
    for pair in combinations(range(k), 2) if p < ALPHA and k <= MAX_COMPARED else []:
        i, j = sorted(pair, key=means.__getitem__, reverse=True)
        lead = means[i] - means[j]
        if is_uneven:
            differs = _games_howell(lead, errors[[i, j]], n[[i, j]], k)
        else:
            differs = stats.f.sf(lead**2 / (error * (1 / n[i] + 1 / n[j])) / (k - 1), k - 1, df) < ALPHA
        if differs:
            higher.append((clusters[i], clusters[j]))
    return Difference(test, float(f), (k - 1, float(df)), float(p), between / (between + squares.sum()), tuple(higher))


def _games_howell(lead: float, errors: np.ndarray, n: np.ndarray, k: int) -> bool:
    t, df = lead / np.sqrt(errors.sum()), errors.sum() ** 2 / (errors**2 / (n - 1)).sum()
    alone = 2 * stats.t.sf(t, df)
    if alone >= ALPHA or alone * k * (k - 1) / 2 < ALPHA:  # the slow integral lies between these two bounds
        return bool(alone < ALPHA)
    return bool(stats.studentized_range.sf(t * np.sqrt(2), k, df) < ALPHA)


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
