"""The card for logs, in Chromium on the real server."""

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.app.driving import User
from tests.data.test_logs import by_pandas, shop


def opened(tab, address, path, lang):
    user = User(tab, lang)
    user.begin(address, path)
    user.click(user.button("by_column", column="CustomerID"))
    return user


def part(user, name):
    label = user.page.locator(f"span:text-is('{user.words(name)}')")
    return user.page.locator(".log .part").filter(has=label).locator("select")


def choose(user, name, **choice):
    part(user, name).select_option(**choice)
    user.settle()


def test_a_shops_export_from_the_offer_to_the_download(tab, address, tmp_path):
    frame = shop(0).assign(Shipped=lambda own: own.InvoiceDate + pd.Timedelta(days=3))
    frame.fillna({"CustomerID": "Guest"}).to_csv(tmp_path / "shop.csv", index=False)
    user = opened(tab, address, tmp_path / "shop.csv", "en")
    card = tab.locator(".log")
    shown = [part(user, f"option_{name}").input_value() for name in ("date", "order", "price", "quantity")]
    assert shown == ["InvoiceDate", "InvoiceNo", "UnitPrice", "Quantity"]

    expect(card.get_by_role("alert")).to_contain_text("Several columns hold dates")
    expect(tab.locator("footer .primary")).to_be_disabled()
    user.click(user.button("log_confirm", choice="InvoiceDate"))
    expect(card.get_by_role("alert")).to_have_count(0)

    expect(card).to_contain_text(f"Without a customer: {frame.CustomerID.isna().sum()} lines")
    user.click(tab.get_by_label(user.words("log_nobody")))
    expect(card).not_to_contain_text("Without a customer")
    user.click(tab.get_by_label(user.words("log_nobody")))

    name = card.locator("h3").inner_text().split(", ")[1]
    expected = by_pandas(frame)
    expect(card.locator(".working")).to_contain_text(f"recency = {expected.recency[name]:.0f} day")
    choose(user, "option_amount", value="none")
    expect(card.locator(".working")).not_to_contain_text("money")
    choose(user, "option_amount", label=user.words("log_product"))
    expect(card.locator(".working")).to_contain_text(f"= {expected.money[name]:,.2f}".removesuffix(".00"))

    user.press("step_report")
    back = pd.read_excel(user.download("xlsx", tmp_path), engine="openpyxl").set_index("CustomerID").sort_index()
    assert back.money.tolist() == pytest.approx(expected.money.sort_index().tolist())


def test_dates_in_doubt_on_a_phone_in_korean(tab, address, tmp_path):
    frame = shop(1).assign(InvoiceDate=lambda own: own.InvoiceDate.dt.strftime("01/%m/%Y"))
    frame.loc[5, "InvoiceDate"] = "01/01/2052"
    frame.to_csv(tmp_path / "dates.csv", index=False)
    tab.set_viewport_size({"width": 360, "height": 740})
    user = opened(tab, address, tmp_path / "dates.csv", "ko")
    card = tab.locator(".log")
    expect(card.get_by_role("alert")).to_contain_text("여러 순서")
    choose(user, "option_dates", value="dmy")
    expect(card).to_contain_text("2025-01-01부터 2025-12-01까지")
    assert tab.evaluate("document.querySelector('main').scrollWidth") <= 360

    user.press("log_keep_dates")
    expect(card).to_contain_text("2025-01-01부터 2052-01-01까지")
    user.press("log_not")
    expect(user.button("by_column", column="CustomerID")).to_be_visible()


def test_lines_that_go_on_from_the_order_above(tab, address, tmp_path):
    frame = pd.DataFrame({"CustomerID": [f"C{row % 20}" for row in range(90)], "Date": "2026-01-05", "Amount": 10})
    frame.loc[[4, 5, 30], ["CustomerID", "Date"]] = None
    frame.to_csv(tmp_path / "shop.csv", index=False)
    user = opened(tab, address, tmp_path / "shop.csv", "en")
    expect(tab.locator(".log")).to_contain_text("Without a customer: 3 lines")
    user.press("log_goes_on")
    expect(tab.locator(".log")).not_to_contain_text("Without a customer")
