"""A plain table runs. Any other shows its reading, and what the user has chosen is never asked about."""

import pickle

import numpy as np
import pandas as pd
import pyreadstat
import pytest

import clusterval as cv
from clusterval.data.suggest import draft

N = 60


def whole(low, high, seed=0):
    return np.random.default_rng(seed).integers(low, high + 1, N)


def measured():
    return pd.DataFrame(np.random.default_rng(9).normal(50, 5, (N, 2)), columns=["x", "y"]).assign(shop=["a", "b"] * 30)


def items(count=4, top=5):
    return pd.DataFrame({f"Q{n}": whole(1, top, n) for n in range(1, count + 1)})


def asked(data, **options):
    with pytest.raises(cv.OpenQuestions) as caught:
        cv.read_table(data, **options)
    return caught.value


def doubts(data, **options):
    return {question.code: question.columns for question in asked(data, **options).questions}


@pytest.mark.parametrize(
    ("name", "values", "reason"),
    [
        ("n", np.random.default_rng(0).permutation(N) + 100, "identifier"),
        ("이름", [f"가{i}" for i in range(N)], "identifier"),
        ("said", [f"please refund order {i} today" for i in range(N)], "text"),
        ("version", [3] * N, "constant"),
        ("year", whole(2007, 2009), "category"),
        ("joined", [f"2026-03-{d:02}" for d in whole(1, 28)], "date"),
        ("contact", [f"010-0000-{d}" for d in whole(1000, 9999)], "personal"),
        ("CD19", whole(100, 999), None),
        ("share", [f"{v}%" for v in whole(0, 99)], None),
    ],
)
def test_a_plain_table_runs(name, values, reason):
    table = cv.read_table(measured().assign(**{name: values}))
    assert table.set_aside.get(name) == reason and table.rows_used == N and not table.assumed


@pytest.mark.parametrize(
    ("name", "values", "code", "is_clustered"),
    [
        ("InvoiceNo", whole(1000, 9000), "bookkeeping", False),
        ("p_probability", np.linspace(0, 1, N)[whole(0, N - 1)], "bookkeeping", False),
        ("joined", 20260100 + whole(1, 28), "bookkeeping", False),
        ("Lipid", whole(100, 300), "doubtful", True),
        ("weight", whole(50, 90), "doubtful", True),
        ("revenue", whole(10**9, 9 * 10**9), "doubtful", True),
        ("schooling", whole(1, 5), "code", False),
        ("liking", whole(1, 10), "small", True),
        ("children", whole(0, 4), "small", True),
        ("z", -measured().x / 5, "copy", False),
        ("customer", [f"c{n // 3}" for n in range(N)], "repeats", False),
        ("rare", [1.5, 2.5] + [np.nan] * (N - 2), "mostly_empty", False),
        ("cost", ["12만원", "130000", "15만원", "210000"] * 15, "units", False),
    ],
)
def test_any_other_is_shown_first(name, values, code, is_clustered):
    frame = measured().assign(**{name: values})
    assert doubts(frame) == {code: (name,)}
    assert (name in cv.read_table(frame, yes=True).features) == is_clustered
    assert list(cv.read_table(frame, columns="y,x").features) == ["y", "x"]


def test_too_few_measurements_and_too_many_codes():
    assert list(doubts(measured().drop(columns="y"))) == ["few"]
    assert list(doubts(measured().assign(**{name: whole(0, 1, n) for n, name in enumerate("pqr")}))) == ["many_codes"]
    assert list(doubts(measured(), metric="gower")) == ["categories"]


def test_numbers_alone_that_we_would_all_use_count_as_chosen():
    assert cv.read_table(items()).features.shape == (N, 4)
    assert list(doubts(items().assign(age=whole(20, 70)))) == ["items"]


def test_a_questionnaire_is_clustered_on_its_items():
    frame = pd.concat([measured(), items(), pd.DataFrame({"Q5": whole(3, 5), "sex": whole(1, 2)})], axis=1)
    assert list(cv.read_table(frame, yes=True).features) == ["Q1", "Q2", "Q3", "Q4", "Q5"]


def test_a_role_that_the_user_gave_stands():
    frame = items().assign(Total=items().sum(axis=1), copy=6 - items().Q1, shop=["a", "b"] * 30)
    codebook = pd.DataFrame({"column": frame.columns[:6], "role": "variable", "scale": ["Total"] * 4 + ["", ""]})
    assert list(cv.read_table(frame, codebook=codebook).features) == ["Total (M)", "Total", "copy"]


def test_a_full_codebook_costs_no_guessing(monkeypatch):
    frame = pd.concat([measured(), items()], axis=1)
    codebook = pickle.loads(pickle.dumps(asked(frame))).codebook
    monkeypatch.delattr(draft, "kind_of")
    assert list(cv.read_table(frame, codebook=codebook).features) == list(items())


