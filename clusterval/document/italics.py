"""What APA style sets in italics: the Latin symbols of statistics, and the titles in a reference."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from clusterval.wording.letters import one_line

# A letter is a symbol only beside its own signs, so that a user's "M" and "F" stay as they are.
_IN_CONTEXT = (
    r"(?:[FprVkNnMz]|SD)(?= ?[=<>≤≥] ?[-.\d∞])",
    r"F(?=\(\d|/χ²)",
    r"s(?=\(i\))",
    r"(?<=s\()i(?=\))",
    r"M(?= \(SD\))",
    r"(?<=M \()SD",
    r"n(?= \(%)",
    r"R(?=²)",
    r"z(?=-score|점수|: )",
    r"p(?=-value| is |는 |를 )",
    r"(?:(?<='s )|(?<=[a-z]의 ))[FVr]",
    r"(?<=\()k(?=\))",
    r"^Note(?=\. )",
    r"^z$",
)
_SYMBOL = re.compile(rf"(?<![A-Za-z0-9_])({'|'.join(_IN_CONTEXT)})(?![A-Za-z0-9_])")
_HEADINGS = ("n", "M", "SD", "F", "df", "p", "V", "k")
_OPEN = "\ufdd0"  # Unicode keeps these for a program's own use
_CLOSE = "\ufdd1"


@dataclass(frozen=True)
class Run:
    text: str
    is_italic: bool


def runs_of(text: str, title: str = "") -> list[Run]:
    """The text on one line, in pieces. `title` is the part of a reference that is in italics.

    >>> [run.text for run in runs_of("M and F differed, F(1, 8) = 6.10, p = .039") if run.is_italic]
    ['F', 'p']
    """
    text = one_line(text).replace(_OPEN, "").replace(_CLOSE, "")
    pieces = text.partition(title) if title else _SYMBOL.split(text)
    return [Run(piece, place % 2 == 1) for place, piece in enumerate(pieces) if piece]


def heading_runs(text: str) -> list[Run]:
    """The same for the heading of a column, which may be a bare symbol."""
    return [Run(text, True)] if text in _HEADINGS else runs_of(text)


def marked_up(runs: list[Run], escape: Callable[[str], str], start: str, end: str) -> str:
    """The runs in a markup language. They are escaped as one text, since an escape may depend on its neighbours."""
    text = "".join(_OPEN + run.text + _CLOSE if run.is_italic else run.text for run in runs)
    return escape(text).replace(_OPEN, start).replace(_CLOSE, end)
