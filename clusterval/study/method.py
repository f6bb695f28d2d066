"""What an algorithm is, and how one is run. Other code reads an algorithm's traits, never its name."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy import sparse

from clusterval.errors import InputError
from clusterval.indices.metrics import Metric
from clusterval.indices.partition import NOISE
from clusterval.study.kmeans import kmeans_runs
from clusterval.study.sampling import some_rows

MAX_MATRIX_ROWS = 5_000  # of more, PAM takes its medoids from a sample
BY_DENSITY = ("dbscan", "hdbscan", "optics")  # of other programs


@dataclass(frozen=True, eq=False)
class Clusters:
    """What one fit finds."""

    labels: np.ndarray
    medoids: np.ndarray | None = None  # a row for each label, if the clusters have such centres
    tree_labels: np.ndarray | None = None  # of the tree's own cut, if rows were moved afterwards

    def numbered(self) -> "Clusters":
        """From 1 by falling size, with NOISE where an estimator says so."""
        numbers = by_size(self.labels)
        if self.medoids is not None:
            return Clusters(numbers, medoids=self.medoids[np.argsort(numbers[self.medoids])])
        if self.tree_labels is not None:
            number_of = np.zeros(self.tree_labels.max() + 1, dtype=int)
            number_of[self.labels] = numbers
            return Clusters(numbers, tree_labels=number_of[self.tree_labels])
        return Clusters(numbers)

    def for_rows(self, fitted: np.ndarray, places: np.ndarray) -> "Clusters":
        """For a study's rows, of which those `fitted` were clustered. `places` has each row's place among those."""
        medoids = None if self.medoids is None else fitted[self.medoids]
        tree_labels = None if self.tree_labels is None else self.tree_labels[places]
        return Clusters(self.labels[places], medoids, tree_labels)


@dataclass(frozen=True)
class Algorithm:
    name: str
    fit: Callable[["Method", np.ndarray, int, Any], Clusters]  # from the points, k and the tree
    accepts: Callable[[Metric], bool]  # whether it can work under a metric, such as one that `is_euclidean`
    link: Callable[[np.ndarray, Metric], np.ndarray] | None = None  # builds the tree of a hierarchical method
    linkage: str = ""  # of its tree: "ward", "average", "complete" or "single"
    convex: bool = False  # it cuts round pieces, so new rows go to the nearest centroid, and no odd shape is suspected
    takes_k: bool = True  # False if it finds the number of clusters itself
    is_kmeans: bool = False  # the checks then run our own quick k-means in place of `fit`
    ends_in_kmeans: bool = False  # so it leaves every row nearest its own centroid
    moves_rows: bool = False  # after the tree is cut
    on_matrix: bool = False  # it needs the distances between all rows, or those of a sample
    takes_sparse: bool = False
    description: str = ""  # of a user's own estimator


@dataclass(frozen=True)
class Method:
    """An algorithm with its settings."""

    algorithm: Algorithm
    metric: Metric
    starts: int
    seed: int

    def tree(self, points: np.ndarray) -> np.ndarray | None:
        """The work that all k share: a tree, a matrix of distances, or nothing."""
        if self.algorithm.on_matrix:
            rows = some_rows(len(points), MAX_MATRIX_ROWS, self.seed)
            return self.metric.matrix(self.metric.among(points, rows))
        if not self.algorithm.link:
            return None
        # Ties are broken by position, so the rows go in in an order of their own.
        keys = points if self.metric.has_coordinates else np.sort(points, axis=1)
        order = np.lexsort(keys.T[::-1])
        return with_leaves(self.algorithm.link(self.metric.among(points, order), self.metric), order)

    def clusters(self, points: np.ndarray, k: int, tree: np.ndarray | None) -> Clusters:
        return self.algorithm.fit(self, points, k, tree).numbered()

    def quick_labels(self, points: np.ndarray, ks: list[int], starts: int, weights: Any = 1) -> np.ndarray:
        """For resamples and references, a line of labels for each k. Only k-means takes weights."""
        if self.algorithm.is_kmeans and not sparse.issparse(points):
            return kmeans_runs(points, ks, starts, np.random.default_rng(self.seed), weights)
        tree = self.tree(points)
        n_rows = points.shape[0]
        labels = np.full((len(ks), n_rows), NOISE)
        for place, k in enumerate(ks):
            with suppress(InputError):  # a method that fails has found no clusters
                labels[place] = self.algorithm.fit(self, points, min(k, n_rows), tree).labels
        return labels


@dataclass(frozen=True)
class Maker:
    method: str  # a name that the catalogue words, or else an estimator's class, or the user's own words
    settings: tuple[tuple[str, Any], ...] = ()  # the main ones of an estimator, but for its k
    saw_these_values: bool = field(default=False, compare=False)  # we know that it clustered the values that we score
    assigned_new_rows: bool = field(default=False, compare=False)  # the labels come from `predict`, on other rows
    estimator: Any = field(default=None, compare=False)

    @property
    def is_by_density(self) -> bool:
        return self.method in BY_DENSITY


def with_leaves(tree: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The same tree, with these rows for its leaves."""
    nodes = np.r_[rows, np.arange(len(rows), 2 * len(rows))]
    return np.column_stack([nodes[tree[:, :2].astype(int)], tree[:, 2:]])


def by_size(labels: np.ndarray) -> np.ndarray:
    """Renumber from 1 by falling size, and by first appearance among equals.

    >>> by_size(np.array([7, 3, 3, -1, 0])).tolist()
    [2, 1, 1, -1, 3]
    """
    names, first, inverse, sizes = np.unique(labels, return_index=True, return_inverse=True, return_counts=True)
    order = np.lexsort((first, -sizes, names == NOISE))  # the last key counts most
    rank = np.argsort(order) + 1
    return np.where(names == NOISE, NOISE, rank).astype(np.int32)[inverse]
