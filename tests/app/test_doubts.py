"""Doubts that the form must let the user answer, in Chromium."""

from pathlib import Path

import numpy as np
import pandas as pd
from playwright.sync_api import expect

from tests.app.driving import User
from tests.data.test_quiet_mistakes import cancelled, gaps, log, with_trust, without_diagonal


def begun(tab, address, frame, lang="en"):
    frame.to_csv("table.csv", index=False)
    user = User(tab, lang)
    user.begin(address, Path("table.csv"))
    return user


def test_a_matrix_with_a_blank_diagonal_waits_for_an_answer(tab, address):
    user = User(tab, "en")
    user.begin(address, without_diagonal(gaps() / 64, Path("matrix.csv")))
    expect(user.button("to_variables")).to_be_disabled()
    user.press("answer_alike")
    expect(tab.locator("main")).to_contain_text("read as similarities")
    user.pick("option_similarities", "no")
    expect(tab.locator("main")).to_contain_text("read as distances")
    expect(user.button("to_variables")).to_be_enabled()


def test_larger_values_beside_a_blank_diagonal_can_be_read_as_similarities(tab, address):
    user = User(tab, "en")
    user.begin(address, without_diagonal(gaps(), Path("matrix.csv")))
    user.press("answer_no_diagonal")
    expect(tab.locator("main")).to_contain_text("was read as similarities")


def test_lines_with_a_date_of_cancelling_can_be_left_out(tab, address):
    frame = cancelled("취소일시", log().Date)
    user = begun(tab, address, frame, "ko")
    user.click(user.button("by_column", column="Customer"))
    user.press("log_undone_out")
    kept = frame[frame["취소일시"].isna()]
    expect(tab.locator(".log")).to_contain_text(f"{kept.Amount.sum():,}")
    expect(tab.get_by_label("값 있음")).not_to_be_checked()
    expect(tab.locator("footer")).to_contain_text(f"사용 {kept.Customer.nunique()}명")


def test_a_reversal_on_a_shorter_range_is_a_doubt(tab, address):
    user = begun(tab, address, with_trust(1, 4))
    user.press("to_variables")
    user.click(user.button("make_scales", n=2))
    user.select("Trust1", "Trust4")
    user.click(tab.get_by_label("Reverse: Trust2"))
    expect(tab.locator(".doubts")).to_contain_text("Reversed on 1 ~ 4")


def test_dashes_that_are_zeros_join_the_range(tab, address):
    frame = pd.DataFrame({"fires": np.resize(["-", *range(1, 20)] + ["-"] * 10, 60)})
    user = begun(tab, address, frame.assign(area=np.linspace(1, 9, 60) ** 2))
    user.press("to_variables")
    expect(tab.locator("main")).to_contain_text("0 ~ 19")
