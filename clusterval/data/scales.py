"""Items that are averaged into one score."""

import re
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.errors import InputError

MIN_PROPOSED = 3


@dataclass(frozen=True, eq=False)
class Scale:
    name: str
    role: str
    items: pd.DataFrame  # with reverse-keyed items already turned round
    reversed: tuple[str, ...]

    @property
    def means(self) -> np.ndarray:
        """The mean of the answered items, for rows that answered at least half of them."""
        answered = self.items.count(axis=1)
        return self.items.mean(axis=1).where(2 * answered >= self.items.shape[1]).to_numpy()

    @property
    def alpha(self) -> float:
        """Cronbach's alpha, on the rows that answered every item."""
        complete, count = self.items.dropna(), self.items.shape[1]
        total = complete.sum(axis=1).var()
        return float(count / (count - 1) * (1 - complete.var().sum() / total)) if count > 1 and total > 0 else np.nan

    @property
    def contrary_items(self) -> dict[str, float]:
        """Items that run against most of the scale, each with its correlation with the mean of those others."""
        correlations = self.items.corr().fillna(0)
        loadings = np.linalg.eigh(correlations)[1][:, -1]
        majority = np.sign(loadings).sum() or loadings[0]  # in a draw, the first item's side
        if majority < 0:
            loadings = -loadings
        agreeing = self.items.loc[:, loadings >= 0].mean(axis=1)
        found = {name: float(self.items[name].corr(agreeing)) for name in self.items.columns[loadings < 0]}
        return {name: r for name, r in found.items() if r < 0}


def keyed(entry: Entry, column: Column) -> Column:
    """The column, turned round if it is reverse-keyed."""
    if not entry.reverse or entry.min is None or entry.max is None:
        return column
    return replace(column, numbers=entry.min + entry.max - column.numbers)


def find_scales(entries: tuple[Entry, ...], columns: dict[str, Column]) -> dict[str, Scale]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.scale and entry.role in ("variable", "outcome"):
            groups.setdefault(entry.scale, []).append(entry)
    scales = {}
    for name, items in groups.items():
        if len({item.role for item in items}) > 1:
            raise InputError("scale_roles", scale=name)
        if words := [item.column for item in items if not columns[item.column].is_numeric]:
            raise InputError("scale_words", scale=name, column=words[0])
        frame = pd.DataFrame({item.column: columns[item.column].numbers for item in items})
        scales[name] = Scale(name, items[0].role, frame, tuple(item.column for item in items if item.reverse))
    return scales


def proposed_scales(items: list[str]) -> dict[str, str]:
    """For items with headings such as 친화성1 to 친화성5, the name of the scale that they suggest."""
    stems = pd.Series(
        {item: match[1] for item in items if (match := re.match(r"(\D+?|.+?(?=[_.-]))[\W_]*\d+\D{0,2}$", item))}
    )
    stems = stems[stems.map(stems.value_counts()) >= MIN_PROPOSED]
    if stems.nunique() == 1 and re.fullmatch(r"[a-z]|item|question|var|문항?|질문", stems.iloc[0], re.I):
        return {}
    return stems.to_dict()
