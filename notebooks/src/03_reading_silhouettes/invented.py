"""Invented data for looking for a valley."""

import numpy as np

# Sixteen rows, and two centres that stand for those found on other rows. No row falls on a window's edge.
ROWS = np.array(
    [
        *[(1, 3), (2, 1), (0, 3), (2, 2), (0, 2), (1, 1), (1, 4), (3, 3)],
        *[(5, 3), (4, 4), (5, 5), (6, 2), (4, 5), (6, 4), (5, 2), (6, 3)],
    ]
)
CENTRES = np.array([(1, 2), (5, 4)])


def budgets() -> np.ndarray:
    """Each household's percentages for food, housing and the rest. Every division is equally likely.

    >>> shares = budgets()
    >>> shares.shape, bool(np.allclose(shares.sum(axis=1), 100))
    ((300, 3), True)
    """
    return 100 * np.random.default_rng(1).dirichlet([1, 1, 1], size=300)
