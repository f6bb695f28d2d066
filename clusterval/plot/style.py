"""Fonts, colours and markers, set on each figure so that the user's matplotlib settings stay as they are."""

import math
import warnings
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from pylopdf_fonts_ko import sans_path

from clusterval.wording.letters import shorten, text_width

Lang = str | None
Choice = str | int | None
Names = Sequence[str] | None

WIDTH = 6.3  # inches: the text width of an A4 page
MAX_HEIGHT = 8.4  # inches, which leaves room for a caption
POINTS = 72  # to an inch
INK = "#222222"
GREY = "#777777"
PALE = "#dddddd"
# Okabe and Ito's colours, then Tol's, with neighbours far apart in lightness.
_COLORS = ["#0072b2", "#e69f00", "#009e73", "#882255", "#56b4e9", "#d55e00", "#332288", "#cc79a7", "#999933", "#663300"]
_COLORS += ["#44aa99", "#ee3377", "#225522", "#aa4499", "#ddcc77", "#6699cc", "#000000", "#ee8866", "#bbcc33"]
_MARKERS = "os^DvP*X<>"


def color(cluster: int) -> str:
    """The colour of the cluster at this position, in every figure."""
    return _COLORS[cluster % len(_COLORS)]


def marker(cluster: int) -> str:
    """With 19 colours and 10 markers, no pair comes round again."""
    return _MARKERS[cluster % len(_MARKERS)]


@cache
def fonts() -> list[str]:
    font_manager.fontManager.addfont(sans_path())
    return [font_manager.FontProperties(fname=sans_path()).get_name(), "DejaVu Sans"]


def figure_or_axes(ax: Any) -> Any:
    """What the caller gave, or a new pyplot figure."""
    if ax is not None:
        return ax
    from matplotlib import pyplot

    return pyplot.figure()


def axes(ax: Any, height: float, rows: int = 1, columns: int = 1) -> Any:
    """The Axes to draw on: the caller's, new ones on the caller's empty Figure, or a new pyplot figure's."""
    ax = figure_or_axes(ax)
    if isinstance(ax, Axes):
        return ax
    height = min(height, MAX_HEIGHT)
    ax.set_size_inches(WIDTH, height)
    ax.subplotpars.update(bottom=0.5 / height, top=1 - 0.05 / height)  # near where the layout will put them
    ax.set_layout_engine("constrained")
    return ax.subplots(rows, columns)


def panels(ax: Any, count: int, row_height: float, extra: float = 0) -> np.ndarray:
    """So many Axes, two to a row. The caller's own Axes is the only one."""
    rows = math.ceil(count / 2)
    grid = np.ravel(axes(ax, rows * row_height + extra, rows, min(count, 2)))
    for spare in grid[count:]:
        spare.set_visible(False)
    return grid


def finish(ax: Axes, xlabel: str = "", ylabel: str = "") -> Axes:
    """Label the axes, and set all text in a font with Hangul, with a user's $ left as a dollar."""
    ax.set_xlabel(xlabel, fontsize=9)
    ax.set_ylabel(ylabel, fontsize=9)
    ax.spines[["top", "right"]].set_visible(False)
    texts = [ax.title, *ax.texts]
    for axis in (ax.xaxis, ax.yaxis):
        # Ticks that are made later copy the first.
        texts += [axis.label, axis.offsetText, *(tick.label1 for tick in axis.majorTicks)]
    if legend := ax.get_legend():
        texts += legend.get_texts()
    set_font(texts)
    return ax


def set_font(texts: Iterable[Text]) -> None:
    for text in texts:
        text.set_fontfamily(fonts())
        text.set_parse_math(False)


def size_of(ax: Axes) -> np.ndarray:
    """Its width and height, in points."""
    return np.array(ax.bbox.size) * POINTS / ax.figure.dpi


@lru_cache(1024)
def width_of(text: str, size: float) -> float:
    """The width of its longest line, in points."""
    font = font_manager.FontProperties(family=fonts(), size=size)
    with warnings.catch_warnings(action="ignore"):  # a missing letter is reported when it is drawn
        widths = [text_to_path.get_text_width_height_descent(line, font, False)[0] for line in text.split("\n")]
    return 1.04 * max(widths)  # letters grow a little when they are fitted to pixels


def widest(texts: Iterable[str], size: float) -> float:
    return max(width_of(text, size) for text in texts)


def tick_label(value: float, _place: float = 0) -> str:
    """A number in full, where Matplotlib would write "1e6" in a corner.

    >>> tick_label(2.5e6), tick_label(-0.25), tick_label(-0.0)
    ('2,500,000', '−0.25', '0')
    """
    return f"{value + 0:,.10g}".replace("-", "−")


def wrapped(name: str, width: int) -> str:
    """A name on one or two lines, each about so many Latin letters wide."""
    name = shorten(name, 2 * width)
    if text_width(name) <= width:
        return name
    return fill(name, max(len(name) * width // text_width(name), len(name) * 2 // 3 + 1))


def small(count: int) -> float:
    """A font size at which this many labels fit along an axis."""
    return 9 if count <= 12 else 7.5 if count <= 50 else 5
