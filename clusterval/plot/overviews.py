"""The silhouette plot beside the scatter plot.

It is laid out by hand, in points, because Matplotlib's own layout would take longer than the drawing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clusterval.errors import voice
from clusterval.indices.silhouette import Silhouette
from clusterval.naming import candidate_title, cluster_titles
from clusterval.plot import style
from clusterval.plot.scatters import draw_dots, draw_labels, other_keys, tick_width
from clusterval.plot.silhouettes import Labels, draw_silhouette, height_for, labels_for, lowest_of
from clusterval.plot.style import POINTS, WIDTH, Choice, Lang, Names, finish, width_of
from clusterval.plot.tags import case_names, with_tags
from clusterval.plot.views import View, view_of
from clusterval.study.comparison import Candidate
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import shorten

MAX_CANDIDATES = 12
PAGE = WIDTH * POINTS
PANEL_HEIGHT = 176
LOW_PANEL_HEIGHT = 130  # where there are several
MIDDLE = 218  # where the silhouette plot ends, unless it names the cases
NAMED_BARS_WIDTH = 80  # narrow, as the names in the scatter plot need the room more
TALLEST_SCATTER = 300
MARGIN = 6
BELOW = 34  # for the ticks and the label of an axis
LINE = 13  # for a title, a legend, or the note on noise
BETWEEN = 30  # for the label of the scatter plot's vertical axis


@dataclass(frozen=True, eq=False)
class Panels:
    """One candidate's part of the figure."""

    candidate: Candidate
    silhouette: Silhouette
    labels: Labels
    view: View
    baseline: float | None


def overview(
    study: Study,
    ax: Any = None,
    lang: Lang = None,
    choose: Choice = None,
    names: Names = None,
    cases: Names = None,
    baseline: float | Mapping[str, float] | None = None,
    each: bool = False,
) -> Axes:
    """The silhouette plot beside the scatter plot.

    With `each`, every scored candidate gets a row; of more than 12, the one described and the highest others.
    Then `baseline` maps candidates' names to values, `names` are for the one described,
    and cases are named only if `cases` is given.
    """
    say = voice(lang)
    chosen = study.described(choose)
    named = case_names(cases, study.n_rows, lambda: [] if each else study.data.case_names)
    baselines = baseline if isinstance(baseline, Mapping) else {chosen.name: baseline}
    rows = []
    for candidate in _highest(study, chosen) if each else [chosen]:
        s = candidate.result("silhouette")
        titles = cluster_titles(s.partition.clusters, names if candidate is chosen else None, say)
        labels = labels_for(s, with_tags(titles, candidate), named, say, narrow=True)
        rows.append(Panels(candidate, s, labels, view_of(study, candidate, say), baselines.get(candidate.name)))

    figure = style.figure_or_axes(ax)
    if isinstance(figure, Axes):
        row = next(row for row in rows if row.candidate is chosen)
        return draw_silhouette(figure, row.silhouette, row.labels, row.baseline, say)

    lowest = min(lowest_of(row.silhouette, row.baseline) for row in rows)  # one scale, so that bars can be compared
    for row, (bars, dots) in zip(rows, _lay_out(figure, rows, each), strict=True):
        draw_silhouette(bars, row.silhouette, row.labels, row.baseline, say, lowest)
        _draw_scatter(dots, study, row, say)
        if each:
            _draw_title(bars, row.candidate)
    return figure.axes[0]


def _highest(study: Study, chosen: Candidate) -> list[Candidate]:
    """The candidates that get a row, in the study's order."""
    best = sorted(study.scored, key=lambda own: (own is not chosen, -own.score()))[:MAX_CANDIDATES]
    return [own for own in study.scored if own in best]


def _lay_out(figure: Figure, rows: list[Panels], has_titles: bool) -> list[tuple[Axes, Axes]]:
    """Size the figure, and give each row its two Axes."""
    least = LOW_PANEL_HEIGHT if has_titles else PANEL_HEIGHT
    heights = [max(least, height_for(row.silhouette, row.labels)) for row in rows]
    above = MARGIN + LINE * has_titles
    below = BELOW + LINE * any(row.silhouette.n_noise for row in rows)
    total = sum(above + height + below for height in heights)
    figure.set_size_inches(WIDTH, total / POINTS)
    figure.set_layout_engine("none")

    def add_axes(edges: tuple[float, float], bottom: float, height: float) -> Axes:
        left, right = edges
        return figure.add_axes((left / PAGE, bottom / total, (right - left) / PAGE, height / total))

    of_bars, of_dots = _edges(rows)
    pairs = []
    bottom = total
    for height in heights:
        bottom -= above + height
        dots_height = min(height - LINE, TALLEST_SCATTER)
        spare = height - LINE - dots_height
        pairs.append((add_axes(of_bars, bottom, height), add_axes(of_dots, bottom + spare / 2, dots_height)))
        bottom -= below
    return pairs


def _edges(rows: list[Panels]) -> tuple[tuple[float, float], tuple[float, float]]:
    """The left and right edges of the silhouette plots, and of the scatter plots."""
    left = MARGIN + max(row.labels.left_width for row in rows) + 4
    middle: float = MIDDLE
    if rows[0].labels.cases:
        middle = left + NAMED_BARS_WIDTH + max(row.labels.right_width for row in rows)
    x_ticks = max(tick_width(row.view.xy[:, 0]) for row in rows)
    y_ticks = max(tick_width(row.view.xy[:, 1]) for row in rows)
    return (left, middle), (middle + BETWEEN + y_ticks, PAGE - max(MARGIN, x_ticks / 2))


def _draw_scatter(ax: Axes, study: Study, row: Panels, say: Voice) -> None:
    ax.tick_params(labelsize=8)
    draw_dots(ax, row.view, row.candidate)
    handles, keys = zip(*other_keys(study, row.candidate, say), strict=True)
    spacing = {"borderpad": 0, "borderaxespad": 0.2, "handletextpad": 0, "columnspacing": 0.6}
    ax.legend(handles, keys, fontsize=7.5, frameon=False, loc="lower right", bbox_to_anchor=(1, 1), ncols=2, **spacing)
    finish(ax, *row.view.labels)
    for axis, room, label in zip((ax.xaxis, ax.yaxis), style.size_of(ax), row.view.labels, strict=True):
        axis.label.set_fontsize(9 * min(1, (room + MARGIN) / width_of(label, 9)))  # a long name shrinks to fit
    draw_labels(ax, row.view, row.candidate, row.labels.cases)


def _draw_title(ax: Axes, candidate: Candidate) -> None:
    """Above the silhouette plot, at the left edge of the figure."""
    title = shorten(candidate_title(candidate.name), 60)
    corner = ("figure fraction", "axes fraction")
    style.set_font([ax.annotate(title, (MARGIN / PAGE, 1), xycoords=corner, va="bottom", fontsize=10)])
