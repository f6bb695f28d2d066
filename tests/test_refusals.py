"""Each call refuses what it cannot do, with the cause, and in words that exist in both languages."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from sklearn.cluster import KMeans

import clusterval as cv

LABELS = np.repeat([0, 1, 2], 20)
X = np.random.default_rng(0).normal(size=(60, 3)) + 6 * LABELS[:, None]
FRAME = pd.DataFrame(X, columns=["x", "y", "z"]).round(3)
KINDS = pd.DataFrame({"colour": ["red", "green", "blue"] * 20, "shape": ["round", "flat"] * 30})
DISTANCES = np.linalg.norm(X[:, None] - X, axis=2)


def read(data=FRAME, **options):
    return cv.read_table(data, yes=True, **options)


def written(content, name="a.csv"):
    Path(name).write_bytes(content)
    return name


def npy(array):
    np.save("a.npy", array)
    return "a.npy"


def csv(frame=FRAME):
    return written(frame.to_csv(index=False).encode())


def stored(study):
    return cv.Report(study, "en", quick=True).save("report", "md")


def scale_of(**roles):
    return pd.DataFrame({"column": list(roles), "role": list(roles.values()), "scale": "mood"})


CALLS = [
    ("no_candidates", lambda: cv.compare(X, {})),
    ("summary", lambda: cv.davies_bouldin_from_summary([1, -1], [[0, 2], [2, 0]])),
    ("summary", lambda: cv.davies_bouldin_from_summary([1, 1, 1], [[0, 2], [2, 0]])),
    ("label_shape", lambda: cv.silhouette(X[:3], pd.Series([[0], [0, 1], [1]]))),
    ("not_finite", lambda: cv.silhouette(FRAME.astype("Float64").mask(FRAME > 12), LABELS)),
    ("index_needs_study", lambda: cv.sweep(X, 3)["k=3"].result("gap_statistic")),
    ("index_metric", lambda: cv.sweep(X, "2-3", "pam", "gower").table("gap_statistic")),
    ("many_clusters", lambda: cv.judge(np.c_[0:1200], np.arange(1200) // 2)),
    ("model_spaces", lambda: cv.judge(FRAME, [KMeans(2).fit(FRAME[["x", "y"]]), KMeans(3).fit(FRAME[["y", "z"]])])),
    ("argument", lambda: cv.Report(X)),
    ("explain", lambda: cv.explain(cv.calinski_harabasz(X, LABELS))),
    ("labels_are_features", lambda: cv.Report(cv.sweep(read(), 3), truth="x", quick=True).results),
    ("truth_empty", lambda: cv.Report(cv.sweep(X, 3), truth=[None] * 60, quick=True).results),
    ("text_count", lambda: cv.sweep(read(pd.DataFrame({"note": ["late again", "it broke", "too dear"]}), text="note"))),
]
FIGURES = [
    ("no_tree", lambda: cv.plot.dendrogram(cv.sweep(X, 3), Figure())),
    ("no_borders", lambda: cv.plot.borders(cv.sweep(X[::6], 2), Figure())),
    ("no_numbers_to_draw", lambda: cv.plot.profile(cv.sweep(read(KINDS, columns="colour,shape"), 2), Figure())),
    ("coordinates", lambda: cv.plot.scatter(cv.sweep(X, 3), Figure(), coordinates=X)),
    ("coordinates", lambda: cv.plot.scatter(cv.sweep(X, 3), Figure(), coordinates=X[:9, :2])),
]
FILES = [
    ("no_rows", lambda: read(FRAME[:0])),
    ("no_rows", lambda: read(csv(), drop_rows="2-61")),
    ("encoding", lambda: read(csv(), encoding="klingon")),
    ("encoding", lambda: read(written("가,나\n1,2\n".encode("cp949")), encoding="utf-8")),
    ("choice", lambda: read(csv(), delimiter="||")),
    ("sheet_of_text", lambda: read(csv(), sheet="first")),
    ("npy_shape", lambda: read(npy(X.reshape(20, 3, 3)))),
    ("npy_options", lambda: read(npy(X), columns="x")),
    ("columns_with_features", lambda: read(columns="x", features=X)),
    ("not_numbers", lambda: read(features=X.astype(str))),
    ("column_twice", lambda: read(columns="x,y", id="x")),
    ("argument", lambda: read(codebook=3)),
    ("model_without_text", lambda: read(model="some-model")),
    ("scale_roles", lambda: read(codebook=scale_of(x="variable", y="outcome"))),
    ("record", lambda: cv.analyse(csv(), replay={"format": 2})),
    ("out_unwritable", lambda: cv.judge(X, LABELS).report(quick=True).save(Path(written(b"")) / "below")),
]
NEW_ROWS = [
    ("assign_distances", lambda: cv.assign(stored(cv.sweep(DISTANCES, 3, "average", "precomputed")), FRAME)),
    ("argument", lambda: cv.assign(stored(cv.sweep(read(), 3)), 3)),
    ("few_rows", lambda: cv.assign(stored(cv.sweep(read(), 3)), FRAME.assign(x=np.nan))),
    ("assign_features", lambda: cv.assign(stored(cv.sweep(read(features=X), 3)), FRAME)),
    ("assign_features", lambda: cv.assign(stored(cv.sweep(read(features=X), 3)), FRAME, features=X[:, :2])),
]
REFUSALS = CALLS + FIGURES + FILES + NEW_ROWS


@pytest.mark.parametrize(("code", "call"), REFUSALS, ids=[code for code, _ in REFUSALS])
def test_it_is_refused(code, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(cv.InputError) as refusal:
        call()
    assert refusal.value.code == code
    assert refusal.value.message("ko") != refusal.value.message("en")


def test_an_option_that_belongs_to_another_call_is_named():
    with pytest.raises(TypeError, match=r"out: for Report\.save"):
        cv.analyse(FRAME, out="somewhere")
    with pytest.raises(TypeError, match="columns: for read_table"):
        cv.sweep(read(), 3, columns="x")
