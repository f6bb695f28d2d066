"""From a study and its chosen clusters to the rule that gives a new row one of them."""

from dataclasses import asdict, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from clusterval.assignment.nearest import fingerprints, text_keys, topic_distances
from clusterval.assignment.reading import cells_sha256
from clusterval.assignment.rule import AssignmentRule
from clusterval.data.conditions import values_by_column
from clusterval.data.dates import last_day
from clusterval.data.table import Table, as_table
from clusterval.indices.partition import NOISE
from clusterval.logs.customers import Customers, customers_in
from clusterval.logs.variables import variable_of
from clusterval.replay.old_logs import old_ranges
from clusterval.settings import as_list
from clusterval.study.comparison import Candidate
from clusterval.study.study import Study
from clusterval.texts.cleaning import plain
from clusterval.texts.corpus import Corpus
from clusterval.texts.graph import centroids, likeness
from clusterval.texts.study import SAME_MATTER, TextStudy
from clusterval.wording.spelling import as_text

FENCE = 3  # interquartile ranges beyond the upper quartile of a cluster's own distances
MAX_REACH = 1.1  # times the distance of a cluster's farthest member
FAMILIAR = 0.6  # of the usual share of a text that the features can see
UNLIKE = 0.1  # the share of a topic's own texts that fit it too poorly to count as like it
SAMPLED_TEXTS = 2_000


def rule_of(study: Study, chosen: Candidate, names: list[str]) -> AssignmentRule:
    """It has no centres if new rows cannot be placed."""
    if not study.metric.has_coordinates or study.steps or study.is_sparse:
        return AssignmentRule()
    table = as_table(study.data)
    rule = AssignmentRule(
        clusters=[as_text(cluster) for cluster in chosen.partition.clusters],
        names=names,
        noise=as_text(NOISE if study.noise is None else study.noise),
        variables=list(table.features),
        embedded=not table.kind.has_variables,
        scaling=asdict(study.scaling),
        unit_rows=study.metric.on_unit_rows,
        input_sha256=table.sha256.get("data"),
        reading={name: value for name, value in table.settings.of("open").items() if name != "example"},
        left_out=table.left_out.index.tolist(),
    )
    rule = _with_columns(rule, table)
    if isinstance(study, TextStudy):
        return _with_topics(rule, study, chosen)
    return _with_centres(rule, study, chosen)


def _with_columns(rule: AssignmentRule, table: Table) -> AssignmentRule:
    """How the columns that are needed were read, and what they held."""
    if not table.source:
        return rule
    source = table.source.without(table.source.positions(rule.left_out))
    raw = {column.name: column for column in source.columns}
    needed = table.codebook.having("text")[:1] if table.corpus else table.codebook.having("variable")
    needed = [entry for entry in needed if entry.column in raw]
    amounts = [entry for entry in needed if entry.type == "number" and not raw[entry.column].combine]
    numbers = {entry.column: entry.read(raw[entry.column]).numbers for entry in amounts}
    dated = [entry for entry in needed if entry.type == "date"]
    compared = [entry for entry in table.codebook.having("outcome") if entry.scale]
    rule = replace(
        rule,
        codebook=[entry.fields() for entry in needed],
        units={entry.column: raw[entry.column].unit for entry in needed},
        labels={entry.column: list(raw[entry.column].values) for entry in needed},
        ranges={name: _usual_range(values) for name, values in numbers.items()},
        dates=table.settings.dates,
        latest={entry.column: last_day(entry.read(raw[entry.column]), table.settings.dates) for entry in dated},
        cells_sha256=cells_sha256(table.source) if rule.left_out and not rule.input_sha256 else None,
        compared=[entry.fields() for entry in compared],
    )
    customers = customers_in(table)
    return _with_log(rule, table, customers) if customers else rule


def _with_log(rule: AssignmentRule, table: Table, customers: Customers) -> AssignmentRule:
    parts = customers.parts
    rule = replace(rule, by=parts.customer, dates=parts.dates or rule.dates)
    if not customers.account:
        return replace(rule, ranges=rule.ranges | old_ranges(customers.log))
    ours = [name for name, column in table.columns.items() if variable_of(column)]
    others = [entry for entry in table.codebook.entries if entry.column in parts.columns + ours]
    log = {
        "parts": {part: name for part, name in parts.options().items() if part != "dates"},
        "lines": [entry.fields() for entry in others if entry.role != "variable"],
        "days": customers.days,
        "drop_where": values_by_column(customers.log, table.settings.drop_where),
        "keep_rows": as_list(table.settings.keep_rows),
    }
    return replace(rule, log=log)


