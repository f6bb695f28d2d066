"""What the user has said about the rows, and row numbers as options hold them."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.data.conditions import conditions_of
from clusterval.data.read.source import Source
from clusterval.errors import InputError
from clusterval.settings import Settings, as_list

HIDDEN = "hidden"  # among row numbers, it stands for the rows that a workbook hides
MIN_RUN = 3  # rows that are written by their ends


@dataclass(frozen=True, eq=False)
class GivenRows:
    """Each field says for every row whether the user named it so."""

    kept: np.ndarray
    dropped: np.ndarray
    by_value: np.ndarray

    @property
    def undecided(self) -> np.ndarray:
        return ~(self.kept | self.dropped | self.by_value)


def read_given_rows(source: Source, settings: Settings) -> GivenRows:
    if settings.keep_rows == "all" or source.distances:
        kept = np.ones(len(source.lines), dtype=bool)
    else:
        kept = named_rows("keep_rows", settings.keep_rows, source)
    by_value = np.zeros(len(source.lines), dtype=bool)
    for condition in conditions_of(source, settings.drop_where):
        by_value[condition.rows] = True
    return GivenRows(kept, named_rows("drop_rows", settings.drop_rows, source), by_value)


def named_rows(option: str, numbers: Any, source: Source) -> np.ndarray:
    """Whether each row is among these numbers, such as "2,5-9"."""
    order = np.argsort(source.lines, kind="stable")  # a DataFrame's rows may count down
    lines = source.lines[order]
    is_named = np.zeros(len(lines), dtype=bool)
    for part in as_list(numbers):
        if part.lower() == HIDDEN:
            is_named[source.hidden] = True
            continue
        span = re.fullmatch(r"(\d{1,15})(?:-(\d{1,15}))?", part)
        ends = (int(span[1]), int(span[2] or span[1]) + 1) if span else (0, 0)
        start, stop = lines.searchsorted(ends)
        if start >= stop:
            raise InputError("row_numbers", option=option, value=part, low=lines[0], high=lines[-1])
        is_named[order[start:stop]] = True
    return is_named


def written_rows(lines: np.ndarray) -> list[str]:
    """Row numbers, with a run given by its ends.

    >>> written_rows(np.array([2, 3, 5, 6, 7, 9]))
    ['2', '3', '5-7', '9']
    """
    ordered = np.sort(lines)
    starts = ordered[np.diff(ordered, prepend=-2) != 1].tolist()
    ends = ordered[np.diff(ordered, append=-2) != 1].tolist()
    written: list[str] = []
    for start, end in zip(starts, ends, strict=True):
        written += [f"{start}-{end}"] if end - start + 1 >= MIN_RUN else map(str, range(start, end + 1))
    return written
