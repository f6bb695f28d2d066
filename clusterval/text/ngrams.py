"""Features that need no download: TF-IDF of the letter groups in a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from clusterval.text.words import root

LENGTHS = (2, 4)
MAX_NGRAMS = 15_000
MAX_FITTED, BATCH = 20_000, 10_000  # texts
DECIMALS = 4  # the stored numbers are the ones that are used


@dataclass(frozen=True, eq=False)
class Ngrams:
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
