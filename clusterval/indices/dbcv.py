"""DBCV, the density-based clustering validation index. Higher is better."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.index import Index, Score
from clusterval.indices.metrics import Metric, find_metric
from clusterval.indices.partition import NOISE, Partition, as_partition
from clusterval.indices.points import as_points
from clusterval.wording.rounding import fixed

MAX_ROWS = 5_000  # their distances take 200 MB
AT_ONCE = 200  # rows measured together


@dataclass(frozen=True, eq=False, repr=False)
class DBCV(Score):
    """The index and its working. Arrays follow the order of `clusters`.

    Attributes
    ----------
    score : float
        From -1 to 1, or NaN unless two clusters have more than one row.
    sparseness, separation : ndarray
        The longest step within each cluster, and the shortest to another. NaN for a cluster of one row.
    validity : ndarray
        Separation less sparseness, over the larger of the two. 0 for a cluster of one row.
    """

    score: float
    clusters: tuple[Any, ...]
    sparseness: np.ndarray
    separation: np.ndarray
    validity: np.ndarray
    n_noise: int = 0

    def table(self) -> pd.DataFrame:
        """A row for each cluster."""
        columns = {"sparseness": self.sparseness, "separation": self.separation, "validity": self.validity}
        return pd.DataFrame(columns, index=pd.Index(self.clusters, name="cluster", tupleize_cols=False))

    def __repr__(self) -> str:
        noise = self._noise_if_any(self.n_noise)
        return f"DBCV(score={fixed(self.score, 4)}{noise}, clusters={len(self.clusters)})"


def dbcv_of(points: Points, partition: Partition, metric: Metric) -> DBCV:
    """The definition."""
    n, d = points.shape
    if not metric.has_coordinates:
        raise InputError("dbcv_distances")
    if n > MAX_ROWS:
        raise InputError("dbcv_rows", rows=n, limit=MAX_ROWS)

    # One row has no density, so a cluster of one counts as noise does.
    clusters = {c: _in_fixed_order(rows, points) for c, rows in enumerate(partition.members()) if len(rows) > 1}
    distances = _distances(points, partition, metric)
    core = np.zeros(n)
    for rows in clusters.values():
        core[rows] = [_core_distance(distances[row, rows], d) for row in rows]

    # Mutual reachability: the distance between two rows, or the core distance of either if that is longer.
    reach = np.maximum(distances, core, out=distances)
    np.maximum(reach, core[:, None], out=reach)

    sparseness = np.full(partition.k, np.nan)
    internal = np.zeros(n, dtype=bool)
    for c, rows in clusters.items():
        densest_first = rows[np.argsort(core[rows], kind="stable")]  # many trees tie, and this order picks one
        nodes, edges = _internal_part(_spanning_tree(reach, densest_first))
        internal[nodes] = True
        sparseness[c] = reach[edges[:, 0], edges[:, 1]].max()

    separation = np.full(partition.k, np.nan)
    validity = np.zeros(partition.k)
    for c in clusters:
        own = partition.codes == c
        to_others = reach[np.ix_(internal & own, internal & ~own)]
        separation[c] = to_others.min() if to_others.size else np.nan
        if separation[c] != sparseness[c]:  # both are 0 where two clusters repeat one and the same row
            validity[c] = (separation[c] - sparseness[c]) / max(separation[c], sparseness[c])

    score = partition.sizes @ validity / n  # n includes the noise
    return DBCV(float(score), partition.clusters, sparseness, separation, validity, partition.n_noise)


def _in_fixed_order(rows: np.ndarray, points: Points) -> np.ndarray:
    """The rows sorted along an arbitrary direction, so that the order they came in decides no tie."""
    direction = np.random.default_rng(0).random(points.shape[1])
    return rows[np.argsort(points[rows] @ direction)]


def _distances(points: Points, partition: Partition, metric: Metric) -> np.ndarray:
    """The whole matrix, filled a few rows at a time to spare memory."""
    between = metric.ruler(points, partition.codes != NOISE)
    rows = np.arange(points.shape[0])
    distances = np.empty((len(rows), len(rows)))
    for block in np.split(rows, range(AT_ONCE, len(rows), AT_ONCE)):
        distances[block] = between(block, rows)
    return distances


def _core_distance(to_cluster: np.ndarray, d: int) -> float:
    """mean(distance ** -d) ** (-1 / d), over the cluster's other rows. In logs, as the powers would overflow."""
    apart = to_cluster[to_cluster > 0]  # a duplicate adds nothing to the sum, as in the authors' program
    if len(apart) == 0:
        return 0.0
    log_sum = np.logaddexp.reduce(-d * np.log(apart))
    log_mean = log_sum - np.log(len(to_cluster) - 1)
    return np.exp(-log_mean / d)


def _spanning_tree(reach: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The minimum spanning tree as pairs of rows, by Prim's method: keep joining the row nearest to the tree."""
    newest = rows[0]
    outside = rows[1:]
    shortest = np.full(len(reach), np.inf)  # each row's shortest edge to the tree
    parent = np.full(len(reach), newest)  # and the other end of that edge
    while len(outside):
        nearer = outside[reach[newest, outside] < shortest[outside]]
        shortest[nearer] = reach[newest, nearer]
        parent[nearer] = newest
        newest = outside[shortest[outside].argmin()]
        outside = outside[outside != newest]
    return np.column_stack([rows[1:], parent[rows[1:]]])


def _internal_part(edges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The nodes and the edges of a tree without its leaves. Where none would be left, all of them count."""
    nodes, degrees = np.unique(edges, return_counts=True)
    internal_nodes = nodes[degrees > 1]
    internal_edges = edges[np.isin(edges, internal_nodes).all(axis=1)]
    if len(internal_nodes) == 0:
        internal_nodes = nodes
    if len(internal_edges) == 0:
        internal_edges = edges
    return internal_nodes, internal_edges


def dbcv(X: Any, labels: Any, metric: str = "euclidean", noise: Any = -1) -> DBCV:
    """How dense the clusters are against the space between them, whatever their shapes. Noise draws it towards 0.

    Parameters
    ----------
    X, labels, metric, noise
        As for `silhouette`, but X is no matrix of distances, and has at most 5,000 rows.
        The authors' own program uses "sqeuclidean".

    References
    ----------
    Moulavi, Jaskowiak, Campello, Zimek and Sander (2014), SIAM International Conference on Data Mining, 839-847.

    Examples
    --------
    >>> dbcv([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])
    DBCV(score=0.6599, clusters=2)
    """
    measure = find_metric(metric)
    points = as_points(X, measure)
    return dbcv_of(points, as_partition(labels, X, points.shape[0], noise).scorable(), measure)


DBCV_INDEX = Index(
    "dbcv",
    dbcv_of,
    higher_is_better=True,
    by_default=False,
    with_density=True,
    needs_dimensions=True,
    max_rows=MAX_ROWS,
)
