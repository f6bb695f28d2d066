"""Dates in the spellings that shops and spreadsheets write, read in one order for the whole column."""

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.data.dates import far_off, holds_dates, read_dates
from clusterval.data.read.source import read_source

MOMENTS = pd.Series(pd.date_range("2024-11-02 00:05", "2025-10-20 23:40", periods=80)).dt.floor("min")
DAYS = MOMENTS.dt.normalize()
SINCE_1970 = (MOMENTS - pd.Timestamp("1970-01-01")).dt.total_seconds()


def column(cells, name="date"):
    return read_source(pd.DataFrame({name: cells})).columns[0]


def spelled(template):
    halves = np.where(MOMENTS.dt.hour < 12, "오전", "오후")
    return [
        template.format(t=t, y=t.year % 100, hour=(t.hour - 1) % 12 + 1, half=half)
        for t, half in zip(MOMENTS, halves, strict=True)
    ]


@pytest.mark.parametrize(
    "template",
    [
        *("{t:%Y-%m-%d}", "{t:%Y%m%d}", "{t:%y%m%d}", "{t:%y.%m.%d}", "{t.year}. {t.month}. {t.day}."),
        *("{t:%d/%m/%Y}", "{t.month}/{t.day}/{t.year}", "{t:%d.%m.%y}", "{t:%m/%d/%y}", "{t:%Y-%m-%d}(월)"),
        *("{t:%d-%b-%y}", "{t:%b} {t.day}, {t.year}", "{t:%A, %B} {t.day}th, {t.year}", "{t:%d%b%Y}"),
        *("{y}년 {t.month}월 {t.day}일", "{t.year}년 {t.month}월 {t.day}일 수요일"),
    ],
)
def test_days(template):
    dates = read_dates(column(spelled(template)))
    assert holds_dates(column(spelled(template))) and len(dates.orders) < 2
    assert dates.moments.tolist() == DAYS.tolist()


@pytest.mark.parametrize(
    "template",
    [
        *("{t:%Y-%m-%d %H:%M:%S}", "{t:%Y-%m-%dT%H:%M:%S}+09:00", "{t:%Y-%m-%dT%H:%M:%S}.000Z", "{t:%Y%m%d%H%M%S}"),
        *("{t.month}/{t.day}/{t.year} {t.hour}:{t:%M}", "{t:%b %d, %Y} at {hour}:{t:%M %p}"),
        *("{t:%Y. %m. %d.} {half} {hour}:{t:%M:%S}", "{t.year}년 {t.month}월 {t.day}일 {t.hour}시 {t.minute}분"),
    ],
)
def test_times_are_those_on_the_clock(template):
    assert read_dates(column(spelled(template))).moments.tolist() == MOMENTS.tolist()


@pytest.mark.parametrize("numbers", [SINCE_1970, SINCE_1970 * 1000, SINCE_1970 / 86_400 + 25_569])
def test_numbers_are_dates_only_under_a_heading_that_says_so(numbers):
    assert read_dates(column(numbers)).moments.tolist() == MOMENTS.tolist()
    assert holds_dates(column(numbers, "주문일")) and not holds_dates(column(numbers, "amount"))


def test_months_alone_and_mixed_spellings():
    assert str(read_dates(column([202503, 202412])).moments[1]) == "2024-12-01T00:00:00"
    mixed = read_dates(column(["2025-03-05", "13/03/2025", "04/03/2025", "45722", "Mar 7, 2025", "soon", ""]))
    assert pd.DatetimeIndex(mixed.moments).day.tolist()[:5] == [5, 13, 4, 6, 7] and np.isnat(mixed.moments[5:]).all()


@pytest.mark.parametrize("cells", [["20250101-0000001", "20250102-0000002"], ["1-2", "3-4"], ["May", "June"], ["A1"]])
def test_what_is_no_date(cells):
    assert not holds_dates(column(cells))


def test_where_two_orders_fit_the_user_says_which():
    dates = column(["01/01/2025", "01/02/2025", "03/04/2025"])
    assert set(read_dates(dates).orders) == {"mdy", "dmy"} and read_dates(dates).example == "01/02/2025"
    assert [str(read_dates(dates, order).moments[2])[:10] for order in ("mdy", "dmy")] == ["2025-03-04", "2025-04-03"]
    assert len(read_dates(column(["25.03.05", "24.03.06", "25.04.07"])).orders) == 2
    assert len(read_dates(column(["01/01/2025", "02/02/2025"])).orders) == 1


def test_far_off_dates_lie_beyond_a_long_silence():
    def far(*more):
        return np.flatnonzero(far_off(np.append(DAYS.to_numpy("datetime64[s]"), np.array(more, "datetime64[s]"))))

    assert far("2052-01-03", "NaT", "1900-01-01").tolist() == [80, 82]
    assert far("2026-10-20").tolist() == [80] and not len(far("2026-02-20", "2024-07-01"))


def customers():
    return pd.DataFrame({"orders": np.arange(80) % 17 + 0.5, "last": spelled("{t:%d-%b-%y}")})


def test_a_date_among_the_variables_is_the_days_before_the_latest(tmp_path):
    report = cv.analyse(customers(), columns="orders,last", k=2, quick=True, lang="en")
    days = (DAYS.max() - DAYS).dt.days
    assert report.study.data.features["last"].tolist() == days.tolist()
    assert "days before the latest date in that column, 2025-10-20" in report.methods

    done = cv.assign(report.save(tmp_path, "md"), customers()[:9], lang="en")
    assert done["last_clustered"].tolist() == days[:9].tolist()
    assert done["cluster"].tolist() == report.members["cluster"][:9].tolist()


def test_such_a_date_is_refused_if_it_is_unread_or_fits_two_orders():
    with pytest.raises(cv.InputError, match="soon"):
        cv.read_table(customers().replace("02-Nov-24", "soon"), columns="orders,last", yes=True)
    either = customers().assign(last=[f"{n % 12 + 1}/{n % 5 + 1}/2025" for n in range(80)])
    with pytest.raises(cv.InputError, match="dates="):
        cv.read_table(either, columns="orders,last", yes=True)
    assert cv.read_table(either, columns="orders,last", dates="dmy").features["last"].max() == 131


@pytest.mark.parametrize("zone", ["", "Z", "+09", "-05", "+09:00"])
def test_a_time_zone_never_moves_an_order_to_another_day(zone):
    cells = [f"{moment:%Y-%m-%dT%H:%M}{zone}" for moment in MOMENTS]
    assert read_dates(column(cells)).moments.tolist() == MOMENTS.tolist()
