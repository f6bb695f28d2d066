"""Features that need no download: TF-IDF of the letter groups in a text, reduced to a few dimensions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from clusterval.text.words import root

LENGTHS = (2, 4)
MAX_NGRAMS = 15_000
MAX_FITTED = 20_000  # texts
DECIMALS = 4  # the stored numbers are the ones that are used


@dataclass(frozen=True, eq=False)
class Ngrams:
    ngrams: list[str]
    weights: np.ndarray  # inverse document frequencies
    axes: np.ndarray

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        batches = [texts[start : start + MAX_FITTED] for start in range(0, len(texts), MAX_FITTED)]
        return np.vstack([_tf_idf(_counts(batch, self.ngrams)[0], self.weights) @ self.axes.T for batch in batches])

    def known_shares(self, texts: Sequence[str]) -> np.ndarray:
        """How much of each text the features can see: the share of its letter groups that they count."""
        known, cut = set(self.ngrams), CountVectorizer(analyzer="char_wb", ngram_range=LENGTHS).build_analyzer()
        seen = {word: [group in known for group in cut(root(word))] for word in set(" ".join(texts).split())}
        groups = [[is_known for word in text.split() for is_known in seen[word]] for text in texts]
        return np.array([sum(own) / max(len(own), 1) for own in groups])


def dimensions_for(n_texts: int) -> int:
    """More texts can hold more topics, and each needs a direction of its own."""
    return int(np.clip(n_texts // 50, 30, 80))


def fit_ngrams(texts: Sequence[str], dimensions: int) -> tuple[Ngrams, np.ndarray]:
    """The features' recipe, and the features of the texts that it was fitted to."""
    counts, ngrams = _counts(texts, None)
    in_texts = counts.getnnz(axis=0)
    kept = np.sort(np.argsort(-in_texts, kind="stable")[: min(MAX_NGRAMS, max((in_texts > 1).sum(), 2))])
    weights = (1 + np.log((1 + len(texts)) / (1 + in_texts[kept]))).round(DECIMALS)
    matrix = _tf_idf(counts[:, kept], weights)
    axes = randomized_svd(matrix, min(dimensions, *matrix.shape), n_iter=4, random_state=0)[2].round(DECIMALS)
    return Ngrams(ngrams[kept].tolist(), weights, axes), matrix @ axes.T


def _counts(texts: Sequence[str], ngrams: list[str] | None) -> tuple[Any, np.ndarray]:
    """Each distinct word is cut into letter groups only once."""
    words = CountVectorizer(analyzer=str.split)
    letters = CountVectorizer(analyzer="char_wb", ngram_range=LENGTHS, vocabulary=ngrams)
    counts = words.fit_transform(texts) @ letters.fit_transform(_roots(words.get_feature_names_out()))
    return counts.tocsr(), letters.get_feature_names_out()


def _roots(words: np.ndarray) -> list[str]:
    roots = list(map(root, words))
    return roots if any(roots) else list(words)


def _tf_idf(counts: Any, weights: np.ndarray) -> Any:
    matrix = counts.astype(float)
    matrix.data = (1 + np.log(matrix.data)) * weights[matrix.indices]
    return normalize(matrix)
