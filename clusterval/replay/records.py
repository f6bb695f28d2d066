"""Take a table as a stored report did, also where we would now suggest otherwise. `replay` names its record.json."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clusterval.data.drafting import draft_of
from clusterval.data.read.source import Source
from clusterval.data.suggest.draft import Draft
from clusterval.errors import InputError, at_most
from clusterval.replay.migration import codebook_of_record, settings_of_record, stored_codebook
from clusterval.settings import Settings, as_list
from clusterval.settings import options as settings_options
from clusterval.storage.folder import is_path, sha256, user_path

if TYPE_CHECKING:
    from clusterval.study.study import Study

Record = dict[str, Any]
_FOUND_BY_US = ("total", "statistic")  # the reasons for which rows went without the user's word


def read_record(path: Path) -> Record:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        raise InputError("record", file=path.name) from None


def as_record(replay: Any) -> Record:
    """`replay` is a record.json, or its contents."""
    record = read_record(user_path(replay)) if is_path(replay) else replay
    if not {"format", "settings", "features", "set_aside", "candidates", "chosen"} <= record.keys():
        raise InputError("record", file="record.json")
    return record


def stored_record(replay: Any, source: Source) -> Record | None:
    """The record that `replay` names or is, if it was made from this very file."""
    if replay is None:
        return None
    record = as_record(replay)
    return record if record.get("input_sha256") == source.sha256 else None


def with_stored_options(options: dict[str, Any], data: Any) -> dict[str, Any]:
    """The options, and where they are silent, those by which the report in `replay` found its cases and its labels."""
    if options.get("replay") is None:
        return options
    record = as_record(options["replay"])
    stored = settings_of_record(record)
    names = [option.name for option in settings_options("open", "log")] + ["drop_where"]
    if stored.get("labels") and not {"k", "algorithm"} & options.keys():
        names += ["labels", "scale", "log", "metric", "noise", "made_by"]
    if is_path(data) and user_path(data).is_file():
        dropped = [row for row, reason in record.get("left_out", {}).items() if reason == "dropped"]
        if sha256(user_path(data)) == record.get("input_sha256"):
            names.append("drop_rows")
        elif dropped and options.get("drop_rows") is None and options.get("keep_rows") is None:
            raise InputError("replay_rows", rows=at_most(dropped, 20))
    return {name: stored[name] for name in names if stored.get(name) is not None} | options


def replayed_draft(record: Record, source: Source, settings: Settings) -> Draft:
    """The record's rows and variables, with whatever the settings add to them, and no doubts."""
    reasons = record.get("left_out", {})  # by row number
    if "left_out" in record:
        decided = {*as_list(record["settings"].get("drop_rows")), *as_list(settings.keep_rows)}
        unasked = [row for row, reason in reasons.items() if reason in _FOUND_BY_US and row not in decided]
        dropped = as_list(settings.drop_rows) + ([] if "all" in decided else unasked)
        settings = replace(settings, keep_rows="all", drop_rows=dropped)
    if settings.codebook is None:
        settings = replace(settings, codebook=codebook_of_record(record, settings))
    draft = draft_of(source, settings, strict=False)
    left_out = {row: reasons.get(str(source.lines[row]), reason) for row, reason in draft.left_out.items()}
    return replace(draft, left_out=left_out, flags=(), questions=())


def for_changed_file(settings: Settings) -> Settings:
    """The stored scales and roles still hold, but the cells are checked as new ones are."""
    if settings.replay is None:
        return settings
    if settings.codebook is None:
        settings = replace(settings, codebook=stored_codebook(settings))
    return replace(settings, replay=None)


def replayed_choice(record: Record, study: "Study", settings: Settings) -> dict[str, str]:
    """The keyword of Report that keeps the record's candidate, where we would now suggest another."""
    (stored,) = (own for own in record["candidates"] if own["name"] == record["chosen"])
    is_there = any((own.name, own.sizes) == (stored["name"], stored["sizes"]) for own in study.scored)
    if settings.choose is not None or not is_there or study.described().name == stored["name"]:
        return {}
    return {"choose" if record.get("chosen_by") == "user" else "stored_choice": stored["name"]}


def sorts_its_texts(record: Record | None) -> bool:
    """A record that does not say so took them in the file's order, which settled its ties and its random draws."""
    return not record or bool(record.get("texts_sorted"))
