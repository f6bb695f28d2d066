"""The calls as programs use them."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.model_selection import GridSearchCV

import clusterval as cv

X, LABELS = make_blobs(60, 40, random_state=0)


@pytest.mark.parametrize("name", ["silhouette", "davies_bouldin", "calinski_harabasz"])
def test_a_score_works_as_a_number(name):
    score, expected = getattr(cv, name)(X, LABELS), getattr(metrics, f"{name}_score")(X, LABELS)
    assert float(score) == pytest.approx(expected) and f"{score:.3f}" == f"{expected:.3f}"
    assert expected - 1 < score <= expected + 1 and max(0, score) is score and round(score, 2) == round(expected, 2)


def test_an_array_is_not_described_by_made_up_names():
    report = cv.Report(cv.compare(X, {"a": LABELS}), "en", quick=True)
    assert "40 dimensions" in report.methods and "x1" not in report.methods + report.results + report.summary


@pytest.mark.parametrize("call", [cv.analyse, cv.sweep, lambda data: cv.silhouette(data, LABELS)])
def test_an_anndata_object_is_told_to_pass_an_embedding(call):
    class AnnData:
        obsm = {"X_pca": np.zeros((60, 2))}

    with pytest.raises(cv.InputError, match=r"\.obsm\["):
        call(AnnData())


def test_a_function_that_uses_the_package_runs_in_other_processes():
    package = cv  # so that the function carries the package itself, as one typed into a notebook does

    def scorer(model, X, y=None):
        return float(package.silhouette(X, model.predict(X)))

    rows = list(range(len(X)))
    search = GridSearchCV(KMeans(random_state=0), {"n_clusters": [2, 3]}, scoring=scorer, cv=[(rows, rows)], n_jobs=2)
    assert search.fit(X).best_score_ == pytest.approx(metrics.silhouette_score(X, LABELS))


def test_a_frame_is_asked_about_as_its_file_is(tmp_path):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {"age": rng.normal(40, 9, 40), "plan": ["basic", "plus"] * 20, "churned": ["no"] * 30 + ["yes"] * 10}
    )
    frame.to_csv(tmp_path / "a.csv", index=False)
    asked = []
    for data in (frame, tmp_path / "a.csv"):
        with pytest.raises(cv.OpenQuestions) as questions:
            cv.sweep(data, metric="gower")
        asked.append([(question.code, question.columns) for question in questions.value.questions])
    assert asked[0] == asked[1] and ("categories", ("plan", "churned")) in asked[0]


def test_judging_an_array_loads_only_the_core():
    call = "clusterval.judge([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1]).paragraph"
    program = f"import sys, clusterval; {call}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    ours = [name.split(".")[1] for name in loaded if name.startswith("clusterval.")]
    assert len(ours) <= 66 and not {"data", "logs", "texts", "report", "replay", "pipeline"} & set(ours)


@pytest.mark.parametrize(
    "call",
    [
        lambda: cv.read_table(pd.DataFrame({"x": [1.5, 2.5, 9]}), k=3),
        lambda: cv.example("iris", names="a,b"),
        lambda: cv.assign("folder", "file.csv", scale="none"),
        lambda: cv.judge([1, 2, 8, 9], [0, 0, 1, 1], quick=True),
        lambda: cv.sweep([1, 2, 8, 9], choose=2),
        lambda: cv.compare([1, 2, 8, 9], {"a": [0, 0, 1, 1]}, algorithm="ward"),
    ],
)
def test_an_option_that_a_call_would_not_use_is_refused(call):
    with pytest.raises(TypeError, match=r"does not take (k|names|scale|quick|choose|algorithm)$"):
        call()
