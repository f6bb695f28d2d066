"""The silhouette plot, alone and in the overview."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from sklearn.datasets import load_wine
from sklearn.metrics import silhouette_samples, silhouette_score

import clusterval as cv
from tests.plot.reading import boxes_of, legend_of, overlaps, texts_of, written_on

WINE, KINDS = load_wine(return_X_y=True)
WIDTHS = silhouette_samples(WINE, KINDS)
FEW = pd.DataFrame({"x": [1, 2, 3, 8, 9, 12, 40]}, index=list("ABCDEFG"))
FEW_LABELS = [0, 0, 0, 1, 1, 1, -1]
LONG = ["Price-conscious young families in the suburbs", "가격에 민감한 수도권 거주 젊은 맞벌이 가구", "W" * 30]


def beside(bars, texts):
    """The texts that are level with these bars."""
    edges = bars.get_data().edges
    return [text.get_text() for text in texts if edges[0] < text.get_position()[1] < edges[-1]]


def line_at(ax, style):
    return [line.get_xdata()[0] for line in ax.lines if line.get_linestyle() == style]


def test_each_cluster_has_its_own_bars_title_mean_and_size():
    ax = cv.plot.silhouette(cv.silhouette(WINE, KINDS), Figure(), "en")
    assert len(ax.patches) == 3
    for kind, bars in enumerate(ax.patches):
        own = WIDTHS[kind == KINDS]
        assert bars.get_data().values == pytest.approx(np.sort(own)[::-1])
        assert beside(bars, ax.get_yticklabels()) == [f"Cluster {kind}"]
        assert beside(bars, ax.texts) == [f"{own.mean():.2f} (n = {len(own)})"]
    heights = np.array([np.ptp(bars.get_data().edges) for bars in ax.patches])
    assert heights / heights.sum() == pytest.approx(np.bincount(KINDS) / len(KINDS))
    assert line_at(ax, "--") == [pytest.approx(WIDTHS.mean())] and not line_at(ax, ":")
    assert ax.texts[-1].get_text() == "Mean 0.20" and ax.get_xlabel() == "Silhouette s(i)"
    assert ax.get_xlim()[0] < WIDTHS.min() and ax.yaxis_inverted()


def test_each_name_stands_beside_its_own_bar():
    ax = cv.plot.silhouette(cv.silhouette(FEW, FEW_LABELS), Figure(), "en")
    found = {}
    for bars in ax.patches:
        values, edges, _ = bars.get_data()
        for value, middle in zip(values, (edges[1:] + edges[:-1]) / 2, strict=True):
            (name,) = [tick for tick in ax.get_yticklabels() if tick.get_position()[1] == pytest.approx(middle)]
            found[name.get_text()] = value
    assert found == pytest.approx({"A": 43 / 52, "B": 20 / 23, "C": 31 / 40, "D": 7 / 12, "E": 5 / 7, "F": 13 / 20})
    assert beside(ax.patches[1], ax.texts) == ["Cluster 1\n0.65 (n = 3)"]
    assert ax.get_xlabel().endswith("Left out as noise: 1 case")


def test_names_can_be_given_or_withheld():
    s = cv.silhouette(FEW, FEW_LABELS)
    assert texts_of(cv.plot.silhouette(s, Figure(), cases=list("abcdefg")).get_yticklabels()) == list("bacefd")
    assert texts_of(cv.plot.silhouette(s, Figure(), "en", cases=()).get_yticklabels()) == ["Cluster 0", "Cluster 1"]
    with pytest.raises(cv.InputError, match="2 names for 7 cases"):
        cv.plot.silhouette(s, Figure(), cases=["a", "b"])


@pytest.mark.parametrize(("rows", "ticks"), [(60, 60), (61, 2)])
def test_up_to_sixty_cases_are_named(rows, ticks):
    frame = pd.DataFrame(WINE[::2][:rows], [f"wine {row}" for row in range(rows)])
    ax = cv.plot.silhouette(cv.silhouette(frame, np.arange(rows) < 30), Figure())
    assert len(ax.get_yticklabels()) == ticks and not overlaps(boxes_of(written_on(ax)))


def test_names_that_would_be_too_small_to_read_are_left_out():
    s = cv.silhouette(WINE[::3], KINDS[::3])
    assert not cv.plot.silhouette(s, Figure((4, 2)).subplots(), cases=["wine"] * 60).get_yticklabels()


@pytest.mark.parametrize(("lang", "label"), [("en", "Without clusters 0.20"), ("ko", "군집 없는 자료 0.20")])
def test_a_baseline_at_the_mean_keeps_clear_of_its_label(lang, label):
    ax = cv.plot.silhouette(cv.silhouette(WINE, KINDS), Figure(), lang, baseline=0.2)
    assert line_at(ax, ":") == [0.2] and not overlaps(boxes_of(written_on(ax)))
    assert ax.texts[-1].get_text() == label and ax.texts[-1].get_position()[0] == pytest.approx(0.2)


def test_an_estimate_draws_its_sample_and_counts_every_case():
    s = cv.silhouette(np.tile(WINE, (20, 1)), np.tile(KINDS, 20), sample=300)
    ax = cv.plot.silhouette(s, Figure(), "en")
    assert sum(len(bars.get_data().values) for bars in ax.patches) == np.isfinite(s.values).sum()
    assert beside(ax.patches[0], ax.texts)[0].endswith("(n = 1,180)")


def test_the_overview_keys_each_cluster_to_the_tag_at_its_centre():
    study = cv.compare(WINE, {"kinds": KINDS})
    ax = cv.plot.overview(study, Figure(), "en", names=["Barolo", "Grignolino", "Barbera"], baseline=0.31)
    first, dots = ax.figure.axes
    assert first is ax and ax.figure.get_size_inches() == pytest.approx([6.3, 3])
    assert beside(ax.patches[1], ax.get_yticklabels()) == [f"1: Grignolino\n{WIDTHS[KINDS == 1].mean():.2f} (n = 71)"]
    assert dots.texts[1].get_text() == "1"
    assert dots.texts[1].xy == pytest.approx(tuple(dots.collections[1].get_offsets().mean(axis=0)))
    assert line_at(ax, ":") == [0.31]
    assert not {"structure", "sample"} & set(vars(study))  # no check was run


def test_the_overview_names_the_cases_and_counts_the_noise_in_both_plots():
    study = cv.compare(FEW, {"mine": FEW_LABELS})
    bars, dots = cv.plot.overview(study, Figure(), "ko").figure.axes
    assert texts_of(bars.get_yticklabels()) == list("BACEFD") and set("ABCDEFG") <= set(texts_of(dots.texts))
    assert "노이즈 1개" in bars.get_xlabel() and legend_of(dots) == ["중심", "노이즈(n = 1)"]
    for ax in cv.plot.overview(study, Figure(), cases=()).figure.axes:
        assert not set("ABCDEFG") & set(texts_of(written_on(ax)))


def test_each_candidate_gets_a_row_with_its_own_baseline():
    study = cv.sweep(WINE, "2-4", "ward")
    panels = cv.plot.overview(study, Figure(), "en", baseline={"k=2": 0.1, "k=4": 0.3}, each=True).figure.axes
    for k, bars, dots, baseline in zip((2, 3, 4), panels[::2], panels[1::2], ([0.1], [], [0.3]), strict=True):
        assert bars.texts[-1].get_text() == f"k = {k}" and line_at(bars, ":") == baseline
        assert line_at(bars, "--") == [pytest.approx(silhouette_score(study.points, study[k].partition.codes))]
        assert [len(group.get_offsets()) for group in dots.collections] == study[k].sizes
    assert len({bars.get_xlim() for bars in panels[::2]}) == 1
    assert_legible(panels[0].figure)


def test_of_many_candidates_the_chosen_and_the_highest_get_rows(monkeypatch):
    monkeypatch.setattr("clusterval.plot.overviews.MAX_CANDIDATES", 2)
    study = cv.sweep(WINE, "2-5")
    panels = cv.plot.overview(study, Figure(), choose=5, each=True).figure.axes
    assert [bars.texts[-1].get_text() for bars in panels[::2]] == ["k = 3", "k = 5"]


def assert_legible(figure):
    figure.draw_without_rendering()
    boxes = boxes_of([text for ax in figure.axes for text in written_on(ax)])
    assert not overlaps(boxes)
    assert [text for text, box in boxes if not all(figure.bbox.contains(*corner) for corner in box.corners())] == []


def hard_cases():
    rng = np.random.default_rng(0)
    incomes = pd.DataFrame(
        rng.normal(0, 3e7, (90, 2)), columns=["Household income before tax, last year", LONG[1][:20]]
    )
    lopsided = np.r_[-1, -1, 0, 1, np.full(174, 2)]
    named = pd.DataFrame(WINE[::3], [f"Wine number {row}" for row in range(60)])
    return {
        "long names": (WINE, KINDS, LONG),
        "large numbers": (incomes, np.arange(90) % 3, None),
        "small numbers": (WINE[:, :2] / 1e5, KINDS, None),
        "lone cases and noise": (WINE, lopsided, LONG),
        "thirty clusters": (rng.normal(size=(300, 4)), np.arange(300) % 30, None),
        "sixty names": (named, KINDS[::3], LONG),
    }


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("case", hard_cases())
def test_no_label_of_the_overview_is_cut_off_or_overprinted(case, lang):
    X, labels, names = hard_cases()[case]
    study = cv.compare(X, {"mine": labels})
    assert_legible(cv.plot.overview(study, Figure(dpi=110), lang, names=names, baseline=0.95).figure)


def test_named_bars_are_tall_enough_to_read_and_end_above_the_baselines_label():
    study = cv.compare(WINE[::3], {"mine": np.arange(60) // 10})
    ax = cv.plot.overview(study, Figure(), cases=[f"wine {row}" for row in range(60)], baseline=0.3)
    assert ax.get_yticklabels()[0].get_fontsize() > 6
    label = ax.texts[-1]
    assert ax.patches[-1].get_data().edges[-1] < label.get_position()[1] - label.get_fontsize() / 2


def test_no_tick_lies_beyond_the_highest_possible_silhouette():
    ax = cv.plot.silhouette(cv.silhouette(WINE, KINDS))
    ticks = ax.get_xticks()
    assert ticks.max() == 1 and 0 in ticks and set(np.diff(ticks)) <= {0.25, 0.5}


def test_many_small_clusters_share_a_short_axes():
    labels = np.arange(120) // 3
    ax = Figure(figsize=(5, 2)).subplots()
    cv.plot.silhouette(cv.silhouette(labels + np.arange(120) % 3 / 10, labels), ax, "en")
    heights = [patch.get_path().get_extents() for patch in ax.patches]
    low, high = sorted(ax.get_ylim())
    assert len(heights) == 40 and all(low <= own.y0 < own.y1 <= high for own in heights)
