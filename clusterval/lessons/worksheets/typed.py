"""Answers typed in from paper: a row for each student, and a column for each question."""

import re
from pathlib import Path

from clusterval.catalogue import Voice
from clusterval.data.cells import BLANKS, name_key
from clusterval.data.columns import Column
from clusterval.data.notes import Note
from clusterval.errors import InputError
from clusterval.lessons.worksheets import lists
from clusterval.lessons.worksheets.key import MARKED, NUMBERS, QUESTIONS, Key, Sheet
from clusterval.lessons.worksheets.lists import Listing
from clusterval.lessons.worksheets.problems import agrees
from clusterval.lessons.worksheets.work import Work, number_in

_HEADINGS = {
    "mean_silhouette": r"q?1a.*|.*(silhouette|실루엣).*",
    "weakest_point": r"q?1b.*|(?!.*(why|reason|이유)).*(weak|약한).*",
    "why_weakest": r"q?1c.*|.*(why|reason|이유).*",
    "davies_bouldin_index": r"q?2a.*|dbi?(index|지수)?|.*(davies|bouldin|데이비스|볼딘).*",
    "if_c_moves": r"q?2b.*|.*(moves|멀어).*",
}
MIN_AGREEING = 2  # right answers that show a column to be a question's, whatever its heading

Owners = list[Sheet | None]


def read_typed(
    path: Path,
    key: Key,
    say: Voice,
    id: str | None = None,
    header: int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> tuple[list[Work], list[Note]]:
    listing = lists.read_listing(path, header, sheet, encoding)
    ids = listing.column(id) if id else _id_column(listing, key)
    owners = _owners(ids, key)
    columns = _answer_columns(listing, ids, owners, say)
    names = [column for column in listing.headed(lists.FULL_NAME) if column is not ids][:1]

    works, skipped = [], []
    for place, (line, owner) in enumerate(zip(listing.lines, owners, strict=True)):
        cells = {question: column.cells[place] for question, column in columns.items()}
        answers = {question: cell for question, cell in cells.items() if cell.casefold() not in BLANKS}
        source = say("marks.row", row=str(line))
        if not answers:
            continue
        if owner:
            works.append(Work(source, owner, answers, notes=_name_check(owner, [c.cells[place] for c in names], key)))
        elif any(map(lists.SUMMARY.fullmatch, listing.row(place)[:2])):
            skipped.append(f"{line} ({listing.row(place)[0][:30]})")
        else:
            works.append(Work(source, None, answers, "unknown", (Note("work_stranger", {"id": ids.cells[place]}),)))

    found = [f"{NUMBERS[question]} = {column.name}" for question, column in columns.items()]
    notes = [*listing.notes, Note("roster_id", {"columns": ids.name}), Note("typed_columns", {"columns": found})]
    if skipped:
        notes.append(Note("list_skipped", {"rows": skipped}))
    return works, notes


def _owners(column: Column, key: Key) -> Owners:
    """Each row's student: by identifier, by identifier without the zeros that a spreadsheet drops, or by name."""
    exact = {sheet.student.id: sheet for sheet in key.sheets}
    alike: dict[str, set[Sheet]] = {}
    for sheet in key.sheets:
        for text in filter(None, (sheet.student.id, sheet.student.name, str(sheet.student))):
            alike.setdefault(_loosely(text), set()).add(sheet)
    unique = {text: sheets.pop() for text, sheets in alike.items() if len(sheets) == 1}
    return [exact.get(cell) or unique.get(_loosely(cell)) for cell in column.cells]


def _loosely(text: str) -> str:
    return re.sub(r"^'?0*(?=.)| ", "", name_key(text))


def _id_column(listing: Listing, key: Key) -> Column:
    """The column that names students. Row numbers and weakest points can look like identifiers too."""
    owners = {column: _owners(column, key) for column in listing.columns}
    counts = {column: len(set(found) - {None}) for column, found in owners.items()}
    fitting = [column for column in listing.columns if 2 * counts[column] > max(counts.values())]
    for hint in (lists.STUDENT_NUMBER, lists.ACCOUNT, lists.FULL_NAME):
        if headed := [column for column in listing.headed(hint) if column in fitting]:
            return headed[0]
    if not fitting:
        raise InputError("typed_nobody", example=key.sheets[0].student.id)
    ids = {sheet.student.id for sheet in key.sheets}
    fitting = [column for column in fitting if 2 * len(ids & set(column.cells)) > counts[column]] or fitting
    best = max(fitting, key=lambda column: counts[column])
    for rival in fitting:
        if any(a and b and a is not b for a, b in zip(owners[best], owners[rival], strict=True)):
            raise InputError("typed_which", columns=[best.name, rival.name])
    return best


def _answer_columns(listing: Listing, ids: Column, owners: Owners, say: Voice) -> dict[str, Column]:
    others = [column for column in listing.columns if column is not ids]
    found: dict[str, Column] = {}
    for question in QUESTIONS:
        headed = [column for column in listing.headed(_HEADINGS[question]) if column in others]
        if question not in MARKED:
            if headed and headed[0] not in found.values():
                found[question] = headed[0]
            continue
        right = {column: _count_right(column, owners, question) for column in others}
        if len(headed) > 1:  # a column of marks may stand beside the answers
            headed = [column for column in headed if right[column]]
        fitting = [column for column in others if right[column] >= MIN_AGREEING]
        fitting = [column for column in fitting if 2 * right[column] > max(right.values())]
        if headed and fitting and not set(headed) & set(fitting):
            raise InputError("typed_swapped", column=headed[0].name, other=fitting[0].name, number=NUMBERS[question])
        chosen = headed or fitting
        if len(chosen) != 1 or chosen[0] in found.values():
            heading = f"{NUMBERS[question]} {say(f'marks.{question}')}"
            raise InputError("typed_question", heading=heading, columns=listing.names)
        found[question] = chosen[0]
    return found


def _count_right(column: Column, owners: Owners, question: str) -> int:
    given = [(number_in(cell), owner) for cell, owner in zip(column.cells, owners, strict=True)]
    return sum(agrees(number, owner.answers[question]) for number, owner in given if owner and number is not None)


def _name_check(owner: Sheet, names: list[str], key: Key) -> tuple[Note, ...]:
    """A classmate's name beside the identifier means that one of the two was mistyped."""
    others = {sheet.student.name for sheet in key.sheets} - {owner.student.name, ""}
    return tuple(Note("work_other_name", {"name": name}) for name in names if name in others)
