"""The draft: the user's word where there is one, our suggestion elsewhere, and a flag for every doubt."""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column
from clusterval.data.given import Given
from clusterval.data.read.source import Source
from clusterval.data.read.totals import find_totals
from clusterval.data.scales import scale_ends
from clusterval.data.suggest.answers import NO_ANSWER, with_codes
from clusterval.data.suggest.kinds import kind_of, rating_ends, scale_points
from clusterval.data.suggest.roles import with_roles, with_type
from clusterval.errors import Flag
from clusterval.settings import Settings

MAX_TOTALS = 0.25  # more of the rows than this with a total's word are a category
ABOUT_VALUES = ("decimal", "words", "many_words", "far_value", "common_value", "no_answer", "order", "blank_zero")
COMMON = 0.2  # a value that more of the rows have is never proposed as missing
FAR = 0.7  # of the range of the other values
FAR_IF_PILED = 0.2
MIN_PILE = 3  # rows
MIN_FOR_ZERO = 10  # other values, before a 0 can stand apart from them
MAX_CODES = 5  # at each end
MAX_LOSS = 0.25  # of the rows, to blanks
GIVEN = ("chosen", "codebook")  # the reasons of roles that the user gave
_CODE = re.compile(r"-[1-9]|[089]|-?(9+[6-9]|66+|77+|88+)(\.9+)?")


@dataclass(frozen=True, eq=False)
class Draft:
    codebook: Codebook = Codebook(())
    left_out: dict[int, str] = field(default_factory=dict)  # the positions of rows that are not cases, with reasons
    like_totals: tuple[int, ...] = ()  # of rows that add up, or have the word
    flags: tuple[Flag, ...] = ()  # the doubts that could change the clusters


def suggest(source: Source, given: Given, settings: Settings, kept: set[int], dropped: set[int]) -> Draft:
    """`kept` and `dropped` are the rows that the user has decided on."""
    totals, words = ({}, {}) if len(kept) == len(source.lines) else find_totals(source.columns)
    left_out = {row: kind for row, kind in totals.items() if row not in kept}
    left_out |= {row: totals.get(row, "total" if row in words else "dropped") for row in dropped}
    flags = [note for note in source.notes if isinstance(note, Flag)]
    unproven, unnamed = set(words) - set(totals), set(totals) - set(words)
    is_a_town = set(map(words.get, unproven)) <= set(map(words.get, totals))  # one that has no districts under it
    should_go = not is_a_town and len(unproven) <= max(MAX_TOTALS * len(source.lines), 1)
    for code, rows in (("drop_rows" if should_go else "keep_rows", unproven), ("sums", unnamed)):
        if rows := rows - kept - dropped:
            option, decided = ("keep_rows", kept) if code == "keep_rows" else ("drop_rows", dropped)
            values = {"words": sorted(set(words.values())) or ["–"], "rows": list(map(str, source.lines[sorted(rows)]))}
            decided |= rows
            flags.append(Flag(code, values, options={option: ",".join(map(str, source.lines[sorted(decided)]))}))
            left_out = dict.fromkeys(dropped, "total") | left_out

    entries = _entries(source if len(left_out) == len(source.lines) else source.without([*left_out]), given, settings)
    active = [entry for entry in entries if entry.role in ("variable", "text")]
    is_chosen = all("role" in given[entry.column] for entry in active) and (active or settings.features is not None)
    uses_all = all(entry in active or "role" in given[entry.column] for entry in entries)
    if is_chosen or (uses_all and (source.is_numbers or len(entries) == 1)):
        flags += [f for e in active if e.role == "variable" for f in e.flags if f.code in ABOUT_VALUES]
    else:
        flags += [flag for entry in entries for flag in entry.flags] + ([] if active else [Flag("nothing")])
    return Draft(Codebook(tuple(entries)), dict(sorted(left_out.items())), tuple(sorted(totals | words)), tuple(flags))


def _entries(source: Source, given: Given, settings: Settings) -> list[Entry]:
    raw = {column.name: column for column in source.columns}
    declared = [Entry(c.name, c.label, values=c.values, missing=c.missing or None) for c in source.columns]
    entries = {entry.column: replace(entry, **given[entry.column]) for entry in declared}
    full = [e for e in entries.values() if "role" in given[e.column] and (not e.is_used or (e.seen and e.type))]
    unsettled = [column for name, column in raw.items() if entries[name] not in full]  # a full line needs no guess

    entries |= with_codes(entries, unsettled)
    read = {column.name: entries[column.name].read(column) for column in unsettled}
    kinds = {name: kind_of(column, column.name == source.columns[0].name) for name, column in read.items()}
    ends = rating_ends(list(read.values()), kinds)
    kinds |= dict.fromkeys(ends, "item")
    ours = {name: kind for name, kind in kinds.items() if "role" not in given[name]}
    entries |= with_roles(entries, ours, read, source, settings)
    entries |= {name: with_type(entries[name], read[name], kinds[name], source) for name in read}

    for name, (low, high, reached) in scale_ends(list(entries.values()), raw).items():
        points = scale_points(reached)
        ends[name] = (points[0], points[-1]) if 2 * len(points) > len(reached) else (low, high)
    for name, entry in entries.items():
        if entry.is_used and entry.type != "category":
            entries[name] = with_values_checked(entry, raw[name], ends.get(name), source.lines)
    return with_blanks_checked(list(entries.values()), source.columns, set(ends))


