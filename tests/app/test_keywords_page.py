"""Striking and restoring keywords, in Chromium."""

import json
from zipfile import ZipFile

from clusterval.examples import example_frame
from tests.app.driving import User, serving


def test_a_click_strikes_or_restores_a_word_and_the_report_keeps_it(page, tmp_path):
    frame = example_frame("inquiries", "en")[["text"]]
    frame.loc[frame.text.str.contains("parcel"), "text"] += " It came by Zqpost again."
    frame.assign(user=[f"u{row}" for row in range(90)]).to_csv(tmp_path / "a.csv", index=False)
    page.set_default_timeout(120_000)
    user = User(page, "en")
    with serving(tmp_path, "start", "--lang", "en") as address:
        user.begin(address, tmp_path / "a.csv")
        user.press("step_variables")
        if user.button("accept_all").count():
            user.press("accept_all")
        user.press("step_clusters")
        user.click(user.button("restore_word", word="zqpost"))
        user.click(user.button("strike_word", word="account"))
        user.type(page.get_by_label(user.words("strike_other")), "payment")
        user.click(user.button("undo_word", word="payment"))
        user.pick("option_writer", "user")
        assert user.button("strike_word", word="zqpost").count() == 1
        assert user.button("strike_word", word="account").count() == 0
        user.press("step_report")
        assert {"zqpost ×", "payment ×"} <= set(page.locator(".printed button").all_inner_texts())
        with ZipFile(user.download("zip", tmp_path)) as folder:
            record = json.loads(folder.read("record.json"))
    keywords = {word for words in record["keywords"].values() for word in words}
    assert {"zqpost", "payment"} <= keywords and "account" not in keywords
    assert [record["settings"][name] for name in ("strike", "restore", "writer")] == [["account"], ["zqpost"], "user"]
