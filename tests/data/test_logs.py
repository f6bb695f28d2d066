"""A log becomes one row for each customer, as plain pandas would make it."""

import pickle

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.cli import main
from clusterval.data.read.source import read_source
from clusterval.logs.identifiers import customer_columns
from clusterval.logs.reading import log_reading
from clusterval.wording.catalogue import Voice

RFM = ["recency", "frequency", "money"]


def log(seed, start="2031-01-01", n=1_500):
    """A line for each purchase."""
    rng = np.random.default_rng(seed)
    dates = pd.Timestamp(start) + pd.to_timedelta(rng.integers(0, 300, n), "D")
    customers = [f"C{number:03}" for number in (300 * rng.random(n) ** 2).astype(int)]
    amounts = rng.lognormal(3, 1, n).round(2)
    return pd.DataFrame({"customer": customers, "date": dates, "amount": amounts, "rating": rng.integers(1, 6, n)})


def shop(seed, start="2025-01-01", days=360, orders=250):
    """A line for each product, with refunds, gifts, guests, and customers whose names differ only in case."""
    rng = np.random.default_rng(seed)
    names = np.array([f"{letters}{number}" for number in range(500, 530) for letters in ("ab", "AB")] + [None] * 6)
    frame = pd.DataFrame({"InvoiceNo": 70_000 + np.arange(orders), "CustomerID": rng.choice(names, orders)})
    frame["InvoiceDate"] = pd.Timestamp(start) + pd.to_timedelta(rng.integers(0, 3 * days, orders) * 8, "h")
    frame = frame.loc[frame.index.repeat(rng.integers(1, 4, orders))].sample(frac=1, random_state=seed)
    frame["Quantity"] = rng.choice([-9, -1, 1, 2, 3, 4], len(frame), p=[0.06, 0.06, 0.22, 0.22, 0.22, 0.22])
    frame["UnitPrice"] = rng.choice([0, 0.5, 1.25, 4, 12.5, 30], len(frame))
    return frame.reset_index(drop=True)


def by_pandas(frame, order="InvoiceNo"):
    lines = frame.assign(amount=frame.Quantity * frame.UnitPrice, day=frame.InvoiceDate.dt.normalize())
    purchases = lines[lines.amount > 0].groupby("CustomerID")
    figures = {"recency": (lines.day.max() - purchases.day.max()).dt.days, "frequency": purchases[order].nunique()}
    return pd.DataFrame(figures | {"money": lines.groupby("CustomerID").amount.sum()})


def figures(table):
    return table.features.set_axis(table.names.iloc[:, 0][table.used]).sort_index()


def read(frame, by="CustomerID", **options):
    return cv.read_table(frame, by=by, **{"yes": True} | options)


def doubts(frame, by="CustomerID", **options):
    with pytest.raises(cv.OpenQuestions) as questions:
        read(frame, by, yes=False, **options)
    return questions.value.message("en")


@pytest.mark.parametrize("seed", range(24))
def test_random_logs_give_what_pandas_gives_and_every_line_is_counted(seed, tmp_path):
    frame = shop(seed, days=[20, 360, 900][seed % 3], orders=[90, 250][seed % 2])
    written = ["%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M", "%m/%d/%y %I:%M %p", "%d-%b-%y %H:%M"][seed % 4]
    file = frame.assign(InvoiceDate=frame.InvoiceDate.dt.strftime(written))
    if seed % 5 < 2:
        file = file.drop(columns="InvoiceNo")
    if seed % 7 < 3:
        file["Amount"] = file.pop("Quantity") * file.pop("UnitPrice")
    file.to_csv(tmp_path / "log.csv", index=False)
    table = read(tmp_path / "log.csv", dates="mdy" if seed % 4 == 2 else None)

    everyone = by_pandas(frame, "InvoiceNo" if "InvoiceNo" in file else "InvoiceDate")
    expected = everyone.query("frequency > 0 and money > 0").sort_index()
    assert list(table.features) == RFM and list(figures(table).index) == list(expected.index)
    assert figures(table).to_numpy() == pytest.approx(expected.to_numpy())

    account = table.grouping.account
    guests = frame[frame.CustomerID.isna()]
    assert (account.no_customer.lines, account.with_customer.lines) == (len(guests), len(frame) - len(guests))
    assert account.no_customer.sales == pytest.approx((guests.Quantity * guests.UnitPrice).sum())
    assert account.no_purchase.customers == everyone.frequency.isna().sum()
    assert account.refunded.customers == len(everyone.query("frequency > 0 and money <= 0"))
    assert account.refunded.lines == frame.CustomerID.isin(everyone.query("frequency > 0 and money <= 0").index).sum()
    assert account.orders == everyone.frequency.sum()


