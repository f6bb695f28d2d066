"""Invented points for lesson 7: two groups that the eye tells apart, and the scores may not."""

import numpy as np

from clusterval.errors import one_of

SHAPES = ("moons", "rings", "long", "unequal")
_SIZE = 120  # points in a group


def make_shape(shape: str, noise: float) -> tuple[np.ndarray, np.ndarray]:
    """Points, and the group (0 or 1) that each was drawn from.

    `noise` is the standard deviation of the jitter added to each coordinate. No point gets DBSCAN's label -1.

    >>> points, groups = make_shape("moons", noise=0.3)
    >>> points.shape, np.unique(groups).tolist()
    ((240, 2), [0, 1])
    """
    first, second = _outlines(one_of("shape", shape, SHAPES))
    points = np.vstack([first, second])
    jitter = noise * np.random.default_rng(0).standard_normal(points.shape)
    return points + jitter, np.repeat([0, 1], [len(first), len(second)])


def round_groups(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Three round groups of 40 whose edges touch, and the group of each point."""
    groups = np.repeat([0, 1, 2], 40)
    centres = np.array([[0, 0], [4, 0], [2, 3.5]])
    return centres[groups] + np.random.RandomState(seed).standard_normal((len(groups), 2)), groups


def _outlines(shape: str) -> tuple[np.ndarray, np.ndarray]:
    if shape == "moons":
        arc = _directions(np.linspace(0, np.pi, _SIZE))
        return arc, np.array([1, 0.5]) - arc
    if shape == "rings":
        circle = _directions(np.linspace(0, 2 * np.pi, _SIZE, endpoint=False))
        return 0.5 * circle, 1.5 * circle
    if shape == "long":
        line = np.column_stack([np.linspace(-2, 2, _SIZE), np.zeros(_SIZE)])
        return line, line + np.array([0, 0.8])
    return 0.2 * _disc(), 1.5 * _disc() + np.array([2.1, 0])


def _directions(angles: np.ndarray) -> np.ndarray:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _disc() -> np.ndarray:
    """Turning by the golden angle fills a disc evenly, so that all randomness comes from the jitter."""
    steps = np.arange(_SIZE) + 0.5
    return np.sqrt(steps / _SIZE)[:, None] * _directions(steps * np.pi * (3 - np.sqrt(5)))
