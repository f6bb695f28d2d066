"""Items that are averaged into one score, and how well they go together."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column, numbers_in
from clusterval.errors import InputError

LABELLED = 0.8  # the share of an item's answers that must lie between its labels, for those to be its ends


@dataclass(frozen=True, eq=False)
class Scale:
    name: str
    entries: tuple[Entry, ...]
    items: pd.DataFrame  # with reverse-keyed items already turned round

    @cached_property
    def means(self) -> np.ndarray:
        """The mean of the answered items, for rows that answered at least half of them."""
        answered = self.items.count(axis=1)
        return self.items.mean(axis=1).where(2 * answered >= self.items.shape[1]).to_numpy()


def scale_ends(entries: list[Entry], raw: dict[str, Column]) -> dict[str, tuple[float, float, np.ndarray]]:
    """Each item's lowest and highest point: the user's, else its labels', else those that its scale's items reach.

    In that last case, the values of those items come too.
    """
    items = [e for e in entries if e.is_used and (e.scale or e.reverse or e.min is not None or e.max is not None)]
    read = {entry.column: entry.read(raw[entry.column]) for entry in items}
    ends = {}
    for entry in items:
        mates = [other for other in items if other is entry or other.scale == entry.scale != ""]
        reached = np.unique(np.concatenate([read[mate.column].distinct for mate in mates]))
        stated = next(filter(None, (_stated_ends(mate, read[mate.column]) for mate in (entry, *mates))), None)
        if stated or len(reached):
            low, high = stated or (reached[0], reached[-1])
            low, high = low if entry.min is None else entry.min, high if entry.max is None else entry.max
            is_stated = stated or entry.min is not None or entry.max is not None
            ends[entry.column] = (float(low), float(high), reached[:0] if is_stated else reached)
    return ends


def _stated_ends(entry: Entry, column: Column) -> tuple[float, float] | None:
    if entry.min is not None and entry.max is not None:
        return entry.min, entry.max
    codes = np.array(numbers_in([code for code, _ in entry.values]))
    codes = codes[~Column("codes", codes, codes, np.isnan(codes)).without(entry.missing or ()).blank]
    answers = column.numbers[~np.isnan(column.numbers)]
    if len(codes) < 2 or not len(answers) or np.mean((codes.min() <= answers) & (answers <= codes.max())) < LABELLED:
        return None
    return codes.min(), codes.max()


def find_scales(entries: tuple[Entry, ...], columns: dict[str, Column]) -> dict[str, Scale]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.scale and entry.is_used:
            groups.setdefault(entry.scale, []).append(entry)
    taken = {entry.column for entry in entries if entry.is_used and not entry.scale}
    scales = {}
    for name, items in groups.items():
        if len({item.role for item in items}) > 1:
            raise InputError("scale_roles", scale=name)
        if words := [item.column for item in items if columns[item.column].words.any()]:
            raise InputError("scale_words", scale=name, column=words[0])
        frame = pd.DataFrame({item.column: columns[item.column].numbers for item in items})
        scales[name] = Scale(f"{name} (M)" if name in taken else name, tuple(items), frame)
    return scales


@dataclass(frozen=True, eq=False)
class Reliability:
    scale: Scale
    mean: float
    sd: float
    alpha: float  # Cronbach's, on the rows that answered every item
    contrary: dict[str, float]  # items that run against most of the scale, with their correlation with those


def reliability_of(scale: Scale, rows: np.ndarray) -> Reliability:
    items, means = scale.items[rows], pd.Series(scale.means[rows])
    complete, count = items.dropna(), items.shape[1]
    total = complete.sum(axis=1).var()
    alpha = count / (count - 1) * (1 - complete.var().sum() / total) if count > 1 and total > 0 else np.nan

    loadings = np.linalg.eigh(items.corr().fillna(0))[1][:, -1]
    majority = np.sign(loadings).sum() or loadings[0]  # in a draw, the first item's side
    is_contrary = loadings * majority < 0
    correlations = items.loc[:, is_contrary].corrwith(items.loc[:, ~is_contrary].mean(axis=1))
    return Reliability(scale, means.mean(), means.std(), float(alpha), correlations[correlations < 0].to_dict())
