"""How often the default report finds a gap, in data with and without clusters.

Usage: python -m tests.benchmarks.calibration [SAMPLES]
"""

import sys
from collections import Counter

import numpy as np
from joblib import Parallel, delayed, parallel_config

import clusterval as cv
from clusterval.study.gaps import ALPHA
from tests.benchmarks.families import CLUSTERS, NO_CLUSTERS, UNSEEN

COLUMNS = ("separated", "border")


def outcome(make, seed):
    """The gap does not depend on the candidates, so the whole sweep is run only where there is one."""
    data = make(np.random.default_rng([3, seed]), (100, 200, 400)[seed % 3])
    with parallel_config(n_jobs=1):
        if cv.sweep(data, 2, "ward", seed=seed, progress=False).cloud.search(seed) >= ALPHA:
            return Counter()
        study = cv.sweep(data, seed=seed, progress=False)
        borders = study.borders_of(study.suggested or 2)
        return Counter(separated=study.structure.found, border=any(border.gap for border in borders))


def row(name, counts, samples):
    print(f"| {name} | {samples} | {' | '.join(str(counts[column]) for column in COLUMNS)} |", flush=True)


if __name__ == "__main__":
    samples = int(sys.argv[1]) if len(sys.argv) > 1 else 26
    print("| Data | Samples | Separated | A border has a gap |\n|---|--:|--:|--:|")
    for title, families in (("unseen continua", UNSEEN), ("other continua", NO_CLUSTERS), ("with clusters", CLUSTERS)):
        total = Counter()
        for name, make in families.items():
            counts = sum(Parallel(-1)(delayed(outcome)(make, seed) for seed in range(samples)), Counter())
            total += counts
            row(name, counts, samples)
        row(f"**All {title}**", total, samples * len(families))
