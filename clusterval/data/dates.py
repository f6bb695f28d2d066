"""A column of dates, read in one order of year, month and day."""

import re
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.data.words import hints_at
from clusterval.errors import InputError, one_of
from clusterval.wording.spelling import as_text

ORDERS = ("ymd", "mdy", "dmy")
DAY = np.timedelta64(1, "D")
NO_DATE = np.datetime64("NaT", "s")

FITS = 0.95  # an order fits if it reads nearly as many dates as the best one
DECADES = 15 * 365 * DAY  # an order that takes days for years spreads a log over more than this
FAR_SHARE = 0.02  # of the lines at each end, which may be far off
FAR_GAP = 180 * DAY
MIN_PACKED = 13  # different values
NEARLY_ALL = 0.9

# A date is brought to words with single spaces before pandas reads it.
_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d)?)?")
_IN_ANY_ORDER = ("%Y %m %d", "%Y %m", "%d %b %Y", "%b %d %Y", "%Y %b %d", "%b %d %y", "%b %Y", "%d %b %y")
_IN_ORDER = {"ymd": ("%y %m %d",), "mdy": ("%m %d %Y", "%m %d %y"), "dmy": ("%d %m %Y", "%d %m %y")}
_YEAR_MONTH = r"((?:19|20)\d\d)(0[1-9]|1[0-2])"
_DAY = "(0[1-9]|[12][0-9]|3[01])"
_MONTH = "(0[1-9]|1[0-2])"
_YEAR = r"(19|20)?\d\d"
_PACKED = [re.compile(order) for order in (_YEAR + _MONTH + _DAY, _DAY + _MONTH + _YEAR, _MONTH + _DAY + _YEAR)]
_REWRITES = (
    (r"\(.*\)|\w요일|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\bat\b|(?<=\d)(st|nd|rd|th)", " "),
    (r"^\W*(\d\d) ?년", r"20\1년"),
    (r"([a-z]{3})[a-z]*", r" \1 "),
    (r"[년월일\W_]+", " "),
    (r"^ | $", ""),
    (rf"^{_YEAR_MONTH}(\d\d)$", r"\1 \2 \3"),
    (r"^(\d\d)(\d\d)(\d\d|\d{4})$", r"\1 \2 \3"),
)
_CLOCK = re.compile(
    r"(?:(?<=\d)t|\s)\s*(?P<before>오전|오후|am|pm)?\s*(?P<hour>\d\d?)(?::|시 ?)(?P<minute>\d\d?)?"
    r"(?:(?::|분 ?)(?P<second>\d\d?))?[\d.]*\s*(?P<after>am|pm)?.*"
)
_PACKED_CLOCK = rf"^({_YEAR_MONTH}\d\d)[ t]?([01]\d|2[0-3])([0-5]\d)([0-5]\d)?$"

# Numbers that count time: the lowest, the highest, the seconds in one unit, and where the count starts.
_COUNTS = (
    (10_000, 80_000, 86_400, "1899-12-30"),  # Excel's serials
    (1e8, 5e9, 1, "1970-01-01"),
    (1e11, 5e12, 0.001, "1970-01-01"),
)


@dataclass(frozen=True, eq=False)
class Dates:
    moments: np.ndarray  # NaT at blanks, and where a cell could not be read
    orders: tuple[str, ...] = ()  # those that fit, with the one used first. Empty if the order makes no difference.
    example: str = ""  # a cell that two of them read differently


def read_dates(column: Column, order: str | None = None) -> Dates:
    places, distinct = pd.factorize(column.cells, use_na_sentinel=False)
    if _are_packed_dates(column):
        distinct = np.array([_with_zeros(as_text(cell)) for cell in distinct], dtype=object)
    found = _read_cells(distinct, order and one_of("dates", order, ORDERS))
    return replace(found, moments=np.where(column.blank, NO_DATE, found.moments[places]))


def holds_dates(column: Column) -> bool:
    """Whether most cells are dates. A count of days or seconds is one only under a heading that says so."""
    if _are_packed_dates(column):
        return True
    if column.is_numeric and not hints_at("date", column):
        return False
    cells = [cell if re.search(r"\d", cell) else "" for cell in column.sample]
    if 2 * cells.count("") >= len(cells):
        return False
    return bool(np.isnat(_read_cells(np.array(cells, dtype=object), None).moments).mean() < 0.5)


def _are_packed_dates(column: Column) -> bool:
    """Such as 20250305. With six digits, or the year last, it takes many different ones to tell them from amounts."""
    cells = column.sample
    if 2 * sum(bool(re.fullmatch(_YEAR_MONTH + _DAY, cell)) for cell in cells) > len(cells):
        return True
    if len(set(cells)) < MIN_PACKED or np.median(list(map(len, cells))) < 5:
        return False
    padded = list(map(_with_zeros, cells))
    return any(sum(map(bool, map(order.fullmatch, padded))) > NEARLY_ALL * len(cells) for order in _PACKED)


def _with_zeros(packed: str) -> str:
    """A spreadsheet drops the first zero of 050312."""
    return packed.zfill(6 if len(packed) <= 6 else 8)


def days_of(moments: np.ndarray) -> np.ndarray:
    return moments.astype("datetime64[D]")


def days_spanned(moments: np.ndarray) -> int:
    days = days_of(moments[~np.isnat(moments)])
    return int(np.ptp(days) / DAY) + 1 if len(days) else 0


