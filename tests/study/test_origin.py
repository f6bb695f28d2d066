"""Labels made elsewhere are scored in the space that made them, and never in another without a question."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import HDBSCAN, AgglomerativeClustering, KMeans
from sklearn.datasets import load_wine
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import minmax_scale

import clusterval as cv
from clusterval.cli import main
from clusterval.data.read.source import read_source
from clusterval.data.solutions import is_by_product, is_solution
from clusterval.indices.metrics import EUCLIDEAN
from clusterval.indices.partition import as_partition
from clusterval.study.makers import makers_of, nearest_share

WINE = load_wine(as_frame=True).data[["alcohol", "malic_acid", "magnesium", "flavanoids", "proline"]]
SPACES = {"none": lambda frame: frame, "standard": lambda frame: (frame - frame.mean()) / frame.std()}
SPACES["range"] = minmax_scale
METHODS = {
    "kmeans": KMeans(4, n_init=3, random_state=0, tol=0),
    "ward": AgglomerativeClustering(4),
    "hdbscan": HDBSCAN(5, copy=True),
}


def judged(frame, **options):
    return cv.analyse(frame, labels="cluster", quick=True, lang="en", **options)


def asked(frame, **options):
    with pytest.raises(cv.OpenQuestions) as raised:
        judged(frame, **options)
    return raised.value


def noisy_columns(seed, count, rows=300):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(rng.normal(size=(rows, count)) * rng.uniform(1, 9, count)).add_prefix("v")


@pytest.mark.parametrize("scale", SPACES)
@pytest.mark.parametrize("method", METHODS)
def test_the_scaling_is_asked_for_and_yes_takes_the_one_that_was_used(method, scale):
    points = SPACES[scale](WINE)
    frame = WINE.assign(cluster=METHODS[method].fit_predict(points))
    question = asked(frame, columns=list(WINE))
    clustered = frame.cluster.to_numpy() >= 0
    expected = silhouette_score(np.asarray(points)[clustered], frame.cluster[clustered])
    assert question.options == {"scale": scale} and f"{expected:.2f}" in question.message("ko")
    report = judged(frame, yes=True)
    assert report.chosen.score() == pytest.approx(expected)
    assert "fit exactly" in report.summary


def test_a_scaling_that_is_given_is_used_and_a_better_fit_is_pointed_out():
    frame = WINE.assign(cluster=METHODS["kmeans"].fit_predict(WINE))
    report = judged(frame, columns=list(WINE), scale="standard")
    assert report.chosen.score() == pytest.approx(silhouette_score(SPACES["standard"](WINE), frame.cluster))
    assert any("They do on raw values" in caution for caution in report.cautions)
    assert "raw values" not in report.methods + report.results + report.summary
    right = judged(frame, scale="none")
    assert "fit exactly" not in " ".join([right.summary, *right.cautions])


def test_compare_keeps_its_default_and_embeddings_are_not_asked_about():
    frame = WINE.assign(cluster=METHODS["ward"].fit_predict(minmax_scale(WINE)))
    assert cv.compare(frame, "cluster").scale == "none"
    assert judged(frame[["cluster"]], features=WINE.to_numpy()).study.scale == "none"


def test_the_range_scaling_is_scikit_learns():
    assert cv.sweep(WINE.to_numpy(), 2, scale="range").points == pytest.approx(minmax_scale(WINE))


def test_the_share_counts_a_tie_as_nearest_and_leaves_noise_out():
    # The centres are 2 and 6. 4 is as near to both, and 5 and 3 are nearer the other.
    points = np.array([[0.0], [1], [5], [3], [4], [11], [100]])
    partition = as_partition([0, 0, 0, 1, 1, 1, -1], None, 7)
    assert nearest_share(points, partition, EUCLIDEAN) == pytest.approx(Fraction(4, 6))


def ratings():
    """Ward's clusters of tied values, as a program that meets the rows in another order finds them."""
    frame = pd.DataFrame(np.random.default_rng(0).integers(1, 6, (200, 4)), columns=list("abcd"))
    return frame.assign(cluster=METHODS["ward"].fit_predict(frame[::-1])[::-1])


