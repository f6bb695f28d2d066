"""What `judge` returns: the paragraph and its figure, to look at in a notebook or to save."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from clusterval.judgement.paragraph import paragraph
from clusterval.judgement.subject import Subject
from clusterval.settings import Names

if TYPE_CHECKING:
    import matplotlib.figure

    from clusterval.judgement.display import Display
    from clusterval.plot.linked import LinkedPage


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

    def __init__(self, subject: Subject, make_report: Callable[..., Any]) -> None:
        self._subject = subject
        self._make_report = make_report
        self.study = subject.study

    @cached_property
    def paragraph(self) -> str:
        return paragraph(self._subject)

    @property
    def notes(self) -> list[str]:
        return self._display.notes

    def table(self, indices: Names = None) -> pd.DataFrame:
        """A row for each candidate, as `Study.table` gives it, with two more columns.

        `baseline` is the mean silhouette of simulated data without clusters.
        `first` is the share of half-samples in which the candidate scores highest.
        """
        return self._display.frame(indices)

    def figure(self, each: bool = False) -> "matplotlib.figure.Figure":
        """The silhouette plot beside a scatter plot, as a pyplot figure. With `each`, a pair for every candidate."""
        return self._display.pyplot_figure(each)

    def explore(self) -> "LinkedPage":
        """The linked plot: select a cluster, a bar or a point, and see the cases behind it."""
        from clusterval.plot.linked import look_inside

        return look_inside(self.study, self._subject.say.lang, self._subject.chosen.name)

    def report(self, **options: Any) -> Any:
        """The whole chapter on the same candidate. The options are those of `Report`."""
        settings = self._subject.settings
        own = {"lang": self._subject.say.lang, "choose": settings.choose, "made_by": settings.made_by}
        return self._make_report(self.study, **own | options)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> Path:
        """Write the paragraph, the table, the figure and the references. Return the path.

        Parameters
        ----------
        path : path
            It ends in .docx, .hwpx, .tex, .md or .html. LaTeX and Markdown keep their figure in figures/ beside it.
        overwrite : bool
            Replace this very file, even if you have edited it.
        """
        return self._display.save(path, overwrite)

    def __repr__(self) -> str:
        return self._display.as_text()

    def _repr_html_(self) -> str:
        return self._display.as_html()

    def _ipython_display_(self) -> None:
        self._display.in_notebook()

    @cached_property
    def _display(self) -> "Display":
        from clusterval.judgement.display import Display  # the paragraph alone needs no Matplotlib

        return Display(self.study, self._subject.settings)
