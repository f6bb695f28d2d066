import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans

import clusterval as cv

RNG = np.random.default_rng(0)
N = 40


def whole(low, high):
    return RNG.integers(low, high + 1, N)


@pytest.mark.parametrize(
    ("name", "values", "role"),
    [
        ("CustomerID", whole(1000, 9000), "identifier"),
        ("n", RNG.permutation(N) + 1, "identifier"),
        ("station", [f"역{i}" for i in range(N)], "identifier"),
        ("이름", [f"가{i}" for i in range(N)], "identifier"),
        ("said", [f"please refund order {i} today" for i in range(N)], "text"),
        ("who", [f"가{i // 2}" for i in range(N)], "text"),
        ("version", [3] * N, "constant"),
        ("q", whole(1, 2), "category"),
        ("year", whole(2001, 2020), "category"),
        ("Region", whole(1, 9), "category"),
        ("kmeans_5", whole(0, 4), "result"),
        ("군집번호", whole(1, 5), "result"),
        ("혼인상태", whole(1, 5), "category"),
        ("zip", whole(10000, 99999), "category"),
        ("shop", np.repeat([112, 235, 407, 981], 10), "category"),
        ("teacher", np.repeat(range(1, 11), [3, 5] * 5), "category"),
        ("day_of_week", np.arange(N) % 7 + 1, "category"),
        ("sampling weight", RNG.random(N) * 900, "weight"),
        ("w", np.linspace(0.5, 1.5, N)[RNG.permutation(N)], "weight"),
        ("refund", np.arange(N) % 13 == 0, "category"),
        ("weight", whole(50, 90), None),
        ("CD19", whole(100, 999), None),
        ("Class", whole(10, 99), None),
        ("Time to date", whole(1, 900), None),
        ("joined", [f"2026-03-{d:02}" for d in whole(1, 28)], "date"),
        ("joined", 20260100 + whole(1, 28), "date"),
        ("joined", pd.date_range("2026-01-01", periods=N), "date"),
        ("contact", [f"010-0000-{d}" for d in whole(1000, 9999)], "phone"),
        ("contact", 1000000000 + whole(10**7, 9 * 10**7), "phone"),
        ("rare", [1.5, 2.5] + [np.nan] * (N - 2), "mostly_empty"),
        ("visits_per_year", whole(0, 30), None),
        ("body mass index", whole(18, 35), None),
        ("cluster_size", whole(1, 90), None),
        ("number of reviews", whole(0, 90), None),
        ("EmployeeNumber", RNG.permutation(9000)[:N], "identifier"),
        ("weekly_hours_in_class", whole(0, 30), None),
        ("days since last date", whole(0, 300), None),
        ("score", ["05", *map(str, whole(10, 99)[1:])], None),
        ("mobile", whole(0, 500), None),
        ("dose", whole(1, 3) / 2, None),
        ("share", [f"{v}%" for v in whole(0, 99)], None),
    ],
)
def test_role(name, values, role):
    table = cv.read_table(pd.DataFrame({"x": np.sqrt(np.arange(N)), "y": np.cos(np.arange(N)), name: values}))
    assert table.set_aside.get(name) == role and table.rows_used == N


@pytest.mark.parametrize("names", [["문항1", "문항2", "문항3", "문항4"], ["가격", "맛", "친절", "청결"]])
def test_an_item_with_three_points_stays_in_its_block(names):
    items = dict(zip(names, [whole(1, 5), whole(1, 5), whole(1, 5), whole(3, 5)], strict=True))
    table = cv.read_table(pd.DataFrame({"학력": whole(1, 3), "결혼": whole(1, 2), **items}))
    assert list(table.features) == names


