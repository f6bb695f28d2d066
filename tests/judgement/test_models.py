"""What `judge`, `compare` and `sweep` take, and that the caller's data stays as it is. scikit-learn has the values."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist, pdist
from sklearn import cluster
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_wine, make_blobs
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.metrics import adjusted_rand_score, davies_bouldin_score, silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler, normalize

import clusterval as cv
from clusterval.examples import example_frame

W = load_wine(as_frame=True).data
Z = StandardScaler().fit_transform(W)
TEXTS = example_frame("inquiries", "en")["text"].tolist()
ORDER = np.random.default_rng(0).permutation(len(Z))


def kmeans(k=3):
    return cluster.KMeans(k, n_init=10, random_state=0)


def score(*arguments, **options):
    judged = cv.judge(*arguments, **options)
    return judged.study.described().score()


def refusal(*arguments, **options):
    with pytest.raises(cv.InputError) as error:
        cv.judge(*arguments, **options)
    return error.value.code


@pytest.mark.parametrize(
    ("model", "metric", "words"),
    [
        (kmeans(), "euclidean", "K-means clustering was applied"),
        (
            GaussianMixture(3, covariance_type="diag", random_state=0),
            "euclidean",
            "model (diagonal covariances) was app",
        ),
        (cluster.AgglomerativeClustering(3), "euclidean", "Ward's (1963) hierarchical clustering was applied"),
        (cluster.AgglomerativeClustering(3, metric="l1", linkage="complete"), "manhattan", "using Manhattan distance"),
        (cluster.DBSCAN(eps=2.3, min_samples=6), "euclidean", "DBSCAN (ε = 2.3, MinPts = 6) was applied"),
        (cluster.DBSCAN(eps=6.0, metric="minkowski", p=1), "manhattan", "using Manhattan distance"),
        (cluster.HDBSCAN(8, metric="cosine", copy=True), "cosine", "HDBSCAN (minimum cluster size 8) was applied"),
        (cluster.Birch(n_clusters=3), "euclidean", "The Birch algorithm (threshold 0.5) was applied"),
        (cluster.SpectralClustering(3, affinity="nearest_neighbors"), "euclidean", "Spectral clustering was applied"),
    ],
)
def test_a_model_supplies_its_labels_name_metric_and_settings(model, metric, words):
    labels = model.fit_predict(Z)
    judged = cv.judge(Z, model, lang="en")
    kept = labels >= 0
    assert judged.table()["silhouette"].item() == pytest.approx(silhouette_score(Z[kept], labels[kept], metric=metric))
    assert words in judged.paragraph
    assert (f"left out {(~kept).sum()} cases" in judged.paragraph) == (not kept.all())


def test_a_pipeline_supplies_its_space_and_its_steps():
    pipeline = make_pipeline(StandardScaler(), make_pipeline("passthrough", PCA(2), kmeans())).fit(W)
    space = PCA(2).fit_transform(Z)
    judged = cv.judge(W, pipeline, lang="en")
    row = judged.table().iloc[0]
    assert row.silhouette == pytest.approx(silhouette_score(space, pipeline.predict(W)))
    assert row.davies_bouldin == pytest.approx(davies_bouldin_score(space, pipeline.predict(W)))
    assert "13 variables, after standardisation and principal component analysis (2 dim" in judged.paragraph
    report = judged.report(quick=True)
    assert "PCA(n_components=2)" in report.methods and "as given" not in report.methods and "proline" in report.results
    assert refusal(W, pipeline, scale="standard") == "pipeline_scale"


@pytest.mark.parametrize(
    ("X", "step"),
    [
        (TEXTS, TfidfVectorizer()),
        (W.mask(W > 1500), SimpleImputer()),
        (
            W[["ash"]].assign(kind=["a", "b"] * 89),
            make_column_transformer((OneHotEncoder(), ["kind"]), remainder=PCA()),
        ),
    ],
)
def test_a_pipeline_takes_what_only_its_steps_can(X, step):
    pipeline = make_pipeline(step, kmeans()).fit(X)
    expected = silhouette_score(pipeline[:-1].transform(X), pipeline[-1].labels_)
    assert score(X, pipeline) == pytest.approx(expected)
    assert cv.sweep(X, 3, pipeline)[3].score() == pytest.approx(expected)
    assert f"{expected:.2f}" in cv.judge(X, pipeline, lang="en").report().summary


def test_models_are_compared_only_in_one_space_and_metric():
    pipelines = [make_pipeline(StandardScaler(), kmeans(k)).fit(W) for k in (2, 3)]
    expected = [silhouette_score(Z, pipeline[-1].labels_) for pipeline in pipelines]
    assert cv.judge(W, pipelines).table()["silhouette"].to_dict() == pytest.approx(
        {"k=2": expected[0], "k=3": expected[1]}
    )
    assert refusal(W, [pipelines[0], kmeans().fit(W)]) == "model_spaces"
    models = [kmeans().fit(Z), cluster.HDBSCAN(metric="cosine", copy=True).fit(Z)]
    assert refusal(Z, models) == "model_metrics"
    assert "cosine distance" in cv.judge(Z, models, metric="euclidean", lang="en").report(quick=True).methods
    assert refusal(Z, cluster.DBSCAN(2, metric="minkowski", p=3).fit(Z)) == "own_metric"


def test_other_rows_are_predicted_or_refused():
    model = kmeans().fit(Z)
    assert score(Z[ORDER], model) == pytest.approx(silhouette_score(Z, model.labels_))
    new = cv.judge(Z[::2], model, lang="en")
    assert new.table()["silhouette"].item() == pytest.approx(silhouette_score(Z[::2], model.labels_[::2]))
    assert "was evaluated on 89 cases" in new.paragraph and "predict" in new.notes[0]
    assert refusal(W.to_numpy(), model) == "model_rows"
    assert refusal(Z[:, :5], model) == "model_width"
    assert refusal(Z, kmeans()) == "not_fitted"

    mixture = GaussianMixture(3, random_state=0).fit(Z)
    assert "predict" in cv.judge(Z[::2], mixture, lang="en").notes[0]
    ward = cluster.AgglomerativeClustering(3).fit(Z)
    assert [refusal(X, ward) for X in (Z[ORDER], Z[:100], W.to_numpy())] == ["model_rows_only"] * 3


def test_shuffled_rows_are_refused_where_they_are_too_many_to_cluster_again():
    X, _ = make_blobs(2_500, centers=4, cluster_std=2, random_state=0)
    ward = cluster.AgglomerativeClustering(4).fit(X)
    assert score(X, ward) == pytest.approx(silhouette_score(X, ward.labels_))
    assert refusal(np.random.default_rng(0).permutation(X), ward) == "model_rows_only"


def test_a_model_of_scaled_values_goes_with_the_scale():
    for fitted_on, words in ((Z, "was applied to"), (W.to_numpy(), "was evaluated on")):
        model = kmeans().fit(fitted_on)
        judged = cv.judge(W.to_numpy(), model, scale="standard", lang="en")
        assert judged.table()["silhouette"].item() == pytest.approx(silhouette_score(Z, model.labels_))
        assert words in judged.paragraph


def test_a_model_takes_its_own_columns_from_a_frame():
    model = kmeans().fit(W[["ash", "hue"]])
    frame = W.assign(cluster=model.labels_, name="x")
    assert score(frame, model) == pytest.approx(silhouette_score(W[["ash", "hue"]], model.labels_))
    assert refusal(frame.drop(columns="hue"), model) == "model_columns"


def test_the_callers_estimator_gets_the_values_untouched():
    assert adjusted_rand_score(cv.sweep(W, 3, kmeans())[3].partition.codes, kmeans().fit_predict(W)) == 1
    scaled = cv.sweep(W, 3, kmeans(), scale="standard")
    assert adjusted_rand_score(scaled[3].partition.codes, kmeans().fit_predict(Z)) == 1
    by_cosine = cv.sweep(Z, 3, kmeans(), "cosine")
    assert by_cosine[3].score() == pytest.approx(silhouette_score(Z, kmeans().fit_predict(Z), metric="cosine"))
    logs = make_pipeline(FunctionTransformer(np.log1p), kmeans())
    assert cv.sweep(W, 3, logs)[3].score() == pytest.approx(silhouette_score(np.log1p(W), logs.fit_predict(W)))

    model = cluster.HDBSCAN(8, metric="cosine", copy=True)
    labels = model.fit_predict(Z)
    expected = silhouette_score(Z[labels >= 0], labels[labels >= 0], metric="cosine")
    assert cv.sweep(Z, algorithm=model).candidates[0].score() == pytest.approx(expected)


def test_nothing_writes_into_the_callers_values():
    distances = cdist(Z, Z)
    model = cluster.HDBSCAN(metric="precomputed", copy=False).fit(distances.copy())
    X = Z * 3
    cv.judge(distances, model)
    cv.judge(X, make_pipeline(StandardScaler(copy=False), kmeans()).fit(X.copy()))
    assert np.array_equal(distances, cdist(Z, Z)) and np.array_equal(X, Z * 3)


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_sparse_input_is_never_scaled_and_stays_sparse(metric, tmp_path):
    X = TfidfVectorizer(norm=None).fit_transform(TEXTS)
    labels = kmeans().fit_predict(normalize(X))
    judged = cv.judge(X, labels, metric=metric, lang="en")
    row = judged.table().iloc[0]
    assert sparse.issparse(judged.study.points) and row.silhouette == pytest.approx(
        silhouette_score(X, labels, metric=metric)
    )
    dense = (normalize(X) if metric == "cosine" else X).toarray()
    assert row.davies_bouldin == pytest.approx(davies_bouldin_score(dense, labels)) and row.baseline < 0.2
    assert ("on unit vectors" in judged.paragraph) == (metric == "cosine")
    assert (judged.report().save(tmp_path / "out", "md") / "report.md").exists() and judged.explore().html
    for algorithm in ("kmeans", "ward"):
        swept = cv.sweep(X, 3, algorithm, metric)
        assert swept[3].score() == pytest.approx(silhouette_score(X, swept[3].partition.codes, metric=metric))
    assert refusal(X, labels, scale="standard") == "sparse_scale"


def test_every_column_of_a_numeric_frame_is_used_and_a_counter_gets_a_note():
    frame = W[["ash", "hue"]].assign(rank=ORDER + 1)
    labels = kmeans().fit_predict(frame)
    ways = [
        (frame, labels),
        (frame.assign(c=labels), "c"),
        (frame.assign(c=labels), labels),
        (frame.assign(C=labels), ["c"]),
    ]
    for X, given in ways:
        judged = cv.judge(X, given, lang="en")
        assert judged.table()["silhouette"].item() == pytest.approx(silhouette_score(frame, labels))
        assert "row numbers" in judged.notes[0] and "rank" in judged.notes[0]
    assert not any("row numbers" in note for note in cv.judge(W, labels, lang="en").notes)


def test_a_row_without_a_value_or_a_label_is_left_out_and_counted():
    labels = kmeans().fit_predict(Z)
    frame = pd.DataFrame(Z).add_prefix("v").assign(c=labels.astype(float))
    frame.iloc[0, 0] = frame.iloc[1, -1] = np.nan
    judged = cv.judge(frame, "c", lang="en")
    assert judged.table()["silhouette"].item() == pytest.approx(silhouette_score(Z[2:], labels[2:]))
    assert "176 cases" in judged.paragraph and "2 cases with a missing value" in judged.notes[0]


def test_labels_come_in_many_shapes():
    labels = kmeans().fit_predict(Z)
    words = [f"type {label}" for label in labels]
    for given in (labels.tolist(), words, pd.Series(words), pl.Series(labels), [labels], labels[:, None]):
        assert score(pd.DataFrame(Z).add_prefix("v"), given) == pytest.approx(silhouette_score(Z, labels))
    two = kmeans(2).fit_predict(Z)
    assert list(cv.judge(Z, [two, labels]).table().index) == ["k=2", "k=3"]
    assert list(cv.judge(Z, [labels, 2 - labels]).table().index) == ["labels (1)", "labels (2)"]
    models = [kmeans(2).fit(Z), kmeans(3).fit(Z), cluster.DBSCAN(2.2).fit(Z), cluster.DBSCAN(2.4).fit(Z)]
    assert list(cv.judge(Z, models).table().index) == ["k-means k=2", "k-means k=3", "DBSCAN eps=2.2", "DBSCAN eps=2.4"]
    assert refusal(Z) == "judge_labels" and refusal(cv.compare(Z, {"a": labels}), metric="cosine") == "judge_study"


def test_names_and_the_index_are_kept():
    frame = W.set_axis([f"wine {n}" for n in ORDER])
    labels = kmeans().fit_predict(W)
    assert cv.judge(frame, labels).study.described().silhouette.table().index.equals(frame.index)
    polars = pl.DataFrame({name: cells.to_numpy() for name, cells in W.items()})
    judged = cv.judge(polars, pd.Series(labels, ORDER), lang="en")
    assert "proline" in judged.notes[0] and score(judged.study) == pytest.approx(silhouette_score(W, labels))


def test_a_matrix_of_distances_is_one():
    labels = kmeans().fit_predict(Z)
    for distances in (cdist(Z, Z), pd.DataFrame(cdist(Z, Z)).add_prefix("wine ")):
        judged = cv.judge(distances, labels, lang="en")
        assert judged.table()["silhouette"].item() == pytest.approx(silhouette_score(Z, labels))
        assert "matrix of distances" in judged.paragraph and "simulated" not in judged.paragraph


def test_best_ranks_on_the_shared_rows():
    dense = cluster.HDBSCAN(copy=True).fit_predict(Z)
    study = cv.compare(Z, {"hdbscan": dense, "km": kmeans().fit(Z)})
    assert study["hdbscan"].score() > study["km"].score()
    kept = dense >= 0
    shared = {"hdbscan": dense[kept], "km": kmeans().fit_predict(Z)[kept]}
    assert study.best("silhouette") == max(shared, key=lambda name: silhouette_score(Z[kept], shared[name])) == "km"
    assert study.best("davies_bouldin") == min(shared, key=lambda name: davies_bouldin_score(Z[kept], shared[name]))
    assert "hdbscan" in repr(study) and "shared_silhouette" in study._repr_html_()


def test_the_advice_of_a_question_works():
    frame = W.assign(id=range(len(W)), wet=["yes", "no"] * 89)
    with pytest.raises(cv.OpenQuestions, match="yes=True") as asked:
        cv.sweep(frame, 3)
    assert "id" not in cv.sweep(frame, 3, yes=True).data.features
    assert cv.sweep(frame, 3, codebook=asked.value.codebook.table(), **asked.value.options).suggested
    studies = [cv.sweep(frame, 3, name, columns="ash,wet") for name in ("kmeans", "k-means")]
    assert studies[0].table().equals(studies[1].table())
    with pytest.raises(TypeError, match="names"):
        cv.sweep(frame, 3, names="a,b,c")


def test_new_sparse_rows_are_predicted():
    counts = TfidfVectorizer().fit_transform(TEXTS)
    model = cluster.KMeans(3, random_state=0).fit(counts[::2])
    assert "predict" in cv.judge(counts[1:100], model, lang="en").notes[0]


def test_words_for_each_row_are_labels_beside_a_table_too():
    table = cv.read_table(W, columns="alcohol,ash")
    assert cv.judge(table, list(np.where(W.alcohol > 13, "strong", "mild"))).study.described().k == 2


def named_rows():
    X, labels = make_blobs(60, 3, centers=3, cluster_std=3, random_state=0)
    return pd.DataFrame(X, [f"town {row}" for row in range(60)], ["a", "b", "c"]), labels


def test_labels_kept_as_a_column_are_no_variable_whatever_the_index():
    frame, _ = named_rows()
    model = cluster.KMeans(3, random_state=0).fit(frame.to_numpy())
    for given in (model.labels_, model):
        judged = cv.judge(frame.assign(cluster=model.labels_), given, lang="en")
        assert judged.study.described().score() == pytest.approx(silhouette_score(frame, model.labels_))
        assert "not used as variables: cluster" in judged.notes[0]


def test_a_leftover_column_of_labels_gets_a_note():
    frame, labels = named_rows()
    leftovers = {"k3": labels, "k4": np.arange(60) % 4, "group_size": frame["a"], "rooms": np.arange(60) % 5}
    assert (
        "look like labels, and were used as variables: k4."
        in cv.judge(frame.assign(**leftovers), "k3", lang="en").notes[0]
    )


def test_a_mixture_of_z_scores_is_refused_raw_values_and_takes_new_z_scores():
    X = make_blobs(120, 3, centers=3, random_state=0)[0]
    z = (X - X.mean(axis=0)) / X.std(axis=0)
    mixture = GaussianMixture(3, random_state=0).fit(z[:80])
    assert "predict" in cv.judge(z[80:], mixture, lang="en").notes[0]
    with pytest.raises(cv.InputError, match="scaled values"):
        cv.judge(X + 20, mixture)


def test_distances_may_come_as_pdist_returns_them():
    frame, labels = named_rows()
    study = cv.judge(pdist(frame), labels, metric="precomputed").study
    assert study.described().score() == pytest.approx(silhouette_score(frame, labels))
