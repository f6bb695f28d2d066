"""Each algorithm against another program, with its tree, its medoids and its words."""

import numpy as np
import pytest
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import adjusted_rand_score

import clusterval as cv
from clusterval.errors import voice
from clusterval.plot.style import GREY, color
from clusterval.study.algorithms import ALGORITHMS

X = np.random.default_rng(0).normal(size=(30, 3))


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("name", [algorithm.name for algorithm in ALGORITHMS])
def test_each_has_its_words(name, lang):
    key = name.replace("-", "_")
    assert voice(lang)(f"form.algorithm_{key}") and voice(lang)(f"form.algorithm_{key}_about")
    methods = [cv.Report(cv.sweep(X, 2, own), lang, quick=True).methods for own in (name, KMeans(n_init=1))]
    assert methods[0] != methods[1]


@pytest.mark.parametrize("linkage", ["average", "complete", "single"])
def test_linkages_as_in_scikit_learn(linkage):
    study = cv.sweep(X, 4, linkage, "manhattan", "none")
    theirs = AgglomerativeClustering(4, metric="manhattan", linkage=linkage).fit_predict(X)
    assert adjusted_rand_score(theirs, study[4].partition.codes) == 1
    assert adjusted_rand_score(theirs, hierarchy.fcluster(study.tree, 4, "maxclust")) == 1


@pytest.mark.parametrize("options", [{"linkage": "ward"}, {"linkage": "complete", "distance_threshold": 3}])
def test_scikit_learns_tree_is_scipys(options):
    study = cv.sweep(X, 3, AgglomerativeClustering(None, **options), scale="none")
    expected = hierarchy.linkage(X, options["linkage"])
    assert hierarchy.cophenet(study.tree) == pytest.approx(hierarchy.cophenet(expected))
    assert study.tree[:, 3].tolist() == expected[:, 3].tolist()
    assert study.method.algorithm.linkage == options["linkage"]
    assert "dendrogram" in [figure.name for figure in cv.Report(study, quick=True).document.figures]


def test_the_dendrogram_shows_wards_own_cut_and_the_moved_rows_are_counted():
    points = np.random.default_rng(3).normal(size=(30, 2))
    cut = hierarchy.fcluster(hierarchy.linkage(points, "ward"), 3, "maxclust") - 1
    centres = np.array([points[cut == cluster].mean(axis=0) for cluster in range(3)])
    refined = KMeans(3, init=centres, n_init=1).fit_predict(points)
    study = cv.sweep(points, 3, "ward-kmeans", scale="none")
    assert study[3].moved == (cut != refined).sum() > 0
    assert cv.sweep(points, 3, "ward")[3].moved is None

    ax = cv.plot.dendrogram(study, Figure(), "en")
    for drawn, leaves in enumerate(ax.collections):
        cluster = refined[study[3].partition.codes == drawn][0]
        branches = [line for line in ax.lines if to_rgba(line.get_color()) == to_rgba(color(drawn))]
        assert len(leaves.get_offsets()) == len(branches) + 1 == (cut == cluster).sum()
    assert sum(line.get_color() == GREY for line in ax.lines) == 2


def test_each_medoid_is_the_most_central_row_of_its_cluster():
    candidate = cv.sweep(X, 4, "pam", scale="none")[4]
    central = [rows[cdist(X[rows], X[rows]).sum(axis=1).argmin()] for rows in candidate.partition.members()]
    assert min(candidate.sizes) > 2 and candidate.medoids.tolist() == central


@pytest.mark.parametrize(
    ("sizes", "is_substantial"),
    [([8, 4], True), ([10, 2], False), ([14, 3], True), ([16, 3], False), ([20, 4], True), ([21, 4], False)],
)
def test_a_small_study_has_small_clusters(sizes, is_substantial):
    x = np.repeat([0, 100], sizes) + np.arange(sum(sizes))
    assert cv.sweep(x, 2, "ward")[2].is_substantial == is_substantial


def test_why_the_highest_score_was_passed_over():
    x = np.r_[np.arange(20), 100 + np.arange(20)]
    assert "apart from" not in cv.judge(cv.sweep(x, "2-3", "ward"), lang="en").paragraph
    paragraph = cv.judge(cv.sweep(np.r_[x, 9_000], "2-3", "ward"), lang="en").paragraph
    assert "highest for k = 3, apart from k = 2, which mainly split off tiny clusters" in paragraph
