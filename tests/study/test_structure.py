"""One quick sample of each family. `make calibration` measures the error rates."""

import numpy as np

import clusterval as cv


def test_whole_numbers_from_1_to_20_are_not_clusters():
    assert cv.sweep(np.random.default_rng(0).integers(1, 21, 1500), "7-8").structure.found is False


def test_an_even_line_is_stable_but_not_structured():
    study = cv.sweep(np.linspace(0, 1, 100), 2)
    assert study.stability["k=2"].jaccard.min() > 0.9 and study.structure.found is False
