"""Reference data: like the user's in spread, correlation, skew and ties, but with no clusters."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import special, stats
from scipy.optimize import isotonic_regression

Draw = Callable[[np.random.Generator], np.ndarray]


def fit_references(points: np.ndarray) -> dict[str, Draw]:
    """Three samplers. Any one alone would take data of another one's shape for clustered."""
    tied = np.array([_is_tied(column) for column in points.T])
    source = _undo_coarseness(points, tied)
    samplers = {
        "uniform": _uniform(source),
        "heavy_tailed": _heavy_tailed(source),
        "own_shapes": _own_shapes(source, tied),
    }
    steps = np.array([_step(column) for column in points.T]) * ~tied
    values = np.sort(points, axis=0)
    return {name: partial(_with_ties, sampler, tied, steps, values) for name, sampler in samplers.items()}


def _is_tied(column: np.ndarray) -> bool:
    """Ratings, small counts and columns that are often zero."""
    shares = np.unique(column, return_counts=True)[1] / len(column)
    return len(shares) <= min(15, len(column) / 2) or shares.max() > max(0.25, 2 / len(column))


def _step(column: np.ndarray) -> float:
    """The grid of a coarse column, such as age in years; 0 for a fine one."""
    values = np.unique(column)
    return float(np.median(np.diff(values))) if 1 < len(values) <= min(50, len(column) / 4) else 0


