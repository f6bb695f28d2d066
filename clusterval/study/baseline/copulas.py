"""Data that is like the user's, but has no clusters."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse, special
from scipy.optimize import isotonic_regression
from scipy.sparse.linalg import norm

from clusterval.indices.scaling import Scaling

MAX_TIED_VALUES = 30
MAX_CORRECTED_COLUMNS = 200

Draw = Callable[[np.random.Generator], np.ndarray]


def copula(points: np.ndarray) -> Draw:
    """A Gaussian copula: the data's correlations, and each column's own values, respaced to have one peak."""
    margins = np.column_stack([np.sort(column) if _is_tied(column) else _one_peak(column) for column in points.T])
    z = _standardised(points) / np.sqrt(len(points))
    if points.shape[1] <= MAX_CORRECTED_COLUMNS:
        # Coarse or skewed margins weaken a correlation, so the normal draws need a stronger one.
        quantiles = _standardised(special.ndtri((np.arange(len(points)) + 0.5) / len(points)))
        kept = (quantiles @ _standardised(margins) / len(points)).clip(0.7)
        wanted = (z.T @ z / np.outer(kept, kept)).clip(-1, 1)
        np.fill_diagonal(wanted, 1)
        values, vectors = np.linalg.eigh(wanted)
        z = (vectors * np.sqrt(values.clip(0))).T
    elif len(z) > z.shape[1]:
        z = np.asarray(np.linalg.qr(z, mode="r"))  # the same correlations from fewer random numbers
    return partial(_draw, margins, z)


def mixed_copula(given: pd.DataFrame, scaling: Scaling, variables: list[str], columns: np.ndarray) -> Draw:
    """The same for a table with categories, whose levels are put in the order of their rows' leading component.

    `variables` and `columns` are the order to work in, before and after the scaling.
    """
    features = given[variables]
    points = scaling.apply(given).take(columns, axis=1)
    components = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)[0]
    leading = pd.Series(components[:, 0], features.index)
    orders = {name: leading.groupby(features[name]).mean().sort_values().index for name in scaling.levels}
    orders |= {name: pd.Index(order) for name, order in scaling.orders.items()}
    coded = features.assign(**{name: order.get_indexer(features[name]) for name, order in orders.items()})
    draw_codes = copula(coded.to_numpy(float))

    def draw(rng: np.random.Generator) -> np.ndarray:
        drawn = pd.DataFrame(draw_codes(rng), columns=features.columns)
        levels = {name: order[drawn[name].round().astype(int)] for name, order in orders.items()}
        return scaling.apply(drawn.assign(**levels)[given.columns]).take(columns, axis=1)

    return draw


def shuffled_columns(points: sparse.csr_array) -> Draw:
    """For a sparse table, such as words in texts: its values are dealt out anew, each within its own column.

    A row keeps its number of values, and its length.
    """
    used = points[:, np.unique(points.indices)].tocoo()
    lengths = norm(points, axis=1)

    def draw(rng: np.random.Generator) -> np.ndarray:
        dealt = sparse.csr_array((used.data, (rng.permutation(used.row), used.col)), used.shape)
        stretch = lengths / norm(dealt, axis=1).clip(1e-300)
        return sparse.csr_array(dealt * stretch[:, None])

    return draw


def _draw(margins: np.ndarray, axes: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    normal = _standardised(rng.normal(size=(len(margins), len(axes))) @ axes)
    places = (special.ndtr(normal) * len(margins)).astype(int).clip(max=len(margins) - 1)
    return np.take_along_axis(margins, places, axis=0)


def _is_tied(column: np.ndarray) -> bool:
    """Ties alone raise a silhouette, so ratings and columns that are often 0 keep their values."""
    counts = np.unique(column, return_counts=True)[1]
    return len(counts) <= min(MAX_TIED_VALUES, len(column) / 2) or counts.max() > max(len(column) / 4, 2)


def _one_peak(column: np.ndarray) -> np.ndarray:
    """The sorted values, respaced so that their steps narrow towards one peak and widen after it.

    >>> _one_peak(np.array([0, 1, 2, 12, 13, 14, 15, 16])).tolist()
    [0.0, 4.0, 8.0, 12.0, 13.0, 14.0, 15.0, 16.0]
    """
    values = np.sort(column)
    steps = np.diff(values)
    fits = []
    for peak in np.linspace(1, len(steps) - 1, 11).astype(int):
        before = isotonic_regression(steps[:peak], increasing=False)
        after = isotonic_regression(steps[peak:])
        fits.append(np.r_[values[0], before.x, after.x].cumsum())
    return min(fits, key=lambda fit: np.abs(fit - values).sum())


def _standardised(points: np.ndarray) -> np.ndarray:
    deviations = np.where(np.ptp(points, axis=0) > 0, points.std(axis=0), np.inf)
    return (points - points.mean(axis=0)) / deviations
