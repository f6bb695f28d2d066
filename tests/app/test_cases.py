"""The table of cases, and leaving rows out of it."""

import io
import shlex

import numpy as np
import pandas as pd
import pytest

from clusterval.app.form import cases_step
from clusterval.app.form.dispatcher import FormDispatcher
from tests.app.tab import Tab

LISTING = {"of_lines": False, "reason": None, "search": "", "sort": None, "descending": False}


@pytest.fixture
def answers():
    """Sixty people on rows 2 to 61. Row 4 skipped two items of three, and rows 2, 12, 22 and so on did not consent."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.integers(1, 6, (60, 3)).astype(float), columns=["joy1", "joy2", "joy3"])
    frame.loc[0] = [5, 2, 4]
    frame.loc[2, ["joy1", "joy2"]] = np.nan
    frame["income"] = rng.normal(50, 9, 60).round(2)
    return frame.assign(consent=["No, thanks", *["Yes"] * 9] * 6)


@pytest.fixture
def tab(answers):
    tab = Tab(FormDispatcher(lang="en"))
    tab.open("answers.csv", answers)
    item = {"role": "variable", "type": "number", "scale": "Joy"}
    tab.edit(
        joy1=item, joy2=item | {"reverse": True}, joy3=item, income={"role": "variable"}, consent={"role": "outcome"}
    )
    tab.look("cases")
    return tab


def page(tab, start=0, **listing):
    return tab.ask("cases", listing=LISTING | listing, start=start)


def lines(tab, **listing):
    return [row["line"] for row in page(tab, **listing)["rows"]]


def account(tab):
    return [count["text"] for count in tab.shown["accounts"][0]["counts"]]


def test_a_page_shows_scores_and_a_score_shows_its_cells(tab):
    shown = page(tab)
    assert [column["name"] for column in shown["columns"]] == ["Joy", "income", "consent"]
    assert shown["rows"][0]["cells"][0] == "4.3333"  # (5 + (6 - 2) + 4) / 3
    cells = tab.ask("origin", position=0, name="Joy")["cells"]
    assert [(cell["written"], cell["value"], cell["step"]) for cell in cells] == [
        ("5.0", "5", ""),
        ("2.0", "4", "reversed"),
        ("4.0", "4", ""),
    ]


def test_every_step_accounts_for_the_rows_and_each_count_opens_its_own(tab):
    for step in ("file", "variables", "cases"):
        tab.look(step)
        assert account(tab) == ["60 rows read", "59 used", "1 with a blank"]
    assert lines(tab, reason="blank") == [4]
    assert page(tab, reason="used")["down"]["count"] == 59


def test_sorting_searching_and_paging(tab, answers):
    by_income = (answers["income"].sort_values(ascending=False).index + 2).tolist()
    assert lines(tab, sort="income", descending=True, start=25) == by_income[25:50]
    assert lines(tab, search="THANKS") == [2, 12, 22, 32, 42, 52]
    assert lines(tab, start=500) == list(range(52, 62))


def test_a_wide_table_comes_in_parts(tab, monkeypatch):
    monkeypatch.setattr(cases_step, "PAGE_COLUMNS", 2)
    shown = tab.ask("cases", listing=LISTING, column=2)
    assert [column["name"] for column in shown["columns"]] == ["consent"] and shown["rows"][1]["cells"] == ["Yes"]


def test_a_run_of_rows_is_left_out_as_it_is_listed_and_taken_back(tab, answers):
    listing = LISTING | {"sort": "income"}
    tab.ask("tick_cases", listing=listing, first=1, last=3, is_in=False)
    assert lines(tab, reason="dropped") == sorted(answers["income"].sort_values().index[1:4] + 2)
    assert [row["is_in"] for row in page(tab, sort="income")["rows"][:5]] == [True, False, False, False, True]
    tab.ask("tick_cases", listing=listing, first=0, last=2, is_in=True)
    assert lines(tab, reason="dropped") == [answers["income"].sort_values().index[3] + 2]
    assert tab.ask("tick_cases", listing=listing, first=0, last=59, is_in=False)["refusal"]["code"] == "all_left_out"


def test_rows_are_left_out_by_a_value_and_the_command_says_so(tab, answers):
    values = tab.ask("column_values", column="consent")["values"]
    assert [(own["value"], own["count"]) for own in values] == [("Yes", 54), ("No, thanks", 6)]
    view = tab.ask("drop_where", column="consent", values=["No, thanks"])["view"]
    assert view["conditions"] == [{"column": "consent", "values": ["No, thanks"]}]
    assert sorted(account(tab)) == ["1 with a blank", "53 used", "6 by a value", "60 rows read"]
    assert not any(row["has_tick"] for row in page(tab, reason="where")["rows"])

    tab.ask("change", k="2")
    words = shlex.split(tab.look("report")["command"])
    assert words[words.index("--drop-where") + 1] == 'consent="No, thanks"'
    downloaded = pd.read_csv(io.BytesIO(tab.download("csv")))
    scores = (answers["joy1"] + 6 - answers["joy2"] + answers["joy3"]) / 3
    is_used = downloaded["cluster"].notna()
    assert is_used.sum() == 53 and np.allclose(downloaded["Joy"][is_used], scores[is_used])
    tab.ask("keep_where", column="consent")
    assert "59 used" in account(tab)


def test_the_cases_can_be_seen_while_they_cannot_be_clustered(tab):
    assert tab.ask("edit", edits={"consent": {"role": "variable", "type": "number"}})["accounts"]
    assert tab.look("variables")["error"]["code"] == "not_a_number"
    assert len(lines(tab)) == 25


def test_one_action_reads_dashes_as_zero(answers):
    tab = Tab(FormDispatcher(lang="en"))
    tab.open("a.csv", answers[["income"]].assign(shops=["-", "", *range(10, 68)]))
    tab.edit(shops={"role": "variable"})
    assert "58 used" in account(tab)
    tab.ask("dashes_as_zero", columns=["shops"])
    assert [row["cells"][-1] for row in page(tab)["rows"][:3]] == ["0", "", "10"]


def test_the_last_item_of_a_scale_is_no_longer_reversed(tab):
    tab.look("variables")
    view = tab.edit(joy1={"role": "ignore", "scale": ""}, joy3={"role": "ignore", "scale": ""})
    assert [line["reverse"] for line in view["lines"]] == [""] * 5
    assert page(tab)["rows"][0]["cells"][0] == "2"


def test_a_category_among_the_variables_is_a_doubt_about_the_method(tab):
    tab.look("variables")
    (doubt,) = (own for own in tab.edit(consent={"role": "variable"})["doubts"] if own["code"] == "gower")
    assert doubt["columns"] == ["consent"]
    assert "gower" not in [own["code"] for own in tab.ask("accept", doubts=[doubt])["view"]["doubts"]]


def test_a_log_accounts_for_its_lines_and_its_customers():
    tab = Tab(FormDispatcher(lang="en"))
    buyers = ["ann", "bob", "cy", "dee", ""] * 4
    days = [f"2025-03-{day:02}" for day in range(1, 21)]
    tab.open("log.csv", pd.DataFrame({"customer": buyers, "date": days, "amount": range(10, 30)}))
    tab.ask("change", by="customer")
    tab.look("cases")
    assert lines(tab, of_lines=True, reason="no_customer") == [6, 11, 16, 21]
    tab.ask("tick_cases", listing=LISTING | {"of_lines": True}, first=0, last=0, is_in=False)
    tab.ask("tick_cases", listing=LISTING | {"search": "bob"}, first=0, last=0, is_in=False)
    totals = {row["cells"][0]: row["cells"] for row in page(tab)["rows"]}
    assert set(totals) == {"ann", "cy", "dee"} and str(15 + 20 + 25) in totals["ann"]
