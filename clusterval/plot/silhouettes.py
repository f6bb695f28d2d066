"""The silhouette plot. Its lengths are in points, since the text decides how much room the bars get."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import StepPatch

from clusterval.errors import voice
from clusterval.indices.frames import names_in
from clusterval.indices.silhouette import Silhouette
from clusterval.naming import cluster_titles
from clusterval.plot.style import (
    GREY,
    INK,
    POINTS,
    Lang,
    Names,
    axes,
    color,
    finish,
    size_of,
    small,
    tick_label,
    widest,
    width_of,
    wrapped,
)
from clusterval.plot.tags import case_names
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import shorten

MAX_BARS = 400  # a cluster with more rows is drawn from its quantiles
FEW_CLUSTERS = 8  # these have room for labels of several lines
LINE = 1.35  # the height of a line of text, in font sizes
STRIP = 14  # above the bars for the label of the mean, and below them for that of the baseline
GAP = 4  # between clusters
NAMED_BAR = 7.5
NAME_SIZE = 7.5  # at most
SMALLEST_FONT = 4
WIDEST_LABEL = 100


@dataclass(frozen=True)
class Labels:
    """What is written beside the bars."""

    left: list[str]  # for each cluster, or none
    right: list[str]
    cases: list[str]  # for each row, or none. They take the left side.
    size: float

    @property
    def height(self) -> float:
        """Of the tallest label of a cluster."""
        return max(label.count("\n") + 1 for label in self.left + self.right) * LINE * self.size

    @property
    def left_width(self) -> float:
        return widest(self.cases, NAME_SIZE) if self.cases else widest(self.left, self.size)

    @property
    def right_width(self) -> float:
        return widest(self.right, self.size) + 6 if self.right else 0


def silhouette(
    s: Silhouette,
    ax: Any = None,
    lang: Lang = None,
    names: Names = None,
    cases: Names = None,
    baseline: float | None = None,
) -> Axes:
    """Each row's silhouette as a bar, sorted within its cluster. Beside each cluster are its mean and its size."""
    say = voice(lang)
    titles = cluster_titles(s.partition.clusters, names, say)
    named = case_names(cases, len(s.values), lambda: names_in(s.index))
    labels = labels_for(s, titles, named, say)
    ax = axes(ax, max(3.4, height_for(s, labels) / POINTS + 0.8))
    return draw_silhouette(ax, s, labels, baseline, say)


def labels_for(s: Silhouette, titles: list[str], cases: list[str], say: Voice, narrow: bool = False) -> Labels:
    """A cluster's title and its mean stand on either side of its bars, or together if only one side is free."""
    k = s.partition.k
    means = [say("plot.cluster_mean", mean=mean, n=n) for mean, n in zip(s.by_cluster, s.partition.sizes, strict=True)]
    if not (cases or narrow):
        return Labels([wrapped(title, 22) for title in titles], means, [], small(k))
    if k <= FEW_CLUSTERS:
        both = [f"{wrapped(title, 14 if cases else 20)}\n{mean}" for title, mean in zip(titles, means, strict=True)]
    else:
        both = [f"{shorten(title, 14)}  {mean}" for title, mean in zip(titles, means, strict=True)]
    size = min(small(k), 8 if k <= FEW_CLUSTERS else 7)
    size *= min(1, WIDEST_LABEL / widest(both, size))
    return Labels([], both, cases, size) if cases else Labels(both, [], [], size)


def height_for(s: Silhouette, labels: Labels) -> float:
    """The height of an Axes in which no labels touch."""
    if labels.cases:
        heights = np.maximum(s.partition.sizes * NAMED_BAR, labels.height)
    else:
        heights = np.full(s.partition.k, 1.15 * labels.height)
    return float((heights + GAP).sum()) + 2 * STRIP


def lowest_of(s: Silhouette, baseline: float | None) -> float:
    """Where the axis must begin."""
    return float(np.nanmin([-0.07, np.nanmin(s.values), baseline or 0])) - 0.03


