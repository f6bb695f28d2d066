"""The lessons, and their notebooks."""

import re
from importlib import import_module
from typing import Any

import nbformat

from clusterval.errors import InputError
from clusterval.lessons.content import NOTEBOOKS

LESSONS = tuple(sorted(path.parent.name for path in NOTEBOOKS.glob("src/*/lesson.py")))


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


def exercises(notebook: Any) -> dict[int, list[Any]]:
    """The cells of each exercise, from the one that holds its heading, "### 1. ...", up to the next."""
    found: dict[int, list[Any]] = {}
    cells: list[Any] = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and (heading := re.search(r"(?m)^### (\d+)\. ", cell.source)):
            cells = found[int(heading[1])] = []
        cells.append(cell)
    return found
