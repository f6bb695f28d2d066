"""From the user's units to the space in which distances are measured. A scaling is learnt once, and can be reused."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.errors import InputError, one_of
from clusterval.indices.metrics import EUCLIDEAN, Metric


@dataclass(frozen=True)
class Scaling:
    log: bool
    centres: list[float]  # one for each column of numbers
    spreads: list[float]
    levels: dict[str, list[str]]  # of each category
    category_weight: float = 0

    def apply(self, features: pd.DataFrame) -> np.ndarray:
        """The numbers scaled, and then a column for each level of each category."""
        points = features.drop(columns=list(self.levels)).to_numpy(float)
        if self.log:
            points = np.log1p(points)
        if self.centres:
            points = (points - self.centres) / self.spreads
        if not self.levels:
            return points
        flags = [features[name].to_numpy() == level for name, levels in self.levels.items() for level in levels]
        return np.column_stack([points, self.category_weight * np.column_stack(flags)])


def fit_scaling(features: pd.DataFrame, scale: str, metric: Metric) -> Scaling:
    if one_of("scale", scale, EUCLIDEAN.scales) not in metric.scales:
        raise InputError("scale_for_metric", metric=metric.name, scale=scale, scales=list(metric.scales))
    numbers = features.select_dtypes(["number", "bool"])
    levels = {name: sorted(set(features[name]), key=str) for name in features if name not in numbers}
    if levels and not metric.takes_categories:
        raise InputError("categories_need_gower", column=next(iter(levels)), metric=metric.name)
    if scale == "log" and (negative := (numbers < 0).any()).any():
        raise InputError("log_negative", column=str(negative.idxmax()))
    if not metric.takes_categories and (scale == "none" or "standard" not in metric.scales):
        return Scaling(scale == "log", [], [], {})

    centres, spreads = [], []
    for _, column in numbers.items():
        values = np.sort(column.to_numpy(float))  # so that not even the last digit depends on the order of the rows
        values = np.log1p(values) if scale == "log" else values
        centre, spread = values[0] + (values - values[0]).mean(), (values - values[0]).std(ddof=1)
        if metric.takes_categories:  # Gower's distance is then the Manhattan distance
            centre, spread = values[0], np.ptp(values) * features.shape[1]
        elif scale == "robust":
            low, centre, high = np.percentile(values, [25, 50, 75])
            spread = high - low if high > low else spread
        centres.append(float(centre))
        spreads.append(float(spread) or 1)
    return Scaling(scale == "log", centres, spreads, levels, 0.5 / features.shape[1])
