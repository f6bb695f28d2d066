"""A log as the user sees it before anything is clustered: its parts, its lines, and one customer worked out."""

from dataclasses import dataclass

import numpy as np

from clusterval.data.conditions import FILLED
from clusterval.logs.account import SET_APART, Portion, SalesAccount
from clusterval.logs.customers import Customers
from clusterval.logs.identifiers import NOBODY
from clusterval.logs.lines import Lines
from clusterval.logs.log import Log
from clusterval.logs.sales import KindOfLine, kinds_of_lines
from clusterval.logs.variables import heading, variable_of
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import one_line, shorten, text_width
from clusterval.wording.rounding import percent

BEST_LINES = 5  # for a worked customer
MAX_LINES = 8


@dataclass(frozen=True)
class Worked:
    title: str
    header: list[str]
    rows: list[list[str]]
    steps: list[str]  # how each variable follows from the rows


def log_reading(customers: Customers, say: Voice) -> list[str]:
    """For the command."""
    if not (customers.lines and customers.account):
        return []
    parts = customers.parts
    names = {"date": parts.date, "order": parts.order, "money": parts.formula}
    shown = {part: one_line(name) or say("log.no_part") for part, name in names.items()}
    lines = [say("log.parts", customer=one_line(parts.customer), **shown), say("log.other_parts")]
    lines += span_lines(customers, say)
    lines += account_lines(customers, customers.account, say)
    lines += _kind_lines(customers, say)
    if worked := worked_customer(customers, say):
        lines += [worked.title, *_aligned([worked.header, *worked.rows]), *(f"  {step}" for step in worked.steps)]
    return lines


def _kind_lines(customers: Customers, say: Voice) -> list[str]:
    log = customers.log
    assert isinstance(log, Log)
    lines = []
    for column, kinds in kinds_of_lines(log, np.ones(len(log.lines), dtype=bool)).items():
        key = "log.kinds" if log.parts.money else "log.kinds_of_lines"
        lines.append(say(key, column=one_line(column), kinds=[kind_text(kind, say) for kind in kinds]))
    return lines


def kind_text(kind: KindOfLine, say: Voice) -> str:
    value = say("log.filled") if kind.value == FILLED else kind.value
    name = shorten(one_line(value), 30) or say("name.empty")
    return say("name.with_value", name=name, value=percent(kind.share).replace("-", "−"))


def money_text(value: float) -> str:
    return f"{value:,.2f}".removesuffix(".00").replace("-", "−")


def span_lines(customers: Customers, say: Voice) -> list[str]:
    if not (customers.lines and customers.lines.span):
        return []
    first, last = customers.lines.span
    lines = [say("log.span", first=str(first), last=str(last), days=customers.days)]
    if customers.parts.dates:
        lines[0] += " " + say("log.read_as", order=say(f"log.{customers.parts.dates}"))
    return lines


def account_lines(customers: Customers, account: SalesAccount, say: Voice) -> list[str]:
    known = account.with_customer
    counts = {"lines": known.lines, "whole": account.whole.lines, "orders": account.orders}
    lines = [_with_sales(say("log.with_customer", customers=known.customers, **counts), account, known, say)]
    lines += set_apart_lines(account, say)
    if customers.parts.date and account.undated:
        lines.append(say("log.undated", lines=account.undated))
    if customers.parts.money and account.unpriced:
        lines.append(say("log.unpriced", lines=account.unpriced))
    return lines


def set_apart_lines(account: SalesAccount, say: Voice) -> list[str]:
    lines = []
    for reason in (*SET_APART, "no_customer"):
        portion = getattr(account, reason)
        if portion.lines:
            text = say(f"log.{reason}", lines=portion.lines, customers=portion.customers)
            lines.append(_with_sales(text, account, portion, say))
    return lines


def _with_sales(text: str, account: SalesAccount, portion: Portion, say: Voice) -> str:
    if account.whole.sales <= 0:
        return text
    return say("log.with_sales", text=text, sales=money_text(portion.sales), share=share_text(account, portion))


def share_text(account: SalesAccount, portion: Portion) -> str:
    return percent(account.share(portion)).replace("-", "−")


def worked_customer(customers: Customers, say: Voice) -> Worked | None:
    """The first of those with about five lines, so that it stays the same customer while the parts change."""
    lines = customers.lines
    if not lines or not len(customers.reasons):
        return None
    counts = np.bincount(lines.customers[lines.customers != NOBODY])
    case = int(np.argmin(abs(counts - BEST_LINES) + counts.max() * (customers.reasons != "")))
    own = np.flatnonzero(lines.customers == case)
    own = own[np.argsort(lines.moments[own], kind="stable")]
    shown = own[-MAX_LINES:]

    parts = customers.parts
    file = {column.name: column for column in customers.log.columns}
    columns = {name: list(file[name].take(shown).text) for name in parts.columns[1:]}
    header = [say("log.row"), *columns]
    cells = [[str(line) for line in customers.log.lines[shown]], *columns.values()]
    if len(parts.money) == 2 or parts.refund:
        header.append(parts.formula)
        cells.append(["" if np.isnan(amount) else money_text(amount) for amount in lines.amounts[shown]])
    header.append(say("log.counts_as"))
    cells.append(_counts_as(lines, own, say)[-MAX_LINES:])

    name = shorten(one_line(file[parts.customer].take(own[:1]).text[0]), 40)
    title = say(
        "log.worked" if len(own) == len(shown) else "log.worked_in_part", name=name, lines=len(own), shown=len(shown)
    )
    rows = [[shorten(one_line(cell), 30) for cell in row] for row in zip(*cells, strict=True)]
    return Worked(title, [one_line(name) for name in header], rows, _steps(customers, lines, own, say))


def _counts_as(lines: Lines, own: np.ndarray, say: Voice) -> list[str]:
    numbers: dict[int, int] = {}
    words = []
    for line in own:
        if lines.is_purchase[line]:
            words.append(say("log.order", number=numbers.setdefault(lines.orders[line], len(numbers) + 1)))
        else:
            words.append(say("log.refund" if lines.amounts[line] < 0 else "log.nothing"))
    return words


def _steps(customers: Customers, lines: Lines, own: np.ndarray, say: Voice) -> list[str]:
    ours = {variable_of(column): heading(column, say) for column in customers.columns.values()}
    purchases = own[lines.is_purchase[own]]
    steps = []
    days = lines.days[purchases]
    if lines.span and not np.isnat(days).all():
        bought = np.nanmax(days)
        last = lines.span[1]
        since = int((last - bought).astype(int))
        steps.append(say("log.recency", name=ours["recency"], bought=str(bought), last=str(last), days=since))
    steps.append(say("log.frequency", name=ours["frequency"], orders=len(set(lines.orders[purchases]))))
    amounts = lines.amounts[own][~np.isnan(lines.amounts[own])]
    if len(amounts):
        terms = " + ".join(map(money_text, amounts)).replace("+ −", "− ") if len(amounts) <= MAX_LINES else "Σ"
        total = money_text(amounts.sum())
        steps.append(say("log.money", name=ours["money"], sum=total if len(amounts) == 1 else f"{terms} = {total}"))
    return steps


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(text_width, cells)) for cells in zip(*rows, strict=True)]
    padded = [
        [cell + " " * (width - text_width(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows
    ]
    return ["  " + "  ".join(row).rstrip() for row in padded]
