"""Who is in each cluster, for a study of named cases such as districts."""

from clusterval.data.table import Table
from clusterval.document.blocks import Blocks, Fact
from clusterval.errors import at_most
from clusterval.judgement.cells import digits_of
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.study.profile import Numbers
from clusterval.wording.masking import quotation
from clusterval.wording.rounding import fixed

MAX_NAMED = 300
MAX_LISTED = 20
FEW = 60  # cases, whose names a reader will want


def section(report: Context) -> Blocks:
    yield from _members(report)
    yield from _medoids(report)
    if report.data.rows_used <= FEW and not report.data.settings.id and (columns := naming_columns(report.data)):
        yield report.sentence("finding.print_names", names=columns)


def naming_columns(table: Table) -> list[str]:
    """Those that name the cases in words, if the cases are few enough to list."""
    is_listable = table.rows_used <= MAX_NAMED and not (table.kind.has_topics or table.grouping)
    names = [name for name in table.names if name in table.columns]
    return names if is_listable and any(not table.columns[name].is_numeric for name in names) else []


def _members(report: Context) -> Blocks:
    """A name reaches a document only if the user has asked for the identifier to be printed."""
    partition = report.chosen.partition
    if not report.data.settings.id or report.numbers.topics or len(partition.codes) > MAX_NAMED:
        return
    ids = report.data.printed_ids.to_numpy()
    groups = list(zip(report.titles, (ids[rows] for rows in partition.members()), strict=True))
    if partition.n_noise:
        groups.append((report.say("name.noise"), ids[partition.codes < 0]))
    rows = [[title, f"{len(names):,}", ", ".join(names)] for title, names in groups]
    header = [report.say(f"column.{key}") for key in ("cluster", "size", "cases")]
    yield from optional("cases", report.table("cases", header, rows, [], (0, 2)))


def _medoids(report: Context) -> Blocks:
    """Their values are one person's, so those are printed only on request."""
    medoids = report.chosen.medoids
    if medoids is None:
        return
    data = report.data
    ids = data.printed_ids.iloc[medoids].tolist()
    yield Fact("medoids", data.lines[data.used][medoids].tolist())
    if data.settings.id:
        if not report.numbers.profile:
            yield report.heading("profile")
        yield report.sentence("results.medoids", opens=True, names=at_most(ids, MAX_LISTED))
    if report.numbers.profile:
        rows = [[report.say("column.medoid"), *ids]] if data.settings.id else []
        for variable in report.numbers.profile:
            values = data.features[variable.name].iloc[medoids]
            if isinstance(variable, Numbers):
                cells = [fixed(value, digits_of(variable.sd[0])) for value in values]
            else:
                cells = [quotation(str(value)) for value in values]
            rows.append([report.name(variable.name), *cells])
        header = [report.say("column.variable"), *report.titles]
        yield from optional("medoids", report.table("medoids", header, rows, [], clusters=len(ids)))
