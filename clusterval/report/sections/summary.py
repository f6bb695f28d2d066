"""How the summary opens."""

from clusterval.document.blocks import Blocks, Sentence
from clusterval.report.context import Context


def opening(report: Context) -> Blocks:
    yield Sentence(report.paragraph, closes=True, part="summary")
