"""What reports that were stored by an earlier release need in order to replay."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from clusterval.indices.metrics import find_metric
from clusterval.settings import Settings
from clusterval.storage.folder import is_path, our_files

_COMPARED = ("k", "algorithm", "metric", "scale", "seed", "columns", "exclude", "labels", "sheet", "header")
_ROLES = dict.fromkeys(["category", "not_chosen", "background", "blanks", "beside_text"], "outcome")
_ROLES["identifier"] = "id"


def record_of_old_notebook(settings: Settings) -> str | None:
    """A notebook of format 1 does not name its record. It is known by running beside it, with every setting given."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # no record, or not one of ours
        record = json.loads(Path("record.json").read_bytes())
        is_same_call = all(record["settings"].get(name) == getattr(settings, name) for name in _COMPARED)
        if record["format"] == 1 and is_same_call:
            return "record.json"
    return None


def stored_codebook(settings: Settings) -> Path | None:
    """The one that we wrote beside the record."""
    folder = Path(settings.replay).parent if is_path(settings.replay) else None
    return folder / "codebook.csv" if folder and "codebook.csv" in our_files(folder) else None


def codebook_of_record(record: dict[str, Any], settings: Settings) -> Path | pd.DataFrame:
    """For a notebook that names no codebook: the one in its folder, or else one made from the record's lists."""
    if stored := stored_codebook(settings):
        return stored
    roles = {name: _ROLES.get(reason, "ignore") for name, reason in record["set_aside"].items()}
    if "keywords" in record:
        roles[record["settings"]["text"]] = "text"
    lines = [{"column": name, "role": role} for name, role in roles.items()]
    if "keywords" not in record and settings.features is None:
        has_no_codebook = "values_sha256" not in record
        as_typed = {"type": "number", "missing": "none"} if has_no_codebook else {}
        lines += [{"column": name, "role": "variable"} | as_typed for name in record["features"]]
    return pd.DataFrame(lines).fillna("")


def method_of_record(record: dict[str, Any], settings: Settings) -> Settings:
    """Format 1 clustered in the file's order. It could also hold a scaling that means nothing for its metric."""
    if record["format"] != 1:
        return settings
    is_meaningless = settings.scale not in find_metric(settings.metric or "euclidean").scales  # Jaccard on z-scores
    return replace(settings, file_order=True, scale=None if is_meaningless else settings.scale)


def settings_of_record(record: dict[str, Any]) -> dict[str, Any]:
    """The record's settings, with those that its format left unsaid."""
    unsaid: dict[str, Any] = {"file_order": True} if record.get("format") == 1 else {}
    settings = record.get("settings", {})
    if "fill_down" not in settings:  # then no cell was filled, and no matrix or amount was converted
        unsaid |= {"fill_down": "none", "similarities": "no"} | ({"refund": "none"} if settings.get("by") else {})
    return unsaid | settings


def with_named_logs(rule: dict[str, Any]) -> dict[str, Any]:
    """Up to format 2, assign.json's scaling only said whether all the numbers were logged."""
    scaling = dict(rule.get("scaling", {}))
    if "log" not in scaling:
        return rule
    categories = {*scaling["levels"], *scaling.get("orders", {})}
    numbers = [name for name in rule["variables"] if name not in categories]
    scaling["logs"] = numbers if scaling.pop("log") else []
    return rule | {"scaling": scaling}
