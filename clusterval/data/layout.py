"""Find the table in a grid: its header and body, among titles, notes and empty rows."""

import re
from dataclasses import dataclass

import numpy as np

from clusterval.data.cells import is_number, is_word, tidy
from clusterval.errors import InputError

PREAMBLE = 60  # rows searched for the header, and for footnotes
_NOTE = re.compile(r"[※*†]|#\s|\(?(주|자료|출처|단위|비고|참고|notes?|sources?|units?)\s*\d*\s*[:).]", re.I)


@dataclass(frozen=True, eq=False)
class Layout:
    """Positions count from 0 in the grid."""

    names: list[str]
    columns: np.ndarray
    rows: np.ndarray
    header: list[int]
    skipped: list[int]  # titles and notes


def column_letters(position: int) -> str:
    """
    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    return (column_letters(position // 26 - 1) if position >= 26 else "") + chr(ord("A") + position % 26)


def find_table(cells: np.ndarray, header: int | None = None) -> Layout:
    """`header` is the header's row as a spreadsheet numbers it, 0 for none, or None to look for it."""
    filled = cells != ""
    counts = filled.sum(axis=1)
    rows = np.flatnonzero(counts)
    width = np.quantile(counts[rows], 0.75, method="higher")
    full = rows[2 * counts[rows] > width]
    sample = cells[full[len(full) // 4 :][:: len(full) // 200 + 1]]
    numeric = np.array([sum(map(is_number, column)) > sum(map(is_word, column)) for column in sample.T])

    if header is None:
        head, start = _find_header(cells, rows[:PREAMBLE], numeric, width)
    else:
        head, start = [header - 1] if header else [], header
    body = rows[rows >= start]
    edges = np.unique([*body[:2], *body[-2:]]).astype(int)
    rules = [row for row in edges if re.fullmatch(r"[-=_`,]*(,,|[-=_`]{2})[-=_`,]*", ",".join(cells[row]) + ",")]
    body = np.setdiff1d(body, rules).astype(int)
    body = body[: _footnotes_start(cells, body, numeric, width)]
    if not len(body):
        raise InputError("no_rows")

    top = cells[head]
    if len(head) == 1 and not top[0, -1] and top[0, :-1].all() and filled[body, -1].all():
        first = cells[body, 0]
        if np.array_equal(first, np.arange(1, len(body) + 1).astype(str)) or (
            not numeric[0] and numeric[1:].all() and len(set(first)) == len(first)
        ):
            top = np.roll(top, 1, axis=1)  # R's write.table gives the row names no heading
    named = (top != "").any(axis=0)
    columns = np.flatnonzero(filled[body].any(axis=0) | named)
    if head:
        _refuse_long_rows(filled, body, np.flatnonzero(named)[-1] + 1 if named.any() else 0)
    names = _names(top[:, columns]) if head else [""] * len(columns)
    skipped = np.setdiff1d(rows, [*head, *body]).tolist()
    return Layout(names, columns, body, head, skipped)


def _find_header(cells: np.ndarray, rows: np.ndarray, numeric: np.ndarray, width: int) -> tuple[list[int], int]:
    """The header's rows, and the row where the data starts."""

    def is_title(row: int) -> bool:
        texts = [cell for cell in cells[row] if cell]
        return bool(_NOTE.match(texts[0]) or _NOTE.match(texts[-1])) or len(texts) == 1 < width

    def is_data(row: int) -> bool:
        numbers, words = (sum(map(test, cells[row, numeric])) for test in (is_number, is_word))
        if is_title(row) or 2 * (cells[row] != "").sum() <= width:
            return False
        return numbers >= max(words, 1) and not _counts_columns(cells, row, numeric, first=row == rows[0])

    if not numeric.any():  # all text, as beside embeddings: the first full row is the header
        first = next((row for row in rows if not is_title(row)), rows[0])
        return [int(first)], first + 1
    first = next((row for row in rows if is_data(row)), rows[-1] + 1)
    above = [int(row) for row in rows if row < first and not is_title(row)]
    while above and not any(is_word(c) or is_number(c) for c in cells[above[-1], numeric]):
        first = above.pop()  # a data row whose numbers are all blank
    while (
        len(above) > 1
        and 2 * (cells[above[-1]] != "").sum() <= width
        and not any(map(is_word, cells[above[-1], numeric]))
    ):
        first = above.pop()  # or mostly blank
    head = above[-1:]
    while head and head[0] - 1 in above:
        head.insert(0, head[0] - 1)
    if width == 1:
        head = head[-1:]
    return head, head[-1] + 1 if head else first


def _counts_columns(cells: np.ndarray, row: int, numeric: np.ndarray, first: bool) -> bool:
    """Whether the row's numbers are headings: 2019, 2020, 2021, or the 0, 1, 2 that pandas writes."""
    places = [i for i in np.flatnonzero(numeric) if cells[row, i].isdecimal()]
    values = [int(cells[row, i]) for i in places]
    below = cells[row + 1 : row + 30, places].ravel()
    if len(values) > 1 and all(1900 <= value <= 2100 for value in values):
        return not any(cell.isdecimal() and 1900 <= int(cell) <= 2100 for cell in below) or (
            len(values) > 2 and set(np.diff(values)) in ({1}, {-1}, {5}, {10})
        )
    counting = len(values) > 1 and values[0] <= 1 and set(np.diff(values)) == {1}
    return first and counting and (len(values) > 7 or not all(cell.isdecimal() or not cell for cell in below))


def _footnotes_start(cells: np.ndarray, body: np.ndarray, numeric: np.ndarray, width: int) -> int:
    """The position in the body where the closing run of notes begins."""
    start = len(body)
    for at in range(len(body) - 1, max(0, len(body) - PREAMBLE), -1):
        texts = [cell for cell in cells[body[at]] if cell]
        marked = bool(_NOTE.match(texts[0]))
        if 2 * sum(map(is_number, cells[body[at], numeric])) > numeric.sum() and not marked:
            break
        short = 2 * len(texts) <= width or (width == 1 and numeric.any())
        if not (short or marked):
            break
        after_gap = body[at] - body[at - 1] > 1
        if marked or (is_word(texts[0]) and (after_gap or (len(texts) == 1 and " " in texts[0]))):
            start = at
    return start


def _refuse_long_rows(filled: np.ndarray, body: np.ndarray, end: int) -> None:
    """Cells past the last heading mean that an unquoted delimiter has pushed the row's values along."""
    long = filled[body, end:].any(axis=1)
    if long.any() and filled[body[long], end].any():
        raise InputError("long_row", row=str(body[np.argmax(long)] + 1))


def _names(header: np.ndarray) -> list[str]:
    lines = [[tidy(cell) for cell in line] for line in header]
    for line in lines:
        if all(line[1:]) and len(set(line)) == len(line):  # this row alone names every column
            return line
    for depth, line in enumerate(lines[:-1]):  # a merged heading stands only over its first column
        for i in range(1, len(line)):
            same_group = all(above[i] == above[i - 1] for above in lines[:depth])
            if not line[i] and same_group and any(below[i] and below[i - 1] for below in lines[depth + 1 :]):
                line[i] = line[i - 1]
    return [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*lines, strict=True)]
