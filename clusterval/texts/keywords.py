"""What a group of texts is about, in words that several writers share. No document shows a rarer one."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import xlogy
from sklearn.feature_extraction.text import CountVectorizer

from clusterval.lexicon.words import content_words, root
from clusterval.texts.cleaning import plain
from clusterval.texts.corpus import Corpus
from clusterval.wording.masking import masked_for_print

MIN_WRITERS = 3  # of a keyword or a phrase
MIN_SHARE = 0.01  # and of its group's different texts
MIN_EXCESS = 1.5  # times as frequent in its group as in the others, for a keyword
MAX_READ = 500  # texts of a group
ENOUGH_WRITERS = 5  # of one text, to meet both of those
LONG_TEXT = 12  # words
NEAR_COPY = 0.6  # the cosine from which a long text is taken for an edited copy
MAX_RANKED = 100  # words of a group, from which its keywords are taken
PHRASE_WORDS = (2, 3, 4)
UNKNOWN = -1  # writer

Run = tuple[str, ...]
Voices = dict[int, set[Any]]  # for each text that is read, who wrote it


@dataclass(frozen=True, eq=False)
class Vocabulary:
    corpus: Corpus
    writers: np.ndarray  # a number for the writer of each row, or UNKNOWN

    @cached_property
    def _texts(self) -> list[str]:
        """Each different text, without the words in which its copies differ."""
        texts = list(map(masked_for_print, self.corpus.texts))
        for text in np.flatnonzero(self.corpus.copies > 1):
            common = set(self.corpus.templates[text].split())
            words = [word if common.issuperset(plain(word).split()) else "…" for word in texts[text].split()]
            texts[text] = " ".join(words)
        return texts

    @cached_property
    def _words(self) -> list[set[str]]:
        return content_words(self._texts)

    @cached_property
    def _counted(self) -> tuple[Any, np.ndarray]:
        """Whether each text has each word, and those words."""
        counter = CountVectorizer(analyzer=list)
        has_word = counter.fit_transform([*self._words, {""}])[:-1]  # it refuses to count no word at all
        return has_word, counter.get_feature_names_out()

    @cached_property
    def _known_writers(self) -> dict[int, set[int]]:
        """A few of the writers of each text, where the file names any."""
        rows = pd.DataFrame({"text": self.corpus.places, "writer": self.writers})
        pairs = rows[rows.writer != UNKNOWN].drop_duplicates().sort_values("writer")
        known = defaultdict(set)
        for text, writer in pairs.groupby("text").head(ENOUGH_WRITERS).to_numpy().tolist():
            known[text].add(writer)
        return dict(known)

    def voices(self, texts: np.ndarray) -> Voices:
        """Some of these texts. Unless the file shows otherwise, a text and its edited copies are one writer's."""
        texts = texts[:: len(texts) // MAX_READ + 1]
        long = texts[[len(self.corpus.texts[text].split()) >= LONG_TEXT for text in texts]]
        alike = self.corpus.features[long] @ self.corpus.features[long].T.toarray() >= NEAR_COPY
        edited = set(long[np.tril(alike, -1).any(axis=1)].tolist())
        voices: Voices = {}
        for text in texts.tolist():
            if text in self._known_writers:
                voices[text] = self._known_writers[text]
            elif text not in edited:
                voices[text] = {f"writer of {text}"}
        return voices

    def flood_voices(self, texts: np.ndarray) -> Voices:
        """The versions of a flood are one writer's, unless the file shows otherwise."""
        return {text: self._known_writers.get(text, {"writer of the flood"}) for text in texts.tolist()}

    def shared_words(self, voices: Voices) -> set[str]:
        return set(_shared(voices, self._words.__getitem__))

    def echoed_words(self, flood: np.ndarray) -> set[str]:
        """The words of a flood that enough others write too, in texts that are no copies of it."""
        features = self.corpus.features
        is_copy = (features @ features[flood].T).max(axis=1).toarray().ravel() >= NEAR_COPY
        is_copy[flood] = True
        has_word, words = self._counted
        own = self.flood_voices(flood)
        echoed = set()
        for column in np.unique(has_word[flood].indices):
            texts = has_word[:, column].nonzero()[0]
            others = self.voices(texts[~is_copy[texts]][: 10 * MIN_WRITERS])
            inside = [own[text] for text in texts.tolist() if text in own]
            if len(set().union(*inside, *others.values())) >= MIN_WRITERS:
                echoed.add(words[column])
        return echoed

    def ranked_words(self, copies: np.ndarray, among: np.ndarray, shared: Collection[str]) -> dict[str, int]:
        """The words most in excess in a group, by the likelihood ratio, each with its rows there.

        `copies` and `among` count each text's rows.
        """
        has_word, words = self._counted
        columns = np.searchsorted(words, np.array(sorted(shared), dtype=object))
        inside = (copies @ has_word)[columns]
        expected = (among @ has_word)[columns] * copies.sum() / among.sum() + 1e-9
        evidence = xlogy(inside, inside / expected) - (inside - expected)
        order = np.argsort(-evidence, kind="stable")
        outside = (among @ has_word)[columns] - inside
        is_typical = inside * (among.sum() - copies.sum()) > MIN_EXCESS * outside * copies.sum()
        in_excess = order[is_typical[order]]
        return {words[columns[place]]: int(inside[place]) for place in in_excess[:MAX_RANKED]}

    def ranked_runs(self, voices: Voices) -> list[Run]:
        """The runs of words that could be phrases. A longer run counts for more."""
        counts = _shared(voices, lambda text: _runs(self._texts[text]))
        return sorted(counts, key=lambda run: (-counts[run] * len(run), run))


def _shared(voices: Voices, parts_of: Callable[[int], Iterable[Any]]) -> dict[Any, int]:
    """The words or runs that enough writers have, each with the number of its texts."""
    counts: Counter[Any] = Counter()
    writers: dict[Any, set[Any]] = defaultdict(set)
    for text, its_writers in voices.items():
        for part in parts_of(text):
            counts[part] += 1
            writers[part] |= its_writers
    least = max(MIN_WRITERS, MIN_SHARE * len(voices))
    return {part: count for part, count in counts.items() if len(writers[part]) >= least}


def _runs(text: str) -> set[Run]:
    """They cross no number or punctuation, and have no function word at either end."""
    runs = set()
    for clause in re.split(r"\S*\d\S*|[^\w\s'’]", text.lower()):
        words = clause.split()
        for length in PHRASE_WORDS:
            runs |= {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}
    return {run for run in runs if root(run[0]) and root(run[-1])}
