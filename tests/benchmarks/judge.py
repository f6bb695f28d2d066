"""The one call, to its paragraph, its notes and its figure as a PNG, against scikit-learn's two calls."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_samples, silhouette_score

import clusterval as cv
from tests.benchmarks.reports import ordinary_files

WORK = [(300, 10, 3, 2), (20_000, 10, 8, 1), (20_000, 10, 5, 4), (5_000, 384, 12, 6), (1_000_000, 10, 5, 3)]


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def in_a_notebook(rows, columns, k, spread):
    X, _ = make_blobs(rows, columns, centers=k, cluster_std=spread, random_state=0)
    labels = KMeans(k, n_init=1, random_state=0).fit_predict(X)
    ours = np.median([seconds(lambda: cv.judge(X, labels)._repr_html_()) for _ in range(5 if rows < 1e5 else 1)])
    against = "– | –"
    if rows < 1e5:
        theirs = np.median(
            [seconds(lambda: (silhouette_score(X, labels), silhouette_samples(X, labels))) for _ in "123"]
        )
        against = f"{theirs:.2f} | {theirs / ours:.1f}"
    print(
        f"| {rows:,} by {columns}, {k} clusters{', overlapping' * (spread > 2)} | {ours:.2f} | {against} |", flush=True
    )


def short_reports(folder, runs=5):
    def run(*command):
        return seconds(lambda: subprocess.run([sys.executable, *command], cwd=folder, capture_output=True, check=True))

    print("\n| File | Bare script, s | `--short`, s | Times as long |\n|---|--:|--:|--:|")
    for name, file in ordinary_files(folder).items():
        commands = [
            [Path(__file__).with_name("bare.py"), file],
            ["-m", "clusterval", "report", file, "--yes", "--short"],
        ]
        bare, ours = np.median([[run(*command) for command in commands] for _ in range(runs)], axis=0)
        print(f"| {name} | {bare:.1f} | {ours:.1f} | {ours / bare:.2f} |", flush=True)


if __name__ == "__main__":
    cv.judge(np.arange(20), np.arange(20) // 10)._repr_html_()  # the imports
    print("| Data | `judge`, s | scikit-learn, s | Times faster |\n|---|--:|--:|--:|")
    for work in WORK:
        in_a_notebook(*work)
    with TemporaryDirectory() as folder:
        short_reports(folder)
