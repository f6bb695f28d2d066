"""The files that the form gives. All are made in memory, so that none is left behind however the program ends."""

from pathlib import Path
from typing import Any

from clusterval.app.form.choices import Choices
from clusterval.app.form.report_step import worded
from clusterval.app.form.saved import SavedReport
from clusterval.app.form.words import FormVoice
from clusterval.app.replies import as_file, zipped
from clusterval.assignment.assigning import assign_rows
from clusterval.assignment.fitting import rule_of
from clusterval.assignment.rule import FILE, AssignmentRule, parsed_rule
from clusterval.data.read.files import Upload
from clusterval.document.writers import document_bytes
from clusterval.errors import InputError
from clusterval.report.saving import files_of
from clusterval.settings import Settings, as_formats
from clusterval.storage.folder import DEFAULT_REPORT, MANIFEST, manifest

TABLES = ("csv", "xlsx", "sav")


def download(choices: Choices, say: FormVoice, kind: str) -> dict[str, Any]:
    """`kind` is a document's format, a table's, or "zip" for the whole folder."""
    if kind in TABLES:
        return assigned(choices, choices.file, kind, say)
    report = worded(choices, say.lang).report
    if kind == "zip":
        files = files_of(report, report.document, report.record, as_formats(None), Path(DEFAULT_REPORT))
        return as_file(f"{DEFAULT_REPORT}.zip", zipped({MANIFEST: manifest(files)} | files))
    (format,) = as_formats(kind)
    return as_file(f"{Path(choices.name).stem}-report.{format}", document_bytes(report.document, format))


def figure(choices: Choices, say: FormVoice) -> dict[str, Any]:
    """The one that goes with the paragraph."""
    (overview,) = worded(choices, say.lang).report.short.figures
    return as_file(f"{Path(choices.name).stem}-clusters.png", overview.image())


def assigned(source: Choices | SavedReport, rows: Any, kind: str, say: FormVoice, **options: Any) -> dict[str, Any]:
    """A file or a DataFrame, with the clusters of a report."""
    done = assign_rows(_rule(source, say.lang), rows, Settings(lang=say.lang, **options))
    stem = Path(rows.name).stem if isinstance(rows, Upload) else "DataFrame"
    name = f"{stem}-assigned.{kind}"
    return as_file(name, done.file_bytes(name)) | {"notes": done.outcome(say), "warns": done.warns}


def _rule(source: Choices | SavedReport, lang: str) -> AssignmentRule:
    if isinstance(source, Choices):
        report = worded(source, lang).report
        return parsed_rule(rule_of(report.study, report.chosen, report.labels).as_json())
    if FILE not in source.files:
        raise InputError("assign_earlier", folder="")
    return parsed_rule(source.files[FILE])
