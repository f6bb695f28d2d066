"""The marks that several lessons draw."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from sklearn.isotonic import isotonic_regression

from clusterval.lessons.language import t
from clusterval.plot.style import GREY, PALE, WIDTH, color, marker

NOISE = -1


def dots(ax: Axes, points: Any, labels: Any, size: float, order: Sequence[Any] | None = None) -> None:
    """Points in the plane, with a colour and a marker for each cluster, and grey crosses for noise.

    Clusters take their colours in `order`, or else in the order of their labels.
    """
    points = np.asarray(points)
    labels = np.asarray(labels)
    if order is None:
        order = np.unique(labels).tolist()
    clusters = [cluster for cluster in order if cluster != NOISE]
    for place, cluster in enumerate(clusters):
        x, y = points[labels == cluster].T
        name = t(f"군집 {place + 1}", f"Cluster {place + 1}")
        ax.scatter(x, y, size, color(place), marker=marker(place), linewidths=0, label=name)
    if NOISE in labels.tolist():
        x, y = points[labels == NOISE].T
        ax.scatter(x, y, 1.3 * size, GREY, marker="x", linewidths=0.8, label=t("노이즈", "Noise"))


def by_appearance(labels: Any) -> list[Any]:
    """An order in which a group keeps its colour from one panel to the next."""
    return list(dict.fromkeys(labels))


def left_to_right(points: Any, labels: Any) -> list[Any]:
    """An order that follows position, since an algorithm numbers its clusters afresh in every run."""
    x = np.asarray(points)[:, 0]
    labels = np.asarray(labels)
    return sorted(set(labels), key=lambda cluster: x[labels == cluster].mean())


def frame(ax: Axes) -> None:
    """A pale box with no ticks, and both axes to one scale."""
    ax.set(xticks=[], yticks=[], aspect="equal", adjustable="datalim")
    ax.spines[:].set(visible=True, color=PALE)


def splits(points: Sequence[float], candidates: Mapping[int, Sequence[Sequence[float]]]) -> Axes:
    """The same points on a line for each k, with a band behind each cluster."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 0.9 + 0.42 * len(candidates)))
    for row, clusters in enumerate(candidates.values()):
        for cluster, members in enumerate(clusters):
            ax.barh(row, np.ptp(members) + 0.8, 0.6, min(members) - 0.4, color=PALE)
            ax.scatter(members, [row] * len(members), 36, color(cluster), marker=marker(cluster), zorder=3)
    ax.set_yticks(range(len(candidates)), [f"k = {k}" for k in candidates])
    ax.set(xticks=points, xlim=(min(points) - 1, max(points) + 1), xlabel=t("위치", "Position"))
    ax.invert_yaxis()
    return ax


def label_apart(ax: Axes, xs: Sequence[float], ys: Sequence[float], texts: Sequence[str], up: Sequence[bool]) -> None:
    """Write each text above or below its point. Crowded texts move sideways, on a thin line, and turn if they must.

    Set the limits of x first.
    """
    left, right = ax.get_xlim()
    room = 0.85 * 72 * ax.figure.get_figwidth()  # the width of the axes, in points
    width = 6.8 * max(map(len, texts)) + 4
    rotation = 0
    if width * len(texts) > room:
        width = 15
        rotation = 90
    order = np.argsort(xs, kind="stable")
    wanted = (np.asarray(xs, float)[order] - left) / (right - left) * room
    steps = width * np.arange(len(order))
    placed = isotonic_regression(wanted - steps, y_min=width / 2, y_max=room - steps[-1] - width / 2) + steps
    for row, shift in zip(order, placed - wanted, strict=True):
        rise = 1 if up[row] else -1
        side = "bottom" if up[row] else "top"
        look = {"ha": "center", "va": side, "rotation": rotation, "textcoords": "offset points"}
        place = (xs[row], ys[row])
        moved = abs(shift) > width / 3
        offset = (shift, rise * (16 if moved else 8))
        ax.annotate(texts[row], place, offset, **look)
        if moved:
            line = {"arrowstyle": "-", "color": GREY, "linewidth": 0.5}
            ax.annotate("", place, offset, textcoords="offset points", arrowprops=line)
