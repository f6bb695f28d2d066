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
STARTS, MOVES = 10, 3
BLOCK, TIE = 128, 1e-15  # texts measured at once; of two that are equally near, the earlier is linked


@dataclass(frozen=True, eq=False)
class Graph:
    features: Any  # sparse rows of length 1
    most: int  # topics that will be asked for

    @cached_property
    def links(self) -> Any:
        """From each text to its √n nearest, and back."""
        n, blocks = self.features.shape[0], []
        count = int(max(np.sqrt(n), min(NEIGHBOURS, n / 4)))
        for rows in np.array_split(np.arange(n), n // BLOCK + 1):
            similarity = (self.features @ self.features[rows].T.toarray("C")).T
            similarity[np.arange(len(rows)), rows] = 0
            ranks = similarity - TIE * np.arange(n)
            blocks.append(sparse.csr_array((ranks >= np.sort(ranks)[:, [-count]]) & (similarity > 0), dtype=float))
        links = sparse.vstack(blocks)
        return (links + links.T) / 2

    @cached_property
    def axes(self) -> np.ndarray:
        """The leading eigenvectors of the normalised graph."""
        degrees, n = self.links.sum(axis=1), self.links.shape[0]
        extra = EVERYWHERE * (degrees.mean() or 1)
        scale = 1 / np.sqrt(degrees + extra)
        operator = LinearOperator((n, n), lambda x: scale * (self.links @ (scale * x) + extra / n * (scale @ x)))
        return eigsh(operator, min(self.most, n - 1), which="LA", v0=np.cos(np.arange(n)))[1][:, ::-1]

    def topics(self, k: int, seed: int) -> np.ndarray:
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
        members, degrees = _members(labels), self.links.sum(axis=1)
        total = degrees.sum() or 1
        return float((members * (self.links @ members)).sum() / total - ((degrees @ members / total) ** 2).sum())


def centroids(features: Any, labels: np.ndarray) -> np.ndarray:
    return normalize((features.T @ _members(labels)).T)


def likeness(features: Any, labels: np.ndarray) -> np.ndarray:
    """Each text's cosine with each topic's centroid, not counting the text itself."""
    members = _members(labels)
    sums = features.T @ members
    products = features @ sums
    return (products - members) / np.sqrt(((sums**2).sum(axis=0) - members * (2 * products - 1)).clip(1e-6))


def _members(labels: np.ndarray) -> np.ndarray:
    return (labels[:, None] == np.unique(labels)).astype(np.float32)
