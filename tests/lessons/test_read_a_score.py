"""The page that reads a score, its table of data without clusters, and the summary."""

import re
from itertools import product
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from sklearn.metrics import davies_bouldin_score, silhouette_score

import clusterval as cv
from clusterval.lessons import no_clusters
from clusterval.lessons.extras import extra_pages
from clusterval.wording.catalogue import LANGUAGES

TABLE = no_clusters.stored().set_index(["kind", "variables", "rows", "k"]).sort_index()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("pages")
    for name, lang in product(["read_a_score", "summary"], LANGUAGES):
        (out / f"{name}.{lang}.html").write_text(extra_pages()[name].page(lang), encoding="utf-8")
    return out


@pytest.fixture
def visit(page, folder):
    page.context.set_offline(True)
    return lambda name, lang="en": page.goto((folder / f"{name}.{lang}.html").as_uri())


ENTER = """(form, values) => {
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.dispatchEvent(new Event("input"));
    return document.getElementById("verdict").textContent;
}"""


def enter(page, **values):
    return page.locator("#asked").evaluate(ENTER, values)


def shown_row(page, kind):
    return [float(cell) for cell in page.locator(f"[data-kind={kind}] td").all_inner_texts()]


def test_the_table_is_whole():
    cells = product(no_clusters.KINDS, no_clusters.VARIABLES, no_clusters.SAMPLES, no_clusters.KS)
    assert list(TABLE.index) == sorted(cells) and (TABLE > 0).drop(columns="sd").all(axis=None)


@pytest.mark.parametrize("cell", [("independent", 2, 300), ("even", 1, 100), ("correlated", 10, 300)])
def test_the_table_is_what_the_library_computes(cell):
    assert no_clusters.measured(*cell).to_numpy() == pytest.approx(TABLE.loc[cell].to_numpy(), rel=0.02, abs=0.01)


def test_the_table_agrees_with_a_sweep_of_data_drawn_another_way():
    points = np.random.default_rng(5).multivariate_normal(np.zeros(4), (np.eye(4) + 1) / 2, 1000)
    scores = cv.sweep(points, k=2).table().loc["k=2"]
    usual = TABLE.loc["correlated", 4, 1000, 2]
    assert scores["silhouette"] == pytest.approx(usual["silhouette"], abs=0.025)
    assert scores["davies_bouldin"] == pytest.approx(usual["davies_bouldin"], abs=0.08)
    assert TABLE.loc[("even", 1, 1000, 2), "davies_bouldin"] == pytest.approx((1 / 8 + 1 / 8) / (1 / 2), abs=0.02)


def test_the_band_is_the_library_s(page, visit):
    visit("read_a_score")
    for score in [-1, 0.25, 0.254, 0.255, 0.504, 0.505, 0.7, 0.705, 1]:
        enter(page, silhouette=score)
        assert page.locator("#band .marked").get_attribute("data-band") == cv.band(score)
    assert page.locator("#band td:first-child").all_inner_texts() == ["0.71–1.00", "0.51–0.70", "0.26–0.50", "≤ 0.25"]


def test_the_table_is_read_at_its_cells_between_them_and_not_where_it_would_flatter(page, visit):
    visit("read_a_score")
    enter(page, silhouette=0.41, k=4, variables=2, rows=100)
    s, sd, db = TABLE.loc["even", 2, 100, 4]
    assert shown_row(page, "even") == pytest.approx([s, s + 2 * sd, db], abs=0.0051)
    enter(page, k=2, variables=14, rows=55)  # each about halfway, on a logarithmic scale
    s, sd, db = TABLE.loc["independent", [10, 20], [30, 100], 2].mean()
    assert shown_row(page, "independent") == pytest.approx([s, s + 2 * sd, db], abs=0.02)
    enter(page, variables=700, rows=50_000)
    assert "variables: 50; rows: 1,000" in page.locator("#nearest").inner_text()
    for size in [{"k": 2, "rows": 29}, {"k": 11, "rows": 300}]:
        assert "no figures" in enter(page, **size) and not page.locator("#usual").is_visible()
        assert "without clusters" not in page.locator("#sentence").inner_text()


