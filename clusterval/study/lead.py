"""How firm is the lead? Each candidate keeps its labels, and is scored again on random halves of the rows."""

import numpy as np

from clusterval.indices.partition import NOISE
from clusterval.study.comparison import Candidate, Comparison
from clusterval.study.sampling import some_rows

HALVES = 200
MAX_ROWS = 1_000
CLEAR = 0.9  # a share of the halves


def shares_first(study: Comparison, candidates: list[Candidate]) -> dict[str, float]:
    """The share of the halves in which each candidate has the highest silhouette. Equal scores share a half."""
    is_shared = np.all([candidate.partition.codes != NOISE for candidate in study.scored], axis=0)
    shared = study.order.rows[is_shared[study.order.rows]]
    rows = shared[some_rows(len(shared), MAX_ROWS, study.seed)]
    distances = study.metric.matrix(study.metric.among(study.points, rows))

    rng = np.random.default_rng(study.seed)
    halves = rng.permuted(np.tile(np.arange(len(rows)) % 2.0, (HALVES, 1)), axis=1)
    subsets = np.vstack([np.ones(len(rows)), halves])
    # Halves of a sample scatter more than halves of all the rows would, by the root of the ratio of their sizes.
    narrowing = np.sqrt(len(rows) / len(shared))
    scores = np.empty((len(candidates), HALVES))
    for place, candidate in enumerate(candidates):
        of_sample, *of_halves = silhouettes_of_subsets(distances, candidate.partition.codes[rows], subsets)
        scores[place] = study.shared_silhouettes[candidate.name] + narrowing * (np.array(of_halves) - of_sample)

    is_highest = scores >= scores.max(axis=0) - 1e-12
    shares = (is_highest / is_highest.sum(axis=0)).mean(axis=1)
    return {candidate.name: float(share) for candidate, share in zip(candidates, shares, strict=True)}


def silhouettes_of_subsets(distances: np.ndarray, codes: np.ndarray, subsets: np.ndarray) -> np.ndarray:
    """The mean silhouette of each subset, which is a line with 1 for a row that is in and 0 for one that is not."""
    a = np.zeros(subsets.shape)
    b = np.full(subsets.shape, np.inf)
    companions = np.zeros(subsets.shape)
    for cluster in np.unique(codes):
        inside = codes == cluster
        sizes = subsets[:, inside].sum(axis=1, keepdims=True)
        sums = subsets[:, inside] @ distances[inside]
        companions[:, inside] = sizes - 1
        a[:, inside] = sums[:, inside] / np.maximum(sizes - 1, 1)
        means = sums / np.maximum(sizes, 1)
        np.minimum(b, means, out=b, where=~inside & (sizes > 0))

    larger = np.maximum(a, b)
    is_defined = (companions > 0) & (larger > 0) & np.isfinite(b)  # a lone row gets 0, and so does a lone cluster
    s = np.divide(b - a, larger, out=np.zeros(subsets.shape), where=is_defined)
    return (s * subsets).sum(axis=1) / subsets.sum(axis=1)
