"""Run a lesson with a teacher's parameters."""

import ast
from pathlib import Path
from typing import Any

import nbformat
from papermill import PapermillExecutionError

from clusterval.errors import InputError
from clusterval.lessons.course import find_lesson, read_lesson, tagged, without
from clusterval.lessons.handout import handout
from clusterval.lessons.kernel import execute
from clusterval.lessons.parameters import read_parameters
from clusterval.report.folder import Place, destination, write_all


def run_lesson(lesson: str | int, given: dict[str, Any], lang: str, out: Place = None) -> tuple[Path, Path]:
    """Write the notebook, with its solutions, and a handout without them. Return both paths."""
    name = find_lesson(lesson)
    notebook = read_lesson(name, lang)
    values = read_parameters(name, defaults(notebook) | given)
    folder = destination(out, f"clusterval-lesson-{name[:2]}", overwrite=True)
    files = f"{name}.ipynb", f"{name}.html"
    if any((folder / file).exists() for file in files):
        raise InputError("out_in_use", folder=str(folder))

    changed = {key: values[key] for key in given}
    try:
        done = execute(notebook, changed)
    except PapermillExecutionError as error:
        raise InputError("lesson_failed", reason=error.evalue or error.ename) from None
    # On paper, one cell of values is clearer than defaults and then their replacements.
    page = without(without(done, "solution"), "injected-parameters")
    cell = tagged(page, "parameters")[0]
    settings = "\n".join(f"{key} = {value!r}" for key, value in values.items())
    page.cells[page.cells.index(cell)] = nbformat.v4.new_code_cell(settings)
    write_all(folder, {files[0]: nbformat.writes(done).encode(), files[1]: handout(page, lang).encode()})
    return folder / files[0], folder / files[1]


def defaults(notebook: Any) -> dict[str, Any]:
    lines: list[Any] = ast.parse(tagged(notebook, "parameters")[0].source).body
    return {line.targets[0].id: ast.literal_eval(line.value) for line in lines}
