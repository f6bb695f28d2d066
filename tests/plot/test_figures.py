"""nbval ignores pictures, so these tests read what each figure plots."""

import io
import warnings

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

import clusterval as cv
from clusterval.plot.style import color
from tests.plot.reading import boxes_of, legend_of, overlaps, texts_of

# Clusters of 2, 4 and 3, with means 1, 13 and 32, and one case of noise.
LINE = np.array([0, 2, 10, 12, 14, 16, 30, 32, 34, 99.0])
LABELS = [*"aabbbbccc", -1]


def test_worst_ratios_are_ringed():
    db = cv.davies_bouldin_from_summary([1, 1, 2], [[0, 4, 2], [4, 0, 4], [2, 4, 0]])
    rings = cv.plot.davies_bouldin(db, Figure()).collections[-1]
    assert rings.get_offsets().tolist() == [[1.5, 0], [0.75, 1], [1.5, 2]]


def test_a_cluster_has_one_colour_in_every_figure(penguins):
    study = cv.sweep(penguins.data, 3, "ward")
    dots = cv.plot.scatter(study, Figure()).collections
    assert [len(group.get_offsets()) for group in dots] == study[3].sizes
    for artists in (
        dots,
        cv.plot.silhouette(study[3].silhouette, Figure()).patches,
        cv.plot.profile(study, Figure()).patches[::4],
        cv.plot.dendrogram(study, Figure()).collections,
    ):
        assert [to_hex(np.ravel(artist.get_facecolor())) for artist in artists] == [color(i) for i in range(3)]


def test_hangul_minus_and_dollars_draw_without_touching_the_settings(survey, caplog):
    before = dict(matplotlib.rcParams)
    study = cv.sweep(survey.rename(columns={"소득": r"$소득^{\x}$"}), "2-3", "ward")
    options = {"lang": "ko", "choose": 3, "names": ["알뜰형", r"$\nope$", "_숨김"]}
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        for draw in (
            cv.plot.profile,
            cv.plot.sizes,
            cv.plot.flow,
            cv.plot.overview,
            cv.plot.dendrogram,
            cv.plot.scatter,
        ):
            ax = draw(study, Figure().subplots(), **options)
            ax.figure.savefig(io.BytesIO())
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["1: 알뜰형", r"2: $\nope$", "3: _숨김", "중심"]
    assert dict(matplotlib.rcParams) == before and not caplog.records


def test_the_scatter_takes_the_users_coordinates_and_twelve_clusters_get_twelve_colours():
    rng, labels = np.random.default_rng(0), np.arange(120) % 12
    places = rng.normal(size=(120, 2))
    dots = cv.plot.scatter(
        cv.compare(rng.normal(size=(120, 5)), {"a": labels}), Figure(), coordinates=places
    ).collections
    for cluster, group in enumerate(dots):
        assert sorted(group.get_offsets().tolist()) == sorted(places[labels == cluster].tolist())
    assert len({to_hex(group.get_facecolor()[0]) for group in dots}) == 12


def test_the_silhouette_plot_stays_inside_its_axes():
    left, right = Figure(figsize=(9, 4)).subplots(1, 2)
    cv.plot.silhouette(cv.silhouette([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1]), left)
    assert left.get_tightbbox().x1 < right.get_window_extent().x0 and not left.child_axes


def test_each_worst_ratio_and_neighbour_stands_beside_its_cluster():
    ax = cv.plot.davies_bouldin(cv.davies_bouldin(LINE, LABELS), Figure(), "en")
    # The spreads are 1, 2 and 4/3, so the worst ratios are 3/12, 3/12 and (10/3)/19.
    assert texts_of(ax.get_yticklabels()) == ["a", "b", "c"] and ax.get_yticks().tolist() == [0, 1, 2]
    assert [(text.xy[1], text.get_text()) for text in ax.texts[:3]] == [
        (0, "0.25 (b)"),
        (1, "0.25 (a)"),
        (2, "0.18 (b)"),
    ]
    assert ax.texts[3].get_text() == "Index 0.23"
    assert ax.lines[0].get_xdata()[0] == pytest.approx((0.5 + 10 / 57) / 3)
    assert ax.collections[3].get_offsets()[:2].data == pytest.approx(np.array([[7 / 93, 0], [10 / 57, 1]]))


def test_sizes_fall_and_the_noise_comes_last():
    ax = cv.plot.sizes(cv.compare(LINE, {"mine": LABELS}), Figure(), "en")
    assert texts_of(ax.get_yticklabels()) == ["b", "c", "a", "Noise"]
    assert [bar.get_width() for bar in ax.patches] == [4, 3, 2, 1]
    assert texts_of(ax.texts) == ["4 (40.0%)", "3 (30.0%)", "2 (20.0%)", "1 (10.0%)"]
    assert [to_hex(bar.get_facecolor()) for bar in ax.patches[:3]] == [color(1), color(2), color(0)]


