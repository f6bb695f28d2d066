"""Silhouette plots, the conventional bands, scores beside those of data with no clusters, and valleys."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clusterval import silhouette
from clusterval.indices.bands import LOWEST
from clusterval.indices.silhouette import Silhouette
from clusterval.lessons.language import t
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color, marker
from clusterval.wording.rounding import fixed

from ..drawing import dots, frame

Clustered = tuple[np.ndarray, np.ndarray]  # points, labels
EDGES = [-0.25, 0.25, 0.75, 1.25]  # three equal windows: about one centre, midway, and about the other


def band_names() -> dict[str, str]:
    return {
        "strong": t("강한 군집 구조", "strong"),
        "reasonable": t("합리적인 군집 구조", "reasonable"),
        "weak": t("약한 구조", "weak"),
        "none": t("뚜렷한 구조 없음", "no substantial structure"),
    }


def sorting(points: Sequence[float], labels: Sequence[int]) -> Figure:
    """The same bars twice: in the order of the rows, and as a silhouette plot. Stored notebooks call this."""
    s = silhouette(points, labels)
    orders = {
        t("자료에 적힌 순서대로", "In the order of the data"): np.arange(len(points)),
        t("군집별로, 긴 막대부터", "By cluster, longest first"): np.lexsort((-s.values, s.partition.codes)),
    }
    figure, panels = pyplot.subplots(1, 2, figsize=(WIDTH, 2.5))
    for ax, (title, order) in zip(panels, orders.items(), strict=True):
        bars = ax.barh(range(len(order)), s.values[order], color=[color(c) for c in s.partition.codes[order]])
        ax.bar_label(bars, [fixed(value) for value in s.values[order]], padding=3, fontsize=9)
        ax.set_yticks(range(len(order)), [f"{points[row]:g}" for row in order])
        ax.set(title=title, xlim=(0, 1.05), xlabel="s(i)", ylabel=t("위치", "Position"))
        ax.invert_yaxis()
    return figure


def patterns(points: np.ndarray, labelings: Sequence[np.ndarray]) -> Figure:
    """Each clustering of the points above its silhouette plot."""
    figure, panels = pyplot.subplots(2, len(labelings), figsize=(WIDTH, 4.2))
    for (above, below), labels in zip(panels.T, labelings, strict=True):
        s = silhouette(points, labels)
        _cloud(above, points, labels)
        for cluster, members in zip(s.partition.clusters, s.partition.members(), strict=True):
            box = {"boxstyle": "circle,pad=0.15", "facecolor": "white", "edgecolor": GREY}
            above.text(*points[members].mean(axis=0), str(cluster), ha="center", va="center", fontsize=8, bbox=box)
        above.set_title(f"k = {s.partition.k}, " + t("평균 ", "mean ") + fixed(s.score))
        _blades(below, s)
        below.axvline(s.score, color=INK, linestyle="--", linewidth=1)
    panels[1, 0].set_ylabel(t("군집", "Cluster"))
    return figure


def blades(s: Silhouette) -> Axes:
    """A silhouette plot that leaves the mean to the reader."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 1.5 + 0.33 * s.partition.k))
    _blades(ax, s)
    ax.set_ylabel(t("군집", "Cluster"))
    return ax


def clouds(clustered: Mapping[str, Clustered]) -> Figure:
    """Clusterings of one or two columns side by side, each with its score."""
    is_flat = all(points.shape[1] == 1 for points, _ in clustered.values())
    figure, panels = pyplot.subplots(1, len(clustered), figsize=(WIDTH, 1.4 if is_flat else 2.7), squeeze=False)
    for ax, (title, (points, labels)) in zip(panels[0], clustered.items(), strict=True):
        _cloud(ax, points, labels)
        score = fixed(silhouette(points, labels).score)
        ax.set_title(f"{title}\n" + t("평균 실루엣 계수 ", "mean silhouette ") + score, linespacing=1.5)
    return figure


def noise_by_columns(scores: Mapping[int, float]) -> Axes:
    """The score of noise against its number of columns, over the four bands."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.8))
    top = 1.0
    for (band, name), shade in zip(band_names().items(), ("0.82", "0.88", "0.94", "1"), strict=True):
        bottom = max(LOWEST[band] - 0.005, 0)  # where rounding changes the band
        ax.axhspan(bottom, top, color=shade, linewidth=0)
        ax.text(1.01, (bottom + top) / 2, name, transform=ax.get_yaxis_transform(), va="center", fontsize=9)
        top = bottom
    ax.plot(list(scores), list(scores.values()), color=color(0), marker=marker(0))
    for columns, score in scores.items():
        ax.annotate(fixed(score), (columns, score), (4, 6), textcoords="offset points", fontsize=9)
    ax.set(xticks=list(scores), xlim=(0.5, max(scores) + 1), ylim=(0, 1))
    ax.set(xlabel=t("노이즈의 열 수", "Columns of noise"), ylabel=t("평균 실루엣 계수", "Mean silhouette"))
    return ax


def against_baselines(cases: Mapping[str, pd.Series]) -> Axes:
    """For each row of a judgement's table, its silhouette above its baseline."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.5))
    looks = {
        "silhouette": (t("평균 실루엣 계수", "Mean silhouette"), -0.19, color(0)),
        "baseline": (t("기준선", "Baseline"), 0.19, PALE),
    }
    for column, (name, shift, shade) in looks.items():
        scores = [row[column] for row in cases.values()]
        bars = ax.barh(np.arange(len(cases)) + shift, scores, 0.36, color=shade, edgecolor=INK, label=name)
        ax.bar_label(bars, [fixed(score) for score in scores], padding=3)
    ax.figure.legend(loc="outside upper center", ncols=2, frameon=False)
    ax.set_yticks(range(len(cases)), list(cases))
    ax.set_xlim(0, 1.1)
    ax.invert_yaxis()
    return ax


