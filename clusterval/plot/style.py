"""Fonts, colours and markers, set on each figure so that the user's matplotlib settings stay as they are."""

from functools import cache
from typing import Any

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.text import Text
from pylopdf_fonts_ko import sans_path

WIDTH = 6.3  # inches: the text width of an A4 page
INK, GREY, PALE = "#222222", "#777777", "#dddddd"
# Okabe and Ito's colours, then three of Tol's, with neighbours far apart in lightness.
_COLORS = ["#0072b2", "#e69f00", "#009e73", "#882255", "#56b4e9", "#d55e00", "#332288", "#cc79a7", "#999933"]
_MARKERS = "os^DvP*X<>"


def color(cluster: int) -> str:
    """The colour of the cluster at this position, in every figure."""
    return _COLORS[cluster % len(_COLORS)]


def marker(cluster: int) -> str:
    """With 9 colours and 10 markers, a pair comes round again only after 90 clusters."""
    return _MARKERS[cluster % len(_MARKERS)]


@cache
def fonts() -> list[str]:
    font_manager.fontManager.addfont(sans_path())
    return [font_manager.FontProperties(fname=sans_path()).get_name(), "DejaVu Sans"]


def axes(ax: Any, height: float, rows: int = 1, columns: int = 1) -> Any:
    """The Axes to draw on: the caller's, new ones on the caller's empty Figure, or a new pyplot figure's."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure()
    if not hasattr(ax, "set_size_inches"):
        return ax
    ax.set_size_inches(WIDTH, min(height, 8.4))
    ax.set_layout_engine("constrained")
    return ax.subplots(rows, columns)


def finish(ax: Axes, xlabel: str = "", ylabel: str = "") -> Axes:
    """Label the axes, and set all text in a font with Hangul, with a user's $ left as a dollar."""
    ax.set_xlabel(xlabel, fontsize=9)
    ax.set_ylabel(ylabel, fontsize=9)
    ax.spines[["top", "right"]].set_visible(False)
    ax.tick_params(labelfontfamily=fonts())
    for text in ax.findobj(Text):
        text.set_fontfamily(fonts())
        text.set_parse_math(False)
    return ax


def small(count: int) -> float:
    """A font size at which this many labels fit along an axis."""
    return 9 if count <= 12 else 7.5 if count <= 50 else 5
