"""Handed-in files: whose sheet each holds, who handed it in, and whether it can be marked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from clusterval.data.read.files import Upload
from clusterval.errors import Note
from clusterval.lessons.worksheets.answers import read_answers
from clusterval.lessons.worksheets.cells import Notebook, read_notebook
from clusterval.lessons.worksheets.key import MARKED, Sheet
from clusterval.lessons.worksheets.marking import others_answers
from clusterval.lessons.worksheets.uploaders import Uploader, named_in, receipt_stem, uploader_of
from clusterval.lessons.worksheets.uploads import uploads
from clusterval.lessons.worksheets.work import Work, of_one_among

MIN_CLUSTERS = 3  # of a sheet's five, since a student may have spoilt or deleted some


def read_files(handed_in: Path | Upload, sheets: list[Sheet]) -> Iterator[tuple[Work, bytes]]:
    """The work in each file of a folder or a zip, with that file's content."""
    receipts = {}
    n_notebooks = 0
    for name, content in uploads(handed_in):
        n_notebooks += ".ipynb" in name
        if stem := receipt_stem(name):
            receipts[stem] = content.decode(errors="replace").partition("\n")[0]  # "Name: Jo Lee (jl2)"

    is_a_students = n_notebooks == 1 and handed_in.suffix.lower() == ".zip" and named_in(handed_in.name, sheets)
    for name, content in uploads(handed_in):
        if not receipt_stem(name):
            receipt = next((text for stem, text in receipts.items() if name.startswith(stem)), "")
            yield read_file(f"{handed_in.name}/{name}" if is_a_students else name, content, sheets, receipt), content


def read_file(name: str, content: bytes, sheets: list[Sheet], receipt: str = "") -> Work:
    uploader = uploader_of(name, sheets, receipt)
    notebook = read_notebook(content)
    if notebook and (notebook.stamp or any(question in _text(notebook) for question in MARKED)):
        return replace(_read_worksheet(name, notebook, uploader, sheets), uploader=uploader, cells=notebook.cells)
    is_damaged = not notebook and (".ipynb" in name.lower() or not content)
    work = Work(name, None, status="damaged" if is_damaged else "not_worksheet")
    return of_one_among(replace(work, cells=notebook.cells if notebook else []), uploader.named)


def _read_worksheet(name: str, notebook: Notebook, uploader: Uploader, sheets: list[Sheet]) -> Work:
    answers, notes = read_answers(notebook.cells)
    by_numbers = _by_numbers(notebook, sheets)
    stamp = notebook.stamp
    if stamp:
        sheet = next((sheet for sheet in sheets if sheet.student.id == stamp.get("student")), None)
    else:
        sheet = by_numbers or (uploader.named[0] if len(uploader.named) == 1 else None)

    if not sheet:
        note = Note("work_stranger", {"id": str(stamp.get("student", name))})
        return Work(name, None, answers, "unknown", [note], could_be=uploader.named)
    if sheet is not by_numbers:
        note = _whose_numbers(notebook, sheet, by_numbers)
        return Work(name, sheet, answers, "other_sheet", [note], could_be=[by_numbers] if by_numbers else [])
    return Work(name, sheet, answers, notes=notes + others_answers(answers, sheet, sheets))


def _by_numbers(notebook: Notebook, sheets: list[Sheet]) -> Sheet | None:
    clusters = " ".join(re.findall(r"[ABC] = \{[\d, ]+\}", _text(notebook)))
    likest = max(sheets, key=lambda sheet: sheet.clusters_in(clusters))
    return likest if likest.clusters_in(clusters) >= MIN_CLUSTERS else None


def _whose_numbers(notebook: Notebook, sheet: Sheet, by_numbers: Sheet | None) -> Note:
    if by_numbers:
        return Note("work_copied_numbers", {"student": str(sheet.student), "owner": str(by_numbers.student)})
    if notebook.stamp:
        return Note("work_other_seed", {"seed": str(notebook.stamp.get("seed"))})
    return Note("work_other_numbers")


def _text(notebook: Notebook) -> str:
    return "\n".join(cell.source for cell in notebook.cells)
