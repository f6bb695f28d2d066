"""A column of texts, ready to cluster. A repeated text is one text to the method, and many rows in every count."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.preprocessing import normalize

from clusterval.errors import InputError
from clusterval.text.masking import masked
from clusterval.text.model import Model
from clusterval.text.ngrams import MAX_FITTED, Ngrams, fit_ngrams

MIN_TEXTS = 10
MAX_TEXTS = 500_000
SHARED = 0.8  # of a near copy's words
MAX_LETTERS = 2_000  # of each text
MIN_REPEATS = 5  # rows with one text, before it is nobody's own
_INLINE = re.compile(r"</?(span|font|b|i|u|em|strong)\b[^<>]*>", re.I)  # these can stand inside a word
_MARKUP = re.compile(
    r"<!--.*?(-->|$)|<(style|script)\b.*?</\2>|<[/!?]?[a-z\[][^<>]*>|<\w+ [\w-]+=[^<>]*$"
    r"|https?://[!-~]+|(?<!\S)\S+\.(jpe?g|png|gif|pdf|hwpx?|docx?|xlsx?|pptx?|zip|mp4)(?![a-z])",
    re.I | re.S,
)


@dataclass(frozen=True, eq=False)
class Encoder:
    """From texts to rows of length 1: their letter groups, and beside them a model's embedding if there is one."""

    ngrams: Ngrams
    model: Model | None = None
    centre: Any = None  # of the embeddings, which would otherwise all look alike

    def features(self, texts: Sequence[str]) -> Any:
        weights = self.ngrams.matrix(list(map(plain, texts)))
        if not self.model:
            return weights
        meanings = normalize(self.model.embed(list(map(readable, texts))) - self.centre)
        return normalize(sparse.hstack([weights, meanings.astype(np.float32)], format="csr"))


@dataclass(frozen=True, eq=False)
class Corpus:
    column: str
    cells: np.ndarray  # the text of each row used, without markup
    places: np.ndarray  # and its position among the distinct texts
    texts: list[str]  # the distinct texts, masked
    first_rows: np.ndarray  # of each
    copies: np.ndarray  # how many rows have it
    encoder: Encoder
    features: Any  # of the distinct texts

    def shuffled(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        """The features of texts with these words and lengths, but with the words dealt out at random."""
        words = [self.texts[row].split() for row in rows]
        dealt = rng.permutation(np.array([word for text in words for word in text], dtype=object))
        return self.encoder.features([" ".join(part) for part in np.split(dealt, np.cumsum([*map(len, words)])[:-1])])


def without_markup(text: str) -> str:
    """Without HTML, links and the names of attachments."""
    return " ".join(_MARKUP.sub(" ", _INLINE.sub("", html.unescape(text))).split())


def plain(text: str) -> str:
    """What two copies of one text have in common, whatever their case, punctuation and numbers."""
    lowered = re.sub("['’]", "", readable(text).lower())
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\d+", "0", lowered)))


def readable(text: str) -> str:
    return masked(unicodedata.normalize("NFKC", text[:MAX_LETTERS]))


def _templates(words: list[str]) -> list[str]:
    """Each text without a word or two that no other has, so that a form letter is one text whatever its code."""
    in_texts = Counter(word for text in set(words) for word in set(text.split()))
    templates = []
    for text in words:
        own = text.split()
        shared = [word for word in own if in_texts[word] > 1]
        templates.append(" ".join(shared) if len(shared) >= SHARED * len(own) else text)
    return templates


def read_corpus(column: str, cells: np.ndarray, model: Model | None) -> tuple[Corpus, np.ndarray, np.ndarray]:
    """The corpus, its texts in the few dimensions where the indices are computed, and whether each cell has a word."""
    if len(cells) > MAX_TEXTS:
        raise InputError("text_count", count=len(cells), low=MIN_TEXTS, high=MAX_TEXTS)
    cells = np.array(list(map(without_markup, cells)), dtype=object)
    words = np.array(list(map(plain, cells)), dtype=object)
    has_word = words != ""
    places, distinct = pd.factorize(np.array(_templates(words[has_word].tolist()), dtype=object))
    if len(distinct) < MIN_TEXTS:
        raise InputError("text_count", count=len(distinct), low=MIN_TEXTS, high=MAX_TEXTS)
    _, first_rows, copies = np.unique(places, return_index=True, return_counts=True)
    firsts = cells[has_word][first_rows].tolist()
    texts = list(map(readable, firsts))
    repeated = distinct[copies >= MIN_REPEATS]  # count twice, or their letter groups would be dropped
    ngrams = fit_ngrams([*map(plain, texts[:: len(texts) // MAX_FITTED + 1]), *repeated], len(texts))
    embeddings = model.embed(texts) if model else np.zeros((1, 1))
    encoder = Encoder(ngrams, model, embeddings.mean(axis=0))
    features = encoder.features(firsts)
    points = embeddings if model else features @ ngrams.axes.T
    points[~points.any(axis=1), -1] = 1  # texts that share nothing with any other still need a direction
    return Corpus(column, cells[has_word], places, texts, first_rows, copies, encoder, features), points, has_word
