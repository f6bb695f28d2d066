"""How often the 95% interval of a sampled silhouette covers the exact value."""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs

import clusterval as cv
from clusterval.study.comparison import SAMPLE_ROWS

ROWS, REPEATS = 12_000, 1_000


def cases():
    rng = np.random.default_rng(0)
    yield "eight blobs", *make_blobs(ROWS, 10, centers=8, cluster_std=3, random_state=0)
    yield "rare clusters of 100, 40 and 5 rows", *make_blobs([8000, 3855, 100, 40, 5], 5, cluster_std=2, random_state=0)
    for name, X in (("uniform", rng.random((ROWS, 2))), ("log-normal", rng.lognormal(size=(ROWS, 4)))):
        yield f"k-means on {name} noise", X, KMeans(5, n_init=1, random_state=0).fit_predict(X)


if __name__ == "__main__":
    print("| Data | Covered | Mean half-width |\n|---|--:|--:|")
    for name, X, labels in cases():
        exact = cv.silhouette(X, labels).score
        low, high = np.transpose(
            [cv.silhouette(X, labels, sample=SAMPLE_ROWS, seed=s).interval for s in range(REPEATS)]
        )
        print(
            f"| {name} | {np.mean((low <= exact) & (exact <= high)):.1%} | {np.mean(high - low) / 2:.5f} |", flush=True
        )
