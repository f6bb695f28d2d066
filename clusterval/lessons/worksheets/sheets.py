"""The folder of worksheets: what the students get, and what the teacher keeps."""

import re
from pathlib import Path
from typing import Any

from clusterval.catalogue import Voice
from clusterval.errors import valid_seed, voice
from clusterval.folder import Place, destination, user_path, write_all
from clusterval.lessons.handout import handout, render
from clusterval.lessons.worksheets.key import Sheet, key_files
from clusterval.lessons.worksheets.pages import key_page, notebook, pencil_page
from clusterval.lessons.worksheets.problems import problems_for
from clusterval.lessons.worksheets.roster import Student, read_roster
from clusterval.notes import at_most

SHOWN_STUDENTS = 10


def worksheets(roster: str, out: Place = None, seed: int = 0, lang: str | None = None, **reading: Any) -> str:
    """The command."""
    say, (students, notes) = voice(lang), read_roster(user_path(roster), **reading)
    folder = write_worksheets(students, say, out, seed)
    places = {"students": folder / "students", "pages": folder / "all_worksheets.html", "key": folder / "key"}
    done = say("command.worksheets", count=len(students), shown=at_most(students, SHOWN_STUDENTS), **places)
    return "\n".join([*(note.words(say) for note in notes), done])


def write_worksheets(students: list[Student], say: Voice, out: Place = None, seed: int = 0) -> Path:
    folder, seed = destination(out, "clusterval-worksheets"), valid_seed(seed)
    sheets = [Sheet(student, *problems_for(student.id, seed)) for student in students]
    pages = [pencil_page(sheet, say) for sheet in sheets]
    every_page = "\n".join(pages)
    title, style = say("worksheet.title"), render("worksheet.css")
    printable = handout(title, every_page, say.lang, style)
    files = {
        "all_worksheets.html": printable.encode(),
        "key/key.html": handout(title, "\n".join(key_page(sheet, say) for sheet in sheets), say.lang, style).encode(),
        **key_files(sheets, seed, say),
    }
    before, _, after = printable.partition(every_page)  # the fonts are slow to cut, so every page shares one frame
    for sheet, page, stem in zip(sheets, pages, _file_stems(students), strict=True):
        files[f"students/{stem}.ipynb"] = notebook(sheet, seed, say)
        files[f"students/{stem}.html"] = (before + page + after).encode()
    write_all(folder, files)
    return folder


def _file_stems(students: list[Student]) -> list[str]:
    """Identifiers as file names that are safe and distinct on every system."""
    stems: dict[str, str] = {}
    for student in students:
        stem = re.sub(r"[^\w-]", "_", student.id)[:60]
        while stem.casefold() in stems or re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem, re.I):
            stem += "_"
        stems[stem.casefold()] = stem
    return list(stems.values())
