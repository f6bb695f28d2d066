"""A name and a label for each column, from one or several rows of headings."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from xlsxwriter.utility import xl_col_to_name

from clusterval.wording.spelling import tidy

UNIT = re.compile(r"[(\[].*[)\]]|.*[%/°$].*|[kcmµ]?[mgl]|[명원개건세]", re.I)


def is_import_ids(row: np.ndarray) -> bool:
    """Whether this is the last of Qualtrics' three heading rows, under the codes and the questions."""
    return 2 * sum(bool(re.match(r"\{\W*ImportId", cell)) for cell in row) > (row != "").sum()


def column_names(header: np.ndarray) -> list[str]:
    """The first row that alone names every column, or else all rows joined. A column without a heading gets ""."""
    if not len(header):
        return [""] * header.shape[1]
    lines = [[tidy(cell) for cell in line] for line in header]
    if is_import_ids(header[-1]):
        return lines[0]
    for line in lines:
        if all(line[1:]) and len(set(line)) == len(line):
            return line
    _spread_merged(lines)
    return [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*lines, strict=True)]


def _spread_merged(lines: list[list[str]]) -> None:
    """A merged heading is written only over its first column. Write it over the others too."""
    for depth, line in enumerate(lines[:-1]):
        for place in range(1, len(line)):
            is_same_group = all(above[place] == above[place - 1] for above in lines[:depth])
            has_parts = any(below[place] and below[place - 1] for below in lines[depth + 1 :])
            if not line[place] and is_same_group and has_parts:
                line[place] = line[place - 1]


def column_labels(header: np.ndarray) -> list[str]:
    """The questions that a survey platform writes in a second row, under short names."""
    if len(header) < 2 or column_names(header) != column_names(header[:1]):
        return [""] * header.shape[1]
    if is_import_ids(header[-1]):
        return [tidy(text) if text != name else "" for name, text in header[:2].T]
    return [tidy(text) if len(text) > len(name) and not UNIT.fullmatch(text) else "" for name, text in header[:2].T]


def unique_names(names: list[str], places: Sequence[int]) -> list[str]:
    """A column without a name is called by its letter, and one whose name is repeated has the letter added."""
    letters = [xl_col_to_name(place) for place in places]
    called = [name or letter for name, letter in zip(names, letters, strict=True)]
    counts = Counter(name.casefold() for name in called)
    return [
        f"{name} ({letter})" if counts[name.casefold()] > 1 else name
        for name, letter in zip(called, letters, strict=True)
    ]