def test_one_customer_by_hand_and_the_reading_shows_the_working():
    lines = [
        ("A1", "kim", "2025-03-01", 2, 10),
        ("A1", "kim", "2025-03-01", 1, 5.5),
        ("A2", "kim", "2025-03-01", 1, 4),
        ("A3", "kim", "2025-03-11", 1, 20),
        ("A3", "kim", "2025-03-25", -1, -20),
        ("A4", "lee", "2025-03-02", 1, 7),
        ("A5", None, "2025-03-31", 1, 13.5),
    ]
    frame = pd.DataFrame(lines, columns=["Order No", "CustomerID", "Date", "Qty", "Price"])
    table = read(frame, columns="recency,frequency,money,mean_order")
    assert figures(table).loc["kim"].tolist() == pytest.approx([20, 3, 29.5, 29.5 / 3])
    for combine, value in {"mean": 29.5 / 3, "min": 4, "max": 25.5}.items():
        codebook = pd.DataFrame({"column": ["money"], "combine": [combine]})
        assert figures(read(frame, codebook=codebook)).money["kim"] == pytest.approx(value)
    text = "\n".join(log_reading(table.grouping, Voice("en")))
    assert "2025-03-01 to 2025-03-31 (31 days)" in text and "6 of 7 lines make 4 orders of 2 customers" in text
    assert "Without a customer: 1 line (sales of 13.50; 27.0%)" in text
    assert "recency = 20 days from the last purchase (2025-03-11)" in text and "frequency = 3 orders" in text
    assert "money = 20 + 5.50 + 4 + 20 − 20 = 29.50" in text
    assert [line.split("  ")[-1].strip() for line in text.splitlines()[-8:-3]] == [
        *["order 1"] * 2,
        "order 2",
        "order 3",
        "refund",
    ]


def test_a_line_without_its_order_number_goes_by_its_time_and_one_without_an_amount_is_a_purchase():
    frame = pd.DataFrame({"who": list("aaaaab"), "no": [1, None, None, None, 2, 3], "paid": [5, 5, 5, 5, None, 2]})
    frame["day"] = ["2025-01-01", "2025-01-01", "2025-01-01", "2025-01-02", "2025-01-05", "2025-01-09"]
    table = read(frame, "who", order="no", amount="paid", date="day", yes=False)
    assert figures(table).loc["a"].tolist() == [4, 4, 20] and table.grouping.account.unpriced == 1


def test_suggested_parts_are_asked_about_once_and_recorded_and_named_ones_are_not():
    assert "order number: InvoiceNo; money: UnitPrice × Quantity" in doubts(shop(0))
    named = {"date": "InvoiceDate", "order": "InvoiceNo", "price": "UnitPrice", "quantity": "Quantity"}
    assert read(shop(0)).settings.of("log") == {"by": "CustomerID", **named}
    assert read(shop(0), yes=False, **named).features.equals(read(shop(0)).features)


def changed(**columns):
    return shop(0).assign(**columns)


@pytest.mark.parametrize(
    ("frame", "option", "answer"),
    [
        (changed(Shipped=lambda f: f.InvoiceDate + pd.Timedelta(days=3)), "date", {"date": "InvoiceDate"}),
        (changed(InvoiceDate=lambda f: "1990-01-" + f.CustomerID.str[-1].replace("0", "10")), "date", {"date": "none"}),
        (shop(0).drop(columns="InvoiceDate"), "date", {"date": "none"}),
        (changed(InvoiceDate=lambda f: f.InvoiceDate.dt.strftime("%m/01/%Y")), "dates", {"dates": "mdy"}),
        (changed(상품주문번호=lambda f: f.index + 5_000), "order", {"order": "InvoiceNo"}),
        (shop(0, days=20).rename(columns={"InvoiceNo": "x"}), "order", {"order": "x"}),
        (changed(Total=lambda f: f.Quantity * f.UnitPrice + 3), "amount", {"amount": "Total"}),
        (shop(0).drop(columns="Quantity"), "amount", {"amount": "none"}),
        (shop(0).rename(columns={"Quantity": "a", "UnitPrice": "b"}), "amount", {"price": "b", "quantity": "a"}),
        (changed(Total=lambda f: f.InvoiceNo % 97).drop(columns="UnitPrice"), "amount", {"amount": "Total"}),
    ],
)
def test_yes_does_not_settle_a_part_in_doubt(frame, option, answer):
    with pytest.raises(cv.InputError, match=f"{option}=") as error:
        read(frame)
    assert f"--{option}" in pickle.loads(pickle.dumps(error.value)).message("ko", keywords=False)
    assert read(frame, **answer).rows_used > 20


