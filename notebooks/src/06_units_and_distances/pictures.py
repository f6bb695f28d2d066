"""Parcels, wines and embeddings, as their units and distances change."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clusterval.lessons.language import t
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color
from clusterval.wording.letters import shorten
from clusterval.wording.rounding import fixed, percent

from ..drawing import dots, left_to_right

MOST_BARS = 13


def parcels(versions: Mapping[str, pd.DataFrame]) -> Figure:
    """Four parcels in each unit of length, with both axes to one scale, as a distance sees them."""
    figure, panels = pyplot.subplots(1, len(versions), figsize=(WIDTH, 2.9))
    for ax, (unit, frame) in zip(panels, versions.items(), strict=True):
        ax.scatter(frame["weight"], frame["length"], 25, INK)
        for name, place in frame.iterrows():
            right, above = place > frame.mean()
            offset = (9 if right else -9, 6 if above else -12)
            ax.annotate(str(name), tuple(place), offset, textcoords="offset points", ha="center")
        ax.margins(0.25)
        ax.set_aspect("equal", "datalim")
        ax.set(xlabel=t("무게(kg)", "Weight (kg)"), ylabel=t(f"길이({unit})", f"Length ({unit})"))
    return figure


def shares(share: pd.Series) -> Axes:
    """The largest shares, a bar for each column."""
    share = share.sort_values().tail(MOST_BARS)
    _, ax = pyplot.subplots(figsize=(WIDTH, 0.7 + 0.19 * max(len(share), 6)))
    bars = ax.barh(
        range(len(share)), share, color=color(0), tick_label=[shorten(str(name), 28) for name in share.index]
    )
    ax.bar_label(bars, [percent(part) for part in share], padding=3)
    ax.set(
        xlim=(0, 1.2),
        xticks=np.linspace(0, 1, 6),
        xlabel=t("거리의 제곱에서 차지하는 비중", "Share of the squared distances"),
    )
    return ax


def wines(wine: pd.DataFrame, labellings: Mapping[str, Any]) -> Figure:
    """Two of the columns in their recorded units, with a panel for each set of labels."""
    figure, panels = pyplot.subplots(1, len(labellings), figsize=(WIDTH, 2.6), sharey=True, squeeze=False)
    for ax, (title, labels) in zip(panels[0], labellings.items(), strict=True):
        _wines(ax, wine, labels)
        ax.set_title(title)
        ax.label_outer()
    return figure


def unit_change(wine: pd.DataFrame, labels: Any, scores: pd.DataFrame, power: float) -> Figure:
    """The clusters with proline divided by 10 ** power, and where that lies on the curves of silhouette and ARI."""
    figure, (left, right) = pyplot.subplots(1, 2, figsize=(WIDTH, 3.1))
    _wines(left, wine.assign(proline=wine["proline"] / 10**power), labels)
    left.set_xlabel(f"proline ÷ {10**power:,.{0 if power == int(power) else 1}f}")
    left.set_title(t("k-평균의 군집", "The k-means clusters"))
    for column, name, line in (("silhouette", t("실루엣", "Silhouette"), "-"), ("ari", "ARI", "--")):
        now = scores.loc[power, column]
        right.plot(scores.index, scores[column], line, color=INK, label=f"{name} {fixed(now)}")
        right.plot(power, now, "o", color=color(5))
    right.axvline(power, color=PALE, zorder=0)
    right.set_xticks(range(5), [f"{10**tick:,}" for tick in range(5)])
    right.set(ylim=(0.3, 0.75), xlabel=t("proline을 나누는 수", "Divisor of proline"))
    right.legend(loc="lower center", bbox_to_anchor=(0.5, 0.98), ncols=2, frameon=False, columnspacing=1)
    return figure


def three_points(points: Mapping[str, Sequence[float]]) -> Axes:
    _, ax = pyplot.subplots(figsize=(3.2, 2.2))
    for name, (x, y) in points.items():
        ax.plot([0, x], [0, y], color=GREY, linewidth=1, marker="o", markevery=[1], markerfacecolor=INK)
        ax.annotate(f"{name} ({x}, {y})", (x, y), (7, -5), textcoords="offset points")
    ax.set(xlim=(0, 11), ylim=(0, 9), aspect="equal")
    return ax


def embeddings(vectors: np.ndarray, unit_vectors: np.ndarray, labels: np.ndarray) -> Figure:
    figure, (left, right) = pyplot.subplots(1, 2, figsize=(WIDTH, 3.1))
    angles = np.linspace(0, np.pi / 2)
    right.plot(np.cos(angles), np.sin(angles), color=PALE, zorder=0)
    for ax, points in ((left, vectors), (right, unit_vectors)):
        dots(ax, points, labels, 14, left_to_right(points, labels))
        reach = (0, 1.08 * points.max())
        ax.set(xlim=reach, ylim=reach, aspect="equal")
    left.set_title(t("원래 벡터", "As they come"))
    right.set_title(t("길이를 1로 정규화", "Normalised to length 1"))
    return figure


def _wines(ax: Axes, wine: pd.DataFrame, labels: Any) -> None:
    points = wine[["proline", "flavanoids"]]
    dots(ax, points, labels, 14, left_to_right(points, labels))
    ax.set(xlabel="proline", ylabel="flavanoids")
