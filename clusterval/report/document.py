"""The document that every writer takes. All text in it is plain; markup is each writer's business."""

import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import matplotlib.figure
import matplotlib.style

from clusterval.prose.names import one_line, text_width

TEXT_WIDTH_MM = 160
DPI = 300


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Table:
    caption: str
    header: list[str]
    rows: list[list[str]]
    words: tuple[int, ...] = (0,)  # the columns of text, set left; numbers are set right
    note: str = ""

    def lines(self) -> list[list[str]]:
        return [[one_line(cell) for cell in line] for line in (self.header, *self.rows)]

    def shares(self) -> list[float]:
        """Each column's share of the width. Headings and long text may wrap, and numbers may not."""
        needs = []
        for place, (heading, *cells) in enumerate(zip(*self.lines(), strict=True)):
            widest = max(map(text_width, cells), default=0)
            word = max(map(text_width, heading.replace("-", "- ").split()), default=0)
            if place in self.words:
                widest = min(widest, 60 if len(self.header) < 6 else 22)
            needs.append(3 + max(min(word, 14), widest))
        return [need / sum(needs) for need in needs]


@dataclass(frozen=True, eq=False)
class Figure:
    name: str
    caption: str
    alt: str
    draw: Callable[[Any], Any]
    _drawn: dict[Any, Any] = field(default_factory=dict)

    def image(self, kind: str = "png", dpi: int = DPI) -> bytes:
        """The figure as PNG, SVG or PDF, whatever style the user has set."""
        if (kind, dpi) not in self._drawn:
            undated = {"png": None, "svg": {"Date": None}, "pdf": {"CreationDate": None}}[kind]
            with matplotlib.style.context(["default", {"svg.hashsalt": self.name}]), warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph")  # an emoji in a name: the tables show it in full
                if "figure" not in self._drawn:
                    self._drawn["figure"] = self.draw(matplotlib.figure.Figure()).figure
                buffer = io.BytesIO()
                self._drawn["figure"].savefig(buffer, format=kind, dpi=dpi, metadata=undated)
                self._drawn["figure"].set_layout_engine(None)  # laid out once, for all formats
            self._drawn[kind, dpi] = buffer.getvalue()
        return self._drawn[kind, dpi]


Block = Heading | Paragraph | Table | Figure


@dataclass(frozen=True)
class Document:
    lang: str
    title: str
    blocks: list[Block]

    @property
    def figures(self) -> list[Figure]:
        return [block for block in self.blocks if isinstance(block, Figure)]
