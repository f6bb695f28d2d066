"""Find the table in a grid: its header and body, among titles, notes and empty rows."""

import re
from collections import Counter

import numpy as np

from clusterval.data.cells import is_number, is_word, name_key, parse_number, tidy
from clusterval.errors import Flag, InputError, Note, at_most

PREAMBLE = 60  # rows searched for the header, and for footnotes
PROSE_WORDS = 3
NOTE = re.compile(r"[※*†]|#\s|\(?(주|자료|출처|단위|비고|참고|notes?|sources?|units?)\s*\d*\s*[:).]", re.I)
_UNIT = re.compile(r"[(\[].*[)\]]|.*[%/°$].*|[kcmµ]?[mgl]|[명원개건세]", re.I)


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
    body = body[~np.isin(body, rules)]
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
    if skipped := rows[~np.isin(rows, head) & ~np.isin(rows, body)].tolist():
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


def find_header(cells: np.ndarray, rows: np.ndarray, numeric: np.ndarray, width: int) -> tuple[list[int], int]:
    """The header's rows, and the row where the data starts."""
    candidates = [int(row) for row in rows if not _is_title(cells[row], width)] or [int(rows[0])]
    if not numeric.any():  # all text, as beside embeddings
        is_lone_sentence = width == 1 and len("".join(cells[candidates[0]]).split()) >= 3
        return ([], candidates[0]) if is_lone_sentence else (candidates[:1], candidates[0] + 1)

    above: list[int] = []
    for row in candidates:
        if _is_data(cells, row, above, numeric, width):
            break
        above.append(row)
    head = above[-1:]
    while head and head[0] - 1 in above:
        head.insert(0, head[0] - 1)
    return head, head[-1] + 1 if head else row


def _is_title(row: np.ndarray, width: int) -> bool:
    texts = [cell for cell in row if cell]
    marked = NOTE.match(texts[0]) or NOTE.match(texts[-1])
    return len(texts) == 1 < width or (bool(marked) and len(texts) < max(width - 1, 2))


def _is_data(cells: np.ndarray, row: int, above: list[int], numeric: np.ndarray, width: int) -> bool:
    numbers, words = (sum(map(test, cells[row, numeric])) for test in (is_number, is_word))
    headings = [cell for cell in cells[above[-1]] if cell] if above else []
    if not numbers and len(set(headings)) == len(headings) >= width:  # they name every column
        return not _continues_heading(cells, row, above[-1], numeric)
    under_headings = bool(above) and len(headings) >= width - 1
    if numbers >= max(words, 1):
        full = 2 * (cells[row] != "").sum() > width
        return (full or under_headings) and numbers_are_headings(cells, row, numeric, first=not above) is False
    # Blanks, or stray words, may stand where the first row's numbers should be.
    if not words:
        return under_headings or _resembles_later_rows(cells, row, numeric)
    return under_headings and (above[-1] == row - 1 if width == 1 else _resembles_later_rows(cells, row, numeric))


def _continues_heading(cells: np.ndarray, row: int, heading: int, numeric: np.ndarray) -> bool:
    """Under a complete heading, a row is data unless it gives units, or says the headings again in other words."""
    words = [cell for cell in cells[row, numeric] if is_word(cell)]
    if not words or set(words) & set(cells[row + 1 : row + 200, numeric].flat):
        return False
    pairs = [(name_key(top), name_key(cell)) for top, cell in zip(cells[heading], cells[row], strict=True)]
    echoes = any(top and (top == cell or f'"{top}"' in cell) for top, cell in pairs)
    all_different = len(set(words)) == numeric.sum() >= 2 and not _resembles_later_rows(cells, row, numeric)
    return echoes or all_different or all(_UNIT.fullmatch(word) for word in words)


def _resembles_later_rows(cells: np.ndarray, row: int, numeric: np.ndarray) -> bool:
    """Whether one of the row's text cells has the shape of those below it, as r1 has of r2."""
    shapes = [[re.sub(r"\d+", "0", cell) for cell in column] for column in cells[row : row + 30, ~numeric].T]
    return any(column[0] and column[1:].count(column[0]) > 2 for column in shapes)


def numbers_are_headings(cells: np.ndarray, row: int, numeric: np.ndarray, first: bool) -> bool | None:
    """Headings such as years, item numbers, wavelengths, or the 0, 1, 2 that pandas writes. None if in doubt."""
    as_number = np.vectorize(lambda cell: (parse_number(cell, ".") or [np.nan])[0], otypes=[float])
    block = as_number(cells[row : row + 30, numeric])
    block = block[:, ~np.isnan(block[0])]
    if len(block) < 2 or not block.size:
        return False
    values, below, steps = block[0], block[1:], np.diff(block)
    years = (block >= 1700) & (block <= 2100)
    if years[0].all() and (first or len(values) > 1):
        return not years[1:].any() or (len(values) > 1 and not years[1:].all() and bool((abs(steps[0]) <= 10).all()))

    even: np.ndarray = np.asarray((steps > 0).all(axis=1) & np.isclose(steps, steps[:, :1]).all(axis=1))
    if not (first and even[0]) or even[1:].mean() > 0.5 or len(values) < (2 if values[0] == 0 else 3):
        return False
    unlike = (values % 1 == 0).all() and (below % 1 > 0).mean() > 0.5
    if len(values) > 5 or unlike or any(map(is_word, cells[row, numeric])):
        return True
    return None


def column_labels(header: np.ndarray) -> list[str]:
    """The questions that a survey platform writes in a second row, under short names."""
    if len(header) < 2 or column_names(header) != column_names(header[:1]):
        return [""] * header.shape[1]
    return [tidy(text) if len(text) > len(name) and not _UNIT.fullmatch(text) else "" for name, text in header[:2].T]


def column_names(header: np.ndarray) -> list[str]:
    """One name a column, from one or several header rows."""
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
