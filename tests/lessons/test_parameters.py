import re

import numpy as np
import pandas as pd
import pytest
import trial

from clusterval.lessons import figures
from clusterval.lessons.course import LESSONS, find_lesson, load, read_lesson, tagged
from clusterval.lessons.kit import Lesson, ParameterError
from clusterval.lessons.run import defaults
from clusterval.wording.catalogue import LANGUAGES

SECOND = find_lesson(2)


@pytest.mark.parametrize("name", LESSONS)
def test_the_student_edition_and_the_sheets_follow_other_parameters(name):
    variables, _ = trial.run(name, load(name, "parameters").TRIED[0], LANGUAGES[int(name[:2]) % 2], skip="solution")
    student, teacher = trial.sheet_bodies(name, variables)
    assert 'class="line"' in student and 'class="answer"' not in student and 'class="answer"' in teacher
    assert not re.search(r"<pre|None|\*\*|\$|\{[a-z_]+[:}]", student + teacher)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_each_parameter_has_a_rule_and_its_range_beside_it(name, lang):
    notebook, rules = read_lesson(name, lang), load(name, "parameters").RULES
    assert set(defaults(notebook)) == set(rules)
    for key in (key for key, rule in rules.items() if rule.allows):
        assert re.search(rf"(?m)^{key} = .*  # .", tagged(notebook, "parameters")[0].source)


def test_a_bad_value_is_refused_in_one_line_in_the_lesson_s_language():
    with pytest.raises(ParameterError) as refusal:
        Lesson(1, "ko", {"pupils": 5, "seed": 0})
    (line,) = refusal.value._render_traceback_()
    assert re.fullmatch("pupils.*12 이상 90 이하.*", line)


def test_a_lesson_leaves_the_display_of_pandas_alone():
    Lesson(1, "en", {"pupils": 30, "seed": 0})
    assert "0.004" in repr(pd.DataFrame([0.004]))


@pytest.mark.parametrize("points", [[1, 2, 3, 8, 9, 12], [0.01, 0.02, 0.09, 0.12], [-1e6, 0, 5, 1e6], [3, 3, 3, 3]])
def test_lesson_2_slides_in_the_unit_of_its_points(points):
    low, high, step = load(SECOND, "picks").slider_range(points)
    assert low < min(points) and max(points) < high and 25 <= (high - low) / step <= 62
    assert high - low <= 1.5 * (np.ptp(points) or 1)


@pytest.mark.parametrize(("step", "shown"), [(0.0025, ".4f"), (0.25, ".2f"), (1, ".0f"), (50_000.0, ".0f")])
def test_a_slider_shows_as_many_decimals_as_its_step(step, shown):
    assert figures._control(figures.Slider("x", 0, 10 * step, step, 0)).readout_format == shown


@pytest.fixture
def slider(monkeypatch):
    """Lesson 6's slider, whose pictures exist only at its stops. Here there is none at 4."""
    monkeypatch.setattr(figures, "png", lambda drawn: drawn)
    pictures = {power: str(power).encode() for power in np.arange(0, 4, 0.25).tolist()}
    return figures.panel(lambda power: pictures[power], {"power": figures.Slider("p", 0, 4, 0.25, 1)}).children


def test_a_typed_value_goes_to_the_nearest_stop(slider):
    control, trouble, image = slider
    control.value = 2.6
    assert (control.value, bytes(image.value), trouble.value) == (2.5, b"2.5", "")


def test_a_picture_that_fails_does_not_leave_the_old_one_up(slider):
    control, trouble, image = slider
    control.value = 4
    assert "no picture" in trouble.value and image.layout.visibility == "hidden"
    control.value = 3
    assert not trouble.value and image.layout.visibility == "visible"
