"""The variables and their scaling, and what was decided while reading them."""

from dataclasses import replace

from clusterval.data.columns import find_columns
from clusterval.document.blocks import Blocks, Fact, Sentence
from clusterval.judgement.phrases import scaling_of
from clusterval.questions import doubts
from clusterval.report.context import Context

MAX_LISTED = 12  # variables; more are left to the table of profiles


def section(report: Context) -> Blocks:
    data = report.data
    yield from _variables(report)
    yield from _scaling(report)
    yield from _notes(report)
    left_out = zip(data.left_out.index, data.left_out_reasons, strict=True)
    yield Fact("left_out", {row: reason for row, reason in left_out if reason != "where"})  # those may be very many
    yield Fact("features", list(data.features))
    yield Fact("set_aside", data.set_aside)
    yield Fact("assumed", [{"code": flag.code, "columns": flag.columns} for flag in data.assumed])
    yield Fact("reading", [{"code": note.code, **note.values} for note in data.notes])


def _variables(report: Context) -> Blocks:
    data = report.data
    study = report.study
    count = data.n_variables
    if converted := [note for note in data.notes if note.code == "similarities"]:
        yield report.sentence("methods.similarities", **converted[0].values)
    elif not study.metric.has_coordinates:
        yield report.sentence("methods.distances")
    elif data.kind.has_topics or (study.steps and data.features.empty):
        return
    elif not data.has_variables:
        yield report.sentence("methods.embedded", count=count)
    else:
        names = report.listed(data.features, MAX_LISTED if count <= MAX_LISTED else 3)
        yield report.sentence("methods.variables", count=count, names=names)


def _scaling(report: Context) -> Blocks:
    study = report.study
    metric = study.metric
    if not metric.has_coordinates or report.data.kind.has_topics:
        return
    if study.scale == "log":
        has_negatives = (report.data.features.select_dtypes("number").min() < 0).any()
        key = "methods.scale_log" if "standard" in metric.scales else "methods.scale_log_only"
        yield report.sentence(key, formula="sign(x) · ln(1 + |x|)" if has_negatives else "ln(1 + x)")
    elif study.scale != "none":
        yield report.sentence(f"methods.scale_{study.scale}")
    elif not (metric.takes_categories or study.steps or study.log):
        yield report.sentence(f"methods.seen_{scaling_of(study)}")
    if study.log:
        key = "methods.logged" if study.scale == "none" else "methods.logged_first"
        yield report.sentence(key, names=report.listed(study.log, len(study.log)))
    if metric.on_unit_rows and (study.steps or scaling_of(study) != "unit_rows"):
        yield report.sentence("methods.unit_rows")
    if metric.takes_categories:
        yield report.sentence("methods.gower")
    if study.scaling.orders:
        yield report.sentence("methods.ordered", names=report.listed(list(study.scaling.orders)))


def _notes(report: Context) -> Blocks:
    data = report.data
    say = report.say
    lines = [say("note.file", name=data.path.name)] if data.path else []
    for note in data.notes:
        columns = report.listed(note.values.get("columns", []), 6)
        lines.append(replace(note, values=note.values | {"columns": columns}).words(say))
    aside = [entry for entry in data.codebook.entries if entry.role in ("ignore", "id")]
    printed = {column.name for column in find_columns(data.settings.id, list(data.columns.values()))}
    if unused := [entry for entry in aside if entry.reason not in ("labels", "truth") and entry.column not in printed]:
        lines.append(say("note.unused", count=len(unused)))
    yield from (Sentence(line, part="data") for line in lines)
    if data.assumed:
        private = [replace(flag, values=flag.values | {"words": ["*"]}) for flag in data.assumed]
        assumed = doubts(private, data.codebook, say, lambda entry: report.name(entry.column))
        yield from (Sentence(line, opens=True, part="data") for line in (say("note.assumed"), *assumed))


def full_names(report: Context) -> Blocks:
    """The full text of each long heading that the tables give a short name, once."""
    shown = [variable.name for variable in (*report.numbers.profile, *(o.summary for o in report.numbers.outcomes))]
    if names := [pair for name in shown if len(set(pair := report.variable_names[name])) > 1]:
        yield report.sentence("methods.short_names", opens=True)
        header = [report.say("column.variable"), report.say("column.full_text")]
        yield report.table("variables", header, names, [], (0, 1), part="methods")
