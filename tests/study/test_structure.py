"""One quick sample of each family. `make calibration` measures the error rates."""

import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy import stats
from sklearn import datasets
from sklearn.cluster import KMeans

import clusterval as cv
from clusterval.study.baseline.copulas import copula
from clusterval.study.gaps.blur import blurred
from clusterval.study.gaps.borders import separate_groups
from clusterval.study.gaps.search import ALPHA
from clusterval.study.gaps.valleys import Valley
from clusterval.study.kmeans import kmeans_runs, quick_kmeans
from tests.benchmarks.families import CLUSTERS, NO_CLUSTERS, UNSEEN


@pytest.mark.parametrize("name", [*NO_CLUSTERS, *UNSEEN, *(name for name in CLUSTERS if name != "breast_cancer")])
def test_verdict(name):
    data = (NO_CLUSTERS | UNSEEN | CLUSTERS)[name](np.random.default_rng(1), 400 if "types" in name else 200)
    sample = cv.sweep(data, 2, "ward").sample
    if "wraps" in name or "wind" in name:
        assert sample.search(0) >= ALPHA or sample.names[sample.lone_column(0, ())] == "x1"
    else:
        assert (sample.search(0) < ALPHA) == (name in CLUSTERS)


def test_the_valley_test_is_binomial():
    places = np.repeat([0.5, 2, 3.5], [12, 3, 9])  # widths 1, 2 and 1
    expected = stats.binom.cdf(2, 12, 2 / 3) + stats.binom.pmf(3, 12, 2 / 3) / 2
    assert Valley(np.array([0, 1, 3, 4]), 0).p(places) == pytest.approx(expected)


def test_a_bent_continuum_beats_the_references_and_is_not_called_groups():
    report = cv.Report(cv.sweep(NO_CLUSTERS["one ring"](np.random.default_rng(0), 300)), "en")
    structure = report.record["structure"]
    assert (structure["verdict"], structure["found"]) == ("inconclusive", False)
    assert not any(border["gap"] for border in structure["borders"]) and "groups" not in report.summary


def test_the_penguins_borders_at_three(penguins):
    """Cluster 3 lies between the other two."""
    assert {b.clusters: b.gap for b in penguins.borders_of(3)} == {(1, 3): False, (2, 3): True}


def test_the_figure_counts_the_rows_of_each_side():
    x = np.r_[np.linspace(0, 1, 60), np.linspace(5, 6, 40)]
    ax = cv.plot.borders(cv.sweep(x, 2), Figure(), "en")
    (ones, edges, _), (both, _, _), _ = (patch.get_data() for patch in ax.patches)
    middles = (edges[1:] + edges[:-1]) / 2
    assert (ones[middles < 0.2].sum(), (both - ones)[middles > 0.8].sum()) == pytest.approx((60, 40), abs=1)
    assert not both[abs(middles - 0.5) < 0.25].any() and ax.get_title() == "Valley"


def test_arcs_of_two_rings_count_as_two_groups_at_most():
    X, _ = datasets.make_circles(600, noise=0.04, factor=0.3, random_state=0)
    study = cv.sweep(X, [2, 8], scale="none")
    assert len(separate_groups(study.borders_of(8))) <= 2
    assert "not shown to divide these clusters" in cv.Report(study, "en", choose=2, add="borders").results


@pytest.mark.parametrize("seed", range(3))
def test_nine_blobs_on_a_grid_have_twelve_borders_and_nine_groups(seed):
    X, labels = datasets.make_blobs(360, centers=10 * np.indices((3, 3)).reshape(2, -1).T, random_state=seed)
    borders = cv.compare(X, {"grid": labels}).borders_of("grid")
    assert len(borders) == 12 and len(separate_groups(borders)) == 9


def test_outside_labels_are_tested_themselves():
    X, arcs = datasets.make_moons(300, noise=0.06, random_state=0)
    study = cv.compare(X, {"arcs": arcs, "cut": X[:, 0] > 0.5})
    assert [study.borders_of(name)[0].gap for name in ("arcs", "cut")] == [True, False]


@pytest.mark.parametrize("seed", range(3))
def test_labels_that_saw_every_row_make_no_gap_in_many_dimensions(seed):
    X = np.random.default_rng(seed).normal(size=(160, 35))
    X[:40] += 3  # one real gap, so that the borders are judged
    study = cv.compare(X, {"a": KMeans(3, n_init=20, random_state=0).fit_predict(X)})
    assert study.structure.found and len(separate_groups(study.borders_of("a"))) == 2


def test_the_range_widens_for_fifteen_blobs_and_not_for_noise():
    centres = 10 * np.array([(x, y) for x in range(5) for y in range(3)])
    assert cv.sweep(datasets.make_blobs(600, centers=centres, random_state=0)[0]).suggested == "k=15"
    assert len(cv.sweep(np.random.default_rng(0).random((300, 3))).candidates) == 7


def test_many_equal_clusters_are_substantial():
    X, labels = datasets.make_blobs([40] * 77, 10, random_state=0)
    report = cv.Report(cv.compare(X, {"topics": labels}), quick=True)
    assert report.record["suggested"] == "topics" and "tiny_cluster" not in str(report.record["findings"])


def test_a_near_tie_goes_to_the_highest_silhouette_wherever_the_valley_is():
    x = np.r_[np.linspace(0, 1, 100), np.linspace(2, 4, 100)]
    study = cv.compare(x, {"at the gap": x > 1.5, "beside it": x > 2.03})
    object.__setattr__(study, "shared_silhouettes", {"at the gap": 0.70, "beside it": 0.71})
    assert study.suggested == "beside it"


