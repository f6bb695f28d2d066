"""Judge my clusters: the columns of labels, the space that made them, and the method."""

from typing import Any
from weakref import WeakKeyDictionary

import pandas as pd

from clusterval.app.form.choices import Choices
from clusterval.app.form.words import FormVoice
from clusterval.data.columns import Column, find_columns
from clusterval.data.solutions import could_be_labels, is_by_product, is_solution, may_be_solution, method_of
from clusterval.data.table import Table
from clusterval.errors import InputError
from clusterval.indices.metrics import find_metric
from clusterval.indices.partition import NOISE, as_categories
from clusterval.origin.evidence import Evidence, evidence_of, saved_scores
from clusterval.origin.question import advice, printed_fit, printed_score, suggestion_of
from clusterval.settings import Settings
from clusterval.study.makers import MAKERS, makers_of
from clusterval.study.outside import is_negative
from clusterval.study.space import can_take_logs, default_metric

MAX_NOISE_CHOICES = 40
_evidence: WeakKeyDictionary[Table, dict[Any, Any]] = WeakKeyDictionary()


def judge(choices: Choices, labels: list[str]) -> Choices:
    """Judge these columns of labels, or with none go back to clustering. A switch between the two resets the method."""
    if bool(labels) == bool(choices.options["labels"]):
        return choices.changed({"labels": labels or None})
    afresh = dict.fromkeys(["k", "algorithm", "scale", "log", "made_by"])
    return choices.changed(afresh | {"labels": labels or None, "noise": NOISE})


def made_by(choices: Choices, column: str, words: str) -> Choices:
    """Record the method that made one solution. Any solution that has none yet gets it too."""
    makers = _makers(choices)
    makers = {name: maker or words for name, maker in makers.items()} | {column: words}
    if len(set(makers.values())) == 1:
        return choices.changed({"made_by": words or None})
    return choices.changed({"made_by": "; ".join(f"{name}={maker}" for name, maker in makers.items() if maker)})


def solutions_in(choices: Choices) -> list[str]:
    """The columns that look like saved clusters. Of those with the same partition, only the first is listed."""
    found: dict[bytes, str] = {}
    items = {entry.column for entry in choices.suggested.codebook.entries if entry.reason == "item"}
    for column in choices.pipeline.source.columns:
        if column.name in items or not may_be_solution(column):
            continue
        found.setdefault(pd.factorize(column.text)[0].tobytes(), column.name)
    return list(found.values())


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    columns = choices.pipeline.source.columns
    shown: dict[str, Any] = {
        "solutions": solutions_in(choices),
        "left_over": [column.name for column in columns if is_solution(column) or is_by_product(column)],
        "possible": [column.name for column in columns if could_be_labels(column)],
        "labels": [column.name for column in _ticked(choices)],
    }
    if not shown["labels"]:
        return shown
    shown |= {"makers": _makers(choices), "methods": MAKERS} | _noise(choices, say)
    try:
        shown["loggable"] = loggable(choices, say)
        return shown | _space(choices, say)
    except InputError as error:
        return shown | {"problem": say.error(error)}


def loggable(choices: Choices, say: FormVoice) -> list[dict[str, str]]:
    """The variables that have logarithms."""
    table = choices.pipeline.table
    if not can_take_logs(table, find_metric(choices.options["metric"] or default_metric(table))):
        return []
    lowest = table.features.select_dtypes("number").min()
    return [{"name": name, "heading": table.heading(name, say)} for name in lowest.index[lowest >= 0]]


def _ticked(choices: Choices) -> list[Column]:
    return find_columns(choices.options["labels"], choices.pipeline.source.columns)


def _makers(choices: Choices) -> dict[str, str]:
    return makers_of({column.name: method_of(column) for column in _ticked(choices)}, choices.options["made_by"])


def _noise(choices: Choices, say: FormVoice) -> dict[str, Any]:
    """The labels that could be noise, each with its value label, and the one now taken as noise."""
    labels: dict[str, str] = {}
    for column in _ticked(choices):
        words = dict(column.values)
        for code in as_categories(column.labels()).clusters[:MAX_NOISE_CHOICES]:
            labels.setdefault(code, f"{code} {words.get(code, '')}".strip())
    noise = str(choices.options["noise"])
    offered = {code: words for code, words in labels.items() if code == noise or not is_negative(code)}
    if any(map(is_negative, labels)):
        offered[str(NOISE)] = say("form.noise_negative")
    return {"noise": noise if noise in offered else "none", "noise_choices": list(offered.items())}


def _space(choices: Choices, say: FormVoice) -> dict[str, Any]:
    """Worked out once for each table, since every click on the card shows it again."""
    table = choices.pipeline.table
    settings = choices.pipeline.settings
    known = _evidence.setdefault(table, {})
    key = str(settings.noise), str(settings.log), settings.made_by, say.lang
    if key not in known:
        evidence = evidence_of(table, settings)
        known[key] = _scalings(evidence, settings, say) if evidence else {}
    return known[key]


def _scalings(evidence: Evidence, settings: Settings, say: FormVoice) -> dict[str, Any]:
    saved = saved_scores(evidence, settings)
    suggestion = suggestion_of(evidence, saved)
    rows = []
    for scale, fits in evidence.fits.items():
        pairs = zip(fits, evidence.scores[scale], strict=True)
        cells = [{"fit": printed_fit(fit), "score": printed_score(score)} for fit, score in pairs]
        is_suggested = bool(suggestion and suggestion.options == {"scale": scale})
        rows.append({"scale": scale, "name": evidence.name_of(scale), "cells": cells, "is_suggested": is_suggested})
    return {
        "scored": [solution.name for solution in evidence.solutions],
        "scalings": rows,
        "advice": " ".join(advice(evidence, saved, say)),
        "is_poor": bool(evidence.poor),
        "saved": {"names": saved.names, "are_shown": saved.are_shown} if saved else None,
    }
