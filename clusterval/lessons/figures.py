"""The course's figures: their look, and sliders that redraw them, on ipywidgets 7 and 8 or from a page's frames."""

import io
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

import ipywidgets
from matplotlib import pyplot
from matplotlib.text import Text

from clusterval.document.webpage import data_url
from clusterval.errors import voice
from clusterval.plot.style import WIDTH, fonts

# slides.js counts on these two, to show a figure's type at 20 px or more.
TYPE = 11  # points
DPI = 110
_CROWDED = 8  # smaller type is for a crowd of labels, which have no room to grow


def set_style() -> None:
    pyplot.rc("font", family=fonts(), size=TYPE)
    pyplot.rc("text", parse_math=False)  # a label may hold a dollar sign
    pyplot.rc("figure", figsize=(WIDTH, 3.2), **{"constrained_layout.use": True})
    pyplot.rc("axes.spines", top=False, right=False)
    pyplot.rc("axes", titlesize=TYPE)


def png(drawn: Any, dpi: int = DPI) -> bytes:
    return _saved(drawn, format="png", dpi=dpi, metadata={"Software": None})


def webp_url(drawn: Any) -> str:
    """A third of a PNG's size, for a page that holds dozens of frames."""
    return data_url("image/webp", _saved(drawn, format="webp", dpi=DPI, pil_kwargs={"quality": 65}))


def _enlarge_type(figure: Any) -> None:
    """The library sets its figures for paper, in type too small for a projector."""
    for text in figure.findobj(Text):
        if _CROWDED <= text.get_fontsize() < TYPE:
            text.set_fontsize(TYPE)


def _saved(drawn: Any, **options: Any) -> bytes:
    """A Figure, or the figure of an Axes, which is then closed."""
    _enlarge_type(drawn.figure)
    buffer = io.BytesIO()
    drawn.figure.savefig(buffer, **options)
    pyplot.close(drawn.figure)
    return buffer.getvalue()


class Slider(NamedTuple):
    label: str
    low: float
    high: float
    step: float
    start: float
    on_page: Sequence[float] = ()  # fewer stops, since a page holds a frame for every combination

    def page_stops(self) -> list[float]:
        steps = range(round((self.high - self.low) / self.step) + 1)
        return sorted({self.start, *(self.on_page or [round(self.low + n * self.step, 9) for n in steps])})

    def nearest_stop(self, value: float) -> float:
        """A number can also be typed in, and then may lie between two stops."""
        if value == self.start:
            return value
        stop = self.low + round((value - self.low) / self.step) * self.step
        return min(round(stop, 9), self.high)


def panel(draw: Callable[..., Any], sliders: dict[str, Slider]) -> Any:
    """A box that holds the sliders, a line for trouble, and the picture of `draw(**values)`."""
    controls = {name: _control(slider) for name, slider in sliders.items()}
    first = png(draw(**{name: control.value for name, control in controls.items()}))
    image = ipywidgets.Image(value=first, format="png", layout={"max_width": "700px"})
    trouble = ipywidgets.Label()

    def redraw(change: Any) -> None:
        for name, control in controls.items():
            if control.value != (stop := sliders[name].nearest_stop(control.value)):
                control.value = stop  # which calls this again
                return
        try:
            image.value = png(draw(**{name: control.value for name, control in controls.items()}))
            trouble.value = ""
            image.layout.visibility = "visible"
        except Exception as error:  # Jupyter would swallow it, and leave the old picture up
            trouble.value = voice(None)("lessons.no_picture", reason=str(error))
            image.layout.visibility = "hidden"

    for control in controls.values():
        control.observe(redraw, "value")  # `interact` can stall under papermill
    return ipywidgets.VBox([*controls.values(), trouble, image])


def frames(draw: Callable[..., Any], sliders: dict[str, Slider]) -> dict[str, Any]:
    """For a page: each slider's stops, and a picture for every combination, the last slider moving fastest."""
    stops = [slider.page_stops() for slider in sliders.values()]
    pictures = [webp_url(draw(**dict(zip(sliders, values, strict=True)))) for values in product(*stops)]
    controls = [(slider.label, own, slider.start) for slider, own in zip(sliders.values(), stops, strict=True)]
    return {"controls": controls, "pictures": pictures}


def _control(slider: Slider) -> Any:
    label, low, high, step, start, _ = slider
    kind = ipywidgets.IntSlider if all(isinstance(number, int) for number in slider[1:5]) else ipywidgets.FloatSlider
    look = {"description": label, "style": {"description_width": "initial"}, "layout": {"width": "32em"}}
    decimals = len(f"{step:.9f}".rstrip("0").partition(".")[2])
    return kind(start, min=low, max=high, step=step, continuous_update=False, readout_format=f".{decimals}f", **look)
