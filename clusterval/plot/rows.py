"""Figures of the rows themselves: as the leaves of a tree, and along the borders of their clusters."""

from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from scipy.cluster import hierarchy

from clusterval.errors import InputError, voice
from clusterval.naming import cluster_titles
from clusterval.plot import style
from clusterval.plot.naming import case_names
from clusterval.plot.style import GREY, INK, PALE, Choice, Lang, Names, axes, color, finish, marker, small, wrapped
from clusterval.study.gaps.borders import along_border
from clusterval.study.inside.branches import MAX_LEAVES, cut_height
from clusterval.study.study import Study

MAX_PANELS = 8
REACH = 0.9  # beyond each centroid, as a share of the distance between them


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


def borders(study: Study, ax: Any = None, lang: Lang = None, choose: Choice = None, names: Names = None) -> Axes:
    """For each two neighbouring clusters, a histogram of the rows along the line between them. Of many, the weakest."""
    say = voice(lang)
    candidate = study.described(choose)
    weakest = sorted(study.borders_of(candidate.name), key=lambda border: -border.p)[:MAX_PANELS]
    if not weakest or not study.sample:
        raise InputError("no_borders")
    gaps = {border.pair: border.gap for border in weakest}
    pairs = sorted(gaps)
    titles = [wrapped(title, 18) for title in cluster_titles(candidate.partition.clusters, names, say)]
    codes = candidate.partition.codes[study.sample.rows]
    grid = style.panels(ax, len(pairs), 1.9, 0.5)
    for panel, pair in zip(grid, pairs, strict=False):
        measure = partial(along_border, study.sample, candidate, pair, study.seed)
        places = study.kept(("places", candidate.name, pair), measure)
        own = np.isin(codes, pair)
        low, high = np.nanquantile(places[own], [0.005, 0.995]).clip(-2 * REACH, 1 + 2 * REACH)
        edges = np.linspace(low, high, int(np.clip(1.6 * np.sqrt(own.sum()), 12, 40)) + 1)
        bottom = np.zeros(len(edges) - 1)
        for members, shade in ((codes == pair[0], color(pair[0])), (codes == pair[1], color(pair[1])), (~own, PALE)):
            top = bottom + np.histogram(places[members & ~np.isnan(places)], edges)[0]
            panel.stairs(top, edges, baseline=bottom, fill=True, color=shade)
            bottom = top
        panel.set_xticks([0, 1], [titles[cluster] for cluster in pair])
        panel.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        panel.set_title(say("name.gap" if gaps[pair] else "name.no_gap").capitalize(), fontsize=9)
        panel.tick_params(labelsize=8)
        finish(panel, ylabel=say("plot.rows"))
    return grid[0]
