"""The cases that stand for a candidate in a picture, and the directions to look at them from."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.sparse import issparse
from threadpoolctl import ThreadpoolController

from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.metrics import binary_unit
from clusterval.indices.partition import NOISE
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.sampling import some_rows

MAX_CASES = 5_000
MIN_PER_CLUSTER = 30  # so that a sample never misses a small cluster
MAX_LANDMARKS = 200
FEW_COLUMNS = 200  # up to here, the components are exact
TRIAL_DIRECTIONS = 12
ROUNDS = 7

_pools = cache(ThreadpoolController)


@dataclass(frozen=True, eq=False)
class Direction:
    values: np.ndarray  # of the cases that are drawn
    share: float  # of their variance


def drawn_rows(study: Comparison, candidate: Candidate) -> np.ndarray:
    """Every row, or else the same share of each cluster and of the noise. An estimate has its own sample."""
    partition = candidate.partition
    has_width = np.isfinite(candidate.result("silhouette").values)
    is_known = has_width.copy()
    noise = np.flatnonzero(partition.codes == NOISE)
    as_many = round(len(noise) * has_width.sum() / partition.sizes.sum())
    is_known[noise[some_rows(len(noise), max(as_many, MIN_PER_CLUSTER), study.seed)]] = True
    drawn = []
    for members in (*partition.members(), noise):
        rows = members[is_known[members]]
        count = max(MIN_PER_CLUSTER, round(len(rows) * MAX_CASES / is_known.sum()))
        drawn.append(rows[some_rows(len(rows), count, study.seed)])
    return np.sort(np.concatenate(drawn))


def centred(study: Comparison, rows: np.ndarray) -> Points:
    """The rows as points round their mean. Sparse rows stay where they are, as moving them would fill in the zeros."""
    if not study.metric.has_coordinates:
        return _classical_scaling(study.points, rows, study.seed)
    points = study.points[rows].astype(float)
    return points if issparse(points) else points - points.mean(axis=0)


def _classical_scaling(matrix: np.ndarray, rows: np.ndarray, seed: int) -> np.ndarray:
    """Points that lie about as far apart as the matrix says. Many rows are placed by their distances to a few."""
    landmarks = some_rows(len(rows), MAX_LANDMARKS, seed)
    distances = matrix[np.ix_(rows, rows[landmarks])].astype(float)
    unit = binary_unit(distances)
    squares = (distances / unit) ** 2
    products = (squares.mean(axis=1, keepdims=True) - squares) / 2
    with _pools().limit(limits=1):
        left, sizes, right = np.linalg.svd(products - products.mean(axis=0), full_matrices=False)
    # Distances that no points could have give negative eigenvalues, whose two vectors point opposite ways.
    is_real = (left[landmarks] * right.T).sum(axis=0) > 0
    eigenvalues = sizes * is_real * np.sqrt(len(rows) / len(landmarks))
    return left * np.sqrt(eigenvalues) * unit


def components(points: Points) -> list[Direction]:
    """The two directions in which the cases vary most."""
    return _along(points, _leading(points, 2))


def between_centres(points: Points, codes: np.ndarray) -> list[Direction]:
    """The two in which the clusters' centres do. Two centres give only one, and the cases give the other."""
    centres = np.array([points[codes == cluster].mean(axis=0) for cluster in np.unique(codes[codes != NOISE])])
    axes = _leading(centres, min(2, len(centres) - 1))
    if len(axes) == 1:
        axes = np.vstack([axes, _leading(points, 1, across=axes[0])])
    return _along(points, axes)


def _leading(points: Points, count: int, across: np.ndarray | None = None) -> np.ndarray:
    """The first principal axes, at right angles to `across` if it is given."""
    points = points / binary_unit(points)
    mean = points.mean(axis=0)

    def flattened(axes: np.ndarray) -> np.ndarray:
        return axes if across is None else axes - np.outer(across, across @ axes)

    def scores_on(axes: np.ndarray) -> np.ndarray:
        """Centred only after the product, so that sparse points stay sparse."""
        axes = flattened(axes)
        return points @ axes - mean @ axes

    n_columns = points.shape[1]
    with _pools().limit(limits=1):  # on such thin matrices, threads only wait for each other
        if n_columns <= FEW_COLUMNS:
            trials = np.eye(n_columns)
        else:
            # Random directions turn towards the principal axes with each round (Halko, Martinsson and Tropp, 2011).
            trials = np.random.default_rng(0).normal(size=(n_columns, TRIAL_DIRECTIONS))
            for _ in range(ROUNDS):
                trials = points.T @ np.linalg.qr(scores_on(trials)).Q
            trials = np.linalg.qr(flattened(trials)).Q
        scores = scores_on(trials)
        mixes = np.linalg.eigh(scores.T @ scores).eigenvectors[:, ::-1]  # of the trials, the widest first
    axes = (trials @ mixes[:, :count]).T
    # An axis could point either way. As in scikit-learn, its largest weight is positive.
    return np.array([axis * np.sign(axis[abs(axis).argmax()]) for axis in axes])


def _along(points: Points, axes: np.ndarray) -> list[Direction]:
    unit = binary_unit(points)
    points = points / unit
    variances = (points**2).mean(axis=0) - points.mean(axis=0) ** 2
    total = variances.sum() or 1  # identical rows have no variance to share out
    projections = [points @ axis for axis in axes]
    return [Direction((values - values.mean()) * unit, float(values.var() / total)) for values in projections]
