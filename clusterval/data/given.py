"""What the user has said about the columns, in a codebook and in the options. A slip is refused with its cell."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from xlsxwriter.utility import xl_rowcol_to_cell

from clusterval.data.cells import parse_number
from clusterval.data.codebook import FIELDS, Codebook
from clusterval.data.columns import SPAN, Column, find_column, find_columns
from clusterval.data.read.source import Source, read_grid
from clusterval.data.syntax import CHOICES, parse_cell
from clusterval.errors import InputError, at_most
from clusterval.settings import Settings, as_list
from clusterval.storage.folder import is_path, user_path
from clusterval.wording.spelling import as_text, name_key, tidy

_OPTION_ROLES = {
    "writer": ("ignore", "writer"),
    "exclude": ("ignore", "excluded"),
    "labels": ("ignore", "labels"),
    "truth": ("ignore", "truth"),
    "text": ("text", "quoted"),
    "id": ("id", "identifier"),
}

Given = dict[str, dict[str, Any]]  # by column, the fields of its Entry that the user filled in


def read_given(source: Source, settings: Settings, strict: bool = True) -> Given:
    """An option outranks the codebook. Unless `strict`, a line that was once accepted is not judged again."""
    given: Given = {column.name: {} for column in source.columns}
    if settings.codebook is not None:
        given |= _read_codebook(settings.codebook, source.columns, strict)
    scales: dict[str, list[str]] = {}
    for name, line in given.items():
        if "scale" in line:
            line.setdefault("role", "variable")
            scales.setdefault(line["scale"], []).append(name)

    for option, (role, reason) in _OPTION_ROLES.items():
        for name in _named(getattr(settings, option), source, scales):
            given[name] |= {"role": role, "reason": reason}

    chosen = _named(settings.columns, source, scales) or source.distances
    if chosen and settings.features is not None:
        raise InputError("columns_with_features")
    if chosen or settings.features is not None:
        _choose(given, chosen)
    for scale, items in scales.items():
        if set(items) & set(chosen) and scale not in as_list(settings.columns):  # items named one by one stay so
            given |= {item: given[item] | {"scale": ""} for item in items}

    missing = read_missing("none" if source.distances else settings.missing, source.columns)
    for column, codes in missing.items():
        line = given[column.name]
        earlier = line.get("missing", column.missing)
        line["missing"] = tuple(code for code in (*earlier, *codes) if code != "none")
    return given


def _named(names: Any, source: Source, scales: dict[str, list[str]]) -> list[str]:
    """The name of a scale stands for its items, and a log's variables have other names too."""
    if set(as_list(names)) & set(scales):
        return [name for part in as_list(names) for name in scales.get(part) or _named([part], source, {})]
    aliases = source.aliases()
    if any(name_key(part) in aliases for part in as_list(names)):
        names = [aliases.get(name_key(part), part) for part in as_list(names)]
    return [column.name for column in find_columns(names, source.columns)]


def _choose(given: Given, chosen: list[str]) -> None:
    """Make these the variables, and no others."""
    for line in given.values():
        if line.get("role") == "variable":
            line |= {"role": "outcome", "reason": "not_chosen"}
    for rank, name in enumerate(chosen):
        if given[name].get("reason") in ("labels", "truth", "quoted", "identifier"):
            raise InputError("column_twice", column=name)
        given[name] |= {"role": "variable", "reason": "chosen", "rank": rank}


@dataclass(frozen=True)
class _Sheet:
    """A codebook's cells, with their rows numbered as a spreadsheet shows them."""

    file: str
    rows: dict[int, list[str]]  # those that are not empty

    @property
    def top(self) -> int:
        return min(self.rows)

    @cached_property
    def header(self) -> list[str]:
        return [name_key(cell) for cell in self.rows[self.top]]

    def slip(self, code: str, field: str, row: int, **values: Any) -> InputError:
        place = self.header.index(field)
        cell = {"file": self.file, "cell": xl_rowcol_to_cell(row - 1, place), "value": self.rows[row][place]}
        return InputError(f"codebook_{code}", field=field, **cell, **values)


def _sheet_of(codebook: Any) -> _Sheet:
    file = "codebook"
    if isinstance(codebook, Codebook):
        codebook = codebook.table()
    if isinstance(codebook, pd.DataFrame):
        rows = [list(map(str, codebook)), *([as_text(cell) for cell in row] for row in codebook.to_numpy())]
    elif is_path(codebook):
        file = Path(codebook).name
        rows = read_grid(user_path(codebook)).cells.tolist()
    else:
        raise InputError("argument", call="codebook", expected="Path | DataFrame", given=type(codebook).__name__)
    return _Sheet(file, {number: row for number, row in enumerate(rows, 1) if any(row)})


