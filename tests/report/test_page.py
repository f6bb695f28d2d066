"""report.html in a browser."""

import pytest

import clusterval as cv


@pytest.fixture(scope="module")
def address(penguins, tmp_path_factory):
    report = cv.Report(penguins, "en", choose=4, quick=True)
    return (report.save(tmp_path_factory.mktemp("page"), "html") / "report.html").as_uri()


def test_copying_a_table_takes_its_note(page, address):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(address)
    page.locator("caption", has_text="Cluster means of").get_by_role("button").click()
    page.get_by_label("✓").wait_for()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[1].startswith("bill_length_mm\tM (SD)\t43.92 (5.46)\t") and lines[-1].startswith("Note. M (SD)")


def test_on_a_phone_a_wide_table_keeps_its_first_column_in_view(page, address):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(address)
    wide = page.locator(".scroll", has_text="Cluster means of")
    assert wide.evaluate("box => { box.scrollLeft = 2000; return box.scrollLeft; }") > 100
    assert wide.locator("td").first.bounding_box()["x"] >= 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
