"""Link each text to its nearest, and cut the graph where few links cross."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, eigsh
from sklearn.preprocessing import normalize

from clusterval.study.kmeans import quick_kmeans

MAX_LINKED = 3_000  # texts; any others go to the nearest centroid
EVERYWHERE = 0.1  # of the mean link, added between all texts so that strays take no axis
NEIGHBOURS = 20  # at least, if there are texts enough: with fewer, a small file falls into splinters
STARTS = 10  # of k-means
MOVES = 3  # of every text to its nearest centroid
BLOCK = 128  # texts measured at once
TIE = 1e-15  # of two texts that are equally near, the earlier is linked


@dataclass(frozen=True, eq=False)
class Graph:
    features: Any  # sparse rows of length 1
    most: int  # topics that will be asked for

    @cached_property
    def links(self) -> Any:
        """From each text to its √n nearest, and back."""
        n = self.features.shape[0]
        count = int(max(np.sqrt(n), min(NEIGHBOURS, n / 4)))
        blocks = []
        for rows in np.array_split(np.arange(n), n // BLOCK + 1):
            similarity = (self.features @ self.features[rows].T.toarray("C")).T
            similarity[np.arange(len(rows)), rows] = 0
            ranks = similarity - TIE * np.arange(n)
            is_near = ranks >= np.sort(ranks)[:, [-count]]
            blocks.append(sparse.csr_array(is_near & (similarity > 0), dtype=float))
        links = sparse.vstack(blocks)
        return (links + links.T) / 2

    @cached_property
    def axes(self) -> np.ndarray:
        """The leading eigenvectors of the normalised graph."""
        n = self.links.shape[0]
        degrees = self.links.sum(axis=1)
        extra = EVERYWHERE * (degrees.mean() or 1)
        scale = 1 / np.sqrt(degrees + extra)

        def times(vector: np.ndarray) -> np.ndarray:
            return scale * (self.links @ (scale * vector) + extra / n * (scale @ vector))

        start = np.cos(np.arange(n))  # or it would be random
        _, vectors = eigsh(LinearOperator((n, n), times), min(self.most, n - 1), which="LA", v0=start)
        return vectors[:, ::-1]

    def topics(self, k: int, seed: int) -> np.ndarray:
        """The graph's cut, refined by the texts' own features."""
        labels = quick_kmeans(normalize(self.axes[:, :k]), k, STARTS, np.random.default_rng(seed))
        for _ in range(MOVES):
            labels = likeness(self.features, labels).argmax(axis=1)
        return np.unique(labels, return_inverse=True)[1]

    def extended(self, found: np.ndarray, features: Any, linked: np.ndarray) -> np.ndarray:
        """The topics of all these texts, of which the graph holds the `linked`."""
        labels = (features @ centroids(self.features, found).T).argmax(axis=1)
        labels[linked] = found
        return labels

    def modularity(self, labels: np.ndarray) -> float:
        """Newman's: the share of links within topics, less the share that chance would put there."""
        members = _members(labels)
        degrees = self.links.sum(axis=1)
        total = degrees.sum() or 1
        within = (members * (self.links @ members)).sum() / total
        by_chance = ((degrees @ members / total) ** 2).sum()
        return float(within - by_chance)


def centroids(features: Any, labels: np.ndarray) -> np.ndarray:
    return normalize((features.T @ _members(labels)).T)


def likeness(features: Any, labels: np.ndarray) -> np.ndarray:
    """Each text's cosine with each topic's centroid, not counting the text itself."""
    members = _members(labels)
    sums = features.T @ members
    products = features @ sums
    squared_lengths = (sums**2).sum(axis=0) - members * (2 * products - 1)
    return (products - members) / np.sqrt(squared_lengths.clip(1e-6))


def _members(labels: np.ndarray) -> np.ndarray:
    return (labels[:, None] == np.unique(labels)).astype(np.float32)
