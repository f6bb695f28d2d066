"""The flow of the cases from each k to the next, or from one solution to another."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Patch, Rectangle

from clusterval.errors import InputError, voice
from clusterval.indices.partition import NOISE
from clusterval.naming import candidate_title, cluster_titles
from clusterval.plot.style import GREY, INK, PALE, Choice, Lang, Names, axes, color, finish, wrapped
from clusterval.study.flows import FATES, Level, Stream, flow_of
from clusterval.study.study import Study
from clusterval.wording.letters import shorten
from clusterval.wording.spelling import as_text

MIN_NUMBERED = 0.04  # of the height; a lower box has no room for its number
MAX_KEYS = 12  # clusters in the legend
LOOKS: dict[str, dict[str, Any]] = {
    "": {"facecolor": PALE, "edgecolor": GREY},
    "kept": {"facecolor": INK, "edgecolor": INK},
    "split": {"facecolor": "white", "edgecolor": INK},
    "recut": {"facecolor": "white", "edgecolor": GREY, "hatch": "/////"},
}


def flow(study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, names: Names = None) -> Axes:
    """A column of clusters for each candidate, joined by the cases they share, in the colours of the one described."""
    say = voice(lang)
    chosen = study.described(choose)
    found = flow_of(study, chosen)
    if len(found.levels) < 2:
        raise InputError("no_flow")
    ax = axes(ax, 3.8)
    half = 0.018 * len(found.levels)  # of a box's width
    outlines = [_outline(stream, half) for stream in found.streams]
    colors = [GREY if stream.owner == NOISE else color(stream.owner) for stream in found.streams]
    ax.add_collection(PolyCollection(outlines, facecolors=colors, linewidths=0, alpha=0.6))
    for place, level in enumerate(found.levels):
        _boxes(ax, level, place, half)

    titles = [candidate_title(level.candidate.name) for level in found.levels]
    ax.set_xticks(range(len(titles)), [wrapped(title, 60 // len(titles)) for title in titles], fontsize=8)
    for label, level in zip(ax.get_xticklabels(), found.levels, strict=True):
        if level.candidate is chosen:
            label.set_bbox({"boxstyle": "round", "facecolor": "none", "edgecolor": INK})
    ax.set(xlim=(-2 * half, len(titles) - 1 + 2 * half), ylim=(1.01, -0.01), yticks=[])
    ax.tick_params(length=0, pad=6)
    ax.spines[["left", "bottom"]].set_visible(False)

    clusters = cluster_titles(chosen.partition.clusters, names, say) if chosen.k <= MAX_KEYS else []
    keys = [Patch(facecolor=color(place), alpha=0.6) for place in range(len(clusters))]
    keys += [Patch(linewidth=0.6, **LOOKS[fate]) for fate in FATES]
    labels = [wrapped(title, 18) for title in clusters] + [say(f"plot.flow_{fate}") for fate in FATES]
    ax.legend(keys, labels, fontsize=8, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return finish(ax)


def _outline(stream: Stream, half: float) -> np.ndarray:
    along = np.linspace(0, 1, 20)
    x = stream.level + half + along * (1 - 2 * half)
    upper = stream.start + (stream.end - stream.start) * (1 - np.cos(np.pi * along)) / 2
    return np.vstack([np.c_[x, upper], np.c_[x, upper + stream.height][::-1]])


def _boxes(ax: Axes, level: Level, place: int, half: float) -> None:
    for node in level.nodes:
        ax.add_patch(Rectangle((place - half, node.top), 2 * half, node.height, linewidth=0.6, **LOOKS[node.fate]))
        if node.height >= MIN_NUMBERED and node.cluster != NOISE:
            label = as_text(level.candidate.partition.clusters[node.cluster])
            ground = {"facecolor": LOOKS[node.fate]["facecolor"], "linewidth": 0, "pad": 0.8}
            look: dict[str, Any] = {"fontsize": 7, "color": "white" if node.fate == "kept" else INK, "bbox": ground}
            turned = 90 if len(label) > 2 else 0
            room = max(2, int(50 * node.height))
            ax.text(
                place,
                node.top + node.height / 2,
                shorten(label, room),
                ha="center",
                va="center",
                rotation=turned,
                **look,
            )
