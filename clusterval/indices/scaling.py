"""From the user's units to the space in which distances are measured. A scaling is learnt once, and can be reused."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError, one_of
from clusterval.indices.metrics import EUCLIDEAN, Metric

SCALES = EUCLIDEAN.scales


@dataclass(frozen=True)
class Scaling:
    logs: list[str]  # the columns that become ln(1 + x) first
    centres: list[float]  # one for each column of numbers
    spreads: list[float]
    levels: dict[str, list[str]]  # of each category
    category_weight: float = 0
    orders: dict[str, list[str]] = field(default_factory=dict)  # of each ordered category, which counts by its ranks

    @property
    def has_categories(self) -> bool:
        return bool(self.levels or self.orders)

    def apply(self, features: pd.DataFrame) -> np.ndarray:
        """The numbers scaled, and then a column for each level of each category."""
        points = _numbers(features, self.levels, self.orders, self.logs)
        if self.centres:
            points = (points - self.centres) / self.spreads
        if not self.levels:
            return points
        flags = [features[name].to_numpy() == level for name, levels in self.levels.items() for level in levels]
        return np.column_stack([points, self.category_weight * np.column_stack(flags)])


def logged(values: Any) -> Any:
    """ln(1 + x), and its mirror image for the refunds in a log."""
    return np.sign(values) * np.log1p(abs(values))


def _numbers(features: pd.DataFrame, levels: dict, orders: dict, logs: list[str]) -> np.ndarray:
    ranks = {name: pd.Index(order).get_indexer(features[name]) for name, order in orders.items()}
    numbers = features.drop(columns=list(levels)).assign(**ranks) if levels or orders else features
    points = numbers.to_numpy(float)
    return np.where(numbers.columns.isin(logs), logged(points), points) if logs else points


def fit_scaling(features: pd.DataFrame, scale: str, metric: Metric, log: Sequence[str] = ()) -> Scaling:
    """The scale "log" takes the logarithms of all the numbers, and any other takes those of the columns in `log`."""
    if one_of("scale", scale, SCALES) not in metric.scales:
        raise InputError("scale_for_metric", metric=metric.name, scale=scale, scales=list(metric.scales))
    words = features.select_dtypes(exclude=["number", "bool"])
    orders = {name: list(words[name].cat.categories) for name in words if getattr(words[name].dtype, "ordered", False)}
    levels = {name: sorted(set(words[name]), key=str) for name in words if name not in orders}
    if levels and not metric.takes_categories:
        raise InputError("categories_need_gower", column=next(iter(levels)), metric=metric.name)
    logs = [name for name in features if name not in words and (scale == "log" or name in log)]
    if not metric.takes_categories and (scale == "none" or "standard" not in metric.scales):
        return Scaling(logs, [], [], {}, orders=orders)

    centres = []
    spreads = []
    for column in _numbers(features, levels, orders, logs).T:
        if metric.takes_categories:  # Gower's distance is then the Manhattan distance
            centre, spread = _centre_and_spread(column, "range")
            spread *= features.shape[1]
        else:
            centre, spread = _centre_and_spread(column, scale)
        centres.append(float(centre))
        spreads.append(float(spread) or 1)
    return Scaling(logs, centres, spreads, levels, 0.5 / features.shape[1], orders)


def _centre_and_spread(column: np.ndarray, scale: str) -> tuple[float, float]:
    values = np.sort(column)  # so that not even the last digit depends on the order of the rows
    lowest = values[0]
    if scale == "range":
        return lowest, values[-1] - lowest
    deviation = (values - lowest).std(ddof=1)
    if scale == "robust":
        low, median, high = np.percentile(values, [25, 50, 75])
        return median, high - low or deviation
    return lowest + (values - lowest).mean(), deviation
