"""Write columns as an SPSS file, with their labels, missing values, levels and formats."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from clusterval.assignment.fields import Field, is_blank
from clusterval.data.columns import SPAN, numbers_in
from clusterval.wording.spelling import as_text

# SPSS counts its limits in bytes, of which a Hangul syllable takes three.
MAX_NAME = 64
MAX_LABEL = 256
MAX_VALUE_LABEL = 120
MAX_TEXT = 32_767
MAX_DECIMALS = 6  # shown; all of them are stored
RESERVED = ("all", "and", "by", "eq", "ge", "gt", "le", "lt", "ne", "not", "or", "to", "with")
LEVELS = ("nominal", "ordinal", "scale")
EPOCH = datetime.datetime(1582, 10, 14)  # SPSS holds a date as the seconds since this day
TEXT_FORMAT = re.compile(r"A(HEX)?\d+")
TIME_FORMAT = re.compile(r".*DATE|.*TIME|YMDHMS|[QM]O?YR|WKYR")


@dataclass(frozen=True, eq=False)
class Variable:
    """A column as SPSS holds it: all numbers, or all texts."""

    cells: np.ndarray
    format: str = ""  # none for texts, whose width is measured when they are written

    @property
    def is_text(self) -> bool:
        return self.cells.dtype == object


def sav_bytes(fields: list[Field]) -> bytes:
    import pyreadstat

    columns = {}
    labels: dict[str, str | None] = {}
    value_labels = {}
    missing = {}
    levels = {}
    formats = {}
    for name, field in zip(legal_names([field.name for field in fields]), fields, strict=True):
        variable = _variable(field)
        columns[name] = variable.cells
        levels[name] = _level(field, variable)
        if label := field.label or (field.name if name != field.name else ""):
            labels[name] = _cut(label, MAX_LABEL)
        if words := _value_labels(field, variable):
            value_labels[name] = words
        if codes := _missing(field, variable):
            missing[name] = codes
        if variable.format:
            formats[name] = variable.format

    with TemporaryDirectory() as folder:  # pyreadstat writes only to a path
        path = Path(folder, "table.sav")
        pyreadstat.write_sav(
            pd.DataFrame(columns),
            path,
            column_labels=labels,
            variable_value_labels=value_labels,
            missing_ranges=missing,
            variable_measure=levels,
            variable_format=formats,
        )
        return path.read_bytes()


def legal_names(headings: list[str]) -> list[str]:
    """Names that SPSS accepts, as near to the headings as it allows. A heading that is one already keeps it.

    >>> legal_names(["cluster (file)", "월 소득(원)", "½x", "by", "Q1.1"])
    ['cluster_file', '월_소득_원', 'v1_2x', 'by_2', 'Q1.1']
    """
    stems = [_legal(heading) for heading in headings]
    unchanged_first = sorted(range(len(stems)), key=lambda place: stems[place] != headings[place])
    taken = set(RESERVED)
    names = list(stems)
    for place in unchanged_first:
        count = 1
        while names[place].casefold() in taken:
            count += 1
            ending = f"_{count}"
            names[place] = _cut(stems[place], MAX_NAME - len(ending)) + ending
        taken.add(names[place].casefold())
    return names


def _legal(heading: str) -> str:
    name = re.sub(r"[^\w.@#$]+", "_", unicodedata.normalize("NFKC", heading))
    if name != heading:
        name = name.strip("_")
    if not name[:1].isalpha():
        name = "v" + name
    return _cut(name, MAX_NAME).rstrip(".")


def _cut(text: str, size: int) -> str:
    """At most this many bytes, and no half of a letter."""
    return text.encode(errors="replace")[:size].decode(errors="ignore")


def _variable(field: Field) -> Variable:
    """Among numbers or dates, a blank such as NA is system-missing. Any other mixture becomes text."""
    filled = [cell for cell in pd.unique(field.cells) if not is_blank(cell)]
    has_time_format = bool(TIME_FORMAT.match(field.format))
    if field.format:
        was_numeric = not TEXT_FORMAT.fullmatch(field.format)
    else:
        was_numeric = field.level == "scale"
    if _all_are(filled, float | bool) or (not filled and was_numeric):
        numbers = {cell: float(cell) for cell in filled}
        return Variable(_mapped(field, numbers), field.format or _number_format(np.array([*numbers.values()])))
    if _all_are(filled, datetime.date):
        seconds = {cell: _seconds(cell) for cell in filled}
        usual = "DATETIME20" if any(value % 86_400 for value in seconds.values()) else "SDATE10"
        return Variable(_mapped(field, seconds), field.format if has_time_format else usual)
    if _all_are(filled, datetime.time | datetime.timedelta):
        seconds = {cell: _seconds(cell) for cell in filled}
        return Variable(_mapped(field, seconds), field.format if has_time_format else "TIME11")
    texts = [cell if isinstance(cell, str) else as_text(cell) for cell in field.cells]
    return Variable(np.array([_cut(text, MAX_TEXT) for text in texts], dtype=object))


def _all_are(cells: list[Any], kind: Any) -> bool:
    return bool(cells) and all(isinstance(cell, kind) for cell in cells)


def _mapped(field: Field, numbers: dict[Any, float]) -> np.ndarray:
    return np.array([numbers.get(cell, np.nan) for cell in field.cells])


def _seconds(cell: Any) -> float:
    """A date's seconds since the epoch, a time's since midnight, or a duration's own."""
    if isinstance(cell, datetime.timedelta):
        return cell.total_seconds()
    if isinstance(cell, datetime.time):
        moment = datetime.datetime.combine(EPOCH, cell)
    elif isinstance(cell, datetime.datetime):
        moment = datetime.datetime.combine(cell.date(), cell.time())
    else:
        moment = datetime.datetime.combine(cell, datetime.time())
    return (moment - EPOCH).total_seconds()


def _number_format(numbers: np.ndarray) -> str:
    """As many decimals as the numbers have, and room for the largest."""
    exact = (digits for digits in range(MAX_DECIMALS) if (numbers.round(digits) == numbers).all())
    decimals = next(exact, MAX_DECIMALS)
    width = len(f"-{abs(numbers).max(initial=0):.{decimals}f}")
    return f"F{min(max(width, 8), 40)}.{decimals}"


def _level(field: Field, variable: Variable) -> str:
    if field.level in LEVELS:
        return field.level
    return "nominal" if variable.is_text or field.values else "scale"


def _value_labels(field: Field, variable: Variable) -> dict[Any, str]:
    labels = {code: _cut(label, MAX_VALUE_LABEL) for code, label in field.values if label}
    if variable.is_text:
        return labels if field.format or set(labels) & set(variable.cells) else {}
    return {number: label for code, label in labels.items() for number in numbers_in([code])}


def _missing(field: Field, variable: Variable) -> list[Any]:
    if variable.is_text:
        return list(field.missing)
    spans = [{"lo": float(span[1]), "hi": float(span[2])} for span in map(SPAN.fullmatch, field.missing) if span]
    return [*spans, *numbers_in(field.missing)]
