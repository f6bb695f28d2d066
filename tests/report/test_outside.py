"""The report on labels made elsewhere."""

import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from matplotlib.figure import Figure
from sklearn.cluster import AgglomerativeClustering

import clusterval as cv
from clusterval.document.blocks import PrintedTable
from clusterval.examples import example_frame
from clusterval.study.makers import MAKERS
from clusterval.wording import catalogue
from tests.study.test_origin import METHODS as ESTIMATORS
from tests.study.test_origin import WINE, noisy_columns, with_z_scores

GYM = example_frame("solutions", "en")
VARIABLES = ["visits_per_week", "minutes_per_visit", "satisfaction", "age"]
SOLUTIONS = ["CLU2_1", "CLU4_1", "QCL_1"]


def saved_by_spss(path):
    """With z-scores and distances beside the three solutions, and a variable that had no part."""
    z = (GYM[VARIABLES] - GYM[VARIABLES].mean()) / GYM[VARIABLES].std()
    distances = np.linalg.norm(z - z.groupby(GYM.QCL_1).transform("mean"), axis=1)
    spend = GYM.age * 3 + np.random.default_rng(0).normal(0, 20, len(GYM))
    frame = GYM.assign(QCL_2=distances, spend=spend).join(z.add_prefix("Z"))
    labels = {"CLU2_1": "Ward Method", "CLU4_1": "Ward Method", "QCL_1": "Cluster Number of Case"}
    values = {"QCL_1": {1: "Regulars", 2: "Newcomers", 3: "Long stayers"}}
    pyreadstat.write_sav(frame, path, column_labels=labels, variable_value_labels=values)
    return path


@pytest.fixture(scope="module")
def spss(tmp_path_factory):
    return saved_by_spss(tmp_path_factory.mktemp("spss") / "gym.sav")


def test_spss_names_the_clusters_and_the_methods(spss):
    report = cv.analyse(spss, labels="CLU4_1,QCL_1", choose="QCL_1", yes=True, quick=True, lang="en")
    assert list(report.data.features) == [f"Z{name}" for name in VARIABLES]
    assert report.titles == ["Regulars", "Newcomers", "Long stayers"]
    assert "“CLU4_1” were made beforehand, by Ward's" in report.methods
    assert "“QCL_1” were made beforehand, by k-means" in report.methods and "___" not in report.methods
    assert [outcome.summary.name for outcome in report.numbers.outcomes] == ["renewed", "spend"]
    (crossed,) = (
        block for block in report.blocks if isinstance(block, PrintedTable) and block.name.startswith("crossed")
    )
    expected = pd.crosstab(GYM.QCL_1, GYM.CLU4_1, margins=True)[:-1]
    assert [row[1:] for row in crossed.rows] == expected.astype(str).to_numpy().tolist()


def test_noise_can_be_called_by_its_value_label(spss):
    report = cv.analyse(spss, labels="QCL_1", columns=VARIABLES, scale="standard", noise="newcomers", quick=True)
    assert report.titles == ["Regulars", "Long stayers"]


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R")
@pytest.mark.parametrize("scale", ["standard", "range"])
def test_the_scores_are_rs(scale, tmp_path):
    GYM.to_csv(tmp_path / "gym.csv", index=False)
    scaled = {"standard": "scale(x)", "range": "apply(x, 2, function(v) (v - min(v)) / diff(range(v)))"}[scale]
    script = f"""d <- read.csv("gym.csv"); x <- d[2:5]
    for (s in 7:9) cat(sprintf("%.12f ", mean(cluster::silhouette(d[[s]], dist({scaled}))[, 3])))"""
    printed = subprocess.run(["Rscript", "-e", script], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    report = cv.analyse(GYM, labels=SOLUTIONS, columns=VARIABLES, scale=scale, quick=True)
    assert report.study.table().silhouette.tolist() == pytest.approx(list(map(float, printed.split())), abs=1e-10)


def test_a_report_that_took_saved_z_scores_replays_without_a_question(spss, tmp_path, monkeypatch):
    folder = cv.analyse(spss, labels="QCL_1", yes=True, quick=True, lang="en").save(tmp_path / "out", "md")
    monkeypatch.chdir(folder)
    names = {}
    for cell in json.loads(Path("analysis.ipynb").read_bytes())["cells"][1:3]:
        exec(cell["source"], names)
    assert names["report"].record["candidates"] == json.loads(Path("record.json").read_bytes())["candidates"]


def cases():
    nested = GYM[VARIABLES].assign(a=GYM.CLU2_1, b=GYM.CLU4_1)
    yield GYM, {"labels": SOLUTIONS, "yes": True, "made_by": "CLU2_1=ward; CLU4_1=by hand"}
    for method in MAKERS:
        yield nested[:40], {"labels": "a,b", "columns": VARIABLES, "scale": "range", "made_by": method}
    yield WINE.assign(a=AgglomerativeClustering(6).fit_predict(WINE)), {"labels": "a", "scale": "standard"}
    noise = noisy_columns(6, 6)
    noise["a"] = ESTIMATORS["kmeans"].fit_predict(noise[["v1", "v3", "v4"]])
    noise["b"] = np.arange(300) % 4 - 2
    yield noise, {"labels": "a,b", "yes": True, "columns": "v1,v3,v4", "made_by": "kmeans"}
    yield with_z_scores()[0], {"labels": "cluster", "yes": True}
    yield WINE, {"k": "2", "yes": True, "log": "proline"}
    yield WINE, {"k": "2", "yes": True, "log": "proline", "scale": "none"}
    yield WINE, {"k": "2-5", "yes": True}
    yield WINE, {"k": "2-4", "algorithm": "ward", "yes": True}


def test_every_sentence_is_rendered(monkeypatch):
    said = set()
    speak = catalogue.Voice.__call__

    def listening(self, key, /, **values):
        said.add((self.lang, key))
        return speak(self, key, **values)

    monkeypatch.setattr(catalogue.Voice, "__call__", listening)
    for place, (data, options) in enumerate(cases()):
        study = cv.analyse(data, quick=True, **options).study
        for lang in ("ko", "en"):
            report = cv.Report(study, lang, quick=True, made_by=options.get("made_by"), add="flow")
            text = "\n".join([report.summary, report.methods, report.results, *report.cautions])
            assert not re.search(r"\{|(?<![a-z])nan|None|  ", text)
            if place == 0:
                next(figure for figure in report.document.figures if figure.name == "flow").draw(Figure())
    file = Path(catalogue.__file__).with_name("en") / "report_outside.toml"
    keys = [f"{section}.{key}" for section, own in tomllib.loads(file.read_text("utf-8")).items() for key in own]
    keys = [key for key in keys if not key.startswith("made_by.")]  # tests/judgement has the fitted models
    assert [key for key in keys if not {("ko", key), ("en", key)} <= said] == []


def test_a_flow_needs_two_candidates():
    with pytest.raises(cv.InputError, match="two or more"):
        cv.plot.flow(cv.sweep(WINE.to_numpy(), 2), Figure())
