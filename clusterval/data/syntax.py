"""The cells of a codebook: how each field is written, and how it is read back."""

import json
import re
from typing import Any

from clusterval.data.cells import parse_number
from clusterval.data.columns import Values
from clusterval.wording.spelling import tidy

CHOICES = {
    "role": ("variable", "outcome", "id", "text", "ignore"),
    "type": ("number", "category", "ordered", "binary", "date"),
    "section": ("general", "outcome"),
    "combine": ("sum", "mean", "min", "max"),
}
_YES = ("yes", "y", "true", "1", "예", "r")
_NO = ("no", "n", "false", "0", "아니오")
_BETWEEN_VALUES = re.compile(r";\s*(?=[^;=]+=)|(?:[,/]\s*|\s+)(?=-?\d+ ?=)")
_LIST_OF_NUMBERS = re.compile(r"-?[\d.]+((, | ?/ ?| +)-?[\d.]+)+|\d\d?(,\d\d?)+")

# Excel would turn 1-2 into a date, 01 into 1, and =a into a formula. An apostrophe before them prevents it.
CHANGED_BY_EXCEL = re.compile(
    r"(?![1-9]\d{0,9}$)([^a-z가-힣]*\d[^a-z가-힣]*|[\d 년월일]*\d[월일]|[a-z]{3}[- ]?\d\d+)", re.I
)


def parse_cell(field: str, cell: str) -> Any:
    """A field from a cell of a spreadsheet, which may have an apostrophe to guard it."""
    text = tidy(cell)
    bare = text.removeprefix("'")
    is_guarded = bare.startswith(("=", "+", "-", "@")) or CHANGED_BY_EXCEL.fullmatch(bare)
    is_free_text = field in ("label", "scale")
    return parse_field(field, text if is_free_text and not is_guarded else bare)


def parse_field(field: str, text: str) -> Any:
    """A field as `Entry` holds it, or None if it cannot be read.

    >>> parse_field("missing", "9/99; refused"), parse_field("values", "1=Male, 2=Female")
    (('9', '99', 'refused'), (('1', 'Male'), ('2', 'Female')))
    """
    match field:
        case "role" | "type" | "section" | "combine":
            return text.lower() if text.lower() in CHOICES[field] else None
        case "values":
            return _parse_values(text)
        case "missing":
            return _parse_missing(text)
        case "reverse":
            return text.lower() in _YES if text.lower() in _YES + _NO else None
        case "min" | "max":
            number = parse_number(text, ".")
            return number[0] if number else None
    return text


def written_values(values: Values) -> str:
    """As people write them, unless that would be read back as something else.

    >>> written_values((("1", "Low"), ("2", "High"))), written_values((("1", "a; b=c"),))
    ('1=Low; 2=High', '[["1","a; b=c"]]')
    """
    plain = "; ".join(f"{code}={words}" for code, words in values)
    return plain if not values or parse_cell("values", plain) == values else _as_json(values)


def written_missing(codes: tuple[str, ...] | None) -> str:
    if codes is None:
        return ""
    plain = "; ".join(codes) or "none"
    return plain if plain and parse_cell("missing", plain) == codes else _as_json(codes)


def _parse_values(text: str) -> Values | None:
    listed = _json_list(text)
    if listed and all(_is_texts(pair) and len(pair) == 2 for pair in listed):
        return tuple((code, words) for code, words in listed)
    pairs = []
    for part in _BETWEEN_VALUES.split(text.rstrip("; ")):
        code, _, words = part.partition("=")
        if not (code.strip() and words.strip()):
            return None
        pairs.append((code.strip(), words.strip()))
    return tuple(pairs)


def _parse_missing(text: str) -> tuple[str, ...]:
    listed = _json_list(text)
    if listed and _is_texts(listed):
        return tuple(listed)
    if text.lower() == "none":
        return ()
    codes: list[str] = []
    for part in filter(None, map(str.strip, text.split(";"))):
        codes += re.split(r"[,/ ]+", part) if _LIST_OF_NUMBERS.fullmatch(part) else [part]
    return tuple(codes)


def _as_json(items: tuple) -> str:
    text = json.dumps(items, ensure_ascii=False, separators=(",", ":"))
    if tidy(text) == text:
        return text
    # Cells are tidied when they are read, so whatever that would change is spelt out.
    return json.dumps(items, separators=(",", ":")).replace(" ", r"\u0020").replace("<", r"\u003c")


def _json_list(text: str) -> list:
    try:
        return json.loads(text) if text.startswith(('["', '[["')) else []
    except ValueError:
        return []


def _is_texts(items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(item, str) for item in items)
