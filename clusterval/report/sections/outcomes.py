"""How the clusters differ in the columns that were not clustered on."""

from collections.abc import Iterator

from scipy.stats.contingency import association

from clusterval.data.kinds import is_tabulable
from clusterval.report.document import Block
from clusterval.report.subject import Subject
from clusterval.rounding import fixed, percent
from clusterval.study.agreement import as_categories, cross_counts


def section(report: Subject) -> Iterator[Block]:
    shown_elsewhere = [*report.study.label_columns, None if report.truth is None else report.truth.name]
    rows = []
    for entry in report.data.codebook.entries:
        if entry.role == "outcome" and entry.type == "category" and entry.column not in shown_elsewhere:
            categories = as_categories(report.data.labels(entry.column))
            counts = cross_counts(categories, report.partition)[:, :-1]
            if is_tabulable(categories.sizes) and counts.any(axis=0).all():
                for level, row in zip(categories.clusters, counts, strict=True):
                    cells = [f"{n:,} ({percent(n / total)})" for n, total in zip(row, counts.sum(axis=0), strict=True)]
                    rows.append([entry.column, str(level), *cells, fixed(association(counts))])
    if rows:
        header = [report.say("column.variable"), report.say("column.category"), *report.titles, "V"]
        yield report.table("outcomes", zip(header, zip(*rows, strict=True), strict=True), [], (0, 1), repeated=(2, 1))
