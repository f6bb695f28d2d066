"""The checks take samples of large data, and must say what they would on all of it."""

import numpy as np
import pytest
from sklearn.cluster import KMeans

import clusterval as cv


@pytest.fixture(scope="module")
def study():
    rng = np.random.default_rng(0)
    visits = 1 + rng.negative_binomial(0.4, 0.15, 12_000)
    return cv.sweep(np.c_[rng.integers(0, 540, 12_000), visits, visits * rng.lognormal(3, 0.7, 12_000)], 4)


def test_stability_on_a_sample_is_that_of_a_bootstrap_of_all_rows(study):
    rng, codes, overlaps = np.random.default_rng(0), study[4].partition.codes, []
    for seed in range(15):
        rows = np.unique(rng.integers(len(codes), size=len(codes)))
        labels = KMeans(4, n_init=5, random_state=seed).fit_predict(study.points[rows])
        old, new = codes[rows] == np.arange(4)[:, None, None], labels == np.arange(4)[:, None]
        overlaps.append(((old & new).sum(axis=2) / (old | new).sum(axis=2)).max(axis=1))
    assert study.stability_of(4).jaccard.to_numpy() == pytest.approx(np.mean(overlaps, axis=0), abs=0.1)


def test_the_references_are_compared_with_as_many_rows_as_they_have(study):
    report = cv.Report(study, "en")
    (curve,) = report.record["structure"]["curves"]
    assert "1,000 cases" in report.methods and report.baseline.observed == curve["observed"]
    assert curve["observed"] != study[4].score()
