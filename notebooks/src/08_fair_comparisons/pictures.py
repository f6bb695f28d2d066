"""Maps of addresses, and what a score leaves out."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clusterval import davies_bouldin, silhouette
from clusterval.lessons.language import t
from clusterval.plot.style import INK, WIDTH, color, marker
from clusterval.wording.rounding import fixed

from ..drawing import NOISE, dots, left_to_right


def maps(X: np.ndarray, labellings: Mapping[str, np.ndarray], ringed: Sequence[int] = ()) -> Figure:
    """A map for each labelling, with noise as crosses and a ring round the given rows."""
    size = (WIDTH, 3.3 if len(labellings) == 1 else 2.7)
    figure, grid = pyplot.subplots(1, len(labellings), figsize=size, sharey=True, squeeze=False)
    for ax, (title, labels) in zip(grid[0], labellings.items(), strict=True):
        dots(ax, X, labels, 13, left_to_right(X, labels))
        if NOISE in labels:
            ax.legend(handles=[ax.collections[-1]], loc="lower right", handletextpad=0)
        if len(ringed):
            ax.scatter(*X[list(ringed)].mean(axis=0), s=600, facecolors="none", edgecolors=INK)
        ax.set(title=title, xlabel=t("동쪽(km)", "East (km)"), aspect="equal", xlim=(-0.5, 11.5), ylim=(-0.5, 7.5))
    grid[0, 0].set_ylabel(t("북쪽(km)", "North (km)"))
    return figure


def lone_points(points: Sequence[float], labellings: Sequence[Sequence[int]]) -> Figure:
    """Both indices, as one point after another is set alone."""
    figure, grid = pyplot.subplots(1, 2, figsize=(WIDTH, 2.6))
    lone = [sum(labels.count(label) == 1 for label in labels) for labels in labellings]
    panels = {
        t("데이비스-볼딘 지수\n낮을수록 좋음", "Davies-Bouldin\nlower is better"): [
            davies_bouldin(points, labels).score for labels in labellings
        ],
        t("평균 실루엣 계수\n높을수록 좋음", "Mean silhouette\nhigher is better"): [
            silhouette(points, labels).score for labels in labellings
        ],
    }
    for place, (ax, (title, scores)) in enumerate(zip(grid, panels.items(), strict=True)):
        ax.bar_label(ax.bar(lone, scores, 0.6, color=color(place)), [fixed(score) for score in scores], padding=2)
        ax.set_title(title, linespacing=1.4)
        ax.set(xlabel=t("혼자인 점의 수", "Lone points"), xticks=lone, ylim=(0, 1.2 * max(scores)))
    return figure


def trade_off(table: pd.DataFrame) -> Axes:
    """By eps: the silhouette without noise, and the share of the rows that it rests on."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.9))
    ticks = range(len(table))
    share = table["judged"] / table["rows"]
    ax.bar(ticks, share, 0.6, color="#cccccc", label=t("군집에 든 행의 비율", "Share of rows in a cluster"))
    name = t("평균 실루엣 계수(노이즈 제외)", "Mean silhouette, noise left out")
    ax.plot(ticks, table["silhouette"], marker=marker(0), color=color(0), linestyle="none", label=name)
    for tick, score in zip(ticks, table["silhouette"], strict=True):
        text, height = (t("점수\n없음", "no\nscore"), 0.02) if np.isnan(score) else (fixed(score), score + 0.04)
        ax.text(tick, height, text, ha="center", va="bottom")
    ax.set_xticks(ticks, [f"{eps:g}" for eps in table.index])
    ax.set(xlabel=t("반지름(km)", "Radius (km)"), ylim=(0, 1.1), yticks=np.linspace(0, 1, 6))
    ax.figure.legend(loc="outside upper center", ncols=2, frameon=False, handletextpad=0.3, columnspacing=1)
    return ax
