"""Each row that is read is used or has a reason, and each value can be traced to its cells."""

import json

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import xlsxwriter

import clusterval as cv
from clusterval.cli import main
from clusterval.data.cases import Cases
from clusterval.data.origins import SourceCell
from clusterval.data.prepare import unchecked
from clusterval.pipeline import Pipeline
from clusterval.settings import Settings

SCALE = pd.DataFrame(
    {
        "column": ["who", "a1", "a2", "a3", "age", "consent"],
        "role": ["id", "variable", "variable", "variable", "variable", "outcome"],
        "scale": ["", "a", "a", "a", "", ""],
        "reverse": ["", "", "yes", "", "", ""],
        "missing": ["", "9", "9", "9", "none", ""],
        "min": ["", "", "1", "", "", ""],
        "max": ["", "", "5", "", "", ""],
    }
)


def answers(n=40, seed=0):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.choice([1, 2, 3, 4, 5, 9], (n, 3)), columns=["a1", "a2", "a3"])
    frame.insert(0, "who", [f"P{i}" for i in range(n)])
    frame["age"] = np.where(rng.random(n) < 0.1, np.nan, rng.integers(20, 60, n))
    frame["consent"] = rng.choice(["Yes", "Yes", "Yes", "No", "no ", "Later, maybe", ""], n)
    return frame


def scores(frame):
    items = frame[["a1", "a2", "a3"]].replace(9, np.nan).assign(a2=lambda own: 6 - own["a2"])
    return items.mean(axis=1).where(items.count(axis=1) >= 2)


def cases_of(frame, **options):
    return Cases(cv.read_table(frame, codebook=SCALE, **options))


@pytest.mark.parametrize("seed", range(8))
def test_the_account_and_the_values_are_those_of_a_plain_calculation(seed):
    frame = answers(seed=seed)
    dropped = np.random.default_rng(seed).choice(40, 6, replace=False)
    cases = cases_of(frame, drop_rows=dropped.tolist(), drop_where="consent=No")
    expected = pd.Series("used", frame.index)
    expected[scores(frame).isna() | frame["age"].isna()] = "blank"
    expected[dropped] = "dropped"
    expected[frame["consent"].isin(["No", "no "])] = "where"

    assert cases.reasons.tolist() == expected.tolist()
    account = {reason: rows.tolist() for reason, rows in cases.account.left_out.items()}
    assert account | {"used": cases.account.used.tolist()} == {
        reason: rows.tolist() for reason, rows in expected.groupby(expected).groups.items()
    }
    np.testing.assert_allclose(cases.values, np.column_stack([scores(frame), frame["age"]]))
    np.testing.assert_array_equal(cases.values[cases.used], cases.table.features)
    assert cases.names["who"].tolist() == frame["who"].tolist()


def test_a_score_shows_its_cells_also_in_a_row_that_is_left_out():
    frame = answers()
    frame.loc[3, ["a1", "a2", "a3"]] = [4, 1, 9]
    cases = cases_of(frame, drop_rows=[3])
    origin = cases.origin(3, "a")
    assert origin.how == "scale" and cases.values.loc[3, "a"] == 4.5
    assert origin.cells == (
        SourceCell("a1", 3, "4", 4, ""),
        SourceCell("a2", 3, "1", 5, "reversed"),
        SourceCell("a3", 3, "9", None, "missing"),
    )
    assert cases.origin(3, "who").cells == (SourceCell("who", 3, "P3", "P3", ""),)


def test_finding_and_sorting():
    frame = answers()
    cases = cases_of(frame, drop_rows="5-7")
    assert cases.find("dropped").tolist() == [5, 6, 7] and not len(cases.find("hidden"))
    assert cases.find(search="p3").tolist() == [3, *range(30, 40)]
    assert cases.find("dropped", search="P6").tolist() == [6]
    oldest = frame["age"].max()
    assert cases.find(search=f"{oldest:g}").tolist() == frame.index[frame["age"] == oldest].tolist()
    for descending in (False, True):
        by_age = frame["age"].sort_values(ascending=not descending, kind="stable")
        assert cases.find(sort="age", descending=descending).tolist() == by_age.index.tolist()
    assert cases.page(cases.find(sort="who")[:3])["who"].tolist() == ["P0", "P1", "P10"]


