"""Which rows a scatter plot shows, and on which two axes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse

from clusterval.errors import InputError
from clusterval.indices.partition import as_labels
from clusterval.indices.points import as_points
from clusterval.indices.scaling import logged
from clusterval.study.comparison import Candidate
from clusterval.study.inside.planes import centred, components
from clusterval.study.order import as_given
from clusterval.study.sampling import some_rows
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice
from clusterval.wording.rounding import percent

MAX_DOTS = 5_000
MIN_DOTS = 20  # of each cluster
FLATTEST = 10  # a cloud that is more times as long as it is wide would be drawn as a line


@dataclass(frozen=True, eq=False)
class View:
    rows: np.ndarray
    xy: np.ndarray
    labels: list[str]  # of the two axes
    aspect: float | None = None  # how much longer a unit of y is drawn than one of x, so that distances look true
    is_line: bool = False  # y only spreads the dots


def view_of(study: Study, candidate: Candidate, say: Voice, coordinates: Any = None) -> View:
    rows = _some_of_each(study, candidate)
    if coordinates is not None:
        return _given(study, rows, coordinates)
    if not _has_own_axes(study):
        return _projected(study, rows, say)
    scored = study.points[rows]
    if study.steps:
        values = scored
        labels = [say("plot.dimension", number=column + 1) for column in range(scored.shape[1])]
    else:
        values, labels = _variables(study, rows, say)
    if len(labels) == 1:
        return _on_a_line(rows, values[:, 0], labels[0], study.seed, say)
    if study.metric.unit_free:  # it weighs the columns in its own way
        return View(rows, values, labels)
    return _to_scale(rows, values, labels, np.ptp(scored, axis=0), say)


def _some_of_each(study: Study, candidate: Candidate) -> np.ndarray:
    """All rows, or a sample with some of every cluster, and the medoids."""
    # Where we clustered, the rows' own order is known already. Finding it only for a picture would be slow.
    order = (study.order if study.method else as_given(study.points)).rows
    codes = candidate.partition.codes[order]
    is_drawn = np.zeros(study.n_rows, bool)
    is_drawn[some_rows(study.n_rows, MAX_DOTS, study.seed)] = True
    for cluster in range(candidate.partition.k):
        members = np.flatnonzero(codes == cluster)
        is_drawn[members[some_rows(len(members), MIN_DOTS, study.seed)]] = True
    if candidate.medoids is not None:
        is_drawn |= np.isin(order, candidate.medoids)
    return order[is_drawn]


def _has_own_axes(study: Study) -> bool:
    """Whether one or two columns are all that was scored."""
    if issparse(study.points) or study.points.shape[1] > 2 or not study.metric.has_coordinates:
        return False
    return bool(study.steps) or not (study.scaling.has_categories or study.metric.on_unit_rows)


def _variables(study: Study, rows: np.ndarray, say: Voice) -> tuple[np.ndarray, list[str]]:
    """In the user's own units, unless their logarithms were scored."""
    known = study.data.variable_names(say)
    names = [known[name][0] for name in study.data.features]
    values = study.data.features.iloc[rows].to_numpy(float)
    is_logged = study.data.features.columns.isin(study.scaling.logs)
    names = [say("plot.logged", name=name) if log else name for name, log in zip(names, is_logged, strict=True)]
    return np.where(is_logged, logged(values), values), names


def _projected(study: Study, rows: np.ndarray, say: Voice) -> View:
    directions = components(centred(study, rows))
    key = "plot.component" if study.metric.has_coordinates else "plot.scaling_axis"
    labels = [say(key, number=number) for number in range(1, len(directions) + 1)]
    if not study.steps:  # a pipeline's PCA has dropped some variance, so shares of the rest would mislead
        shares = [percent(own.share) for own in directions]
        labels = [say("name.with_value", name=name, value=share) for name, share in zip(labels, shares, strict=True)]
    if len(directions) == 1 or directions[1].share < 1e-14:  # the rest is rounding
        return _on_a_line(rows, directions[0].values, labels[0], study.seed, say)
    xy = np.column_stack([direction.values for direction in directions])
    return _to_scale(rows, xy, labels, np.ptp(xy, axis=0), say)


def _on_a_line(rows: np.ndarray, values: np.ndarray, label: str, seed: int, say: Voice) -> View:
    heights = np.random.default_rng(seed).random(len(rows))
    return View(rows, np.c_[values, heights], [label, say("plot.jitter")], is_line=True)


def _to_scale(rows: np.ndarray, xy: np.ndarray, labels: list[str], spans: np.ndarray, say: Voice) -> View:
    """Each axis as long as its span in the space that was scored. One that would vanish is stretched, and says so."""
    if not spans.all():
        return View(rows, xy, labels)
    if spans.max() > FLATTEST * spans.min():
        shorter = spans.argmin()
        labels[shorter] = say("plot.stretched", name=labels[shorter])
        return View(rows, xy, labels)
    x_unit, y_unit = spans / np.ptp(xy, axis=0)
    return View(rows, xy, labels, aspect=y_unit / x_unit)


def _given(study: Study, rows: np.ndarray, coordinates: Any) -> View:
    """Two columns, for the rows read or for the rows used. A DataFrame is matched by its index."""
    is_frame = isinstance(coordinates, pd.DataFrame)
    frame = pd.DataFrame(as_points(coordinates), *(coordinates.axes if is_frame else []))
    if frame.shape[1] != 2 or len(frame) not in (study.data.rows_read, study.data.rows_used):
        raise InputError("coordinates", rows=study.data.rows_used)
    index = study.data.index if is_frame else None
    xy = np.column_stack([study.data.for_rows_used(as_labels(own, index)) for _, own in frame.items()])
    return View(rows, xy[rows], [name if isinstance(name, str) else "" for name in frame])