def test_the_same_score_reads_differently_with_fewer_variables(page, visit):
    visit("read_a_score")
    assert "It is higher than" in enter(page, silhouette=0.41, k=2, variables=10, rows=300)
    assert "Some kinds" in enter(page, variables=2)
    assert "no evidence of groups" in enter(page, variables=1)
    assert page.locator("#sentence").inner_text().startswith("The 300 cases were divided into 2 clusters on one var")


def test_the_picture_has_the_score(page, visit):
    visit("read_a_score")
    for silhouette, db, k in [(0.41, "", 3), (0.05, 9, 2), (0.9, "", 10), ("", 1.2, 4)]:
        enter(page, silhouette=silhouette, daviesBouldin=db, k=k)
        link = parse_qs(urlsplit(page.locator("#play").get_attribute("href")).fragment)
        x, y, labels = (np.array(link[name][0].split(","), float) for name in "xyc")
        score = silhouette_score if silhouette else davies_bouldin_score
        assert score(np.c_[x, y], labels) == pytest.approx(silhouette or db, abs=0.005) and len(set(labels)) == k


@pytest.mark.parametrize("lang", LANGUAGES)
def test_bad_input_gets_a_reason_and_no_reading(page, visit, lang):
    visit("read_a_score", lang)
    sound = {"silhouette": 0.4, "daviesBouldin": "", "k": 3, "variables": 4, "rows": 300}
    faults = [{"silhouette": 41}, {"daviesBouldin": -1}, {"k": 1}, {"variables": 2.5}, {"rows": "12,34"}, {"rows": 3}]
    reasons = set()
    for fault in [*faults, {"silhouette": ""}]:
        reasons.add(enter(page, **sound | fault))
        assert page.locator("main > section:visible").count() == 0
    assert len(reasons) == 7


def test_it_starts_empty_and_says_only_what_was_entered(page, visit):
    visit("read_a_score")
    assert page.locator("main > section:visible").count() == 0
    assert not any(box.input_value() for box in page.get_by_role("textbox").all())
    sentence = page.locator("#sentence")
    enter(page, silhouette="−0,35")
    assert re.findall(r"[−\d.]*\d", sentence.inner_text()) == ["−0.35", "1990"]
    enter(page, silhouette="", daviesBouldin="1,2", rows="N = 1,200")
    assert re.findall(r"[\d.,]*\d", sentence.inner_text()) == ["1,200", "1.20"]
    enter(page, silhouette=".41", k=3, variables=4)
    assert "k-means with 3 clusters and Euclidean distance" in sentence.inner_text()
    assert "standardised data without clusters (1,000 cases, 4 variables)" in sentence.inner_text()
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("getSelection().toString()") == sentence.inner_text()
    page.locator("#copied:not(:empty)").wait_for()


def test_twostep_s_score_is_not_read_as_the_usual_one(page, visit):
    visit("read_a_score")
    enter(page, silhouette=0.41)
    page.get_by_role("checkbox").check()
    assert [section.get_attribute("id") for section in page.locator("main > section:visible").all()] == ["writing"]
    assert "cluster centres, was 0.41" in page.locator("#sentence").inner_text()
    to_centres = abs(np.array([[1], [2], [3], [8], [9], [12]]) - [2, 29 / 3])
    by_centres = np.mean(1 - to_centres.min(axis=1) / to_centres.max(axis=1))
    assert f"score {by_centres:.2f} by centres" in page.locator("main").inner_text()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_both_fit_a_phone_with_linked_headings_and_the_summary_one_sheet(page, visit, lang):
    page.set_viewport_size({"width": 360, "height": 740})
    for name in ["read_a_score", "summary"]:
        visit(name, lang)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("h1, h2").count() == page.locator(":is(h1, h2)[id] > .anchor").count() > 6
    pdf = page.pdf(prefer_css_page_size=True)
    assert pdf.count(b"/MediaBox") == pdf.count(b"/MediaBox [0 0 594.9") == 1


def test_numbers_are_read_as_papers_print_them(page, visit):
    visit("read_a_score")
    plain = enter(page, silhouette="0.41", k="3", variables="4", rows="1200")
    for score in ["0·41", ".41**", "0.41 ± 0.03", "s = .41 (.38, .44)", "０．４１"]:
        assert enter(page, silhouette=score) == plain
    for rows in ["1,200명", "1 200", "N = 1.200", "1200 cases"]:
        assert enter(page, k="3개", rows=rows) == plain
    assert "0.41" in plain
