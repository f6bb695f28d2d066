"""How well labels made elsewhere fit each scaling of the variables.

k-means leaves every row nearest its own centre, but only in the space that it worked in. Other methods leave most
rows so, and some can be run again to see. The silhouette is no guide to the space.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from clusterval.data.solutions import method_of
from clusterval.data.table import Table
from clusterval.errors import InputError
from clusterval.indices.metrics import Metric, binary_unit
from clusterval.indices.partition import NOISE, Partition
from clusterval.indices.silhouette import Silhouette, estimate_of, silhouettes_of
from clusterval.study.comparison import Candidate
from clusterval.study.origin.reruns import repeated_by
from clusterval.study.space import space_of

BY_HABIT = ("standard", "none", "range", "robust", "log")  # of scalings that fit alike, the commoner is suggested
POOR = 0.8  # of the rows nearest their own centre
POOR_FOR_KMEANS = 0.97  # SPSS stops after ten iterations, which may leave a few rows misplaced
MAX_EXACT_ROWS = 5_000  # of more, a scaling's silhouette is estimated
SAMPLE_ROWS = 200
ROUNDING = 1e-9


@dataclass(frozen=True)
class Fit:
    """One solution under one scaling."""

    solution: str
    share: float  # of its clustered rows that are nearest their own centre
    repeated_by: str  # the method that gives these very labels here, or ""
    is_kmeans: bool  # the file says that k-means made them
    has_noise: bool  # so a method without centres made them

    @property
    def is_repeated(self) -> bool:
        return bool(self.repeated_by)

    @property
    def is_exact(self) -> bool:
        return self.is_repeated or (self.share == 1 and not self.has_noise)

    @property
    def is_poor(self) -> bool:
        return not self.is_exact and self.share < (POOR_FOR_KMEANS if self.is_kmeans else POOR)


@dataclass(frozen=True)
class Trial:
    """All the solutions under one scaling."""

    scale: str
    fits: tuple[Fit, ...]

    @property
    def share(self) -> float:
        return float(np.mean([fit.share for fit in self.fits]))

    @property
    def merit(self) -> tuple[int, int, float]:
        """What trials are ranked by. Of two in which a method repeats the labels, the share says nothing more."""
        exact = sum(fit.is_exact for fit in self.fits)
        repeated = sum(fit.is_repeated for fit in self.fits)
        return exact, repeated, sum(1 if fit.is_repeated else fit.share for fit in self.fits)

    def of(self, solution: str) -> Fit:
        return next(fit for fit in self.fits if fit.solution == solution)


def has_choice_of_scale(table: Table, metric: Metric) -> bool:
    """Texts and embeddings are taken as they are, and some metrics bring their own scaling."""
    return "standard" in metric.scales and not (metric.unit_free or table.embedded or table.of_texts)


def trials_of(table: Table, solutions: Sequence[Candidate], metric: Metric) -> list[Trial]:
    """A trial of each scaling that the values allow, the best first."""
    trials = []
    refusals = []
    for scale in BY_HABIT:
        try:
            points = space_of(table, scale, metric).points
        except InputError as refusal:  # such as logarithms of negative values
            refusals.append(refusal)
            continue
        trials.append(Trial(scale, tuple(_fits(table, points, solutions, metric))))
    if not trials:
        raise refusals[0]
    return sorted(trials, key=lambda trial: trial.merit, reverse=True)


def equally_good(trials: Sequence[Trial]) -> list[Trial]:
    """The other trials that the labels cannot tell from the best."""
    return [trial for trial in trials[1:] if trial.merit == trials[0].merit]


def fit_nowhere(trials: Sequence[Trial]) -> list[str]:
    """The solutions that fit poorly under every scaling, and so may come from other variables."""
    names = [fit.solution for fit in trials[0].fits]
    return [name for name in names if all(trial.of(name).is_poor for trial in trials)]


def scores_under(scale: str, table: Table, solutions: Sequence[Candidate], metric: Metric) -> list[Silhouette]:
    points = space_of(table, scale, metric).points
    partitions = [solution.partition for solution in solutions]
    if len(points) <= MAX_EXACT_ROWS:
        return list(silhouettes_of(points, partitions, metric))
    return [estimate_of(points, partition, metric, SAMPLE_ROWS, 0) for partition in partitions]


def _fits(table: Table, points: np.ndarray, solutions: Sequence[Candidate], metric: Metric) -> list[Fit]:
    points = points / binary_unit(points)
    partitions = [solution.partition for solution in solutions]
    methods = repeated_by(points, partitions) if metric.is_euclidean else [""] * len(partitions)
    fits = []
    for solution, method in zip(solutions, methods, strict=True):
        column = table.columns.get(solution.name)
        is_kmeans = column is not None and method_of(column) == "kmeans"
        share = nearest_share(points, solution.partition, metric)
        fits.append(Fit(solution.name, share, method, is_kmeans, solution.partition.n_noise > 0))
    return fits


def nearest_share(points: np.ndarray, partition: Partition, metric: Metric) -> float:
    """The share of the clustered rows that no other cluster's centre is nearer to than their own."""
    clustered = partition.codes != NOISE
    centres = np.array([points[members].mean(axis=0) for members in partition.members()])
    distances = cdist(points[clustered], centres, **metric.scipy_options(points))
    return float(is_nearest(distances, partition.codes[clustered]).mean())


def is_nearest(distances: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """From each row's distance to each centre."""
    own = distances[np.arange(len(codes)), codes]
    return own <= distances.min(axis=1) * (1 + ROUNDING)
