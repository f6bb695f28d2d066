"""Word counts, cluster profiles, and where the rare inquiries end up."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clusterval.lessons.language import t
from clusterval.plot.style import INK, PALE, WIDTH, color, marker
from clusterval.wording.rounding import fixed


def word_map(X: pd.DataFrame) -> Axes:
    """A column for each inquiry, dark where it uses a word."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.6))
    ax.imshow(X.T, cmap="Greys", vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    ax.set_yticks(range(X.shape[1]), X.columns)
    ax.set_xlabel(t("문의 번호", "Inquiry number"))
    return ax


def profile(means: pd.DataFrame) -> Axes:
    """Each cluster's mean for each word."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 1 + 0.36 * len(means)))
    ax.imshow(means, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for (row, column), value in np.ndenumerate(means.to_numpy()):
        if value > 0:
            ink = "white" if value > 0.55 else INK
            ax.text(column, row, fixed(value), ha="center", va="center", color=ink)
    ax.set_xticks(range(means.shape[1]), means.columns, rotation=30, ha="right")
    ax.set_yticks(range(len(means)), [t(f"군집 {cluster}", f"Cluster {cluster}") for cluster in means.index])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    return ax


def queues(plans: Mapping[str, pd.Series], rare: pd.Series) -> Figure:
    """A mark for each inquiry, in the queue that each plan sends it to."""
    figure, grid = pyplot.subplots(
        len(plans), figsize=(WIDTH, 3.4), sharex=True, height_ratios=[plan.nunique() for plan in plans.values()]
    )
    for ax, (title, labels) in zip(grid, plans.items(), strict=True):
        names = list(labels.unique())
        arrivals = labels.iloc[np.random.RandomState(3).permutation(len(labels))]
        x, y, urgent = arrivals.groupby(arrivals).cumcount() + 1, arrivals.map(names.index), rare[arrivals.index]
        ax.scatter(x[~urgent], y[~urgent], 45, PALE, edgecolors="#999999", label=t("일상 문의", "Everyday"))
        ax.scatter(x[urgent], y[urgent], 55, color(3), marker=marker(2), label=t("배송 장애", "Outage"))
        ax.set_yticks(range(len(names)), names)
        ax.set(title=title, ylim=(len(names) - 0.4, -0.6))
    grid[-1].legend(loc="lower right", frameon=False, handletextpad=0)
    grid[-1].set_xlabel(t("대기 순서", "Place in the queue"))
    return figure


def finer(ks: Sequence[int], silhouettes: Sequence[float], agreement: Sequence[float]) -> Axes:
    """The internal and the external score as the clusters get finer."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 3))
    ax.plot(ks, silhouettes, marker=marker(0), color=color(0), label=t("평균 실루엣 계수", "Mean silhouette"))
    ax.plot(ks, agreement, "--", marker=marker(1), color=color(1), label=t("주제와의 ARI", "ARI with the topics"))
    ax.set(xlabel=t("군집 수 k", "Number of clusters, k"), xticks=ks, ylim=(0, 1))
    ax.legend(loc="upper right", frameon=False)
    return ax
