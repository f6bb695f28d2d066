"""Answers typed in from paper. They do not say which sheet they were worked on, so we check that they fit."""

import re
from pathlib import Path
from typing import Any

from clusterval.data.columns import Column
from clusterval.data.read.files import Upload
from clusterval.data.read.source import read_source
from clusterval.errors import InputError, Note
from clusterval.lessons.worksheets.key import MARKED, NUMBERS, Sheet
from clusterval.lessons.worksheets.marking import likely_mistakes, others_answers
from clusterval.lessons.worksheets.roster import headed, id_column
from clusterval.lessons.worksheets.work import Work, of_one_among
from clusterval.wording.catalogue import Voice

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_MISFITS = ("work_others_answers", "work_no_fit")


def read_typed(
    file: Path | Upload, sheets: list[Sheet], say: Voice, id: str | None = None, **reading: Any
) -> tuple[list[Work], list[Note]]:
    source = read_source(file, **reading)
    ids = id_column(source.columns, id, names_will_do=True)
    columns = _answer_columns(source.columns)

    works = []
    for place, line in enumerate(source.lines):
        answers = {question: column.text[place] for question, column in columns.items() if not column.blank[place]}
        if not answers:
            continue
        row = say("marks.row", file=file.name, row=str(line))
        fitting = _fitting(ids.text[place], sheets)
        if len(fitting) == 1:
            works.append(typed_work(row, fitting[0], answers, sheets))
        else:
            stranger = Work(row, None, answers, "unknown", [Note("work_stranger", {"id": ids.text[place]})])
            works.append(of_one_among(stranger, fitting))
    if works and not any(work.sheet or work.could_be for work in works):
        raise InputError("typed_nobody", column=ids.name, example=sheets[0].student.id)
    return works, [*source.notes, Note("roster_id", {"column": ids.name})]


def typed_work(source: str, sheet: Sheet, answers: dict[str, str], sheets: list[Sheet]) -> Work:
    return Work(source, sheet, answers, notes=_doubts(answers, sheet, sheets))


def stop_if_misplaced(works: list[Work], file: str) -> None:
    """One row that does not fit may be the student's doing. Several are more likely the table's."""
    misfits = [work for work in works if any(note.code in _MISFITS for note in work.notes)]
    shifted = [work for work in misfits if work.notes[0].code == "work_others_answers"]
    if len(shifted) > 1:
        first = shifted[0]
        raise InputError("typed_shifted", count=len(shifted), source=first.source, **first.notes[0].values)
    if len(misfits) > max(1, len(works) / 2):
        raise InputError("typed_misfit", file=file, count=len(misfits), rows=len(works))


def _answer_columns(columns: list[Column]) -> dict[str, Column]:
    by_question = {}
    for question, number in NUMBERS.items():
        found = headed(columns, number) or headed(columns, f"q?{number}.*")
        if len(found) != 1 and question in MARKED:
            raise InputError("typed_question", number=number, columns=[column.name for column in columns])
        if found:
            by_question[question] = found[0]
    return by_question


def _fitting(cell: str, sheets: list[Sheet]) -> list[Sheet]:
    """By identifier; or else by name, or by identifier without the zeros that a spreadsheet drops."""
    exact = [sheet for sheet in sheets if sheet.student.id == cell]
    if exact or not cell:
        return exact
    wanted = _loose(cell)
    return [sheet for sheet in sheets if wanted in (_loose(sheet.student.id), _loose(sheet.student.name))]


def _loose(text: str) -> str:
    return re.sub(r"^'?0*(?=.)| ", "", text.casefold())


def _doubts(answers: dict[str, str], own: Sheet, sheets: list[Sheet]) -> list[Note]:
    if copied := others_answers(answers, own, sheets):
        return copied
    scores = ("mean_silhouette", "davies_bouldin_index")  # a point is too often right by chance
    if all(likely_mistakes(own, question, answers.get(question, "")) == ["unknown"] for question in scores):
        return [Note("work_no_fit")]
    return []
