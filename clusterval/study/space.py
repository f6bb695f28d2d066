"""The space in which a table's rows are compared: its metric, its scaling, and the rows as points there."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from clusterval.errors import InputError, at_most
from clusterval.indices.metrics import EUCLIDEAN, GOWER, Metric, unit_rows
from clusterval.indices.points import as_points
from clusterval.indices.scaling import Scaling, fit_scaling
from clusterval.settings import Names, as_list
from clusterval.study.dataset import Dataset
from clusterval.study.pipelines import Output, PipelineStep
from clusterval.wording.spelling import name_key

ROUNDING = 0.005  # what saving z-scores with two decimals can leave in their mean or SD
SKEWED = 2
MAX_RATINGS = 11  # different values
MAX_PROBED = 200
MAX_LISTED = 20  # variables, in a message
NO_SCALING = Scaling([], [], [], {})


@dataclass(frozen=True, eq=False)
class Space:
    scaling: Scaling
    values: Any  # what a user's own estimator gets
    points: np.ndarray  # what is scored: the same as an array, with rows of length 1 under cosine distance
    steps: tuple[PipelineStep, ...] = ()


def default_metric(table: Dataset) -> Metric:
    if table.kind.metric and not table.is_sparse:
        return table.kind.metric
    return GOWER if table.features.select_dtypes(exclude="number").shape[1] else EUCLIDEAN


def default_scale(table: Dataset, metric: Metric, log: Names = None) -> str:
    """Columns in different units need scaling, and an embedding's do not. The sums of a log are mostly skewed."""
    could_take_logs = table.kind.is_summed and "log" in metric.scales and not as_list(log)
    if could_take_logs and is_skewed(table.features.select_dtypes("number")).any():
        return "log"
    return metric.scales[0] if table.kind.has_variables else "none"


def variables_to_log(table: Dataset, log: Names, metric: Metric) -> list[str]:
    """The variables that `log` names, in any spelling."""
    variables = {name_key(name): name for name in table.features}
    is_one_heading = isinstance(log, str) and name_key(log) in variables  # which may hold a comma
    names = [str(log)] if is_one_heading else [name for name in as_list(log) if name]
    if names and not can_take_logs(table, metric):
        raise InputError("log_unsuited")
    found = []
    for name in names:
        variable = variables.get(name_key(table.variable_called(name)))
        if variable is None:
            raise InputError("log_variable", column=name, variables=at_most(list(table.features), MAX_LISTED))
        if not pd.api.types.is_numeric_dtype(table.features[variable]):
            raise InputError("log_category", column=variable)
        if table.features[variable].min() < 0:
            raise InputError("log_below_zero", column=variable)
        found.append(variable)
    return found


def has_choice_of_scale(table: Dataset, metric: Metric) -> bool:
    """Texts and embeddings are taken as they are, and some metrics bring their own scaling."""
    return "standard" in metric.scales and table.kind.has_variables and not metric.unit_free


def can_take_logs(table: Dataset, metric: Metric) -> bool:
    return "log" in metric.scales and table.kind.has_variables


def space_of(table: Dataset, scale: str, metric: Metric, log: Names = None) -> Space:
    logs = variables_to_log(table, log, metric)
    if table.is_sparse:
        if scale != "none":
            raise InputError("sparse_scale")
        return Space(NO_SCALING, table.given, _as_scored(table.given, metric))
    if table.features.shape[1] == table.features.select_dtypes("number").shape[1]:
        is_checked_later = metric.takes_categories or (metric.on_unit_rows and table.is_read)
        checks_values = scale == "none" and not is_checked_later
        as_points(table.features, metric if checks_values else EUCLIDEAN)
    takes_logs = scale == "log" and not table.kind.is_summed  # a log of purchases may hold refunds
    if takes_logs and (negative := (table.features.select_dtypes("number") < 0).any()).any():
        raise InputError("log_negative", column=str(negative.idxmax()))
    scaling = fit_scaling(table.features, scale, metric, logs)
    scaled = scaling.apply(table.features)
    if table.is_read and metric.has_coordinates:
        _check_flat_rows(scaled, table.lines[table.used], metric)
    is_untouched = scale == "none" and not (logs or metric.takes_categories)
    values = table.as_given if is_untouched else scaled
    return Space(scaling, values, _as_scored(scaled, metric) if metric.on_unit_rows else scaled)


def space_after(output: Output, metric: Metric, scaling: Scaling = NO_SCALING) -> Space:
    """The space that the earlier steps of a pipeline made."""
    return Space(scaling, output.values, _as_scored(output.values, metric), output.steps)


def _as_scored(values: Any, metric: Metric) -> np.ndarray:
    points = as_points(values, metric)
    return unit_rows(points) if metric.on_unit_rows else points


def _check_flat_rows(points: np.ndarray, lines: np.ndarray, metric: Metric) -> None:
    """Some metrics are undefined for a row with one value throughout. Name it by its number in the file."""
    flat = np.ptp(points, axis=1) == 0
    rows = np.r_[np.flatnonzero(flat)[:MAX_PROBED], np.flatnonzero(~flat)[:1]]
    try:
        if flat.any() and not metric.fit:
            metric.matrix(as_points(points[rows], metric))
    except InputError as error:
        if "row" in error.values:
            raise InputError("flat_row", row=str(lines[rows[error.values["row"]]]), metric=metric.name) from None


def seen_scaling(table: Dataset) -> str:
    """What the values themselves show: "standard", "saved", "range" or "unit_rows", and else "none"."""
    if not table.is_sparse and table.features.select_dtypes(exclude="number").shape[1]:
        return "none"
    values = as_points(table.given) if table.is_sparse else table.features.to_numpy(float)
    if not sparse.issparse(values) and (varying := np.ptp(values, axis=0) > 0).any():
        # scikit-learn leaves a constant column at 0
        if all(map(is_standard, values.T[varying])) and np.allclose(values[:, ~varying], 0, atol=ROUNDING):
            return "standard"
        if table.has_saved_z_scores:
            return "saved"
        lowest = values.min(axis=0)
        highest = values.max(axis=0)
        if np.allclose(lowest, 0, atol=1e-6) and np.allclose(highest, 1, atol=1e-6):
            return "range"
    squared_lengths = (values * values).sum(axis=1)
    return "unit_rows" if values.shape[1] > 1 and np.allclose(squared_lengths, 1, atol=ROUNDING) else "none"


def is_standard(values: np.ndarray) -> bool:
    """Whether a column has mean 0 and SD 1: the sample's SD, as in R and SPSS, or scikit-learn's."""
    values = values[np.isfinite(values)]
    if len(values) < 2:
        return False
    tolerance = min(ROUNDING, 0.05 / np.sqrt(len(values)))  # a large sample of normal noise is nearly standard too
    has_unit_sd = any(abs(values.std(ddof=ddof) - 1) <= tolerance for ddof in (0, 1))
    return has_unit_sd and abs(values.mean()) <= tolerance


def is_skewed(values: pd.DataFrame) -> pd.Series:
    """Amounts with a long upper tail. Ratings and flags are not amounts."""
    has_tail = values.skew() > SKEWED
    tailed = values.loc[:, has_tail]
    is_amount = (tailed.quantile(0.05) >= 0) & (tailed.nunique() > MAX_RATINGS)
    return is_amount.reindex(values.columns, fill_value=False).astype(bool)
