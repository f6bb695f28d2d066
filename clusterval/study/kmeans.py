"""k-means for the checks, which fit thousands of small samples. Its starts run side by side."""

from typing import Any

import numpy as np

MAX_STEPS = 30
SETTLED = 0.002  # the share of rows that may still move


def quick_kmeans(points: np.ndarray, k: int, starts: int, rng: np.random.Generator) -> np.ndarray:
    return kmeans_runs(points, [k], starts, rng)[0]


def kmeans_runs(points: np.ndarray, ks: list[int], starts: int, rng: np.random.Generator, weights: Any = 1) -> Any:
    """For each k, perhaps with a line of weights of its own, the labels of its best start."""
    runs, k, n = len(ks) * starts, max(ks), len(points)
    points = points - points.mean(axis=0)  # after which single precision suffices
    points = (points / (abs(points).max() or 1)).astype(np.float32)
    weights = np.full((len(ks), n), weights, np.float32).repeat(starts, axis=0)[:, None]
    is_spare = (np.arange(k) >= np.repeat(ks, starts)[:, None]).ravel()  # centres that a smaller k leaves unused
    centres, across = _spread_out(points, k, rng, weights[:, 0]), np.ascontiguousarray(-2 * points.T)
    members, sums = np.zeros((runs, k, n), dtype=bool), np.zeros_like(centres)
    for _ in range(MAX_STEPS):
        costs = (centres @ across).reshape(runs, k, n)
        costs += np.where(is_spare, np.inf, (centres**2).sum(axis=1)).reshape(runs, k, 1)
        lowest = costs.min(axis=1, keepdims=True)
        previous, members = members, costs == lowest
        moves = members.view(np.int8) - previous.view(np.int8)
        has_moved = moves.reshape(-1, starts * k, n).any(axis=1)  # after a few steps, only a few rows do
        if has_moved.sum() <= SETTLED * runs * n:
            break
        moved = np.flatnonzero(has_moved.any(axis=0))
        sums += (moves.take(moved, axis=2) * weights.take(moved, axis=2)).reshape(runs * k, -1) @ points[moved]
        sizes = (members @ weights.swapaxes(1, 2)).reshape(-1, 1)
        centres = sums / np.where(sizes > 0, sizes, np.inf)
    best = (lowest @ weights.swapaxes(1, 2)).reshape(-1, starts).argmin(axis=1)
    return members[np.arange(0, runs, starts) + best].argmax(axis=1)


def _spread_out(points: np.ndarray, k: int, rng: np.random.Generator, weights: np.ndarray) -> np.ndarray:
    """Greedy k-means++: each next centre is the best of a few rows that are far from the centres so far."""
    norms, every = (points**2).sum(axis=1), np.arange(len(weights))
    chosen: list[np.ndarray] = []
    nearest = np.full(weights.shape, 4 * norms.max())
    for _ in range(k):
        running = (nearest * weights).cumsum(axis=1)
        draws = rng.random((len(weights), 3 if chosen else 1), np.float32) * running[:, -1:]
        rows = (running[:, None] < draws[:, :, None]).sum(axis=2)
        squares = norms[rows][:, :, None] + norms
        squares -= (2 * points[rows.ravel()] @ points.T).reshape(squares.shape)
        np.minimum(np.maximum(squares, 0, out=squares), nearest[:, None], out=squares)
        best = (squares @ weights[:, :, None]).argmin(axis=1)[:, 0]
        chosen.append(rows[every, best])
        nearest = squares[every, best]
    return points[np.transpose(chosen).ravel()]
