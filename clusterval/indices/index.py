"""What a study needs to know about an index."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.indices.metrics import Metric
from clusterval.indices.partition import Partition


@dataclass(frozen=True)
class Index:
    name: str
    compute: Callable[[np.ndarray, Partition, Metric], Any]  # gives a result with a `score`
    higher_is_better: bool | None  # None if neither is
    digits: int = 2
    needs_coordinates: bool = False  # it uses centroids, and so is Euclidean whatever the metric
    citation: str = ""
    by_default: bool = True
