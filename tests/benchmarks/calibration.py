"""How often the default report claims structure, on data with and without clusters.

Usage: python -m tests.benchmarks.calibration [SAMPLES]
"""

import sys

import numpy as np
from joblib import Parallel, delayed, parallel_config

import clusterval as cv
from tests.benchmarks.families import CLUSTERS, NO_CLUSTERS


def verdict(make, seed):
    rng = np.random.default_rng([2, seed])
    with parallel_config(n_jobs=1):
        study = cv.sweep(make(rng, (100, 200, 400)[seed % 3]), seed=seed, progress=False)
        return bool(study.structure.found), study.table()["silhouette"].max()


def table(families, samples):
    print("| Data | Structure claimed | Best silhouette, median |\n|---|--:|--:|")
    total = 0
    for name, make in families.items():
        found, scores = zip(*Parallel(-1)(delayed(verdict)(make, seed) for seed in range(samples)), strict=True)
        total += sum(found)
        print(f"| {name} | {sum(found)} of {samples} | {np.median(scores):.2f} |", flush=True)
    print(f"| **All** | **{total} of {samples * len(families)}** | |\n")


if __name__ == "__main__":
    for families in (NO_CLUSTERS, CLUSTERS):
        table(families, int(sys.argv[1]) if len(sys.argv) > 1 else 20)