def draw_silhouette(
    ax: Axes, s: Silhouette, labels: Labels, baseline: float | None, say: Voice, lowest: float | None = None
) -> Axes:
    """The vertical axis counts points from the top of the bars."""
    has_baseline = baseline is not None and np.isfinite(baseline)
    below = STRIP if has_baseline else 0
    room = max(size_of(ax)[1] - STRIP - below, STRIP)
    middles, bar = _share_out(room, s.partition.sizes, labels.height)
    _set_scale(ax, lowest_of(s, baseline) if lowest is None else lowest, labels)
    ax.set_ylim(room + below, -STRIP)

    ranked = [_best_first(s, cluster) for cluster in range(s.partition.k)]
    for cluster, rows in enumerate(ranked):
        _draw_bars(ax, s.values[rows], middles[cluster], bar * s.partition.sizes[cluster], color(cluster))
    if labels.cases:
        _name_bars(ax, [[labels.cases[row] for row in rows] for rows in ranked], middles, bar, s.partition.sizes)
    else:
        ax.set_yticks(middles, labels.left, fontsize=labels.size)
    for middle, label in zip(middles, labels.right, strict=False):
        ax.text(1.02, middle, label, va="center", fontsize=labels.size)

    ax.plot([0, 0], [0, room], color=GREY, linewidth=0.8)
    # One label is above the bars and one below, so that they cannot meet.
    ax.plot([s.score, s.score], [0, room], color=INK, linestyle="--", linewidth=1)
    _label_line(ax, s.score, -STRIP / 2, say("plot.mean", score=s.score))
    if baseline is not None and has_baseline:
        ax.plot([baseline, baseline], [0, room + 2], color=INK, linestyle=":", linewidth=1.2)
        _label_line(ax, baseline, room + STRIP / 2, say("plot.baseline", score=float(baseline)))

    ax.spines["left"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    noise = "\n" + say("plot.noise_left_out", n=s.n_noise) if s.n_noise else ""
    return finish(ax, say("plot.silhouette") + noise)


def _share_out(room: float, sizes: np.ndarray, label_height: float) -> tuple[np.ndarray, float]:
    """Each cluster's middle, and the thickness of one row's bar. Even the smallest cluster has room for its label."""
    gap = min(GAP, 0.1 * room / len(sizes))
    for_bars = room - gap * len(sizes)
    least = min(label_height, 0.95 * for_bars / len(sizes))
    is_small = np.zeros(len(sizes), bool)
    for _ in sizes:  # what the small ones take thins the bars, which can make another one small
        bar = (for_bars - least * is_small.sum()) / sizes[~is_small].sum()
        is_small = sizes * bar < least
    slots = np.maximum(sizes * bar, least) + gap
    return np.cumsum(slots) - slots / 2, bar


def _set_scale(ax: Axes, lowest: float, labels: Labels) -> None:
    """The axis ends at 1. The labels on the right get room within the Axes, however narrow the caller's is."""
    width = size_of(ax)[0]
    per_unit = max(width - labels.right_width, 0.4 * width) / (1 - lowest)
    step = 0.25 if per_unit > 130 else 0.5 if per_unit > 50 else 1
    ticks = [tick for tick in np.arange(-1, 1.1, step) if tick >= lowest]
    ax.set_xticks(ticks, [tick_label(tick) for tick in ticks], fontsize=max(labels.size, 8))
    ax.set_xlim(lowest, lowest + width / per_unit)
    ax.spines["bottom"].set_bounds(lowest, 1)


def _best_first(s: Silhouette, cluster: int) -> np.ndarray:
    """The cluster's rows. An estimate has values for only some of them."""
    rows = np.flatnonzero((s.partition.codes == cluster) & np.isfinite(s.values))
    return rows[np.argsort(-s.values[rows])]


def _draw_bars(ax: Axes, values: np.ndarray, middle: float, height: float, shade: str) -> None:
    shown = np.linspace(0, len(values) - 1, min(len(values), MAX_BARS)).round().astype(int)
    height = max(height, 0.8)  # a few rows among very many must not vanish
    edges = middle + np.linspace(-height / 2, height / 2, len(shown) + 1)
    # ax.stairs would go through every step to find limits that we have set already.
    ax.add_artist(StepPatch(values[shown], edges, orientation="horizontal", facecolor=shade, linewidth=0))


def _name_bars(ax: Axes, names: list[list[str]], middles: np.ndarray, bar: float, sizes: np.ndarray) -> None:
    """`names` has a list for each cluster, from its top bar down."""
    size = min(NAME_SIZE, 0.87 * bar)
    if size < SMALLEST_FONT:  # the caller's Axes is too low
        ax.set_yticks([])
        return
    places = []
    for own, middle, n in zip(names, middles, sizes, strict=True):
        edges = middle + np.linspace(-n * bar / 2, n * bar / 2, len(own) + 1)
        places += list((edges[:-1] + edges[1:]) / 2)
        ax.hlines(edges[1:-1], ax.get_xlim()[0], 1, color="white", linewidth=0.6, zorder=1.5)
    ax.set_yticks(places, [name for own in names for name in own], fontsize=size)


def _label_line(ax: Axes, x: float, y: float, label: str) -> None:
    """Centred on its line, as far as the Axes allows."""
    left, right = ax.get_xlim()
    half = width_of(label, 8) / 2 * (right - left) / size_of(ax)[0]
    ax.text(np.clip(x, left + half, right - half), y, label, ha="center", va="center", fontsize=8)