@pytest.mark.parametrize(("lead", "beaten"), [(0.00008, False), (0.006, True)])
def test_the_number_compared_is_the_one_printed(lead, beaten):
    structure = cv.sweep(np.linspace(0, 1, 100), 2).structure
    structure.curves.loc[2, ["observed", "high"]] = 0.62 + lead, 0.62
    assert (bool(structure.above), structure.near_threshold) == (beaten, True)


def test_a_lone_outlier_is_not_stable():
    """It is missing from a share 1/e of the resamples, where it scores 0."""
    x = np.r_[np.linspace(0, 1, 99), 50]
    assert cv.sweep(x, 2).stability_of(2).jaccard[2] == pytest.approx(1 - 1 / np.e, abs=0.1)


@pytest.mark.parametrize("algorithm", ["kmeans", "ward", "pam"])
def test_a_resample_may_hold_a_single_row(algorithm):
    """The third row is in a share 1 - (2/3)³ of the resamples, and then always alone."""
    assert cv.sweep([1, 2, 9], 2, algorithm).stability_of(2).jaccard[2] == pytest.approx(19 / 27, abs=0.1)


def test_an_even_line_is_stable_but_not_structured():
    study = cv.sweep(np.linspace(0, 1, 100), 2)
    assert study.stability["k=2"].jaccard.min() > 0.9 and study.structure.verdict == "none"


def test_a_reference_keeps_shapes_ties_and_correlation_but_no_second_peak():
    rng = np.random.default_rng(0)
    X = np.c_[rng.exponential(size=4000), rng.normal(size=4000) + 8 * (np.arange(4000) % 2)]
    X = np.c_[X, NO_CLUSTERS["one-factor Likert"](rng, 4000)[:, :2] > 3]
    drawn = copula(X)(rng)
    assert stats.kstest(drawn[:, 0], "expon").statistic < 0.04 and set(drawn[:, 2]) == {0, 1}
    assert np.mean(abs(X[:, 1] - 4) < 1) < 0.01 < 0.1 < np.mean(abs(drawn[:, 1] - 4) < 1)
    assert np.corrcoef(drawn.T) == pytest.approx(np.corrcoef(X.T), abs=0.06)


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_kmeans_is_as_good_as_scikit_learns(seed):
    X, _ = datasets.make_blobs(300, 4, centers=6, cluster_std=2, random_state=seed)
    ours = cv.calinski_harabasz(X, quick_kmeans(X, 6, 10, np.random.default_rng(0))).within
    assert ours <= 1.01 * KMeans(6, n_init=10, random_state=0).fit(X).inertia_


@pytest.mark.parametrize("seed", range(3))
def test_several_k_clustered_together_are_each_as_good_as_scikit_learns(seed):
    X, ks = np.random.default_rng(seed).normal(size=(400, 4)), [5, 2, 8, 3]
    for labels, k in zip(kmeans_runs(X, ks, 10, np.random.default_rng(0)), ks, strict=True):
        assert set(labels) == set(range(k))
        assert cv.calinski_harabasz(X, labels).within < 1.02 * KMeans(k, n_init=10, random_state=0).fit(X).inertia_


def two_bands(seed):
    rng = np.random.default_rng(seed)
    x = rng.uniform(0, 10, 300)
    return cv.sweep(np.c_[x, x + 2 * (np.arange(300) % 2) + rng.normal(0, 0.15, 300)], 8)


@pytest.mark.parametrize("seed", range(3))
def test_pieces_of_two_bands_count_as_two_groups_at_most(seed):
    study = two_bands(seed)
    assert study.structure.found and len(separate_groups(study.borders_of(8))) <= 2


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["measurements", "ratings"])
def test_copies_of_rows_are_no_gap(kind, seed):
    rng = np.random.default_rng(seed)
    rows = rng.normal(size=(50, 3)) if kind == "measurements" else rng.integers(1, 6, (50, 10))
    study = cv.sweep(np.repeat(rows, 12, axis=0), "2-3")
    assert not study.structure.found and "repeated_rows" in [finding.code for finding in study.findings]


@pytest.mark.parametrize("seed", range(3))
def test_resamples_clustered_together_are_each_as_good_as_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(300, 3)) + 3 * rng.normal(size=(4, 3))[rng.integers(4, size=300)]
    weights = rng.integers(3, size=(6, 300))
    weights[0, X[:, 0] > np.median(X[:, 0])] = 0  # so that the best clusters differ by line
    for labels, own in zip(kmeans_runs(X, [4] * 6, 10, rng, weights), weights, strict=True):
        ours = cv.calinski_harabasz(X.repeat(own, axis=0), labels.repeat(own)).within
        assert ours < 1.02 * KMeans(4, n_init=10, random_state=0).fit(X, sample_weight=own).inertia_


def test_a_pile_at_either_end_of_a_rating_is_spread_outwards():
    ratings = np.repeat([1.0, 2, 3, 4, 5], [400, 100, 100, 100, 400])
    spread = blurred(ratings[:, None], False, np.random.default_rng(0))[:, 0]
    means = [spread[ratings == point].mean() for point in range(1, 6)]
    step = means[2] - means[1]
    assert means[1] - means[0] > 1.5 * step and means[4] - means[3] > 1.5 * step
