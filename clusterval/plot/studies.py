"""Figures that sum up a study: the indices of its candidates, and the profile of one."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from clusterval.errors import InputError, one_of, voice
from clusterval.indices import INDICES
from clusterval.plot import style
from clusterval.plot.style import GREY, INK, PALE, Choice, Lang, Names, axes, color, finish, marker, small, wrapped
from clusterval.study.profile import Numbers
from clusterval.study.study import Study
from clusterval.study.topics.study import TextStudy
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import shorten, text_width
from clusterval.wording.names import candidate_title, cluster_titles, variable_names
from clusterval.wording.rounding import fixed, percent


def sweep(study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, quick: bool = False) -> Axes:
    """A panel for each index, with a ring round the candidate described. `quick` leaves out the references."""
    say = voice(lang)
    table = study.table()
    chosen = study.described(choose, quick)
    names = [index.name for index in INDICES if index.by_default and table[index.name].notna().any()]
    names = names[:1] if study.rows_differ else names
    if isinstance(study, TextStudy):
        table = table.assign(modularity=pd.Series(study.modularity))
        names = ["modularity", "silhouette"]
    grid = style.panels(ax, len(names), 2.5 if len(names) < 3 else 1.8)
    by_k = study.method is not None and len(table) > 1
    x = np.array(study.ks) if by_k else np.arange(len(table))
    label = say("plot.own_rows" if study.rows_differ else "plot.observed")
    place = table.index.get_loc(chosen.name)
    for panel, index in zip(grid, names, strict=False):
        y = table[index].replace(np.inf, np.nan).to_numpy()
        panel.plot(x, y, "o-" if by_k else "o", color=INK, markersize=4, linewidth=1.2, label=label)
        panel.scatter(x[place], y[place], 130, facecolors="none", edgecolors=INK)
        if by_k:
            panel.xaxis.set_major_locator(MaxNLocator(integer=True))
        else:
            titles = [shorten(candidate_title(name), 16) for name in table.index]
            tilt = {"rotation": 40, "ha": "right"} if sum(map(len, titles)) > 24 else {}
            panel.set_xticks(x, titles, **tilt)
            panel.set_xlim(-0.5, len(x) - 0.5)
            panel.update_datalim([(0, 0)])  # an axis without 0 would make any gap look large
        if study.rows_differ:
            shared = table["shared_silhouette"]
            panel.plot(x + 0.08, shared, "s", color=GREY, markersize=4, label=say("plot.shared_rows"))
            panel.legend(fontsize=8, frameon=False)
        if panel is grid[0] and by_k and not quick and len(study.structure.curves):
            _reference_range(panel, study, say)
        panel.margins(x=0.07, y=0.15)
        if panel is grid[0]:  # the room left for a legend must not suggest scores above 1
            low, top = panel.get_ylim()
            panel.set_yticks([tick for tick in panel.get_yticks() if low <= tick <= min(top, 1.001)])
        panel.set_title(say(f"plot.title_{index}"), fontsize=9)
        panel.tick_params(labelsize=8)
        finish(panel, say("plot.k") if by_k else "")
    return grid[0]


def profile(
    study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, names: Names = None, kind: str = "bars"
) -> Axes:
    """How far each cluster's mean lies from the overall mean, in SDs. `kind` is "bars" or "lines"."""
    say = voice(lang)
    chosen = study.described(choose)
    numbers = [own for own in study.profile(chosen) if isinstance(own, Numbers)]
    if not numbers:
        raise InputError("no_numbers_to_draw")
    known = variable_names(study.data, say)
    z = np.nan_to_num([own.z for own in numbers])
    labels = [known.get(own.name, (own.name,))[0] for own in numbers]
    draw = _lines if one_of("kind", kind, ("bars", "lines")) == "lines" else _bars
    return draw(z, labels, cluster_titles(chosen.partition.clusters, names, say), ax, say)


