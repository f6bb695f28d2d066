"""Find the table in a grid: its header and body, among titles, notes and empty rows."""

import re
from dataclasses import dataclass

import numpy as np

from clusterval.data.cells import is_number, is_word, texts_of
from clusterval.data.read.grid import Grid
from clusterval.data.read.header import NOTE, PREAMBLE, Header, find_header
from clusterval.data.read.outline import Outline, outline_of
from clusterval.errors import InputError, Note, at_most

MAX_LISTED = 20  # rows in a note
_RULED_LINE = re.compile(r"[-=_`,]*(,,|[-=_`]{2})[-=_`,]*")  # such as -,-,- or the ``` of a pasted table


@dataclass(frozen=True, eq=False)
class TablePosition:
    """Where the table lies. Positions count from 0."""

    headings: np.ndarray  # the header's cells, with a row for each of its rows
    rows: np.ndarray  # of the body
    columns: np.ndarray
    notes: list[Note]  # one for each decision


def find_table(grid: Grid, header_row: int | None) -> TablePosition:
    """`header_row` is the header's row as a spreadsheet numbers it, 0 for none, or None to look for it."""
    rows = np.flatnonzero(grid.filled.any(axis=1))
    outline = outline_of(grid, rows)
    if header_row is None:
        header = find_header(grid, rows, outline)
    elif header_row == 0:
        header = Header([], start=0)
    else:
        header = Header([header_row - 1], start=header_row)

    body = _body(grid, rows[rows >= header.start], outline)
    filled = np.array([column[body] for column in grid.filled.T]).T
    headings = grid.rows(header.rows)
    if _lacks_first_heading(grid, headings, body, outline):
        headings = np.roll(headings, 1, axis=1)
    is_named = (headings != "").any(axis=0)
    if header.rows:
        _check_row_ends(filled, is_named, body)

    columns = np.flatnonzero(filled.any(axis=0) | is_named)
    return TablePosition(headings[:, columns], body, columns, _notes(header, rows, body))


def _body(grid: Grid, rows: np.ndarray, outline: Outline) -> np.ndarray:
    """The filled rows under the header, without ruled lines and footnotes."""
    edges = [*rows[:2], *rows[-2:]]
    ruled = [row for row in edges if _RULED_LINE.fullmatch(",".join(grid.rows([row])[0]) + ",")]
    body = rows[~np.isin(rows, ruled)]
    body = body[: len(body) - _count_footnotes(grid, body[-PREAMBLE:], outline)]
    if not len(body):
        raise InputError("no_rows")
    is_one_text_column = len(grid.columns) == 1 and not outline.numeric.any()
    has_few_gaps = 4 * len(body) > 3 * (body[-1] - body[0])
    if is_one_text_column and has_few_gaps:
        return np.arange(body[0], body[-1] + 1)  # there, an empty line is an empty text
    return body


def _count_footnotes(grid: Grid, rows: np.ndarray, outline: Outline) -> int:
    """How many of these last rows are notes. We go up from the foot until a row looks like data."""
    cells = grid.rows(rows)
    count = 0
    for at in range(len(rows) - 1, 0, -1):
        texts = [cell for cell in cells[at] if cell] or [""]
        is_marked = bool(NOTE.match(texts[0]))
        follows_gap = rows[at] - rows[at - 1] > 1
        has_numbers = 2 * sum(map(is_number, cells[at, outline.numeric])) > outline.numeric.sum()
        is_short = 2 * len(texts) <= outline.width or (outline.width == 1 and outline.numeric.any())
        if has_numbers and not (is_marked and ":" in texts[0]):
            break
        if not (is_marked or is_short):
            break
        if not (is_marked or follows_gap) and cells[at, outline.prose].any():  # a text whose other cells are blank
            break
        is_lone_phrase = len(texts) == 1 and " " in texts[0]
        if is_marked or (is_word(texts[0]) and (follows_gap or is_lone_phrase)):
            count = len(rows) - at
    return count


def _lacks_first_heading(grid: Grid, headings: np.ndarray, body: np.ndarray, outline: Outline) -> bool:
    """R's write.table gives the row names no heading, so the others stand one place too far left."""
    is_one_short = len(headings) == 1 and not headings[0, -1] and headings[0, :-1].all()
    if not is_one_short or not grid.filled[body, -1].all():
        return False
    first = texts_of(grid.columns[0][body])
    is_counter = np.array_equal(first, np.arange(1, len(body) + 1).astype(str))
    names_the_numbers = not outline.numeric[0] and outline.numeric[1:].all() and len(set(first)) == len(first)
    return bool(is_counter or names_the_numbers)


def _check_row_ends(filled: np.ndarray, is_named: np.ndarray, body: np.ndarray) -> None:
    """A value just past the last heading means that an unquoted delimiter has pushed a row's values along."""
    end = np.flatnonzero(is_named).max(initial=-1) + 1
    if filled[:, end : end + 1].any():
        first = np.argmax(filled[:, end:].any(axis=1))
        raise InputError("long_row", row=str(body[first] + 1))


def _notes(header: Header, rows: np.ndarray, body: np.ndarray) -> list[Note]:
    notes = []
    if not header.rows:
        notes.append(Note("no_header"))
    elif header.rows != [0]:
        notes.append(Note("header", {"rows": _numbered(header.rows)}))
    if header.doubt:
        notes.append(header.doubt)
    skipped = rows[~np.isin(rows, header.rows) & ~np.isin(rows, body)]
    if len(skipped):
        notes.append(Note("skipped", {"rows": _numbered(skipped.tolist())}))
    return notes


def _numbered(positions: list[int]) -> list[str]:
    return at_most([str(position + 1) for position in positions], MAX_LISTED)
