"""What a notebook needs beside the library: its language, its figures, playgrounds, sliders and checks."""

import os
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display
from threadpoolctl import threadpool_limits

from clusterval.data.table import Table
from clusterval.errors import InputError, voice
from clusterval.lessons.checking import Verdict, judge
from clusterval.lessons.course import exercises, find_lesson, load, read_lesson, solution
from clusterval.lessons.figures import Slider, frames, panel, png, set_style
from clusterval.lessons.layouts import layout_of
from clusterval.lessons.own_data import as_text, description, read_dataset
from clusterval.lessons.parameters import read_parameters
from clusterval.lessons.playground import CHALLENGES, OPTIONS, options_for, shared_kit
from clusterval.lessons.reopening import WIDGET
from clusterval.lessons.widget import PlaygroundWidget, still
from clusterval.questions import OpenQuestions
from clusterval.wording.catalogue import set_language
from clusterval.wording.rounding import fixed

GALLERY = "CLUSTERVAL_GALLERY"  # the build sets this variable to the folder for named figures


class ParameterError(ValueError):
    """IPython shows it as one line, without a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


@contextmanager
def plain_errors(lang: str) -> Iterator[None]:
    """Stop on bad input without a traceback. Open questions come with a codebook, and the settings that go on."""
    try:
        yield
    except OpenQuestions as error:
        say = voice(lang)
        codebook = error.codebook.save(lang=lang)
        lines = [error.message(lang, keywords=False), "", say("lessons.questions", file=codebook.as_posix())]
        if error.options:
            lines.append(say("lessons.question_options", options=repr(error.options)))
        raise ParameterError("\n".join(lines)) from None
    except InputError as error:
        raise ParameterError(error.message(lang)) from None


def _described(alt: str) -> dict[str, Any]:
    return {"image/png": {"alt": alt}}


def _show_widget(widget: Any, picture: bytes, data: dict[str, Any], alt: str) -> None:
    """The picture is for readers who have no kernel."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display({WIDGET: view, "image/png": b64encode(picture).decode(), **data}, raw=True, metadata=_described(alt))


class Lesson:
    """Starts a lesson: checks the parameters among its variables, and sets the kernel's language and figure style."""

    def __init__(self, number: int, lang: str, variables: dict[str, Any]) -> None:
        set_language(lang)
        self.name = find_lesson(number)
        self.lang = lang
        rules = self.load("parameters").RULES
        given = {name: variables[name] for name in rules if name in variables}  # a stored notebook lacks newer ones
        with self.plain_errors():
            self.parameters = read_parameters(self.name, given)
        variables.update(self.parameters)  # papermill passes a list as text
        set_style()
        threadpool_limits(1, "openmp")  # on small data, threads only slow k-means and vary its sums

    def load(self, module: str) -> Any:
        """A module of the lesson's folder, such as its pictures."""
        return load(self.name, module)

    def plain_errors(self) -> AbstractContextManager[None]:
        """For a call that reads the student's own file."""
        return plain_errors(self.lang)

    def read(self, dataset: str, columns: str | None = None) -> Table:
        """An example by its name, or the reader's own file."""
        with self.plain_errors():
            return read_dataset(dataset, columns)

    def describe(self, dataset: str, table: Table) -> None:
        """Say which rows and columns were taken."""
        self.say(description(dataset, table))

    def say(self, sentence: str, **values: Any) -> None:
        """Show a Markdown sentence with computed values, which are filled in as in the catalogue."""
        text = voice(self.lang).format(sentence, **values)
        display({"text/markdown": text, "text/plain": text}, raw=True)

    def quote(self, paragraph: str) -> None:
        """Show the library's own words, which may hold any name from the reader's file."""
        self.say(f"> {as_text(paragraph)}")

    def show(self, shown: Any, gallery: str | None = None, alt: str = "") -> None:
        """Show a table to two decimals, a Figure, or the figure of an Axes. A named figure joins the gallery.

        `alt` says what a figure shows, for a reader who cannot see it.
        """
        if isinstance(shown, pd.DataFrame):
            with pd.option_context("display.max_colwidth", 120):
                display(shown.map(lambda cell: fixed(cell) if isinstance(cell, float) else cell))
            return
        picture = png(shown)
        if gallery and (folder := os.environ.get(GALLERY)):
            Path(folder, f"{self.name[:2]}_{gallery}.png").write_bytes(picture)
        display(
            {"image/png": b64encode(picture).decode(), "text/plain": "<figure>"}, raw=True, metadata=_described(alt)
        )

    def playground(
        self,
        points: Any,
        labels: Any = None,
        views: Sequence[str] = ("silhouette",),
        starts: Sequence[str] = (),
        challenges: Sequence[str] = (),
        **more: Any,
    ) -> None:
        """Show points to drag: a start or a challenge by its name, or one or two columns with their labels.

        It opens in the first of `views`. `more` may hold `select`, `names`, `axes` and `centres`.
        """
        kit = shared_kit(self.lang)
        if labels is not None:
            layout = layout_of(points, labels)
        elif points in challenges:
            layout = kit["starts"][CHALLENGES[points].start] | {"challenge": points}
        else:
            layout = kit["starts"][points]
        options = options_for(layout | {"view": views[0]} | more, views, starts, challenges)
        widget = PlaygroundWidget(kit=kit, options=options)
        _show_widget(
            widget,
            png(still(layout)),
            {OPTIONS: options, "text/plain": "<playground>"},
            voice(self.lang)("playground.stage"),
        )

    def slider(self, draw: Callable[..., Any], alt: str = "", **sliders: tuple[Any, ...]) -> None:
        """Redraw `draw(**values)` as the sliders move. Each is the fields of a `Slider`."""
        box = panel(draw, {name: Slider(*slider) for name, slider in sliders.items()})
        _show_widget(box, box.children[-1].value, {"text/plain": "<slider>"}, alt)

    def frames(self, draw: Callable[..., Any], alt: str = "", **sliders: tuple[Any, ...]) -> None:
        """What `slider` becomes on a page."""
        drawn = frames(draw, {name: Slider(*slider) for name, slider in sliders.items()})
        display({"application/json": drawn | {"alt": alt}}, raw=True)

    def check(self, number: int, answer: Any) -> Verdict:
        """Say whether the answer to this lesson's exercise is right, with hints and the solution if it is not."""
        exercise = self.load("exercises").EXERCISES[number]
        verdict = judge(exercise, answer, offer=exercise.further)  # a lesson's `hint` answers a wrong try
        if not verdict.tried:
            return verdict
        cells = exercises(read_lesson(self.name, self.lang))[number]
        return replace(verdict, solution=solution(cells, with_code=bool(exercise.cases)))
