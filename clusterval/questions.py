"""A draft as the user sees it before anything is clustered: the rows, the roles, a few cases and the doubts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from clusterval.data.cases import Account, Cases, as_texts
from clusterval.data.codebook import Codebook, Entry
from clusterval.data.prepare import unchecked
from clusterval.data.read.source import Source
from clusterval.data.solutions import may_be_solution
from clusterval.data.suggest.draft import Draft
from clusterval.data.table import Table
from clusterval.errors import Flag, InputError, at_most
from clusterval.logs.customers import customers_in
from clusterval.logs.parts import PartInDoubt, PartsInDoubt
from clusterval.logs.reading import log_reading
from clusterval.settings import Settings
from clusterval.wording.catalogue import LANGUAGES, Voice, templates
from clusterval.wording.letters import one_line, shorten, text_width

NAME_WIDTH = 40
LIST_LETTERS = {"variable": 330, "outcome": 170, "other": 90, "flag": 90}  # a longer list of names is shortened
MIN_RUN = 4  # neighbours that are given by their ends
FIRST_CASES = 3
CELL_WIDTH = 16
LINE_WIDTH = 96

Namer = Callable[[Entry], str]


class OpenQuestions(InputError):
    """The table is not plain, so its reading has to be accepted first.

    Attributes
    ----------
    questions : list
        The doubts.
    codebook : Codebook
        Our suggestion, to pass back as `codebook=`.
    options : dict
        Suggestions that are keywords rather than lines of the codebook, such as `decimal`.
    refusal : InputError or None
        What `yes` cannot settle.
    """

    def __init__(
        self,
        questions: Sequence[Flag],
        codebook: Codebook,
        readings: dict[str, list[str]],
        refusal: InputError | None = None,
    ) -> None:
        self.questions = list(questions)
        self.codebook = codebook
        self.readings = readings  # by language
        self.refusal = refusal
        suggesting: list[Flag | PartInDoubt] = [
            *questions,
            *(refusal.doubts if isinstance(refusal, PartsInDoubt) else ()),
        ]
        self.options = {name: value for doubt in suggesting for name, value in doubt.options.items()}
        super().__init__("questions")

    @property
    def has_suggestion(self) -> bool:
        """Whether `codebook` and `options` answer the refusal too."""
        return isinstance(self.refusal, PartsInDoubt) and all(doubt.can_confirm for doubt in self.refusal.doubts)

    def message(self, lang: str, keywords: bool = True) -> str:
        say = Voice(lang, keywords)
        lines = [say("error.questions"), "", *self.readings[lang], "", say("reading.doubts")]
        for number, flag in enumerate(self.questions, 1):
            (doubt,) = doubts([flag], self.codebook, say)
            lines.append(" ".join([f"{number}. {doubt}", *_remedy(flag, say)]))
        if self.refusal:
            lines += ["", say("reading.refusals")]
            lines += [f"- {line}" for line in self.refusal.message(lang, keywords).splitlines()]
        elif keywords:
            lines.append(say("error.questions_in_python"))
        return "\n".join(lines)

    def __reduce__(self) -> tuple[Any, ...]:
        return OpenQuestions, (self.questions, self.codebook, self.readings, self.refusal)


def _remedy(flag: Flag, say: Voice) -> list[str]:
    """The option that says otherwise. It is kept apart from the doubt, which a document may repeat."""
    return [say(f"remedy.{flag.code}")] if flag.code in templates(say.lang)["remedy"] else []


def questions_of(draft: Draft, source: Source, settings: Settings, refusal: InputError | None = None) -> OpenQuestions:
    table = unchecked(source, draft.codebook, draft.left_out, replace(settings, **draft.answers))
    cases = Cases(table)
    readings = {lang: reading(cases, Voice(lang)) for lang in LANGUAGES}
    return OpenQuestions(merged(draft.flags), draft.codebook, readings, refusal)


def decisions(table: Table, say: Voice) -> str:
    """What the command prints once the table is accepted."""
    lines = []
    for note in table.notes:
        columns = at_most(note.values.get("columns", []), 6)
        lines.append(replace(note, values=note.values | {"columns": columns}).words(say))
    return "\n".join(lines + reading(Cases(table), say))


def merged(flags: Sequence[Flag]) -> list[Flag]:
    """One flag for all the columns that raise the same doubt."""
    by_code: dict[str, Flag] = {}
    for flag in flags:
        first = by_code.setdefault(flag.code, replace(flag, columns=()))
        values = dict(first.values)
        for key, value in first.values.items():
            if isinstance(value, list):
                values[key] = list(dict.fromkeys(value + flag.values[key]))
        by_code[flag.code] = replace(first, values=values, columns=first.columns + flag.columns)
    return list(by_code.values())


def reading(cases: Cases, say: Voice) -> list[str]:
    customers = customers_in(cases.table)
    log = log_reading(customers, say) if customers else []
    return [*log, *account_lines(cases, say), *_roles(cases.table, say), *_first_cases(cases, say)]


def account_lines(cases: Cases, say: Voice) -> list[str]:
    """One line that accounts for all the rows; for a log, one for its lines and one for its customers."""
    if cases.line_account is None:
        return [_account_line("rows", cases.account, say)]
    return [_account_line("rows", cases.line_account, say), _account_line("cases", cases.account, say)]


def _account_line(unit: str, account: Account, say: Voice) -> str:
    line = say(f"reading.{unit}", read=account.read, used=len(account.used))
    counts = [
        say("reading.count", count=len(rows), reason=say(f"account.{why}")) for why, rows in account.left_out.items()
    ]
    return f"{line} {say('reading.left_out', counts=counts)}" if counts else line


def _roles(table: Table, say: Voice) -> list[str]:
    def listed(entries: list[Entry], letters: int) -> list[str]:
        return _listed(entries, table.codebook, letters, lambda entry: _short(table.heading(entry.column, say)))

    lines = []
    for role in ("variable", "text", "outcome"):
        if entries := table.codebook.having(role):
            names = listed(entries, LIST_LETTERS.get(role, LIST_LETTERS["other"]))
            count = len({entry.scale or entry.column for entry in entries})
            kind = "distances" if role == "variable" and table.kind.is_matrix else role
            lines.append(say(f"reading.{kind}", count=count, names=names))
    others = [entry for entry in table.codebook.entries if entry.role in ("id", "ignore")]
    for reason in dict.fromkeys(entry.reason for entry in others):
        names = listed([entry for entry in others if entry.reason == reason], LIST_LETTERS["other"])
        lines.append(say("reading.ignore", reason=say(f"reason.{reason}"), names=names))
    solutions = [entry for entry in table.codebook.entries if _may_hold_clusters(entry, table)]
    if solutions and not (table.settings.labels or table.grouping):
        lines.append(say("reading.judge", names=listed(solutions, LIST_LETTERS["other"])))
    return lines


def _may_hold_clusters(entry: Entry, table: Table) -> bool:
    is_free = entry.role != "variable" and entry.reason != "truth"
    return is_free and may_be_solution(table.columns[entry.column])


def _first_cases(cases: Cases, say: Voice) -> list[str]:
    """A small table of as many variables as fit a line. Cases go by their rows, since a notebook may keep this."""
    first = cases.account.used[:FIRST_CASES]
    if cases.table.kind.has_topics or not (len(first) and cases.values.shape[1]):
        return []
    columns = [[say("reading.row"), *map(str, cases.lines[first])]]
    for name, cells in as_texts(cases.values.iloc[first, :LINE_WIDTH]).items():
        texts = [cases.table.heading(str(name), say), *cells]
        columns.append([shorten(one_line(text), CELL_WIDTH) for text in texts])

    lines = [""] * (len(first) + 1)
    for column in columns:
        width = max(map(text_width, column)) + 2
        if text_width(lines[0]) + width > LINE_WIDTH:
            lines[0] += "  …"
            break
        lines = [line + " " * (width - text_width(text)) + text for line, text in zip(lines, column, strict=True)]
    return [say("reading.first_cases"), *lines]


def doubts(flags: Sequence[Flag], codebook: Codebook, say: Voice, name: Namer | None = None) -> list[str]:
    lines = []
    for flag in flags:
        entries = [entry for entry in codebook.entries if entry.column in flag.columns]
        names = _listed(entries, codebook, LIST_LETTERS["flag"], name or (lambda entry: _short(entry.column)))
        lines.append(say.format("{}: {}", names, flag.words(say)) if names else flag.words(say))
    return lines


def _short(name: str) -> str:
    return shorten(one_line(name), NAME_WIDTH)


def _listed(entries: list[Entry], codebook: Codebook, letters: int, name: Namer) -> list[str]:
    """Every name if there is room. Else a run of neighbours is given by its ends, and then the rest are counted."""
    names = [entry.scale or name(entry) for entry in entries]
    if len(", ".join(dict.fromkeys(names))) > letters:
        places = {entry.column: place for place, entry in enumerate(codebook.entries)}
        names = _in_runs(names, [places[entry.column] for entry in entries])
    names = list(dict.fromkeys(names))
    fitting = int((np.cumsum([len(own) + 2 for own in names]) <= letters).sum())
    return at_most(names, max(1, fitting))


def _in_runs(names: list[str], places: list[int]) -> list[str]:
    shortened = []
    for _, members in groupby(range(len(names)), lambda member: places[member] - member):
        run = [names[member] for member in members]
        shortened += run if len(run) < MIN_RUN else [f"{run[0]} ~ {run[-1]} ({len(run)})"]
    return shortened
