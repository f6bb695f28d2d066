"""Problems of one shape and difficulty that can be done by hand, and their answers."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from clusterval.indices.davies_bouldin import davies_bouldin
from clusterval.indices.silhouette import silhouette
from clusterval.lessons.worksheets.mistakes import davies_bouldin_mistakes, silhouette_mistakes
from clusterval.rounding import rounded

DIGITS = 3  # of the table and of the final answers
# Rounding the table moves the mean by less than 0.001, and so its last digit by one at most.
TOLERANCE = 0.001
CLEAR_MISS = 0.004  # every usual mistake lands at least this far from the right answer
CLEAR_LEAD = 0.02  # of the weakest point over the next, and of a worst ratio over the other
MIN_SILHOUETTE = 0.05
# Three points about their centroid, whose mean distance from it is whole.
_STEPS = [(-2, -1, 3), (-3, 0, 3), (-4, -2, 6), (-5, -1, 6), (-5, -4, 9), (-7, -2, 9)]


@dataclass(frozen=True)
class Problem:
    clusters: dict[str, list[int]]  # whole-number points on a line

    @property
    def points(self) -> list[int]:
        return [point for members in self.clusters.values() for point in members]

    @property
    def labels(self) -> list[str]:
        return [label for label, members in self.clusters.items() for _ in members]

    @property
    def groups(self) -> list[list[int]]:
        return list(self.clusters.values())

    @property
    def listed(self) -> list[str]:
        """The clusters as a sheet prints them."""
        return [f"{label} = {{{', '.join(map(str, members))}}}" for label, members in self.clusters.items()]


def problems_for(student_id: str, seed: int) -> tuple[Problem, Problem]:
    """A silhouette and a Davies-Bouldin problem, which depend on nothing but these two arguments."""

    def first_fit(make: Callable[[np.random.Generator], Problem | None]) -> Problem:
        rng = np.random.default_rng([seed, *hashlib.sha256(student_id.encode()).digest()])
        while True:
            if problem := make(rng):
                return problem

    return first_fit(_for_silhouette), first_fit(_for_davies_bouldin)


def right_answers(first: Problem, second: Problem) -> dict[str, float]:
    s = silhouette(first.points, first.labels)
    return {
        "mean_silhouette": s.score,
        "weakest_point": first.points[s.values.argmin()],
        "davies_bouldin_index": davies_bouldin(second.points, second.labels).score,
    }


def agrees(given: float, expected: float) -> bool:
    """Whether the two are within the tolerance, once each is rounded as the key is.

    >>> agrees(0.807, 0.8056), agrees(0.808, 0.8064)
    (True, False)
    """
    return float(abs(rounded(given, DIGITS) - rounded(expected, DIGITS))) <= TOLERANCE


def _for_silhouette(rng: np.random.Generator) -> Problem | None:
    """Two clusters of three, where every silhouette is positive and one point is clearly the weakest."""
    points = np.cumsum(rng.integers(1, [6, 7, 7, 25, 7, 7])).tolist()
    problem = Problem({"A": points[:3], "B": points[3:]})
    s = silhouette(problem.points, problem.labels)
    lowest, second = np.sort(s.values)[:2]
    if lowest < MIN_SILHOUETTE or second - lowest < CLEAR_LEAD:
        return None
    return problem if _all_miss(silhouette_mistakes(problem.groups), s.score) else None


def _for_davies_bouldin(rng: np.random.Generator) -> Problem | None:
    """Three clusters of three, with whole centroids and spreads, and no tie for a worst neighbour."""
    centroids = np.cumsum(rng.integers([10, 6, 6], [15, 27, 27]))
    clusters = {}
    for name, centroid in zip("ABC", centroids, strict=True):
        steps = np.array(_STEPS[rng.integers(len(_STEPS))])
        clusters[name] = sorted((centroid + rng.choice([-1, 1]) * steps).tolist())
    problem = Problem(clusters)
    if (np.diff(problem.points) <= 0).any():
        return None
    db = davies_bouldin(problem.points, problem.labels)
    if (db.worst_ratio - np.nanmin(db.ratios, axis=1)).min() < CLEAR_LEAD:
        return None
    return problem if _all_miss(davies_bouldin_mistakes(problem.groups), db.score) else None


def _all_miss(mistakes: dict[str, float], answer: float) -> bool:
    return all(abs(value - answer) >= CLEAR_MISS for value in mistakes.values())
