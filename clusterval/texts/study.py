"""A study of texts. Modularity chooses k, since the silhouette of texts goes on rising."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.table import Table, as_table
from clusterval.errors import InputError
from clusterval.indices.partition import NOISE
from clusterval.lexicon.words import says_nothing
from clusterval.progress import OnProgress
from clusterval.settings import Names, Settings
from clusterval.study.algorithms import TOPICS
from clusterval.study.comparison import Candidate
from clusterval.study.dataset import Dataset
from clusterval.study.gaps.blur import blurred
from clusterval.study.gaps.search import ALPHA, Sample
from clusterval.study.gaps.structure import Structure
from clusterval.study.method import by_size
from clusterval.study.parallel import run_all
from clusterval.study.sampling import some_rows
from clusterval.study.search import run
from clusterval.study.stability import Stability, best_overlaps
from clusterval.study.study import Distinct, Study
from clusterval.texts.corpus import MAX_TEXTS, MIN_REPEATS, MIN_TEXTS, Corpus, read_corpus
from clusterval.texts.description import topics_of
from clusterval.texts.graph import MAX_LINKED, Graph
from clusterval.texts.model import Model

KS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 25, 30)
MIN_TOPIC_SIZE = 12  # different texts, on average
NEAR_TIE = 0.01  # in modularity
FLOOD_ROWS = 10
FLOOD_SHARE = 0.03
SAME_MATTER = 0.7  # the cosine of a repeated text with the commonest of its flood
DRAWS = 4  # of shuffled words
RESAMPLES = 20
MAX_CHECKED = 1_000  # texts


def study_of_texts(table: Dataset, settings: Settings, on_progress: OnProgress) -> Study:
    return run(with_corpus(as_table(table)), settings, on_progress, TextStudy)


def with_corpus(table: Table) -> Table:
    """The table with its texts as dimensions, and without the rows that hold no word."""
    name = table.features.columns[0]
    settings = table.settings
    model = Model(str(settings.model), settings.embeddings) if settings.model else None
    corpus = read_corpus(name, table.features[name].to_numpy(object), model, table.sorts_texts)
    table = with_words(table, corpus.has_word)
    features = pd.DataFrame(corpus.points[corpus.places], table.features.index, copy=False).add_prefix("x")
    return replace(table, features=features, corpus=corpus, given=None)


def with_words(table: Table, has_word: np.ndarray) -> Table:
    """A text without a word counts as a blank."""
    blanks = table.blanks.copy()
    wordless = np.flatnonzero(table.used)[~has_word]
    blanks.loc[wordless, table.features.columns[0]] = True
    used = ~blanks.any(axis=1).to_numpy()
    return replace(table, features=table.features[has_word], used=used, blanks=blanks)


@dataclass(frozen=True, eq=False, repr=False)
class TextStudy(Study):
    data: Table

    def own_cut(self, wanted: Any) -> Callable[[int], np.ndarray] | None:
        return self.topics if wanted in (None, TOPICS.name) and TOPICS.accepts(self.metric) else None

    @property
    def distinct(self) -> Distinct:
        return Distinct(self.corpus.first_rows, self.corpus.places)

    def names_of(self, candidate: Candidate, strike: Names = None, restore: Names = None) -> list[str]:
        """Unless the file names them, each topic's number and first keywords."""
        numbered = zip(candidate.partition.clusters, topics_of(self, candidate, strike, restore), strict=True)
        keywords = [f"{label} {'·'.join(topic.keywords[:2])}".strip() for label, topic in numbered]
        return self.given_names(candidate) or keywords

    @property
    def corpus(self) -> Corpus:
        return self.data.corpus

    @property
    def by_modularity(self) -> bool:
        return self.method is not None and self.method.algorithm is TOPICS

    @property
    def apart(self) -> np.ndarray:
        """For each different text: NOISE if it says nothing, from 1 if it is part of a flood, and else 0."""
        return self.kept("apart", self._set_apart)

    def _set_apart(self) -> np.ndarray:
        features = self.corpus.features
        copies = self.corpus.copies
        is_empty = np.array([says_nothing(unicodedata.normalize("NFKC", text)) for text in self.corpus.texts])
        shares_nothing = np.diff(features.indptr) == 0
        apart = np.where(is_empty | shares_nothing, NOISE, 0)
        repeated = np.flatnonzero((copies >= MIN_REPEATS) & (apart == 0))
        repeated = repeated[np.argsort(-copies[repeated], kind="stable")[:MAX_CHECKED]]
        cosines = features[repeated] @ features[repeated].T.toarray()
        least_rows = max(FLOOD_ROWS, FLOOD_SHARE * copies.sum())
        for place, alike in enumerate(cosines >= SAME_MATTER):
            matter = repeated[alike & (apart[repeated] == 0)]
            is_flood = repeated[place] in matter and copies[matter].sum() >= least_rows
            leaves_enough = (apart == 0).sum() - len(matter) >= MIN_TEXTS
            if is_flood and leaves_enough:
                apart[matter] = place + 1
        return apart

    @property
    def linked(self) -> np.ndarray:
        """The texts in the graph."""
        ordinary = np.flatnonzero(self.apart == 0)
        if len(ordinary) < MIN_TEXTS:
            raise InputError("text_count", count=len(ordinary), low=MIN_TEXTS, high=MAX_TEXTS)
        return ordinary[some_rows(len(ordinary), MAX_LINKED, self.seed)]

    @property
    def graph(self) -> Graph:
        return self.kept("graph", lambda: Graph(self.corpus.features[self.linked], max(self.ks, default=2)))

    def default_ks(self) -> list[int]:
        return [k for k in KS if k <= max(len(self.linked) // MIN_TOPIC_SIZE, 3)]

    def topics(self, k: int) -> np.ndarray:
        """Each row's topic, from 1 by falling size. A flood is a topic of its own, beside the k."""
        if k >= len(self.linked):
            raise InputError("k_rows", k=k, rows=len(self.linked))
        labels = self.graph.extended(self.graph.topics(k, self.seed), self.corpus.features, self.linked)
        is_flood = self.apart > 0
        labels[is_flood] = k + self.apart[is_flood]
        labels[self.apart == NOISE] = NOISE
        copies = self.corpus.copies
        numbers = by_size(labels.repeat(copies))  # in the order of the texts, which settles equal sizes
        return numbers[copies.cumsum() - 1][self.corpus.places]

    def of_texts(self, candidate: Candidate) -> np.ndarray:
        """The cluster of each different text, which is that of its first row."""
        return candidate.partition.codes[self.corpus.first_rows]

    @cached_property
    def modularity(self) -> dict[str, float]:
        return {c.name: self.graph.modularity(self.of_texts(c)[self.linked]) for c in self.scored}

    @cached_property
    def ranking(self) -> list[Candidate]:
        if not self.by_modularity:
            return super().ranking
        return sorted(self.scored, key=lambda candidate: -self.modularity[candidate.name])

    def near_ties(self, candidate: Candidate) -> list[Candidate]:
        """The other candidates whose modularity is too close to the leader's to call, if this one's is too."""
        if not self.by_modularity:
            return super().near_ties(candidate)
        if not self.leader:
            return []
        least = self.modularity[self.leader.name] - NEAR_TIE
        close = [other for other in self.ranking if other.is_substantial and self.modularity[other.name] >= least]
        return [other for other in close if other is not candidate] if candidate in close else []

    @property
    def compared(self) -> list[Candidate]:
        """Topics are many, and are held against shuffled words instead."""
        return [self.described()] if self.by_modularity else super().compared

    @cached_property
    def first(self) -> dict[str, float]:
        return {} if self.by_modularity else super().first

    @property
    def _checked_texts(self) -> np.ndarray:
        return self.linked[some_rows(len(self.linked), MAX_CHECKED, self.seed)]

    @cached_property
    def sample(self) -> Sample:
        rows = self.corpus.first_rows[self._checked_texts]
        return Sample(blurred(self.points[rows], False, np.random.default_rng(self.seed)), rows)

    @cached_property
    def structure(self) -> Structure:
        """A text has a word or lacks it, so even shuffled words leave gaps. One counts only if the texts beat them."""
        ks = {c.name: len(np.unique(self.of_texts(c)[self.linked])) for c in self.scored}

        def shuffled(draw: int) -> list[float]:
            features = self.corpus.shuffled(self.linked, np.random.default_rng([self.seed, draw]))
            graph = Graph(features, max(ks.values()))
            return [graph.modularity(graph.topics(k, self.seed)) for k in ks.values()]

        scores = np.array(run_all(shuffled, range(DRAWS), self.points.size, "structure", self.on_progress))
        high = scores.max(axis=0) + 0.01 + 0.5 / np.sqrt(len(self.linked))  # few texts scatter more
        limits = {"low": scores.min(axis=0), "high": np.ceil(100 * high) / 100}
        curves = pd.DataFrame({"observed": list(self.modularity.values()), **limits}, [c.k for c in self.scored])
        curves = curves.sort_values("observed").groupby(level=0).last().rename_axis("k")
        structure = Structure("none", None, np.nan, curves, len(self.sample.rows), DRAWS)
        if not self.leader or not structure.is_beaten_by(self.leader):
            return structure
        (p,) = run_all(self.sample.search, [self.seed], 0, "gaps", self.on_progress)
        return replace(structure, verdict="separated" if p < ALPHA else "inconclusive", p=p)

    def _resampled(self, candidate: Candidate) -> Stability | None:
        """A flood is one text, and so is not resampled."""
        if not self.by_modularity:
            return super()._resampled(candidate)
        texts = self._checked_texts
        codes = self.of_texts(candidate)[texts]
        present = np.unique(codes)

        def overlaps(draw: int) -> np.ndarray:
            rng = np.random.default_rng([self.seed, draw])
            rows = np.unique(rng.integers(len(texts), size=len(texts)))
            graph = Graph(self.corpus.features[texts[rows]], len(present))
            labels = graph.topics(len(present), self.seed)
            return best_overlaps(codes[rows] == present[:, None], labels, np.ones(len(rows)))

        jaccard = np.full(candidate.k, np.nan)
        jaccard[present] = np.mean(run_all(overlaps, range(RESAMPLES), 0, "stability", self.on_progress), axis=0)
        return Stability(candidate.partition.by_label(jaccard, "jaccard"), len(texts), RESAMPLES)
