"""Read the files that were dropped. Their answers go into the gradebook, and the files themselves stay in memory."""

import base64
import mimetypes
import re
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from clusterval.app.form.words import FormVoice
from clusterval.app.teach.gradebook import Batch, Gradebook
from clusterval.data.read.files import Upload
from clusterval.errors import InputError, Note
from clusterval.lessons.worksheets.cells import Cell
from clusterval.lessons.worksheets.key import Sheet
from clusterval.lessons.worksheets.notebooks import read_files
from clusterval.lessons.worksheets.typed import TABLES, read_typed
from clusterval.lessons.worksheets.uploaders import receipt_stem
from clusterval.lessons.worksheets.work import Work

Original = list[Cell] | Upload  # a notebook's cells, or a photo or PDF
Originals = dict[str, Original]  # by the work's source

FOLDER_MARK = " › "  # the page's stand-in for a slash, since an upload's name has no folders
MAX_SHOWN = 5_000  # characters of a cell, and of its output
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_BLANK_TABLE = re.compile(r"(\|.*\n\| ---.*(\n\| \w+ [| ]+)+)?")
_BAD_HEADINGS = ("roster_which", "typed_question", "typed_nobody")


def with_files(book: Gradebook, files: list[Upload], say: FormVoice) -> tuple[Gradebook, Originals]:
    """Add the dropped files. One that is dropped again replaces its earlier batch."""
    batches = list(book.batches)
    originals: Originals = {}
    for file in files:
        name = file.name.replace(FOLDER_MARK, "/")
        is_table = file.suffix in TABLES and "/" not in name and ".ipynb" not in name and not receipt_stem(name)
        batch = Batch(name, file.sha256, is_table, [])
        batches = [other for other in batches if other.tag != batch.tag]
        taken = {work.source for other in batches for work in other.works}
        if is_table:
            works = _read_table(file, book.key.sheets, say)
        else:
            works = _read_files(Upload(name, file.content), book.key.sheets, taken, originals)
        if works:
            batches.append(replace(batch, works=works))
        elif len(files) == 1:
            raise InputError("handed_in_empty", folder=name)
    return replace(book, batches=batches), originals


def shown(original: Original | None) -> dict[str, Any]:
    """A student's file or notebook cells, for the panel beside the marks."""
    if original is None:
        return {}
    if isinstance(original, Upload):
        content = base64.b64encode(original.content).decode()
        kind = mimetypes.guess_type(original.name)[0]
        return {"file": {"name": original.name, "content": content, "picture": kind if kind in _PICTURES else None}}
    return {"cells": [_shown_cell(cell) for cell in original if _is_worth_showing(cell)]}


def _read_table(file: Upload, sheets: list[Sheet], say: FormVoice) -> list[Work]:
    """A table that cannot be read becomes a flagged line, so that the files dropped with it still count."""
    try:
        return read_typed(file, sheets, say)[0]
    except InputError as error:
        reason = say("teach.table_headings") if error.code in _BAD_HEADINGS else say.error(error)["text"]
        return [Work(file.name, None, status="damaged", notes=[Note("work_unread", {"reason": reason})])]


def _read_files(file: Upload, sheets: list[Sheet], taken: set[str], originals: Originals) -> list[Work]:
    works = []
    for work, content in read_files(file, sheets):
        name = work.source
        source = _unused(name, taken)
        taken.add(source)
        if work.cells:
            originals[source] = work.cells
        elif mimetypes.guess_type(name)[0] in (*_PICTURES, "application/pdf"):
            originals[source] = Upload(PurePosixPath(name).name, content)
        works.append(replace(work, source=source))
    return works


def _unused(name: str, taken: set[str]) -> str:
    if name not in taken:
        return name
    return next(numbered for number in count(2) if (numbered := f"{name} ({number})") not in taken)


def _is_worth_showing(cell: Cell) -> bool:
    """Whether a cell holds any work: our instructions and an unfilled table do not."""
    if cell.is_code:
        return bool(cell.source.strip())
    is_instructions = cell.place == 0 and "`None`" in cell.source
    return not is_instructions and not _BLANK_TABLE.fullmatch(cell.source.strip())


def _shown_cell(cell: Cell) -> dict[str, Any]:
    return {
        "is_code": cell.is_code,
        "source": cell.own_source[:MAX_SHOWN],
        "output": (cell.output + cell.error).strip()[-MAX_SHOWN:],
        "count": max(cell.count, 0),
    }