def test_a_page_is_texts():
    frame = answers()
    frame.loc[0, ["a1", "a2", "a3", "age", "consent"]] = [1, 5, 2, np.nan, "Yes"]
    assert cases_of(frame).page([0]).to_dict("records") == [{"who": "P0", "a": "1.3333", "age": "", "consent": "Yes"}]


def test_ticking_rows_and_taking_them_back():
    changes = cases_of(answers(), drop_rows="2").leaving_out([3, 4, 9])
    assert changes == {"drop_rows": "2-4,9"}
    assert cases_of(answers(), **changes).taking_back([3]) == {"drop_rows": "2,4,9", "keep_rows": "3"}


def test_a_table_that_cannot_be_clustered_can_still_be_seen():
    frame = answers().assign(age=["ask"] * 20 + ["30", "41"] * 10)
    pipeline = Pipeline(frame, Settings(codebook=SCALE.assign(type=["", "", "", "", "number", ""]), yes=True))
    with pytest.raises(cv.InputError, match="ask"):
        _ = pipeline.table
    cases = Cases(unchecked(pipeline.source, pipeline.draft.codebook, {}, pipeline.settings))
    assert cases.reasons[0] == "blank" and cases.origin(0, "age").cells[0].written == "ask"


@pytest.mark.parametrize(
    ("drop_where", "values"),
    [
        ("consent=No", ["No", "no "]),
        ("Consent=", [""]),
        ("consent=NO,", ["No", "no ", ""]),
        ("consent=Later, maybe", ["Later, maybe"]),
        (["consent=No", 'consent="Later, maybe",Never'], ["No", "no ", "Later, maybe"]),
        ({"consent": ["Later, maybe", None]}, ["Later, maybe", ""]),
        ({"consent": np.nan}, [""]),
    ],
)
def test_rows_go_by_a_value(drop_where, values):
    frame = answers()
    rows = cases_of(frame, drop_where=drop_where).account.left_out["where"]
    assert rows.tolist() == frame.index[frame["consent"].isin(values)].tolist()


@pytest.mark.parametrize("value", ["2", "2.0", "declined"])
def test_a_value_is_a_code_or_its_label(value, tmp_path):
    frame = pd.DataFrame({"x": np.arange(12) ** 1.5, "consent": [1.0, 1, 2] * 4})
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_value_labels={"consent": {1: "Agreed", 2: "Declined"}})
    table = cv.read_table(tmp_path / "a.sav", columns="x", drop_where=f"consent={value}")
    assert table.conditions[0].rows.tolist() == [2, 5, 8, 11] and table.rows_used == 8


@pytest.mark.parametrize(
    ("text", "code"), [("consent", "drop_where"), ("consent=Nope", "drop_where_value"), ("c=1", "column")]
)
def test_a_condition_that_would_do_nothing_is_refused(text, code):
    with pytest.raises(cv.InputError) as caught:
        cases_of(answers(), drop_where=text)
    assert caught.value.code == code


def test_hidden_rows_are_a_doubt(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["x", "y"], *np.random.default_rng(0).normal(size=(20, 2)).tolist()]):
            sheet.write_row(number, 0, row)
        for number in (3, 4):
            sheet.set_row(number, options={"hidden": True})
    with pytest.raises(cv.OpenQuestions, match=r"hides 2 rows \(4, 5\)"):
        cv.read_table(path)
    assert cv.read_table(path, yes=True).rows_used == cv.read_table(path, keep_rows="hidden").rows_used == 20
    assert Cases(cv.read_table(path, drop_rows="hidden")).account.left_out["hidden"].tolist() == [2, 3]


def test_previews_are_a_doubt_beside_the_users_own_condition():
    frame = answers().assign(Status=["Survey Preview"] * 3 + ["IP Address"] * 37)
    with pytest.raises(cv.OpenQuestions) as caught:
        cases_of(frame, drop_where="who=P9")
    assert caught.value.options == {"drop_where": ["who=P9", "Status=Survey Preview"]}
    assert cases_of(frame, **caught.value.options).account.left_out["where"].tolist() == [0, 1, 2, 9]
    assert "where" not in cases_of(frame, keep_rows="all").account.left_out


