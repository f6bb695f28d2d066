"""What a notebook needs beside the library: its language, its figures, sliders and checks."""

import io
import os
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd
from IPython.display import display
from matplotlib import pyplot
from threadpoolctl import threadpool_limits

from clusterval.catalogue import set_language
from clusterval.errors import voice
from clusterval.lessons.checking import Verdict, judge
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.parameters import read_parameters
from clusterval.plot.style import WIDTH, fonts
from clusterval.rounding import fixed

GALLERY = "CLUSTERVAL_GALLERY"  # the build sets this variable to the folder for named figures
Slider = tuple[str, float, float, float, float]  # label, lowest, highest, step, start


class Lesson:
    """Starts a lesson: checks the parameters among its variables, and sets the kernel's language and figure style."""

    def __init__(self, number: int, lang: str, variables: dict[str, Any]) -> None:
        set_language(lang)
        self.name = find_lesson(number)
        given = {name: variables[name] for name in self.load("parameters").RULES}
        self.parameters = read_parameters(self.name, given)
        variables.update(self.parameters)  # papermill passes a list as text
        pyplot.rc("font", family=fonts(), size=10)
        pyplot.rc("figure", figsize=(WIDTH, 3.2), **{"constrained_layout.use": True})
        pyplot.rc("axes.spines", top=False, right=False)
        pyplot.rc("axes", titlesize=10)
        threadpool_limits(1, "openmp")  # on small data, threads only slow k-means and vary its sums

    def load(self, module: str) -> Any:
        """A module of the lesson's folder, such as its pictures."""
        return load(self.name, module)

    def say(self, sentence: str, **values: Any) -> None:
        """Show a Markdown sentence with computed values, which are filled in as in the catalogue."""
        text = voice(None).format(sentence, **values)
        display({"text/markdown": text, "text/plain": text}, raw=True)

    def show(self, shown: Any, gallery: str | None = None) -> None:
        """Show a table to two decimals, a Figure, or the figure of an Axes. A named figure joins the gallery."""
        if isinstance(shown, pd.DataFrame):
            with pd.option_context("display.max_colwidth", 120):
                return display(shown.map(lambda cell: fixed(cell) if isinstance(cell, float) else cell))
        png = _png(shown)
        if gallery and (folder := os.environ.get(GALLERY)):
            Path(folder, f"{self.name[:2]}_{gallery}.png").write_bytes(png)
        display({"image/png": b64encode(png).decode(), "text/plain": "<figure>"}, raw=True)

    def slider(self, draw: Callable[..., Any], **sliders: Slider) -> None:
        """Redraw `draw(**values)` as the sliders move. Readers without a kernel see the first picture."""
        controls = {}
        for name, (label, low, high, step, start) in sliders.items():
            whole = all(isinstance(number, int) for number in (low, high, step, start))
            kind = ipywidgets.IntSlider if whole else ipywidgets.FloatSlider
            look = {"description": label, "style": {"description_width": "initial"}, "layout": {"width": "32em"}}
            controls[name] = kind(start, min=low, max=high, step=step, continuous_update=False, **look)
        image = ipywidgets.Image(format="png", layout={"max_width": "700px"})

        def redraw(change: Any = None) -> None:
            image.value = _png(draw(**{name: control.value for name, control in controls.items()}))

        redraw()
        for control in controls.values():
            control.observe(redraw, "value")  # `interact` can stall under papermill
        bundle = ipywidgets.VBox([*controls.values(), image])._repr_mimebundle_()
        display(bundle | {"image/png": b64encode(image.value).decode(), "text/plain": "<slider>"}, raw=True)

    def check(self, exercise: int, answer: Any) -> Verdict:
        """Say whether the answer to this lesson's exercise is right, with a hint if it is not."""
        return judge(self.load("exercises").EXERCISES[exercise], answer)


def _png(drawn: Any) -> bytes:
    buffer = io.BytesIO()
    drawn.figure.savefig(buffer, format="png", dpi=110, metadata={"Software": None})
    pyplot.close(drawn.figure)
    return buffer.getvalue()
