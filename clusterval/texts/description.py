"""What each topic is about: its keywords and phrases, its subtopics, and texts for the user's own eyes."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from clusterval.lexicon.lists import has_list
from clusterval.settings import Names as Words
from clusterval.settings import as_list
from clusterval.study.comparison import Candidate
from clusterval.study.sampling import some_rows
from clusterval.texts.graph import MAX_LINKED, Graph
from clusterval.texts.keywords import MAX_READ, Run, Vocabulary
from clusterval.texts.names import Names, names_in
from clusterval.texts.people import words_of_naming_columns, writer_column, writers_in
from clusterval.texts.screening import Screen

if TYPE_CHECKING:
    from clusterval.texts.study import TextStudy

MIN_SUBTOPIC = 6  # different texts, on average
MAX_SUBTOPICS = 8  # in one topic
EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Topic:
    texts: np.ndarray  # positions among the different texts, the most central first
    copies: np.ndarray  # the rows of each that are in this topic
    ranked_words: dict[str, int]  # this and the next may hold names, and are never shown
    ranked_runs: list[Run]
    has_list: bool  # of its language's common words
    is_flood: bool = False
    subtopics: tuple["Topic", ...] = ()
    keywords: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)  # only the form and the terminal show them

    @property
    def rows(self) -> int:
        return int(self.copies.sum())

    @property
    def examples(self) -> list[int]:
        """The most central text of each subtopic, so that they cover the topic."""
        return [int(part.texts[0]) for part in self.subtopics] or self.texts[:EXAMPLES].tolist()

    @property
    def other_words(self) -> list[str]:
        """What a report prints beside its keywords: those of its subtopics, and the words of all their phrases."""
        words = [word for part in self.subtopics for word in part.keywords]
        phrases = [phrase for part in (self, *self.subtopics) for phrase in part.phrases]
        words += " ".join(phrases).split()
        return [word for word in dict.fromkeys(words) if word not in self.keywords]


def topics_of(study: "TextStudy", chosen: Candidate, strike: Words = None, restore: Words = None) -> list[Topic]:
    """The study keeps the topics, so other words to strike or restore need no new clustering."""
    topics = study.kept(("unscreened topics", chosen.name), lambda: _unscreened(study, chosen))
    screen = Screen(study.kept("names", lambda: _names(study)), as_list(strike), as_list(restore))
    return [_screened(topic, screen) for topic in topics]


def _names(study: "TextStudy") -> Names:
    return Names(frozenset(words_of_naming_columns(study.data) | names_in(study.corpus.texts)))


def _screened(topic: Topic, screen: Screen) -> Topic:
    if not topic.has_list:
        screen = replace(screen, has_list=False)
    keywords = screen.keywords(topic.ranked_words)
    return replace(
        topic,
        keywords=keywords,
        phrases=screen.phrases(topic.ranked_runs, keywords),
        withheld=screen.withheld(topic.ranked_words),
        subtopics=tuple(_screened(part, screen) for part in topic.subtopics),
    )


def _unscreened(study: "TextStudy", chosen: Candidate) -> list[Topic]:
    corpus = study.corpus
    vocabulary = study.kept("vocabulary", lambda: Vocabulary(corpus, writers_in(writer_column(study.data), study.data)))
    clusters = [np.bincount(corpus.places[rows], minlength=len(corpus.texts)) for rows in chosen.partition.members()]
    everywhere = np.sum(clusters, axis=0)
    topics = []
    for copies in clusters:
        is_flood = study.by_modularity and bool((study.apart[copies > 0] > 0).all())
        topic = _described(vocabulary, copies, everywhere, is_flood)
        parts = [] if is_flood else [_described(vocabulary, own, copies) for own in _divided(study, copies)]
        topics.append(replace(topic, subtopics=tuple(sorted(parts, key=lambda part: -part.rows))))
    return topics


def _described(vocabulary: Vocabulary, copies: np.ndarray, among: np.ndarray, is_flood: bool = False) -> Topic:
    texts = np.flatnonzero(copies)
    features = vocabulary.corpus.features[texts]
    centrality = features @ features.sum(axis=0)
    texts = texts[np.argsort(-centrality, kind="stable")]
    if is_flood:
        voices = vocabulary.flood_voices(texts)
        shared = vocabulary.echoed_words(texts)
    else:
        voices = vocabulary.voices(texts)
        shared = vocabulary.shared_words(voices)
    ranked_words = vocabulary.ranked_words(copies, among, shared)
    is_listed = has_list(vocabulary.corpus.texts[text] for text in texts[:MAX_READ])
    return Topic(texts, copies[texts], ranked_words, vocabulary.ranked_runs(voices), is_listed, is_flood)


def _divided(study: "TextStudy", copies: np.ndarray) -> list[np.ndarray]:
    """The same method again, within one topic. For each subtopic, its rows of every text."""
    texts = np.flatnonzero(copies)
    most = min(len(texts) // MIN_SUBTOPIC, MAX_SUBTOPICS)
    if most < 2:
        return []
    linked = some_rows(len(texts), MAX_LINKED // 3, study.seed)
    graph = Graph(study.corpus.features[texts[linked]], most)
    divisions = [graph.topics(k, study.seed) for k in range(2, most + 1)]
    best = max(divisions, key=graph.modularity)
    if not best.any():
        return []
    labels = np.full(len(copies), -1)
    labels[texts] = graph.extended(best, study.corpus.features[texts], linked)
    return [copies * (labels == label) for label in np.unique(best)]
