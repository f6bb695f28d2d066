"""From texts to rows of numbers."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from clusterval.lexicon.words import root
from clusterval.texts.cleaning import plain, readable
from clusterval.texts.model import Model

LENGTHS = (2, 4)
MAX_NGRAMS = 15_000
BATCH = 10_000  # texts
DECIMALS = 4  # the stored numbers are the ones that are used
TEXTS_PER_AXIS = 50
MIN_AXES = 30
MAX_AXES = 80

_letter_groups = CountVectorizer(analyzer="char_wb", ngram_range=LENGTHS).build_analyzer()


@dataclass(frozen=True, eq=False)
class Ngrams:
    """Features that need no download: TF-IDF of the letter groups in a text."""

    ngrams: list[str]  # as digests, since four letters can spell a name, and assign.json holds these
    weights: Any  # inverse document frequencies
    axes: Any = None  # of the few dimensions in which the indices are computed

    @cached_property
    def _columns(self) -> dict[str, int]:
        """By digest. A stored rule may hold the letters themselves."""
        digests = [ngram if len(ngram) > max(LENGTHS) else _digest(ngram) for ngram in self.ngrams]
        return {digest: column for column, digest in enumerate(digests)}

    def matrix(self, texts: Sequence[str]) -> Any:
        letters = CountVectorizer(analyzer=_digests, vocabulary=self._columns)
        parts = []
        for start in range(0, len(texts), BATCH):
            counts = _counts(texts[start : start + BATCH], letters)
            parts.append(sparse.csr_array(_tf_idf(counts, np.asarray(self.weights)), dtype=np.float32))
        return sparse.vstack(parts)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self.matrix(texts) @ np.transpose(self.axes)

    def known_shares(self, texts: Sequence[str]) -> np.ndarray:
        """How much of each text the features can see: the share of its letter groups that they count."""
        words = set(" ".join(texts).split())
        seen = {word: [digest in self._columns for digest in _digests(root(word))] for word in words}
        shares = []
        for text in texts:
            are_known = [is_known for word in text.split() for is_known in seen[word]]
            shares.append(sum(are_known) / max(len(are_known), 1))
        return np.array(shares)


def fit_ngrams(texts: Sequence[str], n_texts: int) -> Ngrams:
    """`texts` may be a sample. More texts can hold more topics, and each needs a dimension of its own."""
    letters = CountVectorizer(analyzer=_letter_groups)
    counts = _counts(texts, letters)
    in_texts = counts.getnnz(axis=0)
    n_shared = max((in_texts > 1).sum(), 2)
    commonest = np.argsort(-in_texts, kind="stable")
    kept = np.sort(commonest[: min(MAX_NGRAMS, n_shared)])
    weights = (1 + np.log((1 + len(texts)) / (1 + in_texts[kept]))).round(DECIMALS)
    matrix = _tf_idf(counts[:, kept], weights)
    n_axes = int(np.clip(n_texts // TEXTS_PER_AXIS, MIN_AXES, MAX_AXES))
    _, _, axes = randomized_svd(matrix, min(n_axes, *matrix.shape), n_iter=4, random_state=0)
    digests = list(map(_digest, letters.get_feature_names_out()[kept]))
    return Ngrams(digests, weights, axes.round(DECIMALS))


@lru_cache(200_000)
def _digest(ngram: str) -> str:
    return hashlib.blake2b(ngram.encode(), digest_size=6).hexdigest()


def _digests(word: str) -> list[str]:
    return list(map(_digest, _letter_groups(word)))


def _counts(texts: Sequence[str], letters: CountVectorizer) -> Any:
    """Each distinct word is cut into letter groups only once."""
    words = CountVectorizer(analyzer=str.split)
    word_counts = words.fit_transform(texts)
    distinct = words.get_feature_names_out()
    roots = list(map(root, distinct))
    letter_counts = letters.fit_transform(roots if any(roots) else distinct)
    return (word_counts @ letter_counts).tocsr()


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
        embeddings = self.model.embed(list(map(readable, texts)))
        meanings = normalize(embeddings - self.centre).astype(np.float32)
        return normalize(sparse.hstack([weights, meanings], format="csr"))
