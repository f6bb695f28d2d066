"""The gap statistic over k."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from clusterval.errors import voice
from clusterval.indices.gap_statistic import GAP_STATISTIC, first_within_one_error
from clusterval.plot.style import INK, Lang, axes, finish
from clusterval.study.study import Study


def gap_statistic(study: Study, ax: Any = None, lang: Lang = None) -> Axes:
    """From k = 1, with bars of one standard error, and a ring round the k that its rule picks."""
    say = voice(lang)
    results = study.results_by_k(GAP_STATISTIC)
    ks = sorted(results)
    gaps = [results[k].score for k in ks]
    errors = [results[k].standard_error for k in ks]
    ax = axes(ax, 2.8)
    ax.errorbar(ks, gaps, errors, marker="o", markersize=4, color=INK, linewidth=1.2, capsize=3)
    picked = first_within_one_error(results)
    ax.scatter(picked, results[picked].score, 170, facecolors="none", edgecolors=INK)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.margins(x=0.07, y=0.12)
    ax.tick_params(labelsize=9)
    return finish(ax, say("plot.k"), say("plot.title_gap_statistic"))
