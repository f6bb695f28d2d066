"""How the cases pass from the clusters of one candidate to those of the next, laid out from top (0) to bottom (1)."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from clusterval.indices.partition import NOISE, Partition
from clusterval.study.comparison import Candidate, Comparison

MAX_LEVELS = 8
MAX_K = 30  # of a level
NEARLY_ALL = 0.9
GAPS = 0.14  # of the height, between the clusters of the fullest level
FATES = ("kept", "split", "recut")


@dataclass(frozen=True)
class Node:
    cluster: int  # its position in the partition, or NOISE
    size: int
    top: float
    height: float
    fate: str  # the same as a cluster before it, a part of one, or made of several; "" where none comes before


@dataclass(frozen=True)
class Level:
    candidate: Candidate
    nodes: list[Node]  # from the top


@dataclass(frozen=True)
class Stream:
    """The cases that a cluster shares with one of the next level, and with one of the described candidate."""

    level: int
    source: int
    target: int
    size: int
    start: float  # its upper edge at either end
    end: float
    height: float
    owner: int  # the cluster of the described candidate that they are in


@dataclass(frozen=True)
class Flow:
    levels: list[Level]
    streams: list[Stream]


def crossed(one: Partition, other: Partition) -> np.ndarray:
    """How many cases each two clusters share. The last row and column are the noise, so NOISE indexes them."""
    cells = one.codes % (one.k + 1) * (other.k + 1) + other.codes % (other.k + 1)
    return np.bincount(cells, minlength=(one.k + 1) * (other.k + 1)).reshape(one.k + 1, -1)


def levels_around(study: Comparison, chosen: Candidate) -> list[Candidate]:
    """The candidates that a flow shows, by rising k. Of many, those nearest the one described."""
    series: dict[str, list[Candidate]] = {}  # CLU2_1 and CLU3_1 are cuts of one tree, and stay side by side
    for candidate in sorted(study.scored, key=lambda candidate: candidate.k):
        if candidate.k <= MAX_K or candidate is chosen:
            series.setdefault(re.sub(r"\d+", "", candidate.name), []).append(candidate)
    ordered = [candidate for own in series.values() for candidate in own]
    first = min(ordered.index(chosen) - MAX_LEVELS // 2, len(ordered) - MAX_LEVELS)
    return ordered[max(first, 0) :][:MAX_LEVELS]


def flow_of(study: Comparison, chosen: Candidate) -> Flow:
    candidates = levels_around(study, chosen)
    gap = GAPS / max(candidate.k for candidate in candidates)
    first = candidates[0]
    levels = [_level(first, np.arange(first.k), [""] * first.k, gap)]
    for before, candidate in pairwise(candidates):
        counts = crossed(before.partition, candidate.partition)[:, :-1]
        middles = np.zeros(len(counts))
        for node in levels[-1].nodes:
            middles[node.cluster] = node.top + node.height / 2
        # Each cluster lies level with those that it comes from, so that few streams cross.
        order = np.argsort(middles @ counts / counts.sum(axis=0), kind="stable")
        fates = [_fate(counts, before.partition, cluster) for cluster in range(candidate.k)]
        levels.append(_level(candidate, order, fates, gap))
    streams = [stream for at in range(len(levels) - 1) for stream in _streams(levels, at, chosen.partition)]
    return Flow(levels, streams)


def _fate(counts: np.ndarray, before: Partition, cluster: int) -> str:
    parent = counts[:-1, cluster].argmax()
    shared = counts[parent, cluster]
    if shared < NEARLY_ALL * counts[:, cluster].sum():
        return "recut"
    return "kept" if shared >= NEARLY_ALL * before.sizes[parent] else "split"


def _level(candidate: Candidate, order: np.ndarray, fates: list[str], gap: float) -> Level:
    partition = candidate.partition
    parts = [(int(cluster), int(partition.sizes[cluster]), fates[cluster]) for cluster in order]
    if partition.n_noise:
        parts.append((NOISE, partition.n_noise, ""))
    top = (GAPS - gap * (len(parts) - 1)) / 2
    nodes = []
    for cluster, size, fate in parts:
        height = (1 - GAPS) * size / len(partition.codes)
        nodes.append(Node(cluster, size, top, height, fate))
        top += height + gap
    return Level(candidate, nodes)


def _streams(levels: list[Level], at: int, described: Partition) -> list[Stream]:
    left = levels[at].candidate.partition
    right = levels[at + 1].candidate.partition
    counts = np.zeros((left.k + 1, right.k + 1, described.k + 1), dtype=int)
    np.add.at(counts, (left.codes, right.codes, described.codes), 1)
    ends = {node.cluster: node.top for node in levels[at + 1].nodes}
    streams = []
    for node in levels[at].nodes:
        start = node.top
        for target in ends:
            for owner in (*range(described.k), NOISE):
                if size := int(counts[node.cluster, target, owner]):
                    height = node.height * size / node.size
                    streams.append(Stream(at, node.cluster, target, size, start, ends[target], height, owner))
                    start += height
                    ends[target] += height
    return streams
