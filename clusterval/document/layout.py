"""How a table fits a page: its size of type, and the widths of its columns."""

import math
import re
from dataclasses import dataclass

import numpy as np

from clusterval.wording.letters import text_width

TEXT_WIDTH_MM = 160
TABLE_POINTS = 8.5
SMALLEST_POINTS = 7.5
LETTER_MM = 1.55  # a digit of a table's type
SLACK = 1.2  # for what must not break, since a reader without our font may get a wider one
# In letters:
PADDING = 2
NARROWEST = 4
SHORT_CELL = 8
LONGEST_WORD = 18
SHORT_WORD = 12
LONGEST_HEADING = 14
LONGEST_LINE = 60


@dataclass(frozen=True, eq=False)
class Layout:
    fits: bool  # with no word or number broken
    points: float
    letters: np.ndarray  # each column's width

    @property
    def shares(self) -> list[float]:
        return (self.letters / self.letters.sum()).tolist()


def layout_of(lines: list[list[str]], words: tuple[int, ...]) -> Layout:
    """The type shrinks a little before a mean and its SD take a line each."""
    columns = enumerate(zip(*lines, strict=True))
    needs = PADDING + np.array([_needs(heading, cells, place in words) for place, (heading, *cells) in columns])
    totals = needs.sum(axis=0)
    unwrapped_points = TEXT_WIDTH_MM / (totals[1] * LETTER_MM) * TABLE_POINTS
    points = float(np.clip(math.floor(2 * unwrapped_points) / 2, SMALLEST_POINTS, TABLE_POINTS))
    room = TEXT_WIDTH_MM / LETTER_MM * TABLE_POINTS / points
    letters = [np.interp(room, totals, own) for own in needs]
    return Layout(bool(totals[0] <= room), points, np.array(letters))


def _needs(heading: str, cells: list[str], is_text: bool) -> list[float]:
    """A column's letters: if every cell wraps between words, if only text does, and if nothing does."""
    in_heading = _widest(heading.replace("-", "- ").split())
    cell = _widest(cells)
    unbroken = [piece for own in cells for piece in re.split(" " if is_text else r" (?=\()", own)]
    word = SLACK * _widest(unbroken)
    if is_text:
        least = min(max(word, in_heading, cell / 3, min(cell, SHORT_CELL), NARROWEST), LONGEST_WORD)
        return [min(least, SHORT_WORD), least, max(least, min(cell, LONGEST_LINE))]
    whole = max(word, cell, min(in_heading, SHORT_WORD), NARROWEST)
    return [
        max(word, min(in_heading, SHORT_CELL), NARROWEST),
        whole,
        max(whole, min(_widest([heading]), LONGEST_HEADING)),
    ]


def _widest(texts: list[str]) -> float:
    return max(map(_letters, texts), default=0)


def _letters(text: str) -> float:
    """Points, commas, brackets and spaces are narrow, and capitals are wide."""
    narrow = sum(map(text.count, ".,() "))
    wide = sum(map(text.count, "%<>↑MWm"))
    return text_width(text) - 0.4 * narrow + 0.8 * wide + 0.4 * sum(map(str.isupper, text))
