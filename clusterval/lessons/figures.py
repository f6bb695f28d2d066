"""The look of the course's figures, in a notebook and on paper."""

import io
from typing import Any

from matplotlib import pyplot

from clusterval.plot.style import WIDTH, fonts


def set_style() -> None:
    pyplot.rc("font", family=fonts(), size=10)
    pyplot.rc("text", parse_math=False)  # a label may hold a dollar sign
    pyplot.rc("figure", figsize=(WIDTH, 3.2), **{"constrained_layout.use": True})
    pyplot.rc("axes.spines", top=False, right=False)
    pyplot.rc("axes", titlesize=10)


def png(drawn: Any, dpi: int = 110) -> bytes:
    """A Figure, or the figure of an Axes, which is then closed."""
    buffer = io.BytesIO()
    drawn.figure.savefig(buffer, format="png", dpi=dpi, metadata={"Software": None})
    pyplot.close(drawn.figure)
    return buffer.getvalue()
