"""A study in words, tables and figures."""

import os
import warnings
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from clusterval.document.blocks import Block, Document, Paragraph, PrintedTable
from clusterval.document.compose import compose
from clusterval.document.writers import html
from clusterval.errors import InputError
from clusterval.judgement.notes import main_notes
from clusterval.judgement.short import candidates_table, overview, short_document
from clusterval.report.context import Context
from clusterval.report.members import members
from clusterval.report.parts import Part, part_of, parts_named, parts_of
from clusterval.report.record import difference, record
from clusterval.report.saving import documents_of, files_of, save
from clusterval.report.sections import SECTIONS
from clusterval.settings import Names, Settings, as_formats
from clusterval.storage.folder import DEFAULT_REPORT, Place, destination, manifest_in
from clusterval.study.study import Study
from clusterval.wording.letters import one_line


class Report(Context):
    """A report on one candidate of a study. It shows itself in a notebook, and its checks run on first use.

    Parameters
    ----------
    study : Study
    lang : {"ko", "en"}, optional
        By default, the locale's.
    choose : int or str, optional
        The k or the name of the candidate to describe, in place of the suggestion.
    names : list or str, optional
        Names for the clusters, in their order.
    truth : str or array-like, optional
        A column, or labels, to compare with.
    text : str, optional
        A column to quote for the example rows.
    quick : bool
        Skip the structure and stability checks.
    unit, reason, quote
        What a row is, such as "명" or "stores"; why this k was chosen; whether documents may hold whole texts.
    post_hoc : {"scheffe", "tukey", "bonferroni"}, optional
        The test for pairs of clusters with equal variances. By default, Scheffé's.
    made_by : str, optional
        The method that made labels from elsewhere, for the methods paragraph.
    add, omit : list or str, optional
        Parts to put into the document, and to leave out of it. `parts` lists those that apply.
    strike, restore : list or str, optional
        For texts: words to keep out of the documents, and words that were held back but may be shown.
    stored_choice : str, optional
        The candidate that a stored report described, which a replay keeps.

    Attributes
    ----------
    paragraph, summary, methods, results : str
        The text to paste. The summary opens with the paragraph, which is that of `judge`.
    cautions : list of str
        Advice to the author.
    parts : list of Part
        The optional parts that apply, each with its `name`, `title`, `is_in` and `by_default`.
    members : DataFrame
        What became of every row.
    record : dict
        The contents of record.json.
    """

    def __init__(
        self,
        study: Study,
        lang: str | None = None,
        choose: str | int | None = None,
        names: Names = None,
        truth: Any = None,
        text: str | None = None,
        quick: bool = False,
        unit: str | None = None,
        reason: str | None = None,
        quote: bool = False,
        post_hoc: str | None = None,
        made_by: str | None = None,
        add: Names = None,
        omit: Names = None,
        strike: Names = None,
        restore: Names = None,
        stored_choice: str | None = None,
    ) -> None:
        if not isinstance(study, Study):
            raise InputError("argument", call="Report", expected="sweep() | compare()", given=type(study).__name__)
        settings = Settings(
            lang=lang,
            choose=choose,
            names=names,
            truth=truth,
            text=text,
            quick=quick,
            unit=unit,
            reason=reason,
            quote=quote or bool(text),
            post_hoc=post_hoc,
            made_by=made_by,
            add=add,
            omit=omit,
            strike=strike,
            restore=restore,
        )
        super().__init__(study, settings, stored_choice)
        parts_named("add", add)  # a misspelt part is refused before any check runs
        parts_named("omit", omit)

    def __repr__(self) -> str:
        return f"Report(chosen={self.chosen.name!r}, lang={self.say.lang!r})"

    def _repr_html_(self) -> str:
        return html.body(self.document, dpi=100)

    @cached_property
    def blocks(self) -> list[Block]:
        return [block for section in SECTIONS for block in section(self)]

    @cached_property
    def parts(self) -> list[Part]:
        return parts_of(self, self.blocks)

    @cached_property
    def document(self) -> Document:
        left_out = {part.name for part in self.parts if not part.is_in}
        shown = [block for block in self.blocks if part_of(block) not in left_out]
        return compose(shown, self.say, results_first=self.data.kind.has_topics)

    def paragraphs(self, part: str) -> list[str]:
        return [b.body for b in self.document.blocks if isinstance(b, Paragraph) and b.part == part and b.body]

    @property
    def summary(self) -> str:
        return "\n\n".join(self.paragraphs("summary"))

    @property
    def methods(self) -> str:
        return "\n\n".join(self.paragraphs("methods"))

    @property
    def results(self) -> str:
        return "\n\n".join(self.paragraphs("results"))

    @property
    def cautions(self) -> list[str]:
        return self.paragraphs("cautions")

    @property
    def members(self) -> pd.DataFrame:
        return members(self)

    @property
    def record(self) -> dict[str, Any]:
        return record(self, self.blocks)

    @cached_property
    def short(self) -> Document:
        """The paragraph, the table of candidates, one figure and the references. It needs none of the slow checks."""
        return short_document(self, overview(self, self.printed_cases))

    def printed(self, short: bool = False) -> str:
        """As the command prints it: the table of candidates, and the paragraphs."""
        if short:
            return "\n\n".join(
                [candidates_table(self).printed(), self.paragraph, *(f"- {n}" for n in main_notes(self))]
            )
        table = next(b for b in self.blocks if isinstance(b, PrintedTable) and b.name == "candidates")
        sections = [table.printed()]
        for part in ("methods", "results", "cautions", "summary"):
            if texts := self.paragraphs(part):
                sections.append(f"[{self.say(f'heading.{part}')}]\n" + "\n\n".join(map(one_line, texts)))
        return "\n\n".join(sections)

    def compare_with(self, stored: str | os.PathLike[str]) -> str:
        """Say whether this report gives a stored record.json again, and if not, what has changed."""
        return self.say(f"notebook.{difference(self.record, Path(stored))}")

    def save(self, out: Place = None, format: Names = None, overwrite: bool = False, short: bool = False) -> Path:
        """Write the documents, figures, members.csv, codebook.csv, record.json and analysis.ipynb. Return the folder.

        Parameters
        ----------
        out : path, optional
            A new or empty folder. By default, clusterval-report with a number if need be.
        format : str or list, optional
            Of "html", "docx", "md", "hwpx" and "tex"; the first three by default.
        overwrite : bool
            Replace an earlier report in `out`. A file that you made or edited is kept under a new name, with a warning.
        short : bool
            Write only the paragraph, the table of candidates, one figure and the references.
        """
        folder = destination(out, DEFAULT_REPORT, overwrite)
        earlier = manifest_in(folder)
        saved = save(self, self.files(folder, format, short), folder, earlier, overwrite)
        for remark in saved.remarks(self.say):
            warnings.warn(remark, stacklevel=2)
        return folder

    def files(self, folder: Path, format: Names = None, short: bool = False) -> dict[str, bytes]:
        """What `save` would write to this folder, by name."""
        formats = as_formats(format)
        if short:
            return documents_of(self.short, formats)
        return files_of(self, self.document, self.record, formats, folder)
