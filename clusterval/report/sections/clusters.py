"""The quality and stability of each cluster."""

from typing import Any

import numpy as np

from clusterval.document.blocks import Block, Blocks, Fact
from clusterval.judgement.paragraph import weakest_phrase
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.study.stability import Stability, reading
from clusterval.wording.rounding import fixed

MAX_SCATTERED = 20


def section(report: Context) -> Blocks:
    stability = report.numbers.stability
    facts = {report.chosen.name: {"jaccard": stability.jaccard.tolist(), "rows": stability.rows}} if stability else {}
    yield Fact("stability", facts)
    if report.numbers.topics:
        figure = report.figure("silhouette", of=report.silhouette, part="appendix", names=report.labels, cases=())
        yield from optional("silhouette", report.sentence("appendix.topic_silhouettes", opens=True), figure)
        yield from _stability(report, stability, opens=True)
        return
    db = report.chosen.davies_bouldin
    has_neighbors = bool(db) and report.chosen.k > 2 and not np.isnan(db.score)
    yield report.heading("clusters")
    yield report.sentence("paragraph.weakest_alone", weakest=weakest_phrase(report))
    if has_neighbors:
        worst = int(db.worst_ratio.argmax())
        pair = sorted([worst, db.clusters.index(db.worst_neighbor[worst])])
        names = {"cluster": report.phrases[pair[0]], "neighbor": report.phrases[pair[1]]}
        yield report.sentence("results.worst_pair", ratio=db.worst_ratio[worst], **names)
    yield from _stability(report, stability, opens=False)
    yield from optional("quality", _table(report, has_neighbors, stability))
    yield from _figures(report, has_neighbors)


def _figures(report: Context, has_neighbors: bool) -> Blocks:
    names = report.labels
    remarks = ["sampled"] if report.silhouette.interval else []
    remarks += ["baseline"] if report.baseline else []
    labelling: dict[str, Any] = {"names": names, "cases": report.printed_cases}
    figure = report.figure("silhouette", *remarks, of=report.silhouette, baseline=report.baseline_score, **labelling)
    yield from optional("silhouette", figure)
    if report.chosen.k <= MAX_SCATTERED:
        remarks = ["components"] if report.study.metric.has_coordinates and report.study.points.shape[1] > 2 else []
        yield from optional("scatter", report.figure("scatter", *remarks, **labelling))
    if has_neighbors:
        figure = report.figure("davies_bouldin", of=report.chosen.davies_bouldin, part="appendix", names=names)
        yield from optional("davies_bouldin", report.sentence("appendix.davies_bouldin", opens=True), figure)


def _table(report: Context, has_neighbors: bool, stability: Stability | None) -> Block:
    s = report.silhouette
    db = report.chosen.davies_bouldin
    columns = {
        "cluster": report.titles,
        "size": [f"{size:,}" for size in s.partition.sizes],
        "silhouette": list(map(fixed, s.by_cluster)),
    }
    if not s.interval:
        columns["negative"] = [f"{count:,}" for count in report.numbers.negatives]
    if has_neighbors:
        columns["ratio"] = list(map(fixed, db.worst_ratio))
        columns["neighbor"] = [report.titles[db.clusters.index(label)] for label in db.worst_neighbor]
    if stability:
        columns["jaccard"] = list(map(fixed, stability.jaccard))
        columns["stability"] = [report.say(f"stability.{name}") for name in stability.readings]
    notes = [report.say(f"table.note_{name}") for name in ("negative", "ratio", "jaccard") if name in columns]
    return report.table_of("clusters", columns, notes, ["neighbor", "stability"])


def _stability(report: Context, stability: Stability | None, opens: bool) -> Blocks:
    if not stability:
        if not report.quick:
            yield report.sentence(
                "appendix.no_stability" if report.study.method else "appendix.no_stability_given", opens=True
            )
        return
    yield report.sentence("methods.stability", resamples=stability.resamples)
    if len(stability.unstable):
        yield report.sentence("summary.unstable", count=len(stability.unstable))
    low = stability.jaccard.min()
    yield report.sentence("results.jaccard", opens=opens, low=low, reading=report.say(f"stability.{reading(low)}"))

    yield report.sentence("appendix.stability", opens=True)
    if stability.starts:
        yield report.sentence("appendix.stability_starts", starts=stability.starts)
    if stability.rows < report.study.n_rows:
        key = "appendix.stability_weighted" if stability.is_weighted else "appendix.stability_rows"
        yield report.sentence(
            "appendix.stability_texts" if report.data.kind.has_topics else key, rows=report.count(stability.rows)
        )
