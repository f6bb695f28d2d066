"""Where labels can stand near their points without covering one another. Every length is in points."""

import numpy as np
from matplotlib.axes import Axes

from clusterval.plot.style import POINTS, size_of

GAPS = (3, 6, 10, 15, 21, 28, 36, 46, 58, 72, 90, 110, 135)  # between a point and its label
ANGLES = np.radians([90, 270, 0, 180, 45, 135, 225, 315, 20, 160, 200, 340, 70, 110, 250, 290])  # the best first
DOT_SIZE = 4
CROWD = 30  # points nearer than this compete for room


class Placer:
    """Each label takes the nearest place that is still free. Make one when the Axes has its final limits."""

    def __init__(self, ax: Axes) -> None:
        figure = ax.get_figure(root=True)
        if figure and (layout := figure.get_layout_engine()):
            layout.execute(figure)
        ax.autoscale_view()
        ax.apply_aspect()
        self._ax = ax
        self._middles = np.empty((0, 2))  # of the boxes that are taken
        self._sizes = np.empty((0, 2))

    def keep_clear(self, xy: np.ndarray) -> None:
        """Let no later label cover these dots."""
        self._take(self._on_page(xy), np.full(xy.shape, DOT_SIZE))

    def crowded_first(self, xy: np.ndarray) -> np.ndarray:
        """An order for labelling these dots, in which those with least room choose first."""
        places = self._on_page(xy)
        distances = np.linalg.norm(places[:, None] - places, axis=2)
        return np.argsort(-(distances < CROWD).sum(axis=1), kind="stable")

    def place(self, xy: np.ndarray, width: float, height: float) -> np.ndarray | None:
        """How far the label's middle must move from its point. None if there is no room anywhere near."""
        size = np.array([width, height])
        moves = _moves(size)
        middles = self._on_page(xy) + moves
        is_inside = ((middles >= size / 2) & (middles <= size_of(self._ax) - size / 2)).all(axis=1)
        overlaps = (abs(middles[:, None] - self._middles) < (size + self._sizes) / 2).all(axis=2)
        free = np.flatnonzero(is_inside & ~overlaps.any(axis=1))
        if not len(free):
            return None
        self._take(middles[free[0]], size)
        return moves[free[0]]

    def _on_page(self, xy: np.ndarray) -> np.ndarray:
        pixels = self._ax.transData.transform(xy) - self._ax.bbox.p0
        return pixels * POINTS / self._ax.figure.dpi

    def _take(self, middles: np.ndarray, sizes: np.ndarray) -> None:
        self._middles = np.vstack([self._middles, middles])
        self._sizes = np.vstack([self._sizes, sizes])


def _moves(size: np.ndarray) -> np.ndarray:
    """The places to try: on the point itself, and then on ever wider rings round it."""
    directions = np.c_[np.cos(ANGLES), np.sin(ANGLES)]
    touching = directions / abs(directions).max(axis=1, keepdims=True) * size / 2
    return np.vstack([np.zeros(2), *(touching + gap * directions for gap in GAPS)])
