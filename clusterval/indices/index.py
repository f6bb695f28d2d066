"""What a study needs to know about an index."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import total_ordering
from numbers import Real
from typing import Any


@dataclass(frozen=True)
class Index:
    name: str
    compute: Callable[..., Any]  # from (points, partition, metric), a result with a `score`
    higher_is_better: bool | None  # None if neither is
    digits: int = 2
    needs_coordinates: bool = False  # it uses centroids, and so is Euclidean whatever the metric
    by_default: bool = True
    with_density: bool = False  # it is shown unasked beside a density method's labels
    needs_dimensions: bool = False  # it counts the columns, so a matrix of distances will not do
    needs_method: bool = False  # `compute` also takes `cluster(points, k) -> labels` and a seed
    max_rows: int | None = None  # it refuses more, noise included
    rule: Callable[[Mapping[int, Any]], int] | None = None  # picks k from the results by k, in place of the best score


@total_ordering
class Score:
    """An index's result stands for its score in `float`, `round`, comparisons and formats."""

    score: float

    @staticmethod
    def _noise_if_any(n_noise: int) -> str:
        """For a repr, so that rows are never left out unseen."""
        return f", noise={n_noise}" if n_noise else ""

    def __float__(self) -> float:
        return self.score

    def __round__(self, digits: int | None = None) -> float:
        return round(self.score, digits)

    def __format__(self, spec: str) -> str:
        return format(self.score, spec) if spec else repr(self)

    def __eq__(self, other: object) -> bool:
        return self.score == float(other) if isinstance(other, Score | Real) else NotImplemented

    def __lt__(self, other: Any) -> bool:
        return self.score < float(other)

    def __hash__(self) -> int:
        return hash(self.score)
