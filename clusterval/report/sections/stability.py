"""Whether each cluster comes back in bootstrap resamples."""

from clusterval.report.context import Context
from clusterval.report.document import Blocks, Fact
from clusterval.study.stability import reading


def section(report: Context) -> Blocks:
    around = dict(report.numbers.stability)
    stability = around.get(report.chosen.name)
    yield Fact("stability", {name: {"jaccard": s.jaccard.tolist(), "rows": s.rows} for name, s in around.items()})
    if not stability:
        if not report.quick:
            yield report.sentence("appendix.no_stability", opens=True)
        return
    yield report.sentence("methods.stability", opens=True, resamples=stability.resamples)
    if len(stability.unstable):
        yield report.sentence("summary.unstable", count=len(stability.unstable))
    elif report.numbers.has_gaps:  # cuts through a continuum recur too, so that alone is no finding
        yield report.sentence("summary.stable_large" if stability.jaccard.isna().any() else "summary.stable")
    low = stability.jaccard.min()
    yield report.sentence("results.jaccard", opens=True, low=low, reading=report.say(f"stability.{reading(low)}"))
    yield report.sentence("appendix.stability", opens=True)
    if stability.rows < len(report.study.points):
        key = "appendix.stability_weighted" if stability.is_weighted else "appendix.stability_rows"
        yield report.sentence(key, rows=report.count(stability.rows))
