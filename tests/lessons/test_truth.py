"""What lessons 1, 2, 4, 6, 7, 8 and 9 say is true of other parameters, and of files that these tests make."""

import re
from fractions import Fraction
from statistics import mean

import numpy as np
import pandas as pd
import pytest
import trial
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import adjusted_rand_score, davies_bouldin_score, silhouette_samples, silhouette_score
from sklearn.preprocessing import scale

from clusterval import InputError
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.parameters import read_parameters

PRINTED = 0.0051  # two decimals


def run(number, **given):
    return trial.run(find_lesson(number), given, skip="solution")


def seeded(number, sets):
    name = find_lesson(number)
    return [*load(name, "parameters").TRIED, *trial.drawn_parameters(name, sets)]


def teacher_s_sheet(number, variables):
    return trial.sheet_bodies(find_lesson(number), variables)[1]


def number_after(words, text):
    return float(re.search(rf"{words} (-?\d+(?:\.\d+)?)", text)[1])


def told_rightly(words, before, after):
    way, *printed = re.fullmatch(r"(\w+) (?:at|from) (\S+)(?: to (\S+))?", words).groups()
    if way == "stays":
        return np.isclose(before, after) and abs(float(printed[0]) - before) < PRINTED
    old, new = map(float, printed)
    return old != new and (way == "rises") == (after > before) and np.allclose([old, new], [before, after], 0, PRINTED)


@pytest.mark.parametrize("given", seeded(1, 2), ids=str)
def test_1_the_register_loses_on_every_score_and_mixes_the_types(given):
    variables, _ = run(1, **given)
    hours, types, register, kmeans = (variables[key] for key in ("hours", "types", "by_register", "by_kmeans"))

    def ratio(labels):
        together = pdist(np.c_[labels]) == 0
        return pdist(hours)[~together].mean() / pdist(hours)[together].mean()

    assert min(variables["candidates"].values(), key=lambda labels: abs(ratio(labels) - 1)) is register
    assert silhouette_score(hours, kmeans) > silhouette_score(hours, register)
    assert davies_bouldin_score(hours, kmeans) < davies_bouldin_score(hours, register)
    assert adjusted_rand_score(types, kmeans) > adjusted_rand_score(types, register)
    tighter, farther = (silhouette_score(variables[key], kmeans) for key in ("tighter", "farther"))
    assert tighter == pytest.approx(farther) and tighter > silhouette_score(hours, kmeans)
    assert len(set(zip(types, register, strict=True))) == 9


@pytest.mark.parametrize("given", seeded(2, 10), ids=str)
def test_2_works_on_its_own_points(given):
    variables, said = run(2, **given)
    labels, i, mover = np.array(variables["labels"]), variables["i"], variables["mover"]
    X = np.reshape(variables["points"], (len(labels), -1))
    first, moved, alone = (silhouette_samples(X, variables[key]) for key in ("labels", "moved", "alone"))

    def rows_at(words):
        place = re.search(rf"{words} (\(.*?\)|\S+),", said)[1]
        return (np.array(place.strip("()").split(","), float) == X).all(axis=1)

    assert list(variables["table"]["s"].astype(float)) == pytest.approx(first)
    assert rows_at(r"\$i\$ is the point at")[i]
    companions = (labels == labels[i]) & (np.arange(len(X)) != i)
    a = Fraction(re.search(r"(?m)^a\(i\) .* (\S+)$", said)[1])
    assert float(a) == pytest.approx(cdist(X[[i]], X[companions]).mean(), abs=PRINTED)
    assert float(re.search(r"\*\*s\(i\) .*?(\S+)\*\*", said)[1]) == pytest.approx(first[i], abs=PRINTED)
    assert first[rows_at("weaker than the one at")].min() == pytest.approx(first.min())

    has_company = [list(labels).count(label) > 1 for label in labels]
    assert first[mover] == pytest.approx(first[has_company].min())
    assert X[variables["loner"], 0] == X[has_company, 0].max()
    own, overall = re.search(r"The silhouette at .* (\w+ (?:at|from) .*), and the mean (.*)\.", said).groups()
    assert told_rightly(own, first[mover], moved[mover]) and told_rightly(overall, first.mean(), moved.mean())
    assert told_rightly(re.search(r"alone, the mean (.*)\. If", said)[1], first.mean(), alone.mean())
    flattered = [
        np.mean([1 if list(split).count(label) == 1 else width for label, width in zip(split, widths, strict=True)])
        for split, widths in [(labels, first), (variables["alone"], alone)]
    ]
    assert told_rightly(re.search(r"gets 1 instead, it (.*)\.", said)[1], *flattered)
    worked = load(find_lesson(2), "picks").not_the_weakest(variables["points"], variables["labels"])
    gives_away = [np.isclose(first[(point == X).all(axis=1)], first.min()).any() for point in X]
    assert f"(row {worked + 1} of the table)" in teacher_s_sheet(2, variables) and has_company[worked]
    assert not gives_away[worked] or all(np.compress(has_company, gives_away))
    assert len(set(labels)) > 2 or moved[mover] == pytest.approx(-first[mover])
    mean_on_sheet = number_after(f"/ {len(X)} ≈", teacher_s_sheet(2, variables))
    assert mean_on_sheet == pytest.approx(first.mean(), abs=PRINTED)


