"""Simulated customers and cells, for practice in reporting. None of it describes real people or tissue."""

import numpy as np
import pandas as pd

# Size, then the typical days since the last order, orders a year, and amount per order.
_SEGMENTS = [(80, 150, 3, 25), (60, 10, 30, 20), (35, 30, 8, 150), (25, 110, 4, 190)]
_CELLS = {"A": 90, "B1": 50, "B2": 40}
_GENES = 200


def make_customers() -> pd.DataFrame:
    """Four kinds of customer, of which the last two are alike.

    >>> make_customers().shape
    (200, 3)
    """
    rng = np.random.default_rng(0)
    segments = [rng.lognormal(np.log(typical), 0.3, (size, 3)) for size, *typical in _SEGMENTS]
    return pd.DataFrame(np.ceil(np.vstack(segments)), columns=["days", "orders", "amount"])


def make_cells() -> tuple[np.ndarray, np.ndarray]:
    """Counts of each gene in each cell, and the cells' true types. B1 and B2 share most of their marker genes.

    >>> counts, types = make_cells()
    >>> counts.shape, np.unique(types).tolist()
    ((180, 200), ['A', 'B1', 'B2'])
    """
    rng = np.random.default_rng(0)
    types = np.repeat(list(_CELLS), list(_CELLS.values()))
    rates = np.tile(rng.uniform(1, 4, _GENES), (len(types), 1))
    rates[types == "A", :30] *= 4
    rates[types != "A", 30:60] *= 4
    rates[types == "B1", 60:68] *= 4
    rates[types == "B2", 68:76] *= 4
    depth = rng.lognormal(0, 0.2, (len(types), 1))  # some cells are read more deeply than others
    return rng.poisson(rates * depth), types
