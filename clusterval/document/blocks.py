"""The document that every writer takes. All text in it is plain; markup is each writer's business."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from clusterval.document.images import DPI, Images
from clusterval.document.italics import Run, heading_runs, runs_of
from clusterval.document.layout import Layout, layout_of
from clusterval.wording.letters import one_line

MAX_SIDE_BY_SIDE = 8  # clusters
NOTES = ("cautions", "data")  # the parts that are for the author
BLANK = "________"


@dataclass(frozen=True, kw_only=True)
class Block:
    part: str = "results"  # its place in the document
    optional: str = ""  # the name by which a user adds or omits it


Blocks = Iterator[Block]


@dataclass(frozen=True)
class Sentence(Block):
    text: str
    opens: bool = False  # a new paragraph
    closes: bool = False  # its paragraph


@dataclass(frozen=True)
class Fact(Block):
    """A key of record.json."""

    key: str
    value: Any


@dataclass(frozen=True)
class Heading(Block):
    text: str
    level: int = 1


@dataclass(frozen=True)
class Label:
    """What the text calls a table or a figure."""

    text: str  # "Table 2"
    counter: str  # "Table"
    number: int


@dataclass(frozen=True)
class Paragraph(Block):
    body: str
    lead: str = ""  # a first sentence, which names the table that follows
    pointer: str = ""  # last sentences, which name the other tables and figures
    title: str = ""  # the part of a reference that is set in italics
    labels: tuple[Label, ...] = ()  # those that the lead and the pointer hold

    @property
    def text(self) -> str:
        return " ".join(filter(None, [self.lead, self.body, self.pointer]))

    @property
    def runs(self) -> list[Run]:
        return runs_of(self.text, self.title)


@dataclass(frozen=True)
class PrintedTable(Block):
    name: str
    caption: str
    header: list[str]
    rows: list[list[str]]
    words: tuple[int, ...] = (0,)  # the columns of text, set left; numbers are set right
    note: str = ""
    clusters: int = 0  # the columns that stand side by side, and the columns after them
    after: int = 0
    label: Label | None = None  # with which the caption opens

    def lines(self) -> list[list[str]]:
        return [[one_line(cell) for cell in line] for line in (self.header, *self.rows)]

    def printed(self) -> str:
        """For a terminal."""
        header, *rows = self.lines()
        with pd.option_context("display.unicode.east_asian_width", True):
            return f"{pd.DataFrame(rows, columns=header).to_string(index=False)}\n{one_line(self.note)}"

    def runs(self) -> list[list[list[Run]]]:
        """The same lines, with each cell in its pieces of upright and italic type."""
        return [list(map(heading_runs, self.header)), *(list(map(runs_of, row)) for row in self.rows)]

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.lines(), self.words)

    def pieces(self) -> list["PrintedTable"]:
        """The table itself or, if it is too wide for the page, one for each group of its columns."""
        count = self.clusters or len(self.header) - 1
        for groups in range(math.ceil(self.clusters / MAX_SIDE_BY_SIDE) or 1, count + 1):
            pieces = self._divided(count, groups)
            if all(piece.layout.fits for piece in pieces):
                return pieces
        return [self]

    def _divided(self, count: int, groups: int) -> list["PrintedTable"]:
        last = len(self.header) - self.after
        first = last - count
        pieces = []
        for group in np.array_split(range(first, last), groups):
            is_last = group[-1] == last - 1
            kept = [*range(first), *group, *range(last, len(self.header) if is_last else 0)]
            header, *rows = ([line[place] for place in kept] for line in (self.header, *self.rows))
            words = tuple(new for new, old in enumerate(kept) if old in self.words)
            pieces.append(replace(self, header=header, rows=rows, words=words, note=self.note if is_last else ""))
        return pieces


@dataclass(frozen=True, eq=False)
class Figure(Block):
    name: str
    caption: str
    alt: str
    draw: Callable[[Any], Any]
    stem: str = ""  # of its files, if that is not its name
    label: Label | None = None

    @property
    def file(self) -> str:
        return self.stem or self.name

    @cached_property
    def _images(self) -> Images:
        return Images(self.name, self.draw)

    def image(self, kind: str = "png", dpi: int = DPI) -> bytes:
        """The figure as "png", "svg" or "pdf"."""
        return self._images.get(kind, dpi)

    def begin(self, kind: str, dpi: int = DPI) -> None:
        """Start on an image that will be asked for."""
        self._images.begin(kind, dpi)


@dataclass(frozen=True)
class Document:
    lang: str
    title: str
    blocks: list[Block]

    @property
    def figures(self) -> list[Figure]:
        return [block for block in self.blocks if isinstance(block, Figure)]

    @property
    def manuscript(self) -> "Document":
        return replace(self, blocks=[block for block in self.blocks if block.part not in NOTES])

    @property
    def notes(self) -> "Document":
        return replace(self, blocks=[block for block in self.blocks if block.part in NOTES])

    @property
    def blanks(self) -> list[str]:
        """The sentences that the author must complete."""
        texts = [block.body for block in self.manuscript.blocks if isinstance(block, Paragraph)]
        return [sentence for text in texts for sentence in re.split(r"(?<=\.) ", text) if BLANK in sentence]
