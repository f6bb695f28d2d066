"""The points that the lesson works on and the way it tells a change, whatever the parameters."""

from collections.abc import Sequence
from fractions import Fraction
from math import isclose
from statistics import mean
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from clusterval import silhouette
from clusterval.lessons.language import t
from clusterval.wording.rounding import fixed, told_apart


def in_plane(points: Sequence[Any]) -> bool:
    return np.ndim(points) == 2


def place(point: Any) -> str:
    """A position as it is written.

    >>> place(2.5), place([3, 4])
    ('2.5', '(3, 4)')
    """
    written = ", ".join(f"{coordinate:.10g}" for coordinate in np.ravel(point))
    return f"({written})" if np.ndim(point) else written


def written(length: Fraction | float) -> str:
    """A fraction as it is, and a root to two decimals."""
    return fixed(length) if isinstance(length, float) else str(length)


def averaged(name: str, lengths: Sequence[Any]) -> str:
    """The working of a mean."""
    sign = "≈" if isinstance(lengths[0], float) else "="
    return f"{name} {sign} ({' + '.join(map(written, lengths))}) / {len(lengths)} {sign} {written(mean(lengths))}"


def substituted(a: Fraction | float, b: Fraction | float) -> str:
    """The formula for s with a and b put in.

    >>> substituted(Fraction(5, 2), Fraction(6))
    's(i) = (6 − 5/2) / 6 ≈ 0.58'
    """
    if a == b == 0:
        return "s(i) = 0"
    larger = written(max(a, b))
    divisor = f"({larger})" if "/" in larger else larger
    return f"s(i) = ({written(b)} − {written(a)}) / {divisor} ≈ {fixed(float((b - a) / max(a, b)))}"


def _with_company(labels: Sequence[Any]) -> list[int]:
    return [row for row, label in enumerate(labels) if labels.count(label) > 1]


def example(labels: Sequence[Any]) -> int:
    """A point with distances to measure inside its cluster."""
    rows = _with_company(labels)
    return rows[len(rows) // 2]


def not_the_weakest(points: Sequence[Any], labels: Sequence[Any]) -> int:
    """A point to work on that does not answer the sheet's first question, unless all with companions do."""
    values = silhouette(points, labels).values
    weakest = [points[row] for row in np.flatnonzero(np.isclose(values, values.min()))]
    return min(_with_company(labels), key=lambda row: points[row] in weakest)


def flattered(points: Sequence[Any], labels: Sequence[Any]) -> float:
    """The mean silhouette if every lone point got 1."""
    return silhouette(points, labels).score + 1 - len(_with_company(labels)) / len(labels)


def weakest_not_alone(points: Sequence[Any], labels: Sequence[Any]) -> int:
    values = silhouette(points, labels).values
    return min(_with_company(labels), key=lambda row: round(values[row], 12))


def rightmost_not_alone(points: Sequence[Any], labels: Sequence[Any]) -> int:
    return max(_with_company(labels), key=lambda row: points[row])


def slider_range(points: Sequence[float]) -> tuple[float, float, float]:
    """Lowest, highest and step: round stops, in the points' own unit, that reach a little past both ends.

    Students' stored notebooks call this.
    """
    beyond = (max(points) - min(points) or 1) / 11
    stops = MaxNLocator(60, steps=[1, 2, 2.5, 5]).tick_values(min(points) - beyond, max(points) + beyond)
    return float(f"{stops[0]:.12g}"), float(f"{stops[-1]:.12g}"), float(f"{stops[1] - stops[0]:.2g}")


def set_alone(labels: Sequence[Any], row: int) -> list[int]:
    """The clusters numbered from 1, and one more for this row alone."""
    clusters = sorted(set(labels))
    numbers = [clusters.index(label) + 1 for label in labels]
    numbers[row] = len(clusters) + 1
    return numbers


def change(before: float, after: float) -> str:
    """Which way a number went, with enough decimals to see it."""
    if isclose(before, after, abs_tol=1e-9):
        return t(f"{fixed(before)} 그대로입니다", f"stays at {fixed(before)}")
    old, new = told_apart(before, after)
    if after > before:
        return t(f"{old}에서 {new}까지 높아집니다", f"rises from {old} to {new}")
    return t(f"{old}에서 {new}까지 낮아집니다", f"falls from {old} to {new}")
