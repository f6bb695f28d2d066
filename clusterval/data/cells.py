"""What one cell says: a blank, a number as people write it, or a word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

BLANKS = frozenset(
    ["", "na", "n/a", "n.a.", "n.a", "nan", "null", "none", "<na>", "nat", "\\n", "missing", "결측", "무응답"]
    + ["-", "--", "---", "–", "—", "−", ".", "..", "...", "?"]
    + ["#n/a", "#div/0!", "#value!", "#null!", "#num!", "#ref!", "#name?"]
)

_CURRENCY = r"R\$|US\$|[$€£¥₩\\]|USD|KRW|EUR|GBP|JPY|CHF"
_UNIT = rf"{_CURRENCY}|%|[천만억]? ?원|[명회세개점건]|[kcm]?m|[km]?g"


def _number_pattern(point: str, groups: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{groups} '’]\d{{3}})+|\d+)"
    digits = rf"(?:{whole}(?:[{point}]\d*)?|[{point}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(rf"([-+(]?) ?({_CURRENCY})? ?([-(]?)({digits}) ?({_UNIT})?([-)]?)")


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}


def as_text(value: Any) -> str:
    """A value as a spreadsheet shows it: 7 for 7.0, and nothing for a blank."""
    if isinstance(value, float | np.floating) and value.is_integer() and abs(float(value)) < 1e18:
        return str(int(value))
    return "" if pd.isna(value) is True else unicodedata.normalize("NFC", str(value)).strip()


def tidy(text: str) -> str:
    """Composed Hangul and single spaces, without the ="..." that keeps zeros in Excel."""
    text = " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").split())
    return text[2:-1] if re.fullmatch(r'="\d+"', text) else text


def name_key(name: Any) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", tidy(str(name))).casefold()


def parse_number(text: str, decimal: str) -> tuple[float, str] | None:
    """The number and its unit, or None if the text is no number under this decimal mark.

    >>> parse_number("₩5,360,000", "."), parse_number("-1.234,5 %", ","), parse_number("12a", ".")
    ((5360000.0, '₩'), (-1234.5, '%'), None)
    """
    match = _NUMBER[decimal].fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").lstrip("'"))
    if not match:
        return None
    before, currency, inside, digits, unit, after = match.groups(default="")
    signs = before + inside + after
    if signs not in ("", "+", "-", "()"):  # accountants write (5) for -5
        return None
    value = float(re.sub(rf"[^\deE+{decimal}-]", "", digits).replace(",", "."))
    return (value if signs in ("", "+") else -value), currency + unit


def is_number(text: str) -> bool:
    return bool(parse_number(text, ".") or parse_number(text, ","))


def is_word(text: str) -> bool:
    return text.casefold() not in BLANKS and not is_number(text)


def decimal_votes(cells: Iterable[str]) -> Counter[str]:
    """How many cells need a decimal point, how many a comma, and how many ("?.", "?,") could be either."""
    votes: Counter[str] = Counter()
    for cell in cells:
        point, comma = parse_number(cell, "."), parse_number(cell, ",")
        if point != comma:
            votes[("?." if "." in cell else "?,") if point and comma else "." if point else ","] += 1
    return votes
