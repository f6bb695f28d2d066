"""Which rows were analysed, and what became of all the others."""

from collections import Counter, defaultdict

from clusterval.data.columns import find_column
from clusterval.data.conditions import BLANK, FILLED, Condition
from clusterval.data.dates import last_day
from clusterval.data.personal import is_personal
from clusterval.document.blocks import Block, Blocks, Fact
from clusterval.errors import at_most
from clusterval.logs import section as log
from clusterval.report.context import Context
from clusterval.wording.catalogue import templates
from clusterval.wording.masking import quotation
from clusterval.wording.rounding import percent

NOTABLE_LOSS = 0.1
MAX_VALUES = 6
BY_THE_USER = ("where", "hidden", "dropped")  # the other reasons are totals and the like


def section(report: Context) -> Blocks:
    example = report.data.settings.example
    if example in templates(report.say.lang)["source"]:
        yield report.sentence("methods.source", source=report.say(f"source.{example}"))
    yield from _left_out(report)
    yield from log.section(report)
    yield from _dates(report)
    yield from _filled_in(report)
    yield from _analysed(report)
    yield from _read_as_missing(report)


def _left_out(report: Context) -> Blocks:
    """The rows that never became cases."""
    data = report.data
    reasons = Counter(data.left_out_reasons)
    excluded = sum(reasons[reason] for reason in BY_THE_USER)
    in_file = len(data.source.lines) if data.source else data.rows_read
    if reasons:
        yield report.sentence("methods.in_file", count=in_file)
    if totals := reasons.total() - excluded:
        yield report.sentence("methods.left_out", count=totals)
    if reasons["where"]:
        yield from (_condition(report, condition) for condition in data.conditions if len(condition.rows))
    for reason in ("hidden", "dropped"):
        if reasons[reason]:
            yield report.sentence(f"methods.{reason}", count=reasons[reason])
    if excluded > NOTABLE_LOSS * (in_file - totals):
        yield report.sentence("summary.dropped", count=excluded, share=percent(excluded / (in_file - totals)))


def _condition(report: Context, condition: Condition) -> Block:
    """The values are given, unless they could name people."""
    data = report.data
    facts = {"count": len(condition.rows), "column": report.name(condition.column)}
    entry = data.entries.get(condition.column)
    assert data.source
    column = find_column(condition.column, data.source.columns)
    is_private = entry is None or entry.role in ("id", "text") or is_personal(column)
    values = [value for value in condition.values if value not in condition.absent]
    if values == [FILLED]:
        return report.sentence("methods.where_filled", **facts)
    if is_private and values != [BLANK]:
        return report.sentence("methods.where_private", **facts)
    shown = [
        report.say("name.empty") if value == BLANK else report.say("name.quoted", name=quotation(value, 60))
        for value in values
    ]
    return report.sentence(
        "methods.where" if len(shown) == 1 else "methods.where_any", values=at_most(shown, MAX_VALUES), **facts
    )


def _filled_in(report: Context) -> Blocks:
    """Blanks and dashes that stand for a value."""
    columns = defaultdict(list)
    for entry in report.data.codebook.entries:
        if entry.is_used and entry.blank:
            columns["blanks", entry.blank].append(entry.column)
        if entry.is_used and (code := next((code for code, label in entry.values if label == "-"), "")):
            columns["dashes", code].append(entry.column)
    for (cells, value), names in columns.items():
        yield report.sentence(f"methods.{cells}_as", names=report.listed(names), value=value)


def _read_as_missing(report: Context) -> Blocks:
    """Codes such as 99. Words that could be someone's own come as a star, and are not quoted."""
    for note in report.data.notes:
        if note.code == "missing":
            codes = [
                report.say("name.other_entries") if code == "*" else code for code in note.values["value"].split("; ")
            ]
            yield report.sentence("methods.missing_codes", names=report.listed(note.values["columns"]), codes=codes)


def _analysed(report: Context) -> Blocks:
    data = report.data
    set_apart = int((data.grouping.reasons != "").sum()) if data.grouping else 0  # the log's sentences count those
    remaining = data.rows_read - set_apart
    lost = remaining - data.rows_used
    counts = {"read": report.count(remaining), "used": report.count(data.rows_used), "lost": report.count(lost)}
    if lost:
        yield report.sentence("methods.texts_left" if data.corpus else "methods.rows_left", **counts)
    else:
        yield report.sentence("methods.rows_rest" if set_apart or len(data.left_out) else "methods.rows", **counts)
    if lost > NOTABLE_LOSS * remaining:
        yield report.sentence("summary.lost", share=percent(lost / remaining), **counts)

    counted = {"read": data.rows_read, "used": data.rows_used}
    if data.corpus:
        counted["distinct"] = len(data.corpus.texts)
        if report.study.method and counted["distinct"] < data.rows_used:
            yield report.sentence("methods.repeats", distinct=report.count(counted["distinct"]))
    yield Fact("rows", counted)


def _dates(report: Context) -> Blocks:
    data = report.data
    dated = [entry for entry in data.codebook.entries if entry.is_used and entry.type == "date"]
    if not (dated and data.source):
        return
    source = data.source.without(data.source.positions(data.left_out.index))
    for entry in dated:
        last = last_day(entry.read(find_column(entry.column, source.columns)), data.settings.dates)
        yield report.sentence("methods.days_before", name=entry.column, last=last)
