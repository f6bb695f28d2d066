"""Seeded data sets with no clusters, and with known ones. Each takes a generator and a number of rows."""

import numpy as np
from scipy import stats

import clusterval as cv


def _correlated(rng, n, d=4):
    return rng.normal(size=(n, d)) @ rng.normal(size=(d, d))


def _likert(latent):
    return np.clip(np.round(3.2 + 1.1 * latent), 1, 5)


def _one_factor(rng, n):
    return _likert(0.8 * rng.normal(size=(n, 1)) + 0.6 * rng.normal(size=(n, 6)))


def _ranks(rng, n, d):
    """Correlated columns, each uniform from 0 to 1."""
    return stats.norm.cdf((rng.normal(size=(n, 1)) + rng.normal(size=(n, d))) / 2**0.5)


def _customers(rng, n):
    """Age, income, a rating and visits."""
    u = _ranks(rng, n, 4).T
    income, visits = stats.lognorm.ppf(u[1], 0.7), stats.poisson.ppf(u[3], 4)
    return np.c_[np.round(20 + 45 * u[0]), income, _likert(stats.norm.ppf(u[2])), visits]


def _purchases(rng, n):
    """Recency, frequency and money spent."""
    frequency = 1 + rng.negative_binomial(2, 0.2, n)
    return np.c_[rng.integers(1, 365, n), frequency, frequency * rng.lognormal(3, 0.5, n)]


def _with_outlier(rng, n):
    X = rng.normal(size=(n, rng.integers(2, 5)))
    X[0] += rng.choice([10, 50]) * rng.normal(size=X.shape[1])
    return X


def _blobs(rng, n):
    k, d = rng.integers(2, 6), rng.integers(2, 7)
    centres = rng.normal(scale=6, size=(k, d))
    while min(np.linalg.norm(a - b) for i, a in enumerate(centres) for b in centres[:i]) < 7:
        centres = rng.normal(scale=6, size=(k, d))
    return centres[np.arange(n) % k] + rng.normal(size=(n, d))


def _rare_group(rng, n):
    n = max(n, 200)
    X = rng.normal(size=(n, rng.integers(2, 6)))
    X[: round(0.03 * n)] = 8 + 0.3 * X[: round(0.03 * n)]
    return X


def _likert_types(rng, n):
    types = np.repeat([[1, 1], [-1, 1], [-1, -1]], 4, axis=1)
    return _likert(types[np.arange(n) % 3] + 0.7 * rng.normal(size=(n, 8)))


NO_CLUSTERS = {
    "Gaussian": lambda rng, n: rng.normal(size=(n, rng.integers(2, 7))),
    "correlated Gaussian": _correlated,
    "uniform, 1 column": lambda rng, n: rng.uniform(size=(n, 1)),
    "uniform, 2 columns": lambda rng, n: rng.uniform(size=(n, 2)),
    "uniform, 5 columns": lambda rng, n: rng.uniform(size=(n, 5)),
    "log-normal": lambda rng, n: rng.lognormal(size=(n, rng.integers(2, 6))),
    "heavy-tailed (t, 3 df)": lambda rng, n: rng.standard_t(3, size=(n, rng.integers(2, 6))),
    "one-factor Likert": _one_factor,
    "two independent Likert items": lambda rng, n: _likert(rng.normal(size=(n, 2))),
    "Poisson counts": lambda rng, n: rng.poisson(rng.uniform(0.5, 12, 3), size=(n, 3)),
    "independent binary columns": lambda rng, n: rng.random((n, rng.integers(3, 7))) < rng.uniform(0.2, 0.6),
    "Gaussian with one outlier": _with_outlier,
    "one uniform and one exponential column": lambda rng, n: np.c_[rng.random(n), rng.exponential(size=n)],
    "correlated uniform columns": lambda rng, n: _ranks(rng, n, 3),
    "correlated log-normal": lambda rng, n: stats.lognorm.ppf(_ranks(rng, n, 5), 1),
    "age, income, rating and visits": _customers,
    "recency, frequency and spending": _purchases,
}
CLUSTERS = {
    **{name: lambda rng, n, name=name: cv.example(name) for name in ("iris", "wine", "breast_cancer", "penguins")},
    "three types of Likert respondent": _likert_types,
    "separated blobs": _blobs,
    "tight distant group of 3%": _rare_group,
}
