"""An answer as a student may type it, read as a number or as letters."""

import re
from typing import Any
from unicodedata import normalize

import numpy as np

_LEAD_IN = r"^(.*[=≈]|약|about)"
_CHOICES = set("abcdefgh")


def as_number(given: Any) -> float | None:
    """The number, or None if it is not one number.

    >>> [as_number(given) for given in ("3/4", "75%", [0.75], "s = −0.75", "0,75")]
    [0.75, 0.75, 0.75, -0.75, None]
    """
    try:
        (value,) = np.ravel(given).tolist()
        if isinstance(value, bool):
            return None
        if not isinstance(value, str):
            return float(value)
        text = re.sub(_LEAD_IN, "", "".join(normalize("NFKC", value).split())).replace("−", "-")
        if text.endswith("%"):
            return float(text[:-1]) / 100
        above, slash, below = text.replace("⁄", "/").partition("/")
        return float(above) / float(below) if slash else float(text)
    except (TypeError, ValueError, ArithmeticError):
        return None


def as_letters(given: Any) -> set[str] | None:
    """The letters chosen, or None if there are none or there are other words too.

    >>> as_letters("c번"), sorted(as_letters("(B), (c) and (e)")), as_letters("not c")
    ({'c'}, ['b', 'c', 'e'], None)
    """
    text = normalize("NFKC", str(given)).casefold()
    letters = set(re.findall("[a-z]", re.sub(r"\band\b", "", text)))
    return letters if letters and letters <= _CHOICES else None
