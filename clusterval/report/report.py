"""A study in words, tables and figures."""

import json
import os
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import nbformat
import pandas as pd

from clusterval.data.options import Names, as_list
from clusterval.data.spreadsheet import spreadsheet
from clusterval.errors import InputError, one_of, voice
from clusterval.prose import results
from clusterval.prose.cautions import caution
from clusterval.prose.methods import methods
from clusterval.report import record
from clusterval.report.compose import compose
from clusterval.report.document import Document
from clusterval.report.earlier import MANIFEST, manifest, our_files
from clusterval.report.folder import Place, destination, write_all
from clusterval.report.members import members
from clusterval.report.notebook import analysis_notebook
from clusterval.report.paths import masked_path
from clusterval.report.writers import html
from clusterval.study.analysis import analysis_of
from clusterval.study.study import Study

FORMATS = ("html", "docx", "md", "hwpx", "tex")
DEFAULT_FOLDER = "clusterval-report"


class Report:
    """A report on the suggested candidate, or on the one that `choose` names by its k or its name.

    `names` names the clusters in order; `truth` is a column, or labels, to compare with; `text` is a
    column to quote for the example rows. `quick` skips the structure and stability checks.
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
    ) -> None:
        if not isinstance(study, Study):
            raise InputError("argument", call="Report", expected="sweep() | compare()", given=type(study).__name__)
        self.study, self.say = study, voice(lang)
        self.analysis = analysis_of(study, choose, names, truth, text, quick)

    def __repr__(self) -> str:
        return f"Report(chosen={self.analysis.chosen.name!r}, lang={self.say.lang!r})"

    def _repr_html_(self) -> str:
        return html.body(self.document, dpi=100)

    @property
    def summary(self) -> str:
        return results.summary(self.analysis, self.say)

    @property
    def methods(self) -> str:
        return methods(self.analysis, self.say)

    @property
    def results(self) -> str:
        return f"{results.choice(self.analysis, self.say)}\n\n{results.clusters(self.analysis, self.say)}"

    @property
    def cautions(self) -> list[str]:
        return [caution(finding, self.analysis, self.say) for finding in self.analysis.findings]

    @property
    def record(self) -> dict[str, Any]:
        return record.record(self.analysis)

    @property
    def members(self) -> pd.DataFrame:
        return members(self.analysis, self.say)

    @cached_property
    def document(self) -> Document:
        return compose(self.analysis, self.say)

    def compare_with(self, stored: str | os.PathLike[str]) -> str:
        """Say whether this report gives the stored record.json again, and if not, what has changed."""
        return self.say(f"notebook.{record.difference(self.record, Path(stored))}")

    def save(self, out: Place = None, format: Names = None, overwrite: bool = False) -> Path:
        """Write the report to a new or empty folder, and return that folder."""
        formats, folder = as_formats(format), destination(out, DEFAULT_FOLDER, overwrite)
        files = {}
        for name in formats:
            files[f"report.{name}"] = import_module(f"clusterval.report.writers.{name}").write(self.document)
        for figure in self.document.figures:
            files |= {f"figures/{figure.name}.{kind}": figure.image(kind) for kind in ("png", "svg", "pdf")}
        files["members.csv"] = spreadsheet(self.members)
        files["record.json"] = (json.dumps(self.record, ensure_ascii=False, allow_nan=False, indent=1) + "\n").encode()
        if options := self._options(folder):
            files["analysis.ipynb"] = nbformat.writes(analysis_notebook(options, formats, self.say)).encode()
        files["codebook.csv"] = self.study.data.codebook.as_csv(self.say.lang)
        ours = our_files(folder)
        sources = [self.study.data.path, *(self.study.data.options.get(name) for name in ("features", "codebook"))]
        inputs = [Path(file).expanduser() for file in sources if isinstance(file, str | os.PathLike)]
        read_here = {name for name in {*files, *ours} if any(_is_same_file(folder / name, file) for file in inputs)}
        if clash := read_here & set(files) - {"codebook.csv"}:
            raise InputError("out_is_input", file=min(clash))
        if "codebook.csv" in read_here:
            del files["codebook.csv"]
        elif (folder / "codebook.csv").exists() and "codebook.csv" not in ours:
            raise InputError("codebook_edited", file=str(folder / "codebook.csv"))
        write_all(folder, files | {MANIFEST: manifest(files)}, remove=ours - set(files) - read_here)
        return folder

    def _options(self, folder: Path) -> dict[str, Any] | None:
        """What `analyse` needs to make this report from that folder, unless some input was in memory."""
        study, data, truth = self.study, self.study.data, self.analysis.truth
        features = data.options.get("features", "")
        by_name = study.method.name != "estimator" if study.method else bool(study.label_columns)
        in_files = isinstance(features, str | os.PathLike) and (truth is None or truth.name in data.columns)
        if not ((data.path or data.example) and by_name and in_files):
            return None
        source = {"data": masked_path(data.path, folder)} if data.path else {"example": data.example}
        options = source | record.settings(self.analysis) | {"lang": self.say.lang}
        return options | ({"features": masked_path(Path(features).expanduser(), folder)} if features else {})


def as_formats(format: Names) -> list[str]:
    formats = [one_of("format", name.lower(), FORMATS) for name in as_list(format) or FORMATS[:3]]
    if "hwpx" in formats and not find_spec("hwpx"):
        raise InputError("extra", extra="hwpx", package="python-hwpx")
    return formats


def _is_same_file(one: Path, other: Path) -> bool:
    """By the disk's own word, since Members.csv and members.csv may be one file."""
    return one.exists() and other.exists() and one.samefile(other)
