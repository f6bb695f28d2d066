"""How the summary opens."""

from clusterval.report.context import Context
from clusterval.report.document import Blocks, Sentence


def opening(report: Context) -> Blocks:
    yield Sentence(report.paragraph, closes=True, part="summary")
