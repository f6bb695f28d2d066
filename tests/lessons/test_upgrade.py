"""released/ holds a notebook, and two later editions' whole courses, as `clusterval lessons` wrote them."""

from pathlib import Path
from shutil import unpack_archive

import nbformat
import pytest
import trial

from clusterval.lessons import student
from clusterval.lessons.course import LESSONS, tagged
from clusterval.lessons.kernel import execute

RELEASED = Path(__file__).with_name("released") / "02_silhouette_by_hand.ipynb"
WIDTH = """def width(position, companions, others):
    if not companions:
        return 0
    a, b = far(position, companions), min(far(position, other) for other in others)
    return (b - a) / max(a, b)


lesson.check(2, width)"""


def worked_folder(tmp_path):
    """Exercises 1 and 2 answered, the second with a cell of the student's own; exercise 3 left blank."""
    notebook = nbformat.read(RELEASED, 4)
    first, second, _ = tagged(notebook, "exercise")
    first.source, second.source = first.source.replace("None", "0.64"), WIDTH
    own = nbformat.v4.new_code_cell("def far(x, members):\n    return mean(abs(x - y) for y in members)")
    notebook.cells.insert(notebook.cells.index(second), own)
    (tmp_path / "en").mkdir()
    nbformat.write(notebook, tmp_path / "en" / RELEASED.name)
    (tmp_path / "en" / "00_contents.ipynb").write_bytes(b"")
    (tmp_path / "en" / f"{LESSONS[2]}.ipynb").write_bytes(b"[1, 2]")
    return tmp_path / "en"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_released_folder_is_untouched_and_its_answers_are_right_in_the_new_lesson(tmp_path):
    folder = worked_folder(tmp_path)
    before = files(folder)
    contents, upgraded = student.write_edition(tmp_path, "en")
    after = files(folder)
    assert upgraded and before.items() <= after.items() and len(after) == len(before) + len(LESSONS) + 2
    assert f"({LESSONS[1]}_v2.ipynb)" in contents.read_text(encoding="utf-8")
    done = execute(nbformat.read(folder / f"{LESSONS[1]}_v2.ipynb", 4), {})
    assert [cell.outputs[-1].data["text/plain"][:2] for cell in tagged(done, "exercise")] == ["✔ ", "✔ ", "No"]
    assert student.write_edition(tmp_path, "en") == (contents, False) and files(folder) == after


def test_a_later_edition_takes_the_latest_answers_and_its_own_blank_exercises(tmp_path, monkeypatch):
    folder = worked_folder(tmp_path)
    student.write_edition(tmp_path, "en")
    second = folder / f"{LESSONS[1]}_v2.ipynb"
    second.write_text(second.read_text(encoding="utf-8").replace("answer = 0.64", "answer = 9 / 14"), encoding="utf-8")
    present = student.student_notebook

    def later(name, lang):
        notebook = present(name, lang)
        for cell in tagged(notebook, "exercise"):
            cell.source = cell.source.replace("choice", "letter")
        return notebook

    monkeypatch.setattr(student, "student_notebook", later)
    assert student.write_edition(tmp_path, "en")[0].name == "00_contents_v3.ipynb"
    third = nbformat.read(folder / f"{LESSONS[1]}_v3.ipynb", 4)
    sources = [cell.source for cell in tagged(third, "exercise")]
    assert sources[0].startswith("answer = 9 / 14") and sources[1] == WIDTH and sources[2].startswith("letter = None")
    assert sum("def far" in cell.source for cell in third.cells) == 1


@pytest.fixture(params=["course.zip", "course_en.zip"])
def released_course(request, tmp_path):
    unpack_archive(RELEASED.with_name(request.param), tmp_path)
    (folder,) = tmp_path.iterdir()
    return folder


def test_every_answer_in_a_released_course_is_carried_over(released_course):
    answers = {}
    for name in LESSONS:
        notebook = nbformat.read(released_course / f"{name}.ipynb", 4)
        for number, cell in enumerate(tagged(notebook, "exercise")):
            cell.source = cell.source.replace("None", f"'{name} {number}'")
        answers[name] = [cell.source for cell in tagged(notebook, "exercise")]
        nbformat.write(notebook, released_course / f"{name}.ipynb")
    before = files(released_course)
    student.write_edition(released_course.parent, released_course.name)
    assert before.items() <= files(released_course).items()
    for name in LESSONS:
        carried = tagged(nbformat.read(released_course / f"{name}_v2.ipynb", 4), "exercise")
        assert [cell.source for cell in carried[: len(answers[name])]] == answers[name]  # new exercises come last


@pytest.mark.parametrize("released_course", ["course_en.zip"], indirect=True)
@pytest.mark.parametrize("name", LESSONS[:4] + LESSONS[6:7])
def test_a_released_lesson_still_runs(name, released_course, monkeypatch):
    monkeypatch.setattr(trial, "source", lambda *_: nbformat.read(released_course / f"{name}.ipynb", 4))
    variables, _ = trial.run(name, {})
    lesson = variables["lesson"]
    assert lesson.check(1, lesson.load("exercises").EXERCISES[1].answer)
