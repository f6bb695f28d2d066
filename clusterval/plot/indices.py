"""The figure of the Davies-Bouldin index."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from clusterval.errors import voice
from clusterval.indices.davies_bouldin import DaviesBouldin
from clusterval.naming import cluster_titles
from clusterval.plot.style import INK, PALE, Lang, Names, axes, color, finish, marker, small, wrapped
from clusterval.wording.rounding import fixed


def davies_bouldin(db: DaviesBouldin, ax: Any = None, lang: Lang = None, names: Names = None) -> Axes:
    """A line for each cluster, with its ratio to every other cluster, and a ring round its worst."""
    say = voice(lang)
    k = len(db.clusters)
    ax = axes(ax, max(2.0, (0.42 if k <= 12 else 0.24) * k + 1.1))
    titles = [wrapped(title, 22) for title in cluster_titles(db.clusters, names, say)]
    edge = 1.15 * (db.ratios[np.isfinite(db.ratios)].max(initial=0) or 1)
    shown = np.minimum(db.ratios, edge)  # an infinite ratio stands at the edge
    ax.hlines(range(k), 0, edge, color=PALE, linewidth=0.8, zorder=0)
    for other in range(k):
        ax.scatter(shown[:, other], range(k), 36 if k <= 12 else 14, color(other), marker=marker(other))
        neighbor = titles[db.clusters.index(db.worst_neighbor[other])]
        label = f"{fixed(db.worst_ratio[other])} ({neighbor})"
        ax.annotate(label, (1.01, other), xycoords=ax.get_yaxis_transform(), va="center", fontsize=small(k))
    rings = np.minimum(db.worst_ratio, edge)
    ax.scatter(rings, range(k), 170 if k <= 12 else 80, facecolors="none", edgecolors=INK, clip_on=False)
    if np.isfinite(db.score):
        ax.axvline(db.score, ymax=0.93, color=INK, linestyle="--", linewidth=1)
        label = say("plot.index", score=db.score)
        ax.annotate(label, (db.score, 0.995), xycoords=ax.get_xaxis_transform(), ha="center", va="top", fontsize=9)
    ax.set_yticks(range(k), titles, fontsize=small(k))
    for cluster in range(k):  # the key to the markers, beside each name
        style: dict[str, Any] = {"color": color(cluster), "marker": marker(cluster), "markersize": 5}
        ax.plot(-0.02, cluster, transform=ax.get_yaxis_transform(), clip_on=False, **style)
    ax.set(xlim=(0, edge), ylim=(k - 0.5, -0.7 - 0.08 * k))
    ax.tick_params(axis="y", length=0, pad=15)
    ax.tick_params(axis="x", labelsize=9)
    return finish(ax, say("plot.ratio"))
