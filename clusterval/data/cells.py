"""What one cell says: a blank, a number as people write it, or a word."""

import math
import re
import unicodedata

import numpy as np
import pandas as pd

DASHES = ("-", "--", "---", "–", "—", "−", "－")  # blank, unless the user says that they stand for a number
BLANKS = frozenset(
    ["", "na", "n/a", "n.a.", "n.a", "nan", "null", "none", "<na>", "nat", "\\n", "missing", "결측", "무응답"]
    + [*DASHES, ".", "..", "...", "?"]
    + ["#n/a", "#div/0!", "#value!", "#null!", "#num!", "#ref!", "#name?"]
)

MAX_NUMBER_LENGTH = 400

_CURRENCY = r"R\$|US\$|[$€£¥₩\\]|USD|KRW|EUR|GBP|JPY|CHF"
_UNIT = rf"{_CURRENCY}|%|(?:[백천]?만|[천억])? ?[원명]|[천만억회세개점건분초]|시간|개월|살|"
_UNIT += r"(?<!\d{4})년|[kcm]?m[23]?|[km]?g|lbs?|°[CF]"
_FOOTNOTE = re.compile(r"(?<=[\d%)])(?: ?(?:[*†‡§]|\[\w{1,8}\]|<br ?/?>)){1,8}$", re.I)
_RAISED_DIGIT = re.compile(r"(?<!m)[²³¹⁰-₉]|[①-⑳].")  # in a row of plain digits it would read as one of them
_PLAIN = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")
# A quick first test, which most names, codes and dates fail.
MAY_BE_NUMBER = re.compile(rf"{_CURRENCY}|(?![A-Za-z가-힣]|\d+[-/:]\d)")


def _number_pattern(point: str, groups: str) -> re.Pattern[str]:
    """A number with this decimal mark and this mark for thousands, among its signs, currency and unit."""
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{groups} '’]\d{{3}})+|\d+)"
    digits = rf"(?:{whole}(?:[{point}]\d*)?|[{point}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(rf"([-+(]?) ?({_CURRENCY})? ?([-(]?)({digits}) ?({_UNIT})?([-)]?)")


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}


def byte_matrix(cells: np.ndarray) -> np.ndarray:
    """Cells that are held as bytes, as a row of byte values each, padded with zeros."""
    return np.ascontiguousarray(cells).view(np.uint8).reshape(len(cells), cells.itemsize)


def texts_of(cells: np.ndarray) -> np.ndarray:
    """Cells of text as strings, whether or not they were held as bytes."""
    if cells.dtype.kind != "S":
        return cells
    return np.array(list(map(str.strip, map(bytes.decode, cells.tolist()))), dtype=object)


def distinct_cells(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which of the distinct cells each row has, and those cells. Work on a column is then done once for each."""
    if cells.dtype.kind != "S":
        return pd.factorize(cells, use_na_sentinel=False)
    # Eight bytes at a time are compared as one number, which is much quicker than as text.
    parts = math.ceil(np.char.str_len(cells).max(initial=1) / 8)
    numbers = cells.astype(f"S{8 * parts}").view(np.uint64).reshape(len(cells), parts)
    places, _ = pd.factorize(numbers[:, 0])
    for part in numbers.T[1:]:
        part_places, _ = pd.factorize(part)
        places, _ = pd.factorize(places * len(cells) + part_places)
    examples = np.zeros(places.max(initial=-1) + 1, dtype=int)
    examples[places] = np.arange(len(cells))
    return places, texts_of(cells[examples])


def parse_number(text: str, decimal: str) -> tuple[float, str] | None:
    """The number and its unit, or None if the text is no number under this decimal mark.

    >>> parse_number("₩5,360,000", "."), parse_number("-1.234,5 %", ","), parse_number("40²", ".")
    ((5360000.0, '₩'), (-1234.5, '%'), None)
    """
    if decimal == "." and _PLAIN.fullmatch(text):  # as nearly every cell is
        return float(text), ""
    if len(text) > MAX_NUMBER_LENGTH or _RAISED_DIGIT.search(text):
        return None
    text = _FOOTNOTE.sub("", text)
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    match = _NUMBER[decimal].fullmatch(text.lstrip("'"))  # Excel's mark for text
    if not match:
        return None
    before, currency, inside, digits, unit, after = match.groups(default="")
    signs = before + inside + after
    if signs not in ("", "+", "-", "()"):  # accountants write (5) for -5
        return None
    ungrouped = re.sub(rf"[^\deE+{decimal}-]", "", digits)
    value = float(ungrouped.replace(",", "."))
    if signs in ("-", "()"):
        value = -value
    return value, currency + unit.replace(" ", "")


def is_number(text: str) -> bool:
    """Whether a cell is plainly a number. 19년 may be a heading."""
    return not text.endswith("년") and bool(parse_number(text, ".") or parse_number(text, ","))


def is_word(text: str) -> bool:
    """Whether a cell is neither a blank nor a number."""
    return text.casefold() not in BLANKS and not is_number(text)
