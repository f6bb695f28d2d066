"""A role for each column that the user has given none, with a flag wherever the table is not plain."""

from dataclasses import dataclass, replace
from typing import Any

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.data.personal import holds_emails
from clusterval.data.read.source import Source
from clusterval.data.solutions import may_be_solution
from clusterval.data.suggest import kinds
from clusterval.data.suggest.answers import MIN_BLOCK
from clusterval.data.suggest.redundant import copies_among, totals_among
from clusterval.settings import Settings

MIN_MEASUREMENTS = 2
MAX_ROWS = 1_000  # searched for repeats
OPENING = 3  # columns, among which a table names its rows
_ROLES = {
    "identifier": "id",
    "numbering": "id",
    "category": "outcome",
    "code": "outcome",
    "feature": "variable",
    "item": "variable",
    "small": "variable",
}


@dataclass
class _Suggestions:
    """The lines of the columns that are left to us, while we decide."""

    entries: dict[str, Entry]

    def having(self, *reasons: str) -> list[str]:
        return [name for name, entry in self.entries.items() if entry.reason in reasons]

    def settle(self, names: list[str], **suggested: Any) -> None:
        for name in names:
            self.entries[name] = replace(self.entries[name], flags=(), **suggested)

    def doubt(self, names: list[str], code: str, **suggested: Any) -> None:
        for name in names:
            self.entries[name] = self.entries[name].flagged(code, **suggested)


def with_roles(
    entries: dict[str, Entry], ours: dict[str, str], read: dict[str, Column], source: Source, settings: Settings
) -> dict[str, Entry]:
    """`ours` holds the kind of each column that is left to us."""
    found = _Suggestions({name: _by_itself(entries[name], read[name], kind) for name, kind in ours.items()})
    theirs = [entry for name, entry in entries.items() if name not in ours]
    roles = {entry.role for entry in theirs}

    amounts = found.having("feature", "small", "code", "bookkeeping")
    like_labels = [name for name in amounts if may_be_solution(read[name])]
    found.settle(like_labels, role="ignore", reason="like_labels")
    found.doubt(like_labels, "like_labels")
    copies = copies_among([read[name] for name in found.having("feature", "item", "small")])
    found.doubt(copies, "copy", role="ignore", reason="copy")
    numbers = found.having("feature", "small", "item")
    texts = sorted(found.having("text"), key=lambda name: -len("".join(read[name].sample)))
    has_texts = texts or "text" in roles
    has_no_variables = len(numbers) < MIN_MEASUREMENTS and "variable" not in roles

    if settings.columns or settings.features is not None or source.distances:
        found.settle(numbers, role="outcome", reason="not_chosen")
    elif settings.model or (has_no_variables and has_texts):
        found.settle(numbers, role="outcome", reason="beside_text")
        if "text" not in roles:
            found.doubt(texts[:1], "text", role="text", reason="quoted")
    else:
        _choose_variables(found, theirs, read)
    if str(settings.metric).lower() == "gower" and not settings.columns and "variable" not in roles:
        found.doubt(found.having("category"), "categories", role="variable")
    variables = [read[name] for name, entry in found.entries.items() if entry.role == "variable"]
    found.doubt([column.name for column in variables if column.is_hidden], "hidden_column")
    found.doubt(totals_among([column for column in variables if column.is_numeric]), "total_column")
    _keep_one_identifier(found, read, source, is_given="id" in roles)
    return found.entries


def _choose_variables(found: _Suggestions, theirs: list[Entry], read: dict[str, Column]) -> None:
    """A questionnaire is clustered on its items, and any other table on its measurements."""
    amounts = found.having("feature", "small")
    items = found.having("item")
    codes = [name for name in found.having("category") if read[name].is_numeric]
    switches = [name for name in codes if len(read[name].distinct) == 2]
    chosen = [entry for entry in theirs if entry.role == "variable"]
    scaled = [entry.column for entry in chosen if entry.scale]

    if len(items + scaled) >= max(len(found.having("feature")), MIN_BLOCK):
        found.doubt(items, "items")
        found.settle(amounts, role="outcome", reason="background")
    elif len(amounts + items) >= MIN_MEASUREMENTS or chosen:
        found.doubt(items, "items")
        if len(codes) > len(amounts):
            found.doubt(codes, "many_codes")
    elif len(switches) >= MIN_BLOCK:
        found.doubt(switches, "items", role="variable", reason="item", type="number")
        found.settle(amounts, role="outcome", reason="background")
    else:
        found.doubt(amounts, "few")


def _keep_one_identifier(found: _Suggestions, read: dict[str, Column], source: Source, is_given: bool) -> None:
    """members.csv needs one name for a row, and every further one is only a risk."""
    identifiers = [name for name, entry in found.entries.items() if entry.role == "id"]
    kept = [] if is_given else _row_name(found, identifiers, read, source)
    for name in {*identifiers, *kept}:
        found.entries[name] = replace(found.entries[name], role="id" if name in kept else "ignore")


def _row_name(found: _Suggestions, identifiers: list[str], read: dict[str, Column], source: Source) -> list[str]:
    """One column, or two if the table opens with provinces and then their districts."""
    opening = [column.name for column in source.columns[:OPENING]]
    worded = [name for name in opening if name in found.entries and not read[name].is_numeric]
    nameable = [name for name in worded if name in found.having("many_values", "identifier")]
    has_two_parts = len(opening) > 1 and opening[0] in worded and opening[1] in nameable and _repeats(read[opening[0]])
    if has_two_parts and opening[0] in found.having("identifier", "mostly_empty"):
        return opening[:2]
    if has_two_parts and opening[0] in found.having("category") and not identifiers:
        return opening[1:2]  # the provinces are compared, and still name the rows
    candidates = identifiers + [name for name in nameable if not _repeats(read[name])]
    return sorted(candidates, key=lambda name: _drawbacks(read[name]))[:1]


def _drawbacks(column: Column) -> tuple[bool, bool, bool]:
    """Of an identifier, the worst first. A count without a heading is only what pandas or R wrote before each row."""
    return _repeats(column), holds_emails(column), column.unnamed and column.is_numeric


def _repeats(column: Column) -> bool:
    first = column.cells[:MAX_ROWS]
    return len(set(first)) < kinds.NEARLY_ALL * len(first)


def _by_itself(entry: Entry, column: Column, kind: str) -> Entry:
    is_many = kind == "code" and len(column.distinct) > kinds.MAX_TABULATED
    entry = replace(entry, role="ignore" if is_many else _ROLES.get(kind, "ignore"), reason=kind)
    if kind in ("small", "code"):
        return entry.flagged(kind, {"codes": [f"{value:g}" for value in column.distinct]})
    if kind == "mostly_empty" and column.is_numeric:
        return entry.flagged(kind)
    if kind in ("numbering", "bookkeeping", "date", "personal") and column.is_numeric:
        return entry.flagged("bookkeeping")
    if kind == "feature" and column.mixed_units:
        return entry.flagged("units", {"words": list(column.mixed_units)}, role="ignore", reason="units")
    if kind == "feature" and kinds.is_doubtful(column):
        return entry.flagged("doubtful")
    return entry
