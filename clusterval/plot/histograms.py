"""The rows along the border between two neighbouring clusters."""

from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from clusterval.errors import InputError, voice
from clusterval.naming import cluster_titles
from clusterval.plot import style
from clusterval.plot.style import PALE, Choice, Lang, Names, color, finish, wrapped
from clusterval.study.gaps.borders import along_border
from clusterval.study.study import Study

MAX_PANELS = 8


REACH = 0.9  # beyond each centroid, as a share of the distance between them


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
