import json
import re

import nbformat
import pytest

import clusterval as cv
from clusterval.catalogue import LANGUAGES
from clusterval.lessons import kit
from clusterval.lessons.course import LESSONS, load, read_lesson, tagged
from clusterval.lessons.kernel import execute
from clusterval.lessons.run import defaults, run_lesson
from clusterval.lessons.student import student_notebook, write_edition


@pytest.mark.parametrize("name", LESSONS)
def test_the_student_edition_runs_to_its_end_unanswered_with_other_parameters(name):
    parameters = load(name, "parameters")
    assert set(defaults(read_lesson(name, "en"))) == set(parameters.RULES)
    done = execute(student_notebook(name, LANGUAGES[int(name[:2]) % 2]), parameters.TRIED[0])
    assert done.cells[-1].get("execution_count", 1) and "✔" not in nbformat.writes(done)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_solution_leaks_and_no_work_is_overwritten(lang, tmp_path):
    contents, upgraded = write_edition(tmp_path, lang)
    for name in LESSONS:
        text = "\n".join(cell.source for cell in nbformat.read(contents.with_name(f"{name}.ipynb"), 4).cells)
        assert not [cell for cell in tagged(read_lesson(name, lang), "solution") if cell.source in text]
        assert not re.search(r"\*\*(Solution|풀이)", text) and f"]({name}.ipynb)" in contents.read_text(
            encoding="utf-8"
        )
    changed, deleted = (contents.with_name(f"{name}.ipynb") for name in LESSONS[:2])
    changed.write_bytes(b"my work")
    deleted.unlink()
    assert not upgraded and write_edition(tmp_path, lang) == (contents, False)
    assert changed.read_bytes() == b"my work" and deleted.exists()


def test_run_follows_the_parameters_in_this_python(tmp_path, monkeypatch):
    spec = tmp_path / "kernels" / "python3"
    spec.mkdir(parents=True)
    (spec / "kernel.json").write_text(json.dumps({"argv": ["no-such-python"], "language": "python"}), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    notebook, handout = run_lesson("4", {"payment_account_distance": "2.5"}, "ko", tmp_path / "수업 자료")
    page = handout.read_text(encoding="utf-8")
    assert (
        "1.40" in page
        and "<math" in page
        and "@font-face" in page
        and "<script" not in page
        and "lesson.show" not in page
    )
    assert "✔" in notebook.read_text(encoding="utf-8") and "✔" not in page
    with pytest.raises(cv.InputError, match="already in use"):
        run_lesson("4", {}, "ko", handout.parent)


def test_a_slider_redraws_its_picture(monkeypatch):
    boxes, box = [], kit.ipywidgets.VBox
    monkeypatch.setattr(kit.ipywidgets, "VBox", lambda children: boxes.append(children) or box(children))

    def draw(x):
        return cv.plot.silhouette(cv.silhouette([0, 1, x, 9], [0, 0, 1, 1]))

    with kit.pyplot.rc_context():
        kit.Lesson(1, "en", {"pupils": 30, "seed": 0}).slider(draw, x=("x", 0, 9, 1, 8))
        control, image = boxes[0]
        still = bytes(image.value)
        control.value = 2
    assert still.startswith(b"\x89PNG") and bytes(image.value) != still
