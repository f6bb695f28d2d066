"""A lesson's sheet for a class with pencils, and the teacher's copy of it.

A lesson's `sheet.py` yields Markdown, figures, and the parts defined here.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

import pandas as pd
from matplotlib import pyplot

from clusterval.document.webpage import data_url
from clusterval.errors import voice
from clusterval.lessons.course import exercises, for_jupyter, load, read_lesson, solution, title_of
from clusterval.lessons.figures import png, set_style
from clusterval.lessons.handout import handout, render

PRINT_DPI = 200


@dataclass(frozen=True)
class Question:
    """A numbered question, with lines to write on, or in the teacher's copy the answer. Both are Markdown."""

    text: str
    answer: str
    lines: int = 2


@dataclass(frozen=True)
class Blanks:
    """A numbered task with a table, of which the student sees only the `given` columns. Headings are Markdown."""

    text: str
    table: pd.DataFrame
    given: Sequence[str]


@dataclass(frozen=True)
class ForTeacher:
    """Markdown or a figure that would give an answer away."""

    part: Any


def sheets(name: str, parameters: dict[str, Any]) -> tuple[str, str]:
    """The student's page and the teacher's, in the process's language."""
    say = voice(None)
    notebook = for_jupyter(read_lesson(name, say.lang))
    title = title_of(notebook)
    picture = cache(lambda figure: data_url("image/png", png(figure, PRINT_DPI)))
    shared = {"say": say, "title": title, "picture": picture, "kind": lambda part: type(part).__name__}
    with pyplot.rc_context():
        set_style()
        parts = [*load(name, "sheet").sheet(**parameters), say("paper.exercises"), *_exercises(name, notebook)]
        student = render("sheet.html", parts=parts, answered=False, number=count(1).__next__, **shared)
        teacher = render("sheet.html", parts=parts, answered=True, number=count(1).__next__, **shared)
    return handout(title, student, say.lang), handout(title, teacher, say.lang)


def _exercises(name: str, notebook: Any) -> Iterator[Question]:
    """Those that need no computer."""
    for number, cells in exercises(notebook).items():
        exercise = load(name, "exercises").EXERCISES[number]
        if not exercise.cases:
            text = re.split(r"(?m)^### \d+\. .*", cells[0].source)[-1].strip()
            is_choice = isinstance(exercise.answer, str | set)
            yield Question(text, solution(cells, with_code=False), lines=2 if is_choice else 4)
