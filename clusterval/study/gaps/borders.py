"""Which neighbouring clusters of one candidate have a gap between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial.distance import cdist

from clusterval.indices.partition import NOISE
from clusterval.progress import OnProgress
from clusterval.study.comparison import Candidate
from clusterval.study.gaps.lines import Line, straight_line, winding_line
from clusterval.study.gaps.search import Sample
from clusterval.study.gaps.valleys import NO_EVIDENCE, depth_of
from clusterval.study.kmeans import quick_kmeans
from clusterval.study.parallel import run_all

MIN_TESTED_ROWS = 8
MAX_WINDING_DIMENSIONS = 5
ROWS_PER_DIMENSION = 15  # with fewer, labels that saw every row would point the line at chance gaps
SAME_SPLIT = 0.85  # the share of rows on which two divisions must agree

Pair = tuple[int, int]


@dataclass(frozen=True)
class Border:
    """Two neighbouring clusters.

    Attributes
    ----------
    clusters : tuple
        Their labels.
    p : float
        The p-value of a gap between them.
    gap : bool
        Whether one was found. It never is unless the verdict on the data is "separated".
        If none was, the clusters may still be apart.
    """

    clusters: tuple
    pair: Pair  # their positions
    p: float
    along: str = ""  # the column in which their centroids differ most
    gap: bool = False


def find_borders(sample: Sample, candidate: Candidate, seed: int, on_progress: OnProgress = None) -> list[Border]:
    codes = candidate.partition.codes[sample.rows]
    labels = candidate.partition.clusters

    def tested(pair: Pair) -> Border:
        one, other = pair
        rng = np.random.default_rng([seed, *pair])
        if _are_mingled(sample.points[codes == one], sample.points[codes == other]):
            p = NO_EVIDENCE
        else:
            p = sample.gap_p(partial(_lines, sample, codes, pair, rng), rng)
        step = sample.columns[codes == one].mean(axis=0) - sample.columns[codes == other].mean(axis=0)
        along = sample.names[abs(step).argmax()] if sample.names else ""
        return Border((labels[one], labels[other]), pair, p, along)

    pairs = _pairs_to_test(sample.points, codes)
    return run_all(tested, pairs, sample.points.size, "borders", on_progress) if pairs else []


def neighbors(centroids: np.ndarray) -> list[Pair]:
    """Two are neighbours unless a third is nearer to both than they are to each other.

    >>> neighbors(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]))
    [(0, 1), (0, 3), (1, 2), (2, 3)]
    """
    distances = cdist(centroids, centroids)
    pairs = combinations(range(len(centroids)), 2)
    return [(i, j) for i, j in pairs if np.maximum(distances[i], distances[j]).min() >= distances[i, j]]


def separate_groups(borders: list[Border]) -> list[list[int]]:
    """The positions of the clusters, joined wherever no gap was found. There are at least so many groups."""
    tested = sorted({cluster for border in borders for cluster in border.pair})
    joined = np.zeros((max(tested) + 1,) * 2, dtype=bool)
    for border in borders:
        joined[border.pair] = not border.gap
    _, group_of = connected_components(joined, directed=False)
    return [[c for c in tested if group_of[c] == group] for group in dict.fromkeys(group_of[tested])]


def along_border(sample: Sample, candidate: Candidate, pair: Pair, seed: int) -> np.ndarray:
    """Each row's place from 0 at one cluster to 1 at the other, on a line that was fitted without that row."""
    rng = np.random.default_rng(seed)
    codes = candidate.partition.codes[sample.rows]
    order = np.lexsort((rng.random(len(codes)), codes))
    halves = [order[::2], order[1::2]]
    readings = np.full((2, len(codes)), np.nan)
    for seen, new in (halves, halves[::-1]):
        for kind, line in enumerate(_lines(sample, codes, pair, rng, seen, refit=False)):
            readings[kind, new] = line.place(sample.points[new])
    straight, winding = readings
    places = winding if depth_of(winding) > 2 * depth_of(straight) + 5 else straight
    start = np.nanmean(places[codes == pair[0]])
    end = np.nanmean(places[codes == pair[1]])
    return (places - start) / ((end - start) or 1)


def _pairs_to_test(points: np.ndarray, codes: np.ndarray) -> list[Pair]:
    tested = np.flatnonzero(np.bincount(codes[codes != NOISE]) >= MIN_TESTED_ROWS).tolist()
    if len(tested) < 2:
        return []
    clusters = [points[codes == cluster] for cluster in tested]
    pairs = set(neighbors(np.array([cluster.mean(axis=0) for cluster in clusters])))
    if points.shape[1] <= MAX_WINDING_DIMENSIONS:
        pairs |= _closest_pairs(clusters)
    return sorted((tested[i], tested[j]) for i, j in pairs)


def _closest_pairs(clusters: list[np.ndarray]) -> set[Pair]:
    """The fewest pairs that link all clusters by their closest rows.

    The arcs of one ring meet far from their centroids. If they were not tested, each would count as a group.
    """
    closest = np.zeros((len(clusters), len(clusters)))
    for i, j in combinations(range(len(clusters)), 2):
        closest[i, j] = 1 + cdist(clusters[i], clusters[j]).min()  # 0 would mean no link
    links = np.transpose(minimum_spanning_tree(closest).nonzero())
    return {(int(min(link)), int(max(link))) for link in links}


def _are_mingled(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether neither the nearer centroid nor the nearest row tells two clusters apart. Then no valley is theirs."""
    both = np.vstack([one, other])
    distances = cdist(both, both)
    np.fill_diagonal(distances, np.inf)
    by_row = distances.argmin(axis=1) >= len(one)
    by_centroid = cdist(both, [one.mean(axis=0), other.mean(axis=0)]).argmin(axis=1) == 1
    return max(_agreement(by_row, len(one)), _agreement(by_centroid, len(one))) < SAME_SPLIT


def _agreement(is_other: np.ndarray, size_of_one: int) -> float:
    """Of a division with two clusters whose rows come one after the other. Each cluster counts the same."""
    return float(np.mean(~is_other[:size_of_one]) + np.mean(is_other[size_of_one:])) / 2


def _lines(
    sample: Sample, codes: np.ndarray, pair: Pair, rng: np.random.Generator, rows: np.ndarray, refit: bool = True
) -> Iterator[Line]:
    """Lines between two clusters, from the labels of the searched `rows` alone."""
    points = sample.points[rows]
    codes = codes[rows]
    dimensions = points.shape[1]
    one = points[codes == pair[0]]
    other = points[codes == pair[1]]
    if min(len(one), len(other)) < 2:
        return
    if refit and dimensions > 2 and len(one) + len(other) < ROWS_PER_DIMENSION * dimensions:
        both = np.vstack([one, other])
        fresh = quick_kmeans(both, 2, 5, rng) == 1
        agreement = _agreement(fresh, len(one))
        if max(agreement, 1 - agreement) < SAME_SPLIT:
            return
        one = both[fresh]
        other = both[~fresh]

    thirds = np.setdiff1d(codes, [*pair, NOISE])
    centroids = np.array([points[codes == third].mean(axis=0) for third in thirds]).reshape(-1, dimensions)
    line = straight_line(one, other, centroids)
    end_of_one = np.nanquantile(np.r_[0, line.place(one)], 0.95)
    start_of_other = np.nanquantile(np.r_[1, line.place(other)], 0.05)
    yield replace(line, around=float(end_of_one + start_of_other) / 2)
    if dimensions <= MAX_WINDING_DIMENSIONS:
        yield winding_line(one, other)
