"""Reference data: like the user's in spread, correlation, skew and ties, but with no clusters."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import special, stats

Draw = Callable[[np.random.Generator], np.ndarray]


def fit_references(points: np.ndarray) -> dict[str, Draw]:
    """Three samplers. Any one alone would take data of another one's shape for clustered."""
    tied = np.array([_is_tied(column) for column in points.T])
    source = _undo_coarseness(points, tied)
    samplers = {
        "uniform": _uniform(source),
        "heavy_tailed": _heavy_tailed(source),
        "skewed": _skewed(source, tied),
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

    def draw(rng: np.random.Generator) -> np.ndarray:
        stretch = np.sqrt(freedom / rng.chisquare(freedom, (len(points), 1)))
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


def _skewed(points: np.ndarray, tied: np.ndarray) -> Draw:
    """A Gaussian after each column's Box-Cox transform, with its power and origin chosen from a grid."""
    free = ~tied
    x = points[:, free]
    sign = np.where(((x - x.mean(axis=0)) ** 3).sum(axis=0) < 0, -1, 1)  # a long left tail is mirrored
    low, sd = (sign * x).min(axis=0), x.std(axis=0)
    x = (sign * x - low) / sd
    grid = np.array([(gap, power) for gap in (0.001, 0.01, 0.03, 0.1, 0.3, 1, 3) for power in (0, 0.25, 0.5, 1)])
    gap, power = grid[np.argmax([_normality(special.boxcox(x + g, p)) for g, p in grid], axis=0)].T
    normal = points.copy()
    normal[:, free] = special.boxcox(x + gap, power)
    centre, spread = normal.mean(axis=0), np.where(np.ptp(normal, axis=0) > 0, normal.std(axis=0), 1)
    axes = _axes((normal - centre) / spread)
    floor = np.where(power < 1, special.boxcox(1e-6, power), -np.inf)

    def draw(rng: np.random.Generator) -> np.ndarray:
        y = centre + spread * (rng.normal(size=(len(points), len(axes))) @ axes)
        bent = y[:, free].clip(floor)
        y[:, free] = sign * (low + sd * (np.where(power < 1, special.inv_boxcox(bent, power), bent + 1) - gap))
        return y

    return draw
