"""Simulated delivery addresses for lesson 8: three towns, scattered farms and a small island."""

import numpy as np
import pandas as pd

_TOWNS = [((2, 2), 0.45), ((5.5, 2.2), 0.5), ((3.6, 5.2), 0.55)]  # centre and standard deviation, in km


def addresses() -> pd.DataFrame:
    """A row for each address: its position in km, and the kind of place it was drawn from."""
    rng = np.random.RandomState(8)  # unlike a Generator's, this stream is the same in every NumPy version
    towns = np.vstack([rng.normal(centre, sd, (50, 2)) for centre, sd in _TOWNS])
    farms = rng.uniform((0, 0), (7.5, 7), (26, 2))
    island = rng.normal((10.5, 6.5), 0.12, (4, 2))
    frame = pd.DataFrame(np.vstack([towns, farms, island]), columns=["east", "north"])
    return frame.assign(place=["town"] * len(towns) + ["farm"] * len(farms) + ["island"] * len(island))