def with_values_checked(entry: Entry, raw: Column, ends: tuple[float, float] | None, lines: np.ndarray) -> Entry:
    """`ends` are those of its scale, if it has one. A line that says `none` under missing has no such codes."""
    if raw.ambiguous:
        entry = entry.flagged("decimal", {"words": [raw.ambiguous]}, {"decimal": "." if "," in raw.ambiguous else ","})
    if entry.missing == ():
        return entry
    column = entry.read(raw)
    if column.words.any() and column.is_numeric:
        found = {"words": [word[:40] for word in column.vocabulary], "row": str(lines[np.argmax(column.words)])}
        strays = [word for word in column.vocabulary if not NO_ANSWER.fullmatch(word)]
        if np.isin(column.text, strays).mean() > COMMON:
            return entry.flagged("many_words", found, role=entry.role if entry.reason in GIVEN else "ignore")
        entry = entry.flagged("words", found, missing=(*(entry.missing or ()), *column.vocabulary))

    values, counts = column.tally
    is_far = np.zeros(len(values), dtype=bool) if entry.seen or ends else _is_far(values, counts)
    if ends:
        is_far = (values < ends[0]) | (values > ends[1])
    is_common = counts > COMMON * counts.sum()
    if rare := list(map(_as_code, values[is_far & ~is_common])):
        entry = entry.flagged("far_value", {"codes": rare}, missing=(*(entry.missing or ()), *rare))
    if common := list(map(_as_code, values[is_far & is_common])):
        entry = entry.flagged("common_value", {"codes": common}, missing=entry.missing or ())
    return entry


def _as_code(value: float) -> str:
    return f"{value:.7g}" if value % 1 else f"{value:.0f}"  # as it was before float32 held it


def _is_far(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Values such as 99 or -1 that lie far outside the rest."""
    outer = [*values[:MAX_CODES], *values[-MAX_CODES:]]
    is_code = np.isin(values, [value for value in outer if _CODE.fullmatch(_as_code(value))])
    ordinary = values[~is_code]
    if len(ordinary) < 2:
        return np.zeros(len(values), dtype=bool)
    span, distance = np.ptp(ordinary), np.maximum(ordinary[0] - values, values - ordinary[-1])
    is_piled = counts >= max(MIN_PILE, counts[~is_code][-1] + 1)
    is_far = distance > np.maximum(np.where(is_piled & (abs(values) > 9), FAR_IF_PILED, FAR) * span, 1)
    is_lone_negative = (values <= -9) & (ordinary[0] >= 0)
    may_be_count = np.isin(values, [8, 9]) & ((counts < MIN_PILE) | (values < ordinary[0]))
    may_be_count |= (values == 0) & (len(ordinary) < MIN_FOR_ZERO)
    return is_code & (is_far | is_lone_negative) & ~may_be_count


def with_blanks_checked(entries: list[Entry], columns: list[Column], items: set[str]) -> list[Entry]:
    """Where blanks would cost many rows: do they mean 0, or should the emptiest columns go?"""
    read = {e.column: e.read(c) for e, c in zip(entries, columns, strict=True) if e.role == "variable" and not e.scale}
    blanks = {name: column.blank for name, column in read.items() if column.blank.any()}
    checked = {entry.column: entry for entry in entries}

    def loss() -> float:
        return float(np.any(list(blanks.values()), axis=0).mean()) if blanks else 0

    if loss() <= MAX_LOSS:
        return entries
    emptiest = sorted((name for name in blanks if not checked[name].seen), key=lambda name: -blanks[name].sum())
    for name in emptiest:
        entry, column = checked[name], read[name]
        if column.is_whole and column.distinct[0] == 1 and name not in items and not (entry.missing or entry.values):
            checked[name] = entry.flagged("blank_zero", blank="0")
            del blanks[name]
    guessed = [name for name in emptiest if name in blanks and checked[name].reason not in GIVEN]
    for name in guessed[: len(read) // 2]:
        if loss() > MAX_LOSS:
            checked[name] = checked[name].flagged("blank_column", role="outcome", reason="blanks")
            del blanks[name]
    for name in guessed if loss() > MAX_LOSS else []:
        checked[name] = checked[name].flagged("blank_rows") if name in blanks else checked[name]
    return list(checked.values())
