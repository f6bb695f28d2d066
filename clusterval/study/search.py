"""The two ways to make a study: cluster over a range of k, or take labels made elsewhere."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from clusterval.data.columns import find_columns
from clusterval.data.table import MIN_ROWS, Table
from clusterval.errors import InputError, valid_seed
from clusterval.indices.metrics import EUCLIDEAN, Metric, find_metric
from clusterval.settings import Settings, as_list
from clusterval.study.algorithms import choose_method
from clusterval.study.estimators import is_estimator, metric_of
from clusterval.study.models import labelled, models_among, shared_metric, shared_output
from clusterval.study.origin.fits import has_choice_of_scale
from clusterval.study.outside import candidate_of, noise_of, without_labels
from clusterval.study.pipelines import last_step, output_afresh, parts_of
from clusterval.study.progress import OnProgress
from clusterval.study.space import NO_SCALING, Space, default_metric, default_scale, space_after, space_of
from clusterval.study.study import Study
from clusterval.study.sweeping import swept
from clusterval.study.topics.study import TextStudy, with_corpus


def run(table: Table, settings: Settings, on_progress: OnProgress = None) -> Study:
    if settings.labels is not None and (settings.k is not None or settings.algorithm is not None):
        raise InputError("labels_with_sweep")
    if table.of_texts:
        table = with_corpus(table)
    check_can_run(table, settings)
    if models := models_among(settings.labels):
        return _of_models(table, models, settings, on_progress)
    if settings.labels is not None:
        return _of_labels(table, settings, on_progress)
    if is_estimator(settings.algorithm):
        return swept(_for_estimator(table, settings, on_progress), settings)
    metric = find_metric(settings.metric or default_metric(table))
    scale = settings.scale or default_scale(table, metric, settings.log)
    space = space_of(table, scale, metric, settings.log)
    return swept(_study(table, space, metric, scale, settings, on_progress), settings)


def check_can_run(table: Table, settings: Settings) -> None:
    """The refusals that take no computing."""
    if table.rows_used < MIN_ROWS:
        raise InputError("few_rows", used=table.rows_used, read=table.rows_read)
    if isinstance(settings.algorithm, str) and not table.of_texts:
        choose_method(
            settings.algorithm, find_metric(settings.metric or default_metric(table)), table.features.shape, 0
        )


def _study(
    table: Table, space: Space, metric: Metric, scale: str, settings: Settings, on_progress: OnProgress
) -> Study:
    """With no candidates yet."""
    kind = TextStudy if table.corpus else Study
    seed = valid_seed(settings.seed)
    return kind(table, space, (), metric, scale, seed, on_progress=on_progress, file_order=settings.file_order)


def _for_estimator(table: Table, settings: Settings, on_progress: OnProgress) -> Study:
    """The user's own estimator gets the values untouched unless they ask for a scaling, and keeps its own metric."""
    has_steps = len(parts_of(settings.algorithm)) > 1
    needs_our_metric = table.corpus or table.distances or default_metric(table).takes_categories
    if settings.metric or (needs_our_metric and not has_steps):
        metric = find_metric(settings.metric or default_metric(table))
    else:
        metric = metric_of(last_step(settings.algorithm))
    scale = settings.scale or "none"

    if not has_steps:
        space = space_of(table, scale, metric, settings.log)
    else:
        before = space_of(table, scale, EUCLIDEAN, settings.log) if _changes_values(settings) else None
        output = output_afresh(settings.algorithm, before.values if before else table.as_given, settings.seed)
        space = space_after(output, metric, before.scaling if before else NO_SCALING)
    return _study(table, space, metric, scale, settings, on_progress)


def _changes_values(settings: Settings) -> bool:
    return settings.scale not in (None, "none") or bool(as_list(settings.log))


def _of_labels(table: Table, settings: Settings, on_progress: OnProgress) -> Study:
    labels = settings.labels
    columns: tuple[str, ...] = ()
    if not isinstance(labels, Mapping | pd.DataFrame):
        columns = tuple(column.name for column in find_columns(labels, list(table.columns.values())))
        labels = {name: table.labels(name) for name in columns}
    if table.indexed:
        table = without_labels(table, labels)

    metric = find_metric(settings.metric or default_metric(table))
    if settings.yes and not settings.scale and has_choice_of_scale(table, metric):
        raise InputError("scale_unanswered")  # the form accepts our reading of a table, but this is the user's to say
    scale = settings.scale or default_scale(table, metric, settings.log)
    study = _study(table, space_of(table, scale, metric, settings.log), metric, scale, settings, on_progress)
    noise = noise_of(settings.noise, [table.columns[name] for name in columns])
    return _with_labels(replace(study, label_columns=columns), labels, noise)


def _of_models(table: Table, models: dict[str, Any], settings: Settings, on_progress: OnProgress) -> Study:
    """Any bare labels beside the models are scored in the models' space."""
    metric = find_metric(settings.metric or shared_metric(models))
    scale = settings.scale or "none"
    if table.indexed and any(
        getattr(model, "n_features_in_", math.inf) < table.n_variables for model in models.values()
    ):
        table = without_labels(table, {name: getattr(last_step(own), "labels_", []) for name, own in models.items()})
    output = shared_output(table.as_given, models)
    if output.steps and _changes_values(settings):
        raise InputError("pipeline_scale")
    space = space_after(output, metric) if output.steps else space_of(table, scale, metric, settings.log)
    rescaled = space.values if _changes_values(settings) else None

    labels = {str(name): given for name, given in settings.labels.items()}
    makers = {}
    for name, model in models.items():
        values = shared_output(table.as_given, {name: model}).values if len(models) > 1 else output.values
        found = labelled(last_step(model), values, rescaled)
        labels[name] = found.labels
        makers[name] = found.maker
    study = _study(table, space, metric, scale, settings, on_progress)
    return _with_labels(replace(study, makers=makers), labels, noise_of(settings.noise, []))


def _with_labels(study: Study, labels: Any, noise: Any) -> Study:
    drafts = [candidate_of(str(name), given, study.data, noise) for name, given in labels.items()]
    return replace(study, candidates=study.scored_drafts(drafts), noise=noise)
