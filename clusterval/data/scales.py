"""Items that are averaged into one score, and how well they go together."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column, numbers_in

LABELLED = 0.8  # the share of an item's answers that must lie between its labels, for those to be its ends
LOWEST_POINT = -5
HIGHEST_POINT = 11
USUAL_RANGES = ((1, 5), (1, 7))
STRAY_SHARE = 0.01  # of the answers, which may lie outside a usual range
FEW_CELLS = 2  # that could all be slips
SUDDEN = 30  # times as many answers on the step beside a slip

Range = tuple[float, float]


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


def scale_points(values: np.ndarray) -> np.ndarray:
    """Those of a rating's values that are on its scale. A 9 or a -1 beyond an unused step is not."""
    inside = values[(values % 1 == 0) & (values >= LOWEST_POINT) & (values <= HIGHEST_POINT)]
    if not np.isin([7, 10], inside).any():
        inside = inside[inside < 8]
    elif not np.isin([8, 10], inside).any():
        inside = inside[inside < 9]
    return inside if 0 in inside else inside[inside > 0]


def bulk_range(items: list[Column]) -> Range | None:
    """The range of nearly all answers to these items, so that one mistyped cell cannot move it."""
    answers = np.concatenate([item.numbers[~np.isnan(item.numbers)] for item in items])
    values, counts = np.unique(answers, return_counts=True)
    is_point = np.isin(values, scale_points(values))
    if 2 * counts[is_point].sum() <= len(answers):  # no rating
        return (values[0], values[-1]) if len(values) else None
    values = values[is_point]
    counts = counts[is_point]

    if len(values) > 3 and _is_slip(counts[-1], counts[-2]):
        values = values[:-1]
        counts = counts[:-1]
    if len(values) > 3 and values[0] < 1 and _is_slip(counts[0], counts[1]):
        values = values[1:]
        counts = counts[1:]
    for low, high in USUAL_RANGES:
        outside = counts[(values < low) | (values > high)].sum()
        if high in values and outside <= max(1, STRAY_SHARE * len(answers)):
            return low, high
    return values[0], values[-1]


def _is_slip(count: int, count_beside: int) -> bool:
    """The answers thin out towards a real end. They do not drop from many to one."""
    return count <= FEW_CELLS and count_beside >= SUDDEN * count


def scale_ends(entries: Iterable[Entry], raw: dict[str, Column], batteries: dict[str, Range]) -> dict[str, Range]:
    """Each item's ends: the user's, else its labels', else those of the bulk of its scale's answers.

    `batteries` has the range of each item's battery, whose many answers tell a slip better than one scale's can.
    """
    items = [entry for entry in entries if _has_ends(entry)]
    read = {entry.column: entry.read(raw[entry.column]) for entry in items}
    stated = {entry.column: _stated_ends(entry, read[entry.column]) for entry in items}
    ends = {}
    for entry in items:
        mates = _mates(entry, items)
        known = next((stated[mate.column] for mate in (entry, *mates) if stated[mate.column]), None)
        if found := known or _answered_ends(mates, read, batteries.get(entry.column)):
            low = found[0] if entry.min is None else entry.min
            high = found[1] if entry.max is None else entry.max
            ends[entry.column] = (float(low), float(high))
    return ends


def unsure_reversals(entries: Iterable[Entry], raw: dict[str, Column], batteries: dict[str, Range]) -> dict[str, Range]:
    """The reversed items whose ends nobody stated and the answers leave in doubt, each with the ends that we take."""
    items = [entry for entry in entries if _has_ends(entry)]
    if not any(entry.reverse for entry in items):
        return {}
    ends = scale_ends(items, raw, {})
    read = {entry.column: entry.read(raw[entry.column]) for entry in items}
    unsure = {}
    for entry in items:
        is_stated = any(mate.missing == () or _stated_ends(mate, read[mate.column]) for mate in _mates(entry, items))
        if not entry.reverse or entry.column not in ends or is_stated:
            continue
        own = ends[entry.column]
        answers = np.concatenate([read[name].numbers for name in ends if ends[name] == own])
        others = [*ends.values(), batteries.get(entry.column, own)]
        if _has_weak_end(own, answers) or any(_is_a_step_off(own, other) for other in others):
            unsure[entry.column] = own
    return unsure


def _has_weak_end(ends: Range, answers: np.ndarray) -> bool:
    """An end that a few slips could have made, or a start at which no scale starts."""
    low, high = ends
    if (answers == high).sum() <= FEW_CELLS:
        return True
    if low == 1:
        return False
    return low not in (0, -high) or (answers == low).sum() <= FEW_CELLS


def _is_a_step_off(ends: Range, other: Range) -> bool:
    """1 to 4 beside 1 to 5 may be one scale, on which nobody chose 5. 1 to 7 beside it is another."""
    return abs(ends[0] - other[0]) + abs(ends[1] - other[1]) == 1


def _mates(entry: Entry, items: list[Entry]) -> list[Entry]:
    return [other for other in items if other is entry or (entry.scale and other.scale == entry.scale)]


def _answered_ends(items: list[Entry], read: dict[str, Column], battery: Range | None) -> Range | None:
    """Where the user has said that every value of an item is real, the range takes them all in."""
    bulk = bulk_range([read[item.column] for item in items])
    if bulk and battery:
        bulk = (max(bulk[0], battery[0]), min(bulk[1], battery[1]))
    real = [value for item in items if item.missing == () for value in read[item.column].distinct]
    return (min([*bulk, *real]), max([*bulk, *real])) if bulk else None


def _has_ends(entry: Entry) -> bool:
    return entry.is_used and bool(entry.scale or entry.reverse or entry.min is not None or entry.max is not None)


def _stated_ends(entry: Entry, column: Column) -> Range | None:
    if entry.min is not None and entry.max is not None:
        return entry.min, entry.max
    if entry.type == "binary":
        return 0, 1
    codes = np.array(numbers_in([code for code, _ in entry.values]))
    is_missing = Column("codes", codes, codes, np.isnan(codes)).without(entry.missing or ()).blank
    steps = codes[~is_missing]
    answers = column.numbers[~np.isnan(column.numbers)]
    if len(steps) < 2 or not len(answers):
        return None
    is_between = (steps.min() <= answers) & (answers <= steps.max())
    return (steps.min(), steps.max()) if is_between.mean() >= LABELLED else None


def find_scales(entries: tuple[Entry, ...], columns: dict[str, Column]) -> dict[str, Scale]:
    """By their names in the codebook. One that shares its name with a column is printed with "(M)"."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.scale and entry.is_used:
            groups.setdefault(entry.scale, []).append(entry)
    taken = {entry.column for entry in entries if entry.is_used and not entry.scale}
    scales = {}
    for name, items in groups.items():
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
    items = scale.items[rows]
    means = pd.Series(scale.means[rows])
    complete = items.dropna()
    count = items.shape[1]
    total = complete.sum(axis=1).var()
    alpha = count / (count - 1) * (1 - complete.var().sum() / total) if count > 1 and total > 0 else np.nan

    loadings = np.linalg.eigh(items.corr().fillna(0))[1][:, -1]
    majority = np.sign(loadings).sum() or loadings[0]  # in a draw, the first item's side
    is_contrary = loadings * majority < 0
    correlations = items.loc[:, is_contrary].corrwith(items.loc[:, ~is_contrary].mean(axis=1))
    return Reliability(scale, means.mean(), means.std(), float(alpha), correlations[correlations < 0].to_dict())