def against_references(cases: Mapping[str, tuple[float, Sequence[float]]]) -> Axes:
    """A line for each data set, with its own score and those of its references. Stored notebooks call this."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 1.2 + 0.55 * len(cases)))
    for line, (score, references) in enumerate(cases.values()):
        ax.axhline(line, color=PALE, zorder=0)
        draws = ax.scatter(references, [line] * len(references), 260, GREY, marker="|", linewidths=1)
        own = ax.scatter(score, line, 45, color(0), marker="D", zorder=3)
        ax.annotate(fixed(score), (score, line), (0, 11), textcoords="offset points", ha="center", fontsize=9)
    names = [t("자료", "The data"), t("군집 구조가 없는 비교 자료", "References with no clusters")]
    ax.figure.legend([own, draws], names, loc="outside upper center", ncols=2, frameon=False)
    ax.set_yticks(range(len(cases)), list(cases))
    ax.set(xlim=(0, 0.8), ylim=(len(cases) - 0.5, -0.7), xlabel=t("평균 실루엣 계수", "Mean silhouette"))
    return ax


def triangle(shares: np.ndarray, labels: np.ndarray | None = None) -> Axes:
    """Rows of three percentages. A corner is 100% of one share."""
    corners = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
    names = [t("식비", "Food"), t("주거비", "Housing"), t("그 밖의 지출", "The rest")]
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.6))
    dots(ax, shares @ corners / 100, np.zeros(len(shares)) if labels is None else labels, 10)
    ax.fill(*corners.T, facecolor="none", edgecolor=GREY, linewidth=0.8)
    for name, corner, (shift, side) in zip(names, corners, [(-6, "right"), (6, "left"), (8, "left")], strict=True):
        ax.annotate(f"{name} 100%", corner, (shift, 0), textcoords="offset points", ha=side, va="center")
    ax.set_aspect("equal")
    ax.set_axis_off()
    return ax


def projection(points: np.ndarray, start: np.ndarray, end: np.ndarray) -> Axes:
    """Points dropped onto the line from A to B, and the edges of the three windows across it."""
    step = end - start
    across = np.array([-step[1], step[0]])
    _, ax = pyplot.subplots(figsize=(WIDTH, 3.3))
    ax.scatter(points[:, 0], points[:, 1], 30, color(0), zorder=3)
    for point in points:
        foot = start + step * ((point - start) @ step) / (step @ step)
        ax.plot(*np.transpose([point, foot]), color=color(0), linewidth=0.6, alpha=0.6)
    ax.plot(*np.transpose([start + EDGES[0] * step, start + EDGES[-1] * step]), color=INK, linewidth=1.2)
    for edge in EDGES:
        low, high = start + edge * step - 0.42 * across, start + edge * step + 0.45 * across
        ax.plot(*np.transpose([low, high]), "--", color=GREY, linewidth=1)
        ax.annotate(f"{edge:g}", high, (0, 3), textcoords="offset points", ha="center", fontsize=9)
    for name, centre in (("A", start), ("B", end)):
        ax.scatter(centre[0], centre[1], 60, INK, marker="X", zorder=4)
        ax.annotate(name, centre, (-7, 7), textcoords="offset points")
    ax.margins(0.08)
    ax.locator_params(integer=True, nbins=10)
    ax.set(aspect="equal", xlabel="x", ylabel="y")
    return ax


def windows(cases: Mapping[str, np.ndarray]) -> Figure:
    """For each set of positions, how many lie in each window."""
    figure, panels = pyplot.subplots(1, len(cases), figsize=(WIDTH, 2.1), sharey=True, squeeze=False)
    for ax, (title, positions) in zip(panels[0], cases.items(), strict=True):
        bars = ax.bar([0, 0.5, 1], np.histogram(positions, EDGES)[0], 0.48, color=[color(0), color(1), color(0)])
        ax.bar_label(bars, padding=2)
        ax.margins(y=0.2)
        ax.set(title=title, xticks=EDGES, xlabel=t("직선 위의 위치", "Position on the line"))
    panels[0, 0].set_ylabel(t("행의 수", "Rows"))
    return figure


def _cloud(ax: Axes, points: np.ndarray, labels: np.ndarray) -> None:
    if points.shape[1] == 1:
        points = np.column_stack([points, np.zeros(len(points))])
    dots(ax, points, labels, 10)
    frame(ax)


def _blades(ax: Axes, s: Silhouette) -> None:
    start, middles = 0, []
    for cluster, members in enumerate(s.partition.members()):
        edges = start + np.arange(len(members) + 1)
        ax.stairs(np.sort(s.values[members])[::-1], edges, orientation="horizontal", fill=True, color=color(cluster))
        middles.append(edges.mean())
        start = edges[-1] + max(5, len(s.values) // 20)  # room for the number of a tiny cluster
    ax.set_yticks(middles, [str(cluster) for cluster in s.partition.clusters])
    ax.set(xlim=(min(-0.1, s.values.min() - 0.02), 1), ylim=(start, -5), xlabel="s(i)")
