"""From the user's units to the space in which distances are measured."""

import numpy as np

from clusterval.data.table import Table
from clusterval.errors import InputError, one_of
from clusterval.indices.metrics import EUCLIDEAN, Metric, unit_rows
from clusterval.indices.points import as_points


def prepare(table: Table, scale: str, metric: Metric) -> np.ndarray:
    if one_of("scale", scale, EUCLIDEAN.scales) not in metric.scales:
        raise InputError("scale_for_metric", metric=metric.name, scale=scale, scales=list(metric.scales))
    features = table.features
    values = as_points(features, metric if scale == "none" else EUCLIDEAN)
    if scale == "log":
        if (negative := (values < 0).any(axis=0)).any():
            raise InputError("log_negative", column=str(features.columns[np.argmax(negative)]))
        values = np.log1p(values)
    points = rescale(values, scale if "standard" in metric.scales else "none")
    return unit_rows(as_points(points, metric)) if metric.on_unit_rows else points


def rescale(values: np.ndarray, scale: str) -> np.ndarray:
    """z-scores with the sample SD, as in R and SPSS; or, for "robust", by median and interquartile range."""
    if scale == "none":
        return values
    centred = values - values.min(axis=0)  # a constant column becomes exactly 0
    # Summed in sorted order, so that not even the last digit depends on the order of the rows.
    centre = np.array([np.sort(column).mean() for column in centred.T])
    spread = np.array([np.sort(column).std(ddof=1) for column in centred.T])
    if scale == "robust":
        low, centre, high = np.percentile(centred, [25, 50, 75], axis=0)
        spread = np.where(high > low, high - low, spread)
    centred -= centre
    centred /= np.where(spread > 0, spread, 1)
    return centred
