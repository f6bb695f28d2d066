"""The files of a report's folder."""

import hashlib
import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from clusterval.assignment import rule
from clusterval.assignment.fitting import rule_of
from clusterval.document.blocks import Document
from clusterval.document.writers import document_bytes, md
from clusterval.errors import InputError
from clusterval.report.context import Context
from clusterval.report.members import members
from clusterval.report.notebook import analysis_notebook, masked_path
from clusterval.settings import STAGES, Settings
from clusterval.storage.folder import (
    MANIFEST,
    is_path,
    manifest,
    manifest_in,
    our_files,
    unused_path,
    user_path,
    write_all,
)
from clusterval.texts.listing import texts
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import spreadsheet

CODEBOOK = "codebook.csv"
NOTES = "notes.md"


def documents_of(document: Document, formats: list[str]) -> dict[str, bytes]:
    """The document in each format, and its figures, by their files' names."""
    images = list(product(document.figures, ("png", "svg", "pdf")))
    for figure, kind in images:
        figure.begin(kind)
    files = {f"report.{name}": document_bytes(document, name) for name in formats}
    return files | {f"figures/{figure.file}.{kind}": figure.image(kind) for figure, kind in images}


def files_of(
    report: Context, document: Document, record: dict[str, Any], formats: list[str], folder: Path
) -> dict[str, bytes]:
    """Each file by its name. From `folder`, analysis.ipynb will look for the data."""
    files = {"members.csv": spreadsheet(members(report))}  # first, so that the figures can reuse its memory
    files |= documents_of(document, formats)
    if document.notes.blocks:
        files[NOTES] = md.write(document.notes)
    files[CODEBOOK] = report.data.codebook.as_csv(report.say.lang)
    files["record.json"] = _json(record)
    files[rule.FILE] = rule_of(report.study, report.chosen, report.labels).as_json()
    if corpus := report.data.corpus:
        files["texts.csv"] = spreadsheet(texts(report))
        files |= corpus.encoder.model.files() if corpus.encoder.model else {}
    if _can_replay(report, record["settings"]):
        options = _replay_options(report, record["settings"], folder)
        files["analysis.ipynb"] = _json(analysis_notebook(options, formats, report.say))
    return files


@dataclass(frozen=True)
class Saved:
    folder: Path
    renamed: dict[str, str]  # the user's own files, which made way for ours

    def remarks(self, say: Voice) -> list[str]:
        return [say("command.kept", old=old, new=new) for old, new in self.renamed.items()]


def save(report: Context, files: dict[str, bytes], folder: Path, earlier: bytes, overwrite: bool) -> Saved:
    """Write them in place of the report whose manifest was `earlier` when the work began."""
    if manifest_in(folder) != earlier:
        raise InputError("out_taken", folder=str(folder))
    ours = our_files(folder)
    inputs = _inputs_among({*files, *ours}, folder, report)
    if clash := (inputs & set(files)) - {CODEBOOK}:
        raise InputError("out_is_input", file=min(clash))
    if CODEBOOK in files and (folder / CODEBOOK).exists() and CODEBOOK not in {*ours, *inputs}:
        raise InputError("codebook_edited", file=str(folder / CODEBOOK))

    staying = {}
    if CODEBOOK in inputs:  # it stays as it is, and on the list of our files if it was there
        files.pop(CODEBOOK, None)
        staying = {CODEBOOK: (folder / CODEBOOK).read_bytes()} if CODEBOOK in ours else {}
    replaced = {MANIFEST: hashlib.sha256(earlier).hexdigest()} if (folder / MANIFEST).exists() else {}
    replaced |= {name: digest for name, digest in ours.items() if name not in inputs}
    theirs = [name for name in files if overwrite and name not in ours and (folder / name).is_file()]
    renamed = {name: _kept_name(name, folder) for name in theirs}
    write_all(folder, {MANIFEST: manifest(files | staying)} | files, replaced, renamed)
    return Saved(folder, renamed)


def _kept_name(name: str, folder: Path) -> str:
    file = folder / name
    return unused_path(file.with_stem(f"{file.stem}-kept")).relative_to(folder).as_posix()


def _json(value: Any) -> bytes:
    return (json.dumps(value, ensure_ascii=False, allow_nan=False, indent=1) + "\n").encode()


def _inputs_among(names: set[str], folder: Path, report: Context) -> set[str]:
    """By the disk's own word, since Members.csv and members.csv may be one file."""
    sources: list[Any] = [report.data.path, report.data.settings.features, report.data.settings.codebook]
    inputs = [user_path(file) for file in sources if is_path(file)]
    present = [name for name in names if (folder / name).exists()]
    return {name for name in present if any(file.exists() and file.samefile(folder / name) for file in inputs)}


def _can_replay(report: Context, settings: dict[str, Any]) -> bool:
    """Whether every input can be named in a notebook: none was only in memory."""
    study = report.study
    given = report.data.settings
    has_data = bool(report.data.path or given.example)
    has_method = not study.method.algorithm.description if study.method else bool(study.label_columns)
    has_features = given.features is None or is_path(given.features)
    has_truth = report.numbers.truth is None or bool(settings["truth"])
    return has_data and has_method and has_features and has_truth


def _replay_options(report: Context, settings: dict[str, Any], folder: Path) -> dict[str, Any]:
    """What `analyse` needs to make this report from that folder."""
    data = report.data
    options: dict[str, Any] = (
        {"data": masked_path(data.path, folder)} if data.path else {"example": data.settings.example}
    )
    options["replay"] = "record.json"
    options |= Settings(**settings).of(*STAGES)
    options |= {name: settings[name] for name in ("seed", "choose", "names")}  # shown even at their defaults
    options["lang"] = report.say.lang
    if data.columns:
        options["codebook"] = CODEBOOK
        options["drop_rows"] = settings["drop_rows"]
    if model := data.corpus and data.corpus.encoder.model:
        options["embeddings"] = "."
        if model.is_folder:
            options["model"] = masked_path(model.place, folder)
    if is_path(data.settings.features):
        options["features"] = masked_path(user_path(data.settings.features), folder)
    return options
