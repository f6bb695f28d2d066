"""The indices of all the candidates, side by side."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from clusterval.errors import voice
from clusterval.indices import INDICES
from clusterval.naming import candidate_title
from clusterval.plot import style
from clusterval.plot.curves import Curve, curves_of, elbow_of
from clusterval.plot.style import GREY, INK, PALE, Choice, Lang, color, finish, marker
from clusterval.study.baseline.baseline import Baseline
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import shorten

LEGEND_COLUMNS = 4
# A triangle under a point, clear of the ring round it.
POINTER = Path([(0, -0.52), (-0.25, -1), (0.25, -1)])


def sweep(
    study: Study,
    ax: Any = None,
    lang: Lang = None,
    choose: Choice = None,
    baselines: Mapping[str, Baseline] | None = None,
) -> Axes:
    """A panel for each index, with a ring round the candidate described. `baselines={}` leaves those out.

    Candidates whose names differ only in k, such as "ward_3" and "ward_4", are joined by a line.
    """
    say = voice(lang)
    table = study.table().replace(np.inf, np.nan)
    chosen = study.described(choose)
    names = [index.name for index in INDICES if index.by_default and table[index.name].notna().any()]
    names = names[:1] if study.rows_differ else names
    if study.data.kind.has_topics:
        table = table.assign(modularity=pd.Series(study.modularity))
        names = ["modularity", "silhouette"]
    curves = curves_of(study)
    table["x"] = _places(study, curves)
    for_legend = 0.2 * math.ceil(len(curves) / LEGEND_COLUMNS) if len(curves) > 1 else 0
    grid = style.panels(ax, len(names), 2.5 if len(names) < 3 else 1.8, for_legend)
    label = say("plot.own_rows" if study.rows_differ else "plot.observed")
    for panel, index in zip(grid, names, strict=False):
        if curves:
            _draw_curves(panel, table, index, curves, label)
        else:
            _draw_apart(panel, table, index, label)
        panel.scatter(table.x[chosen.name], table[index][chosen.name], 130, facecolors="none", edgecolors=INK)
        if index == "inertia":
            _mark_elbows(panel, table, curves, say)
        if study.rows_differ:
            _draw_shared(panel, table, curves, say)
        if panel is grid[0] and index == "silhouette":
            _draw_baselines(panel, table, curves, study.baselines() if baselines is None else baselines, say)
        panel.margins(x=0.07, y=0.15)
        if panel is grid[0]:  # the room left for a legend must not suggest scores above 1
            low, top = panel.get_ylim()
            panel.set_yticks([tick for tick in panel.get_yticks() if low <= tick <= min(top, 1.001)])
        panel.set_title(say(f"plot.title_{index}"), fontsize=9)
        panel.tick_params(labelsize=8)
        finish(panel, say("plot.k") if curves else "")
    if len(curves) > 1:
        _name_curves(grid[0], curves, on_figure=not isinstance(ax, Axes))
    return grid[0]


def _places(study: Study, curves: list[Curve]) -> pd.Series:
    """Where each candidate stands along the axis: at its k, or else in its turn."""
    if curves:
        return pd.Series({name: k for curve in curves for name, k in curve.ks.items()})
    return pd.Series({candidate.name: place for place, candidate in enumerate(study.candidates)})


def _look(place: int, curves: list[Curve]) -> dict[str, Any]:
    """One method is drawn in ink, and several in colours."""
    return {"color": INK, "marker": "o"} if len(curves) == 1 else {"color": color(place), "marker": marker(place)}


def _draw_curves(ax: Axes, table: pd.DataFrame, index: str, curves: list[Curve], label: str) -> None:
    for place, curve in enumerate(curves):
        own = table.loc[list(curve.ks)]
        key = label if len(curves) == 1 else None  # several methods have a legend of their own
        ax.plot(own.x.to_numpy(), own[index].to_numpy(), markersize=4, linewidth=1.2, label=key, **_look(place, curves))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))


def _draw_apart(ax: Axes, table: pd.DataFrame, index: str, label: str) -> None:
    """A dot for each candidate, above its name."""
    ax.plot(table.x.to_numpy(), table[index].to_numpy(), "o", color=INK, markersize=4, label=label)
    titles = [shorten(candidate_title(name), 16) for name in table.index]
    tilt: dict[str, Any] = {"rotation": 40, "ha": "right"} if sum(map(len, titles)) > 24 else {}
    ax.set_xticks(table.x, titles, **tilt)
    ax.set_xlim(-0.5, len(table) - 0.5)
    ax.update_datalim([(0, 0)])  # an axis without 0 would make any gap look large


def _draw_shared(ax: Axes, table: pd.DataFrame, curves: list[Curve], say: Voice) -> None:
    """Beside each score, the score on the cases that every candidate clusters."""
    look: dict[str, Any] = {"markersize": 4, "markerfacecolor": "white", "linestyle": ""}
    if len(curves) > 1:
        for place, curve in enumerate(curves):
            own = table.loc[list(curve.ks)]
            ax.plot(own.x + 0.08, own.shared_silhouette, **look, **_look(place, curves))
        ax.plot([], [], marker="o", color=GREY, label=say("plot.shared_rows"), **look)
    else:
        ax.plot(table.x + 0.08, table.shared_silhouette, "s", color=GREY, markersize=4, label=say("plot.shared_rows"))
    ax.legend(fontsize=8, frameon=False)


def _mark_elbows(ax: Axes, table: pd.DataFrame, curves: list[Curve], say: Voice) -> None:
    ks = set()
    for place, curve in enumerate(curves):
        own = table.loc[list(curve.ks)]
        sums = own.inertia.set_axis(own.x)
        if (k := elbow_of(sums)) is not None:
            ks.add(k)
            ax.scatter(k, sums[k], 700, _look(place, curves)["color"], marker=POINTER, linewidths=0, zorder=3)
    if ks:  # the sums fall, which leaves this corner free
        key = Line2D([], [], linestyle="", marker="^", color=INK, markersize=5)
        label = say("plot.elbow", k=sorted(ks))
        ax.legend([key], [label], fontsize=8, frameon=False, loc="upper right", handletextpad=0.2)


def _name_curves(ax: Axes, curves: list[Curve], on_figure: bool) -> None:
    """A legend of the methods: above all the panels, or beside the caller's one Axes."""
    keys = [Line2D([], [], markersize=4, linewidth=1.2, **_look(place, curves)) for place in range(len(curves))]
    titles = [shorten(curve.title, 22) for curve in curves]
    look: dict[str, Any] = {"fontsize": 8, "frameon": False}
    if on_figure:
        legend = ax.figure.legend(keys, titles, loc="outside upper center", ncols=LEGEND_COLUMNS, **look)
    else:
        legend = Legend(ax, keys, titles, loc="upper left", bbox_to_anchor=(1, 1), **look)
        ax.add_artist(legend).set_clip_on(False)  # ax.legend would replace the one that it may have
    style.set_font(legend.get_texts())


def _draw_baselines(
    ax: Axes, table: pd.DataFrame, curves: list[Curve], baselines: Mapping[str, Baseline], say: Voice
) -> None:
    """What data without clusters scores: along one curve a band, and else a bar beside each candidate."""
    if not baselines:
        return
    names = sorted(baselines, key=lambda name: table.x[name])
    x = table.x[names].to_numpy()
    means = [baselines[name].mean for name in names]
    lows = [baselines[name].low for name in names]
    highs = [baselines[name].high for name in names]
    look: dict[str, Any] = {"color": GREY, "linewidth": 1.2, "label": say("plot.reference"), "zorder": 1}
    if len(curves) == 1 and len(names) > 1:
        ax.fill_between(x, lows, highs, color=PALE, linewidth=0, zorder=0)
        ax.plot(x, means, ":", **look)
    else:
        ax.vlines(x, lows, highs, color=PALE, linewidth=7, zorder=0)
        ax.plot(x, means, "_", markersize=7, **look)
    low, top = ax.get_ylim()
    ax.update_datalim([(x[0], top + 0.25 * (top - low))])  # room for the legend
    ax.legend(fontsize=7, frameon=False, loc="upper right", ncols=3, columnspacing=1, borderaxespad=0.1)
