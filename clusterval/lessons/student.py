"""The student edition: the lessons without their solutions, and a contents page."""

import subprocess
import sys
from pathlib import Path
from typing import Any

import nbformat

from clusterval.catalogue import Voice
from clusterval.lessons.course import LESSONS, read_lesson, without
from clusterval.lessons.handout import title_of
from clusterval.report.folder import Place, destination, write_all
from clusterval.report.notebook import new_notebook

CONTENTS = "00_contents.ipynb"


def student_notebook(name: str, lang: str) -> Any:
    """Without outputs too, so that a prediction comes before its result."""
    notebook = without(read_lesson(name, lang), "solution")
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook


def write_edition(out: Place, lang: str) -> tuple[Path, list[str]]:
    """Write the notebooks that are not there yet. Return the contents page, and the changed ones left alone."""
    folder = destination(out, "clusterval-lessons", overwrite=True) / lang
    notebooks = {f"{name}.ipynb": student_notebook(name, lang) for name in LESSONS}
    links = "\n".join(title_of(book).replace(". ", ". [", 1) + f"]({file})" for file, book in notebooks.items())
    notebooks[CONTENTS] = new_notebook([("markdown", Voice(lang)("lessons.contents", links=links), [])])
    files = {file: nbformat.writes(notebook).encode() for file, notebook in notebooks.items()}
    there = [file for file in files if (folder / file).exists()]
    if new := {file: content for file, content in files.items() if file not in there}:
        write_all(folder, new)
    return folder / CONTENTS, [file for file in there if (folder / file).read_bytes() != files[file]]


def open_lab(contents: Path) -> None:
    specs = "--ServerApp.kernel_spec_manager_class=clusterval.lessons.kernel.OwnSpecs"
    subprocess.run([sys.executable, "-m", "jupyterlab", specs, contents.name], cwd=contents.parent, check=False)
