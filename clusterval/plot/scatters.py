"""The scatter plot: the rows as dots, with a tag at the centre of each cluster."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from clusterval.errors import voice
from clusterval.indices.partition import NOISE
from clusterval.naming import cluster_titles
from clusterval.plot import style
from clusterval.plot.placing import Placer
from clusterval.plot.style import GREY, INK, Choice, Lang, Names, axes, color, finish, marker, small, wrapped
from clusterval.plot.tags import case_names, tags_of, with_tags
from clusterval.plot.views import View, view_of
from clusterval.study.comparison import Candidate
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice

MANY_DOTS = 1_000
NEAR = 5  # points; a label further from its dot is tied to it by a line
TIE = {"arrowstyle": "-", "color": "#999999", "linewidth": 0.4, "shrinkA": 0, "shrinkB": 1.5}


def scatter(
    study: Study,
    ax: Any = None,
    lang: Lang = None,
    choose: Choice = None,
    names: Names = None,
    coordinates: Any = None,
    cases: Names = None,
) -> Axes:
    """The rows by cluster: on given `coordinates` such as UMAP's, on their own two columns, or on two components.

    A matrix of distances is drawn by classical scaling. Of more than 5,000 rows, a sample is drawn.
    """
    say = voice(lang)
    candidate = study.described(choose)
    k = candidate.partition.k
    titles = with_tags(cluster_titles(candidate.partition.clusters, names, say), candidate)
    named = case_names(cases, study.n_rows, lambda: study.data.case_names)
    view = view_of(study, candidate, say, coordinates)

    ax = axes(ax, 5.6 if k > 12 else 4.8 if named else 4.0)
    draw_dots(ax, view, candidate)
    keys = [(_key(marker(cluster), color(cluster)), wrapped(title, 20)) for cluster, title in enumerate(titles)]
    handles, labels = zip(*keys, *other_keys(study, candidate, say), strict=True)
    place = {"loc": "upper left", "bbox_to_anchor": (1, 1), "ncols": k // 36 + 1}
    ax.legend(handles, labels, fontsize=small(k), frameon=False, handletextpad=0.2, **place)
    ax.tick_params(labelsize=9)
    finish(ax, *view.labels)
    draw_labels(ax, view, candidate, named)
    return ax


def draw_dots(ax: Axes, view: View, candidate: Candidate) -> None:
    codes = candidate.partition.codes[view.rows]
    are_many = len(codes) > MANY_DOTS
    look: dict[str, Any] = {"s": 5 if are_many else 14, "alpha": 0.8, "rasterized": are_many}
    if candidate.partition.n_noise:
        ax.scatter(*view.xy[codes == NOISE].T, color=GREY, marker="x", linewidths=0.6, **look)
    for cluster in range(candidate.partition.k):
        ax.scatter(*view.xy[codes == cluster].T, color=color(cluster), marker=marker(cluster), linewidths=0, **look)
    ax.margins(0.07)
    for axis, values, room in zip((ax.xaxis, ax.yaxis), view.xy.T, style.size_of(ax), strict=True):
        per_tick = max(30, 1.3 * tick_width(values)) if axis is ax.xaxis else 30
        axis.set_major_locator(_round_ticks(int(np.clip(room / per_tick, 2, 7))))
        axis.set_major_formatter(style.tick_label)
    if view.is_line:
        ax.set_yticks([])
    if view.aspect:
        # Matplotlib cannot widen limits that other Axes share.
        is_shared = ax.get_shared_x_axes().joined(ax, ax) or ax.get_shared_y_axes().joined(ax, ax)
        ax.set_aspect(view.aspect, "box" if is_shared else "datalim")


def tick_width(values: np.ndarray) -> float:
    """Room for the widest tick label of an axis, which may reach a digit beyond the values."""
    ticks = _round_ticks(7).tick_values(values.min(), values.max())
    return style.width_of(max(map(style.tick_label, ticks), key=len) + "0", 8)


def _round_ticks(most: int) -> MaxNLocator:
    return MaxNLocator(most, steps=[1, 2, 5, 10])


def other_keys(study: Study, candidate: Candidate, say: Voice) -> list[tuple[Line2D, str]]:
    """A legend's entries for the centres and the noise."""
    centre = say("plot.centre" if candidate.medoids is None else "plot.medoid")
    keys = [(_key("o", INK, markerfacecolor="white", markersize=8), centre)]
    if candidate.partition.n_noise:
        noise = say(f"name.{study.data.kind.noise}")
        keys.append((_key("x", GREY, markersize=4), say("plot.with_n", name=noise, n=candidate.partition.n_noise)))
    return keys


def _key(shape: str, shade: str, markersize: float = 5, **look: Any) -> Line2D:
    return Line2D([], [], linestyle="", marker=shape, color=shade, markersize=markersize, markeredgewidth=0.8, **look)


def draw_labels(ax: Axes, view: View, candidate: Candidate, named: list[str]) -> None:
    """Tag the centres and name the cases. It comes last, as it needs to know how much room there is."""
    placer = Placer(ax)
    _tag_centres(ax, placer, _centres(view, candidate), tags_of(candidate))
    if named:
        _name_dots(ax, placer, view.xy, [named[row] for row in view.rows])
    style.set_font(ax.texts)


def _centres(view: View, candidate: Candidate) -> np.ndarray:
    """Each cluster's medoid, or else the mean of its dots."""
    if candidate.medoids is not None:
        return np.vstack([view.xy[view.rows == medoid] for medoid in candidate.medoids])
    codes = candidate.partition.codes[view.rows]
    return np.array([view.xy[codes == cluster].mean(axis=0) for cluster in range(candidate.partition.k)])


def _tag_centres(ax: Axes, placer: Placer, centres: np.ndarray, tags: list[str]) -> None:
    size = 7.5 if len(tags) <= 12 else 6
    for cluster, tag in enumerate(tags):
        diameter = max(style.width_of(tag, size), size) + 0.6 * size
        move = placer.place(centres[cluster], diameter, diameter)
        ring = {"boxstyle": "circle,pad=0.2", "facecolor": "#ffffffd9", "edgecolor": color(cluster), "linewidth": 1.2}
        if move is not None and not move.any():
            _label(ax, tag, centres[cluster], move, fontsize=size, bbox=ring, zorder=4)
            continue
        # Another tag was there first, so a cross marks the centre itself.
        ax.plot(*centres[cluster], "+", color=INK, markersize=5, markeredgewidth=0.8, zorder=3)
        if move is not None:
            _label(ax, tag, centres[cluster], move, fontsize=size, bbox=ring, zorder=4, arrowprops=TIE | {"color": INK})


def _name_dots(ax: Axes, placer: Placer, xy: np.ndarray, names: list[str]) -> None:
    size = 7 if style.size_of(ax).prod() / len(names) > 1_500 else 6  # by the area that each name can have
    placer.keep_clear(xy)
    for dot in placer.crowded_first(xy):
        box = np.array([style.width_of(names[dot], size) + 2, 1.2 * size])
        move = placer.place(xy[dot], *box)
        if move is not None:
            is_far = (abs(move) - box / 2).max() > NEAR
            _label(ax, names[dot], xy[dot], move, fontsize=size, arrowprops=TIE if is_far else None)


def _label(ax: Axes, text: str, xy: np.ndarray, move: np.ndarray, **look: Any) -> None:
    place: dict[str, Any] = {"textcoords": "offset points", "ha": "center", "va": "center", "in_layout": False}
    ax.annotate(text, tuple(xy), tuple(move), color=INK, **place, **look)
