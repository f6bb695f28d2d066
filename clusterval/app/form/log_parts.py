"""The card for logs in step 1: the offer, or else the parts, the doubts, the account and one customer worked out."""

from dataclasses import asdict
from typing import Any

import numpy as np

from clusterval.app.form.choices import Choices
from clusterval.app.form.words import FormVoice
from clusterval.data.conditions import conditions_of, values_by_column, written_conditions
from clusterval.data.prepare import unchecked
from clusterval.data.row_numbers import named_rows, written_rows
from clusterval.data.words import hints_at
from clusterval.errors import Flag, InputError
from clusterval.logs.customers import Customers
from clusterval.logs.identifiers import customer_columns
from clusterval.logs.log import Log
from clusterval.logs.parts import PartInDoubt
from clusterval.logs.reading import account_lines, kind_text, span_lines, worked_customer
from clusterval.logs.sales import kinds_of_lines
from clusterval.wording.spelling import name_key

MAX_OFFERS = 2
ABOUT_CELLS = ("log_unread", "log_far_off", "log_words")
ABOUT_A_CUSTOMER = ("log_stand_in", "log_great_share")


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    file = choices.pipeline.file
    log = choices.pipeline.source
    shown: dict[str, Any] = {"columns": [column.name for column in file.columns]}
    if not isinstance(log, Log):
        return shown | {"offers": [column.name for column in customer_columns(file)[:MAX_OFFERS]]}

    customers = _customers(choices)
    if not customers.account:
        return shown | {"earlier": True}
    worked = worked_customer(customers, say)
    return shown | {
        "parts": asdict(log.parts),
        "numbers": [column.name for column in file.columns if column.is_numeric and column.name != log.by],
        "factors": _likely_factors(log),
        "questions": [_question(doubt, say) for doubt in choices.draft.questions],
        "kinds": _kinds(choices, log, say),
        "doubts": [_about_cells(flag, say) for flag in choices.draft.flags if flag.code in ABOUT_CELLS],
        "guests": [_guest(flag, choices, say) for flag in choices.suggested.flags if flag.code in ABOUT_A_CUSTOMER],
        "span": " ".join(span_lines(customers, say)),
        "account": account_lines(customers, customers.account, say),
        "worked": worked and asdict(worked),
    }


def _customers(choices: Choices) -> Customers:
    """While a part is in doubt, our suggestion is worked out, so that the user can judge it."""
    pipeline = choices.pipeline
    try:
        table = pipeline.table
    except InputError:
        table = unchecked(pipeline.source, choices.draft.codebook, choices.draft.left_out, pipeline.settings)
    assert isinstance(table.grouping, Customers)
    return table.grouping


def _likely_factors(log: Log) -> dict[str, str | None]:
    """What to fill in when the user turns to a price and a quantity."""
    numbers = [column for column in log.columns if column.is_numeric and not column.combine]
    free = [column for column in numbers if column.name not in (log.by, log.parts.date, log.parts.order)]
    quantity = max(free, key=lambda column: (hints_at("quantity", column), column.is_whole), default=None)
    others = [column for column in free if column is not quantity]
    price = max(others, key=lambda column: hints_at("price", column), default=None)
    return {"price": price.name if price else None, "quantity": quantity.name if quantity else None}


def _question(doubt: PartInDoubt, say: FormVoice) -> dict[str, Any]:
    return {"part": doubt.part, "text": doubt.words(say), "can_confirm": doubt.can_confirm, "about": doubt.values}


def _kinds(choices: Choices, log: Log, say: FormVoice) -> list[dict[str, Any]]:
    """The columns that sort lines into a few kinds. A kind that was left out stays listed, to be taken back."""
    is_counted = np.ones(len(log.lines), dtype=bool)
    is_counted[[row for row, reason in choices.draft.left_out.items() if reason != "where"]] = False
    left_out = values_by_column(log, choices.options["drop_where"])
    columns = []
    for column, kinds in kinds_of_lines(log, is_counted).items():
        keys = set(map(name_key, left_out.get(column, [])))
        values = [{"value": k.value, "text": kind_text(k, say), "is_in": name_key(k.value) not in keys} for k in kinds]
        columns.append({"column": column, "values": values})
    return columns


def keep_lines(choices: Choices, column: str, words: list[str]) -> Choices:
    """Count the lines with these values as sales. Any other doubt about rows stays open."""
    source = choices.pipeline.source
    (condition,) = conditions_of(source, {column: words})
    is_kept = named_rows("keep_rows", choices.options["keep_rows"], source)
    is_kept[condition.rows] = True
    return choices.changed({"keep_rows": ",".join(written_rows(source.lines[is_kept]))})


def count_lines(choices: Choices, column: str, left_out: list[str]) -> Choices:
    """Leave out the lines with just these values of the column."""
    conditions = values_by_column(choices.pipeline.source, choices.options["drop_where"]) | {column: left_out}
    return choices.changed({"drop_where": written_conditions(conditions) or None})


def _about_cells(flag: Flag, say: FormVoice) -> dict[str, Any]:
    """A doubt about some cells. For far-off dates it has their rows, which the user may keep."""
    rows = flag.values["rows"] if flag.code == "log_far_off" else []
    return {"text": f"{flag.columns[0]}: {flag.words(say)}", "rows": rows}


def _guest(flag: Flag, choices: Choices, say: FormVoice) -> dict[str, Any]:
    (name,) = flag.values["words"]
    missing = choices.draft.codebook[flag.columns[0]].missing or ()
    return {
        "text": say("log.guest", name=name, count=flag.values["count"], lines=flag.values["lines"]),
        "name": name,
        "is_nobody": name in missing,
        "other_missing": [code for code in missing if code != name],
    }
