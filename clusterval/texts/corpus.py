"""A column of texts, ready to cluster. A repeated text is one text to the method, and many rows in every count."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.texts.cleaning import plain, readable, shown, without_markup
from clusterval.texts.features import Encoder, fit_ngrams
from clusterval.texts.model import Model

MIN_TEXTS = 10
MAX_TEXTS = 500_000
MAX_FITTED = 20_000  # texts
SHARED = 0.8  # of a near copy's words
MIN_REPEATS = 5  # rows with one text, before it counts as repeated


@dataclass(frozen=True, eq=False)
class Corpus:
    column: str
    has_word: np.ndarray  # for each cell that was given; the others are not used
    cells: np.ndarray  # the text of each row used, without markup
    places: np.ndarray  # and its position among the distinct texts
    texts: list[str]  # the distinct texts, masked
    templates: np.ndarray  # the plain words that all the copies of each have
    first_rows: np.ndarray  # the row that stands for each
    copies: np.ndarray  # how many rows have it
    encoder: Encoder
    features: Any  # of the distinct texts
    points: np.ndarray  # the same in the few dimensions where the indices are computed
    is_sorted: bool  # or else the distinct texts are in the file's order

    def shuffled(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        """The features of texts with these words and lengths, but with the words dealt out at random."""
        texts = [self.texts[row].split() for row in rows]
        words = np.array([word for text in texts for word in text], dtype=object)
        ends = np.cumsum(list(map(len, texts)))
        dealt = np.split(rng.permutation(words), ends[:-1])
        return self.encoder.features(list(map(" ".join, dealt)))


def read_corpus(column: str, cells: np.ndarray, model: Model | None, is_sorted: bool = True) -> Corpus:
    """The texts are sorted, so that no tie or random draw depends on the order of the rows."""
    if len(cells) > MAX_TEXTS:
        raise InputError("text_count", count=len(cells), low=MIN_TEXTS, high=MAX_TEXTS)
    cells = np.array(list(map(without_markup, cells)), dtype=object)
    words = np.array(list(map(plain, cells)), dtype=object)
    has_word = words != ""
    cells = cells[has_word]
    places, templates = pd.factorize(_templates(words[has_word].tolist()), sort=is_sorted)
    if len(templates) < MIN_TEXTS:
        raise InputError("text_count", count=len(templates), low=MIN_TEXTS, high=MAX_TEXTS)

    order = np.argsort(cells, kind="stable") if is_sorted else np.arange(len(cells))
    _, firsts, copies = np.unique(places[order], return_index=True, return_counts=True)
    first_rows = order[firsts]
    distinct = cells[first_rows].tolist()
    readables = list(map(readable, distinct))

    fitted = [plain(text) for text in readables[:: len(readables) // MAX_FITTED + 1]]
    repeated = templates[copies >= MIN_REPEATS]  # count twice, or their letter groups would be dropped
    ngrams = fit_ngrams([*fitted, *repeated], len(distinct))
    embeddings = model.embed(readables) if model else np.zeros((1, 1))
    encoder = Encoder(ngrams, model, embeddings.mean(axis=0))
    features = encoder.features(distinct)
    points = embeddings if model else features @ ngrams.axes.T
    points[~points.any(axis=1), -1] = 1  # texts that share nothing with any other still need a direction
    return Corpus(
        column=column,
        has_word=has_word,
        cells=cells,
        places=places,
        texts=list(map(shown, distinct)),
        templates=templates,
        first_rows=first_rows,
        copies=copies,
        encoder=encoder,
        features=features,
        points=points,
        is_sorted=is_sorted,
    )


def _templates(texts: list[str]) -> np.ndarray:
    """Each text without a word or two that no other has, so that a form letter is one text whatever its code."""
    in_texts = Counter(word for text in set(texts) for word in set(text.split()))
    templates = []
    for text in texts:
        words = text.split()
        shared = [word for word in words if in_texts[word] > 1]
        templates.append(" ".join(shared) if len(shared) >= SHARED * len(words) else text)
    return np.array(templates, dtype=object)
