"""No result depends on how the rows and columns were sorted, and a verdict that depends on the seed says so."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, KMeans

import clusterval as cv
from clusterval.indices.metrics import EUCLIDEAN
from clusterval.study import comparison
from clusterval.study.algorithms import ALGORITHMS
from clusterval.study.gaps import checking
from clusterval.study.gaps.search import Sample, Trial
from clusterval.study.order import order_of


def ratings(rng, n=60):
    """Many ties, and no clusters: every start and every tie matters."""
    return pd.DataFrame(rng.integers(1, 6, (n, 4)), columns=list("abcd"))


def shuffled(frame, rng):
    return frame.iloc[rng.permutation(len(frame)), rng.permutation(frame.shape[1])]


def labels_of(study, frame):
    return [pd.Series(c.labels, frame.index).sort_index().tolist() for c in study.scored]


def assert_same_checks(one, other, choice):
    assert one.structure.p == other.structure.p
    assert one.structure.near_threshold == other.structure.near_threshold
    assert one.structure.column == other.structure.column
    pd.testing.assert_frame_equal(one.structure.curves, other.structure.curves)
    assert one.borders_of(choice) == other.borders_of(choice)
    assert np.array_equal(one.sample.columns, other.sample.columns)
    if one.method:
        assert one.stability_of(choice).jaccard.equals(other.stability_of(choice).jaccard)


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize("algorithm", [algorithm.name for algorithm in ALGORITHMS])
def test_clusters_and_their_numbers(algorithm, metric):
    rng = np.random.default_rng(0)
    frame = ratings(rng)
    other = shuffled(frame, rng)
    studies = [cv.sweep(own, [3, 12], algorithm, metric) for own in (frame, other)]
    assert labels_of(studies[0], frame) == labels_of(studies[1], other) != []


def mixed(rng):
    table = ratings(rng).assign(c=rng.choice(list("xyz"), 60), d=np.resize(["no", "yes"], 60))
    return table.assign(e=rng.normal(size=60) + 12 * (np.arange(60) % 2))


@pytest.mark.parametrize(("make", "algorithm"), [(ratings, "kmeans"), (ratings, "ward"), (mixed, "pam")])
def test_checks(make, algorithm):
    rng = np.random.default_rng(1)
    frame = make(rng)
    tables = [cv.read_table(own, columns=list(own), yes=True) for own in (frame, shuffled(frame, rng))]
    assert_same_checks(*(cv.sweep(table, 3, algorithm) for table in tables), 3)


def test_samples_of_large_data(monkeypatch):
    monkeypatch.setattr(comparison, "MAX_EXACT_ROWS", 100)
    monkeypatch.setattr(comparison, "SAMPLE_ROWS", 200)
    rng = np.random.default_rng(2)
    frame = pd.DataFrame(rng.lognormal(size=(2_100, 3)))
    other = shuffled(frame, rng)
    one, two = (cv.sweep(own, 2, metric="chebyshev") for own in (frame, other))
    assert one[2].silhouette.interval and one[2].score() == two[2].score()
    scored = np.isfinite(one[2].silhouette.values)
    exact = cv.silhouette(one.points, one[2].labels, metric="chebyshev")
    assert one[2].silhouette.values[scored] == pytest.approx(exact.values[scored])
    assert frame.index[one.sample.rows].equals(other.index[two.sample.rows])
    assert frame.index[one.some_rows(50)].equals(other.index[two.some_rows(50)])


def test_given_labels_that_differ_between_identical_rows():
    rng = np.random.default_rng(3)
    frame = ratings(rng, 90)[["a", "b"]]
    labels = pd.Series(rng.integers(2, size=90))
    assert_same_checks(
        *(cv.compare(own, {"given": labels[own.index]}) for own in (frame, shuffled(frame, rng))), "given"
    )


def test_a_matrix_of_distances():
    rng = np.random.default_rng(4)
    frame = ratings(rng)
    other = frame.iloc[rng.permutation(len(frame))]
    one, two = (cv.sweep(cdist(own, own, "cityblock"), [3, 12], "pam", "precomputed") for own in (frame, other))
    assert labels_of(one, frame) == labels_of(two, other)


@pytest.mark.parametrize("seed", range(10))
def test_unnamed_columns_with_the_same_values(seed):
    rng = np.random.default_rng(seed)
    values = rng.permuted(np.tile(np.arange(80) % 5, (6, 1)), axis=1).T * 1.0
    other = shuffled(pd.DataFrame(values), rng).to_numpy()
    assert np.array_equal(order_of(values, EUCLIDEAN).arranged(values), order_of(other, EUCLIDEAN).arranged(other))


def test_a_users_estimator_gives_its_own_clusters_under_our_numbers():
    X = np.random.default_rng(5).normal(size=(80, 3))
    estimator = KMeans(6, n_init=1, random_state=1)
    ours = cv.sweep(X, 6, estimator, scale="none")[6].partition.codes
    assert len(set(zip(ours, estimator.fit_predict(X), strict=True))) == 6
    x = np.r_[np.arange(10.0), 50 + np.arange(10)]
    forwards, backwards = (cv.sweep(own, algorithm=DBSCAN(2), scale="none").scored[0].labels for own in (x, x[::-1]))
    assert forwards.tolist() == backwards[::-1].tolist()


def test_the_files_order_can_be_kept():
    frame = pd.DataFrame(np.random.default_rng(6).normal(size=(150, 8)), columns=list("abcdefgh"))
    study = cv.analyse(frame, k=12, scale="none", file_order=True, quick=True, yes=True).study
    expected = KMeans(12, n_init=100, random_state=0).fit_predict(frame.to_numpy())
    assert len(set(zip(study[12].labels, expected, strict=True))) == 12


CLEAR = Trial(0.5, True)


@pytest.mark.parametrize(
    ("trials", "is_uncertain"),
    [
        ({}, False),
        ({2: Trial(0.001, True)}, True),
        ({2: Trial(0.08, False)}, True),
        ({2: Trial(0.3, False, is_near_miss=True)}, True),
        ({0: Trial(0.08, False)}, True),
        ({0: Trial(0.008, False)}, True),
        ({1: Trial(0.5, False)}, False),
        ({1: Trial(0.5, False), 7: Trial(0.01, False)}, True),
        (dict.fromkeys(range(8), Trial(0.01, False)), False),
    ],
)
def test_other_seeds_are_tried(trials, is_uncertain, monkeypatch):
    monkeypatch.setattr(Sample, "trial", lambda sample, seed, more_ks=(): trials.get(seed, CLEAR))
    study = cv.sweep(np.linspace(0, 1, 40), 2, "ward")
    assert checking.check_gap(study, study.sample).is_gap_uncertain == is_uncertain


@pytest.mark.parametrize(("showing", "is_near_miss"), [(3, False), (5, True), (9, False)])
def test_a_near_miss_has_a_valley_in_some_halves(showing, is_near_miss, monkeypatch):
    monkeypatch.setattr(Sample, "_tests", lambda *_: [0.01] * showing + [0.5] * (16 - showing))
    assert Sample(np.zeros((20, 1)), np.arange(20)).trial(0).is_near_miss == is_near_miss
