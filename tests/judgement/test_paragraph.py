"""Each number of the paragraph against scikit-learn, its length, and the places where it stands."""

import re
import subprocess
import sys
import zipfile

import nbformat
import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.datasets import load_wine, make_blobs
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.metrics import davies_bouldin_score, silhouette_samples, silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, Normalizer, StandardScaler, minmax_scale, normalize

import clusterval as cv
from clusterval.cli import main

W = load_wine(as_frame=True).data
Z = StandardScaler().fit_transform(W)


def kmeans(k):
    return KMeans(k, n_init=3, random_state=0)


LABELS = kmeans(3).fit_predict(Z)


@pytest.mark.parametrize("seed", range(8))
def test_every_number_is_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    X, _ = make_blobs(rng.integers(60, 200), rng.integers(2, 6), centers=3, cluster_std=2, random_state=seed)
    models = {k: kmeans(k).fit(X) for k in (2, 3, 4)}
    scores = {k: silhouette_score(X, model.labels_) for k, model in models.items()}
    best = max(scores, key=scores.get)
    labels = models[best].labels_
    means = pd.Series(silhouette_samples(X, labels)).groupby(labels).mean()
    english, korean = (cv.judge(X, list(models.values()), lang=lang).paragraph for lang in ("en", "ko"))
    assert f"{len(X)} cases with {X.shape[1]} variables, taken as given" in english
    assert (
        f"was {scores[2]:.2f}, {scores[3]:.2f} and {scores[4]:.2f}, respectively. It was highest for k = {best}."
        in english
    )
    assert f"read {scores[best]:.2f} as" in english
    assert f"index was {davies_bouldin_score(X, labels):.2f}, and" in english
    if means.round(2).nunique() == 1:
        assert english.endswith(f"each cluster's mean silhouette was {means.min():.2f}.")
    else:
        assert f"cluster {means.idxmin()}" in english and english.endswith(f"(silhouette {means.min():.2f}).")
    assert sorted(re.findall(r"\d\.\d+", korean)) == sorted(re.findall(r"\d\.\d+", english))


@pytest.mark.parametrize(
    ("X", "scale", "in_paragraph", "in_methods"),
    [
        (Z, None, "standardised to z-scores", "were z-scores"),
        (((W - W.mean()) / W.std()).round(3), None, "standardised to z-scores", "were z-scores"),
        (np.c_[Z, np.zeros(178)], None, "standardised to z-scores", "were z-scores"),
        (minmax_scale(W), None, "each ranging from 0 to 1", "ranged from 0 to 1"),
        (normalize(W), None, "a vector of length 1", "vector of length 1"),
        (W, None, "taken as given", "used as given"),
        (Z * 1.05, None, "taken as given", "used as given"),
        (Z + 0.05, None, "taken as given", "used as given"),
        (np.c_[Z, W.ash], None, "taken as given", "used as given"),
        (minmax_scale(W) * 0.9, None, "taken as given", "used as given"),
        (minmax_scale(W, (0.1, 1)), None, "taken as given", "used as given"),
        (W, "robust", "median and interquartile range", "centred on the median"),
        (W, "log", "log-transformed and standardised", "ln(1 + x)"),
    ],
)
def test_scaling_is_stated_only_as_we_did_it_or_see_it(X, scale, in_paragraph, in_methods):
    judged = cv.judge(X, LABELS, scale=scale, lang="en")
    assert in_paragraph in judged.paragraph and in_methods in judged.report(quick=True).methods


def test_bare_labels_name_no_method_and_leave_no_blank():
    opening = cv.judge(Z, LABELS, lang="en").paragraph.split(". ")[0]
    assert opening == "A clustering was evaluated on 178 cases with 13 variables, standardised to z-scores"
    assert "___" not in cv.judge(Z, LABELS, lang="ko").paragraph
    told = cv.judge(Z, LABELS, made_by="ward", lang="en").paragraph
    assert told.startswith("The result of Ward's") and "the same method averaged" in told
    assert cv.judge(Z, LABELS, made_by="LPA in Mplus", lang="en").paragraph.startswith("The result of LPA in Mplus")


def test_one_candidate_is_compared_with_no_other():
    assert "With 3 clusters, the mean silhouette" in cv.judge(Z, LABELS, lang="en").paragraph


def test_a_choice_a_tie_and_an_outlier_split_are_told_as_such():
    two = kmeans(2).fit_predict(Z)
    chosen = cv.judge(Z, [two, LABELS], choose=2, lang="en").paragraph
    assert "highest for k = 3" in chosen and f"chose k = 2, which scored {silhouette_score(Z, two):.2f}" in chosen
    assert "shared that score with 1 other" in cv.judge(Z, {"a": LABELS, "b": 2 - LABELS}, lang="en").paragraph

    X = np.r_[Z, Z[:2] + 50]
    split = np.r_[np.zeros(178), 1, 1]
    alone = cv.judge(X, split, lang="en").paragraph
    assert "1 cluster held fewer than 5 cases" in alone and "Kaufman" not in alone
    both = cv.judge(X, {"split": split, "types": np.r_[LABELS, 3, 3]}, lang="en").paragraph
    assert ", which mainly split off tiny clusters" in both and "highest for “types”" in both


