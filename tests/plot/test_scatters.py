"""Where the scatter plot puts its dots, centres and names."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy import sparse
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_samples
from sklearn.pipeline import make_pipeline

import clusterval as cv
from clusterval.plot.linked import look_inside
from clusterval.plot.linked.data import cases_data
from clusterval.study.inside import planes
from clusterval.wording.catalogue import Voice
from tests.plot.reading import boxes_of, legend_of, overlaps, texts_of

IRIS, SPECIES = load_iris(return_X_y=True)  # sorted by species, as the dots are


def dots_of(ax):
    return np.vstack([group.get_offsets().data for group in ax.collections])


def drawn(X, labels=SPECIES, **options):
    return cv.plot.scatter(cv.compare(X, {"mine": labels}, **options), Figure(), "en")


def test_dots_and_centres_lie_on_the_principal_components():
    ax = drawn(IRIS)
    expected = PCA(2).fit_transform(IRIS)
    assert dots_of(ax) == pytest.approx(expected)
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("Principal component 1 (92.5%)", "Principal component 2 (5.3%)")
    assert ax.get_aspect() == pytest.approx(1)
    for species, tag in enumerate(ax.texts):
        assert tag.get_text() == str(species) and tuple(tag.xyann) == (0, 0)
        assert tag.xy == pytest.approx(tuple(expected[species == SPECIES].mean(axis=0)))
    assert legend_of(ax) == ["Cluster 0", "Cluster 1", "Cluster 2", "Centre"]


def test_medoids_are_the_centres_even_in_a_sample(monkeypatch):
    monkeypatch.setattr("clusterval.plot.views.MAX_DOTS", 5)
    study = cv.sweep(IRIS[:, 2:], 3, "pam")
    ax = cv.plot.scatter(study, Figure(), "en")
    assert np.array([tag.xy for tag in ax.texts]) == pytest.approx(IRIS[study[3].medoids, 2:])
    assert legend_of(ax)[-1] == "Medoid"
    assert all(20 <= len(group.get_offsets()) <= 26 for group in ax.collections)


def test_two_centres_in_one_place_get_two_tags():
    ax = drawn(np.array([[-1, 0], [1, 0], [0, -1], [0, 1], [3, 3]]), [0, 0, 1, 1, -1])
    assert [tag.xy for tag in ax.texts] == [(0, 0), (0, 0)] and not overlaps(boxes_of(ax.texts))
    assert ax.lines[0].get_xydata().tolist() == [[0, 0]]
    assert ax.collections[0].get_offsets().tolist() == [[3, 3]] and legend_of(ax)[-1] == "Noise (n = 1)"


def test_two_columns_keep_their_units_and_show_the_distances_that_were_scored():
    X = IRIS[:, 2:] * [1, 1000]
    ax = drawn(X, scale="standard")
    ax.figure.draw_without_rendering()
    assert dots_of(ax) == pytest.approx(X)
    on_page = pdist(ax.transData.transform(X))
    scored = pdist(X / X.std(axis=0))
    assert on_page / on_page.max() == pytest.approx(scored / scored.max(), abs=0.005)


def test_an_axis_that_is_stretched_or_logged_says_so():
    ax = drawn(IRIS[:, 2:] * [1, 1000])
    assert (ax.get_xlabel(), ax.get_ylabel(), ax.get_aspect()) == ("x1 (not to scale)", "x2", "auto")
    ax = drawn(IRIS[:, 2:], scale="log")
    assert ax.get_xlabel() == "x1 (log)" and dots_of(ax) == pytest.approx(np.log1p(IRIS[:, 2:]))


def test_under_cosine_two_columns_are_drawn_as_directions():
    ax = drawn(IRIS[:, 2:], metric="cosine")
    directions = IRIS[:, 2:] / np.linalg.norm(IRIS[:, 2:], axis=1, keepdims=True)
    assert pdist(dots_of(ax)) == pytest.approx(pdist(directions))


def test_it_draws_on_axes_that_share_their_limits():
    _, right = Figure().subplots(1, 2, sharex=True, sharey=True)
    cv.plot.scatter(cv.compare(IRIS, {"mine": SPECIES}), right).figure.draw_without_rendering()


def test_one_column_is_spread_out_and_identical_rows_do_no_harm():
    ax = drawn(IRIS[:, 2])
    assert dots_of(ax)[:, 0] == pytest.approx(IRIS[:, 2]) and not len(ax.get_yticks())
    for X, metric in ((np.ones((6, 3)), None), (np.ones((6, 2)), None), (np.zeros((6, 6)), "precomputed")):
        assert np.isfinite(dots_of(drawn(X, [0, 0, 0, 1, 1, 1], metric=metric))).all()


def test_a_distance_matrix_is_drawn_by_classical_scaling():
    distances = cdist(IRIS, IRIS, "cityblock")
    centring = np.eye(150) - 1 / 150
    values, vectors = np.linalg.eigh(-centring @ distances**2 @ centring / 2)
    ax = drawn(distances, metric="precomputed")
    assert abs(dots_of(ax)) == pytest.approx(abs(vectors[:, [-1, -2]] * np.sqrt(values[[-1, -2]])))
    assert ax.get_xlabel() == f"Classical scaling, axis 1 ({values[-1] / values.clip(0).sum():.1%})"


def test_a_large_matrix_keeps_its_scale():
    X = np.random.default_rng(0).normal(size=(900, 2)) * [2, 1]
    ax = drawn(cdist(X, X), np.arange(900) // 450, metric="precomputed")
    assert pdist(dots_of(ax)) == pytest.approx(pdist(X), rel=0.1)


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_a_pipeline_is_drawn_in_its_own_space(columns):
    model = make_pipeline(PCA(columns), KMeans(3, random_state=0))
    study = cv.sweep(IRIS, 3, model, scale="none")
    ax = cv.plot.scatter(study, Figure(), "en")
    assert np.sort(abs(dots_of(ax)[:, 0])) == pytest.approx(np.sort(abs(PCA(1).fit_transform(IRIS)[:, 0])))
    assert ax.get_xlabel().startswith("Principal component 1" if columns == 3 else "Dimension 1")


def test_names_point_to_their_own_dots_and_cover_nothing():
    X = IRIS[::3, :2]
    names = [f"Flower {row}" for row in range(50)]
    ax = drawn(pd.DataFrame(X, names), SPECIES[::3])
    assert {text.get_text(): text.xy for text in ax.texts[3:]} == dict(zip(names, map(tuple, X), strict=True))
    boxes = boxes_of(ax.texts)
    assert not overlaps(boxes)
    assert not any(box.count_contains(ax.transData.transform(X)) for _, box in boxes[3:])
    for text, (_, box) in zip(ax.texts[3:], boxes[3:], strict=True):
        is_near = box.padded(10).contains(*ax.transData.transform(text.xy))
        assert is_near or text.arrow_patch
    assert sum(text.arrow_patch is None for text in ax.texts[3:]) > 25


def test_names_can_be_withheld():
    study = cv.compare(pd.DataFrame(IRIS[::30], list("ABCDE")), {"mine": [0, 0, 1, 1, 1]})
    assert texts_of(cv.plot.scatter(study, Figure(), cases=()).texts) == ["0", "1"]


@pytest.fixture
def words():
    """Counts of 900 words in 90 texts on three topics."""
    topics = np.arange(90) // 30
    rates = 0.02 + (topics[:, None] == np.arange(900) // 300) * np.array([0.9, 0.5, 0.3])[topics, None]
    return np.random.default_rng(0).poisson(rates).astype(float), topics


@pytest.mark.parametrize("store", [np.array, sparse.csr_array])
def test_wide_and_sparse_points_have_the_same_components(words, store):
    counts, topics = words
    pca = PCA(2, svd_solver="full").fit(counts)
    found = planes.components(store(counts))
    assert [own.share for own in found] == pytest.approx(pca.explained_variance_ratio_, rel=1e-3)
    assert np.column_stack([own.values for own in found]) == pytest.approx(pca.transform(counts), abs=0.1)


@pytest.mark.parametrize("store", [np.array, sparse.csr_array])
def test_two_centres_give_one_axis_and_the_cases_the_other(words, store):
    counts, topics = words
    counts = counts - counts.mean(axis=0)
    axis = counts[topics == 0].mean(axis=0) / np.linalg.norm(counts[topics == 0].mean(axis=0))
    rest = PCA(1, svd_solver="full").fit_transform(counts - np.outer(counts @ axis, axis))
    first, second = planes.between_centres(store(counts), np.minimum(topics, 1))
    assert abs(first.values) == pytest.approx(abs(counts @ axis))
    assert second.values == pytest.approx(rest.ravel(), abs=0.1)


def test_a_sparse_study_is_drawn_and_can_be_looked_into(words):
    counts, topics = words
    study = cv.compare(sparse.csr_array(counts), {"topics": topics}, "euclidean")
    assert sparse.issparse(study.points)
    dots = cv.plot.overview(study, Figure()).figure.axes[1]
    assert dots_of(dots) == pytest.approx(PCA(2, svd_solver="full").fit_transform(counts), abs=0.1)
    assert "Between centres 1" in look_inside(study, "en").html


def test_cases_measured_in_blocks_each_get_their_own_working(words, monkeypatch):
    monkeypatch.setattr("clusterval.study.inside.cases.MAX_DISTANCES", 200)
    counts, topics = words
    study = cv.compare(sparse.csr_array(counts), {"topics": topics}, "cosine")
    rows = [80, 3, 41, 7, 65]
    widths = silhouette_samples(counts, topics, metric="cosine")
    found = cases_data(study, study["topics"], rows, Voice("en"))
    assert {row: case["s"] for row, case in found.items()} == {row: f"{widths[row]:.2f}" for row in rows}


def test_an_estimate_draws_the_same_share_of_the_noise_as_of_the_clusters(monkeypatch):
    monkeypatch.setattr("clusterval.study.comparison.MAX_EXACT_ROWS", 100)
    monkeypatch.setattr("clusterval.study.comparison.SAMPLE_ROWS", 300)
    labels = np.arange(3000) % 3 - 1
    study = cv.compare(np.random.default_rng(0).normal(size=(3000, 3)), {"mine": labels})
    shown = labels[planes.drawn_rows(study, study["mine"])]
    assert len(shown) < 1000 and (shown == -1).mean() == pytest.approx(1 / 3, abs=0.01)