@pytest.mark.parametrize(
    "points", ["(0,0),(3,4),(6,0),(9,1)", " [[0, 0], [3, 4], [6, 0], [9, 1]] ", [(0, 0), (3, 4), (6, 0), (9, 1)]]
)
def test_2_reads_pairs_as_they_are_typed(points):
    values = read_parameters(find_lesson(2), {"points": points, "labels": "1,1,2,2"})
    assert values["points"] == [[0, 0], [3, 4], [6, 0], [9, 1]]


@pytest.mark.parametrize("points", [[[0, 0], 1, 2, 3], [[0, 0, 0]] * 4, "(0,0),(1,1)", "(0,0),(1,x),(2,2),(3,3)"])
def test_2_refuses_what_is_neither_a_line_nor_a_plane(points):
    with pytest.raises(InputError):
        read_parameters(find_lesson(2), {"points": points, "labels": "1,1,2,2"})


def counting_itself(position, companions, others):
    a = sum(abs(position - y) for y in companions) / (len(companions) + 1)
    b = min(mean(abs(position - y) for y in other) for other in others)
    return (b - a) / max(a, b)


@pytest.mark.parametrize(("lesson", "number", "answer"), [(2, 1, 0.76), (2, 2, counting_itself), (8, 1, 0.6)])
def test_dividing_a_by_the_size_gets_its_own_hint(lesson, number, answer):
    assert "one less than the size" in load(find_lesson(lesson), "exercises").EXERCISES[number].check(answer).message


@pytest.mark.parametrize("spreads", [[1, 1, 2], [4, 0.5, 0.5], [3, 1, 0.5], [0.5, 2, 3]], ids=str)
def test_4_says_whether_the_missing_distance_matters(spreads):
    def index(d):
        shipping, payment, account = map(Fraction, spreads)
        first, second, third = (shipping + payment) / 4, (shipping + account) / 2, (payment + account) / d
        return mean([max(first, second), max(first, third), max(second, third)])

    _, said = run(4, spreads=spreads, payment_account_distance=3)
    assert number_after("index, is", said) == pytest.approx(float(index(3)), abs=PRINTED)
    assert ("the same for any d" in said) == (index(2) == index(6))


def test_6_takes_a_file(tmp_path):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"rent": random.normal(900, 200, 60), "noise_db": random.normal(np.repeat([40, 60], 30))})
    frame.round(2).to_csv(tmp_path / "flats.csv", index=False)
    variables, said = run(6, dataset=str(tmp_path / "flats.csv"), columns="rent,noise_db", k=2)
    standard, raw = variables["fits"].values()
    assert standard.silhouette.score == pytest.approx(silhouette_score(scale(frame.round(2)), standard.labels))
    assert raw.silhouette.score == pytest.approx(silhouette_score(frame.round(2), raw.labels))
    share = frame["rent"].var() / frame.var().sum()
    assert number_after("rent, makes up", said) == pytest.approx(100 * share, abs=0.06)
    agreement = adjusted_rand_score(standard.labels, raw.labels)
    sheet = teacher_s_sheet(6, variables)
    for text in (said, sheet):
        assert number_after("two results is", text) == pytest.approx(agreement, abs=PRINTED) and "flats.csv" in text
    assert "cultivar" not in sheet
    assert "very same" in load(find_lesson(6), "remarks").on_the_clusters(raw, raw)


@pytest.mark.parametrize("dataset", ["wine", "iris"])
def test_6_s_sheet_names_the_metric_of_its_scores(dataset):
    *_, question = load(find_lesson(6), "sheet").sheet("robust", "manhattan", dataset, None, 3)
    assert "Manhattan distance" in question.text