def test_options_override_the_roles(survey):
    assert list(cv.read_table(survey, columns="성별, 소득").features) == ["성별", "소득"]
    assert list(cv.read_table(survey, columns="나이:만족도").features) == ["나이", "소득", "만족도"]
    assert cv.read_table(survey, exclude=["나이"]).rows_used == 60
    assert cv.read_table(survey, id="소득").set_aside["소득"] == "identifier"
    with pytest.raises(cv.InputError, match="The columns are: 고객번호"):
        cv.read_table(survey, columns="없는 열")


@pytest.mark.parametrize(
    ("names", "top"),
    [(["만족_값", "만족_직업", "만족_지역"], 5), (["Q1", "Q2_class", "Q3_key"], 5), (list("xyz"), 3)],
)
def test_a_block_of_ratings_outranks_names_and_counts(names, top):
    assert list(cv.read_table(pd.DataFrame({name: whole(1, top) for name in names})).features) == names


def test_a_run_of_label_columns_is_no_rating_block():
    frame = pd.DataFrame({"x": RNG.random(N), **{f"kmeans_{k}": whole(1, k) for k in (3, 4, 5)}})
    assert list(cv.read_table(frame).features) == ["x"]


def test_none_is_an_answer_among_words():
    table = cv.read_table(pd.DataFrame({"x": RNG.random(N), "pain": ["None", "Mild"] * 20}), labels="pain")
    assert table.rows_used == N


def test_features_follow_the_index_and_a_private_index_stays_out():
    frame = pd.DataFrame({"x": RNG.random(N)}, index=[f"{i}@example.org" for i in range(N)])
    table = cv.read_table(frame, features=frame[::-1])
    assert table.features["x1"].equals(frame["x"]) and table.printed_ids.tolist() == list(map(str, range(N)))
    with pytest.raises(cv.InputError, match="index"):
        cv.read_table(frame, features=frame.reset_index(drop=True))


def test_a_questionnaire_is_clustered_on_its_items():
    items = {f"Q{i}": whole(1, 5) for i in range(1, 7)}
    table = cv.read_table(pd.DataFrame({"age": whole(18, 70), "secs": whole(60, 900), **items, "vote": whole(1, 5)}))
    assert table.set_aside == {"age": "background", "secs": "background", "vote": "category"}


def test_small_counts_beside_large_ones_are_no_questionnaire():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame(
        {name: rng.poisson(mean, 200) for name, mean in zip("pqrstu", [0.2, 1, 1, 1, 1, 9], strict=True)}
    )
    assert list(cv.read_table(frame).features) == list("pqrstu")


@pytest.mark.parametrize(
    "words",
    [
        "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree",
        "Very dissatisfied|Somewhat dissatisfied|Neutral|Somewhat satisfied|Very satisfied",
        "Very Inaccurate|Moderately Inaccurate|Slightly Inaccurate|Slightly Accurate|Moderately Accurate|Very Accurate",
        "Not at all important|Slightly important|Moderately important|Very important|Extremely important",
        "Never|Rarely|Sometimes|Often|Always",
        "전혀 아니다|아니다|보통이다|그렇다|매우 그렇다",
        "전혀 그렇지 않다|별로 그렇지 않다|대체로 그렇다|매우 그렇다",
        "매우 불만족|불만족|보통|만족|매우 만족",
        "전혀 없다|거의 없다|가끔 있다|자주 있다|항상 있다",
        "① 싫다|② 그냥|③ 괜찮다|④ 좋다",
        "1 (none)|2|3|4|5 (lots)",
    ],
)
def test_answers_in_words_become_their_numbers(words):
    words = np.array(words.split("|"))
    numbers = RNG.integers(len(words), size=(N, 4))
    table = cv.read_table(pd.DataFrame(words[numbers], columns=list("wxyz")).assign(age=whole(18, 70)))
    assert table.features.to_numpy().tolist() == (numbers + 1).tolist()
    assert table.notes[0].code == "coding" and words[-1] in table.notes[0].values["value"]


