"""What was done to the rows and the cells, for the reading and for the report's notes."""

from collections import Counter

import numpy as np

from clusterval.data.codebook import ANY_WORD, MIN_QUOTED, Codebook, Entry
from clusterval.data.columns import Column
from clusterval.data.conditions import conditions_of
from clusterval.data.read.source import Source
from clusterval.data.row_numbers import written_rows
from clusterval.errors import Note, at_most
from clusterval.settings import Settings

MAX_LISTED = 20


def row_notes(source: Source, left_out: dict[int, str], settings: Settings) -> list[Note]:
    lines = source.lines[list(left_out)]
    reasons = np.array(list(left_out.values()), dtype=object)
    notes = []
    for reason in dict.fromkeys(left_out.values()):
        own = lines[reasons == reason]
        notes.append(Note(f"rows_{reason}", {"count": len(own), "rows": at_most(written_rows(own), MAX_LISTED)}))
    for condition in conditions_of(source, settings.drop_where):
        if condition.absent:
            notes.append(Note("absent", {"column": condition.column, "values": at_most(condition.absent, MAX_LISTED)}))
    return notes


def column_notes(codebook: Codebook, read: dict[str, Column], source: Source) -> list[Note]:
    """One note for all the columns that were treated alike."""
    groups: dict[tuple[str, str], list[str]] = {}
    for entry, raw in zip(codebook.entries, source.columns, strict=True):
        if entry.is_used:
            for treatment in _treatments(entry, raw, read[entry.column]).items():
                groups.setdefault(treatment, []).append(entry.column)
    return [Note(code, {"columns": names, "value": value}) for (code, value), names in groups.items()]


def _treatments(entry: Entry, raw: Column, read: Column) -> dict[str, str]:
    """By the code of its note, what each was done with."""
    done = {}
    if read.decimal == "," and read.is_numeric and not read.is_whole:
        done["decimal_comma"] = ""
    if entry.type == "binary":
        done["binary"] = ""
    elif entry.values and entry.type == "number" and (np.isnan(raw.numbers) & ~np.isnan(read.numbers)).any():
        done["coding"] = "; ".join(f"{code}={words}" for code, words in entry.values)
    if (read.blank & ~raw.blank).any():
        counts = Counter(raw.take(np.flatnonzero(raw.words)).text)
        is_private = {code: code == ANY_WORD or 0 < counts[code] < MIN_QUOTED for code in entry.missing or ()}
        done["missing"] = "; ".join(dict.fromkeys("*" if is_private[code] else code for code in is_private))
    if (raw.dashes & read.blank).any():
        done["dashes"] = ""
    if entry.blank and raw.blank.any():
        done["blank"] = entry.blank
    return done
