"""record.json: the facts of a report, for programs and for checking a later run against it."""

import hashlib
import json
import math
import os
from pathlib import Path
from typing import Any

import numpy as np

from clusterval.errors import InputError
from clusterval.prose.methods import estimator_name, versions
from clusterval.study.analysis import Analysis
from clusterval.study.candidates import HIGHER_IS_BETTER, Candidate
from clusterval.study.structure import Structure
from clusterval.study.study import Study

FORMAT = 1
_RESULTS = ("rows", "features", "candidates", "suggested", "chosen", "truth")


def record(analysis: Analysis) -> dict[str, Any]:
    study, data = analysis.study, analysis.study.data
    facts = {
        "format": FORMAT,
        "rows": {"read": data.rows_read, "used": data.rows_used},
        "left_out": dict(zip(data.left_out.index, data.left_out_reasons, strict=True)),
        "features": list(data.features),
        "set_aside": data.set_aside,
        "reading": [{"code": note.code, **note.values} for note in data.notes],
        "settings": settings(analysis),
        "candidates": [_candidate(candidate, study) for candidate in study.candidates],
        "suggested": study.suggested,
        "chosen": analysis.chosen.name,
        "chosen_by": "user" if analysis.by_user else "rule",
        "structure": _structure(analysis.structure),
        "stability": {
            name: {"jaccard": s.jaccard.tolist(), "rows": s.rows} for name, s in analysis.stabilities.items()
        },
        "truth": analysis.agreement and {"column": analysis.agreement.column, "ari": analysis.agreement.ari},
        "findings": [{"code": finding.code, **finding.evidence} for finding in analysis.findings],
        "input_sha256": data.sha256.get("data"),
        "features_sha256": data.sha256.get("features"),
        "values_sha256": _values_digest(study),
        "versions": versions(),
    }
    return _strict(facts)


def settings(analysis: Analysis) -> dict[str, Any]:
    """The options of `analyse` that give this report, with a file's name in place of its path."""
    study, method = analysis.study, analysis.study.method
    options = dict(study.data.options)
    if "features" in options:
        is_file = isinstance(options["features"], str | os.PathLike)
        options["features"] = Path(options["features"]).name if is_file else "array"
    if "codebook" in options:
        options["codebook"] = "codebook.csv"  # the report's own copy
    if method:
        options["k"] = [candidate.k for candidate in study.candidates]
        options["algorithm"] = estimator_name(method.algorithm) if method.name == "estimator" else method.name
    else:
        options |= {"labels": [c.name for c in study.candidates], "noise": str(study.noise).replace("None", "none")}
    options |= {"metric": study.metric, "scale": study.scale, "seed": study.seed, "quick": analysis.quick}
    options |= {"choose": analysis.chosen.name if analysis.by_user else None, "names": analysis.names or None}
    options["truth"] = None if analysis.truth is None else analysis.truth.name
    options["text"] = None if analysis.texts is None else analysis.texts.name
    return _strict(dict(sorted(options.items())))


def difference(new: dict[str, Any], path: Path) -> str:
    """How a record stands to a stored one: "same", "input", "settings" or "results"."""
    try:
        old = dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        raise InputError("record", file=path.name) from None
    in_memory = new["input_sha256"] is None or new["settings"].get("features") == "array"
    if any(old.get(key) != new[key] for key in ("input_sha256", "features_sha256")):
        return "input"
    if not _same_settings(old.get("settings", {}), new["settings"]):
        return "settings"
    if old.get("values_sha256", new["values_sha256"]) != new["values_sha256"]:
        return "input" if in_memory else "reading"
    if all(_close(old[key], new[key]) for key in _RESULTS if key in old):
        return "same"
    return "input_or_results" if in_memory and "values_sha256" not in old else "results"


def _same_settings(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """A setting that is absent is one that was not set, as in a record from before that setting existed."""
    return all((old.get(name) or None) == (new.get(name) or None) for name in {*old, *new})


def _values_digest(study: Study) -> str:
    """Of the numbers that were analysed, and of labels made elsewhere."""
    digest = hashlib.sha256(np.ascontiguousarray(study.data.features.to_numpy(float)).data)
    for candidate in [] if study.method else study.scored:
        assert candidate.partition
        digest.update(candidate.partition.codes.tobytes())
    return digest.hexdigest()


def _structure(structure: Structure | None) -> dict[str, Any]:
    if not structure or structure.found is None:
        return {"found": None, "reason": structure.reason if structure else "quick"}
    curves = structure.curves.reset_index().to_dict("records")
    return {"found": structure.found, "rows": structure.rows, "curves": curves}


def _candidate(candidate: Candidate, study: Study) -> dict[str, Any]:
    facts = {"name": candidate.name, "k": candidate.k, "sizes": candidate.sizes, "coverage": candidate.coverage}
    facts |= {index: candidate.score(index) for index in (*HIGHER_IS_BETTER, "inertia")}
    if s := candidate.silhouette:
        facts |= {"clusters": s.partition.clusters, "by_cluster": s.by_cluster.tolist(), "interval": s.interval}
    if study.rows_differ:
        facts["shared_silhouette"] = study.shared_silhouettes.get(candidate.name)
    return facts | ({"reason": str(candidate.problem)} if candidate.problem else {})


def _strict(value: Any) -> Any:
    """Only what strict JSON holds: a number that is not finite becomes null."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, dict):
        return {str(key): _strict(item) for key, item in value.items()}
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, int | str):
        return value
    return [_strict(item) for item in value] if np.iterable(value) else str(value)


def _close(a: Any, b: Any) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return all(_close(value, b.get(key)) for key, value in a.items())
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_close, a, b))
    return math.isclose(a, b, abs_tol=1e-9) if isinstance(a, float) and isinstance(b, float) else a == b