def test_the_profile_shows_each_clusters_z_scores():
    frame = pd.DataFrame({"u": LINE[:9] + 0.5, "v": [5.5, 7, 1, 2, 1, 2, 3, 3, 4]})
    z = ((frame - frame.mean()) / frame.std()).groupby(LABELS[:9]).mean().to_numpy()
    study = cv.compare(frame, {"mine": LABELS[:9]})

    lines = cv.plot.profile(study, Figure(), "en", kind="lines")
    assert np.array([line.get_ydata() for line in lines.lines[:3]]) == pytest.approx(z)
    assert legend_of(lines) == ["a", "b", "c"] and texts_of(lines.get_xticklabels()) == ["u", "v"]

    bars = cv.plot.profile(study, Figure(), "en")
    assert [bar.get_width() for bar in bars.patches] == pytest.approx(0.46 * z.ravel() / abs(z).max())
    for text in bars.texts:
        cluster, variable = np.round(text.get_position()).astype(int)
        assert text.get_text() == f"{z[cluster, variable]:.2f}"
    assert texts_of(bars.get_xticklabels()) == ["a", "b", "c"] and texts_of(bars.get_yticklabels()) == ["u", "v"]


def test_the_boxes_of_a_flow_are_as_tall_as_their_clusters():
    study = cv.compare(LINE[:9], {"two": list("xxxxxxyyy"), "three": LABELS[:9]})
    ax = cv.plot.flow(study, Figure(), "en", choose="three")
    assert [box.get_height() * 9 / 0.86 for box in ax.patches] == pytest.approx([6, 3, 2, 4, 3])
    assert texts_of(ax.texts) == list("xyabc") and texts_of(ax.get_xticklabels()) == ["two", "three"]
    assert [text.get_position() for text in ax.texts] == [pytest.approx(box.get_center()) for box in ax.patches]
    assert [to_hex(stream) for stream in ax.collections[0].get_facecolor()] == [color(0), color(1), color(2)]


def test_a_border_counts_each_cluster_on_its_own_side():
    rng = np.random.default_rng(0)
    values = np.r_[rng.normal(0, 1, 120), rng.normal(12, 1, 60)]
    ax = cv.plot.borders(cv.compare(values, {"mine": ["low"] * 120 + ["high"] * 60}), Figure(), "en")
    assert texts_of(ax.get_xticklabels()) == ["high", "low"] and ax.get_ylabel() == "Cases"
    for place, size in enumerate([60, 120]):
        tops, edges, bottoms = ax.patches[place].get_data()
        assert (tops - bottoms).sum() == pytest.approx(size, abs=2)  # the very ends are left out
        assert np.average((edges[1:] + edges[:-1]) / 2, weights=tops - bottoms) == pytest.approx(place, abs=0.05)


def test_the_dendrogram_names_each_leaf_unless_told_not_to():
    frame = pd.DataFrame({"x": [30.5, 0.5, 10.5, 1.5, 12.5]}, index=["far", "zero", "ten", "one", "twelve"])
    study = cv.sweep(frame, 3, "single", scale="none")
    ax = cv.plot.dendrogram(study, Figure())
    assert texts_of(ax.get_xticklabels()) == ["far", "zero", "one", "ten", "twelve"]
    assert sorted(max(line.get_ydata()) for line in ax.lines) == [1, 2, 5.5, 9, 18]  # the cut is at 5.5
    assert texts_of(cv.plot.dendrogram(study, Figure(), cases=list("ABCDE")).get_xticklabels()) == list("ABDCE")
    assert texts_of(cv.plot.dendrogram(study, Figure(), cases=()).get_xticklabels()) == ["1"] * 5


def test_sixty_leaves_do_not_overprint():
    study = cv.sweep(np.random.default_rng(0).normal(size=(60, 3)), 4, "ward")
    ax = cv.plot.dendrogram(study, Figure(), cases=[f"사례 {row}" for row in range(60)])
    assert len(ax.get_xticklabels()) == 60 and not overlaps(boxes_of(ax.get_xticklabels()))


def test_the_legend_of_the_profiles_reads_across():
    ax = cv.plot.profile(cv.sweep(np.random.default_rng(0).normal(size=(60, 3)), "6"), Figure(), "en", kind="lines")
    boxes = boxes_of(ax.get_legend().get_texts())
    as_read = sorted(boxes, key=lambda own: (-round(own[1].y0), own[1].x0))
    assert [text for text, _ in as_read] == [f"Cluster {number}" for number in range(1, 7)]
