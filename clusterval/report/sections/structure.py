"""Whether the clusters are separate groups.

The test for a gap is unpublished, so the manuscript has one sentence. The rest is for the appendix if a gap is claimed,
and for the author's notes if none is.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from clusterval.errors import at_most
from clusterval.plot.rows import MAX_PANELS
from clusterval.report.context import Context
from clusterval.report.document import Block, Blocks, Fact
from clusterval.report.parts import optional
from clusterval.study.gaps.search import MIN_ROWS
from clusterval.study.gaps.structure import Structure, is_near_alpha
from clusterval.study.gaps.valleys import NO_EVIDENCE
from clusterval.wording.rounding import p_clause, p_value

MAX_NAMED = 4  # borders without a gap; more are counted
MAX_TABULATED = 30


def verdict(report: Context) -> Blocks:
    """The summary gives it before anything that could pass for evidence. It is about the candidate described."""
    structure = report.numbers.structure
    if not structure or not structure.verdict:
        yield report.sentence("summary.unchecked")
    elif report.numbers.topics:
        yield report.sentence(
            "summary.texts_clear" if structure.is_beaten_by(report.chosen) else "summary.texts_unclear"
        )
        if structure.is_near_limit:
            yield report.sentence("summary.near_threshold")
    elif structure.is_gap_uncertain:
        yield report.sentence("summary.uncertain")
    elif structure.found:
        yield report.sentence(f"summary.{_claim(report, structure)}", **_evidence(report, structure))
        if not structure.column and any(is_near_alpha(border.p) for border in report.numbers.borders):
            yield report.sentence("summary.uncertain_border")
    else:
        yield report.sentence("summary.none")


def section(report: Context) -> Blocks:
    structure = report.numbers.structure
    if not structure or not structure.verdict:
        reason = structure.reason if structure else "quick"
        yield report.sentence(f"results.unchecked_{reason}", opens=True, least=MIN_ROWS)
        yield Fact("structure", {"verdict": None, "found": None, "column": None, "borders": [], "reason": reason})
        return
    if report.numbers.topics:
        yield from _of_texts(report, structure)
    else:
        yield from _of_table(report, structure)
    yield Fact("structure", _facts(report, structure))


def _of_table(report: Context, structure: Structure) -> Blocks:
    claim = _claim(report, structure) if structure.has_firm_gap else "segments"
    yield report.sentence(f"results.{claim}", opens=True, **_evidence(report, structure))
    if structure.has_firm_gap or report.wants("borders"):
        yield from _gap_method(report, structure)
        yield from _gap_result(report, structure)
        yield from _exhibits(report)
        yield from _reference_method(report, structure)
        yield from _reference_result(report, structure)
    else:
        yield report.sentence("finding.own_test")
        yield from map(_for_the_author, _gap_result(report, structure))
        yield from map(_for_the_author, _reference_result(report, structure))
        yield from _exhibits(report)  # they are not in the document, but can be asked for


def _of_texts(report: Context, structure: Structure) -> Blocks:
    chosen = report.chosen
    yield report.sentence("methods.structure_text", opens=not report.numbers.stability)
    if not np.isnan(structure.limit(chosen)):
        key = "results.above_texts" if structure.is_beaten_by(chosen) else "results.within_texts"
        yield report.sentence(key, opens=True, score=structure.observed(chosen), limit=structure.limit(chosen))
    yield report.sentence("appendix.shuffled", opens=True, draws=structure.draws)
    if structure.has_firm_gap:
        yield report.sentence("results.separated_texts", p=_p(structure.p))
        yield from _gap_method(report, structure)


def _claim(report: Context, structure: Structure) -> str:
    """What may be said of these clusters, where the data has a gap."""
    if structure.column and report.data.features.shape[1] > 1:
        return "one_column"
    if len(report.numbers.groups) < 2:
        return "separated_elsewhere"
    if not all(border.gap for border in report.numbers.borders):
        return "separated_partly"
    return "separated_large" if _untested(report) else "separated"


def _evidence(report: Context, structure: Structure) -> dict[str, Any]:
    borders = report.numbers.borders
    return {
        "p": _p(structure.p),
        "gaps": sum(border.gap for border in borders),
        "borders": len(borders),
        "groups": len(report.numbers.groups),
        "feature": report.name(structure.column or ""),
    }


def _p(p: float) -> str:
    return p_clause(p) if p < NO_EVIDENCE else "p ≥ .500"


def _for_the_author(block: Block) -> Block:
    return replace(block, part="cautions")


def _untested(report: Context) -> list[str]:
    tested = {cluster for border in report.numbers.borders for cluster in border.pair}
    return [phrase for cluster, phrase in enumerate(report.phrases) if cluster not in tested]


def _gap_method(report: Context, structure: Structure) -> Blocks:
    yield report.sentence("appendix.gap", opens=True, rows=report.count(structure.rows))
    if structure.rows < report.study.n_rows:
        yield report.sentence("appendix.gap_rows")
    if report.study.scaling.levels:
        yield report.sentence("appendix.gap_numbers")
    if report.numbers.borders:
        yield report.sentence("appendix.borders")


def _gap_result(report: Context, structure: Structure) -> Blocks:
    """What the manuscript's one sentence leaves unsaid."""
    if not structure.has_firm_gap:
        yield report.sentence("appendix.gap_found" if structure.found else "appendix.no_gap", p=_p(structure.p))
        if structure.is_gap_uncertain:
            yield report.sentence("appendix.by_seed" if structure.depends_on_seed else "appendix.near_alpha")
        return
    unshown = [border.pair for border in report.numbers.borders if not border.gap]
    if _claim(report, structure) == "separated_partly" and len(unshown) <= MAX_NAMED:
        for one, other in unshown:
            yield report.sentence("appendix.no_gap_between", one=report.phrases[one], other=report.phrases[other])
    if unshown:
        yield report.sentence("appendix.may_be_missed")
    if untested := _untested(report):
        yield report.sentence("appendix.untested", clusters=at_most(untested, 6))