def in_days(column: Column, order: str | None = None, latest: str | None = None) -> Column:
    """Dates as the days before the latest of them, or before `latest` if that is later."""
    dates = read_dates(column, order)
    if len(dates.orders) > 1:
        raise InputError("log_dates_order", column=column.name, value=dates.example, orders=list(dates.orders))
    days = days_of(dates.moments)
    if np.isnat(days).all():
        raise InputError("log_no_dates", column=column.name)
    unread = np.isnat(days) & ~column.blank
    if unread.any():
        raise InputError("date_unread", column=column.name, value=as_text(column.cells[unread][0])[:40])
    last = np.nanmax(np.append(days, np.datetime64(latest or "NaT", "D")))
    numbers = (last - days) / DAY
    return replace(column, cells=numbers, numbers=numbers, stored=None, values=(), unit="", units=None)


def last_day(column: Column, order: str | None = None) -> str:
    return str(np.nanmax(days_of(read_dates(column, order).moments)))


def far_off(moments: np.ndarray) -> np.ndarray:
    """The few dates that a long silence parts from the rest: over half a year, and over half of the log's length."""
    days = days_of(moments)
    known = np.sort(days[~np.isnat(days)])
    if len(known) < 3:
        return np.zeros(len(days), dtype=bool)
    outer = int(np.ceil(FAR_SHARE * len(known)))
    low = known[outer]
    high = known[-1 - outer]
    gaps = np.flatnonzero(np.diff(known) > max(FAR_GAP, (high - low) // 2))
    first = max(known[gaps + 1][known[gaps + 1] <= low], default=known[0])
    last = min(known[gaps][known[gaps] >= high], default=known[-1])
    return (days < first) | (days > last)


def _read_cells(cells: np.ndarray, order: str | None) -> Dates:
    moments = _iso(cells)
    rest = np.flatnonzero(np.isnat(moments))
    texts = pd.Series([as_text(cell).lower() for cell in cells[rest]], dtype=object)
    days, clocks = _split(texts.str.replace(_PACKED_CLOCK, r"\1 \4:\5:\6", regex=True))
    places, distinct = pd.factorize(days)
    words = _as_words(pd.Series(distinct, dtype=object))

    certain = _parsed(words, ("%y %b %d", *_IN_ANY_ORDER) if order == "ymd" else _IN_ANY_ORDER)
    readings = {name: _parsed(words, formats) for name, formats in _IN_ORDER.items()}
    orders = _fitting(readings)
    if order and orders:
        orders = [order]
    dates = np.where(np.isnat(certain), readings[orders[0]], certain) if orders else certain
    moments[rest] = np.where(np.isnat(dates[places]), _counted(texts), dates[places] + clocks)
    if len(orders) < 2:
        return Dates(moments, tuple(orders))
    first, second = (readings[name] for name in orders[:2])
    differs = (first != second) & ~np.isnat(first)
    return Dates(moments, tuple(orders), distinct[differs.argmax()].strip())


def _iso(cells: np.ndarray) -> np.ndarray:
    """2025-03-05 14:30:00, as most large logs have it, needs none of our rewriting."""
    is_iso = [isinstance(cell, str) and bool(_ISO.fullmatch(cell)) for cell in cells]
    moments = np.full(len(cells), NO_DATE)
    parsed = pd.to_datetime(cells[is_iso].astype(object), format="ISO8601", errors="coerce")
    moments[is_iso] = parsed.to_numpy("datetime64[s]")
    return moments


def _split(texts: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """Each text's date, and its time of day as the clock showed it. A time zone is passed over."""
    days = []
    seconds = []
    for text in texts:
        clock = _CLOCK.search(text)
        days.append(text[: clock.start()] if clock else text)
        seconds.append(_seconds(clock) if clock else 0)
    return np.array(days, dtype=object), np.array(seconds, dtype="timedelta64[s]")


def _seconds(clock: re.Match[str]) -> int:
    hour = int(clock["hour"])
    if half := clock["before"] or clock["after"]:
        hour = hour % 12 + (12 if half in ("오후", "pm") else 0)
    return 3600 * hour + 60 * int(clock["minute"] or 0) + int(clock["second"] or 0)


def _as_words(days: pd.Series) -> pd.Series:
    if days[days != ""].str.fullmatch(_YEAR_MONTH).all():  # otherwise 200105 is one of the days of 2020
        days = days.str.replace(_YEAR_MONTH, r"\1 \2", regex=True)
    for pattern, replacement in _REWRITES:
        days = days.str.replace(pattern, replacement, regex=True)
    return days


def _parsed(words: pd.Series, formats: tuple[str, ...]) -> np.ndarray:
    dates = np.full(len(words), NO_DATE)
    for format in formats:
        unread = np.isnat(dates)
        dates[unread] = pd.to_datetime(words[unread], format=format, errors="coerce").to_numpy("datetime64[s]")
    return dates


def _fitting(readings: dict[str, np.ndarray]) -> list[str]:
    """The orders that read the dates, and read them differently; the likeliest first."""
    read = {name: dates[~np.isnat(dates)] for name, dates in readings.items()}
    most = max(len(dates) for dates in read.values())
    spans = {name: np.ptp(dates) for name, dates in read.items() if len(dates) and len(dates) >= FITS * most}
    orders: list[str] = []
    for name in sorted(spans, key=lambda name: (-len(read[name]), spans[name])):
        is_spread = spans[name] > max(DECADES, 3 * min(spans.values()))
        is_repeat = any(np.array_equal(readings[name], readings[other], equal_nan=True) for other in orders)
        if not (is_spread or is_repeat):
            orders.append(name)
    return orders


def _counted(texts: pd.Series) -> np.ndarray:
    """Excel's serial numbers, and seconds or milliseconds since 1970."""
    numbers = pd.to_numeric(texts, errors="coerce").to_numpy(float)
    moments = np.full(len(texts), NO_DATE)
    for low, high, seconds, start in _COUNTS:
        inside = (numbers >= low) & (numbers < high)
        moments[inside] = np.datetime64(start, "s") + np.round(numbers[inside] * seconds).astype("timedelta64[s]")
    return moments