def far_apart(*columns):
    """Two groups that every scaling separates."""
    frame = noisy_columns(0, 2).assign(cluster=np.arange(300) % 2)
    frame["v0"] += 99 * frame.cluster
    return frame[[*columns, "cluster"]]


def with_z_scores(heading="Z{}"):
    """Each z-score is of all the cases that have its variable, as in SPSS. Proline has blanks, and had no part."""
    frame = WINE.copy()
    frame.loc[:11, "alcohol"] = np.nan
    frame.loc[50:52, "proline"] = np.nan
    z = SPACES["standard"](frame.drop(columns="proline")).rename(columns=heading.format)
    labels = pd.Series(METHODS["kmeans"].fit_predict(z.dropna()), z.dropna().index)
    return frame.join(z).assign(cluster=labels), z.dropna(), labels


@pytest.mark.parametrize("yes", [False, True])
@pytest.mark.parametrize(("frame", "words"), [(ratings(), "No scaling fits"), (far_apart("v0", "v1"), "only you")])
def test_without_one_exact_fit_nothing_is_suggested_and_yes_does_not_help(frame, words, yes):
    question = asked(frame, columns=list(frame)[:-1], yes=yes)
    assert question.options == {} and words in question.message("en") and "yes" not in question.message("en")


def test_exact_fits_with_one_score_need_no_question():
    frame = far_apart("v0")
    frame["v0"] -= 50  # so that it has no logarithm
    assert judged(frame, yes=True).chosen.score() == pytest.approx(silhouette_score(frame[["v0"]], frame.cluster))


def test_a_fit_counts_only_for_a_method_that_gives_it():
    kmeans = WINE.assign(cluster=METHODS["kmeans"].fit_predict(WINE))
    assert asked(kmeans, made_by="ward").options == {}
    assert asked(kmeans, made_by="kmeans").options == asked(kmeans, made_by="in R").options == {"scale": "none"}
    with pytest.raises(cv.OpenQuestions):
        cv.analyse(kmeans.rename(columns={"cluster": "CLU4_1"}), labels="CLU4_1", yes=True)
    ward = WINE.assign(cluster=METHODS["ward"].fit_predict(minmax_scale(WINE)))
    assert asked(ward, made_by="kmeans").options == {}
    assert asked(ward, made_by="ward").options == {"scale": "range"}


def test_solutions_from_different_scalings_are_asked_about():
    frame = WINE.assign(a=METHODS["kmeans"].fit_predict(WINE), b=METHODS["kmeans"].fit_predict(minmax_scale(WINE)))
    with pytest.raises(cv.OpenQuestions) as raised:
        cv.analyse(frame, labels="a,b", yes=True)
    assert "judge each on its own" in raised.value.message("en")


def test_labels_from_other_variables_are_asked_about_and_no_variables_are_proposed():
    frame = noisy_columns(1, 5)
    frame["cluster"] = METHODS["kmeans"].fit_predict(SPACES["standard"](frame[["v0", "v1"]]))
    assert asked(frame, yes=True).options == {}
    assert "may not be the variables" in asked(frame, columns="v2,v3").message("en")


@pytest.mark.parametrize("heading", ["Z{}", "{}_std"])
@pytest.mark.parametrize("options", [{}, {"scale": "standard"}, {"columns": list(WINE)[:-1]}])
def test_saved_z_scores_are_scored_as_they_are(heading, options):
    frame, z, labels = with_z_scores(heading)
    report = judged(frame, yes=True, **options)
    assert list(report.data.features) == list(z) and report.data.rows_used == len(z)
    assert report.chosen.score() == pytest.approx(silhouette_score(z, labels), abs=1e-12)
    assert "z-scores saved" in report.methods and "z-scores saved" in report.paragraph


