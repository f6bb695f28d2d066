"""Labels made elsewhere are scored in the space that made them, and never in another without a question."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from scipy.cluster import hierarchy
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
from clusterval.study.makers import makers_of
from clusterval.study.origin.fits import equally_good, nearest_share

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
    assert "The scaling was not given" in report.summary


def test_a_scaling_that_is_given_is_used_and_a_better_fit_is_pointed_out():
    frame = WINE.assign(cluster=METHODS["kmeans"].fit_predict(WINE))
    report = judged(frame, columns=list(WINE), scale="standard")
    assert report.chosen.score() == pytest.approx(silhouette_score(SPACES["standard"](WINE), frame.cluster))
    assert any("On raw values, 100.0% are" in caution for caution in report.cautions)
    right = judged(frame, scale="none")
    assert "not given" not in right.summary and not any("score them there" in own for own in right.cautions)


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


@pytest.mark.parametrize(("method", "count"), [("kmeans", 6), ("ward", 6), ("kmeans", 20)])
@pytest.mark.parametrize("scale", ["none", "standard"])
def test_the_variables_that_made_the_labels_are_found(method, count, scale):
    frame = noisy_columns(count, count)
    points = SPACES[scale](frame[["v1", "v3", "v4"]])
    frame["cluster"] = METHODS[method].fit_predict(points)
    question = asked(frame)
    found = question.options["columns"].split(",")
    unsure = [name for flag in question.questions if flag.code == "variables_unsure" for name in flag.values["names"]]
    trials = question.questions[-1].evidence.trials
    assert scale in [trial.scale for trial in (trials[0], *equally_good(trials))]
    assert set(found) <= {"v1", "v3", "v4"} <= {*found, *unsure}
    assert list(asked(frame, scale=scale).options) == ["columns"]
    expected = silhouette_score(SPACES[question.options["scale"]](frame[found]), frame.cluster)
    assert judged(frame, yes=True).chosen.score() == pytest.approx(expected)


def test_variables_that_the_user_named_stay_and_a_poor_fit_names_better_ones():
    frame = noisy_columns(1, 5)
    frame["cluster"] = METHODS["kmeans"].fit_predict(SPACES["standard"](frame[["v0", "v1"]]))
    assert "may not be the variables" in asked(frame, columns="v2,v3").message("en")
    report = judged(frame, columns="v2,v3", yes=True)
    assert list(report.data.features) == ["v2", "v3"]
    assert "were used: v0 and v1" in " ".join(report.cautions)


@pytest.mark.parametrize("seed", range(4))
def test_no_variables_are_invented_for_labels_that_no_set_made(seed):
    frame = noisy_columns(seed, 6, rows=60)
    hidden = frame.v0 / frame.v0.std() + np.random.default_rng(seed + 9).normal(size=60)
    assert "columns" not in asked(frame.assign(cluster=pd.qcut(hidden, 3, labels=False))).options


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
    assert list(makers_of({}, ["a", "b"], made_by).values()) == expected


def test_the_question_says_how_sure_the_suggestion_is():
    def advice(labels, frame):
        return asked(frame.assign(cluster=labels), columns=list(frame)).message("en")

    frame = noisy_columns(3, 3)
    kmeans = METHODS["kmeans"].fit_predict(frame)
    assert "as k-means leaves it" in advice(kmeans, frame)
    nearly = np.r_[(kmeans[:15] + 1) % 4, kmeans[15:]]
    assert "It is not exact" in advice(nearly, frame) and "may not be the variables" not in advice(nearly, frame)
    with_noise = np.r_[[-1] * 3, (frame.v0[3:] > 0) * 1]
    assert "only a rough guide" in advice(with_noise, frame.assign(v0=frame.v0 + 99 * (frame.v0 > 0)))


def test_blanks_in_a_column_that_had_no_part_hide_neither_the_variables_nor_any_labelled_row():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame(rng.normal(50, [1, 9, 30, 5], (120, 4)), columns=["pulse", "sugar", "weight", "history"])
    z = (frame - frame.mean()) / frame.std()
    frame["CLU3_1"] = hierarchy.fcluster(hierarchy.linkage(z.iloc[:, :3], "ward"), 3, "maxclust")
    frame.loc[[5, 50], "history"] = np.nan
    report = cv.analyse(frame, labels="CLU3_1", yes=True, quick=True)
    assert list(report.data.features) == ["pulse", "sugar", "weight"] and report.data.rows_used == 120
    assert report.chosen.score() == pytest.approx(silhouette_score(z.iloc[:, :3], frame["CLU3_1"]))
