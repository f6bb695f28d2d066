"""The draft: the user's word where there is one, our suggestion elsewhere, and a flag for every doubt."""

from dataclasses import dataclass, field, replace
from typing import Any

from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column
from clusterval.data.given import Given
from clusterval.data.read.source import Source
from clusterval.data.row_numbers import GivenRows
from clusterval.data.scales import scale_ends, unsure_reversals
from clusterval.data.suggest.answers import as_code, with_codes
from clusterval.data.suggest.batteries import rating_ends
from clusterval.data.suggest.blanks import with_blanks_checked
from clusterval.data.suggest.dashes import with_dashes_checked
from clusterval.data.suggest.kinds import kind_of
from clusterval.data.suggest.non_cases import suggest_rows
from clusterval.data.suggest.roles import with_roles
from clusterval.data.suggest.types import forcing_gower, with_type, with_yes_as_one
from clusterval.data.suggest.values import with_values_checked
from clusterval.errors import Flag
from clusterval.settings import Settings

# The doubts that remain when the user has chosen the variables.
ABOUT_VALUES = (
    "decimal",
    "words",
    "many_words",
    "far_value",
    "bare_number",
    "common_value",
    "reversal",
    "no_answer",
    "order",
    "blank_zero",
    "dash_zero",
    "gower",
)


@dataclass(frozen=True, eq=False)
class Draft:
    codebook: Codebook = Codebook(())
    left_out: dict[int, str] = field(default_factory=dict)  # the positions of rows that are not cases, with reasons
    like_totals: tuple[int, ...] = ()  # of rows that add up, or have the word
    flags: tuple[Flag, ...] = ()  # the doubts that could change the clusters
    questions: tuple[Any, ...] = ()  # those of a log that only the user's word settles
    is_chosen: bool = True  # the user has said what to cluster

    @property
    def answers(self) -> dict[str, Any]:
        """Our suggestions that are options, and not lines of the codebook."""
        return {name: value for flag in self.flags for name, value in flag.options.items()}


def suggest(source: Source, given: Given, given_rows: GivenRows, settings: Settings) -> Draft:
    rows = suggest_rows(source, given_rows, settings)
    has_cases = len(rows.left_out) < len(source.lines)
    body = source.without(list(rows.left_out)) if has_cases else source
    entries = _entries(body, given, settings)

    flags = [note for note in source.notes if isinstance(note, Flag)] + rows.flags
    is_chosen = _is_chosen(entries, given, source, settings)
    if is_chosen:
        variables = [entry for entry in entries if entry.role == "variable"]
        flags += [flag for entry in variables for flag in entry.flags if flag.code in ABOUT_VALUES]
    else:
        flags += _every_doubt(entries)
    codebook = Codebook(tuple(entries))
    flags += body.doubts(codebook, settings)
    is_undecided = given_rows.undecided
    is_undecided[list(rows.left_out)] = False
    questions = source.questions(is_undecided, settings)
    return Draft(codebook, rows.left_out, rows.like_totals, tuple(flags), tuple(questions), is_chosen)


def _active(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.role in ("variable", "text")]


def _is_chosen(entries: list[Entry], given: Given, source: Source, settings: Settings) -> bool:
    """Whether the user has said what to cluster. Numbers alone, if we would use them all, say it too."""
    ours = [entry for entry in entries if "role" not in given[entry.column]]
    if not _active(ours) and (_active(entries) or settings.features is not None):
        return True
    uses_all = len(_active(ours)) == len(ours) and not any(entry.scale for entry in ours)
    return uses_all and (source.is_numbers or len(entries) == 1)


def _every_doubt(entries: list[Entry]) -> list[Flag]:
    """A label that means no answer is worth a question only where it costs a row."""
    flags = [] if _active(entries) else [Flag("nothing")]
    for entry in entries:
        flags += [flag for flag in entry.flags if entry.role == "variable" or flag.code != "no_answer"]
    return flags


def _entries(source: Source, given: Given, settings: Settings) -> list[Entry]:
    raw = {column.name: column for column in source.columns}
    entries = {name: replace(_declared(column), **given[name]) for name, column in raw.items()}
    unsettled = [column for name, column in raw.items() if not _is_settled(entries[name], given)]

    entries |= with_codes(entries, unsettled)
    read = {column.name: entries[column.name].read(column) for column in unsettled}
    kinds = {name: kind_of(column, name == source.columns[0].name) for name, column in read.items()}
    batteries = rating_ends(list(read.values()), kinds)
    kinds |= dict.fromkeys(batteries, "item")
    for name, entry in with_dashes_checked(
        entries, [column for column in unsettled if column.name not in batteries]
    ).items():
        entries[name] = entry
        read[name] = entry.read(raw[name])
        kinds[name] = "feature"

    ours = {name: kind for name, kind in kinds.items() if "role" not in given[name]}
    entries |= with_roles(entries, ours, read, source, settings)
    entries |= {name: with_type(entries[name], read[name], kinds[name]) for name in read}
    entries = {name: with_yes_as_one(entry, raw[name], settings) for name, entry in entries.items()}

    ends = batteries | scale_ends(entries.values(), raw, batteries)
    for name, entry in entries.items():
        is_replayed = entry.seen and settings.replay is not None
        if entry.is_used and entry.type in ("number", "ordered") and not is_replayed:
            entries[name] = with_values_checked(entry, raw[name], ends.get(name), source.lines)
    for name, (low, high) in unsure_reversals(entries.values(), raw, batteries).items():
        shown = f"{as_code(low)} ~ {as_code(high)}"
        entries[name] = entries[name].flagged("reversal", {"ranges": [shown]}, min=low, max=high)
    entries = with_blanks_checked(entries, raw, set(ends))
    for name in forcing_gower(entries.values(), settings):
        if "type" not in given[name]:
            entries[name] = entries[name].flagged("gower")
    return list(entries.values())


def _declared(column: Column) -> Entry:
    """What the file itself says."""
    return Entry(column.name, column.label, values=column.values, missing=column.missing or None)


def _is_settled(entry: Entry, given: Given) -> bool:
    """A column that is not used needs no guess, and nor does a full line that came back from the user."""
    return "role" in given[entry.column] and (not entry.is_used or (entry.seen and bool(entry.type)))
