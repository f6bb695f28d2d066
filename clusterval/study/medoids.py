"""Partitioning around medoids (Kaufman and Rousseeuw, 1990), on a matrix of distances."""

import numpy as np

BLOCK = 250  # rows of the matrix at a time, to stay in the cache
PROGRESS = 1e-10


def pam(distances: np.ndarray, k: int) -> np.ndarray:
    """The rows of the k medoids. Build them up one by one, then make the best swap while any helps."""
    blocks = np.array_split(distances, len(distances) // BLOCK + 1)
    medoids: list[int] = []
    nearest = np.full(len(distances), np.inf)
    for _ in range(k):
        costs = np.concatenate([np.minimum(block, nearest).sum(axis=1) for block in blocks])
        medoids.append(int(costs.argmin()))
        nearest = distances[medoids].min(axis=0)

    while True:
        nearest, second = np.sort(distances[medoids], axis=0)[:2]
        belongs = np.eye(k)[distances[medoids].argmin(axis=0)]
        # A row goes to the new medoid or stays. If its own medoid is the one to go, it falls back on its second.
        swaps = []
        for block in blocks:
            staying = np.minimum(block, nearest)
            swaps.append(staying.sum(axis=1)[:, None] + (np.minimum(block, second) - staying) @ belongs)
        costs = np.vstack(swaps)
        new, old = np.unravel_index(costs.argmin(), costs.shape)
        if costs[new, old] >= nearest.sum() * (1 - PROGRESS):
            return np.array(medoids)
        medoids[old] = int(new)
