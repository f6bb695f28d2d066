"""What a notebook needs beside the library: its language, its figures, sliders and checks."""

import io
import os
from base64 import b64encode
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd
from IPython.display import display
from matplotlib import pyplot
from threadpoolctl import threadpool_limits

from clusterval.errors import voice
from clusterval.lessons.checking import Verdict, judge
from clusterval.lessons.course import find_lesson
from clusterval.lessons.parameters import read_parameters
from clusterval.plot.style import WIDTH, fonts
from clusterval.rounding import fixed

GALLERY = "CLUSTERVAL_GALLERY"  # the build sets this variable to the folder for named figures
Slider = tuple[str, float, float, float, float]  # label, lowest, highest, step, start


class Lesson:
    """Starts a lesson, and sets this kernel's figures and tables to the style of the course."""

    def __init__(self, number: int, lang: str) -> None:
        self.name, self._say = find_lesson(number), voice(lang)
        self.lang = self._say.lang
        pyplot.rc("font", family=fonts(), size=10)
        pyplot.rc("figure", figsize=(WIDTH, 3.2), **{"constrained_layout.use": True})
        pyplot.rc("axes.spines", top=False, right=False)
        pyplot.rc("axes", titlesize=10)
        threadpool_limits(1, "openmp")  # on small data, threads only slow k-means and vary its sums
        pd.set_option("display.float_format", fixed, "display.max_colwidth", 120)

    def t(self, korean: str, english: str) -> str:
        """The text in the lesson's language."""
        return korean if self.lang == "ko" else english

    def parameters(self, **given: Any) -> tuple[Any, ...]:
        """The parameters in the order given, checked, and parsed if papermill passed them as text."""
        return tuple(read_parameters(self.name, given).values())

    def say(self, korean: str, english: str, **values: Any) -> None:
        """Show a Markdown sentence with computed values, which are filled in as in the catalogue."""
        text = self._say.format(self.t(korean, english), **values)
        display({"text/markdown": text, "text/plain": text}, raw=True)

    def show(self, figure: Any, gallery: str | None = None) -> None:
        """Show a Figure, or the figure of an Axes. With a name it also belongs to the gallery."""
        png = _png(figure)
        if gallery and (folder := os.environ.get(GALLERY)):
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{self.name[:2]}_{gallery}.png").write_bytes(png)
        display({"image/png": b64encode(png).decode(), "text/plain": "<figure>"}, raw=True)

    def slider(self, draw: Callable[..., Any], **sliders: Slider) -> None:
        """Redraw `draw(**values)` as the sliders move. Readers without a kernel see the first picture."""
        controls = {}
        for name, (label, low, high, step, start) in sliders.items():
            whole = all(isinstance(number, int) for number in (low, high, step, start))
            kind = ipywidgets.IntSlider if whole else ipywidgets.FloatSlider
            look = {
                "description": label,
                "style": {"description_width": "initial"},
                "layout": {"width": "32em"},
            }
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
        exercises = import_module(f"clusterval.lessons.exercises.lesson{self.name[:2]}").EXERCISES
        return judge(exercises[exercise], answer, self._say, self.t)


def _png(drawn: Any) -> bytes:
    buffer = io.BytesIO()
    drawn.figure.savefig(buffer, format="png", dpi=110, metadata={"Software": None})
    pyplot.close(drawn.figure)
    return buffer.getvalue()