def _usual_range(values: np.ndarray) -> list[float]:
    values = values[np.isfinite(values) & (values != 0)]
    if not len(values):
        return [0, 0]
    return np.quantile(values, [0.005, 0.995], method="nearest").tolist()


def _with_centres(rule: AssignmentRule, study: Study, chosen: Candidate) -> AssignmentRule:
    members = chosen.partition.members()
    codes = chosen.partition.codes
    options: dict[str, Any]
    if _goes_by_centroids(study):
        options = {"metric": "euclidean"}
        centres = np.array([study.points[rows].mean(axis=0) for rows in members])
    else:
        options = study.metric.scipy_options(study.points)
        within = chosen.result("silhouette").a
        medoids = [rows[np.nanargmin(within[rows])] for rows in members]
        centres = study.points[medoids]
    distances = cdist(study.points, centres, **options)

    strays = np.flatnonzero(distances.argmin(axis=1) != codes)  # a tree's clusters need not be the nearest
    corpus = as_table(study.data).corpus
    keys = text_keys(corpus.cells[strays]) if corpus else study.data.features.iloc[strays]
    return replace(
        rule,
        distance={name: np.asarray(value).tolist() for name, value in options.items()},
        centres=centres.tolist(),
        radii=[_radius(distances[rows, cluster]) for cluster, rows in enumerate(members)],
        exceptions=_exceptions(keys, codes[strays]),
    )


def _goes_by_centroids(study: Study) -> bool:
    """Otherwise a cluster's centre is its medoid."""
    has_means = study.metric.is_euclidean or study.metric.on_unit_rows
    if not study.method:
        return has_means
    algorithm = study.method.algorithm
    return algorithm.convex or (has_means and not algorithm.on_matrix)


def _radius(distances: np.ndarray) -> float:
    low, high = np.percentile(distances, [25, 75])
    fence = high + FENCE * (high - low) if high > low else np.inf
    return float(min(fence, MAX_REACH * distances.max()))


def _exceptions(keys: pd.DataFrame, codes: np.ndarray) -> dict[str, int]:
    return dict(zip(fingerprints(keys), codes.tolist(), strict=True))


def _with_topics(rule: AssignmentRule, study: TextStudy, chosen: Candidate) -> AssignmentRule:
    corpus = study.corpus
    text = _text_features(corpus)
    is_stray = corpus.copies > 1  # a near copy could be routed otherwise than the first
    if study.by_modularity:
        rule = _with_communities(replace(rule, text=text), study, chosen)
        is_stray |= topic_distances(rule, corpus.features).argmin(axis=1) != study.of_texts(chosen)
    else:
        text["axes"] = corpus.encoder.ngrams.axes.tolist()
        rule = _with_centres(replace(rule, text=text), study, chosen)
    strays = is_stray[corpus.places]
    exceptions = _exceptions(text_keys(corpus.cells[strays]), chosen.partition.codes[strays])
    return replace(rule, exceptions=rule.exceptions | exceptions)


def _text_features(corpus: Corpus) -> dict[str, Any]:
    ngrams = corpus.encoder.ngrams
    sample = corpus.texts[:: len(corpus.texts) // SAMPLED_TEXTS + 1]
    shares = ngrams.known_shares([plain(text) for text in sample])
    text = {
        "ngrams": ngrams.ngrams,
        "weights": ngrams.weights.tolist(),
        "without_markup": True,
        "least_known": float(min(np.quantile(shares, 0.02), FAMILIAR * np.median(shares))),
    }
    if model := corpus.encoder.model:
        text |= {"model": model.name, "is_folder": model.is_folder, "centre": corpus.encoder.centre.tolist()}
    return text


def _with_communities(rule: AssignmentRule, study: TextStudy, chosen: Candidate) -> AssignmentRule:
    features = study.corpus.features
    codes = study.of_texts(chosen)
    topics = slice(-chosen.k, None)  # texts without a topic would come first
    fits = likeness(features, codes)[:, topics]
    is_flood = np.isin(range(chosen.k), codes[study.apart > 0])
    radii = []
    for topic in range(chosen.k):
        least_fit = SAME_MATTER if is_flood[topic] else np.quantile(fits[codes == topic, topic], UNLIKE)
        radii.append(1 - float(least_fit))
    centres = centroids(features, codes)[topics].astype(float).round(5)
    text = (rule.text or {}) | {"floods": is_flood.tolist()}
    return replace(rule, text=text, centres=centres.tolist(), radii=radii)
