"""Every sentence that a report can hold is rendered, in both languages, by a report that needs it."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
from matplotlib.figure import Figure
from scipy import stats
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import minmax_scale, normalize, scale

import clusterval as cv
from clusterval.document.writers import html
from clusterval.examples import example_frame
from clusterval.report.sections import clustering
from clusterval.study import comparison
from clusterval.wording import catalogue
from tests.data.test_logs import log
from tests.report.test_against_r import DATA as UNEVEN
from tests.report.test_chapter import with_scales
from tests.study.test_findings import STUDIES, TRUTH, X
from tests.texts.invented import invented

REASONS = ("because it is clear", "해석이 쉬웠다", "해석이 쉬워서", "It is easy to read.")
SOME_NOISE = np.where(np.arange(100) < 9, -1, TRUTH)


def read(data, **options):
    return cv.read_table(data, yes=True, **options)


def cases(monkeypatch, folder):
    """Pairs of a study and the keywords of its report."""
    rng, quick = np.random.default_rng(0), {"quick": True}
    survey, penguins = example_frame("survey", "en"), cv.example("penguins", id="year")
    outliers = np.vstack([X, X[:3] + 500])
    frame = pd.DataFrame(X, columns=["x", "y"]).assign(
        kind=TRUTH, said=[f"it was number {n} that said" for n in range(100)]
    )
    yield from (
        (make(), {"quick": code not in ("no_structure", "unstable_cluster")})
        for code, make in STUDIES.items()
        if code != "sampled"
    )
    yield cv.sweep(penguins, "2-4", "ward-kmeans"), {"choose": 3, "truth": "species", "unit": "birds", "names": "a,b,c"}
    yield cv.sweep(penguins, [3, 5], "average", "manhattan", "robust"), quick | {"unit": "마리"}
    yield cv.sweep(penguins, 2), quick | {"unit": "people"}
    yield cv.sweep(penguins, 2, "ward", scale="log"), quick
    yield cv.sweep(rng.normal(size=(80, 4)), "4-6"), {}
    yield cv.sweep(abs(X), [2, 200 // 2], metric="braycurtis", scale="log"), quick
    yield cv.sweep(np.c_[outliers[:, 0], rng.normal(size=103)], 3, scale="robust"), quick
    yield cv.sweep(outliers, "2-4", "ward"), {"choose": 4}
    yield cv.sweep(outliers, 2), quick
    yield cv.sweep(X[:, 0], 2, "ward"), quick
    yield from ((cv.sweep(cv.example(name), 2, "ward"), quick) for name in ("iris", "wine", "breast_cancer"))
    yield cv.sweep(read(pd.DataFrame(np.corrcoef(rng.normal(size=(9, 20))))), 2), quick
    yield cv.sweep(cdist(X, X), 3, metric="precomputed"), {}
    yield cv.sweep(read(frame, features=X), 3), quick
    yield cv.compare(X, {"a": TRUTH}), {}
    yield cv.compare(X, {"a": TRUTH, "b": TRUTH > 0}), quick | {"made_by": "a=kmeans"}
    yield from ((cv.compare(own(X), {"a": TRUTH}), quick) for own in (scale, minmax_scale, normalize, csr_array))
    yield cv.sweep(cv.example("inquiries", "en"), 4), {}
    blobs = make_blobs(480, centers=9 * np.indices((4, 3)).reshape(2, -1).T, random_state=0)[0]
    yield (
        cv.sweep(read(pd.DataFrame(blobs).assign(z=rng.random(480)), columns="0,1"), [2, 14], "ward"),
        quick | {"truth": np.arange(480) % 3, "choose": 14},
    )
    yield cv.sweep(blobs, [2, 14], "ward"), quick
    large = cv.sweep(X, 3)
    stability = large.stability_of(3)
    stability.jaccard.iloc[2] = np.nan
    yield large, {}
    shaky = cv.sweep(X, 3)
    shaky.stability_of(3).jaccard[:] = [0.4, 0.55, 0.7]
    yield shaky, {}
    yield cv.compare(read(frame, text="said"), {"a": SOME_NOISE, "b": TRUTH % 2}), quick | {"choose": "a"}
    yield cv.compare(X, {"a": SOME_NOISE, "b": TRUTH % 2}), quick | {"truth": TRUTH}
    yield cv.compare(X, {"a": TRUTH, "b": np.where(np.arange(100) % 3, -1, TRUTH), "c": [1] * 100}), quick
    yield cv.compare(X, {"a": np.where(np.arange(100) % 8, TRUTH + 1, 0)}), quick
    yield cv.compare([0, 0, 0, 0, 0, 5, 5, 5, 5, 5], {"a": [0] * 5 + [1] * 5}), quick
    yield (
        cv.compare(
            np.r_[np.linspace(-1, 1, 20), np.linspace(3, 4, 9), -np.linspace(3, 4, 9)],
            {"a": [0] * 20 + [1] * 9 + [2] * 9},
        ),
        quick,
    )
    yield cv.sweep(rng.integers(1, 6, (60, 55)), 2), quick
    yield cv.sweep(pd.DataFrame(rng.random((40, 3)), columns=[letter * 150 for letter in "abc"]), 2), quick

    yield cv.sweep(read(survey, codebook=with_scales(survey)), 2), quick
    odd = with_scales(survey, ()).replace({"scale": {"Engagement": "Support"}})
    yield cv.sweep(read(survey, codebook=odd), 11), quick
    noise = pd.DataFrame(rng.integers(1, 6, (200, 4)), columns=["a1", "a2", "a3", "a4"])
    noise.loc[:49, "a2"] = noise["a1"]
    yield cv.sweep(read(noise, codebook=pd.DataFrame({"column": ["a1", "a2"], "scale": "a"})), 2), quick
    wide = frame.assign(
        twin=frame.x * 2,
        total=frame.x + frame.y,
        slight=0.6 * (TRUTH == 0)
        + stats.zscore(np.cos(np.arange(100)) - pd.Series(np.cos(np.arange(100))).groupby(TRUTH).transform("mean")),
    )
    wide = wide.assign(
        uneven=rng.normal(size=100) * (1 + 9 * TRUTH),
        rare=np.resize(list("aaaaabbbbbccccd"), 100),
        flat=rng.random(100),
    )
    yield cv.sweep(read(wide, columns="x,y,twin", drop_rows=[3]), 3), quick
    yield cv.sweep(read(frame.mask(frame.index.to_series() % 8 == 0, axis=0)), 3), quick
    yield cv.sweep(np.repeat(X[::4], 4, axis=0), 2), quick
    summed = pd.concat([frame, frame[["x", "y"]].sum().to_frame().T.assign(said="Total")], ignore_index=True)
    yield cv.sweep(read(summed, drop_rows=list(range(1, 20))), 2), quick
    people = pd.DataFrame({"column": ["said"], "role": "outcome", "type": "category"})
    yield cv.sweep(read(frame.assign(z=frame.x + TRUTH**2), codebook=people, columns="x,y"), 2), quick
    customers = example_frame("customers", "en")[:120]
    yield cv.sweep(read(customers, columns="Age:Plan"), 3), {}
    yield cv.sweep(read(customers, columns="Channel,Plan"), 3), {}

    plan = customers.assign(Plan=np.resize(["Never", "Rarely", "Sometimes", "Often"], 120))
    yield cv.sweep(read(plan, columns="Age:Plan"), 3), quick
    yield (
        cv.sweep(frame[["x", "y"]], 3, make_pipeline(PCA(1), KMeans(n_init=1))),
        quick | {"choose": 3, "reason": "use"},
    )
    yield cv.compare(read(UNEVEN, labels="group", columns="x,spend"), "group"), quick
    yield cv.sweep(read(UNEVEN, columns="x,even", exclude="group"), 2), quick
    yield cv.sweep(read(log(0), by="customer"), 3), quick
    amounts = pd.DataFrame(
        rng.lognormal(TRUTH[:, None], 1, (100, 5)), columns=[f"{n}. " + "many words " * 9 for n in range(1, 6)]
    )
    amounts["kind"] = [*"ab" * 49, "c", "d"]
    yield cv.compare(read(amounts), {"a": TRUTH}), quick
    yield (
        cv.compare(
            read(pd.DataFrame(np.tile(X[:50], (2, 3)) + X[:, :1] / 1e3), columns="0:5"), {"a": np.arange(100) // 50}
        ),
        quick,
    )
    yield cv.compare(read(frame), {"a": SOME_NOISE}), quick
    yield (
        cv.compare(read(frame.assign(said=frame.said + " 010-1234-5678")), {"a": SOME_NOISE}),
        quick | {"text": "said"},
    )
    combined = pd.DataFrame({"column": ["amount", "rating"], "role": "variable", "combine": ["max", "min"]})
    yield cv.sweep(read(log(0), by="customer", codebook=combined), 3), quick
    yield cv.sweep(rng.lognormal(3, 1.5, (2_100, 2)), 4), {}
    yield cv.sweep(rng.normal(size=(2_100, 2)), 2, "ward"), {}
    yield cv.sweep(read(invented(3, 20)[0]), "2-3"), quick
    yield cv.sweep(read(pd.concat([invented(3, 20)[0]] * 2, ignore_index=True)), 3), {}
    yield cv.sweep(csr_array(X), 3), {}
    visits = pd.DataFrame({"x": X[:, 0], "a": np.resize([1, 2, None], 100), "b": np.resize([1, "-", 3], 100)})
    yield cv.sweep(read(visits, columns="x,a,b"), 2), quick
    yield cv.sweep(read(customers, columns="Age:Plan"), "2-3"), quick
    yield cv.compare(X, {"a": SOME_NOISE + 1}, noise=0), quick
    yield cv.sweep(read(frame[["x", "y"]][:40].assign(name=[f"Town {n}" for n in range(40)])), 2), quick
    twins = pd.DataFrame(np.tile(noise[["a1", "a2"]], 2) + [0, 0, 1, 1], columns=["a1", "a2", "b1", "b2"])
    yield cv.sweep(read(twins, codebook=pd.DataFrame({"column": twins.columns, "scale": list("aabb")})), 2), quick

    named = read(
        frame.assign(name=[f"case {n}" for n in range(100)]), columns="x,y", id="name", drop_where="name=case 7"
    )
    yield cv.sweep(named, 3, "pam"), quick | {"omit": "glance", "post_hoc": "tukey"}
    yield from (
        (cv.sweep(X, 3, name), quick | {"post_hoc": "bonferroni"}) for name in ("complete", "single", "ward-kmeans")
    )
    yield from ((cv.sweep(X, 3), quick | {"choose": 3, "reason": reason}) for reason in REASONS)
    for condition in ("kind=0", "kind=0,", "late=(filled)"):
        yield (
            cv.sweep(
                read(
                    frame.assign(kind=np.r_[[np.nan] * 5, TRUTH[5:]], late=["x"] * 3 + [""] * 97),
                    columns="x,y",
                    drop_where=condition,
                ),
                2,
                "ward",
            ),
            quick,
        )
    coded = frame.assign(visits=["99", "ask Ann", *map(str, rng.integers(0, 9, 98))])
    yield cv.sweep(read(coded, columns="x,y", missing=["visits=99", "visits=ask Ann"]), 2), quick
    barely = np.random.default_rng(7).normal(size=(60, 2)) + np.repeat([0, 2], 30)[:, None]
    yield cv.sweep(barely, "2-4"), quick
    shapes = pd.DataFrame({"x": np.repeat([5, 0, -5, 5, 0], 20), "y": np.repeat([5, 0, -5, -5, 0], 20)})
    shapes = shapes.assign(x=shapes.x - 1, sex=["m", "f"] * 40 + ["f"] * 20, own=["a", "b"] * 50, QCL_1=TRUTH)
    shapes = shapes.assign(y=shapes.y + np.repeat([0, -1, 0, 0, -1], 20), gone=np.r_[[np.nan] * 20, rng.random(80)])
    roles = pd.DataFrame({"column": ["gone", "QCL_1"], "role": "outcome"})
    shaped = cv.sweep(read(shapes, columns="x,y,sex,own", codebook=roles), 2)
    by_hand = cv.compare(shaped.data, {"a": np.repeat([1, 2, 3, 4, 5], 20)})
    yield by_hand, quick
    steps = np.repeat([-5, 0, 5], 20)[:, None] + rng.normal(0, 0.1, (60, 7))
    described = quick | {"names": "a,b,c", "omit": "glance"}
    yield cv.sweep(steps, 3, "ward"), described
    yield cv.sweep(read(customers, columns="Channel,Plan"), 3), described
    book = openpyxl.Workbook()
    for row in [("x", "y"), *X.tolist()]:
        book.active.append(row)
    book.active.row_dimensions[5].hidden = True
    book.save(folder / "hidden.xlsx")
    yield cv.sweep(read(folder / "hidden.xlsx", drop_rows="hidden"), 3, "ward"), quick
    barely = pd.DataFrame({"x": np.repeat([0, 5, 9, 14], 20) + rng.random(80)})
    barely["y"] = np.repeat([0, 0, 0.72, 0.72], 20) + np.resize([-1, 1], 80)  # F is significant, and no pair is
    yield cv.sweep(read(barely, columns="x"), 4, "ward"), quick

    monkeypatch.setattr(clustering, "MAX_START_ROWS", 50)
    monkeypatch.setattr(clustering, "MAX_MATRIX_ROWS", 50)
    monkeypatch.setattr(comparison, "MAX_EXACT_ROWS", 50)
    yield cv.sweep(X, "2-3"), quick
    yield cv.sweep(X, 3, "pam"), quick


def test_every_sentence_is_rendered_in_both_languages(monkeypatch, tmp_path):
    said, speak = set(), catalogue.Voice.__call__

    def listening(voice, key, /, **values):
        said.add((voice.lang, key))
        return speak(voice, key, **values)

    monkeypatch.setattr(catalogue.Voice, "__call__", listening)
    drawn = set()
    for study, options in cases(monkeypatch, tmp_path):
        for lang in ("ko", "en"):
            report = cv.Report(study, lang, **{"add": "all"} | options)
            texts = [report.summary, report.methods, report.results, *report.cautions]
            assert not re.search(r"\{|(?<![a-z])nan|None|  ", "\n".join(texts))
            for figure in report.document.figures:
                kind = (
                    lang,
                    figure.name,
                    study.rows_differ,
                    study.data.kind.has_topics,
                    study.points.shape[1] in (1, 2) and study.points.shape[1],
                    report.chosen.k > 10,
                )
                if kind not in drawn:
                    drawn.add(kind)
                    figure.draw(Figure())
    for lang in ("ko", "en"):
        html.write(replace(report.document, lang=lang, blocks=[]))
        s = cv.silhouette([0, 2, 10, 50, 7, 7, 7, 7], [0, 0, 1, -1, 2, 2, 3, 3])
        estimate = cv.silhouette(np.r_[X, X], np.r_[TRUTH, TRUTH], sample=10)
        for result, row in [
            (s, 0),
            (s, 2),
            (s, 3),
            (s, 4),
            (s, None),
            (estimate, None),
            (cv.davies_bouldin(X, TRUTH), None),
        ]:
            cv.explain(result, row, lang)
        cv.explain(estimate, int(np.isnan(estimate.values).argmax()), lang)

    sections = tomllib.loads(
        Path(catalogue.__file__).with_name("en").joinpath("report.toml").read_text(encoding="utf-8")
    )
    wanted = {(lang, f"{section}.{key}") for lang in ("ko", "en") for section, keys in sections.items() for key in keys}
    assert ", ".join(sorted({key for _, key in wanted - said})) == ""
