"""From what was handed in to a line for each student, and for each file that is nobody's."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple
from unicodedata import normalize

from clusterval.errors import Note
from clusterval.lessons.checking import as_number
from clusterval.lessons.worksheets.crossings import crossings_in
from clusterval.lessons.worksheets.key import MARKED, NUMBERS, QUESTIONS, Sheet
from clusterval.lessons.worksheets.problems import agrees
from clusterval.lessons.worksheets.work import Work

NO_METHOD = ("blank", "unreadable", "unknown", "unfinished")  # wrong, but not by a mistake that we can name
_MAY_BE_A_STEP = ("work_printed", "work_stale")  # notes on a value that may not be the final one


class Tally(NamedTuple):
    question: str
    mistake: str
    students: int


def mark_class(sheets: list[Sheet], works: list[Work]) -> list[Work]:
    by_sheet = defaultdict(list)
    for work in works:
        by_sheet[work.sheet].append(work)
        if len(work.strangers) == 1:  # the uploader has handed something in, though not their own
            by_sheet[work.strangers[0]].append(Work(work.source, work.strangers[0], work.answers, "other_sheet"))

    crossings = crossings_in(works, sheets)
    lines = []
    for sheet in sheets:
        doubts = [crossing.note for crossing in crossings if sheet in crossing.sheets]
        for line in _lines_of(sheet, by_sheet[sheet]):
            lines.append(replace(line, notes=line.notes + [note for note in doubts if note not in line.notes]))
    return lines + [replace(work, files=[work]) for work in by_sheet[None]]


def _lines_of(sheet: Sheet, works: list[Work]) -> list[Work]:
    """Another's upload is marked for the sheet's owner only if the owner handed in no answers."""
    if any(work.answers and not work.status and not work.strangers for work in works):
        works = [work for work in works if len(work.strangers) != 1]
    versions = _mark_versions(sheet, [work for work in works if not work.status])
    unmarked = [replace(work, files=[work]) for work in works if work.status]
    return versions + unmarked or [Work("", sheet, status="missing")]


def _mark_versions(sheet: Sheet, works: list[Work]) -> list[Work]:
    """A line for each different set of answers. Downloading resets a file's date, so the teacher must choose."""
    blank = [work for work in works if not work.answers]
    versions = defaultdict(list)
    for work in works:
        if work.answers:
            versions[tuple(_gist(sheet, question, work) for question in MARKED)].append(work)
    if not versions:
        return [_marked(sheet, blank, "blank")] if blank else []
    status = "duplicate" if len(versions) > 1 else "marked"
    return [_marked(sheet, blank + same, status) for same in versions.values()]


def _gist(sheet: Sheet, question: str, work: Work) -> float | str:
    """What makes two answers the same, however they were written."""
    answer = work.answers.get(question, "")
    number = number_in(answer)
    if number is None:
        return answer
    return sheet.answers[question] if agrees(number, sheet.answers[question]) else number


def _marked(sheet: Sheet, files: list[Work], status: str) -> Work:
    """One line for files with the same numbers. It holds the sentences of them all."""
    *copies, work = files
    answers = dict(work.answers)
    for question in QUESTIONS:
        written = dict.fromkeys(file.answers[question] for file in files if question in file.answers)
        if written and question not in MARKED:
            answers[question] = "\n".join(written)

    notes = [note for file in (work, *copies) for note in file.notes]
    if copies:
        notes.append(Note("work_copies", {"sources": [copy.source for copy in copies]}))
    found = {question: _diagnosis(sheet, question, work) for question in MARKED}
    if unreadable := [NUMBERS[question] for question in MARKED if found[question] == ["unreadable"]]:
        notes.append(Note("work_unreadable", {"numbers": unreadable}))
    return replace(work, answers=answers, status=status, notes=notes, mistakes=found, files=[work, *copies])


def others_answers(answers: dict[str, str], own: Sheet, sheets: list[Sheet]) -> list[Note]:
    """A note, if these are the three right answers of another student."""
    numbers = {question: number_in(answers.get(question, "")) for question in MARKED}
    for sheet in (own, *sheets):
        if all(number is not None and agrees(number, sheet.answers[name]) for name, number in numbers.items()):
            return [] if sheet is own else [Note("work_others_answers", {"student": str(sheet.student)})]
    return []


def _diagnosis(sheet: Sheet, question: str, work: Work) -> list[str]:
    """A running total looks like a mistake that the student did not make, so none is named for such a value."""
    found = likely_mistakes(sheet, question, work.answers.get(question, ""))
    in_doubt = [note.values["number"] for note in work.notes if note.code in _MAY_BE_A_STEP]
    return ["unfinished"] if found and NUMBERS[question] in in_doubt else found


def likely_mistakes(sheet: Sheet, question: str, answer: str) -> list[str]:
    """The mistakes that give this answer on this sheet. None at all if the answer is right."""
    number = number_in(answer)
    if number is None:
        return ["unreadable" if answer else "blank"]
    if agrees(number, sheet.answers[question]):
        return []
    return [name for name, value in sheet.wrong_answers[question].items() if agrees(number, value)] or ["unknown"]


def number_in(answer: str) -> float | None:
    """The one number that an answer gives, or None.

    >>> [number_in(answer) for answer in ("0,75", "'3/4'", "point 27", "27번", "27 (B)", "8 or 27", "8 27", "s[2]")]
    [0.75, 0.75, 27.0, 27.0, 27.0, None, None, None]
    >>> number_in("답: 0.54"), number_in("13번 점")
    (0.54, 13.0)
    """
    text = normalize("NFKC", answer).strip("\"'‘’“”[] ").replace(",", ".")
    text = re.sub(r"^(point|점|(answer|정?답) ?[:=])| ?(번 ?점|번|점|\([AB]\))$", "", text, flags=re.I)
    number = None if re.search(r"\d\.?\s+\d", text) else as_number(text)
    return number if number is not None and math.isfinite(number) else None


def standing_mistakes(line: Work, question: str) -> list[str]:
    """None where the teacher gave the whole mark."""
    return [] if line.marks.get(question) == 1 else line.mistakes.get(question, [])


def commonest_mistakes(lines: list[Work]) -> list[Tally]:
    """Commonest first. A student's several versions count once."""
    counts: Counter[tuple[str, str]] = Counter()
    for question in MARKED:
        made = dict.fromkeys((name, line.sheet) for line in lines for name in standing_mistakes(line, question))
        counts.update((question, name) for name, _ in made)
    return [Tally(question, name, count) for (question, name), count in counts.most_common()]
