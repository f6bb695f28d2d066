"""The cases as they will be clustered: the account of the rows, a page of them, and the cells behind a value."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from clusterval.app.form.choices import Choices
from clusterval.app.form.words import FormVoice
from clusterval.data.cases import USED, Account, Cases, as_texts
from clusterval.data.columns import find_column
from clusterval.data.conditions import conditions_of
from clusterval.data.prepare import unchecked
from clusterval.data.suggest.draft import Draft
from clusterval.errors import InputError
from clusterval.wording.letters import shorten

PAGE_ROWS = 25
PAGE_COLUMNS = 60
CELL_WIDTH = 300
MAX_VALUES = 500  # that are offered for leaving rows out
BY_TICK = (USED, "blank", "dropped", "total", "statistic", "hidden")  # the reasons of rows that have a tick

_cases: WeakKeyDictionary[Draft, Cases] = WeakKeyDictionary()


@dataclass(frozen=True)
class Listing:
    """Which cases the page lists, and in what order."""

    of_lines: bool = False  # a log's lines, in place of its customers
    reason: str | None = None
    search: str = ""
    line: int | None = None  # one row, by its number in the file
    sort: str | None = None
    descending: bool = False


def cases_of(choices: Choices) -> Cases:
    """The cases, even if the table cannot be clustered, since that is when a user most needs to see them."""
    pipeline = choices.pipeline
    draft = pipeline.draft
    if draft not in _cases:
        try:
            table = pipeline.table
        except InputError:
            table = unchecked(
                pipeline.source, draft.codebook, draft.left_out, replace(pipeline.settings, **draft.answers)
            )
        _cases[draft] = Cases(table)
    return _cases[draft]


def accounts(choices: Choices, say: FormVoice) -> list[dict[str, Any]]:
    """The line that accounts for all rows. A log has one for its lines, and one for its customers."""
    cases = cases_of(choices)
    if cases.line_account is None:
        return [_account(cases.account, "rows", say)]
    return [_account(cases.line_account, "lines", say), _account(cases.account, "customers", say)]


def _account(account: Account, unit: str, say: FormVoice) -> dict[str, Any]:
    counts = [{"reason": None, "text": say(f"form.read_{unit}", n=account.read)}]
    key = "reading.count_customers" if unit == "customers" else "reading.count"
    for reason, rows in {USED: account.used, **account.left_out}.items():
        counts.append({"reason": reason, "text": say(key, count=len(rows), reason=say(f"account.{reason}"))})
    return {"of_lines": unit == "lines", "counts": counts, "loses_many": len(account.used) < 0.75 * account.read}


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    source = choices.pipeline.source
    conditions = conditions_of(source, cases_of(choices).table.settings.drop_where, strict=False)
    return {
        "columns": [column.name for column in choices.pipeline.file.columns],
        "conditions": [{"column": own.column, "values": own.values} for own in conditions],
    }


def positions_of(cases: Cases, listing: Listing) -> np.ndarray:
    account = cases.line_account
    if listing.line is not None and not listing.search:
        return np.flatnonzero(cases.lines == listing.line)
    if not (listing.of_lines and account):
        return cases.find(listing.reason, listing.search, listing.sort, listing.descending)
    if listing.reason is None:
        return np.arange(account.read)
    return {USED: account.used, **account.left_out}.get(listing.reason, np.array([], dtype=int))


def page(choices: Choices, say: FormVoice, listing: dict[str, Any], start: int = 0, column: int = 0) -> dict[str, Any]:
    """The cases from the `start`th of the listing on, and their columns from the `column`th."""
    cases = cases_of(choices)
    listed = Listing(**listing)
    found = positions_of(cases, listed)
    start = min(start, max(len(found) - 1, 0) // PAGE_ROWS * PAGE_ROWS)
    positions = found[start : start + PAGE_ROWS]
    if listed.of_lines and cases.line_account:
        texts = cases.line_page(positions)
        lines = texts.index
        reasons = _reasons(cases.line_account, positions)
        columns = [{"name": name, "title": name, "kind": "line"} for name in texts]
    else:
        texts = cases.page(positions)
        lines = cases.lines[positions]
        reasons = cases.reasons[positions]
        columns = [
            {"name": name, "title": title, "kind": _kind(cases, name)} for name, title in cases.headings(say).items()
        ]

    rows = []
    shown = slice(column, column + PAGE_COLUMNS)
    for position, line, reason, cells in zip(positions, lines, reasons, texts.to_numpy()[:, shown], strict=True):
        row = {"position": int(position), "line": int(line), "cells": [shorten(cell, CELL_WIDTH) for cell in cells]}
        row["is_in"] = reason in (USED, "blank")
        row["has_tick"] = reason in BY_TICK
        row["note"] = "" if reason == USED else say(f"account.{reason}")
        rows.append(row)
    return {
        "rows": rows,
        "columns": columns[shown],
        "down": {"start": start, "size": PAGE_ROWS, "count": len(found)},
        "across": {"start": column, "size": PAGE_COLUMNS, "count": len(columns)},
    }


def _reasons(account: Account, positions: np.ndarray) -> np.ndarray:
    reasons = np.full(len(positions), USED, dtype=object)
    for reason, rows in account.left_out.items():
        reasons[np.isin(positions, rows)] = reason
    return reasons


def _kind(cases: Cases, name: str) -> str:
    if name in cases.values:
        return "variable"
    return "outcome" if name in cases.outcomes else "name"


def origin(choices: Choices, say: FormVoice, position: int, name: str) -> dict[str, Any]:
    """One value, and the cells that made it. After an undo there may be no such value."""
    cases = cases_of(choices)
    titles = cases.headings(say)
    if name not in titles or position >= len(cases.lines):
        return {}
    text = shorten(cases.page(np.array([position]))[name].iloc[0], CELL_WIDTH)
    shown = {"line": int(cases.lines[position]), "title": titles[name], "text": text}
    found = cases.origin(position, name)
    values = as_texts(pd.DataFrame({"value": pd.Series([cell.value for cell in found.cells], dtype=object)}))["value"]
    cells = []
    for cell, value in zip(found.cells, values, strict=True):
        cells.append(asdict(cell) | {"value": value, "step": cell.step and say(f"origin.{cell.step}")})
    return shown | {"how": say(f"origin.{found.how}"), "cells": cells, "more": found.more}


def column_values(choices: Choices, say: FormVoice, column: str) -> dict[str, Any]:
    """The commonest values of a column of the file, by which rows can be left out. "" stands for a blank."""
    found = find_column(column, choices.pipeline.file.columns)
    labels = dict(found.values)
    counts = found.without(found.missing).labels().fillna("").value_counts()
    values = [{"value": text, "label": labels.get(text, ""), "count": n} for text, n in counts[:MAX_VALUES].items()]
    return {"values": values, "more": max(len(counts) - MAX_VALUES, 0)}


QUERIES: dict[str, Callable[..., dict[str, Any]]] = {"cases": page, "origin": origin, "column_values": column_values}
