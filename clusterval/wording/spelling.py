"""A value as text, and what two spellings of one name have in common."""

import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd

_KEPT_ZEROS = re.compile(r'="\d+"')
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)


def as_text(value: Any, decimal: str | None = None) -> str:
    """A value as a spreadsheet shows it: 7 for 7.0, and nothing for a blank."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).strip()
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, float | np.floating) and value.is_integer() and abs(float(value)) < 1e18:
        return str(int(value))
    text = "" if pd.isna(value) is True else as_text(str(value))
    return text.replace(".", decimal or ".") if isinstance(value, float) else text


def tidy(text: str) -> str:
    """Composed Hangul and single spaces, without the ="..." that keeps zeros in Excel."""
    if text.isascii() and text.isalnum():  # as most identifiers are
        return text
    text = _LINE_BREAK.sub(" ", text)
    text = unicodedata.normalize("NFC", text)
    text = text.replace("\ufeff", "").replace("\u200b", "")  # marks of no width
    text = " ".join(text.split())
    return text[2:-1] if _KEPT_ZEROS.fullmatch(text) else text


def name_key(name: Any) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", tidy(str(name))).casefold()
