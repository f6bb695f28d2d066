"""Which of a grid's first rows are its header."""

import re
from dataclasses import dataclass

import numpy as np

from clusterval.data.cells import is_number, is_word
from clusterval.data.read.first_row import RowKind, numbers_are_headings, words_are_headings
from clusterval.data.read.grid import Grid
from clusterval.data.read.headings import UNIT, is_import_ids
from clusterval.data.read.outline import PROSE_WORDS, Outline
from clusterval.errors import Flag
from clusterval.wording.spelling import name_key

PREAMBLE = 60  # rows searched for the header, and for footnotes
COMPARED = 200  # rows under it, with which it is compared
NOTE = re.compile(r"[※*†]|#\s|\(?(주|자료|출처|단위|비고|참고|notes?|sources?|units?)\s*\d*\s*[:).]", re.I)


@dataclass(frozen=True)
class Header:
    rows: list[int]  # none, if the table has no headings
    start: int  # the row at which the data starts
    doubt: Flag | None = None


def find_header(grid: Grid, filled_rows: np.ndarray, outline: Outline) -> Header:
    """The run of rows that stands just above the first row of data."""
    rows = filled_rows[:PREAMBLE].tolist()
    cells = grid.rows(slice(rows[-1] + COMPARED))
    candidates = [row for row in rows if not _is_title(cells[row], outline.width)] or rows[:1]
    first = candidates[0]
    if first + 2 in candidates and is_import_ids(cells[first + 2]):
        return Header([first, first + 1, first + 2], start=first + 3)

    if outline.numeric.any():
        header = _above_the_numbers(cells, candidates, outline)
    elif outline.width == 1 and len("".join(cells[first]).split()) >= PROSE_WORDS:
        header = Header([], start=first)
    else:
        header = Header([first], start=first + 1)
    return _checked(header.rows[0], cells, outline) if len(header.rows) == 1 else header


def _checked(row: int, cells: np.ndarray, outline: Outline) -> Header:
    """A header of one row may be the first case of a table that has none."""
    values = {"row": str(row + 1)}
    verdict = words_are_headings(cells[row], cells[row + 1 : row + COMPARED], outline.numeric)
    if verdict is RowKind.PROBABLY_DATA:
        return Header([], start=row, doubt=Flag("first_row", values, options={"header": 0}))
    if RowKind.PROBABLY_HEADINGS in (verdict, numbers_are_headings(cells[row:], outline.numeric, is_top=True)):
        return Header([row], start=row + 1, doubt=Flag("header", values, options={"header": row + 1}))
    return Header([row], start=row + 1)


def _is_title(row: np.ndarray, width: int) -> bool:
    texts = [cell for cell in row if cell] or [""]
    is_alone = len(texts) == 1 and width > 1
    is_marked = bool(NOTE.match(texts[0]) or NOTE.match(texts[-1]))
    return is_alone or (is_marked and len(texts) < max(width - 1, 2))


def _above_the_numbers(cells: np.ndarray, candidates: list[int], outline: Outline) -> Header:
    above: list[int] = []
    for row in candidates:
        if _is_data(cells, row, above, outline):
            break
        above.append(row)
    if not above:
        return Header([], start=candidates[0])
    top = above[-1]
    while top - 1 in above:
        top -= 1
    return Header(list(range(top, above[-1] + 1)), start=above[-1] + 1)


def _is_data(cells: np.ndarray, row: int, above: list[int], outline: Outline) -> bool:
    """`above` are the rows before it, none of which was data."""
    width = outline.width
    numbers = sum(map(is_number, cells[row, outline.numeric]))
    words = sum(map(is_word, cells[row, outline.numeric]))
    headings = [cell for cell in cells[above[-1]] if cell] if above else []
    all_are_named = len(set(headings)) == len(headings) >= width
    if all_are_named and not numbers:
        return not _continues_heading(cells, row, above[-1], outline.numeric)

    is_under_headings = bool(above) and len(headings) >= width - 1
    if numbers >= max(words, 1):
        is_full = 2 * (cells[row] != "").sum() > width
        verdict = numbers_are_headings(cells[row:], outline.numeric, is_top=not above)
        return (is_full or is_under_headings) and verdict is RowKind.DATA

    # Blanks, or stray words, may stand where the first row's numbers should be.
    if not words:
        return is_under_headings or _resembles_later_rows(cells, row, outline.numeric)
    if width == 1:
        return is_under_headings and above[-1] == row - 1
    return is_under_headings and _resembles_later_rows(cells, row, outline.numeric)


def _continues_heading(cells: np.ndarray, row: int, heading: int, numeric: np.ndarray) -> bool:
    """Under a complete heading, a row is data unless it gives units, or says the headings again in other words."""
    words = [cell for cell in cells[row, numeric] if is_word(cell)]
    later = set(cells[row + 1 : row + COMPARED, numeric].flat)
    if not words or later.intersection(words):
        return False
    echoes = any(map(_echoes, cells[heading], cells[row]))
    gives_units = all(UNIT.fullmatch(word) for word in words)
    all_differ = len(set(words)) == numeric.sum() >= 2
    return echoes or gives_units or (all_differ and not _resembles_later_rows(cells, row, numeric))


def _echoes(heading: str, cell: str) -> bool:
    key = name_key(heading)
    return bool(key) and (key == name_key(cell) or f'"{key}"' in name_key(cell))


def _resembles_later_rows(cells: np.ndarray, row: int, numeric: np.ndarray) -> bool:
    """Whether one of the row's text cells has the shape of those below it, as r1 has of r2."""
    for column in cells[row : row + 30, ~numeric].T:
        own, *later = [re.sub(r"\d+", "0", cell) for cell in column]
        if own and later.count(own) > 2:
            return True
    return False
