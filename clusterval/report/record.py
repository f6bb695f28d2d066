"""record.json: the facts of a report, for programs and for checking a later run against it."""

import hashlib
import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from clusterval.data.table import Table
from clusterval.document.blocks import Block, Fact
from clusterval.replay.migration import settings_of_record
from clusterval.replay.records import read_record
from clusterval.report.context import Context
from clusterval.settings import STAGES, Settings, options
from clusterval.storage.folder import is_path
from clusterval.study.study import Study

FORMAT = 2  # from 2, analysis.ipynb names its record
# The options that belong to the report, and not to its study. The others here are recorded as they came out.
_WORDING = [
    option.name
    for option in options("describe", "word")
    if option.metadata["recorded"] and option.name not in ("choose", "names", "quick")
]
_RESULTS = ("rows", "features", "candidates", "chosen", "truth")
_NOT_COMPARED = ("reason", "baseline", "first")  # a wording, and two simulations that describe the scores


def record(report: Context, blocks: list[Block]) -> dict[str, Any]:
    facts = {"format": FORMAT, "settings": _settings(report)}
    facts |= {block.key: block.value for block in blocks if isinstance(block, Fact)}
    facts["input_sha256"] = report.data.sha256.get("data")
    facts["features_sha256"] = report.data.sha256.get("features")
    facts["values_sha256"] = values_digest(report.study)
    return json.loads(json.dumps(facts, default=_plain), parse_constant=lambda _: None)  # what is not finite is null


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    return list(value) if np.iterable(value) else str(value)


def _settings(report: Context) -> dict[str, Any]:
    """The options of `analyse` that give this report. Where one was left to us, this has what we took."""
    given = report.data.settings
    recorded = [option.name for option in options(*STAGES) if option.metadata["recorded"]]
    values = {name: getattr(given, name) for name in recorded}
    return values | _files(report.data) | _method(report.study) | _description(report)


def _files(table: Table) -> dict[str, Any]:
    """A file's name stands in place of its path."""
    given = table.settings
    values = {}
    if given.features is not None:
        values["features"] = Path(given.features).name if is_path(given.features) else "array"
    if table.corpus and table.corpus.encoder.model:
        values["model"] = table.corpus.encoder.model.name
    if given.codebook is not None:
        values["codebook"] = "codebook.csv"  # the report's own copy
    return values


def _method(study: Study) -> dict[str, Any]:
    values: dict[str, Any] = {"metric": study.metric.name, "scale": study.scale, "seed": study.seed}
    values["log"] = study.log or None
    if study.method:
        algorithm = study.method.algorithm
        values["k"] = list(study.ks) if algorithm.takes_k else [study.candidates[0].k]
        values["algorithm"] = algorithm.description or algorithm.name
    else:
        values["labels"] = [candidate.name for candidate in study.candidates]
        values["noise"] = "none" if study.noise is None else str(study.noise)
    return values


def _description(report: Context) -> dict[str, Any]:
    truth = report.numbers.truth
    return {name: getattr(report.settings, name) for name in _WORDING} | {
        "quick": report.quick,
        "choose": report.chosen.name if report.by_user else None,
        "names": report.names or None,
        "truth": truth.name if truth and truth.name else None,
        "text": report.text.name if report.text else None,
    }


def difference(new: dict[str, Any], path: Path) -> str:
    """How a record stands to a stored one: a key of `notebook` in the catalogue, such as "same" or "input"."""
    old = read_record(path)
    in_memory = new["input_sha256"] is None or new["settings"].get("features") == "array"
    if any(old.get(key) != new[key] for key in ("input_sha256", "features_sha256")):
        return "input"
    old_settings = settings_of_record(old)
    if new["settings"]["choose"] == old.get("chosen"):  # a replay names it where we would now suggest another
        old_settings["choose"] = old["chosen"]
    if not _same_settings(old_settings, new["settings"]):
        return "settings"
    if old.get("values_sha256", new["values_sha256"]) != new["values_sha256"]:
        return "input" if in_memory else "reading"
    if all(_close(old[key], new[key]) for key in _RESULTS if key in old):
        return "same"
    if in_memory and "values_sha256" not in old:
        return "input_or_results"
    return "results" if old.get("rows") == new["rows"] else "reading"


def _same_settings(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """A setting that is absent has its default. What a codebook did shows in the values."""
    names = {*old, *new} - {"codebook"}
    return all(old.get(name, getattr(Settings, name, None)) == new.get(name) for name in names)


def values_digest(study: Study) -> str:
    """Of the numbers that were analysed, and of labels made elsewhere."""
    features = study.data.features
    if study.is_sparse:
        values = np.asarray(study.points.data)
    elif study.scaling.has_categories or study.data.kind.has_topics or features.empty:
        values = study.points.round(6)
    else:
        values = features.to_numpy(float)
    digest = hashlib.sha256(np.ascontiguousarray(values).data)
    for candidate in [] if study.method else study.scored:
        digest.update(candidate.partition.codes.tobytes())
    return digest.hexdigest()


def _close(a: Any, b: Any) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return all(_close(value, b.get(key)) for key, value in a.items() if key not in _NOT_COMPARED)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_close, a, b))
    return math.isclose(a, b, abs_tol=1e-9) if isinstance(a, float) and isinstance(b, float) else a == b
