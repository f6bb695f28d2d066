"""The codebook: a line for each column, which says how it is read and what it is for."""

import os
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

import pandas as pd

from clusterval.data.columns import Column, Values
from clusterval.data.syntax import CHANGED_BY_EXCEL, written_missing, written_values
from clusterval.errors import Flag, voice
from clusterval.storage.folder import unused_path, user_path, write_all
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import spreadsheet
from clusterval.wording.spelling import as_text

ANY_WORD = "(words)"  # as a missing code: every cell that is no number. It keeps stray cells out of our files.
MIN_QUOTED = 5  # rows; a rarer word in a column of numbers could be a name
_QUOTING_CELLS = ("words", "many_words", "order")  # doubts that show cells, which is for the screen alone


@dataclass(frozen=True)
class Entry:
    """One column's line. The first fields are those of codebook.csv; `reason` and `flags` make its `why`."""

    column: str
    label: str = ""
    role: str = "ignore"
    type: str = ""
    values: Values = ()
    missing: tuple[str, ...] | None = None  # () for "none"
    blank: str = ""
    scale: str = ""
    reverse: bool = False
    min: float | None = None
    max: float | None = None
    section: str = ""  # the table that an outcome is compared in
    combine: str = ""  # how the rows of a log become one
    reason: str = "codebook"
    flags: tuple[Flag, ...] = ()
    seen: bool = False  # we wrote this line, and the user has handed it back
    rank: int = 0  # its place in --columns

    @property
    def is_used(self) -> bool:
        return self.role in ("variable", "outcome")

    @property
    def is_number(self) -> bool:
        """Whether its values are numbers once they are read."""
        return self.type in ("number", "binary", "date")

    def flagged(self, code: str, values: Any = None, options: Any = None, /, **suggested: Any) -> "Entry":
        """The line with a doubt, and with the fields that we suggest for it."""
        flag = Flag(code, values or {}, (self.column,), options or {})
        return replace(self, flags=(*self.flags, flag), **suggested)

    def missing_also(self, *codes: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(self.missing or ()), *codes]))

    def read(self, column: Column) -> Column:
        """The column with words as numbers, blanks filled in, and missing codes as blanks."""
        read = column.coded(self.values).filled(self.blank).without(self.missing or ())
        if ANY_WORD in (self.missing or ()):
            return replace(read, blank=read.blank | read.words)
        return read

    def fields(self) -> dict[str, str]:
        """The line as it is written, but for `why`."""
        written = {name: as_text(getattr(self, name)) for name in FIELDS}
        written["values"] = written_values(self.values)
        written["missing"] = written_missing(self.missing)
        written["reverse"] = "yes" if self.reverse else ""
        return written

    def why(self, say: Voice) -> str:
        doubts = [_without_cells(flag).words(say) for flag in self.flags]
        return " ".join(doubts) or say(f"reason.{self.reason}")


def _without_cells(flag: Flag) -> Flag:
    return replace(flag, values=flag.values | {"words": ["…"]}) if flag.code in _QUOTING_CELLS else flag


FIELDS = tuple(takewhile(lambda name: name != "reason", Entry.__annotations__))


@dataclass(frozen=True, repr=False)
class Codebook:
    """How each column of a table is read. Pass it, or its edited `table()`, back as `codebook=`."""

    entries: tuple[Entry, ...]

    def __getitem__(self, column: str) -> Entry:
        return {entry.column: entry for entry in self.entries}[column]

    def __repr__(self) -> str:
        return self.table()[["column", "role", "type", "missing", "blank"]].to_string(index=False)

    def having(self, role: str) -> list[Entry]:
        return sorted((entry for entry in self.entries if entry.role == role), key=lambda entry: entry.rank)

    def table(self, lang: str | None = None) -> pd.DataFrame:
        """A row for each column, with the reasons in this language."""
        say = voice(lang)
        lines = [entry.fields() | {"why": entry.why(say)} for entry in self.entries]
        table = pd.DataFrame(lines, columns=[*FIELDS, "why"])
        return table if any(entry.combine for entry in self.entries) else table.drop(columns="combine")

    def as_csv(self, lang: str | None = None) -> bytes:
        table = self.table(lang)
        for field in ("column", "label", "scale"):
            table[field] = [f"'{text}" if CHANGED_BY_EXCEL.fullmatch(text) else text for text in table[field]]
        return spreadsheet(table)

    def save(self, path: str | os.PathLike[str] = "codebook.csv", lang: str | None = None) -> Path:
        """Write it as CSV and return the path. If a different file has that name, a number is added to it."""
        content = self.as_csv(lang)
        target = unused_path(user_path(path), content)
        if not target.exists():
            write_all(target.parent, {target.name: content})
        return target
