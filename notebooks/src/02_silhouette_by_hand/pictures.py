"""Points on a number line, or in the plane."""

from collections.abc import Sequence
from math import dist
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes

from clusterval import silhouette
from clusterval.lessons.language import t
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color, marker
from clusterval.wording.rounding import fixed

from ..drawing import label_apart
from .picks import in_plane, place

_RING: dict[str, Any] = {"s": 260, "facecolors": "none", "edgecolors": INK, "zorder": 4}


def number_line(points: Sequence[Any], labels: Sequence[Any]) -> Axes:
    """The points with their positions, or a map of them if they lie in the plane."""
    if in_plane(points):
        ax = _map(points, labels)
    else:
        ax = _road(points, labels, height=1.25)
        ax.set_ylim(-1, 0.4)
    _legend(ax)
    return ax


def distances(points: Sequence[Any], labels: Sequence[Any], i: int) -> Axes:
    """A line from point i to every other point, in the colour of that point's cluster."""
    others = sorted(set(range(len(points))) - {i}, key=lambda j: (labels[j] != labels[i], labels[j], points[j]))
    looks = {
        j: {"linestyle": "-" if labels[j] == labels[i] else "--", "color": color(_clusters(labels).index(labels[j]))}
        for j in others
    }
    if in_plane(points):
        ax = _map(points, labels)
        _rays(ax, points, i, looks)
    else:
        ax = _road(points, labels, height=1.1 + 0.26 * len(others))
        _spans(ax, points, i, looks)
    _legend(ax)
    return ax


def _spans(ax: Axes, points: Sequence[float], i: int, looks: dict[int, Any]) -> None:
    """On a line the distances would cover each other, so each gets a height of its own."""
    for height, (j, look) in enumerate(looks.items(), 1):
        ends = [points[i], points[j]]
        ax.plot(ends, [height, height], marker="|", **look)
        ax.text(sum(ends) / 2, height + 0.15, f"{abs(ends[1] - ends[0]):.10g}", ha="center")
    ax.axvline(points[i], color=PALE, zorder=0)
    ax.scatter(points[i], 0, label=_point_i(points[i]), **_RING)
    ax.set_ylim(-1.5, len(looks) + 1)


def _rays(ax: Axes, points: Sequence[Any], i: int, looks: dict[int, Any]) -> None:
    on_white = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    for j, look in looks.items():
        ends = np.array([points[i], points[j]])
        ax.plot(*ends.T, linewidth=1, **look)
        x, y = np.average(ends, axis=0, weights=[2, 3])  # the lines crowd near i
        ax.text(x, y, fixed(dist(*ends)), ha="center", va="center", bbox=on_white)
    ax.scatter(*points[i], label=_point_i(points[i]), **_RING)


def _point_i(point: Any) -> str:
    return t(f"점 i: 위치 {place(point)}", f"Point i, at {place(point)}")


def silhouettes(points: Sequence[Any], labels: Sequence[Any], reach: Sequence[float] = ()) -> Axes:
    """Each point's silhouette as a stem at its place on the line. Points in the plane stand in their order."""
    s = silhouette(points, labels)
    _, ax = pyplot.subplots(figsize=(WIDTH, 3))
    xs = range(len(points)) if in_plane(points) else points
    for x, value, cluster in zip(xs, s.values, s.partition.codes, strict=True):
        ax.plot([x, x], [0, value], color=color(cluster), marker=marker(cluster), markevery=[1], linewidth=2)
    ax.axhline(0, color=GREY, linewidth=0.8)
    ax.update_datalim([(x, 0) for x in reach])
    ax.autoscale_view()
    label_apart(ax, xs, s.values, [fixed(value) for value in s.values], s.values >= 0)
    if in_plane(points):
        ax.set_xticks(xs, [place(point) for point in points], rotation=90 if len(points) > 6 else 0)
    height = 1.4 if len(points) <= 10 else 2.3  # more labels than that stand upright
    ax.set(ylim=(-height, height), yticks=[-1, -0.5, 0, 0.5, 1], xlabel=t("위치", "Position"), ylabel="s(i)")
    ax.set_title(t("평균 실루엣 계수 ", "Mean silhouette ") + fixed(s.score))
    return ax


def _clusters(labels: Sequence[Any]) -> list[Any]:
    return sorted(set(labels))


def _road(points: Sequence[float], labels: Sequence[Any], height: float) -> Axes:
    _, ax = pyplot.subplots(figsize=(WIDTH, height))
    _dots(ax, [[x, 0] for x in points], labels)
    spots = sorted(set(points))
    label_apart(ax, spots, [0] * len(spots), [place(x) for x in spots], [False] * len(spots))
    ax.axhline(0, color=PALE, zorder=0)
    ax.set_axis_off()
    return ax


def _map(points: Sequence[Any], labels: Sequence[Any]) -> Axes:
    _, ax = pyplot.subplots(figsize=(WIDTH, 4.2))
    _dots(ax, points, labels)
    for point in dict.fromkeys(map(tuple, points)):
        ax.annotate(place(point), point, (0, -20), textcoords="offset points", ha="center")
    room = 0.1 * (np.ptp(points, axis=0).max() or 1)  # for the labels at the edge
    ax.update_datalim([np.min(points, axis=0) - room, np.max(points, axis=0) + room])
    ax.set(aspect="equal", adjustable="datalim", xlabel="x", ylabel="y")
    return ax


def _dots(ax: Axes, points: Sequence[Any], labels: Sequence[Any]) -> None:
    for number, cluster in enumerate(_clusters(labels)):
        x, y = np.array([point for point, label in zip(points, labels, strict=True) if label == cluster]).T
        name = t(f"군집 {cluster}", f"Cluster {cluster}")
        ax.scatter(x, y, 90, color(number), marker=marker(number), label=name, zorder=3)


def _legend(ax: Axes) -> None:
    ax.figure.legend(loc="outside upper center", ncols=4, frameon=False, handletextpad=0.2)