def _with_ties(
    sampler: Draw, tied: np.ndarray, steps: np.ndarray, values: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Ties alone raise a silhouette, so a tied column takes its own values, in the draw's rank order."""
    draw, coarse = sampler(rng), steps > 0
    draw[:, tied] = np.take_along_axis(values[:, tied], draw[:, tied].argsort(axis=0).argsort(axis=0), axis=0)
    low, step = values[0, coarse], steps[coarse]
    draw[:, coarse] = low + step * np.round((draw[:, coarse] - low) / step)
    return draw


def _undo_coarseness(points: np.ndarray, tied: np.ndarray) -> np.ndarray:
    """Coarse steps weaken correlations, and a draw would be weakened a second time. Restore them first."""
    varied = np.ptp(points, axis=0) > 0
    if not (tied & varied).any() or not 1 < varied.sum() < len(points):
        return points
    z = stats.zscore(points[:, varied])
    kept = np.where(tied[varied], _normality(z), 1)
    observed = z.T @ z / len(z)
    wanted = observed / np.outer(kept, kept)
    np.fill_diagonal(wanted, 1)
    restored = points.copy()
    z = stats.zscore(z @ _power(observed, -0.5) @ _power(wanted, 0.5))
    restored[:, varied] = points[:, varied].mean(axis=0) + z * points[:, varied].std(axis=0)
    restored[:, ~tied] = points[:, ~tied]
    return restored


def _power(matrix: np.ndarray, exponent: float) -> np.ndarray:
    values, vectors = np.linalg.eigh(matrix)
    return (vectors * values.clip(1e-6) ** exponent) @ vectors.T


def _normality(values: np.ndarray) -> np.ndarray:
    """For each column, the correlation of its sorted values with normal quantiles."""
    quantiles = stats.zscore(special.ndtri((np.arange(len(values)) + 0.5) / len(values)))
    return quantiles @ np.sort(values, axis=0) / len(values) / values.std(axis=0)


def _axes(centred: np.ndarray) -> np.ndarray:
    """Principal axes as rows, each as long as the data's standard deviation along it."""
    _, lengths, directions = np.linalg.svd(centred, full_matrices=False)
    real = lengths > 1e-9 * lengths[0]
    return lengths[real, None] * directions[real] / np.sqrt(len(centred))


def _uniform(points: np.ndarray) -> Draw:
    """An evenly filled box on the principal axes, with the data's variance along each."""
    centre = points.mean(axis=0)
    axes = _axes(points - centre)
    return lambda rng: centre + rng.uniform(-(3**0.5), 3**0.5, (len(points), len(axes))) @ axes


def _heavy_tailed(points: np.ndarray) -> Draw:
    """A multivariate t, with the tail weight that fits the leading components best."""
    centred = points - points.mean(axis=0)
    leading = centred @ np.linalg.pinv(_axes(centred)[: min(10, len(points) // 10 + 1)])
    _, freedom, weights = max((_fit_t(leading, freedom) for freedom in (2, 3, 4, 6, 10, 20, 100)), key=lambda f: f[0])
    centre = np.average(points, axis=0, weights=weights)
    axes = _axes((points - centre) * np.sqrt(weights)[:, None])
    # No row gets over twice the variance of the data's farthest. Wilder tails would outscore a real, distant group.
    farthest = stats.chi2.cdf(freedom * weights.min() / 2, freedom)

    def draw(rng: np.random.Generator) -> np.ndarray:
        stretch = np.sqrt(freedom / stats.chi2.ppf(rng.uniform(farthest, 1, (len(points), 1)), freedom))
        return centre + stretch * rng.normal(size=(len(points), len(axes))) @ axes

    return draw


def _fit_t(x: np.ndarray, freedom: int) -> tuple[float, int, np.ndarray]:
    """The log-likelihood and the rows' weights, by the EM algorithm."""
    n, d = x.shape
    weights = np.ones(n)
    for _ in range(20):
        centre = np.average(x, axis=0, weights=weights)
        scatter = (x - centre).T * weights @ (x - centre) / n + 1e-6 * np.eye(d)
        squares = np.einsum("ij,ij->i", (x - centre) @ np.linalg.inv(scatter), x - centre)
        weights = (freedom + d) / (freedom + squares)
    return (
        stats.multivariate_t(centre, scatter, freedom, allow_singular=True).logpdf(x).sum(),
        freedom,
        weights,
    )


def _own_shapes(points: np.ndarray, tied: np.ndarray) -> Draw:
    """A Gaussian copula: each column is as flat or as skewed as the data's, but has a single peak."""
    z = _standardise(points)
    normal = np.where(tied, z, special.ndtri(stats.rankdata(z, axis=0) / (len(z) + 1)))
    axes = _axes(_standardise(normal))
    quantiles = {column: _one_peak(z[:, column]) for column in np.flatnonzero(~tied)}
    _, lengths, directions = np.linalg.svd(z, full_matrices=False)

    def draw(rng: np.random.Generator) -> np.ndarray:
        y = rng.normal(size=(len(z), len(axes))) @ axes
        for column, values in quantiles.items():
            y[:, column] = np.interp(special.ndtr(y[:, column]), np.linspace(0, 1, len(z)), values)
        # Bending the columns changed their correlations. Remove those, and put in the data's.
        left, _, right = np.linalg.svd(_standardise(y), full_matrices=False)
        return points.mean(axis=0) + points.std(axis=0) * (left @ right @ directions.T * lengths @ directions)

    return draw


def _one_peak(column: np.ndarray) -> np.ndarray:
    """The sorted values, respaced so that their gaps narrow towards one peak and widen after it.

    >>> _one_peak(np.array([0, 1, 2, 12, 13, 14, 15, 16])).tolist()
    [0.0, 4.0, 8.0, 12.0, 13.0, 14.0, 15.0, 16.0]
    """
    values = np.sort(column)
    gaps = np.diff(values)
    fits = []
    for peak in np.linspace(1, len(gaps) - 1, 11).astype(int):
        before, after = isotonic_regression(gaps[:peak], increasing=False), isotonic_regression(gaps[peak:])
        fits.append(np.r_[values[0], before.x, after.x].cumsum())
    return min(fits, key=lambda fit: np.abs(fit - values).sum())


def _standardise(points: np.ndarray) -> np.ndarray:
    return (points - points.mean(axis=0)) / np.where(np.ptp(points, axis=0) > 0, points.std(axis=0), np.inf)
