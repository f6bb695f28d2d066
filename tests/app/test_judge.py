"""Judge my clusters, and the views of step 3."""

import docx
import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn.metrics import silhouette_score

import clusterval as cv
from clusterval.app.form import why_suggested
from clusterval.app.form.dispatcher import FormDispatcher
from clusterval.examples import example_frame
from clusterval.wording.catalogue import Voice
from tests.app.driving import User
from tests.app.tab import Tab
from tests.report.test_outside import GYM, SOLUTIONS, VARIABLES, saved_by_spss

SAY = Voice("en")
Z = (GYM[VARIABLES] - GYM[VARIABLES].mean()) / GYM[VARIABLES].std()


@pytest.fixture
def judging():
    tab = Tab(FormDispatcher(GYM, "en", k="2-3", scale="log"), "file")
    tab.ask("judge", labels=tab.view["solutions"])
    return tab


def test_nothing_is_scored_until_the_user_has_picked_a_scaling(judging):
    assert judging.look("report")["error"]["code"] == "scale_unanswered"
    assert judging.ask("download", kind="docx")["error"]["code"] == "scale_unanswered"
    view = judging.look("clusters")
    assert "clusters" not in view and view["judge"]["labels"] == SOLUTIONS
    assert [row["scale"] for row in view["judge"]["scalings"]][0] == "standard"
    scores = [own["scores"]["silhouette"] for own in judging.ask("change", scale="standard")["view"]["candidates"]]
    assert scores == [f"{silhouette_score(Z, GYM[name]):.2f}" for name in SOLUTIONS]


def test_the_fits_are_those_of_the_logarithms_once_some_are_taken(judging):
    before = judging.look("variables")["judge"]
    after = judging.ask("change", log=["age"])["view"]["judge"]
    logged = GYM[VARIABLES].assign(age=np.log1p(GYM.age))
    assert after["scalings"][1]["cells"][0]["score"] == f"{silhouette_score(logged, GYM.CLU2_1):.2f}"
    assert [row["scale"] for row in before["scalings"] if row["is_suggested"]] == ["standard"]


def test_a_method_goes_to_the_solutions_that_have_none_and_clustering_afresh_forgets_it(judging):
    judging.look("variables")
    judging.ask("made_by", column="CLU2_1", words="ward")
    assert judging.view["judge"]["makers"] == {"CLU2_1": "ward", "CLU4_1": "ward", "QCL_1": "kmeans"}
    judging.ask("change", scale="range", noise="1")
    assert judging.view["judge"]["noise"] == "1"
    options = judging.ask("judge", labels=[])["options"]
    assert [options[name] for name in ("labels", "scale", "made_by")] == [None] * 3


def test_the_reason_for_the_star_is_about_this_very_case():
    values = np.r_[np.arange(30), np.arange(30) + 40, 500, 501]
    study = cv.sweep(values, "2-3")
    assert "k = 2 scores 0.9" in (why := " ".join(why_suggested.reasons(study, study[3], SAY))) and "60, 2 cases" in why
    plain = cv.sweep(values[:-2], "2-3")
    assert why_suggested.reasons(plain, plain[2], SAY) == []

    halves = np.arange(60) // 30
    # "b" is higher only for leaving out the hard rows, and on the others the two are the same.
    noisy = cv.compare(np.arange(60), {"a": halves, "b": np.where(abs(np.arange(60) - 30) < 5, -1, halves)})
    assert "as noise" in why_suggested.reasons(noisy, noisy.leader, SAY)[0]


def test_a_topic_lists_all_its_texts():
    frame = example_frame("inquiries", "en")
    tab = Tab(FormDispatcher(frame, "en", k="3"), "clusters")
    cases = tab.ask("inside")["linked"]["cases"]
    assert sorted(cases["text"]) == sorted(
        max((cells for _, cells in frame.astype(str).items()), key=lambda own: own.str.len().sum())
    )
    assert tab.ask("case", row=cases["row"][0])["text"] == cases["text"][0]


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_three_saved_solutions_become_a_word_document_in_few_clicks(tab, address, tmp_path, lang):
    user = User(tab, lang)
    tab.add_init_script(
        "addEventListener('click', (event) => { window.clicks = (window.clicks ?? 0) + event.isTrusted })"
    )
    tab.goto(f"{address.replace('/start?', '/form?')}&lang={lang}&way=judge")
    expect(tab.get_by_text(user.words("judge_welcome"))).to_be_visible()
    user.give("choose_file", saved_by_spss(tmp_path / f"{lang}.sav"))
    user.press("judge", "judge_use")
    expect(tab.get_by_role("radio", name=user.words("scale_saved"))).to_be_checked()
    user.press("to_judge")
    user.click(tab.locator(".candidates").get_by_role("button", name="QCL_1"))
    user.press("to_report")
    document = docx.Document(user.download("docx", tmp_path))
    text = "\n".join(paragraph.text for paragraph in document.paragraphs)
    assert tab.evaluate("clicks") < 12
    assert f"{silhouette_score(Z, GYM.QCL_1):.2f}" in text and "Long stayers" in text and "___" not in text
    assert len(document.inline_shapes) >= 3


def test_some_variables_are_logged_by_ticking_them(tab, address, tmp_path):
    GYM[VARIABLES].to_csv(tmp_path / "gym.csv", index=False)
    user = User(tab, "en")
    user.begin(address, tmp_path / "gym.csv")
    user.press("step_clusters")
    tab.get_by_text(user.words("more_method")).click()
    user.click(tab.get_by_role("checkbox", name="age"))
    expect(tab.get_by_text("age first log-transformed")).to_be_visible()


def test_cards_flow_tree_and_cross_table_lead_to_the_cases(tab, address, tmp_path):
    GYM[VARIABLES].to_csv(tmp_path / "gym.csv", index=False)
    user = User(tab, "en")
    user.begin(address, tmp_path / "gym.csv")
    user.press("step_clusters")
    user.pick("option_algorithm", "ward")
    user.choose(2)
    status = tab.locator("linked-plot").get_by_role("status")
    tab.locator(".cluster .profile").first.click()
    expect(status).to_have_text(f"Selected: {GYM.CLU2_1.value_counts().max()} of 150")
    user.name("Most")
    expect(tab.locator(".working h3")).to_have_text("Most")
    expect(tab.locator(".tree b")).to_have_text("k = 2")

    tab.get_by_text(user.words("cross_table")).click()
    tab.locator(".crossing select").last.select_option("k=4")
    counts = pd.crosstab(GYM.CLU2_1, GYM.CLU4_1).to_numpy()
    expect(tab.locator(".crossing td button")).to_have_count(4)
    tab.locator(".crossing td button").first.click()
    expect(status).to_have_text(f"Selected: {counts[counts.sum(axis=1).argmax()].max()} of 150")
    user.click(tab.locator(".levels button", has_text="k = 4"))
    expect(tab.locator(".tree b")).to_have_text("k = 4")
    tab.locator(".flow .box").first.click()
    expect(status).to_have_text(f"Selected: {counts.sum(axis=1).max()} of 150")
    tab.set_viewport_size({"width": 360, "height": 640})
    assert tab.locator("main").evaluate("(main) => main.scrollWidth") <= 360
