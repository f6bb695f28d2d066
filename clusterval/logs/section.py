"""How the lines of a log became customers, and what became of the other lines."""

from dataclasses import asdict

from clusterval.data.table import as_table
from clusterval.document.blocks import Blocks, Fact
from clusterval.errors import at_most
from clusterval.judgement.cells import category_lines
from clusterval.judgement.writer import Writer
from clusterval.logs.account import SET_APART, SalesAccount
from clusterval.logs.customers import Customers, customers_in
from clusterval.logs.reading import share_text
from clusterval.logs.shares import shares_of_lines
from clusterval.logs.variables import variable_of
from clusterval.wording.rounding import percent

MAX_LISTED = 12
NOTABLE_LOSS = 0.1


def section(report: Writer) -> Blocks:
    customers = customers_in(as_table(report.data))
    if customers and customers.account:
        yield from _variables(report, customers, customers.account)
        yield from _other_columns(report, customers)
        yield from _account(report, customers, customers.account)
        yield Fact("log", asdict(customers.account))
    elif customers:
        yield from _lines_as_orders(report, customers)
        yield from _other_columns(report, customers)
        yield Fact("log", {"orders": "lines"})


def lines_by_cluster(report: Writer) -> Blocks:
    variables = shares_of_lines(as_table(report.data), report.chosen.partition)
    if not variables:
        return
    names = report.listed([variable.name for variable in variables], MAX_LISTED)
    header = [report.say(f"column.{key}") for key in ("variable", "category", "all_lines")] + report.titles
    rows = [line for variable in variables for line in category_lines(report, variable)]
    yield report.heading("lines")
    yield report.sentence("results.of_lines", names=names)
    yield report.table("lines", header, rows, [report.say("table.note_lines")], (0, 1), clusters=report.chosen.k)


def _variables(report: Writer, customers: Customers, account: SalesAccount) -> Blocks:
    parts = customers.parts
    opening = {"lines": account.whole.lines, "by": report.name(parts.customer)}
    if span := customers.lines and customers.lines.span:
        yield report.sentence("methods.log_dated", first=str(span[0]), last=str(span[1]), **opening)
    else:
        yield report.sentence("methods.log_parts", **opening)

    if parts.date:
        yield report.sentence("methods.log_days", date=parts.date)
    if parts.order:
        yield report.sentence("methods.log_by_number", order=parts.order, orders=account.orders)
    else:
        yield report.sentence("methods.log_by_time" if parts.date else "methods.log_by_line", orders=account.orders)
    if parts.money:
        key = "methods.log_net_money" if account.refunds else "methods.log_money"
        yield report.sentence(key, amount=parts.formula, refunds=account.refunds)
    for entry in as_table(report.data).codebook.entries:
        is_money = variable_of(customers.columns[entry.column]) in ("money", "mean_order")
        if entry.is_used and is_money and entry.combine == "mean":
            yield report.sentence("methods.log_mean_order", name=report.name(entry.column))


def _other_columns(report: Writer, customers: Customers) -> Blocks:
    used = [entry for entry in as_table(report.data).codebook.entries if entry.is_used]
    used = [entry for entry in used if not variable_of(customers.columns[entry.column])]
    for way in ("sum", "mean", "min", "max"):
        if names := [entry.column for entry in used if entry.combine == way and entry.is_number]:
            yield report.sentence(f"methods.log_{way}", names=at_most(names, MAX_LISTED))
    categories = [entry.column for entry in used if entry.role == "variable" and not entry.is_number]
    if varying := list(filter(customers.varies, categories)):
        yield report.sentence("methods.log_commonest", names=report.listed(varying, MAX_LISTED))


def _account(report: Writer, customers: Customers, account: SalesAccount) -> Blocks:
    for reason in ("no_customer", *SET_APART):
        portion = getattr(account, reason)
        if portion.lines:
            sales = (
                report.say("methods.log_sales", share=share_text(account, portion)) if account.whole.sales > 0 else ""
            )
            yield report.sentence(
                f"methods.log_{reason}", lines=portion.lines, customers=portion.customers, sales=sales
            )
    if customers.parts.date and account.undated:
        yield report.sentence("methods.log_undated", lines=account.undated)
    if customers.parts.money and account.unpriced:
        yield report.sentence("methods.log_unpriced", lines=account.unpriced)
    nameless = account.no_customer.lines / account.whole.lines
    if nameless > NOTABLE_LOSS:
        yield report.sentence("summary.log_no_customer", share=percent(nameless))


def _lines_as_orders(report: Writer, customers: Customers) -> Blocks:
    yield report.sentence("methods.log", lines=len(customers.of_line), by=report.name(customers.parts.customer))
    if customers.parts.date:
        yield report.sentence("methods.log_recency", date=customers.parts.date)
