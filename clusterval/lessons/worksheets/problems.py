"""Problems of one shape and difficulty, with different answers, that can be done by hand."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from clusterval.indices.davies_bouldin import davies_bouldin
from clusterval.indices.silhouette import silhouette
from clusterval.rounding import fixed

DIGITS = 3  # of the final answers, which differ between any two students


@dataclass(frozen=True)
class Problem:
    clusters: dict[str, list[int]]  # whole-number points on a line

    @property
    def points(self) -> list[int]:
        return [point for members in self.clusters.values() for point in members]

    @property
    def labels(self) -> list[str]:
        return [label for label, members in self.clusters.items() for _ in members]


Maker = Callable[[np.random.Generator], tuple[Problem, float] | None]


def assign(ids: Sequence[str], seed: int) -> list[tuple[Problem, Problem]]:
    """A silhouette and a Davies-Bouldin problem each. Adding students at the end changes no one else's."""
    return list(zip(_distinct(ids, seed, _for_silhouette), _distinct(ids, seed, _for_davies_bouldin), strict=True))


def _distinct(ids: Sequence[str], seed: int, make: Maker) -> list[Problem]:
    problems: dict[str, Problem] = {}
    for student in ids:
        rng = np.random.default_rng([seed, *hashlib.sha256(student.encode()).digest()])
        tries = filter(None, (make(rng) for _ in count()))
        problem, answer = next(made for made in tries if fixed(made[1], DIGITS) not in problems)
        problems[fixed(answer, DIGITS)] = problem
    return list(problems.values())


def _for_silhouette(rng: np.random.Generator) -> tuple[Problem, float] | None:
    """Two clusters of three, where every silhouette is positive and one point is clearly the weakest."""
    points = np.cumsum(rng.integers(1, [6, 7, 7, 25, 7, 7])).tolist()
    problem = Problem({"A": points[:3], "B": points[3:]})
    s = silhouette(problem.points, problem.labels)
    lowest, second = np.sort(s.values)[:2]
    return (problem, s.score) if lowest >= 0.05 and second - lowest >= 0.02 else None


def _for_davies_bouldin(rng: np.random.Generator) -> tuple[Problem, float] | None:
    """Three clusters of three, with whole centroids and spreads, and no tie for a worst neighbour."""
    centroids = np.cumsum(rng.integers([10, 6, 6], [15, 27, 27]))
    clusters = {}
    for name, centroid in zip("ABC", centroids, strict=True):
        steps = [(-2, -1, 3), (-3, 0, 3), (-4, -2, 6), (-5, -1, 6), (-5, -4, 9), (-7, -2, 9)][rng.integers(6)]
        clusters[name] = sorted((centroid + rng.choice([-1, 1]) * np.array(steps)).tolist())
    problem = Problem(clusters)
    if (np.diff(problem.points) <= 0).any():
        return None
    db = davies_bouldin(problem.points, problem.labels)
    return (problem, db.score) if (db.worst_ratio - np.nanmin(db.ratios, axis=1)).min() >= 0.02 else None
