"""Names, reasons and rows that were left out, through changes to the analysis, the sheet and the file."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from clusterval.app.form.dispatcher import FormDispatcher
from clusterval.app.form.fingerprint import fingerprint_of, unmoved_rows
from clusterval.app.form.named import matches
from clusterval.data.read.source import read_source
from clusterval.examples import example_frame
from tests.app.driving import User
from tests.app.tab import Tab

NAMES = ["Larks", "Owls", "Doves"]
STORED = Path(__file__).parents[1] / "storage" / "stored"
NOTHING = {"names": [], "reasons": []}


def opened(frame):
    tab = Tab(FormDispatcher(lang="en"))
    tab.open("a.csv", frame)
    return tab


def with_words(tab):
    tab.look("clusters")
    tab.name(*NAMES)
    tab.ask("word", key=tab.view["reason"]["key"], text="Clear")
    return tab


def words(tab):
    return sorted(tab.names()), tab.view["reason"]["text"]


ALL_WORDS = (sorted(NAMES), "Clear")


def gone_on(tab):
    return tab.ask("go_on", name=tab.shown["kept"][0]["name"])


@pytest.fixture
def named(survey):
    tab = opened(survey)
    tab.ask("change", k="2-4")
    return with_words(tab)


def name_by_size(tab):
    return {cluster["size"]: cluster["name"] for cluster in tab.view["clusters"]}


def test_words_stay_on_their_clusters_when_rows_are_left_out(named):
    smallest = name_by_size(named)[19]  # of row 6, which has a blank
    named.ask("tick_rows", numbers=[2, 5, 8], is_in=False)
    assert words(named) == ALL_WORDS and name_by_size(named)[19] == smallest
    assert named.view["earlier"] == NOTHING
    report = named.download("md").decode()
    assert "Doves" in report and "Clear" in report


def test_the_latest_name_holds_and_one_that_was_cleared_stays_so(named):
    named.ask("tick_rows", numbers=[2], is_in=False)
    gone = named.names()[:2]
    named.name("Swifts", "")
    named.ask("tick_rows", numbers=[2], is_in=True)
    assert set(named.names()) == {"Swifts", "", *NAMES} - set(gone) and named.view["earlier"] == NOTHING


def test_words_for_other_clusters_are_offered_back(named):
    named.ask("choose", name="k=4")
    (lost,) = set(NAMES) - set(named.names())
    assert named.view["earlier"] == {"names": [lost], "reasons": ["Clear"]} and not named.view["reason"]["text"]
    named.ask("word", key=named.view["clusters"][named.names().index("")]["key"], text=lost)
    named.ask("word", key=named.view["reason"]["key"], text="Clear")
    assert words(named) == (["", *sorted(NAMES)], "Clear") and named.view["earlier"] == NOTHING
    named.ask("choose", name="k=3")
    assert words(named) == ALL_WORDS


def test_the_k_that_was_named_stays_though_another_is_now_suggested(named):
    named.ask("tick_rows", numbers=list(range(2, 62, 3)), is_in=False)  # a whole cluster
    assert (named.view["suggested"], named.view["chosen"]) == ("k=2", "k=3")


def test_the_clusters_that_were_named_return_if_the_picked_k_goes(survey):
    tab = opened(survey)
    tab.look("clusters")
    tab.ask("choose", name="k=2")
    tab.name("Larks")
    tab.ask("choose", name="k=5")
    view = tab.ask("change", k="2-4")["view"]
    assert (view["suggested"], view["chosen"]) == ("k=3", "k=2")


def test_a_name_typed_while_the_clusters_changed_is_not_lost(named):
    key = named.view["clusters"][0]["key"]
    named.ask("change", k="4", drop_rows="2-4")
    assert "Late" in named.ask("word", key=key, text="Late")["view"]["earlier"]["names"]


def test_a_logs_names_stay_when_a_customer_is_left_out():
    log = example_frame("purchases", "en")
    tab = opened(log)
    tab.ask("change", by=next(name for name in log if "customer" in name.lower()), k="3")
    with_words(tab).ask("tick_cases", listing={}, first=0, last=0, is_in=False)
    assert tab.shown["options"]["drop_where"] and words(tab) == ALL_WORDS


@pytest.mark.parametrize(("moved", "expected"), [(0, {0: 1, 1: 0}), (1, {0: 1, 1: 0}), (2, {0: 1})])
def test_clusters_match_if_they_share_nine_tenths_of_the_rows_that_both_have(moved, expected):
    earlier = [np.arange(10), np.arange(10, 60)]
    present = [np.r_[:moved, 10:40], np.r_[moved:10, 100:200]]
    assert matches(earlier, present) == expected


def workbook(**sheets):
    with pd.ExcelWriter("book.xlsx") as book:
        for name, frame in sheets.items():
            frame.to_excel(book, sheet_name=name, index=False)
    tab = Tab(FormDispatcher(lang="en"))
    tab.upload("open", {"book.xlsx": Path("book.xlsx").read_bytes()})
    return tab


def test_each_sheet_keeps_its_own_rows_and_names_also_after_a_restart(survey):
    tab = with_words(workbook(first=survey, second=survey))
    tab.ask("change", drop_rows="7", drop_where=["지역=Jeju"])
    assert tab.ask("change", sheet="first")["options"]["drop_rows"] == "7" and not tab.shown["has_rows_aside"]
    shown = tab.ask("change", sheet="second")
    assert shown["has_rows_aside"] and shown["options"]["drop_rows"] is shown["options"]["drop_where"] is None
    assert tab.names() == [""] * 3 and tab.view["earlier"]["names"] == NAMES
    tab.ask("change", drop_rows="9")
    tab.ask("change", sheet="absent")

    again = Tab(FormDispatcher(lang="en"))
    again.upload("open", {"book.xlsx": Path("book.xlsx").read_bytes()})
    gone_on(again)
    options = again.ask("change", sheet=None)["options"]
    assert (options["drop_rows"], options["drop_where"]) == ("7", ["지역=Jeju"]) and words(again) == ALL_WORDS
    assert again.ask("change", sheet="second")["options"]["drop_rows"] == "9"


def test_a_workbook_saved_again_is_known_by_the_sheet_that_was_used(survey):
    tab = workbook(other=survey.iloc[:, 3:], data=survey)
    tab.ask("change", drop_rows="3")
    tab.ask("change", sheet="data", drop_rows="7")
    again = workbook(other=survey.iloc[::-1, 3:], data=survey)
    shown = gone_on(again)
    assert (shown["options"]["sheet"], shown["options"]["drop_rows"]) == ("data", "7")
    assert "another sheet" in shown["remark"] and again.ask("change", sheet=None)["options"]["drop_rows"] is None


def corrected(frame):
    frame = frame.copy()
    frame.loc[10, "만족도"] += 0.1
    return frame


CHANGES = {
    "corrected": (corrected, True),
    "added below": (lambda frame: pd.concat([frame, frame[:2].assign(고객번호=["061", "062"])]), True),
    "sorted": (lambda frame: frame.sort_values("소득"), False),
    "sorted and numbered again": (lambda frame: frame[::-1].assign(고객번호=frame["고객번호"].to_numpy()), False),
    "deleted": (lambda frame: frame.drop(index=1), False),
    "inserted": (lambda frame: pd.concat([frame[:1].assign(고객번호="000"), frame]), False),
}


@pytest.mark.parametrize(("change", "is_same"), CHANGES.values(), ids=CHANGES)
def test_a_file_saved_again_keeps_row_numbers_only_for_the_same_rows(named, survey, change, is_same):
    named.edit(지역={"label": "Region"})
    named.ask("tick_rows", numbers=[7, 9], is_in=False)
    tab = opened(change(survey))
    assert [offer["other_file"] for offer in tab.shown["kept"]] == ["a.csv"]
    shown = gone_on(tab)
    assert shown["options"]["drop_rows"] == ("7,9" if is_same else None)
    assert ("(7, 9)" in shown["remark"]) == ("not carried over" in shown["remark"]) == (not is_same)
    assert words(tab) == (ALL_WORDS if is_same else ([""] * 3, ""))
    assert tab.view["earlier"] == (NOTHING if is_same else {"names": NAMES, "reasons": ["Clear"]})
    assert "Region" in [line["label"] for line in tab.look("variables")["lines"]]
    assert tab.ask("look", step="file")["kept"] == []
    assert [offer["other_file"] for offer in opened(survey).shown["kept"]] == [None, "a.csv"]


def test_a_row_past_the_end_and_a_value_that_no_row_has_any_more_block_nothing(survey):
    opened(survey).ask("change", drop_rows="61", drop_where=["지역=Jeju", "성별=1"])
    shown = gone_on(opened(survey[survey["지역"] != "Jeju"]))
    assert (shown["options"]["drop_rows"], shown["options"]["drop_where"]) == (None, ["성별=1"])
    assert "error" not in shown["view"]


def test_rows_that_only_a_changed_column_tells_apart_may_have_changed_places():
    frame = pd.DataFrame({"a": [1, 1, 2, 3], "b": list("xxyy"), "c": [5, 6, 7, 8], "same": 0, "too": 0})
    earlier = fingerprint_of(read_source(frame))
    assert unmoved_rows(read_source(frame.assign(c=[6, 5, 7, 8])), earlier).tolist() == [False, False, True, True]
    assert not unmoved_rows(read_source(frame.assign(a=[3, 2, 1, 1], b=list("yyxx"))), earlier).any()
    twins = read_source(frame[["a", "b"]])
    assert unmoved_rows(twins, fingerprint_of(twins)).all()
    half = read_source(frame[["a", "c"]].assign(a=[3, 2, 1, 1]))
    assert not unmoved_rows(half, fingerprint_of(read_source(frame[["a", "c"]]))).any()


def with_stored_choices(**changes):
    shutil.copytree(STORED / "choices", "clusterval-choices")
    (path,) = Path("clusterval-choices").iterdir()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")
    tab = Tab(FormDispatcher(lang="en"))
    tab.upload("open", {"customers.csv": (STORED / "customers.csv").read_bytes()})
    return tab


def test_choices_of_format_1_open_and_their_names_then_outlive_a_change():
    tab = with_stored_choices()
    assert tab.shown["kept"][0]["words"] == [*NAMES, "Clear"]
    assert gone_on(tab)["options"]["drop_rows"] == "5" and tab.names() == NAMES
    tab.ask("tick_rows", numbers=[9], is_in=False)
    assert words(tab) == ALL_WORDS


def test_choices_of_a_later_format_are_left_alone():
    assert with_stored_choices(format=99).shown["kept"] == []


@pytest.fixture
def user(tab, address, survey):
    survey.to_csv("a.csv", index=False)
    user = User(tab, "en")
    user.begin(address, "a.csv")
    return user


def test_earlier_words_are_put_back_with_a_click(user, tab):
    user.press("to_variables", "to_clusters")
    user.name(*NAMES)
    user.type(tab.get_by_label(user.words("reason")), "Clear")
    user.choose(2)
    assert tab.get_by_text(user.words("named_others")).is_visible()
    user.click(tab.get_by_role("button", name="Clear", exact=True))
    offer = tab.locator(".cluster .earlier button").first
    name = offer.inner_text()
    user.click(offer)
    assert name in [box.input_value() for box in tab.locator(".cluster label input").all()]
    assert tab.get_by_label(user.words("reason")).input_value() == "Clear"


def test_back_and_forward_move_between_the_steps(user, tab):
    def arrives(move, step):
        move()
        tab.get_by_role("main", name=user.words(f"step_{step}")).wait_for()
        user.settle()

    user.press("to_variables", "to_clusters", "cases")
    for step in ("clusters", "variables", "file"):
        arrives(tab.go_back, step)
    arrives(tab.go_forward, "variables")
    arrives(tab.reload, "variables")
    arrives(tab.go_forward, "clusters")
    user.name("Twin", "Twin")
    arrives(tab.go_forward, "cases")
    arrives(lambda: user.press("back"), "clusters")


def test_the_cells_behind_a_value_follow_undo(user, tab, survey):
    def edit(**edits):
        tab.evaluate("async (edits) => (await import('form/store.js')).send('edit', { edits })", edits)
        user.settle()

    age, joy = survey.loc[0, ["나이", "만족도"]]
    user.press("cases")
    edit(나이={"scale": "S"}, 만족도={"scale": "S"})
    edit(나이={"missing": [f"{age:g}"]})
    headings = tab.locator(".case-list thead th").all_inner_texts()
    column = next(place for place, text in enumerate(headings) if text.startswith("S"))
    tab.locator(".case-list tbody tr").first.locator("> *").nth(column).click()
    expect(tab.locator(".origin h2")).to_have_text(f"S = {joy:g}")
    user.press("undo")
    expect(tab.locator(".origin h2")).to_have_text(f"S = {(age + joy) / 2:g}")
    user.press("undo")
    expect(tab.locator(".origin")).to_have_count(0)


def test_a_name_that_is_still_being_typed_survives_a_reload(user, tab):
    user.press("to_variables", "to_clusters")
    box = tab.get_by_label(user.words("name_of", n=1), exact=True)
    box.click()
    tab.keyboard.type("Thrifty")
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.reload()
    expect(box).to_have_value("Thrifty")
