"""The interval of an estimated silhouette."""

import numpy as np
import pytest
from scipy import stats

from clusterval.indices.fast.sampling import Stratum, estimate


def test_one_stratum_gets_students_95_percent_interval():
    exact = np.random.default_rng(0).uniform(0, 0.5, 1_000)
    drawn = np.arange(20)
    _, score, interval = estimate([Stratum(0, np.arange(1_000), drawn)], exact, np.zeros(1_000))
    error = stats.sem(exact[drawn]) * np.sqrt(1 - 20 / 1_000)
    assert interval == pytest.approx(stats.t.interval(0.95, 19, score, error))