def long_jobs():
    steps = [SimpleImputer(), FunctionTransformer(np.log1p), MinMaxScaler(), StandardScaler(), PCA(5), Normalizer()]
    last = [DBSCAN(0.45, min_samples=8), DBSCAN(0.5), AgglomerativeClustering(3), GaussianMixture(3, random_state=0)]
    pipelines = [make_pipeline(*steps, model).fit(W) for model in last]
    yield W, pipelines, {"choose": "DBSCAN eps=0.45 min_samples=8", "metric": "cosine"}
    yield W, pipelines[:2], {"metric": "manhattan"}
    yield W, [make_pipeline(*steps, kmeans(k)).fit(W) for k in range(2, 7)], {"choose": 6, "metric": "cosine"}
    noise = np.random.default_rng(0).normal(size=(200, 3))
    yield noise, [kmeans(k).fit(noise) for k in range(4, 9)], {"choose": 4, "scale": "robust", "metric": "manhattan"}


@pytest.mark.parametrize("job", range(4))
def test_the_longest_paragraphs_keep_to_120_words(job):
    X, models, options = list(long_jobs())[job]
    judged = cv.judge(X, models, lang="en", **options)
    assert 80 < len(judged.paragraph.split()) <= 120 and len(judged.notes) <= 5


def test_one_paragraph_opens_the_summary_and_is_all_of_the_short_report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    report = cv.analyse(example="iris", lang="en")
    paragraph = cv.judge(report.study, lang="en").paragraph
    assert report.summary.split("\n\n")[0] == paragraph
    assert main(["report", "--example", "iris", "--short", "--lang", "en", "--out", "short"]) == 0
    assert paragraph in capsys.readouterr().out
    written = {path.name for path in (tmp_path / "short").rglob("[!.]*.*")}
    assert written == {"report.html", "report.docx", "report.md", "overview.png", "overview.svg", "overview.pdf"}
    text = (tmp_path / "short" / "report.md").read_text(encoding="utf-8").replace("*", "")
    assert paragraph in text and re.findall(r"(?m)^#+ (.*)", text) == ["Evaluation of the clusters", "References"]
    assert re.findall(r"(?m)^(\w+), \w\.", text) == ["Davies", "Hennig", "Kaufman", "Rousseeuw"]


def test_save_writes_each_format_and_replaces_nothing(tmp_path):
    judged = cv.judge(Z, LABELS, lang="en")
    for suffix in ("docx", "hwpx", "tex", "md", "html"):
        file = judged.save(tmp_path / f"my wine.{suffix}")
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                content = b"".join(map(archive.read, archive.namelist()))
        else:
            content = file.read_bytes()
        assert b"178 cases with 13 variables" in content
        assert (b"figures/my-wine." in content) == (suffix in ("tex", "md"))
    assert {path.name for path in (tmp_path / "figures").iterdir()} == {"my-wine.png", "my-wine.pdf"}
    (tmp_path / "my wine.md").write_text("my edits", encoding="utf-8")
    for name, code in (("my wine.md", "file_exists"), ("my-wine.md", "file_exists"), ("a.pdf", "document_suffix")):
        with pytest.raises(cv.InputError) as error:
            judged.save(tmp_path / name)
        assert error.value.code == code
    assert (tmp_path / "my wine.md").read_text(encoding="utf-8") == "my edits"
    assert "178 cases" in judged.save(tmp_path / "my wine.md", overwrite=True).read_text(encoding="utf-8")


def test_a_notebook_gets_a_paragraph_a_picture_and_a_table_in_formats_that_survive(tmp_path):
    code = "import clusterval as cv\ncv.judge(cv.sweep(cv.example('iris'), '2-3', 'ward'), lang='en')"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), tmp_path / "a.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "markdown", "a.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    text = (tmp_path / "a.md").read_text(encoding="utf-8")
    assert "was applied to 150 cases" in text and "Baseline" in text and "<script" not in text
    assert len(list(tmp_path.glob("a_files/*.png"))) == 1


def test_a_frames_names_are_drawn_in_the_notebook_but_not_in_a_report():
    frame = pd.DataFrame(Z[::6, :3], [f"Estate {n}" for n in range(30)])
    judged = cv.judge(frame, LABELS[::6], lang="en")

    def texts(figure):
        return {text.get_text() for text in figure.findobj(lambda artist: hasattr(artist, "get_text"))}

    assert set(frame.index) <= texts(judged.figure())
    for figure in judged.report(quick=True, add="all").document.figures:
        assert not set(frame.index) & texts(figure.draw(None).figure)
    assert len(cv.judge(Z, [kmeans(k).fit(Z) for k in (2, 3, 4)]).figure(each=True).axes) == 6
