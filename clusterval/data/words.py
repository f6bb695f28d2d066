"""The words that our suggestions go by, as words.toml lists them."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from clusterval.data.columns import Column

WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_HEADINGS = {kind: re.compile("|".join(patterns)) for kind, patterns in WORDS["headings"].items()}


def hints_at(kind: str, column: Column) -> bool:
    """Whether the heading is one of this kind. A hint only fills in a suggestion, which the user is shown."""
    return bool(_HEADINGS[kind].fullmatch(_as_words(column.name)))


@lru_cache(1024)
def _as_words(heading: str) -> str:
    """In lower case, and without a unit.

    >>> _as_words("InvoiceNo"), _as_words("unit_price2 (USD)")
    ('invoice no', 'unit price 2')
    """
    without_unit = re.sub(r"[(\[].*[)\]]$", "", heading)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)", " ", without_unit)
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))
