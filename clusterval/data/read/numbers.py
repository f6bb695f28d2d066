"""Read a column's cells as numbers, with its decimal mark and its unit."""

import re
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pandas as pd

from clusterval.data.cells import BLANKS, parse_number
from clusterval.data.columns import Column


def read_columns(names: list[str], arrays: list, decimal: str | None, comma_files: bool) -> list[Column]:
    """Each column settles its own decimal mark. `comma_files` is for layouts in which decimal commas are usual."""
    samples = [array[:: len(array) // 500 + 1] if array.dtype == object else array[:0] for array in arrays]
    choices = [_lists_choices(sample) for sample in samples]
    evidence = [_decimal_mark([] if listed else sample) for sample, listed in zip(samples, choices, strict=True)]
    marks = {mark for mark, _ in evidence if mark}
    if marks == {","}:
        custom = "," if comma_files else None
    else:
        custom = "." if marks == {"."} or re.search("[가-힣]", "".join(names)) or not comma_files else None

    columns = []
    for name, array, (own, either), listed in zip(names, arrays, evidence, choices, strict=True):
        mark = decimal or own or custom
        column = _read(name, array, mark or ".")
        columns.append(replace(column, choices=listed and not decimal, ambiguous="" if mark else either))
    return columns


def _decimal_mark(cells: np.ndarray | list[str]) -> tuple[str | None, str]:
    """The mark that the cells need, or else the first of them that could have either, as 1,234 could."""
    marked = [cell for cell in cells if "," in cell or "." in cell]
    points = [cell for cell in marked if parse_number(cell, ".")]
    either = [cell for cell in points if parse_number(cell, ",")]
    commas = [cell for cell in marked if not parse_number(cell, ".") and parse_number(cell, ",")]
    # A slip such as 3,45 among many 3,450s must not turn them all into decimals.
    if len(commas) > max(len(points) - len(either), "".join(either).count(",") / 20):
        return ",", ""
    if len(points) > len(either):
        return ".", ""
    return None, either[0] if either else ""


def _lists_choices(cells: np.ndarray) -> bool:
    """Lists of choices rise and never repeat, as decimals would: 1,3 and 2,4,5, but no 2,2 or 4,1."""
    filled = [cell for cell in set(cells) if cell.casefold() not in BLANKS]
    if not all(re.fullmatch(r"[1-9]\d?(, ?[1-9]\d?)*", cell) for cell in filled):
        return False
    lists = [list(map(int, cell.split(","))) for cell in filled if "," in cell]
    singles = [int(cell) for cell in filled if "," not in cell]
    is_rising = all(choices == sorted(set(choices)) and choices[-1] <= max(singles, default=0) + 2 for choices in lists)
    are_halves = all(choices[-1] == 5 for choices in lists)
    return any(len(choices) > 2 for choices in lists) or (is_rising and not are_halves)


def _read(name: str, cells: np.ndarray, decimal: str) -> Column:
    if cells.dtype != object:
        return Column(name, cells, np.where(np.isinf(cells), np.nan, cells), np.isnan(cells))
    if decimal == "." and "_" not in "".join(cells):  # Python would read 2020_01 as a number
        with suppress(ValueError):  # plain numbers, as in most large files, need no parsing of ours
            plain = np.where(cells == "", "nan", cells).astype(float)
            if not np.isinf(plain).any() and (plain % 1 > 0).any():
                cells = cells.astype(bytes)  # measurements then take an eighth of the memory
            return Column(name, cells, np.where(np.isinf(plain), np.nan, plain), np.isnan(plain))

    codes, distinct = pd.factorize(cells)
    blank = np.array([cell.casefold() in BLANKS for cell in distinct], dtype=bool)
    parsed = [parse_number(cell, decimal) or (np.nan, "") for cell in distinct]
    numbers = np.array([number if np.isfinite(number) else np.nan for number, _ in parsed])
    if 2 * np.isnan(numbers[codes][~blank[codes]]).sum() > (~blank[codes]).sum():
        blank &= [cell.casefold() != "none" for cell in distinct]  # among words, None is an answer
    units = np.array([unit for _, unit in parsed], dtype=object)
    found = set(units[~np.isnan(numbers)])
    unit, of_cells = max(found, key=len, default=""), units[codes] if len(found) > 1 else None
    return Column(name, cells, numbers[codes], blank[codes], decimal=decimal, unit=unit, units=of_cells)