def test_the_command_stops_and_names_the_option(tmp_path, capsys):
    shop(0).assign(Shipped=lambda f: f.InvoiceDate[::-1].to_numpy()).to_csv(tmp_path / "log.csv", index=False)
    assert main(["report", str(tmp_path / "log.csv"), "--by", "CustomerID", "--yes", "--out", str(tmp_path / "r")]) == 2
    assert "--date" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"amount": "UnitPrice", "quantity": "Quantity"}, "log_amount_and_price"),
        ({"amount": "CustomerID"}, "log_twice"),
        ({"date": "UnitPrice"}, "log_no_dates"),
        ({"by": None, "date": "InvoiceDate"}, "log_without_by"),
    ],
)
def test_parts_that_cannot_be_meant(options, code):
    with pytest.raises(cv.InputError) as error:
        read(shop(0), **options)
    assert error.value.code == code


def test_a_birthday_a_copy_of_the_date_and_a_discount_change_nothing():
    frame = shop(1)
    number = frame.CustomerID.str[2:].astype(float) - 500
    more = frame.assign(Date_Format=(frame.InvoiceDate - pd.Timestamp("1899-12-30")).dt.days, Age=20.5 + number)
    more.insert(0, "Born", pd.Timestamp("1980-01-01") + pd.to_timedelta(100 * number, "D"))
    more["Discount"] = np.arange(len(frame)) % 7 / 10
    more["Total"] = frame.Quantity * frame.UnitPrice
    table = read(more)
    assert table.features.equals(read(frame).features)
    assert [entry.column for entry in table.codebook.having("outcome")] == ["Age"]


def test_another_column_joins_when_the_user_says_how_to_combine_it():
    frame = log(0)
    ratings = frame.groupby("customer").rating
    named = {"date": "date", "order": "none", "amount": "amount"}
    assert "rating: A customer's values are averaged" in doubts(frame, "customer", columns="amount,rating", **named)
    table = read(frame, "customer", columns="amount,rating,구매빈도,date")
    assert list(table.features) == ["money", "rating", "frequency", "recency"]
    assert figures(table).rating.tolist() == pytest.approx(ratings.mean().tolist())
    lines = pd.DataFrame({"column": ["rating", "money", "recency"], "combine": ["max", "mean", "max"]})
    found = figures(read(frame, "customer", codebook=lines, yes=False, **named))
    days = frame.groupby("customer").date
    assert found.rating.tolist() == ratings.max().tolist()
    assert found.money.tolist() == pytest.approx((frame.groupby("customer").amount.sum() / days.nunique()).tolist())
    assert found.recency.tolist() == (frame.date.max() - days.min()).dt.days.tolist()


def test_a_category_is_each_customers_commonest():
    frame = log(0).assign(shop=lambda own: np.where(own.rating > 2, "web", "store"))
    table = read(frame, "customer")
    expected = frame.groupby("customer", sort=False).shop.agg(lambda own: own.mode().iloc[-1])
    assert table.labels("shop").tolist() == expected.tolist()


@pytest.mark.parametrize("guest", ["비회원", "Guest", "0"])
def test_a_name_for_all_guests_is_a_doubt_and_no_customer(guest):
    frame = shop(0).fillna({"CustomerID": guest})
    assert f"One value ({guest})" in doubts(frame)
    assert read(frame).features.equals(read(shop(0)).features)
    assert read(frame, missing="CustomerID=none").rows_read == read(frame).rows_read + 1


def test_any_other_customer_with_a_great_share_is_a_doubt_and_stays():
    frame = shop(0)
    assert "One customer (" not in doubts(frame)
    is_theirs = frame.InvoiceNo % 4 == 0
    frame.loc[is_theirs, "CustomerID"] = "AB999"
    assert f"One customer (AB999) has {is_theirs.sum()}" in doubts(frame) and "AB999" in figures(read(frame)).index


def test_a_far_off_or_unread_date_is_a_doubt_and_moves_no_recency():
    frame = log(0).astype({"date": str})
    busy = frame[frame.customer == "C000"].sort_values("date").index[:2]
    odd = frame.copy()
    odd.loc[busy, "date"] = ["2052-01-03", "unknown"]
    asked = doubts(odd, "customer")
    assert f"(rows {busy[0]}) the date lies far" in asked and f"(rows {busy[1]}) we cannot read the date" in asked
    assert read(odd, "customer").features.recency.equals(read(frame, "customer").features.recency)
    assert read(odd, "customer", keep_rows=str(busy[0])).features.recency.median() > 7_000
    assert "lies far" in doubts(odd, "customer", keep_rows="hidden,1")
    assert "lies far" not in doubts(odd, "customer", keep_rows="all")
    assert "lies far" not in doubts(odd, "customer", drop_rows=str(busy[0]))


