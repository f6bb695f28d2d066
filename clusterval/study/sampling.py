"""The samples that stand in for large data."""

import numpy as np


def some_rows(n_rows: int, limit: int, seed: int) -> np.ndarray:
    """All rows, or a seeded sample of `limit` of them, in order."""
    if n_rows <= limit:
        return np.arange(n_rows)
    return np.sort(np.random.default_rng(seed).choice(n_rows, limit, replace=False))


def check_rows(shape: tuple[int, ...]) -> int:
    """The most rows that a resampling check uses."""
    return 2_000 if shape[1] <= 100 else 1_000
