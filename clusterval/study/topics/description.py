"""What each topic is about: its keywords and phrases, its subtopics, and texts for the user's own eyes."""

from dataclasses import dataclass, replace

import numpy as np

from clusterval.study.comparison import Candidate
from clusterval.study.sampling import some_rows
from clusterval.study.topics.graph import MAX_LINKED, Graph
from clusterval.study.topics.study import TextStudy
from clusterval.text.keywords import Vocabulary

MIN_SUBTOPIC, MAX_SUBTOPICS = 6, 8  # different texts on average; in one topic
EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Topic:
    texts: np.ndarray  # positions among the different texts, the most central first
    copies: np.ndarray  # the rows of each that are in this topic
    keywords: list[str]
    phrases: list[str]  # for a flood, the text that it repeats
    is_flood: bool = False
    subtopics: tuple["Topic", ...] = ()

    @property
    def rows(self) -> int:
        return int(self.copies.sum())

    @property
    def examples(self) -> list[int]:
        """The most central text of each subtopic, so that they cover the topic."""
        return [int(part.texts[0]) for part in self.subtopics] or self.texts[:EXAMPLES].tolist()


def topics_of(study: TextStudy, chosen: Candidate) -> list[Topic]:
    corpus, vocabulary = study.corpus, study.kept("vocabulary", lambda: Vocabulary(study.corpus))

    def described(copies: np.ndarray, among: np.ndarray) -> Topic:
        texts = np.flatnonzero(copies)
        features = corpus.features[texts]
        texts = texts[np.argsort(-(features @ features.sum(axis=0)), kind="stable")]
        voices = vocabulary.voices(texts)
        keywords = vocabulary.keywords(copies, among, voices)
        return Topic(texts, copies[texts], keywords, vocabulary.phrases(voices, keywords))

    clusters = [np.bincount(corpus.places[rows], minlength=len(corpus.texts)) for rows in chosen.partition.members()]
    topics, everywhere = [], np.sum(clusters, axis=0)
    for copies in clusters:
        topic = described(copies, everywhere)
        if study.by_modularity and (study.apart[topic.texts] > 0).all():
            topics.append(replace(topic, phrases=[vocabulary.repeated(copies.argmax())], is_flood=True))
            continue
        parts = [described(copies * np.isin(np.arange(len(copies)), own), copies) for own in _divided(study, copies)]
        topics.append(replace(topic, subtopics=tuple(sorted(parts, key=lambda part: -part.rows))))
    return topics


def _divided(study: TextStudy, copies: np.ndarray) -> list[np.ndarray]:
    """The same method again, within one topic."""
    texts = np.flatnonzero(copies)
    most = min(len(texts) // MIN_SUBTOPIC, MAX_SUBTOPICS)
    if most < 2:
        return []
    linked = some_rows(len(texts), MAX_LINKED // 3, study.seed)
    graph = Graph(study.corpus.features[texts[linked]], most)
    found = max((graph.topics(k, study.seed) for k in range(2, most + 1)), key=graph.modularity)
    labels = graph.extended(found, study.corpus.features[texts], linked)
    return [texts[labels == label] for label in np.unique(labels)] if found.any() else []
