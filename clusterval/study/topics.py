"""What clusters of texts are about: keywords, examples that cover each, and small groups buried in them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.cluster import hierarchy
from scipy.special import xlogy
from sklearn.feature_extraction.text import CountVectorizer

from clusterval.study.kmeans import quick_kmeans
from clusterval.study.sampling import some_rows
from clusterval.text.words import content_words

MAX_ROWS = 1_500  # of one cluster
MIN_BURIED, MAX_BURIED_SHARE = 5, 0.3
STEM_LETTERS = 6
MAX_PER_CLUSTER = 4
OWN_WORD, SELDOM = 0.6, 0.12  # of a buried group's texts, and of the rest of its cluster
TIGHT = 0.5  # the silhouette of a buried group against the rest of its cluster


@dataclass(frozen=True, eq=False)
class Topics:
    texts: list[str]
    points: np.ndarray  # of length 1
    seed: int

    @cached_property
    def _words(self) -> tuple[Any, np.ndarray]:
        counter = CountVectorizer(analyzer=list)
        has_word = counter.fit_transform([*content_words(self.texts), {""}])[:-1]
        return has_word, counter.get_feature_names_out()

    def keywords(self, rows: np.ndarray, count: int = 5) -> list[str]:
        """The words whose share of these texts most exceeds their share of the others, by the likelihood ratio."""
        has_word, words = self._words
        inside, everywhere = has_word[rows].getnnz(axis=0), has_word.getnnz(axis=0)
        expected = everywhere * len(rows) / len(self.texts) + 1e-9
        evidence = xlogy(inside, inside / expected) - (inside - expected)
        evidence[(inside <= expected) | (inside < 2)] = 0
        by_stem: dict[str, str] = {}  # "delivery" says all that "delivered" would
        for place in np.argsort(-evidence, kind="stable")[: 4 * count]:
            if evidence[place] > 0:
                by_stem.setdefault(words[place].removesuffix("s")[:STEM_LETTERS], str(words[place]))
        return list(by_stem.values())[:count]

    def central(self, rows: np.ndarray) -> int:
        return int(rows[(self.points[rows] @ self.points[rows].mean(axis=0)).argmax()])

    def examples(self, rows: np.ndarray, count: int) -> list[tuple[int, float]]:
        """The cluster is cut into parts, and each gives its most central text, with the share that it stands for."""
        rows = rows[some_rows(len(rows), MAX_ROWS, self.seed)]
        parts = quick_kmeans(self.points[rows], min(count, len(rows)), 5, np.random.default_rng(self.seed))
        found = [(self.central(rows[parts == part]), float(np.mean(parts == part))) for part in np.unique(parts)]
        return sorted(found, key=lambda example: -example[1])

    def buried(self, rows: np.ndarray) -> list[tuple[np.ndarray, float]]:
        """The cluster's small, tight groups, each with its silhouette against the rest of the cluster."""
        rows = rows[some_rows(len(rows), MAX_ROWS, self.seed)]
        if MAX_BURIED_SHARE * len(rows) < MIN_BURIED:
            return []
        points = self.points[rows]
        _, nodes = hierarchy.to_tree(hierarchy.linkage(points, "average", "cosine").clip(0), rd=True)
        whole, best = points.sum(axis=0), []
        for node in nodes:
            if max(MIN_BURIED, len(rows) / 50) <= node.count <= MAX_BURIED_SHARE * len(rows):
                members = node.pre_order()
                own = points[members].sum(axis=0)
                a = 1 - (own @ own - node.count) / (node.count * (node.count - 1))
                b = 1 - own @ (whole - own) / (node.count * (len(rows) - node.count))
                if a < (1 - TIGHT) * b:
                    best.append((node.count * (b - a) ** 3, 1 - a / b, members))
        groups: list[tuple[np.ndarray, float]] = []
        taken: set[int] = set()
        for _, silhouette, members in sorted(best, reverse=True):
            if taken.isdisjoint(members) and len(groups) < MAX_PER_CLUSTER:
                taken.update(members)
                groups.append((rows[members], float(silhouette)))
        return [(group, silhouette) for group, silhouette in groups if self._has_own_word(group, rows)]

    def _has_own_word(self, group: np.ndarray, cluster: np.ndarray) -> bool:
        """Whether most of the group has a word that the rest of its cluster seldom uses."""
        has_word, rest = self._words[0], np.setdiff1d(cluster, group)
        inside, outside = has_word[group].getnnz(axis=0), has_word[rest].getnnz(axis=0)
        return bool(((inside >= OWN_WORD * len(group)) & (outside <= SELDOM * len(rest))).any())
