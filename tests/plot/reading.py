"""Reading a figure back."""

from itertools import combinations

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text


def texts_of(texts):
    return [text.get_text() for text in texts]


def legend_of(ax):
    return texts_of(ax.get_legend().get_texts())


def written_on(ax):
    """Every text that is drawn. A tick beyond the limits is not."""
    texts = [*ax.texts, ax.xaxis.label, ax.yaxis.label]
    for axis in (ax.xaxis, ax.yaxis):
        low, high = sorted(axis.get_view_interval())
        texts += [tick.label1 for tick in axis.get_major_ticks() if low <= tick.get_loc() <= high]
    if ax.get_legend():
        texts += ax.get_legend().get_texts()
    return [text for text in texts if text.get_text()]


def boxes_of(texts):
    """Each text with its box, less the line to its dot and the blank rim round its letters."""
    FigureCanvasAgg(texts[0].figure).draw()
    return [(text.get_text(), Text.get_window_extent(text).padded(-0.5)) for text in texts]


def overlaps(boxes):
    return [(one, other) for (one, box), (other, its_box) in combinations(boxes, 2) if box.overlaps(its_box)]
