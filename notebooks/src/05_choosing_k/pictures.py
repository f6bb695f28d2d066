"""Candidates side by side, and scores against k."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from sklearn.decomposition import PCA

from clusterval import plot
from clusterval.lessons.language import t
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color, marker
from clusterval.study.study import Study
from clusterval.wording.rounding import fixed

from ..drawing import dots
from ..drawing import splits as splits

Numbers = Sequence[float]
ALL_FOUR = ("silhouette", "davies_bouldin", "calinski_harabasz", "inertia")


def elbows(curves: Sequence[Numbers], bends: Sequence[int]) -> Axes:
    """Inertia from k = 1, the straight line between its ends, and a ring round the elbow."""
    _, panels = pyplot.subplots(1, len(curves), figsize=(WIDTH, 2.5), sharey=True, squeeze=False)
    for ax, inertias, bend in zip(panels.flat, curves, bends, strict=True):
        last = len(inertias)
        ax.plot(range(1, last + 1), inertias, "o-", color=INK, markersize=3, linewidth=1)
        ax.plot([1, last], [inertias[0], inertias[-1]], "--", color=GREY, linewidth=1)
        ax.scatter(bend, inertias[bend - 1], 130, facecolors="none", edgecolors=INK)
        ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        ax.set(xlabel="k", title=t(f"k = {last}까지\n팔꿈치 {bend}", f"Up to k = {last}\nelbow at {bend}"))
    panels[0, 0].set_ylabel(t("관성", "Inertia"))
    return panels[0, 0]


def graph_paper(total: float, last: int) -> Axes:
    """A grid on which to plot inertia by hand, with its first point drawn."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.2))
    ax.plot(1, total, "o", color=INK, markersize=4)
    ax.set(xticks=range(1, last + 1), xlim=(0.8, last + 0.2), ylim=(0, 1.08 * total))
    ax.set(xlabel="k", ylabel=t("관성", "Inertia"))
    ax.grid(color=PALE)
    return ax


def by_k(table: pd.DataFrame, columns: Sequence[str]) -> pd.DataFrame:
    """Some columns of a table whose index is k, turned on their side to fit a slide."""
    headings = {
        "silhouette": t("실루엣 ↑", "silhouette ↑"),
        "davies_bouldin": t("데이비스-볼딘 ↓", "Davies-Bouldin ↓"),
        "inertia": t("관성", "inertia"),
        "smallest": t("가장 작은 군집", "smallest cluster"),
        "first": t("1위 비율", "first"),
    }
    shown = table[list(columns)].astype(object)
    if "first" in shown:
        shown["first"] = [f"{100 * share:g}%" for share in table["first"]]
    return shown.rename(columns=headings).T


def scores(study: Study, indices: Sequence[str] = ALL_FOUR) -> Axes:
    """Each index against k, with a ring round its own favourite. Inertia gets none."""
    titles = {
        "silhouette": t("평균 실루엣 계수\n높을수록 좋음", "Mean silhouette\nhigher is better"),
        "davies_bouldin": t("데이비스-볼딘 지수\n낮을수록 좋음", "Davies-Bouldin\nlower is better"),
        "calinski_harabasz": t("칼린스키-하라바츠\n높을수록 좋음", "Calinski-Harabasz\nhigher is better"),
        "inertia": t("관성\n최솟값을 고르지 않음", "Inertia\ndo not pick the lowest"),
    }
    table = study.table()
    _, panels = pyplot.subplots(1, len(indices), figsize=(max(WIDTH, 2.6 * len(indices)), 2.3))
    for ax, index in zip(panels, indices, strict=True):
        ax.plot(table["k"], table[index], "o-", color=INK, markersize=4, linewidth=1.2)
        if index != "inertia":
            best = table.loc[study.best(index)]
            ax.scatter(best["k"], best[index], 150, facecolors="none", edgecolors=INK)
        ax.margins(x=0.09, y=0.2)
        ax.xaxis.set_major_locator(MaxNLocator(8, integer=True))
        ax.set(title=titles[index], xlabel="k")
    return panels[0]


def gaps(studies: Mapping[str, Study]) -> Axes:
    """The gap statistic of each study, on one scale."""
    _, panels = pyplot.subplots(1, len(studies), figsize=(WIDTH, 2.6), sharey=True)
    for ax, (title, study) in zip(panels, studies.items(), strict=True):
        plot.gap_statistic(study, ax=ax)
        ax.set(title=title, ylabel="")
    panels[0].set_ylabel(t("갭 통계량", "Gap statistic"))
    return panels[0]


def candidate(study: Study, k: int) -> Axes:
    """One candidate's rows on two principal components, beside its silhouette plot."""
    chosen = study[k]
    assert chosen.silhouette
    _, (ax, bars) = pyplot.subplots(1, 2, figsize=(WIDTH + 2, 3.6), width_ratios=(3, 4))
    plane = PCA(2, svd_solver="full").fit_transform(study.points)
    dots(ax, plane, chosen.labels, 12)
    ax.set(title=f"k = {k}", xticks=[], yticks=[])
    ax.set(xlabel=t("첫째 주성분", "First component"), ylabel=t("둘째 주성분", "Second component"))
    plot.silhouette(chosen.silhouette, ax=bars)
    return ax


def slices(study: Study, ks: Sequence[int], column: str, label: str) -> Axes:
    """One column's values, with a line for each cluster, for several k."""
    values = study.data.features[column].to_numpy()
    _, panels = pyplot.subplots(len(ks), figsize=(WIDTH, 3.4), sharex=True, height_ratios=[k + 1 for k in ks])
    for ax, k in zip(panels, ks, strict=True):
        partition = study[k].partition
        assert partition
        groups = sorted((values[rows] for rows in partition.members()), key=np.mean)
        for row, group in enumerate(groups):
            ax.scatter(group, [row] * len(group), 14, color(row), marker=marker(row), alpha=0.7, linewidths=0)
        ax.set_yticks(range(k), [f"n = {len(group)}" for group in groups], fontsize=8)
        ax.set(title=f"k = {k}", ylim=(k - 0.3, -0.7))
    panels[-1].set_xlabel(label)
    return panels[0]


def wins(winners: Sequence[int], ks: Sequence[int]) -> Axes:
    """How often each k had the highest silhouette. Stored notebooks call this."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.2))
    ax.bar_label(ax.bar(ks, [winners.count(k) for k in ks], 0.6, color=color(0)), fontsize=9)
    ax.set(xticks=ks, xlabel=t("실루엣 계수가 가장 높았던 k", "The k with the highest silhouette"))
    ax.set_ylabel(t("횟수", "Samples"))
    ax.margins(y=0.15)
    return ax


def stability(jaccards: Mapping[int, pd.Series]) -> Axes:
    """A bar for each cluster of each candidate, against the usual line for a stable cluster."""
    widths = list(jaccards)
    _, panels = pyplot.subplots(1, len(widths), figsize=(WIDTH, 2.6), sharey=True, width_ratios=widths)
    for ax, (k, values) in zip(panels, jaccards.items(), strict=True):
        bars = ax.bar(values.index, values, 0.7, color=[color(cluster) for cluster in range(k)])
        ax.bar_label(bars, [fixed(value) for value in values], padding=2, fontsize=9)
        ax.axhline(0.75, color=GREY, linestyle="--", linewidth=1)
        ax.set(title=f"k = {k}", xticks=values.index, xlabel=t("군집", "Cluster"), ylim=(0, 1.08))
    panels[0].set_ylabel(t("평균 자카드 계수", "Mean Jaccard overlap"))
    return panels[0]
