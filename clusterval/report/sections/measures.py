"""The variables before any clustering: the scales and their reliability, distributions, and correlations."""

import numpy as np

from clusterval.data.codebook import Entry
from clusterval.data.scales import Reliability
from clusterval.document.blocks import Block, Blocks, Fact
from clusterval.judgement.cells import digits_of
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.results.descriptives import Correlations
from clusterval.wording.rounding import effect_size, fixed

LOW_ALPHA = 0.6
STARS = (0.05, 0.01, 0.001)


def section(report: Context) -> Blocks:
    turned = [entry for entry in report.data.codebook.entries if entry.reverse and entry.is_used]
    turned = [entry for entry in turned if entry.max is not None]
    scales = report.numbers.scales
    yield Fact("scales", {own.scale.name: _facts(own, turned) for own in scales})
    if turned:
        ranges = sorted({f"{entry.min:g}–{entry.max:g}" for entry in turned})
        yield report.sentence("methods.reversed", count=len(turned), ranges=ranges)
    if scales:
        yield report.sentence("methods.scales")
    for own in scales:
        yield from _cautions(report, own)
    if not report.numbers.distributions:
        return
    yield report.heading("measures" if scales else "descriptives")
    yield from _alphas(report)
    yield from optional("descriptives", _descriptives(report, turned))
    if correlations := report.numbers.correlations:
        yield from optional("correlations", _correlations(report, correlations))


def _facts(own: Reliability, turned: list[Entry]) -> dict:
    return {
        "items": list(own.scale.items),
        "reversed": [entry.column for entry in turned if entry.column in own.scale.items],
        "alpha": own.alpha,
        "perhaps_reversed": list(own.contrary),
    }


def _cautions(report: Context, own: Reliability) -> Blocks:
    if own.contrary:
        contrary = [f"{report.name(item)} (r = {effect_size(r, 2)})" for item, r in own.contrary.items()]
        yield report.sentence("finding.reversed_item", scale=own.scale.name, items=contrary)
    elif own.alpha < LOW_ALPHA:
        yield report.sentence("finding.low_alpha", scale=own.scale.name, alpha=effect_size(own.alpha, 2))


def _alphas(report: Context) -> Blocks:
    alphas = [own.alpha for own in report.numbers.scales if not np.isnan(own.alpha)]
    if alphas:
        low = effect_size(min(alphas), 2)
        high = effect_size(max(alphas), 2)
        alike = "results.alpha" if len(alphas) == 1 else "results.alphas_alike"
        yield report.sentence(alike if low == high else "results.alphas", low=low, high=high)


def _descriptives(report: Context, turned: list[Entry]) -> Block:
    say = report.say
    scales = {own.scale.name: _facts(own, turned) for own in report.numbers.scales}
    has_blanks = any(own.n < report.data.rows_used for own in report.numbers.distributions.values())
    rows = []
    for name, own in report.numbers.distributions.items():
        of_scale = ["", "", ""]
        if scale := scales.get(name):
            of_scale = [str(len(scale["items"])), str(len(scale["reversed"])), effect_size(scale["alpha"], 2)]
        digits = digits_of(own.sd)
        moments = [fixed(own.mean, digits), fixed(own.sd, digits), fixed(own.skewness), fixed(own.kurtosis)]
        rows.append([report.name(name), *of_scale, f"{own.n:,}" if has_blanks else "", *moments])
    header = [say("column.variable"), say("column.items"), say("column.reversed"), "Cronbach's α"]
    header += ["n", "M", "SD", say("column.skewness"), say("column.kurtosis")]
    notes = [say("table.note_descriptives", n=report.data.rows_used)]
    if scales:
        notes.append(say("table.note_measures"))
    return report.table("descriptives", header, rows, notes)


def _correlations(report: Context, correlations: Correlations) -> Block:
    """The lower triangle."""
    rows = []
    for at, name in enumerate(correlations.names):
        pairs = zip(correlations.r[at, :at], correlations.p[at, :at], strict=True)
        cells = [effect_size(r, 2) + "*" * sum(p < level for level in STARS) for r, p in pairs]
        rows.append([f"{at + 1}. {report.name(name)}", *cells, "1"])
    header = [report.say("column.variable"), *(str(at + 1) for at in range(len(rows)))]
    notes = [report.say("table.note_correlations")]
    if report.study.scaling.logs:
        notes.insert(0, report.say("table.note_not_logged"))
    return report.table("correlations", header, rows, notes, clusters=len(rows))
