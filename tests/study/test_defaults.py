"""Metrics, outside labels and trees give the right answer with no option."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import clusterval as cv

RNG = np.random.default_rng(0)
GROUP = np.arange(90) % 3
COUNTS = RNG.poisson(1 + 5 * np.repeat(np.eye(3), 3, axis=1)[GROUP])


@pytest.mark.parametrize(("metric", "X"), [("jaccard", COUNTS > 1), ("dice", COUNTS > 1), ("braycurtis", COUNTS)])
def test_presences_and_counts_are_not_standardised(metric, X):
    frame = pd.DataFrame(X.astype(int)).add_prefix("species").assign(group=GROUP)
    score = cv.analyse(frame, labels="group", metric=metric, quick=True).record["candidates"][0]["silhouette"]
    assert score == pytest.approx(silhouette_score(X, GROUP, metric=metric))
    for unsuitable in ({"data": X - 0.5}, {"data": X, "scale": "standard"}):
        with pytest.raises(cv.InputError, match=metric):
            cv.sweep(metric=metric, **unsuitable)


@pytest.mark.parametrize(("alias", "name"), [("se", "seuclidean"), ("cos", "cosine"), ("mah", "mahalanobis")])
def test_an_alias_is_its_metric(alias, name):
    X = RNG.normal(size=(900, 3)) * [1, 5, 20]
    expected = silhouette_score(cdist(X, X, name) * (1 - np.eye(900)), np.arange(900) % 3, metric="precomputed")
    assert cv.silhouette(X, np.arange(900) % 3, alias).score == pytest.approx(expected, abs=1e-4)
    assert cv.sweep(X[:50], 2, metric=alias).table().equals(cv.sweep(X[:50], 2, metric=name).table())


def test_labels_are_never_their_own_variable_however_they_are_passed():
    X = np.c_[RNG.normal(size=(90, 2)), RNG.integers(2, size=90)]
    frame = pd.DataFrame(X, columns=["a", "b", "member"]).assign(mine=GROUP * 10)
    ways = ["mine", {"x": frame.mine}, {"x": GROUP}, frame[["mine"]], {"x": np.array(list("abc"))[GROUP]}]
    scores = [cv.compare(frame, labels).table()["silhouette"].item() for labels in ways]
    assert scores == pytest.approx([silhouette_score(X, GROUP)] * 5)
    assert "mine" not in cv.compare(cv.read_table(frame, columns="a,mine"), {"x": GROUP}).data.features


@pytest.mark.parametrize("noise", [-2, -3, "-1_the_and_of"])
def test_other_tools_noise_is_noise(noise):
    assert cv.compare(COUNTS, {"a": [noise] * 9 + GROUP[9:].tolist()})["a"].sizes == [27, 27, 27]


def test_a_scattered_cluster_0_is_pointed_out():
    labels = np.where(np.arange(90) < 12, 0, GROUP + 1)
    report = cv.Report(cv.compare(GROUP * 9 + RNG.random(90), {"dbscan": labels}), "en", quick=True)
    assert any("may mark noise" in caution for caution in report.cautions)


@pytest.mark.parametrize("algorithm", ["ward", "average", "ward-kmeans"])
@pytest.mark.parametrize("seed", range(3))
def test_trees_do_not_depend_on_the_order_of_tied_rows(algorithm, seed):
    rng = np.random.default_rng(seed)
    X, order = rng.integers(1, 6, (200, 3)), rng.permutation(200)
    one, other = (cv.sweep(rows, 4, algorithm)[4].partition.codes for rows in (X, X[order]))
    assert adjusted_rand_score(one[order], other) == 1


def test_estimators_get_their_k_and_never_distances_for_similarities():
    nested = make_pipeline(StandardScaler(), make_pipeline(KMeans(n_init=1)))
    assert cv.sweep(COUNTS, "2-4", nested).table()["k"].tolist() == [2, 3, 4]
    with pytest.raises(cv.InputError, match="similarities"):
        cv.sweep(cdist(COUNTS, COUNTS), 3, SpectralClustering(affinity="precomputed"), "precomputed")


@pytest.mark.parametrize("draw", ["scatter", "profile", "dendrogram"])
def test_too_few_names_are_refused(draw):
    with pytest.raises(cv.InputError, match="3 different names"):
        getattr(cv.plot, draw)(cv.sweep(COUNTS, 3, "ward"), Figure(), names=["a", "b"], lang="en")


def test_gower_on_a_data_frame_uses_its_words_too():
    frame = pd.DataFrame({"plan": list("aabb"), "age": [20, 30, 50, 60], "shop": list("xyyy"), "who": list("pqrs")})
    labels = [1, 1, 2, 2]
    # Times 12, the distances are 5 and 1 within the clusters; 11, 12, 6 and 7 between them.
    expected = np.mean([1 - 5 / 11.5, 1 - 5 / 6.5, 1 - 1 / 8.5, 1 - 1 / 9.5])
    table = cv.read_table(frame, metric="gower", yes=True)
    assert list(table.features) == ["plan", "age", "shop"]
    assert cv.compare(table, {"given": labels}, "gower")["given"].score() == pytest.approx(expected)


@pytest.mark.parametrize("metric", ["cosine", "correlation"])
def test_a_row_without_a_distance_is_named_by_its_number_in_the_file(metric, tmp_path):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 3)), columns=list("xyz"))
    frame.iloc[2, 0], frame.iloc[9] = np.nan, 0
    frame.to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(cv.InputError) as error:
        cv.sweep(tmp_path / "a.csv", 2, "average", metric, "none")
    assert error.value.message("en").startswith("Row 11 ")
