"""Which of our doubts about columns are still open."""

from clusterval.app.form.cases_step import cases_of
from clusterval.app.form.choices import Choices, Doubt, Edits
from clusterval.data.codebook import Entry
from clusterval.data.suggest.blanks import MAX_LOSS
from clusterval.data.suggest.draft import ABOUT_VALUES
from clusterval.errors import Flag

_ON_VALUES = {"values", "missing", "blank", "min", "max"}
_ON_ROLES = {"role", "type", "scale"}


def raised(choices: Choices) -> list[Flag]:
    suggested = [flag for entry in choices.suggested.codebook.entries for flag in entry.flags]
    return [*suggested, *choices.later_flags]


def doubt_of(flag: Flag) -> Doubt:
    return Doubt(flag.code, flag.columns[0])


def answered_by(edits: Edits, choices: Choices) -> list[Doubt]:
    """An edit answers the doubts about the cells that it fills in."""
    answered = []
    for flag in raised(choices):
        cells = _ON_VALUES if flag.code in ABOUT_VALUES else _ON_ROLES
        if cells & edits.get(flag.columns[0], {}).keys():
            answered.append(doubt_of(flag))
    return answered


def still_open(choices: Choices) -> list[Flag]:
    entries = {entry.column: entry for entry in choices.draft.codebook.entries}
    flags = []
    for flag in raised(choices):
        entry = entries.get(flag.columns[0])
        if entry and _matters(flag, entry, choices) and doubt_of(flag) not in choices.answered:
            flags.append(flag)
    return flags


def _matters(flag: Flag, entry: Entry, choices: Choices) -> bool:
    """Whether a doubt still holds, after any edits of other columns."""
    if flag.code == "text":
        return not choices.draft.codebook.having("variable")
    if flag.code == "reversal":
        return entry.is_used and entry.reverse
    if flag.code == "blank_rows":
        account = cases_of(choices).account
        return entry.role == "variable" and len(account.left_out.get("blank", ())) > MAX_LOSS * account.read
    return entry.is_used or flag.code not in ABOUT_VALUES