def test_the_command_shows_the_account_and_members_holds_the_values(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    frame = answers()
    frame.to_csv("a.csv", index=False)
    SCALE.to_csv("book.csv", index=False)
    options = "--codebook book.csv --drop-where consent=No --k 2 --quick --format md --lang en --out out"
    assert main(["report", "a.csv", *options.split()]) == 0
    refused = frame["consent"].isin(["No", "no "])
    used = ~refused & scores(frame).notna() & frame["age"].notna()
    printed = capsys.readouterr().out
    assert f"Rows: 40 read, {used.sum()} used." in printed and f"{refused.sum()} by a value" in printed
    first = used.idxmax()
    assert [f"{first + 2}", f"{round(scores(frame)[first], 4):g}", f"{frame['age'][first]:g}"] in map(
        str.split, printed.splitlines()
    )

    members = pd.read_csv("out/members.csv")
    values = np.column_stack([scores(frame).mask(refused), frame["age"].mask(refused)])
    np.testing.assert_allclose(members[["a", "age"]], values)
    assert members["cluster"].notna().tolist() == used.tolist()
    assert set(members["note"][refused]) == {"Left out by a value"}
    assert json.loads((tmp_path / "out/record.json").read_bytes())["settings"]["drop_where"] == ["consent=No"]


def test_a_date_counts_back_from_the_latest_row_that_is_kept():
    days = ["2025-03-01", "2025-03-05", "2025-03-11", "2025-04-01", "soon"]
    frame = pd.DataFrame({"x": [1.5, 2.5, 4.0, 3.0, 9.5], "last": days})
    cases = Cases(cv.read_table(frame, columns="x,last", drop_rows="3,4"))
    np.testing.assert_array_equal(cases.values["last"], [10, 6, 0, -21, np.nan])


def test_a_logs_lines_and_customers_are_both_accounted_for():
    log = pd.DataFrame(
        {
            "customer": ["ab", "AB", "ab", "", "c", "d", "d", "e"],
            "date": [f"2025-03-{day}" for day in range(13, 21)],
            "amount": [10, 20, 30, 5, 7, 9, -9, 4],
        }
    )
    options = {"by": "customer", "date": "date", "amount": "amount", "yes": True}
    cases = Cases(cv.read_table(log, drop_rows=[7], **options))
    assert cases.reasons.tolist() == ["used", "used", "used", "refunded"]
    lines = {reason: rows.tolist() for reason, rows in cases.line_account.left_out.items()}
    assert lines == {"no_customer": [3], "refunded": [5, 6], "dropped": [7]}
    assert cases.line_page([3]).to_numpy().tolist() == [["", "2025-03-16", "5"]]
    assert cases.origin(0, "money").cells == (
        SourceCell("amount", 0, "10", 10, ""),
        SourceCell("amount", 2, "30", 30, ""),
    )
    without = cv.read_table(log, **options, **cases.leaving_out([0]))
    assert without.names["customer"].tolist() == ["AB", "c", "d", "e"]


def test_a_customers_number_is_matched_as_it_is_written():
    log = pd.DataFrame({"customer": ["007", "7", "8", "9"] * 2, "amount": [10, 20, 30, 40, 5, 6, 7, 8]})
    table = cv.read_table(log, by="customer", date="none", amount="amount", drop_where="customer=007", yes=True)
    assert table.conditions[0].rows.tolist() == [0, 4]


def test_distances_are_not_shown_as_a_case_s_values():
    names = list("ABCDEF")
    places = np.array([1, 2, 3, 8, 9, 12])
    matrix = pd.DataFrame(abs(np.subtract.outer(places, places)), columns=names)
    table = cv.read_table(matrix.assign(name=names)[["name", *names]], yes=True)
    assert table.kind.is_matrix and Cases(table).values.shape == (6, 0)