def test_saved_z_scores_that_the_user_names_are_called_so():
    frame, z, _ = with_z_scores()
    assert "z-scores saved" in judged(frame[[*z, "cluster"]], yes=True).methods
    assert "z-scores saved" in judged(frame[20:], columns=list(z), scale="none").methods
    assert "z-scores saved" not in judged(frame, columns=[*z, "magnesium"], scale="none").methods


def test_saved_z_scores_that_do_not_fit_are_only_mentioned():
    frame, _, _ = with_z_scores()
    question = asked(frame.assign(cluster=np.arange(len(frame)) % 3), yes=True)
    assert question.options == {} and "also holds saved z-scores: Zalcohol" in question.message("en")


def test_saved_z_scores_settle_a_tie_only_between_the_same_variables():
    frame = far_apart("v0", "v1")
    z = SPACES["standard"](frame[["v0", "v1"]]).add_prefix("Z")
    assert list(judged(frame.join(z), yes=True).data.features) == ["Zv0", "Zv1"]
    assert asked(frame.join(z.Zv0), yes=True).options == {}


@pytest.mark.parametrize(("scale", "count"), [("standard", 0), ("none", 1)])
def test_labels_said_to_be_of_kmeans_get_a_note_where_they_do_not_fit(scale, count):
    labels = METHODS["kmeans"].fit_predict(SPACES["standard"](WINE))
    notes = cv.judge(WINE, labels, scale=scale, made_by="kmeans", lang="en").notes
    cautions = judged(WINE.assign(cluster=labels), scale=scale, made_by="kmeans").cautions
    assert [" ".join(own).count("once k-means has converged") for own in (notes, cautions)] == [count, count]
    assert "converged" not in " ".join(cv.judge(WINE, labels, scale=scale, made_by="ward", lang="en").notes)


def test_every_negative_label_is_noise_unless_another_is_named():
    labels = METHODS["kmeans"].fit_predict(WINE)
    labels[:20] = -np.arange(1, 21)
    report = judged(WINE.assign(cluster=labels), scale="none")
    assert report.chosen.score() == pytest.approx(silhouette_score(WINE[20:], labels[20:]))
    assert "a negative label" in report.methods
    other = judged(WINE.assign(cluster=labels), scale="none", noise=-4)
    assert other.chosen.partition.n_noise == 1 and "noise (-4)" in other.methods


def test_the_command_asks_and_prints_the_way_on(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    WINE.assign(QCL_1=METHODS["kmeans"].fit_predict(WINE) + 1).to_csv("wine.csv", index=False)
    assert main(["report", "wine.csv", "--labels", "QCL_1", "--lang", "en"]) == 2
    assert capsys.readouterr().err.rstrip().endswith("--scale none")


def test_saved_clusters_and_what_came_with_them_are_known_by_their_headings():
    labels = np.arange(30) % 3 + 1
    solutions = ["QCL_1", "CLU3_1", "TSC_4812", "cluster", "kmeansCluster", "Cluster ID", "소속군집"]
    frame = pd.DataFrame(dict.fromkeys([*solutions, "ward", "clustered_index", "segment"], labels))
    frame = frame.assign(QCL_2=labels + 0.5, cluster_distance=labels, cluster_size=range(30))
    columns = read_source(frame).columns
    assert [column.name for column in columns if is_solution(column)] == solutions
    assert [column.name for column in columns if is_by_product(column)] == ["QCL_2", "cluster_distance"]


@pytest.mark.parametrize(
    ("made_by", "expected"),
    [
        (None, ["", ""]),
        ("K-Means", ["kmeans", "kmeans"]),
        ("b=ward", ["", "ward"]),
        ("ward; B=DBSCAN (eps=2; scaled).", ["ward", "DBSCAN (eps=2; scaled)"]),
    ],
)
def test_each_solution_can_have_its_own_method(made_by, expected):
    assert list(makers_of({"a": "", "b": ""}, made_by).values()) == expected
