"""The method that made each solution: the user's word, a fitted model, or what SPSS recorded in the file."""

from collections.abc import Mapping

import numpy as np
from scipy.spatial.distance import cdist

from clusterval.indices.metrics import Metric
from clusterval.indices.partition import NOISE, Partition
from clusterval.study.algorithms import ALGORITHMS, algorithm_called
from clusterval.wording.spelling import name_key, tidy

# What a user can say made the labels: our own algorithms, and those of other programs.
MAKERS = (*(algorithm.name for algorithm in ALGORITHMS), "twostep", "hdbscan", "dbscan", "mixture")
LEAST_FOR_KMEANS = 0.97  # of the rows nearest their own centre; SPSS stops after ten iterations, and may leave a few
ROUNDING = 1e-9


def makers_of(recorded: Mapping[str, str], made_by: str | None) -> dict[str, str]:
    """For each solution, one of MAKERS, or the user's own words, or "".

    `recorded` has each solution's method as its file gives it.
    `made_by` is one method for all, or "COL=METHOD; COL=METHOD".
    """
    solutions = list(recorded)
    names = {name_key(name): name for name in solutions}
    makers = dict(recorded)
    parts: list[tuple[list[str], str]] = []  # some solutions, and the words for them
    for part in (made_by or "").split(";"):
        column, sign, words = part.partition("=")
        if sign and name_key(column) in names:
            parts.append(([names[name_key(column)]], words))
        elif parts:  # a semicolon within the user's words
            own, begun = parts.pop()
            parts.append((own, f"{begun};{part}"))
        else:
            parts.append((solutions, part))
    for own, words in parts:
        if method := _as_method(words):
            makers |= dict.fromkeys(own, method)
    return makers


def _as_method(words: str) -> str:
    text = tidy(words).strip(" .;")
    known = {method.replace("-", ""): method for method in MAKERS}
    return known.get(text.lower().replace("-", "").replace("_", ""), text)


def ends_in_kmeans(method: str) -> bool:
    algorithm = algorithm_called(method)
    return bool(algorithm and algorithm.ends_in_kmeans)


def nearest_share(points: np.ndarray, partition: Partition, metric: Metric) -> float:
    """The share of the clustered rows that no other cluster's centre is nearer to than their own."""
    clustered = partition.codes != NOISE
    centres = np.array([points[members].mean(axis=0) for members in partition.members()])
    distances = cdist(points[clustered], centres, **metric.scipy_options(points))
    own = distances[np.arange(len(distances)), partition.codes[clustered]]
    return float((own <= distances.min(axis=1) * (1 + ROUNDING)).mean())
