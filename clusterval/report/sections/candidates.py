"""The table of the candidates' indices, and the same for record.json."""

from typing import Any

from clusterval.document.blocks import PrintedTable
from clusterval.indices import INDICES
from clusterval.judgement.candidates import columns_of, notes_on
from clusterval.report.context import Context
from clusterval.study.comparison import Candidate
from clusterval.texts.study import TextStudy
from clusterval.wording.rounding import fixed


def table(report: Context) -> PrintedTable:
    columns = columns_of(report)
    numbers = report.numbers
    if numbers.structure and report.data.kind.has_topics:
        columns["limit"] = [fixed(numbers.structure.limit(c)) for c in report.study.candidates]
    if numbers.truth or (not report.study.method and len(report.study.scored) > 1):
        columns["ari_truth" if numbers.truth else "ari_chosen"] = list(map(fixed, numbers.agreement))
    return report.table_of("candidates", columns, notes_on(report, columns))


def facts_of(report: Context, candidate: Candidate) -> dict[str, Any]:
    study = report.study
    facts = {"name": candidate.name, "k": candidate.k, "sizes": candidate.sizes, "coverage": candidate.coverage}
    indices = [index for index in INDICES if index.by_default] + report.added_indices
    facts |= {index.name: study.score_of(candidate, index.name) for index in indices}
    if s := candidate.silhouette:
        facts |= {"clusters": s.partition.clusters, "by_cluster": s.by_cluster.tolist(), "interval": s.interval}
    baseline = report.baselines.get(candidate.name)
    facts["baseline"] = baseline and baseline.mean
    facts["first"] = study.first.get(candidate.name)
    if isinstance(study, TextStudy):
        facts["modularity"] = study.modularity.get(candidate.name)
    if study.rows_differ:
        facts["shared_silhouette"] = study.shared_silhouettes.get(candidate.name)
    return facts | ({"reason": candidate.problem.message("en")} if candidate.problem else {})
