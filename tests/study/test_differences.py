"""Expected values are from R 4.2: oneway.test, ptukey, chisq.test, and cluster's daisy and pam."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.spatial.distance import cdist

import clusterval as cv
from clusterval.results.differences import compare_counts, compare_means
from clusterval.study.medoids import pam


def groups(*parts):
    return [np.array(part, float) for part in parts]


def test_equal_variances_get_f_and_scheffe():
    test = compare_means(groups([4, 5, 6, 5, 7, 6], [8, 9, 7, 8, 10, 9, 8], [5, 6, 7, 6, 5]))
    assert (test.test, test.df, set(test.higher)) == ("anova", (2, 15), {(1, 0), (1, 2)})
    assert (test.statistic, test.p) == pytest.approx((17.9799524, 1.03865156e-4))
    assert test.effect == pytest.approx(2 * 17.9799524 / (2 * 17.9799524 + 15))


def test_unequal_variances_get_welch_and_games_howell():
    """The last pair has p = 0.048, which a plain Bonferroni bound would miss."""
    test = compare_means(groups([1, 2, 3, 2, 2, 2], [5, 15, 9, 20, 2, 14, 12], [3, 4, 3, 5, 4]))
    assert (test.test, set(test.higher)) == ("welch", {(1, 0), (2, 0), (1, 2)})
    assert (test.statistic, test.df[1], test.p) == pytest.approx((13.31175007, 8.85658055, 0.00214282859))


def test_levenes_test_is_centred_on_the_mean_as_in_spss():
    """Its p is 0.014 about the means, and 0.27 about the medians."""
    test = compare_means(groups([1, 2, 2, 3, 3, 3, 4, 4], [3, 3, 3, 4, 4, 4, 4, 12, 14]))
    assert test.test == "welch" and (test.statistic, test.p) == pytest.approx((4.03909561941, 0.07509552633))


def test_small_observed_counts_alone_get_pearsons_p():
    """Every expected count is 9.5 or more here, and one is 1.8 in the second table."""
    test = compare_counts(np.array([[18, 2], [3, 17]]), seed=0)
    assert not test.simulated and test.p == pytest.approx(2.040645313e-06)
    assert compare_counts(np.array([[40, 5], [5, 5]]), seed=0).simulated


def test_small_expected_counts_get_a_simulated_p():
    test = compare_counts(np.array([[5, 2, 0], [1, 4, 3]]), seed=0)
    assert test.simulated and test.statistic == pytest.approx(6.29464286) and test.p == pytest.approx(0.0409, abs=0.006)


def test_larger_counts_get_pearsons_p_with_no_continuity_correction():
    test = compare_counts(np.array([[20, 10], [10, 20]]), seed=0)
    assert (test.statistic, test.p, test.effect) == pytest.approx((20 / 3, 0.009823274508, 1 / 3))


def test_a_constant_cluster_stays_in_the_test_and_in_the_effect_size():
    test = compare_means(groups([0] * 6, [7, 8, 9, 7, 8, 9, 6, 9], [8, 8, 7, 8]))
    assert (test.test, test.post_hoc, set(test.higher)) == ("brown_forsythe", "games_howell", {(1, 0), (2, 0)})
    assert (test.statistic, test.df[1], test.p, test.effect) == pytest.approx(
        (273.12362, 9.67743087, 3.07228474e-09, 0.962271341)
    )


@pytest.mark.parametrize("odd", [lambda rng: rng.normal(7, 1, 1), lambda rng: np.full(6, 7.0)])
def test_a_cluster_without_variance_does_not_bring_back_the_plain_f(odd):
    """Equal means, and the small cluster varies most: the plain F rejects in about a third of such samples."""
    rng = np.random.default_rng(0)
    tests = [compare_means([rng.normal(7, 1, 100), odd(rng), rng.normal(7, 5, 15)]) for _ in range(200)]
    assert {test.test for test in tests} == {"brown_forsythe"}
    assert np.mean([test.p < 0.05 for test in tests]) < 0.1


def test_clusters_that_are_each_constant_differ_unless_their_values_are_the_same():
    test = compare_means(groups([1, 1, 1], [], [2, 2, 2], [0.3 / 0.1 - 1, 2]))
    assert (test.p, test.effect, test.left_out, set(test.higher)) == (0, 1, (1,), {(2, 0), (3, 0)})
    assert compare_means(groups([0.1 + 0.2, 0.3], [0.3, 0.3])) is None
    assert compare_means(groups([1], [2])) is None


def test_two_different_constants_differ_beside_a_cluster_that_varies():
    test = compare_means(groups([0] * 6, [5] * 6, [1, 4, 2, 9, 0, 3]))
    assert test.post_hoc == "games_howell" and test.higher == ((1, 0),)


@pytest.mark.parametrize(("k", "pairs"), [(10, 45), (11, 0)])
def test_pairs_are_compared_in_up_to_ten_clusters(k, pairs):
    test = compare_means([np.array([0.0, 1, 2]) + 50 * cluster for cluster in range(k)])
    assert (len(test.higher), bool(test.post_hoc)) == (pairs, bool(pairs))


def test_two_clusters_and_an_f_that_is_not_significant_get_no_post_hoc_test():
    two = compare_means(groups([1, 2, 3], [7, 8, 9]))
    assert (two.post_hoc, two.higher) == ("", ((1, 0),))
    assert compare_means(groups([1, 2, 3], [2, 3, 4], [1, 3, 3])).post_hoc == ""


def test_gower_and_pam_are_the_default_for_categories():
    study = cv.sweep(cv.example("customers", "en", columns="Age:Plan"), [3, 5])
    assert [study[3].sizes, study[5].sizes] == [[172, 145, 83], [134, 123, 77, 35, 31]]
    assert study.table()["silhouette"].tolist() == pytest.approx([0.640407, 0.663867], abs=1e-6)
    assert study.table()["davies_bouldin"].isna().all()
    assert cv.silhouette(study.data.features, study[3].labels, "gower").score == pytest.approx(0.640407, abs=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_no_swap_improves_on_pam(seed):
    X = np.random.default_rng(seed).random((40, 3))
    D = cdist(X, X, "cityblock")
    medoids = pam(D, 4)
    swapped = [D[[*np.delete(medoids, out), new]].min(axis=0).sum() for out in range(4) for new in range(40)]
    assert D[medoids].min(axis=0).sum() <= min(swapped) + 1e-9


@pytest.mark.parametrize("numbers", [0, 2])
def test_categories_alone_are_never_a_gap(numbers):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.choice(list("pq"), (200, 2)), columns=["a", "b"]).join(
        pd.DataFrame(rng.random((200, numbers))).add_prefix("x")
    )
    report = cv.analyse(frame, columns=list(frame), k="2-4", lang="en", metric="gower")
    assert not report.record["structure"]["found"] and "do not apply" in report.methods


def test_named_numbers_stay_numbers_unless_the_codebook_says_otherwise(survey):
    assert cv.sweep(cv.read_table(survey, columns="성별,소득"), 2).metric.name == "euclidean"
    codebook = pd.DataFrame({"column": ["성별"], "role": ["variable"], "type": ["category"]})
    assert cv.sweep(cv.read_table(survey, codebook=codebook), 2).metric.name == "gower"


@pytest.mark.parametrize("seed", range(8))
def test_games_howell_is_scipys(seed):
    rng = np.random.default_rng(seed)
    samples = [rng.normal(mean, sd, n) for mean, sd, n in [(0, 0.5, 40), (0.7, 1, 25), (1.6, 3, 15), (2, 0.5, 12)]]
    scipys = stats.tukey_hsd(*samples, equal_var=False)
    expected = {(i, j) for i, j in np.argwhere((scipys.pvalue < 0.05) & (scipys.statistic > 0)).tolist()}
    test = compare_means(samples)
    assert test.post_hoc == "games_howell" and set(test.higher) == expected


@pytest.mark.parametrize("unit", [1e-12, 1e12])
def test_the_unit_does_not_change_a_test(unit):
    parts = groups([4, 5, 6, 5, 7, 6], [8, 9, 7, 8, 10, 9, 8], [5, 6, 7, 6, 5])
    assert compare_means([unit * part for part in parts]).statistic == pytest.approx(17.9799524)
