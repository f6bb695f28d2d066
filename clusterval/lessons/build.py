"""Build notebooks/ko, notebooks/en and figures/ from notebooks/src.

Usage: python -m clusterval.lessons.build [LESSON]...
"""

import os
import re
import sys
from typing import Any

import jupytext
import nbformat

from clusterval.catalogue import LANGUAGES
from clusterval.lessons.course import LESSONS, NOTEBOOKS, find_lesson, tagged
from clusterval.lessons.kernel import execute
from clusterval.lessons.kit import GALLERY
from clusterval.report.notebook import new_notebook


def from_source(name: str, lang: str) -> Any:
    """One language's notebook, not yet run: all the code, and the Markdown tagged with that language."""
    cells = []
    for cell in jupytext.read(NOTEBOOKS / "src" / f"{name}.py", fmt="py:percent").cells:
        tags = cell.metadata.get("tags", [])
        if cell.cell_type == "code" or lang in tags:
            cells.append((cell.cell_type, cell.source, [tag for tag in tags if tag != lang]))
    notebook = new_notebook(cells)
    (parameters,) = tagged(notebook, "parameters")
    parameters.source = re.sub(r'(?m)^lang = "\w+"', f'lang = "{lang}"', parameters.source)
    return notebook


def build(name: str) -> None:
    for lang in LANGUAGES:
        gallery = NOTEBOOKS.parent / "figures" / lang
        os.environ[GALLERY] = str(gallery)
        nbformat.write(execute(from_source(name, lang), {}), NOTEBOOKS / lang / f"{name}.ipynb")
        print(f"notebooks/{lang}/{name}.ipynb")


if __name__ == "__main__":
    for lesson in sys.argv[1:] or LESSONS:
        build(find_lesson(lesson))
