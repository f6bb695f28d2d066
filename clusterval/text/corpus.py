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
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from clusterval.errors import InputError
from clusterval.text.masking import masked
from clusterval.text.model import Model
from clusterval.text.words import root

LENGTHS = (2, 4)
MAX_NGRAMS = 15_000
MAX_FITTED, BATCH = 20_000, 10_000  # texts
DECIMALS = 4  # the stored numbers are the ones that are used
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
class Ngrams:
    """Features that need no download: TF-IDF of the letter groups in a text."""

    ngrams: list[str]
    weights: Any  # inverse document frequencies
    axes: Any = None  # of the few dimensions in which the indices are computed

    def matrix(self, texts: Sequence[str]) -> Any:
        batches = [texts[start : start + BATCH] for start in range(0, len(texts), BATCH)]
        parts = (_tf_idf(_counts(batch, self.ngrams)[0], np.asarray(self.weights)) for batch in batches)
        return sparse.vstack([sparse.csr_array(part, dtype=np.float32) for part in parts])

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self.matrix(texts) @ np.transpose(self.axes)

    def known_shares(self, texts: Sequence[str]) -> np.ndarray:
        """How much of each text the features can see: the share of its letter groups that they count."""
        known, cut = set(self.ngrams), CountVectorizer(analyzer="char_wb", ngram_range=LENGTHS).build_analyzer()
        seen = {word: [group in known for group in cut(root(word))] for word in set(" ".join(texts).split())}
        groups = [[is_known for word in text.split() for is_known in seen[word]] for text in texts]
        return np.array([sum(own) / max(len(own), 1) for own in groups])


def fit_ngrams(texts: Sequence[str], n_texts: int) -> Ngrams:
    """`texts` may be a sample. More texts can hold more topics, and each needs a dimension of its own."""
    counts, ngrams = _counts(texts, None)
    in_texts = counts.getnnz(axis=0)
    kept = np.sort(np.argsort(-in_texts, kind="stable")[: min(MAX_NGRAMS, max((in_texts > 1).sum(), 2))])
    weights = (1 + np.log((1 + len(texts)) / (1 + in_texts[kept]))).round(DECIMALS)
    matrix = _tf_idf(counts[:, kept], weights)
    axes = randomized_svd(matrix, min(int(np.clip(n_texts // 50, 30, 80)), *matrix.shape), n_iter=4, random_state=0)[2]
    return Ngrams(ngrams[kept].tolist(), weights, axes.round(DECIMALS))


def _counts(texts: Sequence[str], ngrams: list[str] | None) -> tuple[Any, np.ndarray]:
    """Each distinct word is cut into letter groups only once."""
    words = CountVectorizer(analyzer=str.split)
    letters = CountVectorizer(analyzer="char_wb", ngram_range=LENGTHS, vocabulary=ngrams)
    word_counts, distinct = words.fit_transform(texts), words.get_feature_names_out()
    roots = list(map(root, distinct))
    counts = word_counts @ letters.fit_transform(roots if any(roots) else distinct)
    return counts.tocsr(), letters.get_feature_names_out()


def _tf_idf(counts: Any, weights: np.ndarray) -> Any:
    matrix = counts.astype(float)
    matrix.data = (1 + np.log(matrix.data)) * weights[matrix.indices]
    return normalize(matrix)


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
