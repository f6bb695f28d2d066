"""A judgement on the screen and on disk: its paragraph with the figure, the table and the notes."""

import io
import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd
from PIL import Image

from clusterval import plot
from clusterval.document.blocks import Figure
from clusterval.document.writers import document_bytes, html, md
from clusterval.errors import InputError
from clusterval.judgement.candidates import as_frame
from clusterval.judgement.notes import main_notes
from clusterval.judgement.short import candidates_table, overview, short_document
from clusterval.judgement.writer import Writer
from clusterval.settings import Names, as_formats
from clusterval.storage.folder import sha256, user_path, write_all

SCREEN_DPI = 125
TALLEST = 600  # pixels; a figure that names many rows is shrunk to fit the screen
PICTURES = {"md": "png", "tex": "pdf"}  # these formats keep their figure in a file of its own


class Display(Writer):
    @cached_property
    def notes(self) -> list[str]:
        return main_notes(self)

    def frame(self, indices: Names = None) -> pd.DataFrame:
        return as_frame(self, indices)

    def pyplot_figure(self, each: bool) -> Any:
        from matplotlib import pyplot

        if each:
            baselines = {name: baseline.mean for name, baseline in self.baselines.items()}
            ax = plot.overview(self.study, None, self.say.lang, self.chosen.name, baseline=baselines, each=True)
        else:
            ax = self._figure.draw(None)
        figure: Any = ax.figure
        if "inline" in pyplot.get_backend():  # a notebook would show it twice: as a cell's value, and as an open figure
            pyplot.close(figure)
        return figure

    def save(self, path: str | os.PathLike[str], overwrite: bool) -> Path:
        file = user_path(path)
        suffix = file.suffix.removeprefix(".").lower()
        if suffix not in ("docx", "hwpx", "tex", "md", "html"):
            raise InputError("document_suffix", file=file.name)
        (format,) = as_formats(suffix)
        figure = replace(self._figure, stem="".join(letter if letter.isalnum() else "-" for letter in file.stem))
        files = {file.name: document_bytes(short_document(self, figure), format)}
        if kind := PICTURES.get(format):
            files[f"figures/{figure.file}.{kind}"] = figure.image(kind)
        taken = [name for name in files if (file.parent / name).is_file()]
        if taken and not overwrite:
            raise InputError("file_exists", file=str(file.parent / taken[0]))
        write_all(file.parent, files, replaced={name: sha256(file.parent / name) for name in taken})
        return file

    @cached_property
    def _figure(self) -> Figure:
        return overview(self, cases=None)

    def as_text(self) -> str:
        return "\n\n".join([self.paragraph, *self._below("plain")])

    def as_html(self) -> str:
        return "\n".join([html.paragraph(self.paragraph), html.picture(self._figure, SCREEN_DPI), *self._below("html")])

    def in_notebook(self) -> None:
        """Three outputs, each in several formats, so that GitHub and every format of nbconvert keep them all."""
        from IPython.display import display

        paragraph = {"text/html": html.paragraph(self.paragraph), "text/markdown": md.escape(self.paragraph)}
        display({"text/plain": self.paragraph} | paragraph, raw=True)
        png = self._figure.image("png", SCREEN_DPI)
        width, height = Image.open(io.BytesIO(png)).size
        look = {"alt": self._figure.alt, "width": round(width * min(1, TALLEST / height))}
        display({"image/png": png, "text/plain": self._figure.alt}, raw=True, metadata={"image/png": look})
        if self._below("plain"):
            display(
                {f"text/{kind}": "\n\n".join(self._below(kind)) for kind in ("plain", "markdown", "html")}, raw=True
            )

    def _below(self, kind: str) -> list[str]:
        """The table, if there are several candidates, and the notes: as "plain" text, "markdown" or "html"."""
        tables = [candidates_table(self)] if len(self.study.candidates) > 1 else []
        if kind == "html":
            return [*map(html.bare_table, tables), *([html.bullets(self.notes)] if self.notes else [])]
        if kind == "markdown":
            return [*map(md.table, tables), *(f"- {md.escape(note)}" for note in self.notes)]
        return [*(table.printed() for table in tables), *(f"- {note}" for note in self.notes)]
