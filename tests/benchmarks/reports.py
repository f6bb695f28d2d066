"""Time and peak memory of the whole default report, from a CSV, as a user runs it."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import psutil
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_score


def report(name, folder, *source):
    """Memory is summed over the command and its workers."""
    command = [sys.executable, "-m", "clusterval", "report", *source, "--lang", "ko"]
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))
        time.sleep(0.1)
    assert process.returncode == 0
    print(f"| {name} | {time.perf_counter() - start:.0f} | {peak / 1e9:.1f} |", flush=True)


def bare_loop(X):
    start = time.perf_counter()
    for k in range(2, 9):
        silhouette_score(X, KMeans(k, n_init=10, random_state=0).fit_predict(X))
    print(f"| scikit-learn's bare loop, {len(X):,} rows | {time.perf_counter() - start:.0f} | |", flush=True)


if __name__ == "__main__":
    print("| Work | Seconds | Peak GB |\n|---|--:|--:|")
    with TemporaryDirectory() as folder:
        report("report, penguins", folder, "--example", "penguins")
        for rows in (30_000, 100_000, 1_000_000):
            X, _ = make_blobs(rows, 10, centers=5, cluster_std=3, random_state=0)
            pd.DataFrame(X).add_prefix("v").to_csv(Path(folder, "data.csv"), index=False)
            report(f"report, {rows:,} rows", folder, "data.csv")
            if rows == 30_000:
                bare_loop(X)
