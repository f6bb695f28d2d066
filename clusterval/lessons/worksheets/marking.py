"""From what was handed in to a line for each student, and for each file that is nobody's."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from unicodedata import normalize

from clusterval.errors import Note
from clusterval.lessons.checking import as_number
from clusterval.lessons.worksheets.key import MARKED, NUMBERS, Sheet
from clusterval.lessons.worksheets.problems import agrees, wrong_answers


@dataclass(frozen=True, eq=False)
class Work:
    """One file, or one row of typed answers. It becomes a line of the marks."""

    source: str
    sheet: Sheet | None  # whose it is, if we can tell
    answers: dict[str, str] = field(default_factory=dict)  # as written; a question left blank is absent
    status: str = ""  # before marking, only work that cannot be marked has one
    notes: list[Note] = field(default_factory=list)
    mistakes: dict[str, list[str]] = field(default_factory=dict)  # by question, empty if right; none if not marked


def mark_class(sheets: list[Sheet], works: list[Work]) -> list[Work]:
    lines = []
    for sheet in sheets:
        own = [work for work in works if work.sheet is sheet] or [Work("", sheet, status="missing")]
        lines += _mark_versions(sheet, [work for work in own if not work.status])
        lines += [work for work in own if work.status]
    return lines + [work for work in works if not work.sheet]


def _mark_versions(sheet: Sheet, works: list[Work]) -> list[Work]:
    """A line for each different set of answers. Downloading resets a file's date, so the teacher must choose."""
    answered = [work for work in works if work.answers] or works
    versions = {frozenset(work.answers.items()): work for work in answered}
    lines = []
    for work in versions.values():
        copies = [other for other in works if other is not work and other.answers in (work.answers, {})]
        notes = [note for version in (work, *copies) for note in version.notes]
        if copies:
            notes.append(Note("work_copies", {"sources": [copy.source for copy in copies]}))
        found = {question: likely_mistakes(sheet, question, work.answers.get(question, "")) for question in MARKED}
        if unreadable := [NUMBERS[question] for question in MARKED if found[question] == ["unreadable"]]:
            notes.append(Note("work_unreadable", {"numbers": unreadable}))
        status = "marked" if work.answers else "blank"
        lines.append(replace(work, status="duplicate" if len(versions) > 1 else status, notes=notes, mistakes=found))
    return lines


def likely_mistakes(sheet: Sheet, question: str, answer: str) -> list[str]:
    """The mistakes that give this answer on this sheet. None at all if the answer is right."""
    number = number_in(answer)
    if number is None:
        return ["unreadable" if answer else "blank"]
    if agrees(number, sheet.answers[question]):
        return []
    wrong = wrong_answers(sheet.first, sheet.second)[question]
    return [name for name, value in wrong.items() if agrees(number, value)] or ["unknown"]


def number_in(answer: str) -> float | None:
    """The one number that an answer gives, or None.

    >>> [number_in(answer) for answer in ("0,75", "'3/4'", "point 27", "27번", "27 (B)", "8 or 27", "8 27", "s[2]")]
    [0.75, 0.75, 27.0, 27.0, 27.0, None, None, None]
    """
    text = normalize("NFKC", answer).strip("\"'‘’“”[] ").replace(",", ".")
    text = re.sub(r"^(point|점)| ?(번|점|\([AB]\))$", "", text, flags=re.I)
    number = None if re.search(r"\d\.?\s+\d", text) else as_number(text)
    return number if number is not None and math.isfinite(number) else None


def commonest_mistakes(lines: list[Work]) -> list[tuple[str, str, int]]:
    """Question, mistake and number of students, commonest first. A student's several versions count once."""
    counts: Counter[tuple[str, str]] = Counter()
    for question in MARKED:
        made = dict.fromkeys((name, line.sheet) for line in lines for name in line.mistakes.get(question, []))
        counts.update((question, name) for name, _ in made)
    return [(question, name, count) for (question, name), count in counts.most_common()]