def test_the_reading_of_a_hundred_columns_fits_a_screen():
    rng = np.random.default_rng(0)
    long = {f"{n}. How much do you agree with statement {n} here?": rng.integers(1, 6, N) for n in range(70)}
    others = {f"background {n} code": rng.integers(1, 14 + n, N) for n in range(30)}
    message = asked(pd.DataFrame(long | others).assign(shop="a")).message("en", keywords=False)
    assert sum(len(line) // 100 + 1 for line in message.splitlines()) <= 24 and "Clustered (70)" in message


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
    numbers = items(top=len(words))
    table = cv.read_table(pd.DataFrame(words[numbers - 1], columns=list("wxyz")).assign(age=whole(18, 70)), yes=True)
    assert table.features.to_numpy().tolist() == numbers.to_numpy().tolist()


def test_an_answer_that_nobody_chose_keeps_its_place():
    frame = pd.DataFrame(np.array(["Disagree", "Neutral", "Agree", "Strongly agree"])[items(top=4) - 1])
    assert cv.read_table(frame, yes=True).features.to_numpy().tolist() == (items(top=4) + 1).to_numpy().tolist()


def test_no_order_is_invented():
    error = asked(pd.DataFrame(np.array(["loathe", "tolerate", "enjoy", "adore"])[items(top=4) - 1]))
    assert {(entry.values, entry.type) for entry in error.codebook.entries} == {((), "category")}
    assert "loathe" in str(error)


@pytest.mark.parametrize("odd", ["9", "Don't know", "잘 모르겠다"])
def test_what_is_no_step_of_a_worded_scale_is_a_doubt(odd):
    frame = pd.DataFrame(np.array(["Never", "Sometimes", "Often", "Always"], object)[items(top=4) - 1])
    frame.iloc[:5, 1] = odd
    assert odd in str(asked(frame, columns="0:3"))
    assert cv.read_table(frame, yes=True).features.shape == (55, 4)


def test_ticked_choices_are_not_texts():
    options = np.array(["I read a book", "I go for a walk", "I meet my friends", "I watch a film"])
    ticks = [", ".join(options[np.array(row) > 0]) for row in np.ndindex(2, 2, 2, 2)][1:] * 4
    assert asked(pd.DataFrame({"age": whole(18, 70), "free time": ticks})).codebook["free time"].role == "ignore"


@pytest.mark.parametrize("code", [9, 77, 99, -1, 44, 999999])
def test_a_value_off_an_items_scale_is_asked_about_for_that_column_alone(code):
    frame = items().assign(age=np.resize([9, 77, 99, 44, 30, 21, 56, 63, 12, 85, 33, 41, 52], N))
    frame.loc[:2, "Q3"] = code
    assert doubts(frame, columns="Q1:age") == {"far_value": ("Q3",)}
    assert (
        cv.read_table(frame, yes=True).rows_used
        == cv.read_table(frame, columns="Q1:age", missing={"Q3": code}).rows_used
        == 57
    )
    assert cv.read_table(frame, columns="Q1:age", missing="Q3=none").rows_used == N


@pytest.mark.parametrize("dtype", ["float64", "float32"])
@pytest.mark.parametrize("code", [-999.9, 999999, -9, 9999, 0])
def test_a_value_far_from_a_measurement_is_asked_about(code, dtype):
    frame = measured()[["x", "y"]].mask(lambda rows: rows.index.to_series() < 2, code, axis=0).astype(dtype)
    assert cv.read_table(frame, codebook=asked(frame).codebook).rows_used == 58
    assert cv.read_table(frame, missing=str(code)).rows_used == 58


def test_a_common_value_is_never_proposed_as_missing():
    frame = items().assign(children=whole(0, 5) * whole(0, 1, 7), hours=np.where(whole(0, 2), whole(35, 50), 0))
    assert cv.read_table(frame, columns="Q1:hours", yes=True).rows_used == N


def test_blanks_that_cost_a_quarter():
    frame = measured().assign(visits=np.random.default_rng(0).poisson(0.9, N))
    zeros = cv.read_table(frame.replace(0, np.nan), columns="x,visits", yes=True)
    assert zeros.features["visits"].tolist() == frame["visits"].tolist()
    frame.loc[:19, "y"] = np.nan
    assert list(cv.read_table(frame, yes=True).features) == ["x", "visits"]
    assert "60 cases, 20 cases (33.3%)" in cv.analyse(frame, columns="x,y", k=2, quick=True, lang="en").summary


def test_what_spss_declares(tmp_path):
    frame = items().assign(area=whole(1, 11), pay=whole(100, 800)).astype(float)
    frame.loc[:2, "Q1"], frame.loc[3, "pay"] = 6, 995
    labels = dict(enumerate(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree", "Don't know"], 1))
    pyreadstat.write_sav(
        frame,
        tmp_path / "a.sav",
        variable_value_labels=dict.fromkeys(items(), labels),
        missing_ranges={"pay": [{"lo": 990, "hi": 999}]},
        variable_measure={"area": "nominal", "pay": "scale"},
    )
    table = cv.read_table(tmp_path / "a.sav", yes=True)
    assert (table.rows_used, list(table.features), table.features.max().max()) == (57, list(items()), 5)
    assert table.codebook["pay"].missing == ("990 thru 999",) and table.columns["pay"].blank.sum() == 1
    assert table.codebook["area"].reason == "code"


def test_yes_puts_what_was_assumed_into_the_notes():
    frame = measured().assign(schooling=whole(1, 5), age=["ask Zq", *map(str, whole(20, 70)[1:])])
    notes = " ".join(cv.analyse(frame, yes=True, k=2, quick=True, lang="en").paragraphs("data"))
    assert "chooling: A few whole numbers" in notes and "age: Words" in notes and "Zq" not in notes


def test_options_name_columns(survey):
    assert list(cv.read_table(survey, columns="나이:만족도").features) == ["나이", "소득", "만족도"]
    assert cv.read_table(survey, exclude=["나이"], yes=True).rows_used == 60
    with pytest.raises(cv.InputError, match="The columns are: 고객번호"):
        cv.read_table(survey, columns="없는 열")


def test_features_follow_the_index_and_a_private_index_stays_out():
    frame = measured()[["x"]].set_axis([f"{i}@example.org" for i in range(N)])
    table = cv.read_table(frame, features=frame[::-1])
    assert table.features["x1"].equals(frame["x"]) and table.printed_ids.tolist() == list(map(str, range(N)))
    with pytest.raises(cv.InputError, match="index"):
        cv.read_table(frame, features=frame.reset_index(drop=True))


def test_row_names_in_two_parts_are_kept():
    places = {"시도": np.repeat(list("가나다라마바"), 10), "구": [f"{c}구" for c in "동서남북중상하좌우내"] * 6}
    assert list(cv.read_table(pd.DataFrame(places).join(measured())).names) == ["시도", "구"]


@pytest.mark.parametrize("seed", range(40))
def test_suggesting_never_fails(seed):
    rng = np.random.default_rng(seed)
    cells = np.array(
        ["", "1", "2", "3", "9", "-1", "0", "4.5", "1,2", "Agree", "Disagree", "합계", "2020-01-02", "5%", "a b c"]
    )
    rows = rng.integers(1, 30)
    frame = pd.DataFrame({f"c{n}": rng.choice(rng.choice(cells, rng.integers(1, 7)), rows) for n in range(6)})
    try:
        codebook = cv.read_table(frame).codebook
    except cv.OpenQuestions as error:
        codebook = error.codebook
    assert codebook.table()["column"].tolist() == list(frame)


def test_counts_that_only_grow_with_the_size_of_a_place_are_no_copies():
    rng = np.random.default_rng(0)
    size = np.r_[3e6, 2e6, rng.uniform(1e4, 9e4, 60)]
    frame = pd.DataFrame({name: (size + rng.normal(0, 3e3, 62)).round() for name in ("children", "adults", "elders")})
    assert frame.corr().min().min() > 0.9999
    frame["adults z"] = ((frame["adults"] - frame["adults"].mean()) / frame["adults"].std()).round(5)
    assert cv.read_table(frame, yes=True).set_aside.keys() == {"adults z"}


def test_the_blanks_of_those_who_answered_nothing_are_not_zeros():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"visits": rng.integers(1, 40, 90), "friends": rng.integers(1, 30, 90)}).astype(float)
    frame[:40] = np.nan
    assert cv.read_table(frame.assign(name=[f"P{n}" for n in range(90)]), yes=True).rows_used == 50


def test_the_world_among_countries_is_a_doubt():
    frame = pd.DataFrame(
        {"country": [*(f"Land {n}" for n in range(20)), "World"], "rate": np.linspace(1.1, 3.3, 21) ** 2}
    )
    with pytest.raises(cv.OpenQuestions, match="World"):
        cv.read_table(frame, columns="rate")


def test_a_doubt_about_totals_quotes_nothing_but_the_word():
    notes = [
        *(f"place {n}" for n in range(20)),
        "Total: Zed Quill",
        "Total: call Zed Quill on 010-1234-5678, who has the rest",
    ]
    with pytest.raises(cv.OpenQuestions) as asked:
        cv.read_table(pd.DataFrame({"note": notes, "rate": np.linspace(1.1, 3.3, 22) ** 2}), columns="rate")
    assert [(doubt.values["rows"], doubt.values["total_words"]) for doubt in asked.value.questions] == [
        (["20"], ["Total"])
    ]