def test_7_draws_steps_shorter_than_the_gap_only_for_the_true_moons():
    moons, truth = load(find_lesson(7), "invented").make_shape("moons", 0.05)
    cut = KMeans(2, n_init=10, random_state=0).fit_predict(moons)
    figure = load(find_lesson(7), "pictures").steps_and_gaps(moons, {"truth": truth, "cut": cut})
    for ax, labels in zip(figure.axes, [truth, cut], strict=True):
        *steps, gap = (pdist(line.get_xydata())[0] for line in ax.lines)
        assert steps == pytest.approx([linkage(moons[labels == cluster])[-1, 2] for cluster in (0, 1)])
        assert gap == pytest.approx(cdist(moons[labels == 0], moons[labels == 1]).min())
        assert all((step < gap) == (labels is truth) for step in steps)


def test_7_scores_its_own_shape_and_shows_where_dbcv_wins_and_fails():
    variables, said = run(7, shape="long", noise=0.2)
    X, groups, own = variables["X"], variables["groups"], variables["own"]
    chained = DBSCAN(eps=0.3).fit_predict(X)
    assert number_after("DBSCAN finds", said) == chained.max() + 1
    assert number_after("and labels", said) == (chained == -1).sum()
    assert list(own.iloc[0, :2]) == pytest.approx([silhouette_score(X, groups), davies_bouldin_score(X, groups)])

    assert variables["rows"][-1][:2] == pytest.approx(list(variables["scores"].iloc[:, 0]))  # the discs, as before
    for (points, truth), row in zip(variables["shapes"].values(), variables["rows"], strict=True):
        assert row[1] > row[0] == pytest.approx(silhouette_score(points, truth)) and row[2] > row[3]
    picked = variables["picked"]
    assert list(picked.sum(axis=1)) == [20, 20] and picked.loc["silhouette", 3] > picked.loc["DBCV", 3]


@pytest.mark.parametrize(("eps", "policy"), [(0.25, "exclude"), (0.7, "keep")])
def test_8_records_its_own_third_candidate(eps, policy):
    variables, said = run(8, eps=eps, noise_policy=policy)
    X = variables["X"]
    labels = DBSCAN(eps=eps).fit_predict(X)
    rows = (labels != -1) | (policy == "keep")
    expected = [rows.sum(), silhouette_score(X[rows], labels[rows]), davies_bouldin_score(X[rows], labels[rows])]
    assert variables["record"](variables["yours"])[3:6] == pytest.approx(expected)
    assert number_after("(?:rest on|All three were judged on all)", said) == rows.sum()


@pytest.fixture
def reviews(tmp_path):
    """Sixty texts about rooms or about food, in turn."""
    words = ["room bed pillow shower towel window carpet", "soup bread cheese salad coffee butter rice"]
    random = np.random.default_rng(0)
    texts = [f"The {' and '.join(random.choice(words[row % 2].split(), 4, replace=False))}." for row in range(60)]
    pd.DataFrame({"stars": random.integers(1, 6, 60), "review": texts}).to_csv(tmp_path / "reviews.csv", index=False)
    return str(tmp_path / "reviews.csv"), texts, words


def test_9_takes_a_file_of_texts_and_prints_none_of_them(reviews):
    file, texts, words = reviews
    variables, said = run(9, dataset=file, text="review", k=7, rare_share=0.15)
    topics = variables["own_topics"]
    assert f"Of 60 rows, 60 were divided into {len(topics)} topics" in said
    for _, topic in topics.iterrows():
        for row in topic[["typical row", "borderline row"]]:
            assert set(topic["keywords"].split(", ")) <= set(words[(row - 2) % 2].split())  # row 1 is the header
    sheet = teacher_s_sheet(9, variables)
    assert topics["keywords"].iloc[0] in sheet and not any(text in sheet + said for text in texts)

    X, labels, true = variables["X"], variables["labels"], variables["topics"]
    assert number_after("mean silhouette is", said) == pytest.approx(silhouette_score(X, labels), abs=PRINTED)
    assert number_after("the ARI", said) == pytest.approx(adjusted_rand_score(true, labels), abs=PRINTED)
    home = labels[true == "outage"].mode()[0]
    assert true[(labels == home) & (true != "outage")].mode()[0] == "shipping"
    assert "suspend" not in set(X.groupby(labels).mean().idxmax(axis=1))


def test_9_refuses_a_file_without_texts(tmp_path):
    pd.DataFrame(np.random.default_rng(0).normal(size=(40, 2)), columns=["a", "b"]).to_csv(tmp_path / "n.csv")
    with pytest.raises(InputError) as refusal:
        read_parameters(find_lesson(9), {"dataset": str(tmp_path / "n.csv")})
    assert refusal.value.code == "lesson_texts"