def test_an_answer_that_nobody_chose_keeps_its_place():
    frame = pd.DataFrame({name: ["Disagree", "Neutral", "Agree", "Strongly agree"] * 5 for name in "xyz"})
    assert cv.read_table(frame).features["x"][:4].tolist() == [2, 3, 4, 5]


def test_unknown_ordered_words_are_a_question_with_a_likely_order():
    words = np.array(["loathe", "tolerate", "enjoy", "adore"])
    levels = np.clip(RNG.integers(4, size=(300, 1)) + RNG.integers(-1, 2, (300, 4)), 0, 3)
    with pytest.raises(cv.OpenQuestions) as caught:
        cv.read_table(pd.DataFrame(words[levels], columns=list("wxyz")))
    (question,) = caught.value.questions
    assert question.values["words"] in (list(words), list(words[::-1]))


def test_the_output_of_an_earlier_analysis_is_known_by_its_values():
    X = RNG.normal(size=(200, 3)) + 10
    model = KMeans(5, n_init=1, random_state=0).fit(X)
    frame = pd.DataFrame(X, columns=["a", "b", "c"])
    assert cv.read_table(frame.assign(mine=model.labels_, std=X[:, 0] - X[:, 0].mean())).set_aside == {
        "mine": "result",
        "std": "result",
    }
    saved = frame.assign(mine=model.labels_, far=model.transform(X).min(axis=1))
    assert cv.read_table(saved, labels="mine").set_aside["far"] == "result"


def test_the_indicators_of_one_category_are_no_questionnaire():
    frame = pd.get_dummies(np.array(list("uvwxyz"))[np.arange(N) % 6]).assign(a=RNG.random(N), b=RNG.random(N))
    assert list(cv.read_table(frame).features) == ["a", "b"]


def test_row_names_in_two_parts_are_kept():
    frame = pd.DataFrame(
        {"시도": np.repeat(list("가나다라"), 10), "구": [f"{c}구" for c in "동서남북중상하좌우내"] * 4}
    )
    assert list(cv.read_table(frame.assign(x=RNG.random(N))).names) == ["시도", "구"]


def measurements(rows, seed):
    return pd.DataFrame(np.random.default_rng(seed).normal(50, 5, (rows, 6)).round(2), columns=list("uvwxyz"))


def test_a_first_column_without_a_heading_names_the_rows(tmp_path):
    measurements(12, 1).set_axis([18, 15, 24, 27, 23, 19, 22, 16, 28, 13, 4, 2]).to_csv(tmp_path / "plots.csv")
    assert list(cv.read_table(tmp_path / "plots.csv").features) == list("uvwxyz")


def test_crowded_numbers_that_never_repeat_are_no_amounts():
    rng = np.random.default_rng(2)
    frame = measurements(400, 2).assign(parcel=rng.permutation(3000)[:400], rent=rng.integers(3000, size=400))
    assert cv.read_table(frame).set_aside == {"parcel": "identifier"}


def test_the_only_small_whole_numbers_among_measurements_are_asked_about():
    frame = measurements(80, 3)
    frame["cv"] = pd.qcut(frame["u"] + np.random.default_rng(4).normal(0, 3, 80), [0, 0.4, 0.7, 0.9, 1], False) + 1
    with pytest.raises(cv.OpenQuestions) as error:
        cv.read_table(frame)
    assert [(q.code, q.values["column"]) for q in error.value.questions] == [("code", "cv")]


def test_a_table_of_sparse_counts_is_used_whole():
    rng = np.random.default_rng(5)
    tops = dict(zip("abcdefghijklmn", [1, 2, 2, 3, 4, 4, 4, 5, 5, 6, 7, 8, 12, 30], strict=True))
    frame = pd.DataFrame({name: rng.integers(1, top + 1, 30) * (rng.random(30) < 0.45) for name, top in tops.items()})
    frame.loc[:2, "d"] = 9
    assert list(cv.read_table(frame).features) == list(tops)
