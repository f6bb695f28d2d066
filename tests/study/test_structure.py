"""One quick sample of each family. `make calibration` measures the error rates."""

import numpy as np
import pytest
from scipy import stats

import clusterval as cv
from clusterval.study.references import fit_references
from tests.benchmarks.families import CLUSTERS, NO_CLUSTERS


@pytest.mark.parametrize("name", [*NO_CLUSTERS, *CLUSTERS])
def test_verdict(name):
    data = (NO_CLUSTERS | CLUSTERS)[name](np.random.default_rng(1), 150)
    assert bool(cv.sweep(data, "2-4").structure.found) == (name in CLUSTERS)


def test_references_keep_ties_and_correlation():
    rng = np.random.default_rng(0)
    X = np.c_[NO_CLUSTERS["one-factor Likert"](rng, 2000) > 3, rng.normal(size=2000)]
    for draw in fit_references(X).values():
        assert np.array_equal(np.sort(draw(rng)[:, :6], axis=0), np.sort(X[:, :6], axis=0))
    pairs = np.triu_indices(6, 1)
    drawn = fit_references(X)["own_shapes"](rng)
    assert 0 < np.corrcoef(drawn.T)[pairs].mean() - np.corrcoef(X.T)[pairs].mean() < 0.1  # never weaker


def test_a_reference_keeps_each_columns_shape_but_not_its_second_peak():
    rng = np.random.default_rng(0)
    X = np.c_[rng.random(4000), rng.exponential(size=4000), rng.normal(size=4000) + 8 * (np.arange(4000) % 2)]
    drawn = fit_references(X)["own_shapes"](rng)
    assert stats.kstest(drawn[:, 0], "uniform").statistic < 0.04
    assert stats.kstest(drawn[:, 1], "expon").statistic < 0.04
    assert np.mean(abs(X[:, 2] - 4) < 1) < 0.01 < 0.1 < np.mean(abs(drawn[:, 2] - 4) < 1)  # the valley is filled
    assert np.allclose(np.cov(drawn.T), np.cov(X.T))


def test_a_distant_tenth_is_not_taken_for_a_heavy_tail():
    X = np.random.default_rng([1, 400, 77]).normal(size=(400, 2))
    X[::10] += 6
    assert cv.sweep(X, seed=1).structure.found


def test_whole_numbers_from_1_to_20_are_not_clusters():
    assert cv.sweep(np.random.default_rng(0).integers(1, 21, 1500), "7-8").structure.found is False


def test_an_even_line_is_stable_but_not_structured():
    study = cv.sweep(np.linspace(0, 1, 100), 2)
    assert study.stability["k=2"].jaccard.min() > 0.9 and study.structure.found is False
