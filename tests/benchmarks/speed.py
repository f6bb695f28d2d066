"""Time and peak memory of exact silhouettes: ours, scikit-learn's and, if installed, genieclust's."""

import time
import tracemalloc
from importlib.util import find_spec

import numpy as np
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics import silhouette_score

import clusterval as cv

ROWS = 20_000
WORK = [("euclidean", 2), ("euclidean", 10), ("euclidean", 50), ("euclidean", 50, 20), ("euclidean", 384)]
WORK += [("cosine", 10), ("cosine", 50), ("cosine", 384), ("manhattan", 10)]


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def megabytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def race(name, ours, theirs, genie=None):
    assert np.allclose(ours(), theirs(), atol=1e-7)
    us, them = np.median([(seconds(ours), seconds(theirs)) for _ in range(3)], axis=0)
    third = f"{seconds(genie):.2f}" if genie else "–"
    memory = f"{megabytes(ours):.0f} | {megabytes(theirs):,.0f}"
    print(f"| {name} | {us:.3f} | {them:.2f} | {them / us:.1f} | {third} | {memory} |", flush=True)


def one_labeling(metric, columns, spread=1):
    X, labels = make_blobs(ROWS, columns, centers=8, cluster_std=spread, random_state=0)
    genie = None
    if metric == "euclidean" and columns <= 50 and find_spec("genieclust"):
        from genieclust.cluster_validity import silhouette_index

        def genie():
            return silhouette_index(X, labels)

    race(
        f"{metric}, {columns} columns" + (", overlapping" if spread > 1 else ""),
        lambda: cv.silhouette(X, labels, metric).score,
        lambda: silhouette_score(X, labels, metric=metric),
        genie,
    )


def tf_idf(texts=6_000, words=60_000, length=150, topics=8):
    """Texts whose words follow Zipf's law. A third of each text comes from its topic's own ranking of the words."""
    rng = np.random.default_rng(0)
    labels = rng.integers(topics, size=texts)
    shares = 1 / np.arange(1, words + 1)
    drawn = rng.choice(words, size=(texts, length), p=shares / shares.sum())
    rankings = np.array([rng.permutation(words) for _ in range(topics)])
    own = slice(length // 3)
    drawn[:, own] = rankings[labels[:, None], drawn[:, own]]
    rows = np.repeat(np.arange(texts), length)
    counts = sparse.csr_array((np.ones(drawn.size), (rows, drawn.ravel())), shape=(texts, words))
    return TfidfTransformer().fit_transform(counts), labels


def sparse_texts(metric):
    X, labels = tf_idf()
    race(
        f"{metric}, sparse, {X.shape[0]:,} by {X.shape[1]:,}",
        lambda: cv.silhouette(X, labels, metric).score,
        lambda: silhouette_score(X, labels, metric=metric),
    )


def nine_labelings():
    X, _ = make_blobs(ROWS, 10, centers=8, random_state=0)
    labelings = {f"k={k}": KMeans(k, n_init=1, random_state=0).fit_predict(X) for k in range(2, 11)}
    race(
        "nine labelings through `compare`",
        lambda: cv.compare(X, labelings).table()["silhouette"],
        lambda: [silhouette_score(X, labels) for labels in labelings.values()],
    )


if __name__ == "__main__":
    print("| Work | Ours, s | scikit-learn, s | Times faster | genieclust, s | Ours, MB | scikit-learn, MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for work in WORK:
        one_labeling(*work)
    nine_labelings()
    sparse_texts("cosine")
    sparse_texts("euclidean")
