"""A saved report, opened to go on with it or to assign new rows."""

import io
import json
import zipfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

import pandas as pd

from clusterval.app.form.choices import Choices
from clusterval.app.form.doubts import doubt_of, raised
from clusterval.app.form.named import NamedClusters, packed
from clusterval.app.form.naming import table_of
from clusterval.app.form.words import Remark
from clusterval.data.read.archives import plain_zip
from clusterval.data.read.files import Upload
from clusterval.data.read.source import read_grid
from clusterval.errors import InputError
from clusterval.pipeline import Pipeline
from clusterval.replay.migration import settings_of_record
from clusterval.replay.old_logs import OldLog
from clusterval.replay.records import as_record
from clusterval.report.record import values_digest

NEEDED = ("record.json", "codebook.csv", "assign.json", "members.csv")
MAX_SWELLING = 30  # our own files pack to about a fifth
SMALL = 5_000_000  # bytes that are always allowed, however well they were packed


@dataclass(frozen=True)
class SavedReport:
    record: dict[str, Any]
    files: dict[str, bytes]


def saved_report(uploads: list[Upload]) -> SavedReport:
    """From the files of its folder, or from a zip of it."""
    files = {upload.name: upload.content for upload in uploads if upload.name in NEEDED}
    for upload in [] if files else uploads:
        files |= _unpacked(upload)
    if not {"record.json", "codebook.csv"} <= files.keys():
        raise InputError("assign_folder", folder="")
    with suppress(ValueError, TypeError, RecursionError):
        return SavedReport(as_record(dict(json.loads(files["record.json"]))), files)
    raise InputError("assign_damaged", file="record.json")


def _unpacked(upload: Upload) -> dict[str, bytes]:
    try:
        checked = plain_zip(upload)
    except InputError as error:
        raise InputError("zip_swollen" if error.code == "file_swollen" else "zip_damaged", file=upload.name) from None
    with zipfile.ZipFile(checked.open()) as archive:
        paths = [path for path in archive.namelist() if PurePosixPath(path).name in NEEDED]
        # Parsing takes many times a file's size, so these get less room than a table does.
        if sum(archive.getinfo(path).file_size for path in paths) > SMALL + MAX_SWELLING * len(upload.content):
            raise InputError("zip_swollen", file=upload.name)
        return {PurePosixPath(path).name: archive.read(path) for path in paths}


def restored(fresh: Choices, saved: SavedReport, is_same_file: bool) -> Choices:
    """The report's choices, made again for the file that `fresh` holds."""
    choices = _with_options(fresh, saved, is_same_file)
    choices = _with_codebook(choices, saved, is_same_file)
    is_same = is_same_file or _has_same_values(choices, saved)
    settings = saved.record["settings"]
    choices = replace(choices, choose=saved.record["chosen"] if is_same else settings.get("choose"))
    named = NamedClusters(tuple(settings.get("names") or ()), settings.get("reason") or "")
    if not (named.names or named.reason):
        return choices
    if is_same and "members.csv" in saved.files:
        members = _members(choices, saved, is_same_file)
        names = (*named.names, *[""] * len(members))[: len(members)]
        named = NamedClusters(names, named.reason, table_of(choices.pipeline), members)
    return replace(choices, named=(named,))


def remarks_on(choices: Choices, is_same_file: bool) -> tuple[Remark, ...]:
    """What could not be restored."""
    remarks = [] if is_same_file else [Remark("form.other_data")]
    if any(not named.members for named in choices.named):
        remarks.append(Remark("form.names_left"))
    return tuple(remarks)


def _with_options(fresh: Choices, saved: SavedReport, is_same_file: bool) -> Choices:
    options = {name: value for name, value in settings_of_record(saved.record).items() if value is not None}
    if "k" in options:
        options["k"] = ",".join(map(str, options["k"]))
    if not is_same_file:  # its rows have other numbers
        options |= {"drop_rows": None, "keep_rows": None}
    return fresh.changed(options)


def _with_codebook(choices: Choices, saved: SavedReport, is_same_file: bool) -> Choices:
    """The stored lines become the user's edits, and the stored rows the user's ticks."""
    headings, *lines = read_grid(Upload("codebook.csv", saved.files["codebook.csv"])).cells.tolist()
    replay = choices.suggestion.change(codebook=pd.DataFrame(lines, columns=headings), replay=saved.record)
    if isinstance(replay.source, OldLog) or _column_names(replay) != _column_names(choices.suggestion):
        choices = choices.replaying(saved.record)  # only an earlier release read the file so
    elif is_same_file and replay.draft.left_out.keys() != choices.suggested.left_out.keys():
        dropped = replay.source.lines[list(replay.draft.left_out)].tolist()
        choices = choices.changed({"keep_rows": "all", "drop_rows": dropped or None})
    choices = choices.with_edits({entry.column: entry.fields() for entry in replay.draft.codebook.entries})
    return choices.answering(map(doubt_of, raised(choices)))


def _column_names(pipeline: Pipeline) -> list[str]:
    return [column.name for column in pipeline.source.columns]


def _has_same_values(choices: Choices, saved: SavedReport) -> bool:
    """Whether the clustered values are the report's, as when the file was only saved again."""
    with suppress(InputError):
        return values_digest(choices.pipeline.study) == saved.record.get("values_sha256")
    return False


def _members(choices: Choices, saved: SavedReport, is_same_file: bool) -> tuple[str, ...]:
    """The rows of each of the report's clusters."""
    try:
        members = pd.read_csv(io.BytesIO(saved.files["members.csv"]), usecols=["row", "cluster"], dtype=str).dropna()
        rows = members["row"].astype(int).to_numpy()
        if not is_same_file:  # the same cases in the same order, which may have moved down
            table = choices.pipeline.study.data
            rows = table.lines[table.used]
        (chosen,) = (own for own in saved.record["candidates"] if own["name"] == saved.record["chosen"])
        clusters = [rows[members["cluster"] == str(cluster)] for cluster in chosen["clusters"]]
    except (ValueError, LookupError):
        raise InputError("assign_damaged", file="members.csv") from None
    return tuple(map(packed, clusters))
