"""What `judge` returns: the paragraph and its figure, to look at in a notebook or to save."""

import io
import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from PIL import Image

from clusterval import plot
from clusterval.errors import InputError
from clusterval.judgement.candidates import as_frame
from clusterval.judgement.notes import main_notes
from clusterval.report.context import Context
from clusterval.report.document import Figure
from clusterval.report.short import candidates_table, overview, short_document
from clusterval.report.writers import document_bytes, html, md
from clusterval.settings import Names, as_formats
from clusterval.storage.folder import sha256, user_path, write_all

if TYPE_CHECKING:
    import matplotlib.figure

    from clusterval.plot.linked import Page
    from clusterval.report.report import Report

SCREEN_DPI = 125
TALLEST = 600  # pixels; a figure that names many rows is shrunk to fit the screen
PICTURES = {"md": "png", "tex": "pdf"}  # these formats keep their figure in a file of its own


class Judgement:
    """A clustering in one paragraph and one figure. It shows itself in a notebook.

    Attributes
    ----------
    paragraph : str
        The text to paste.
    notes : list of str
        Up to five cautions for the author.
    study : Study
        The candidates, with every score and check.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self.study = context.study

    @property
    def paragraph(self) -> str:
        return self._context.paragraph

    @cached_property
    def notes(self) -> list[str]:
        return main_notes(self._context)

    def table(self, indices: Names = None) -> pd.DataFrame:
        """A row for each candidate, as `Study.table` gives it, with two more columns.

        `baseline` is the mean silhouette of simulated data without clusters.
        `first` is the share of half-samples in which the candidate scores highest.
        """
        return as_frame(self._context, indices)

    def figure(self, each: bool = False) -> "matplotlib.figure.Figure":
        """The silhouette plot beside a scatter plot, as a pyplot figure. With `each`, a pair for every candidate."""
        from matplotlib import pyplot

        context = self._context
        if each:
            baselines = {name: baseline.mean for name, baseline in context.baselines.items()}
            ax = plot.overview(self.study, None, context.say.lang, context.chosen.name, baseline=baselines, each=True)
        else:
            ax = self._figure.draw(None)
        figure: Any = ax.figure
        if "inline" in pyplot.get_backend():  # a notebook would show it twice: as a cell's value, and as an open figure
            pyplot.close(figure)
        return figure

    def explore(self) -> "Page":
        """The linked plot: select a cluster, a bar or a point, and see the cases behind it."""
        from clusterval.plot.linked import look_inside

        return look_inside(self.study, self._context.say.lang, self._context.chosen.name)

    def report(self, **options: Any) -> "Report":
        """The whole chapter on the same candidate. The options are those of `Report`."""
        from clusterval.report.report import Report

        settings = self._context.settings
        own: dict[str, Any] = {"lang": self._context.say.lang, "choose": settings.choose, "made_by": settings.made_by}
        return Report(self.study, **own | options)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> Path:
        """Write the paragraph, the table, the figure and the references. Return the path.

        Parameters
        ----------
        path : path
            It ends in .docx, .hwpx, .tex, .md or .html. LaTeX and Markdown keep their figure in figures/ beside it.
        overwrite : bool
            Replace this very file, even if you have edited it.
        """
        file = user_path(path)
        suffix = file.suffix.removeprefix(".").lower()
        if suffix not in ("docx", "hwpx", "tex", "md", "html"):
            raise InputError("document_suffix", file=file.name)
        (format,) = as_formats(suffix)
        figure = replace(self._figure, stem="".join(letter if letter.isalnum() else "-" for letter in file.stem))
        files = {file.name: document_bytes(short_document(self._context, figure), format)}
        if kind := PICTURES.get(format):
            files[f"figures/{figure.file}.{kind}"] = figure.image(kind)
        taken = [name for name in files if (file.parent / name).is_file()]
        if taken and not overwrite:
            raise InputError("file_exists", file=str(file.parent / taken[0]))
        write_all(file.parent, files, replaced={name: sha256(file.parent / name) for name in taken})
        return file

    @cached_property
    def _figure(self) -> Figure:
        return overview(self._context, cases=None)

    def __repr__(self) -> str:
        return "\n\n".join([self.paragraph, *self._below("plain")])

    def _repr_html_(self) -> str:
        return "\n".join([html.paragraph(self.paragraph), html.picture(self._figure, SCREEN_DPI), *self._below("html")])

    def _ipython_display_(self) -> None:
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
        tables = [candidates_table(self._context)] if len(self.study.candidates) > 1 else []
        if kind == "html":
            return [*map(html.bare_table, tables), *([html.bullets(self.notes)] if self.notes else [])]
        if kind == "markdown":
            return [*map(md.table, tables), *(f"- {md.escape(note)}" for note in self.notes)]
        return [*(table.printed() for table in tables), *(f"- {note}" for note in self.notes)]
