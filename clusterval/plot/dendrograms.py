"""The tree of a hierarchical method."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from scipy.cluster import hierarchy

from clusterval.errors import InputError, voice
from clusterval.naming import cluster_titles
from clusterval.plot.style import GREY, INK, Choice, Lang, Names, axes, color, finish, marker, small, wrapped
from clusterval.plot.tags import case_names
from clusterval.study.inside.branches import MAX_LEAVES, cut_height
from clusterval.study.study import Study


def dendrogram(
    study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, names: Names = None, cases: Names = None
) -> Axes:
    """The last merges of the tree, coloured by its own cut. That is before any rows were moved by k-means."""
    if study.tree is None:
        raise InputError("no_tree")
    say = voice(lang)
    tree = study.tree
    candidate = study.described(choose)
    partition = candidate.partition
    n = len(tree) + 1
    k = partition.k
    cluster_of = (partition.codes if candidate.tree_codes is None else candidate.tree_codes).tolist()  # by node
    for left in tree[:, 0].astype(int):
        cluster_of.append(cluster_of[left])
    sizes = np.r_[np.ones(n), tree[:, 3]].astype(int)

    def branch_color(node: int) -> str:
        return GREY if node >= 2 * n - k else color(cluster_of[node])

    named = case_names(cases, study.n_rows, lambda: study.data.case_names)
    ax = axes(ax, 3.6 if k <= 12 and not named else 4.6)
    shown = n if named else max(MAX_LEAVES, k)
    drawn = hierarchy.dendrogram(tree, shown, "lastp", link_color_func=branch_color, leaf_label_func=str, no_plot=True)
    for x, y, line_color in zip(drawn["icoord"], drawn["dcoord"], drawn["color_list"], strict=True):
        ax.plot(x, y, color=line_color, linewidth=1.2)
    leaves = [int(node) for node in drawn["ivl"]]
    places = 10 * np.arange(len(leaves)) + 5
    owners = np.take(cluster_of, leaves)
    titles = [wrapped(title, 18) for title in cluster_titles(partition.clusters, names, say)]
    keys = [
        ax.scatter(places[owners == c], np.zeros((owners == c).sum()), 18, color(c), marker=marker(c), clip_on=False)
        for c in range(k)
    ]
    is_beside = not named or k > 12  # names need the whole width, so their legend goes above
    place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)}
    if not is_beside:
        place = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "ncols": 4, "columnspacing": 0.8}
    ax.legend(keys, titles, fontsize=small(k), frameon=False, handletextpad=0.2, **place)
    ax.axhline(cut_height(tree, k), color=INK, linestyle="--", linewidth=1)
    ticks = [named[leaf] if named else str(sizes[leaf]) for leaf in leaves]
    width = 300 if is_beside else 380  # in points, about
    ax.set_xticks(places, ticks, fontsize=min(7, width / len(ticks)), rotation=90)
    ax.set_xlim(-5, places[-1] + 10)
    ax.set_ylim(bottom=0)
    ax.tick_params(axis="y", labelsize=9)
    return finish(ax, "" if named else say("plot.leaves"), say("plot.height"))
