"""The two ways to make a study: cluster over a range of k, or take labels made elsewhere."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd

from clusterval.errors import InputError, valid_seed
from clusterval.indices.metrics import EUCLIDEAN, Metric, find_metric
from clusterval.progress import OnProgress
from clusterval.settings import Settings, as_list
from clusterval.study.algorithms import choose_method
from clusterval.study.dataset import MIN_ROWS, Dataset
from clusterval.study.estimators import is_estimator, metric_of
from clusterval.study.models import labelled, models_among, shared_metric, shared_output
from clusterval.study.outside import candidate_of, noise_of, without_labels
from clusterval.study.pipelines import last_step, output_afresh, parts_of
from clusterval.study.space import (
    NO_SCALING,
    Space,
    default_metric,
    default_scale,
    has_choice_of_scale,
    space_after,
    space_of,
)
from clusterval.study.study import Study

Start = Callable[[Dataset, Space, Metric, str], Study]  # a study with no candidates yet


def run(table: Dataset, settings: Settings, on_progress: OnProgress = None, make: type[Study] = Study) -> Study:
    """`make` is the class of the study."""
    if settings.labels is not None and (settings.k is not None or settings.algorithm is not None):
        raise InputError("labels_with_sweep")
    check_can_run(table, settings)
    start = partial(make, seed=valid_seed(settings.seed), on_progress=on_progress, file_order=settings.file_order)
    if models := models_among(settings.labels):
        return _of_models(table, models, settings, start)
    if settings.labels is not None:
        return _of_labels(table, settings, start)

    from clusterval.study.sweeping import swept  # it brings the valley test, which judging never needs

    if is_estimator(settings.algorithm):
        return swept(_for_estimator(table, settings, start), settings)
    metric = find_metric(settings.metric or default_metric(table))
    scale = settings.scale or default_scale(table, metric, settings.log)
    return swept(start(table, space_of(table, scale, metric, settings.log), metric, scale), settings)


def check_can_run(table: Dataset, settings: Settings) -> None:
    """The refusals that take no computing."""
    if table.rows_used < MIN_ROWS:
        raise InputError("few_rows", used=table.rows_used, read=table.rows_read)
    if isinstance(settings.algorithm, str) and not table.kind.has_topics:
        choose_method(
            settings.algorithm, find_metric(settings.metric or default_metric(table)), table.features.shape, 0
        )


def _for_estimator(table: Dataset, settings: Settings, start: Start) -> Study:
    """The user's own estimator gets the values untouched unless they ask for a scaling, and keeps its own metric."""
    has_steps = len(parts_of(settings.algorithm)) > 1
    needs_our_metric = table.kind.has_topics or table.kind.is_matrix or default_metric(table).takes_categories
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
    return start(table, space, metric, scale)


def _changes_values(settings: Settings) -> bool:
    return settings.scale not in (None, "none") or bool(as_list(settings.log))


def _of_labels(table: Dataset, settings: Settings, start: Start) -> Study:
    labels = settings.labels
    columns: tuple[str, ...] = ()
    if not isinstance(labels, Mapping | pd.DataFrame):
        labels = table.labels_in(labels)
        columns = tuple(labels)
    if table.indexed:
        table = without_labels(table, labels)

    metric = find_metric(settings.metric or default_metric(table))
    if settings.yes and not settings.scale and has_choice_of_scale(table, metric):
        raise InputError("scale_unanswered")  # the form accepts our reading of a table, but this is the user's to say
    scale = settings.scale or default_scale(table, metric, settings.log)
    study = start(table, space_of(table, scale, metric, settings.log), metric, scale)
    noise = noise_of(settings.noise, table, columns)
    return _with_labels(replace(study, label_columns=columns), labels, noise)


def _of_models(table: Dataset, models: dict[str, Any], settings: Settings, start: Start) -> Study:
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

    assert isinstance(settings.labels, Mapping)
    labels = {str(name): given for name, given in settings.labels.items()}
    makers = {}
    for name, model in models.items():
        values = shared_output(table.as_given, {name: model}).values if len(models) > 1 else output.values
        found = labelled(last_step(model), values, rescaled)
        labels[name] = found.labels
        makers[name] = found.maker
    study = start(table, space, metric, scale)
    return _with_labels(replace(study, makers=makers), labels, noise_of(settings.noise, table))


def _with_labels(study: Study, labels: Any, noise: Any) -> Study:
    drafts = [candidate_of(str(name), given, study.data, noise) for name, given in labels.items()]
    return replace(study, candidates=study.scored_drafts(drafts), noise=noise)