def test_lines_that_are_left_out_count_for_nothing():
    frame = shop(2).assign(Status=lambda own: np.where(own.InvoiceDate > "2025-11-01", "cancelled", "paid"))
    expected = read(frame.query("Status == 'paid'").reset_index(drop=True))
    assert figures(read(frame, drop_where="Status=cancelled")).equals(figures(expected))


@pytest.mark.parametrize("heading", ["고객ID", "CustomerID", "x"])
@pytest.mark.parametrize("as_number", [False, True])
def test_the_offer_goes_to_the_customer_whatever_the_heading(heading, as_number):
    frame = shop(0).dropna()
    if as_number:
        frame["CustomerID"] = frame.CustomerID.str[2:].astype(int) + 17_000
    frame = frame.rename(columns={"CustomerID": heading, "InvoiceNo": "주문번호"})
    assert [column.name for column in customer_columns(read_source(frame))] == [heading]
    assert f"{heading}: Its values repeat, as in a log" in doubts(frame, None)


def test_an_ordinary_table_gets_no_offer(survey):
    towns = [f"town {letter}" for letter in "abcdefghijkl"] * 5
    assert not customer_columns(read_source(survey.assign(town=towns)))


@pytest.mark.parametrize("is_total", [True, False])
def test_an_amount_that_does_not_rise_with_the_quantity_may_be_a_unit_price(is_total):
    rng = np.random.default_rng(0)
    price, quantity = rng.lognormal(3, 0.8, 300).round(2), rng.integers(1, 7, 300)
    days = pd.Timestamp("2025-01-01") + pd.to_timedelta(rng.integers(300, size=300), "D")
    lines = pd.DataFrame({"customer": [f"C{n}" for n in rng.integers(40, size=300)], "date": days.astype(str)})
    lines = lines.assign(quantity=quantity, amount=price * quantity if is_total else price)
    if not is_total:
        with pytest.raises(cv.InputError, match="price of one unit"):
            cv.read_table(lines, by="customer", yes=True)
    named = {} if is_total else {"price": "amount", "quantity": "quantity"}
    money = cv.read_table(lines, by="customer", yes=True, **named).features["money"]
    assert money.sum() == pytest.approx((price * quantity).sum())


def test_the_reading_says_in_which_order_the_dates_were_read():
    frame = shop(0, days=12)
    table = read(frame.assign(InvoiceDate=frame.InvoiceDate.dt.strftime("%d/%m/%Y")), dates="dmy")
    assert any("They were read as day" in line for line in log_reading(table.grouping, Voice("en")))


def _with_order_totals(frame):
    totals = (frame.Quantity * frame.UnitPrice).groupby(frame.InvoiceNo).transform("sum")
    return frame.drop(columns=["Quantity", "UnitPrice"]).assign(Amount=totals)


def _with_unread_dates(frame):
    return frame.assign(InvoiceDate=frame.InvoiceDate.dt.strftime("%Y-%m-%d").where(frame.index % 5 > 0, "soon"))


@pytest.mark.parametrize(
    ("changed", "options", "words"),
    [
        (_with_order_totals, {}, "may be the order's total"),
        (_with_unread_dates, {"date": "InvoiceDate"}, "we cannot read"),
        (lambda frame: frame.assign(InvoiceNo=frame.index % 7), {}, "may or may not be the order number"),
        (lambda frame: frame.drop(columns="Quantity"), {"price": "UnitPrice"}, "A price needs a quantity"),
        (
            lambda frame: frame.assign(Amount=frame.pop("Quantity"), Total=frame.UnitPrice),
            {},
            "could come from several columns",
        ),
    ],
)
def test_a_part_of_the_log_that_is_in_doubt_stops_the_run(changed, options, words):
    assert words in doubts(changed(shop(0)), **options)


@pytest.mark.parametrize("named", [{"price": "UnitPrice"}, {"quantity": "Quantity"}])
def test_a_price_finds_its_quantity_and_a_quantity_its_price(named):
    assert figures(read(shop(0), **named)).equals(figures(read(shop(0))))


def test_a_log_of_refunds_alone_is_refused():
    with pytest.raises(cv.InputError) as refusal:
        read(shop(0).assign(Quantity=-1), price="UnitPrice", quantity="Quantity")
    assert refusal.value.code == "log_no_purchases"


def test_leaving_out_one_kind_of_undone_sale_does_not_hide_another():
    frame = shop(0)
    frame["State"] = np.resize(["captured"] * 8 + ["voided", "charged back"], len(frame))
    with pytest.raises(cv.InputError, match="charged back"):
        read(frame, drop_where="State=voided")
    kept = read(frame, drop_where="State=voided", keep_rows="all")
    assert len(kept.left_out) == (frame.State == "voided").sum()
