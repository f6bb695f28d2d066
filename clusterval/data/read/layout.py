"""Find the table in a grid: its header and body, among titles, notes and empty rows."""

import re
from collections import Counter

import numpy as np

from clusterval.data.cells import is_number, is_word
from clusterval.data.read.header import NOTE, find_header, numbers_are_headings
from clusterval.errors import InputError
from clusterval.notes import Flag, Note, at_most

PREAMBLE = 60  # rows searched for the header, and for footnotes
PROSE_WORDS = 3


def find_table(cells: np.ndarray, header: int | None) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[Note]]:
    """The header's cells, the body's rows and columns counting from 0, and a note of each decision.

    `header` is the header's row as a spreadsheet numbers it, 0 for none, or None to look for it.
    """
    filled = cells != ""
    counts = filled.sum(axis=1)
    rows = np.flatnonzero(counts)
    width = np.quantile(counts[rows], 0.75, method="higher")
    full = rows[2 * counts[rows] > width]
    sample = cells[full[len(full) // 4 :][:: len(full) // 200 + 1]]
    numeric = np.array([_is_numeric(column) for column in sample.T])
    prose = np.array([np.median([len(cell.split()) for cell in column]) >= PROSE_WORDS for column in sample.T])

    if header is None:
        head, start = find_header(cells, rows[:PREAMBLE], numeric, width)
    else:
        head, start = [header - 1] if header else [], header
    body = rows[rows >= start]
    edges = np.unique([*body[:2], *body[-2:]]).astype(int)
    rules = [row for row in edges if re.fullmatch(r"[-=_`,]*(,,|[-=_`]{2})[-=_`,]*", ",".join(cells[row]) + ",")]
    body = np.setdiff1d(body, rules).astype(int)
    body = body[: _footnotes_start(cells, body, numeric, prose, width)]
    if not len(body):
        raise InputError("no_rows")

    if cells.shape[1] == 1 and not numeric.any() and 4 * len(body) > 3 * (body[-1] - body[0]):
        body = np.arange(body[0], body[-1] + 1)  # in a single column of texts, an empty line is an empty text

    top = cells[head]
    if len(head) == 1 and not top[0, -1] and top[0, :-1].all() and filled[body, -1].all():
        first = cells[body, 0]
        is_counter = np.array_equal(first, np.arange(1, len(body) + 1).astype(str))
        if is_counter or (not numeric[0] and numeric[1:].all() and len(set(first)) == len(first)):
            top = np.roll(top, 1, axis=1)  # R's write.table gives the row names no heading
    named = (top != "").any(axis=0)
    end = np.flatnonzero(named).max(initial=-1) + 1
    if head and filled[body, end : end + 1].any():  # an unquoted delimiter has pushed a row's values along
        raise InputError("long_row", row=str(body[np.argmax(filled[body, end:].any(axis=1))] + 1))

    notes = []
    if head != [0]:
        notes.append(Note("header", {"rows": _numbered(head)}) if head else Note("no_header"))
    if header is None and len(head) == 1 and numbers_are_headings(cells, head[0], numeric, True) is None:
        notes.append(Flag("header", {"row": str(head[0] + 1)}, options={"header": head[0] + 1}))
    if skipped := np.setdiff1d(rows, [*head, *body]).tolist():
        notes.append(Note("skipped", {"rows": _numbered(skipped)}))
    return top, body, np.flatnonzero(filled[body].any(axis=0) | named), notes


def _numbered(positions: list[int]) -> list[str]:
    return at_most([str(position + 1) for position in positions], 20)


def _is_numeric(cells: np.ndarray) -> bool:
    return sum(count * (is_number(cell) - is_word(cell)) for cell, count in Counter(cells).items()) > 0


def _footnotes_start(cells: np.ndarray, body: np.ndarray, numeric: np.ndarray, prose: np.ndarray, width: int) -> int:
    """The position in the body where the closing run of notes begins."""
    start = len(body)
    for at in range(len(body) - 1, max(0, len(body) - PREAMBLE), -1):
        texts = [cell for cell in cells[body[at]] if cell]
        marked = bool(NOTE.match(texts[0]))
        if 2 * sum(map(is_number, cells[body[at], numeric])) > numeric.sum() and not (marked and ":" in texts[0]):
            break
        if not (marked or 2 * len(texts) <= width or (width == 1 and numeric.any())):
            break
        after_gap = body[at] - body[at - 1] > 1
        if not (marked or after_gap) and cells[body[at], prose].any():  # a text whose other cells are blank
            break
        if marked or (is_word(texts[0]) and (after_gap or (len(texts) == 1 and " " in texts[0]))):
            start = at
    return start
