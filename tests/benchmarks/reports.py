"""Time and peak memory of the whole default report, from a CSV, as a user runs it."""

import compileall
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import psutil
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_score

import clusterval as cv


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


def against_the_bare_script(folder):
    """The median of five runs of each, in turn."""
    compileall.compile_dir(Path(cv.__file__).parent, quiet=1)  # as pip does when it installs
    ours = [sys.executable, "-m", "clusterval", "report", "--example", "penguins", "--lang"]
    commands = [[sys.executable, Path(__file__).with_name("bare.py")], [*ours, "en"], [*ours, "ko"]]

    def seconds(command):
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    bare, english, korean = np.median([list(map(seconds, commands)) for _ in range(5)], axis=0)
    print(f"| bare script, penguins | {bare:.1f} | |")
    for name, taken in (("English", english), ("Korean", korean)):
        print(f"| report, penguins, {name} | {taken:.1f} ({taken / bare:.1f} times) | |", flush=True)


def inquiries(count):
    """Invented texts of 6 to 14 words on 20 topics, from a vocabulary of 20,000 words."""
    rng = np.random.default_rng(0)
    words = np.array(["".join(rng.choice(list("bcdfghklmnprstvaeiou"), rng.integers(4, 9))) for _ in range(20_000)])
    own = 40 * rng.integers(20, size=(count, 1)) + rng.zipf(1.5, (count, 14)) % 40
    picks = np.where(rng.random((count, 14)) < 0.5, own, 800 + rng.zipf(1.2, (count, 14)) % 19_200)
    return pd.DataFrame({"text": [" ".join(words[row[: rng.integers(6, 15)]]) for row in picks]})


def customers(count):
    rng = np.random.default_rng(0)
    X, kind = make_blobs(count, 6, centers=4, cluster_std=4, random_state=0)
    levels = np.where(rng.random((count, 8)) < 0.6, kind[:, None], rng.integers(4, size=(count, 8)))
    words = np.array(list(ascii_lowercase))[levels + 3 * np.arange(8)]
    return pd.DataFrame(X).add_prefix("v").join(pd.DataFrame(words).add_prefix("c"))


if __name__ == "__main__":
    print("| Work | Seconds | Peak GB |\n|---|--:|--:|")
    with TemporaryDirectory() as folder:
        data = Path(folder, "data.csv")
        against_the_bare_script(folder)
        customers(5_000).to_csv(data, index=False)
        report("Gower and PAM, 5,000 rows", folder, data, "--columns", "v0:c7")
        for count in (3_000, 100_000):
            inquiries(count).to_csv(data, index=False)
            report(f"topics, {count:,} texts", folder, data)
        for rows in (30_000, 100_000, 1_000_000):
            X, _ = make_blobs(rows, 10, centers=5, cluster_std=3, random_state=0)
            pd.DataFrame(X).add_prefix("v").to_csv(data, index=False)
            report(f"report, {rows:,} rows", folder, data)
            if rows == 30_000:
                bare_loop(X)
