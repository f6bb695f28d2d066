"""Whose each handed-in file is. Its content decides; its name is the last resort."""

import re
from pathlib import Path

from clusterval.data.cells import name_key
from clusterval.data.notes import Note
from clusterval.lessons.worksheets.key import CLUSTER, Key, Sheet
from clusterval.lessons.worksheets.notebooks import Notebook, read_notebook
from clusterval.lessons.worksheets.uploads import MAX_FILE_MB, Upload, uploads
from clusterval.lessons.worksheets.work import Work
from clusterval.names import markdown_text

MIN_ID_IN_NAME = 3  # characters; the 1 of "sheet (1).ipynb" is nobody's identifier
CLUSTERS_ON_A_SHEET = 5


def read_files(path: Path, key: Key) -> list[Work]:
    return [_work(upload, key) for upload in uploads(path)]


def _work(upload: Upload, key: Key) -> Work:
    named = _named_in(upload.name, key)
    notebook = read_notebook(upload.content)
    if notebook is None:
        return _unread(upload, key, named)

    text, answers = notebook.text, notebook.answers()
    same_numbers = [sheet for sheet in key.sheets if sheet.is_in(text)]
    has_numbers = len(CLUSTER.findall(text)) >= CLUSTERS_ON_A_SHEET
    sheet, notes = _claimed_by(notebook, key) or _only(same_numbers), []
    if not sheet and "student" in notebook.stamp:
        stranger = Note("work_stranger", {"id": str(notebook.stamp["student"])[:60]})
        return Work(upload.name, None, answers, "unknown", (stranger,))
    if not sheet:
        sheet = _only(named)
        notes.append(Note("work_by_name" if sheet else "work_nobodys"))
    if not answers and not has_numbers and "student" not in notebook.stamp:
        return Work(upload.name, sheet, fault="not_worksheet")
    if not sheet:
        return Work(upload.name, None, answers, "unknown", tuple(notes))

    namesakes = [other for other in key.sheets if other.student.name and other.student.name == sheet.student.name]
    if others := [str(other.student) for other in named if other is not sheet and other not in namesakes]:
        notes.append(Note("work_named_other", {"students": others}))
    seed = notebook.stamp.get("seed")
    is_other_seed = isinstance(seed, int) and key.seed is not None and seed != key.seed
    if sheet in same_numbers or not (has_numbers or is_other_seed):
        return Work(upload.name, sheet, answers, notes=tuple(notes))
    if same_numbers:
        notes.append(Note("work_others_numbers", {"student": str(same_numbers[0].student)}))
    elif is_other_seed:
        notes.append(Note("work_other_seed", {"seed": str(seed), "ours": str(key.seed)}))
    else:
        notes.append(Note("work_other_numbers"))
    return Work(upload.name, sheet, answers, "other_sheet", tuple(notes))


def _unread(upload: Upload, key: Key, named: list[Sheet]) -> Work:
    """A file cut short may still show its numbers."""
    start = upload.content[:100_000].decode("ascii", "replace")
    sheet = _only([sheet for sheet in key.sheets if sheet.is_in(start)]) or _only(named)
    if upload.fault:
        return Work(upload.name, sheet, fault="damaged", notes=(Note(upload.fault, {"limit": MAX_FILE_MB}),))
    if ".ipynb" in upload.name.lower() or '"cells"' in start:
        return Work(upload.name, sheet, fault="damaged", notes=(Note("work_damaged"),))
    return Work(upload.name, sheet, fault="not_worksheet")


def _claimed_by(notebook: Notebook, key: Key) -> Sheet | None:
    """The student in the notebook's metadata, or else in its heading."""
    if "student" in notebook.stamp:
        return _only([sheet for sheet in key.sheets if sheet.student.id == notebook.stamp["student"]])
    headings = [heading.strip() for heading in re.findall(r"(?m)^# [^:\n]+: (.*)", notebook.text)]
    return _only([sheet for sheet in key.sheets if markdown_text(str(sheet.student)) in headings])


def _named_in(path: str, key: Key) -> list[Sheet]:
    """The students whose identifier or name stands in the path as whole words."""
    words = _words(path)
    found = []
    for sheet in key.sheets:
        id, name = sheet.student.id, sheet.student.name
        is_the_stem = Path(path).stem == id
        if is_the_stem or (len(id) >= MIN_ID_IN_NAME and _words(id) in words) or (name and _words(name) in words):
            found.append(sheet)
    return found


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"\d+|[^\W\d_]+", name_key(text))) + " "


def _only(sheets: list[Sheet]) -> Sheet | None:
    return sheets[0] if len(sheets) == 1 else None
