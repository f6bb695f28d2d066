"""From the user's units to the space in which distances are measured."""

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices.metrics import find_metric
from clusterval.indices.points import as_points, unit_rows

SCALES = ("standard", "robust", "log", "none")


def prepare(features: pd.DataFrame, scale: str, metric: str) -> np.ndarray:
    scales = find_metric(metric).scales
    if scale not in scales:
        raise InputError("scale_for_metric", metric=metric, scale=scale, scales=list(scales))
    values = as_points(features, metric if scale == "none" else "euclidean")
    if scale == "log":
        if (negative := (values < 0).any(axis=0)).any():
            raise InputError("log_negative", column=str(features.columns[np.argmax(negative)]))
        values = np.log1p(values)
    points = rescale(values, scale if "standard" in scales else "none")
    return unit_rows(as_points(points, metric)) if metric == "cosine" else points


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
