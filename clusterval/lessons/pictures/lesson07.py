"""Long, curved and uneven groups in the plane, always with both axes to one scale."""

from collections.abc import Mapping
from math import ceil
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from clusterval.indices.davies_bouldin import davies_bouldin
from clusterval.indices.partition import NOISE
from clusterval.indices.silhouette import silhouette
from clusterval.lessons.checking import Translate
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color, marker


def river(houses: np.ndarray, labellings: Mapping[str, Any], t: Translate) -> Figure:
    figure, axes = pyplot.subplots(1, len(labellings), figsize=(WIDTH, 1.9), sharey=True)
    for ax, (title, labels) in zip(axes, labellings.items(), strict=True):
        ax.axhspan(0.8, 2.2, color=PALE, zorder=0)
        ax.text(5, 1.5, t("강", "river"), ha="center", va="center")
        _dots(ax, houses, labels, 50)
        ax.set(title=title, aspect="equal", xticks=range(0, 11, 2), yticks=[0, 3], ylim=(-0.8, 3.8))
    return figure


def panels(cases: Mapping[str, tuple[np.ndarray, Any]], columns: int = 2, height: float = 2.0) -> Figure:
    """A panel for each title's points and labels. DBSCAN's noise is drawn as crosses."""
    figure, axes = _grid(len(cases), columns, height)
    for ax, (title, (points, labels)) in zip(axes, cases.items(), strict=True):
        _dots(ax, points, labels, 20 / columns)
        ax.set_title(title)
    return figure


def through_the_scores(points: np.ndarray, labels: np.ndarray, t: Translate) -> Figure:
    """What each index sees: the points with a negative silhouette, and a circle for each cluster."""
    figure, (left, right) = _grid(2, 2, 2.4)
    negative = silhouette(points, labels).values < 0
    _dots(left, points, labels, 10)
    left.scatter(points[negative, 0], points[negative, 1], 45, facecolors="none", edgecolors=INK, linewidths=0.6)
    left.set_title(t("동그라미: 실루엣 계수가 음수인 점", "Circled: a negative silhouette"))
    _dots(right, points, labels, 10)
    index = davies_bouldin(points, labels)
    assert index.centroids is not None
    for centroid, spread in zip(index.centroids, index.spreads, strict=True):
        right.add_patch(Circle(centroid, spread, fill=False, color=INK, linestyle="--"))
        right.plot(*centroid, "+", color=INK, markersize=10)
    right.set_title(t("중심(+)과 퍼짐(점선)", "Centroids (+) and spreads (dashed)"))
    return figure


def _grid(count: int, columns: int, height: float) -> tuple[Figure, list[Axes]]:
    rows = ceil(count / columns)
    figure, axes = pyplot.subplots(rows, columns, figsize=(WIDTH, height * rows), squeeze=False)
    for ax in axes.flat:
        ax.set_aspect("equal", "datalim")
        ax.set(xticks=[], yticks=[])
        ax.spines[:].set(visible=True, color=PALE)
    return figure, list(axes.flat)


def _dots(ax: Axes, points: np.ndarray, labels: Any, size: float) -> None:
    labels = np.asarray(labels)
    for place, cluster in enumerate(dict.fromkeys(labels[labels != NOISE])):
        x, y = points[labels == cluster].T
        ax.scatter(x, y, size, color(place), marker=marker(place), linewidths=0)
    x, y = points[labels == NOISE].T
    ax.scatter(x, y, 1.3 * size, GREY, marker="x", linewidths=0.8)
