"""Run a lesson with a teacher's parameters."""

import ast
from typing import Any

import matplotlib
import nbformat
from papermill import PapermillExecutionError

from clusterval.errors import InputError, voice
from clusterval.lessons.course import find_lesson, for_jupyter, read_lesson, tagged
from clusterval.lessons.kernel import execute
from clusterval.lessons.language import speaking
from clusterval.lessons.paper import sheets
from clusterval.lessons.parameters import read_parameters
from clusterval.storage.folder import Place, destination, write_all


def run_lesson(lesson: str, p: Any = (), out: Place = None, lang: str | None = None) -> str:
    """The command: write the notebook with its solutions, the students' sheet and the teacher's copy."""
    say = voice(lang)
    name = find_lesson(lesson)
    given = dict(p)
    _checked(name, given, say.lang)
    folder = destination(out, f"clusterval-lesson-{name[:2]}", overwrite=True)
    notebook, handout, answers = (folder / file for file in _file_names(name))
    if notebook.exists() or handout.exists() or answers.exists():
        raise InputError("out_in_use", folder=str(folder))
    write_all(folder, lesson_files(name, given, say.lang))
    return say("command.run", notebook=str(notebook), handout=str(handout), answers=str(answers))


def lesson_files(name: str, given: dict[str, Any], lang: str) -> dict[str, bytes]:
    """The notebook run with these parameters, and both sheets, by their file names."""
    values = _checked(name, given, lang)
    try:
        done = execute(for_jupyter(read_lesson(name, lang)), {key: values[key] for key in given})
    except PapermillExecutionError as error:
        raise InputError("lesson_failed", reason=error.evalue or error.ename) from None
    return {f"{name}.ipynb": nbformat.writes(done).encode(), **handout_files(name, given, lang)}


def handout_files(name: str, given: dict[str, Any], lang: str) -> dict[str, bytes]:
    """The students' sheet and the teacher's copy, by their file names. No kernel is started."""
    matplotlib.use("agg")  # or the sheets are drawn in desktop windows
    values = _checked(name, given, lang)
    _, handout, answers = _file_names(name)
    with speaking(lang):
        for_students, for_teacher = sheets(name, values)
    return {handout: for_students.encode(), answers: for_teacher.encode()}


def _checked(name: str, given: dict[str, Any], lang: str) -> dict[str, Any]:
    with speaking(lang):
        return read_parameters(name, defaults(read_lesson(name, lang)) | given)


def _file_names(name: str) -> list[str]:
    return [f"{name}.ipynb", f"{name}.html", f"{name}_answers.html"]


def defaults(notebook: Any) -> dict[str, Any]:
    lines: list[Any] = ast.parse(tagged(notebook, "parameters")[0].source).body
    return {line.targets[0].id: ast.literal_eval(line.value) for line in lines}
