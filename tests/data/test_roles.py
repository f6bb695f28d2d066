import numpy as np
import pandas as pd
import pytest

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
        ("이름", [f"가{i}" for i in range(N)], "text"),
        ("said", [f"please refund order {i} today" for i in range(N)], "text"),
        ("문의내용", ["환불", "배송"] * 20, "text"),
        ("version", [3] * N, "constant"),
        ("q", whole(1, 2), "category"),
        ("year", whole(2001, 2020), "category"),
        ("Region", whole(1, 9), "category"),
        ("kmeans_5", whole(0, 4), "category"),
        ("군집번호", whole(1, 5), "category"),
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
        ("답변", [f"배송이늦어요{'!' * i}"[:29] + chr(0xAC00 + i) for i in range(N)], "text"),
        ("weekly_hours_in_class", whole(0, 30), None),
        ("days since last date", whole(0, 300), None),
        ("score", ["05", *map(str, whole(10, 99)[1:])], None),
        ("mobile", whole(0, 500), None),
        ("dose", whole(1, 3) / 2, None),
        ("share", [f"{v}%" for v in whole(0, 99)], None),
    ],
)
def test_role(name, values, role):
    table = cv.read_table(pd.DataFrame({"x": np.sqrt(np.arange(N)), name: values}))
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


def test_missing_codes_are_pointed_out_and_can_be_declared(survey):
    survey.loc[:2, "만족도"] = 99
    assert [note.code for note in cv.read_table(survey).notes] == ["missing_code"]
    items = pd.DataFrame({"Q1": whole(1, 5), "Q2": whole(1, 5), "Q3": [98, 99, *whole(4, 5)[2:]]})
    with pytest.raises(cv.InputError, match="--missing 98"):
        cv.read_table(items)
    assert cv.read_table(items, missing="98,99").features.shape == (N - 2, 3)
    assert (
        cv.read_table(survey, missing="99").rows_used == cv.read_table(survey, missing={"만족도": 99}).rows_used == 56
    )


def test_totals_are_known_by_name_or_by_sum_but_a_rating_called_average_is_not():
    frame = pd.DataFrame({"g": ["Good", "Average"] * 20, "a": whole(10, 99), "b": whole(10, 99)})
    assert cv.read_table(frame).rows_read == N
    for label in ("Total", "서울특별시", None):
        total = pd.DataFrame([[label, frame.a.sum(), frame.b.sum()]], columns=frame.columns)
        table = cv.read_table(pd.concat([total, frame], ignore_index=True))
        assert (table.rows_read, table.notes[0].code) == (N, "totals")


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
    assert table.features["x1"].equals(frame["x"]) and table.ids.tolist() == list(range(N))
    with pytest.raises(cv.InputError, match="index"):
        cv.read_table(frame, features=frame.reset_index(drop=True))
