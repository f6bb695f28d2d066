"""Each finding fires on a study made for it, is worded in both languages, and stays silent on clear clusters."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_blobs, make_circles, make_moons

import clusterval as cv

X, TRUTH = make_blobs([40, 30, 30], centers=[[0, 0], [14, 0], [7, 12]], random_state=0)
NOISE = np.random.default_rng(0).normal(size=(100, 3))
MOONS, ARCS = make_moons(300, noise=0.05, random_state=0)
SOME_NOISE = np.where(np.arange(100) < 9, -1, TRUTH)


def large():
    points, labels = make_blobs(50_001, random_state=0)
    return cv.compare(points, {"a": labels})


STUDIES = {
    "no_structure": lambda: cv.sweep(NOISE, "2-4"),
    "no_gap": lambda: cv.sweep(make_circles(200, noise=0.05, factor=0.99, random_state=0)[0], "5-6"),
    "unstable_cluster": lambda: cv.sweep(NOISE, 5),
    "near_tie": lambda: cv.compare(X, {"a": TRUTH, "b": 2 - TRUTH}),
    "indices_disagree": lambda: cv.sweep(cv.example("wine"), scale="none"),
    "range_edge": lambda: cv.sweep(X, "2-3"),
    "near_band_edge": lambda: cv.compare([1, 2, 3, 4, 5, 6], {"a": [0, 0, 0, 1, 1, 1]}),
    "tiny_cluster": lambda: cv.sweep(np.vstack([X, [[90, 90]]]), 4),
    "weak_cluster": lambda: cv.compare(X, {"a": np.where(TRUTH, TRUTH, np.arange(100) % 2 * 3)}),
    "dominant_feature": lambda: cv.sweep(X * [1, 100], 2, scale="none"),
    "noise_excluded": lambda: cv.compare(X, {"a": SOME_NOISE}),
    "different_rows": lambda: cv.compare(X, {"a": SOME_NOISE, "b": TRUTH}),
    "geometry_mismatch": lambda: cv.sweep(X, 3, metric="cosine"),
    "non_convex": lambda: cv.compare(MOONS, {"arcs": ARCS}),
    "undefined_index": lambda: cv.compare([-1, 1, -5, 5], {"a": [0, 0, 1, 1]}),
    "sampled": large,
}


@cache
def clear_findings():
    return cv.sweep(X, "2-5").findings


@pytest.mark.parametrize("code", STUDIES)
def test_fires(code):
    study = STUDIES[code]()
    for lang in ("ko", "en"):
        report = cv.Report(study, lang, quick=code not in ("no_structure", "no_gap", "unstable_cluster"))
        codes = [finding["code"] for finding in report.record["findings"]]
        from_the_end = codes.index(code) - len(codes)  # the note on the test for a gap comes before the findings
        assert len(report.cautions[from_the_end]) > 40 and report.document.blocks


@pytest.mark.parametrize("code", STUDIES)
def test_stays_silent(code):
    assert code not in [finding.code for finding in clear_findings()]


def test_a_round_cut_through_moons_is_not_called_curved():
    cut = cv.sweep(MOONS, 2)[2].labels
    findings = cv.Report(cv.compare(MOONS, {"cut": cut}), quick=True).record["findings"]
    assert "non_convex" not in [finding["code"] for finding in findings]


def test_a_column_of_earlier_labels_is_pointed_out_and_a_measurement_is_not():
    frame = pd.DataFrame({"x": X[:, 0], "y": X[:, 1]})
    for cluster, expected in [(TRUTH[::-1], True), (TRUTH[::-1] + 0.5, False)]:
        findings = cv.compare(frame.assign(cluster=cluster), {"a": TRUTH}).findings
        assert ("other_labels" in [finding.code for finding in findings]) == expected