def sizes(study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, names: Names = None) -> Axes:
    """A bar for each cluster, the largest first, and one for the rows that are in none."""
    say = voice(lang)
    partition = study.described(choose).partition
    titles = cluster_titles(partition.clusters, names, say)
    order = np.argsort(-partition.sizes, kind="stable")
    bars = [(titles[cluster], partition.sizes[cluster], color(cluster)) for cluster in order]
    if partition.n_noise:
        bars.append((say("name.no_topic" if study.data.corpus else "name.noise"), partition.n_noise, PALE))
    shown, counts, colors = zip(*bars, strict=True)
    ax = axes(ax, 0.28 * len(bars) + 0.9)
    labels = [f"{count:,} ({percent(count / len(partition.codes))})" for count in counts]
    ax.bar_label(ax.barh(range(len(bars)), counts, 0.7, color=colors), labels, padding=3, fontsize=small(len(bars)))
    ax.set_yticks(range(len(bars)), [shorten(title, 34) for title in shown], fontsize=small(len(bars)))
    ax.set(xlim=(0, 1.25 * max(counts)), ylim=(len(bars) - 0.5, -0.5))
    return finish(ax, say("plot.rows"))


def _lines(z: np.ndarray, labels: list[str], titles: list[str], ax: Any, say: Voice) -> Axes:
    """Variables run across the page where their names fit, and down it otherwise."""
    across = len(labels) * max(map(text_width, labels)) <= 75
    ax = axes(ax, 3.4 if across else (0.3 if len(labels) <= 12 else 0.17) * len(labels) + 1.6)
    places = np.arange(len(labels))
    for cluster, values in enumerate(z.T):
        xy = (places, values) if across else (values, places)
        ax.plot(*xy, color=color(cluster), marker=marker(cluster), markersize=5, linewidth=1.3)
    place = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "ncols": 4 if across else 3}
    ax.legend(list(ax.lines), [wrapped(title, 18) for title in titles], fontsize=8, frameon=False, **place)
    ax.tick_params(labelsize=9)
    if across:
        ax.axhline(0, color=GREY, linewidth=0.6, zorder=0)
        ax.set_xticks(places, labels)
        ax.set_xlim(-0.4, len(labels) - 0.6)
        return finish(ax, ylabel=say("plot.z"))
    ax.axvline(0, color=GREY, linewidth=0.6, zorder=0)
    ax.set_yticks(places, labels, fontsize=small(len(labels)))
    ax.set_ylim(len(labels) - 0.5, -0.5)
    return finish(ax, say("plot.z"))


def _bars(z: np.ndarray, labels: list[str], titles: list[str], ax: Any, say: Voice) -> Axes:
    count, k = z.shape
    ax = axes(ax, (0.32 if count <= 12 else 0.15) * count + (1.2 if k <= 5 else 2))
    reach = min(3.0, float(abs(z).max()) or 1.0)  # a few outliers must not flatten every other bar
    for cluster, values in enumerate(z.T):
        ax.barh(range(count), 0.46 * values.clip(-reach, reach) / reach, 0.7, cluster, color=color(cluster))
        ax.axvline(cluster, color=GREY, linewidth=0.6)
        for row, value in enumerate(values if k <= 6 else []):
            side = {"ha": "right", "x": cluster - 0.03} if value >= 0 else {"ha": "left", "x": cluster + 0.03}
            ax.text(y=row, s=fixed(value), va="center", fontsize=small(count) - 1, **side)
    headings = [wrapped(title, max(64 // k, 14)) for title in titles]
    ax.set_xticks(range(k), headings, fontsize=small(k), rotation=0 if k <= 5 else 90)
    ax.set_yticks(range(count), labels, fontsize=small(count))
    ax.set(xlim=(-0.5, k - 0.5), ylim=(count - 0.5, -0.5))
    return finish(ax, say("plot.z_bars", reach=fixed(reach, 1)))


def _reference_range(ax: Axes, study: Study, say: Voice) -> None:
    asked_for = {candidate.k: k for candidate, k in zip(study.candidates, study.ks, strict=True)}
    curves = study.structure.curves.rename(asked_for)
    if 0 < study.structure.compared_rows < study.n_rows:
        ax.plot(curves.observed, "o", color=GREY, markerfacecolor="white", markersize=4, label=say("column.on_sample"))
    lone = 0.3 if len(curves) == 1 else 0  # one k has no width to fill
    x = curves.index.to_numpy() + np.array([-lone, lone]) if lone else curves.index
    ax.fill_between(x, curves.low, curves.high, color=PALE, label=say("plot.reference"), zorder=0)
    low, top = ax.get_ylim()
    ax.update_datalim([(curves.index[0], top + 0.25 * (top - low))])  # room for the legend
    ax.legend(fontsize=7, frameon=False, loc="upper right", ncols=2, columnspacing=1, borderaxespad=0.1)
