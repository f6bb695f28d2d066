"""Whether the data holds clusters at all."""

from collections.abc import Iterator

from clusterval.report.document import Block, Fact
from clusterval.report.subject import Subject


def section(report: Subject) -> Iterator[Block]:
    structure = report.structure
    if not structure or structure.found is None:
        yield report.sentence("summary.unchecked")
        yield Fact("structure", {"found": None, "reason": structure.reason if structure else "quick"})
        return
    yield report.sentence("methods.structure", opens=True)
    yield report.sentence("summary.found" if structure.found else "summary.none")
    yield report.sentence("results.found" if structure.found else "results.none", above=structure.above)
    curves = structure.curves.reset_index().to_dict("records")
    yield Fact("structure", {"found": structure.found, "rows": structure.rows, "curves": curves})
