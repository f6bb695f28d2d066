"""A figure as PNG, SVG or PDF, whatever style the user has set. It is drawn once for all of them."""

import io
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any

import matplotlib.figure
import matplotlib.style
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.patheffects import Normal
from matplotlib.text import Text
from PIL import Image

DPI = 300
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


class Images:
    def __init__(self, name: str, draw: Callable[[Any], Any]) -> None:
        self._name = name
        self._draw = draw
        self._begun: dict[tuple[str, int], Callable[[], bytes]] = {}

    def get(self, kind: str, dpi: int) -> bytes:
        self.begin(kind, dpi)
        return self._begun[kind, dpi]()

    def begin(self, kind: str, dpi: int) -> None:
        """A PNG is compressed in a thread, so that the next figure need not wait."""
        if (kind, dpi) in self._begun:
            return
        with matplotlib.style.context(["default", {"svg.hashsalt": self._name}]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # an emoji in a name: the tables show it in full
            if kind == "png":
                self._begun[kind, dpi] = ThreadPoolExecutor().submit(_as_png, self._pixels(dpi), dpi).result
            else:
                self._begun[kind, dpi] = self._drawing(kind, dpi).getvalue

    def _drawing(self, kind: str, dpi: int) -> io.BytesIO:
        """A PDF gets its letters as outlines, as the SVG does. It then holds no font for a publisher to refuse."""
        outlined = self._texts if kind == "pdf" else []
        for text in outlined:
            text.set_path_effects([Normal()])
        buffer = io.BytesIO()
        self._figure.savefig(buffer, format=kind, dpi=dpi, metadata=_UNDATED[kind])
        for text in outlined:
            text.set_path_effects([])
        return buffer

    @cached_property
    def _figure(self) -> Any:
        figure = self._draw(matplotlib.figure.Figure(dpi=DPI)).figure
        FigureCanvasAgg(figure)
        if engine := figure.get_layout_engine():
            engine.execute(figure)
        figure.set_layout_engine(None)  # laid out once, for all formats
        return figure

    @cached_property
    def _texts(self) -> list[Text]:
        return [text for text in self._figure.findobj(Text) if not text.get_path_effects()]

    def _pixels(self, dpi: int) -> Image.Image:
        self._figure.set_dpi(dpi)
        self._figure.canvas.draw()
        picture = Image.fromarray(np.asarray(self._figure.canvas.buffer_rgba())).convert("RGB")  # less to pack
        FigureCanvasAgg(self._figure)  # lets the drawn pixels go
        return picture


def _as_png(picture: Image.Image, dpi: int) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "png", compress_level=1, dpi=(dpi, dpi))
    return buffer.getvalue()
