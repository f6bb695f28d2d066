"""The lessons, and their notebooks."""

import re
from importlib import import_module
from pathlib import Path
from typing import Any

import nbformat

from clusterval.errors import InputError
from clusterval.lessons.content import NOTEBOOKS

LESSONS = tuple(sorted(path.parent.name for path in NOTEBOOKS.glob("src/[0-9]*/lesson.py")))
YOUR_FILE = "your_file"  # the notebook that makes a report and teaches nothing


def find_lesson(wanted: str | int) -> str:
    """A lesson's full name, from its number or its name.

    >>> find_lesson(2), find_lesson("choosing_k")
    ('02_silhouette_by_hand', '05_choosing_k')
    """
    key = str(wanted).removesuffix(".ipynb").lower().replace("-", "_")
    for name in LESSONS:
        if key in (name, name[3:]) or key.zfill(2) == name[:2]:
            return name
    raise InputError("choice", option="LESSON", value=str(wanted), choices=list(LESSONS))


def load(name: str, module: str) -> Any:
    """A module of the lesson's folder."""
    return import_module(f"clusterval.lessons.content.{name}.{module}")


def read_lesson(name: str, lang: str) -> Any:
    return nbformat.read(NOTEBOOKS / lang / f"{name}.ipynb", as_version=4)


def tagged(notebook: Any, tag: str) -> list[Any]:
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def without(notebook: Any, tag: str) -> Any:
    cells = [cell for cell in notebook.cells if tag not in cell.metadata.get("tags", [])]
    return nbformat.v4.new_notebook(cells=cells, metadata=notebook.metadata)


def for_jupyter(notebook: Any) -> Any:
    """Without what only its page shows, and without the marks for slides and votes."""
    shown = without(notebook, "page")
    for cell in shown.cells:
        cell.source = re.sub(r' ?<span class="page">.*?</span>', "", cell.source)
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"<!--.*?-->\n*", "", cell.source).strip()
    shown.cells = [cell for cell in shown.cells if cell.source]
    return shown


def exercises(notebook: Any) -> dict[int, list[Any]]:
    """The cells of each exercise, from the one that holds its heading, "### 1. ...", up to the next."""
    found: dict[int, list[Any]] = {}
    cells: list[Any] = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and (heading := re.search(r"(?m)^### (\d+)\. ", cell.source)):
            cells = []
            found[int(heading[1])] = cells
        cells.append(cell)
    return found


def solution(cells: list[Any], with_code: bool) -> str:
    """The worked solution among an exercise's cells, as Markdown."""
    parts = []
    for cell in cells:
        if "solution" not in cell.metadata.get("tags", []):
            continue
        if cell.cell_type == "markdown":
            parts.append(cell.source)
        elif with_code:
            parts.append(f"```python\n{cell.source}\n```")
    return "\n\n".join(parts)


def title_of(notebook: Any) -> str:
    return notebook.cells[0].source.splitlines()[0].lstrip("# ")


def read_saved(path: Path) -> Any:
    """A notebook of the student's. One that is missing or damaged reads as empty."""
    try:
        return nbformat.read(path, as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        return nbformat.v4.new_notebook()
