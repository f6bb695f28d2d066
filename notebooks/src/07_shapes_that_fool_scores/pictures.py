"""Long, curved and uneven groups in the plane, always with both axes to one scale."""

from collections.abc import Mapping
from math import ceil
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist

from clusterval import davies_bouldin, dbcv, silhouette
from clusterval.lessons.language import t
from clusterval.plot.style import INK, PALE, WIDTH
from clusterval.wording.rounding import fixed

from ..drawing import by_appearance, dots, frame


def river(houses: np.ndarray, labellings: Mapping[str, Any]) -> Figure:
    figure, axes = pyplot.subplots(1, len(labellings), figsize=(WIDTH, 1.9), sharey=True)
    for ax, (title, labels) in zip(axes, labellings.items(), strict=True):
        ax.axhspan(0.8, 2.2, color=PALE, zorder=0)
        ax.text(5, 1.5, t("강", "river"), ha="center", va="center")
        dots(ax, houses, labels, 50, by_appearance(labels))
        ax.set(title=title, aspect="equal", xticks=range(0, 11, 2), yticks=[0, 3], ylim=(-0.8, 3.8))
    return figure


def panels(cases: Mapping[str, tuple[np.ndarray, Any]], columns: int = 2, height: float = 2.0) -> Figure:
    """A panel for each title's points and labels. DBSCAN's noise is drawn as crosses."""
    figure, axes = _grid(len(cases), columns, height)
    for ax, (title, (points, labels)) in zip(axes, cases.items(), strict=True):
        dots(ax, points, labels, 20 / columns, by_appearance(labels))
        ax.set_title(title)
    return figure


def with_ruler(points: np.ndarray, labels: np.ndarray, eps: float) -> Figure:
    """The groups, large enough to draw on, above a bar as long as DBSCAN's radius."""
    figure, (ax,) = _grid(1, 1, 2.8)
    dots(ax, points, labels, 12, by_appearance(labels))
    left, bottom = points.min(axis=0) - [0, eps]
    ax.plot([left, left + eps], [bottom, bottom], "|-", color=INK)
    ax.annotate(f"eps = {eps:g}", (left + eps, bottom), (6, 0), textcoords="offset points", va="center")
    return figure


def through_the_scores(points: np.ndarray, labels: np.ndarray) -> Figure:
    """What each index sees: the points with a negative silhouette, and a circle for each cluster."""
    figure, (left, right) = _grid(2, 2, 2.4)
    negative = silhouette(points, labels).values < 0
    dots(left, points, labels, 10, by_appearance(labels))
    left.scatter(points[negative, 0], points[negative, 1], 45, facecolors="none", edgecolors=INK, linewidths=0.6)
    left.set_title(t("동그라미: 실루엣 계수가 음수인 점", "Circled: a negative silhouette"))
    dots(right, points, labels, 10, by_appearance(labels))
    index = davies_bouldin(points, labels)
    assert index.centroids is not None
    for centroid, spread in zip(index.centroids, index.spreads, strict=True):
        right.add_patch(Circle(centroid, spread, fill=False, color=INK, linestyle="--"))
        right.plot(*centroid, "+", color=INK, markersize=10)
    right.set_title(t("중심(+)과 퍼짐(점선)", "Centroids (+), spreads (dashed)"))
    return figure


def steps_and_gaps(points: np.ndarray, labellings: Mapping[str, np.ndarray]) -> Figure:
    """For each split in two, each cluster's longest step and the narrowest gap, as a ruler measures them."""
    figure, axes = _grid(len(labellings), 2, 2.7)
    distances = cdist(points, points)
    for ax, (title, labels) in zip(axes, labellings.items(), strict=True):
        dots(ax, points, labels, 5, by_appearance(labels))
        together = labels[:, None] == labels
        chains = minimum_spanning_tree(distances * together).toarray()
        for cluster in set(labels):
            ends = np.unravel_index((chains * (labels == cluster)).argmax(), chains.shape)
            (step,) = ax.plot(*points[list(ends)].T, color=INK, linewidth=2.5)
        ends = np.unravel_index(np.where(together, np.inf, distances).argmin(), distances.shape)
        (gap,) = ax.plot(*points[list(ends)].T, ":o", color="crimson", markersize=4)
        ax.set_title(f"{title}: DBCV {fixed(dbcv(points, labels).score)}")
    names = [t("가장 긴 걸음", "longest step"), t("가장 좁은 틈", "narrowest gap")]
    figure.legend([step, gap], names, loc="outside lower center", ncols=2, frameon=False)
    return figure


def _grid(count: int, columns: int, height: float) -> tuple[Figure, list[Axes]]:
    rows = ceil(count / columns)
    figure, axes = pyplot.subplots(rows, columns, figsize=(WIDTH, height * rows), squeeze=False)
    for ax in axes.flat:
        frame(ax)
    return figure, list(axes.flat)
