"""Figures that describe the clusters of one candidate: their profiles and their sizes."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from clusterval.errors import InputError, one_of, voice
from clusterval.naming import cluster_titles
from clusterval.plot.style import GREY, PALE, Choice, Lang, Names, axes, color, finish, marker, small, wrapped
from clusterval.study.profile import Numbers
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import shorten, text_width
from clusterval.wording.rounding import fixed, percent


def profile(
    study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, names: Names = None, kind: str = "bars"
) -> Axes:
    """How far each cluster's mean lies from the overall mean, in SDs. `kind` is "bars" or "lines"."""
    say = voice(lang)
    chosen = study.described(choose)
    numbers = [own for own in study.profile(chosen) if isinstance(own, Numbers)]
    if not numbers:
        raise InputError("no_numbers_to_draw")
    known = study.data.variable_names(say)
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
        bars.append((say(f"name.{study.data.kind.noise}"), partition.n_noise, PALE))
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
    columns = 4 if across else 3
    in_rows = sorted(range(len(titles)), key=lambda cluster: cluster % columns)  # a legend is filled column by column
    lines = [ax.lines[cluster] for cluster in in_rows]
    keys = [wrapped(titles[cluster], 18) for cluster in in_rows]
    ax.legend(lines, keys, fontsize=8, frameon=False, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=columns)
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
