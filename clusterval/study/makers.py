"""The method that made each solution: the user's word, a fitted model, or what SPSS recorded in the file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from clusterval.data.cells import name_key, tidy
from clusterval.data.columns import Column
from clusterval.data.solutions import method_of

METHODS = ("kmeans", "ward", "ward-kmeans", "twostep", "average", "complete", "single", "hdbscan", "dbscan", "mixture")
BY_DENSITY = ("dbscan", "hdbscan", "optics")


@dataclass(frozen=True)
class Maker:
    method: str  # a name that the catalogue words, or else an estimator's class, or the user's own words
    settings: tuple[tuple[str, Any], ...] = ()  # the main ones of an estimator, but for its k
    saw_these_values: bool = field(default=False, compare=False)  # we know that it clustered the values that we score
    assigned_new_rows: bool = field(default=False, compare=False)  # the labels come from `predict`, on other rows
    estimator: Any = field(default=None, compare=False)

    @property
    def is_by_density(self) -> bool:
        return self.method in BY_DENSITY


def makers_of(columns: Mapping[str, Column], solutions: list[str], made_by: str | None) -> dict[str, str]:
    """For each solution, one of METHODS, or the user's own words, or "".

    `made_by` is one method for all, or "COL=METHOD; COL=METHOD".
    """
    names = {name_key(name): name for name in solutions}
    makers = {name: method_of(columns[name]) if name in columns else "" for name in solutions}
    parts: list[tuple[list[str], str]] = []  # some solutions, and the words for them
    for part in (made_by or "").split(";"):
        column, sign, words = part.partition("=")
        if sign and name_key(column) in names:
            parts.append(([names[name_key(column)]], words))
        elif parts:  # a semicolon within the user's words
            own, begun = parts.pop()
            parts.append((own, f"{begun};{part}"))
        else:
            parts.append((solutions, part))
    for own, words in parts:
        if method := _as_method(words):
            makers |= dict.fromkeys(own, method)
    return makers


def _as_method(words: str) -> str:
    text = tidy(words).strip(" .;")
    known = {method.replace("-", ""): method for method in METHODS}
    return known.get(text.lower().replace("-", "").replace("_", ""), text)
