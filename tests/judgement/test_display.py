"""What a judgement shows in a terminal and in a notebook."""

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import calinski_harabasz_score, silhouette_score
from sklearn.pipeline import make_pipeline

import clusterval as cv

LABELS = np.repeat([0, 1, 2], 20)
X = np.random.default_rng(0).normal(size=(60, 3)) + 6 * LABELS[:, None]
SEVERAL = {"three": LABELS, "<two>": LABELS // 2, "one": LABELS * 0}


def test_as_text_it_is_the_paragraph_then_the_table_and_the_notes():
    alone = cv.judge(X, LABELS, lang="en")
    assert repr(alone) == alone.paragraph
    several = cv.judge(X, SEVERAL, lang="en")
    paragraph, table, *notes = repr(several).split("\n\n")
    assert paragraph == several.paragraph and f"{silhouette_score(X, LABELS // 2):.2f}" in table
    assert notes == [f"- {note}" for note in several.notes] and any("“one”" in note for note in notes)


def test_as_html_a_name_stays_text():
    page = cv.judge(X, SEVERAL, lang="en")._repr_html_()
    assert [page.count(tag) for tag in ("<img", "<table", "<ul", "<two>")] == [1, 1, 1, 0]
    assert "&lt;two&gt;" in page and page.count("<tr") == 1 + len(SEVERAL)


@pytest.mark.parametrize(("labels", "outputs"), [(LABELS, 2), (SEVERAL, 3)])
def test_a_notebook_gets_each_part_in_formats_that_every_viewer_keeps(labels, outputs, monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw, metadata=None: shown.append((bundle, raw)))
    cv.judge(X, labels, lang="en")._ipython_display_()
    words = {"text/plain", "text/markdown", "text/html"}
    expected = [words, {"text/plain", "image/png"}, words][:outputs]
    assert [(set(bundle), raw) for bundle, raw in shown] == [(kinds, True) for kinds in expected]


def test_models_of_different_kinds_are_named_after_their_methods():
    table = cv.judge(X, [KMeans(3, random_state=0).fit(X), AgglomerativeClustering(3).fit(X)]).table()
    assert list(table.index) == ["k-means", "Ward"]


def test_our_scaling_is_named_before_the_steps_of_a_pipeline():
    steps = make_pipeline(PCA(2), KMeans(n_init=3))
    paragraph = cv.judge(cv.sweep(X, "2-3", steps, scale="standard"), lang="en").paragraph
    assert paragraph.index("standardisation") < paragraph.index("principal component")


def test_clusters_in_many_dimensions_get_a_note_on_their_low_score():
    wide = np.random.default_rng(0).normal(size=(60, 300)) + 1.2 * (LABELS[:, None] == np.arange(300) % 3)
    assert any("In so many dimensions" in note for note in cv.judge(wide, LABELS, lang="en").notes)


def test_a_candidate_has_its_results_and_one_that_was_not_scored_has_none():
    study = cv.compare(X, SEVERAL)
    assert study["three"].calinski_harabasz.score == pytest.approx(calinski_harabasz_score(X, LABELS))
    assert study["one"].davies_bouldin is None and np.isnan(study["one"].score())
    with pytest.raises(cv.InputError):
        study.described("one")


def test_columns_with_one_name_are_told_apart():
    study = cv.compare(pd.DataFrame(X, columns=["a", "a", "b"]), {"own": LABELS})
    assert list(study.data.features) == ["a (1)", "a (2)", "b (3)"]
