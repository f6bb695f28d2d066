"""From the user's units to the space in which distances are measured."""

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices.points import as_points, unit_rows

SCALES = ("standard", "robust", "log", "none")


def prepare(features: pd.DataFrame, scale: str, metric: str) -> np.ndarray:
    if metric == "precomputed" and scale != "none":
        raise InputError("scale_of_distances")
    values = as_points(features, metric if scale == "none" else "euclidean")
    if scale == "log":
        if (negative := (values < 0).any(axis=0)).any():
            raise InputError("log_negative", column=str(features.columns[np.argmax(negative)]))
        values = np.log1p(values)
    points = rescale(values, scale)
    return unit_rows(as_points(points, metric)) if metric == "cosine" else points


def rescale(values: np.ndarray, scale: str) -> np.ndarray:
    """z-scores with the sample SD, as in R and SPSS; or, for "robust", by median and interquartile range."""
    if scale == "none":
        return values
    centred = values - values[0]  # a constant column becomes exactly 0
    centre, spread = centred.mean(axis=0), centred.std(axis=0, ddof=1)
    if scale == "robust":
        low, centre, high = np.percentile(centred, [25, 50, 75], axis=0)
        spread = np.where(high > low, high - low, spread)
    centred -= centre
    centred /= np.where(spread > 0, spread, 1)
    return centred
