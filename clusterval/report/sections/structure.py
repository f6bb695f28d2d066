"""Whether the clusters are separate groups.

Our test for a valley is unpublished, so its result is for the author's notes, whichever way it falls.
It enters the manuscript only if the user adds the part `borders`.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from clusterval.document.blocks import Block, Blocks, Fact, Sentence
from clusterval.errors import at_most
from clusterval.plot.histograms import MAX_PANELS
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.study.gaps.search import MIN_ROWS
from clusterval.study.gaps.structure import Structure, is_near_alpha
from clusterval.study.gaps.valleys import NO_EVIDENCE
from clusterval.wording.rounding import p_clause, p_value

MAX_NAMED = 4  # borders without a gap; more are counted
MAX_TABULATED = 30


def summary(report: Context) -> Blocks:
    if report.numbers.topics or report.wants("borders"):
        yield from verdict(report)


def verdict(report: Context) -> Iterator[Sentence]:
    """On the candidate described."""
    structure = report.numbers.structure
    if not structure or not structure.verdict:
        yield report.sentence("summary.unchecked")
    elif report.numbers.topics:
        is_clear = structure.is_beaten_by(report.chosen)
        yield report.sentence("summary.texts_clear" if is_clear else "summary.texts_unclear")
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
        unchecked = report.sentence(f"results.unchecked_{reason}", opens=True, least=MIN_ROWS)
        yield unchecked if report.wants("borders") else _for_the_author(unchecked)
        yield Fact("structure", {"verdict": None, "found": None, "column": None, "borders": [], "reason": reason})
        return
    if report.numbers.topics:
        yield from _of_texts(report, structure)
    else:
        yield from _of_table(report, structure)
    yield Fact("structure", _facts(report, structure))


def _of_table(report: Context, structure: Structure) -> Blocks:
    claim = _claim(report, structure) if structure.has_firm_gap else "segments"
    result = report.sentence(f"results.{claim}", **_evidence(report, structure))
    if report.wants("borders"):
        yield replace(result, opens=True)
        yield from _gap_method(report, structure)
        yield from _gap_result(report, structure)
    else:
        yield report.sentence("finding.own_test")
        yield from [_for_the_author(result)] if structure.has_firm_gap else []
        yield from map(_for_the_author, _gap_result(report, structure))
    yield from _exhibits(report)  # if they are not in the document, they can be asked for


def _of_texts(report: Context, structure: Structure) -> Blocks:
    chosen = report.chosen
    yield report.sentence("methods.structure_text", opens=not report.numbers.stability)
    if not np.isnan(structure.limit(chosen)):
        key = "results.above_texts" if structure.is_beaten_by(chosen) else "results.within_texts"
        yield report.sentence(key, opens=True, score=structure.observed(chosen), limit=structure.limit(chosen))
    yield report.sentence("appendix.shuffled", opens=True, draws=structure.draws)
    if not structure.has_firm_gap:
        return
    found = report.sentence("results.separated_texts", p=_p(structure.p))
    if report.wants("borders"):
        yield found
        yield from _gap_method(report, structure)
    else:
        yield report.sentence("finding.own_test")
        yield _for_the_author(found)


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


def _facts(report: Context, structure: Structure) -> dict[str, Any]:
    facts = {name: getattr(structure, name) for name in ("verdict", "found", "column", "p", "near_threshold", "rows")}
    facts["borders"] = [{"clusters": b.clusters, "gap": b.gap, "p": b.p} for b in report.numbers.borders]
    facts["groups"] = len(report.numbers.groups) or None
    facts["curves"] = structure.curves.reset_index().to_dict("records")
    return facts
