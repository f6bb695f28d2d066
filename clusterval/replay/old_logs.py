"""Logs as the reports of record format 1 took them: every line is an order, and the first column of dates counts."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.codebook import Codebook
from clusterval.data.columns import Column, find_column
from clusterval.data.dates import days_spanned
from clusterval.data.read.source import Source
from clusterval.errors import Flag, InputError
from clusterval.logs.combining import combined
from clusterval.logs.customers import Customers
from clusterval.logs.identifiers import first_rows
from clusterval.logs.log import Log
from clusterval.logs.parts import Parts
from clusterval.logs.roles import Line
from clusterval.logs.variables import made_column, with_free_names
from clusterval.replay.records import read_record
from clusterval.settings import Settings
from clusterval.storage.folder import is_path, user_path
from clusterval.wording.spelling import name_key

DATED = 0.9  # the share of a column's cells that must be dates
_YEAR_FIRST = r"^(?P<year>(?:19|20)\d\d)\D{0,2}(?P<month>\d\d?)\D{0,2}(?P<day>\d\d?)(?:\D|$)"
_MONTH_FIRST = r"^(?P<month>\d\d?)[-./](?P<day>\d\d?)[-./](?P<year>\d{4}|\d\d)(?:\D|$)"


@dataclass(frozen=True, eq=False)
class OldLog(Log):
    def aliases(self) -> dict[str, str]:
        return {name_key(column.made_from): column.name for column in self.columns if column.made_from}

    def with_roles(self, given: dict[str, Line]) -> dict[str, Line]:
        return given  # the stored codebook has a line for each column

    def doubts(self, codebook: Codebook, settings: Settings) -> list[Flag]:
        return []

    def tentative_customers(self, codebook: Codebook, read: dict[str, Column], settings: Settings) -> Customers:
        of_line = pd.factorize(read[self.by].labels())[0]
        first = first_rows(of_line)
        columns = {entry.column: combined(entry, read[entry.column], of_line, first) for entry in codebook.entries}
        reasons = np.full(len(first), "", dtype=object)
        return Customers(columns, self.take(first), reasons, self, of_line, self.parts, days_spanned(self.moments))


def replays_old_log(file: Source, settings: Settings) -> bool:
    """Whether `replay` names such a report of this very file, or a later copy of one. Naming a part ends that."""
    if not settings.by or settings.replay is None or {"date", "order", "amount", "price"} & set(settings.of("log")):
        return False
    record: Any = read_record(user_path(settings.replay)) if is_path(settings.replay) else settings.replay
    counted_lines = record.get("format") == 1 or record.get("log") == {"orders": "lines"}
    return counted_lines and bool(record["settings"].get("by")) and record.get("input_sha256") == file.sha256


def old_log(file: Source, by: str) -> OldLog:
    """The file with two more columns: 1 for each line, and the days from its date to the log's last."""
    made = [made_column("frequency", np.ones(len(file.lines)))]
    date = ""
    moments = np.full(len(file.lines), np.datetime64("NaT", "s"))
    for column in file.columns:
        dates = _dates(column)
        if dates is not None:
            date = column.name
            moments = dates.to_numpy("datetime64[s]")
            made.append(made_column("recency", (dates.max() - dates).dt.days.to_numpy(float), date))
            break
    parts = Parts(find_column(by, file.columns).name, date)
    return OldLog.of(file, with_free_names(made, file.columns), parts, moments=moments)


def old_ranges(log: Source) -> dict[str, list[float]]:
    """Such a report's assign.json gives its log's length as the range of the recencies."""
    return {column.name: [0, float(np.nanmax(column.numbers))] for column in log.columns if column.made_from}


def old_days(ranges: dict[str, list[float]], log: Source) -> int:
    lengths = [round(ranges[name][1]) + 1 for name in old_ranges(log) if name in ranges]
    return lengths[0] if lengths else 0


def _dates(column: Column) -> pd.Series | None:
    if column.is_numeric and not (column.is_whole and column.distinct[0] > 19_000_000):
        return None
    places, distinct = pd.factorize(column.text)
    texts = pd.Series(distinct, dtype=str)
    month_first = texts.str.extract(_MONTH_FIRST).astype(float)
    month_first["year"] += 2000 * (month_first["year"] < 100)
    day_first = month_first.rename(columns={"month": "day", "day": "month"})
    readings = [texts.str.extract(_YEAR_FIRST).astype(float), month_first, day_first]
    dates = [pd.to_datetime(parts, errors="coerce")[places].reset_index(drop=True) for parts in readings]
    best, second, _ = sorted(dates, key=pd.Series.count, reverse=True)
    if best.count() <= DATED * (~column.blank).sum():
        return None
    if best.count() == second.count() and not best.equals(second):
        raise InputError("dates", column=column.name, value=column.sample[0])
    return best