def _exhibits(report: Context) -> Blocks:
    borders = report.numbers.borders
    if not borders:
        return
    remarks = ["some_borders"] if len(borders) > MAX_PANELS else []
    yield from optional("borders", report.figure("borders", *remarks, part="appendix", names=report.labels))
    if len(borders) <= MAX_TABULATED:
        columns = {
            "border": [" – ".join(report.titles[cluster] for cluster in border.pair) for border in borders],
            "p": [p_value(border.p) if border.p < NO_EVIDENCE else "≥.500" for border in borders],
            "result": [report.say("name.gap" if border.gap else "name.no_gap") for border in borders],
        }
        notes = [report.say("table.note_borders")]
        yield from optional("borders", report.table_of("borders", columns, notes, ["result"], part="appendix"))


def _reference_method(report: Context, structure: Structure) -> Blocks:
    if not len(structure.curves):
        return
    yield report.sentence("appendix.reference", opens=True, draws=structure.draws)
    if not report.study.rerunnable:
        yield report.sentence("appendix.reference_stand_in", starts=structure.starts)
    elif structure.starts:
        yield report.sentence("appendix.reference_kmeans", starts=structure.starts)
    else:
        yield report.sentence("appendix.reference_same")


def _reference_result(report: Context, structure: Structure) -> Blocks:
    chosen = report.chosen
    limit = structure.limit(chosen)
    if structure.keeps_every_row and chosen.partition.n_noise:
        yield report.sentence("appendix.not_compared")
    if np.isnan(limit):
        return
    key = "appendix.above" if structure.is_beaten_by(chosen) else "appendix.within"
    if structure.compared_rows < report.study.n_rows:
        key += "_sample"
    rows = report.count(structure.compared_rows)
    yield report.sentence(key, score=structure.observed(chosen), limit=limit, rows=rows)
    if structure.found:
        return
    if structure.above and not structure.is_beaten_by(chosen):
        yield report.sentence("appendix.above_elsewhere", above=structure.above)
    if structure.is_near_limit:
        yield report.sentence("appendix.near_limit")


def _facts(report: Context, structure: Structure) -> dict[str, Any]:
    facts = {name: getattr(structure, name) for name in ("verdict", "found", "column", "p", "near_threshold", "rows")}
    facts["borders"] = [{"clusters": b.clusters, "gap": b.gap, "p": b.p} for b in report.numbers.borders]
    facts["groups"] = len(report.numbers.groups) or None
    facts["curves"] = structure.curves.reset_index().to_dict("records")
    return facts
