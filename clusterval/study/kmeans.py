"""k-means for the checks, which fit thousands of small samples. Its starts run side by side."""

import numpy as np

MAX_STEPS = 30


def quick_kmeans(points: np.ndarray, k: int, starts: int, rng: np.random.Generator) -> np.ndarray:
    """The labels of the best start."""
    points = points - points.mean(axis=0)
    centres = _spread_out(points, k, starts, rng)
    labels = np.full((starts, len(points)), -1)
    for _ in range(MAX_STEPS):
        costs = (centres**2).sum(axis=2)[:, None] - 2 * points @ centres.transpose(0, 2, 1)
        previous, labels = labels, costs.argmin(axis=2)
        if np.array_equal(previous, labels):
            break
        members = (labels[:, None] == np.arange(k)[:, None]).astype(float)
        centres = members @ points / members.sum(axis=2, keepdims=True).clip(1)
    return labels[costs.min(axis=2).sum(axis=1).argmin()]


def _spread_out(points: np.ndarray, k: int, starts: int, rng: np.random.Generator) -> np.ndarray:
    """Greedy k-means++: each next centre is the best of a few rows that are far from the centres so far."""
    norms, every = (points**2).sum(axis=1), np.arange(starts)
    chosen: list[np.ndarray] = []
    nearest = np.full((starts, len(points)), 4 * norms.max())
    for _ in range(k):
        running = nearest.cumsum(axis=1)
        draws = rng.random((starts, 3 if chosen else 1)) * running[:, -1:]
        rows = (running[:, None] < draws[:, :, None]).sum(axis=2)
        squares = np.minimum(nearest[:, None], (norms[rows][:, :, None] + norms - 2 * points[rows] @ points.T).clip(0))
        best = squares.sum(axis=2).argmin(axis=1)
        chosen.append(rows[every, best])
        nearest = squares[every, best]
    return points[np.transpose(chosen)]
