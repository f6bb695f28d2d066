"""On tables without clusters: how often the score passes the baseline's limit, and how near the baseline is.

Usage: python -m tests.benchmarks.baseline [TABLES OF EACH KIND]
"""

import re
import sys

import numpy as np
import pandas as pd
from joblib import Parallel, delayed, parallel_config
from scipy import stats

import clusterval as cv

CLAIM = re.compile(r"(?:separate|distinct|natural|real) (?:groups|types)|valley|(?<!least )well[- ]separated", re.I)
ROWS = (100, 200, 400)


def normal(rng, rows, columns, loading):
    """Standard normal columns that share one factor."""
    return loading * rng.normal(size=(rows, 1)) + (1 - loading**2) ** 0.5 * rng.normal(size=(rows, columns))


def with_categories(rng, rows):
    z = normal(rng, rows, 5, 0.5)
    region = np.array(["north", "south", "east", "west"])[rng.integers(4, size=rows)]
    smoker = np.where(z[:, 3] > 0.5, "smoker", "never")
    return pd.DataFrame({"a": z[:, 0], "b": z[:, 1], "c": z[:, 2], "region": region, "smoking": smoker})


def categories(rng, rows):
    levels = np.array(["red", "green", "blue"])
    return pd.DataFrame(levels[rng.choice(3, size=(rows, 5), p=[0.5, 0.3, 0.2])])


KINDS = {
    "Gaussian, 4 independent columns": lambda rng, rows: normal(rng, rows, 4, 0),
    "Gaussian, 12 correlated columns": lambda rng, rows: normal(rng, rows, 12, 0.7),
    "uniform, 2 columns": lambda rng, rows: rng.uniform(size=(rows, 2)),
    "log-normal amounts": lambda rng, rows: np.exp(0.7 * normal(rng, rows, 4, 0.6)),
    "heavy tails (t, 4 df)": lambda rng, rows: rng.standard_t(4, size=(rows, 5)),
    "ratings from 1 to 5": lambda rng, rows: np.clip(np.round(3.2 + 1.1 * normal(rng, rows, 8, 0.7)), 1, 5),
    "counts": lambda rng, rows: stats.poisson.ppf(stats.norm.cdf(normal(rng, rows, 5, 0.5)), 2),
    "yes or no": lambda rng, rows: (normal(rng, rows, 6, 0.4) > 0.3).astype(int),
    "categories": categories,
    "numbers with categories": with_categories,
}


def study_of(make, rows, seed, k=None):
    frame = pd.DataFrame(make(np.random.default_rng([rows, seed]), rows)).add_prefix("v_")
    metric = "gower" if frame.select_dtypes(exclude="number").shape[1] else None
    return cv.sweep(frame, k, metric=metric, progress=False, columns=list(frame), yes=True)


def outcome(make, seed):
    rows = ROWS[seed % len(ROWS)]
    with parallel_config(n_jobs=1):
        study = study_of(make, rows, seed)
        chosen = study.described()
        baseline = study.baseline_of(chosen.name)
        report = cv.Report(study, lang="en")
        manuscript = " ".join([cv.judge(study, lang="en").paragraph, report.summary, report.methods, report.results])
        fresh = [study_of(make, rows, 1_000 + 10 * seed + draw, chosen.k).candidates[0] for draw in range(5)]
    fresh_scores = [candidate.score() for candidate in fresh if candidate.is_substantial]
    return {
        "claimed": bool(CLAIM.search(manuscript)),
        "passed": baseline.is_passed if baseline else np.nan,
        "baseline": baseline.mean if baseline else np.nan,
        "fresh": np.mean(fresh_scores) if baseline else np.nan,
    }


if __name__ == "__main__":
    tables = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    print("| Data without clusters | Claimed groups | Passed the limit | Baseline | Fresh samples | Within 0.03 |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, make in KINDS.items():
        found = pd.DataFrame(Parallel(-1)(delayed(outcome)(make, seed) for seed in range(tables)), dtype=float)
        near = ((found["baseline"] - found["fresh"]).abs() <= 0.03).sum()
        counts = f"{found['claimed'].sum():.0f} | {found['passed'].sum():.0f} of {found['passed'].count()}"
        print(
            f"| {name} | {counts} | {found['baseline'].mean():.3f} | {found['fresh'].mean():.3f} | {near} |", flush=True
        )
