"""The scales: their items, means and reliability."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from clusterval.report.document import Block, Citation, Fact
from clusterval.report.subject import Subject
from clusterval.rounding import fixed

LOW_ALPHA = 0.6
CITATION = (
    "Cronbach, L. J. (1951). Coefficient alpha and the internal structure of tests. Psychometrika, 16(3), 297–334."
)


def section(report: Subject) -> Iterator[Block]:
    data, say = report.data, report.say
    scales = [replace(scale, items=scale.items[data.used]) for scale in data.scales.values()]
    facts = {s.name: {"items": list(s.items), "reversed": s.reversed, "alpha": s.alpha} for s in scales}
    yield Fact("scales", {s.name: facts[s.name] | {"perhaps_reversed": list(s.contrary_items)} for s in scales})
    if not scales:
        return
    yield report.sentence("methods.scales")
    if count := sum(len(scale.reversed) for scale in scales):
        yield report.sentence("methods.reversed", count=count)
    yield Citation(CITATION)

    yield report.heading("measures")
    alphas = {scale.name: _alpha(scale.alpha) for scale in scales if np.isfinite(scale.alpha)}
    if alphas:
        yield report.sentence("results.alphas", alphas=[f"{name} {alpha}" for name, alpha in alphas.items()])
    columns = {
        say("column.scale"): [scale.name for scale in scales],
        say("column.items"): [str(scale.items.shape[1]) for scale in scales],
        say("column.reversed"): [str(len(scale.reversed)) for scale in scales],
        "M": [fixed(np.nanmean(scale.means)) for scale in scales],
        "SD": [fixed(np.nanstd(scale.means, ddof=1)) for scale in scales],
        "Cronbach's α": [alphas.get(scale.name, "–") for scale in scales],
    }
    yield report.table("measures", columns, [say("table.note_measures")])
    for scale in scales:
        if contrary := scale.contrary_items:
            items = [f"{item} (r = {fixed(r)})" for item, r in contrary.items()]
            yield report.sentence("finding.reversed_item", opens=True, scale=scale.name, items=items)
        elif scale.alpha < LOW_ALPHA:
            yield report.sentence("finding.low_alpha", opens=True, scale=scale.name, alpha=_alpha(scale.alpha))


def _alpha(value: float) -> str:
    return fixed(value).replace("0.", ".", 1) if abs(value) < 1 else fixed(value)