def _read_codebook(codebook: Any, columns: list[Column], strict: bool) -> Given:
    sheet = _sheet_of(codebook)
    if not sheet.rows or "column" not in sheet.header:
        raise InputError("codebook_header", fields=list(FIELDS))
    if strict:
        _check_headings(sheet)

    given: Given = {}
    numbers: dict[str, int] = {}  # of each column's row
    for number, row in list(sheet.rows.items())[1:]:
        cells = {field: cell for field, cell in zip(sheet.header, row, strict=True) if cell}
        if not cells.keys() & set(FIELDS):
            continue
        column = _find(tidy(cells.pop("column", "")), columns)
        if column.name in given:
            raise InputError("codebook_twice", column=column.name)
        line = {field: parse_cell(field, cell) for field, cell in cells.items() if field in FIELDS}
        for field, value in line.items():
            if value is None or (strict and _is_slip(field, line, column)):
                raise sheet.slip("choice" if field in CHOICES else field, field, number, choices=CHOICES.get(field))
        given[column.name] = line | {"seen": "why" in cells}
        numbers[column.name] = number

    for first, *others in _spell_scales_alike(given).values() if strict else ():
        if not others:
            raise sheet.slip("scale", "scale", numbers[first])
    return given


def _check_headings(sheet: _Sheet) -> None:
    for heading in sheet.header:
        meant = get_close_matches(heading, FIELDS, 1, 0.75) or [field for field in FIELDS if heading.startswith(field)]
        if meant and heading not in FIELDS:
            raise sheet.slip("heading", heading, sheet.top, meant=meant[0])


def _spell_scales_alike(given: Given) -> dict[str, list[str]]:
    """Give each scale its first spelling, and return its items."""
    spellings: dict[str, str] = {}
    items: dict[str, list[str]] = {}
    for name, line in given.items():
        if "scale" in line:
            line["scale"] = spellings.setdefault(name_key(line["scale"]), line["scale"])
            items.setdefault(line["scale"], []).append(name)
    return items


def _find(written: str, columns: list[Column]) -> Column:
    for spelling in (written, written.removeprefix("'")):
        # Saving as CP949 turns the letters that it lacks into question marks.
        key = name_key(spelling)
        pattern = re.escape(key).replace(r"\?", ".{1,2}")
        found = [column for column in columns if column.key == key]
        found = found or [column for column in columns if re.fullmatch(pattern, column.key)]
        if len(found) == 1:
            return found[0]
    raise InputError("codebook_column", column=written, columns=at_most([column.name for column in columns], 40))


def _is_slip(field: str, line: dict[str, Any], column: Column) -> bool:
    """Whether a cell that can be read still cannot be meant."""
    if field == "min":
        return line.get("max") is not None and line["min"] >= line["max"]
    if field == "blank":
        is_number = line.get("type", "number" if column.is_numeric or "values" in line else "") == "number"
        labels = [name_key(words) for _, words in line.get("values") or ()]
        return is_number and not parse_number(line["blank"], ".") and name_key(line["blank"]) not in labels
    if field == "missing":  # 97-99, or the date that Excel has made of 9/99
        odd = [code for code in line["missing"] if not parse_number(code, ".") and not SPAN.fullmatch(code)]
        known = {*column.vocabulary, *(text for pair in line.get("values") or () for text in pair)} if odd else set()
        return any(re.search(r"\d$", code) and code not in known for code in odd)
    return False


def read_missing(missing: Any, columns: list[Column]) -> dict[Column, list[str]]:
    """`missing` holds codes for every column (99 or 98,99) and for one column (age=99)."""
    if isinstance(missing, dict):
        missing = [f"{name}={code}" for name, codes in missing.items() for code in np.atleast_1d(codes)]
    codes: dict[Column, list[str]] = {}
    for entry in as_list([missing] if isinstance(missing, str) else missing):
        name, _, code = entry.rpartition("=")
        for column in [find_column(name, columns)] if name else columns:
            is_one_code = parse_number(code, ".") or name_key(code) in map(name_key, column.vocabulary)
            codes.setdefault(column, []).extend([code] if is_one_code else as_list(code))
    return codes
