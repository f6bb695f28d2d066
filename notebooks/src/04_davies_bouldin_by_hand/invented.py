"""Invented clusters whose centroids and spreads are exactly as given."""

from collections.abc import Sequence

import numpy as np


def discs(xs: Sequence[float], spreads: Sequence[float], sizes: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """Points and labels of round clusters, with their centroids on the x axis."""
    groups = [spread * _disc(size) + [x, 0] for x, spread, size in zip(xs, spreads, sizes, strict=True)]
    return np.vstack(groups), np.repeat(range(len(sizes)), sizes)


def _disc(size: int) -> np.ndarray:
    """Turning by the golden angle fills a disc evenly. Its centroid is 0, and its spread 1."""
    steps = np.arange(size) + 0.5
    angles = steps * np.pi * (3 - np.sqrt(5))
    points = np.sqrt(steps)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    points -= points.mean(axis=0)
    return points / np.linalg.norm(points, axis=1).mean()
