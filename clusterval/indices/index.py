"""What a study needs to know about an index."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import total_ordering
from numbers import Real
from typing import Any

from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.metrics import Metric
from clusterval.indices.partition import Partition


@dataclass(frozen=True)
class Index:
    name: str
    compute: Callable[[Points, Partition, Metric], Any]  # gives a result with a `score`
    higher_is_better: bool | None  # None if neither is
    digits: int = 2
    needs_coordinates: bool = False  # it uses centroids, and so is Euclidean whatever the metric
    by_default: bool = True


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
