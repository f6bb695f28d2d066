"""The cluster whose centre is nearest to each case of a prepared table."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from clusterval.assignment.rule import AssignmentRule
from clusterval.data.table import Table
from clusterval.errors import InputError
from clusterval.indices.metrics import unit_rows
from clusterval.indices.partition import NOISE
from clusterval.indices.scaling import Scaling
from clusterval.lexicon.words import says_nothing
from clusterval.texts.cleaning import plain, readable
from clusterval.texts.features import Encoder, Ngrams
from clusterval.texts.model import Model
from clusterval.wording.spelling import name_key


@dataclass(frozen=True)
class Placed:
    codes: np.ndarray  # each case's place among the rule's clusters, or NOISE
    is_unlike: np.ndarray  # whether it lies beyond the reach of every cluster


def placed(rule: AssignmentRule, table: Table, model_name: Any, folder: Path | None) -> Placed:
    """`folder` is the report's, which may hold what a sentence model has already worked out."""
    if not table.rows_used:
        raise InputError("few_rows", used=0, read=table.rows_read)
    if rule.text:
        return _placed_texts(rule, table.features.iloc[:, 0].tolist(), _model(rule.text, model_name, folder))
    values = _variables(rule, table)
    distances = _distances(rule, values)
    codes = _with_exceptions(rule, values, distances.argmin(axis=1))
    return Placed(codes, (distances > rule.radii).all(axis=1) | (codes == NOISE))


def _variables(rule: AssignmentRule, table: Table) -> pd.DataFrame:
    """The table's features, with each category spelled as in the report."""
    if table.features.shape[1] != len(rule.variables):
        raise InputError("assign_features", count=len(rule.variables))
    values = table.features.set_axis(rule.variables, axis=1).copy()
    for name, levels in (rule.scaling["levels"] | rule.scaling.get("orders", {})).items():
        known = {name_key(level): level for level in levels}
        unseen = [value for value in values[name].unique() if name_key(value) not in known]
        if unseen:
            raise InputError("assign_unseen", column=name, value=unseen[0])
        values[name] = values[name].astype(object).map(name_key).map(known)
    is_negative = (values[rule.scaling["logs"]] < 0).any()
    if is_negative.any() and not rule.by:  # a log of purchases may hold refunds
        raise InputError("assign_negative", column=str(is_negative.idxmax()))
    return values


def _distances(rule: AssignmentRule, values: pd.DataFrame) -> np.ndarray:
    points = Scaling(**rule.scaling).apply(values)
    if rule.unit_rows:
        with np.errstate(invalid="ignore"):  # a row of zeros has no direction, and is like no cluster
            points = unit_rows(points)
    distances = cdist(points, rule.centres, **rule.distance)
    return np.nan_to_num(distances, nan=np.finfo(float).max)


def _with_exceptions(rule: AssignmentRule, keys: pd.DataFrame, nearest: np.ndarray) -> np.ndarray:
    """The report's own rows keep their clusters, also where another centre is nearer."""
    if not rule.exceptions:
        return nearest
    return np.array([rule.exceptions.get(key, code) for key, code in zip(fingerprints(keys), nearest, strict=True)])


def fingerprints(rows: pd.DataFrame) -> list[str]:
    found = []
    for row in rows.to_numpy():
        line = "|".join(f"{cell:.9g}" if isinstance(cell, float) else cell for cell in row)
        found.append(hashlib.sha256(line.encode()).hexdigest()[:16])
    return found


def text_keys(cells: Iterable[str]) -> pd.DataFrame:
    return pd.DataFrame([plain(cell) for cell in cells])


def _model(text: dict[str, Any], name: Any, folder: Path | None) -> Model | None:
    if name:
        return Model(name, folder)
    if "model" not in text:
        return None
    if text["is_folder"]:
        raise InputError("assign_model", model=text["model"])
    return Model(text["model"], folder)


def _placed_texts(rule: AssignmentRule, cells: list[str], model: Model | None) -> Placed:
    text = rule.text or {}
    ngrams = Ngrams(text.get("ngrams", []), text.get("weights"), text.get("axes"))
    words = [plain(cell) for cell in cells]
    least_known = 0 if model else text["least_known"]
    is_foreign = ngrams.known_shares(words) < least_known  # such a text gets its direction from a few chance letters

    if "floods" in text:
        features = Encoder(ngrams, model, text.get("centre")).features(cells)
        distances = topic_distances(rule, features)
        distances[[says_nothing(cell) for cell in cells]] = np.inf
    else:
        points = model.embed([readable(cell) for cell in cells]) if model else ngrams.embed(words)
        is_empty = ~points.any(axis=1)
        points[is_empty, -1] = 1
        is_foreign |= is_empty
        distances = _distances(rule, pd.DataFrame(points))

    nearest = np.where(np.isinf(distances).all(axis=1), NOISE, distances.argmin(axis=1))
    codes = _with_exceptions(rule, text_keys(cells), nearest)
    return Placed(codes, (distances > rule.radii).all(axis=1) | is_foreign | (codes == NOISE))


def topic_distances(rule: AssignmentRule, features: Any) -> np.ndarray:
    """Cosine distances. A flood takes only texts that repeat its own."""
    distances = 1 - features @ np.array(rule.centres, features.dtype).T
    is_barred = (rule.text or {})["floods"] & (distances > rule.radii)
    return np.where(is_barred, np.inf, distances)
