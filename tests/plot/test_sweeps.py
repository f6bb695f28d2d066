"""The indices over k: one line for each method, and its elbow."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from sklearn.cluster import AgglomerativeClustering
from sklearn.datasets import load_iris
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score, silhouette_score

import clusterval as cv
from clusterval.plot.curves import curves_of, elbow_of
from tests.plot.reading import legend_of, texts_of

IRIS = load_iris().data


def cut(k, linkage="ward"):
    return AgglomerativeClustering(k, linkage=linkage).fit_predict(IRIS)


def inertia(X, labels):
    return sum(((X[labels == own] - X[labels == own].mean(axis=0)) ** 2).sum() for own in set(labels))


def test_sweep_shows_each_index(penguins):
    panels = cv.plot.sweep(penguins, Figure()).figure.axes
    for panel, index in zip(panels, ["silhouette", "davies_bouldin", "calinski_harabasz", "inertia"], strict=True):
        assert panel.lines[0].get_xdata().tolist() == [2, 3, 4]
        assert panel.lines[0].get_ydata() == pytest.approx(penguins.table()[index].to_numpy())


def test_each_method_has_its_line_and_its_elbow():
    methods = {"ward": [5, 2, 3, 4], "complete": [3, 4, 5]}
    study = cv.compare(IRIS, {f"{method}_{k}": cut(k, method) for method, ks in methods.items() for k in ks})
    figure = cv.plot.sweep(study, Figure(), "en", choose="complete_4", baselines={}).figure
    scores = (silhouette_score, davies_bouldin_score, calinski_harabasz_score, inertia)
    for panel, score in zip(figure.axes, scores, strict=True):
        for line, (method, ks) in zip(panel.lines, methods.items(), strict=True):
            assert line.get_xydata() == pytest.approx(np.array([[k, score(IRIS, cut(k, method))] for k in sorted(ks)]))
        assert panel.collections[0].get_offsets()[0].tolist() == pytest.approx([4, score(IRIS, cut(4, "complete"))])

    (legend,) = figure.legends
    assert texts_of(legend.get_texts()) == ["ward", "complete"]
    colors = [line.get_color() for line in panel.lines]
    assert [key.get_color() for key in legend.legend_handles] == colors and len(set(colors)) == 2
    elbows = [marks.get_offsets()[0].tolist() for marks in panel.collections[1:]]
    assert elbows == [pytest.approx([3, inertia(IRIS, cut(3))]), pytest.approx([4, inertia(IRIS, cut(4, "complete"))])]
    assert legend_of(panel) == ["Elbow (k = 3, 4)"] and not figure.axes[0].get_legend()


@pytest.mark.parametrize(
    ("ks", "expected"),
    [
        ({"KMeans k=3": 3, "KMeans k=2": 2, "ward_4": 4}, {"KMeans": [2, 3], "ward": [4]}),
        ({"k=2": 2, "k=3": 3}, {"k": [2, 3]}),
        ({"2": 2, "3": 3, "PAM (k = 2)": 2, "DBSCAN": 3}, {"k": [2, 3], "PAM": [2], "DBSCAN": [3]}),
        ({"CLU2_2": 2, "CLU3_2": 3, "CLU2_3": 2, "CLU4_3": 4, "CLU4_2": 4}, {"CLU_2": [2, 3, 4], "CLU_3": [2, 4]}),
        ({"eps 0.2": 2, "eps 0.3": 3}, {}),
        ({"run 12": 2, "run 13": 3}, {}),
        ({"run 1": 3, "run 2": 4}, {}),
        ({"k=2": 2, "k=3": 3, "a": 2, "b": 2, "c": 2}, {}),
    ],
)
def test_names_that_differ_only_in_their_own_k_are_one_method(ks, expected):
    study = cv.compare(IRIS, {name: cut(k) for name, k in ks.items()})
    assert {curve.title: list(curve.ks.values()) for curve in curves_of(study)} == expected


def test_unrelated_candidates_are_dots_above_their_names():
    ax = cv.plot.sweep(cv.compare(IRIS, {"mine": cut(4), "yours": cut(2)}), Figure())
    assert texts_of(ax.get_xticklabels()) == ["mine", "yours"] and ax.lines[0].get_linestyle() == "None"
    assert ax.lines[0].get_xdata().tolist() == ax.get_xticks().tolist()
    assert ax.lines[0].get_ydata() == pytest.approx([silhouette_score(IRIS, cut(k)) for k in (4, 2)])
    assert not ax.figure.axes[3].get_legend()


@pytest.mark.parametrize("names", [("a", "b", "noisy"), ("k=2", "k=3", "noisy")])
def test_with_noise_the_score_on_the_shared_cases_stands_beside_each(names):
    noisy = np.r_[np.full(10, -1), cut(4)[10:]]
    ax = cv.plot.sweep(
        cv.compare(IRIS, dict(zip(names, (cut(2), cut(3), noisy), strict=True))), Figure(), "en", baselines={}
    )
    x, y = np.vstack([line.get_xydata() for line in ax.lines]).T
    assert y[3:] == pytest.approx([silhouette_score(IRIS[10:], cut(k)[10:]) for k in (2, 3, 4)])
    assert x[3:] == pytest.approx(x[:3] + 0.08) and legend_of(ax)[-1] == "Shared cases"


@pytest.mark.parametrize(
    ("sums", "elbow"),
    [
        ({2: 100, 3: 70, 4: 30, 5: 25, 6: 20}, 4),
        ({2: 100, 3: 70, 8: 35, 10: 20}, 3),  # the chord goes by k, and not by position
        ({2: 100, 3: np.nan, 4: 10}, None),
        ({2: 30, 3: 20, 4: 10}, None),
        ({2: 30, 3: 29, 4: 10}, None),
    ],
)
def test_the_elbow_lies_furthest_below_the_chord(sums, elbow):
    assert elbow_of(pd.Series(sums)) == elbow


@pytest.mark.parametrize(("names", "tilt"), [(("mine", "yours"), 0), (("my long analysis", "your long analysis"), 40)])
def test_only_long_names_are_tilted(names, tilt):
    ax = cv.plot.sweep(cv.compare(IRIS, dict(zip(names, (cut(2), cut(3)), strict=True))), Figure())
    assert ax.get_xticklabels()[0].get_rotation() == tilt


def test_the_grey_band_is_the_range_of_the_simulated_scores():
    study = cv.sweep(IRIS, "2-4")
    band = cv.plot.sweep(study, Figure(), "en").collections[-1].get_paths()[0].vertices
    for name, baseline in study.baselines().items():
        heights = band[band[:, 0] == study[name].k, 1]
        assert (heights.min(), heights.max()) == (baseline.low, baseline.high)
