"""Advice to the author."""

from clusterval.document.blocks import Blocks, Fact, Sentence
from clusterval.judgement.notes import note_on
from clusterval.report.context import Context


def section(report: Context) -> Blocks:
    findings = report.numbers.findings
    yield from (Sentence(note_on(report, finding), opens=True, part="cautions") for finding in findings)
    yield Fact("findings", [{"code": finding.code, **finding.evidence} for finding in findings])
