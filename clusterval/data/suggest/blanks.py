"""What to do where blanks would cost many rows."""

from dataclasses import dataclass, replace

import numpy as np

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.data.suggest.batteries import scales_to_offer
from clusterval.data.suggest.values import GIVEN

MANY_ONES = 0.05  # of a count's values
MAX_LOSS = 0.25  # of the rows


@dataclass
class _Blanks:
    """The lines while we decide, and the variables as they read."""

    entries: dict[str, Entry]
    read: dict[str, Column]

    def loss(self) -> float:
        """The share of the rows that lack a variable. A scale lacks its score if over half of its items are blank."""
        blanks: dict[tuple[str, str], list[np.ndarray]] = {}
        for name, column in self.read.items():
            entry = self.entries[name]
            if entry.role == "variable":
                key = ("scale", entry.scale) if entry.scale else ("column", name)
                blanks.setdefault(key, []).append(column.blank)
        lacking = [own[0] if len(own) == 1 else np.mean(own, axis=0) > 0.5 for own in blanks.values()]
        return float(np.any(lacking, axis=0).mean()) if lacking else 0

    def emptiest(self) -> list[str]:
        """The single variables with blanks that the user has not yet seen."""
        entries = [self.entries[name] for name, column in self.read.items() if column.blank.any()]
        names = [entry.column for entry in entries if entry.role == "variable" and not (entry.seen or entry.scale)]
        return sorted(names, key=lambda name: -self.read[name].blank.sum())

    def guessed(self) -> list[str]:
        return [name for name in self.emptiest() if self.entries[name].reason not in GIVEN]


def with_blanks_checked(entries: dict[str, Entry], raw: dict[str, Column], items: set[str]) -> dict[str, Entry]:
    """Do they mean 0, would scales keep the rows, or should the emptiest columns go?"""
    read = {name: entry.read(raw[name]) for name, entry in entries.items() if entry.role == "variable"}
    blanks = _Blanks(dict(entries), read)
    for remedy in (_as_zeros, _in_scales, _set_aside, _at_a_cost):
        if blanks.loss() > MAX_LOSS:
            remedy(blanks, items)
    return blanks.entries


def _as_zeros(blanks: _Blanks, items: set[str]) -> None:
    answered_nothing = np.all([column.blank for column in blanks.read.values()], axis=0)
    for name in blanks.emptiest():
        entry = blanks.entries[name]
        column = blanks.read[name]
        is_count = column.is_whole and column.distinct[0] == 1 and _has_many_ones(column) and name not in items
        is_unanswered = answered_nothing[column.blank].mean() > 0.5  # such rows are people who left, not counts of 0
        if is_count and not (entry.missing or entry.values or is_unanswered):
            blanks.entries[name] = entry.flagged("blank_zero", blank="0")
            blanks.read[name] = column.filled("0")


def _has_many_ones(column: Column) -> bool:
    """Where 1 is rare, as in a measurement, 0 is not what the many blanks stand for."""
    return bool(np.mean(column.numbers[~column.blank] == 1) >= MANY_ONES)


def _in_scales(blanks: _Blanks, items: set[str]) -> None:
    if not items & set(blanks.guessed()):
        return
    for scale, names in scales_to_offer(blanks.entries.values()).items():
        if all(name in items and blanks.entries[name].reason not in GIVEN for name in names):
            for name in names:
                entry = blanks.entries[name]
                others = tuple(flag for flag in entry.flags if flag.code != "items")
                blanks.entries[name] = replace(entry, flags=others).flagged("blank_scales", scale=scale)


def _set_aside(blanks: _Blanks, items: set[str]) -> None:
    """A battery stays together. Only an item that many were not asked can go."""
    names = [name for name in blanks.guessed() if name not in items or blanks.read[name].blank.mean() > MAX_LOSS]
    for name in names[: len(blanks.read) // 2]:
        if blanks.loss() > MAX_LOSS:
            blanks.entries[name] = blanks.entries[name].flagged("blank_column", role="outcome", reason="blanks")


def _at_a_cost(blanks: _Blanks, items: set[str]) -> None:
    for name in blanks.guessed():
        blanks.entries[name] = blanks.entries[name].flagged("blank_rows")
