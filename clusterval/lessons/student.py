"""The student edition: the lessons without their solutions, and a contents page."""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat

from clusterval.catalogue import Voice
from clusterval.lessons.course import LESSONS, read_lesson, without
from clusterval.lessons.handout import title_of
from clusterval.lessons.upgrade import carry_answers, find_edition
from clusterval.report.folder import Place, destination, write_all
from clusterval.report.notebook import new_notebook

CONTENTS = "00_contents"


def student_notebook(name: str, lang: str) -> Any:
    """Without outputs too, so that a prediction comes before its result."""
    notebook = without(read_lesson(name, lang), "solution")
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook


def write_edition(out: Place, lang: str) -> tuple[Path, bool]:
    """Write the notebooks that are not there yet. Return the contents page, and whether this was an upgrade."""
    folder = destination(out, "clusterval-lessons", overwrite=True) / lang
    notebooks = {name: student_notebook(name, lang) for name in LESSONS}
    edition = sha256("".join(cell.source for book in notebooks.values() for cell in book.cells).encode()).hexdigest()
    suffix, earlier = find_edition(folder, edition)
    links = "\n".join(title_of(book).replace(". ", ". [", 1) + f"]({name}{suffix})" for name, book in notebooks.items())
    notebooks[CONTENTS] = new_notebook([("markdown", Voice(lang)("lessons.contents", links=links), [])])
    files = {}
    for name, notebook in notebooks.items():
        notebook.metadata["clusterval"] = {"edition": edition}
        if name[:2] in earlier:
            carry_answers(earlier[name[:2]], notebook)
        if not (folder / f"{name}{suffix}").exists():
            files[name + suffix] = nbformat.writes(notebook).encode()
    if files:
        write_all(folder, files)
    return folder / f"{CONTENTS}{suffix}", bool(earlier)


def open_lab(contents: Path) -> None:
    specs = "--ServerApp.kernel_spec_manager_class=clusterval.lessons.kernel.OwnSpecs"
    subprocess.run([sys.executable, "-m", "jupyterlab", specs, contents.name], cwd=contents.parent, check=False)
