"""The report as the command prints it."""

from clusterval.prose.meaning import profile_text
from clusterval.prose.names import one_line, text_width
from clusterval.report import tables
from clusterval.report.document import Table
from clusterval.report.report import Report


def printed(report: Report) -> str:
    (table,) = tables.candidates(report.analysis, report.say)
    parts = {"methods": [report.methods], "results": report.results.split("\n\n")}
    if profile := report.analysis.profile:  # what a user needs in order to name the clusters
        parts["meaning"] = [profile_text(report.analysis, profile, report.say)]
    parts |= {"cautions": report.cautions, "summary": [report.summary]}
    sections = [
        f"[{report.say(f'heading.{name}')}]\n" + "\n\n".join(map(one_line, texts))
        for name, texts in parts.items()
        if texts
    ]
    return "\n\n".join([_aligned(table), *sections])


def _aligned(table: Table) -> str:
    widths = [max(map(text_width, column)) for column in zip(*table.lines(), strict=True)]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - text_width(cell))
        return cell + gap if place in table.words else gap + cell

    lines = ["  ".join(padded(*cell) for cell in enumerate(line)) for line in table.lines()]
    return "\n".join([*lines, one_line(table.note)])
