"""The table of the candidates' indices, and the same for record.json."""

from typing import Any

import numpy as np

from clusterval.indices import INDICES
from clusterval.indices.index import Index
from clusterval.report.context import Context
from clusterval.report.document import Table
from clusterval.study.comparison import Candidate
from clusterval.study.topics.study import TextStudy
from clusterval.wording.catalogue import templates
from clusterval.wording.names import candidate_title
from clusterval.wording.rounding import digits_for, fixed, percent


def shows_limits(report: Context) -> bool:
    """What data without clusters would score belongs with our own gap test. For topics, it is the verdict."""
    structure = report.numbers.structure
    return bool(structure and len(structure.curves) and (report.wants("borders") or report.data.corpus))


def table(report: Context, indices: list[Index]) -> Table:
    study = report.study
    say = report.say
    candidates = study.candidates
    columns = {"candidate": [candidate_title(c.name) + (" *" if c is report.chosen else "") for c in candidates]}
    if not study.method or len(candidates) == 1:
        columns["k"] = [str(c.k) for c in candidates]
    columns["silhouette"] = [fixed(c.score()) for c in candidates]
    if report.silhouette.interval:
        columns["margin"] = [_margin(c) for c in candidates]
    if isinstance(study, TextStudy):
        columns["modularity"] = [fixed(study.modularity.get(c.name, np.nan), 3) for c in candidates]
    if (structure := report.numbers.structure) and shows_limits(report):
        if 0 < structure.compared_rows < study.n_rows:
            columns["on_sample"] = [fixed(structure.curves.observed.get(c.k, np.nan)) for c in candidates]
        columns["limit"] = [fixed(structure.limit(c)) for c in candidates]
    if any(candidate.coverage < 1 for candidate in study.scored) and not study.data.corpus:
        columns["coverage"] = [percent(c.coverage) if c.sizes else "–" for c in candidates]
    if study.rows_differ:
        columns["shared"] = [fixed(study.shared_silhouettes.get(c.name, np.nan)) for c in candidates]
    if report.numbers.truth or (not study.method and len(study.scored) > 1):
        columns["ari_truth" if report.numbers.truth else "ari_chosen"] = list(map(fixed, report.numbers.agreement))
    for index in indices[1:]:
        if index.higher_is_better is not None or study.method:  # a sum of squares only compares along a sweep
            has_unit = index.higher_is_better is None
            digits = digits_for(report.chosen.score(index.name) / 10) if has_unit else index.digits
            columns[index.name] = [fixed(c.score(index.name), digits) for c in candidates]
    columns["smallest"] = [f"{min(c.sizes):,}" if c.sizes else "–" for c in candidates]

    notes = [say(f"table.note_{name}") for name in columns if f"note_{name}" in templates(say.lang)["table"]]
    for candidate in candidates:
        if problem := candidate.problem:
            notes.append(f"{candidate_title(candidate.name)}: {say(f'error.{problem.code}', **problem.values)}")
    return report.table_of("candidates", columns, notes)


def _margin(candidate: Candidate) -> str:
    if not (candidate.silhouette and candidate.silhouette.interval):
        return "–"
    return "±" + fixed(np.ceil(np.ptp(candidate.silhouette.interval) / 2 * 1e4) / 1e4, 4)  # up, so never to 0


def facts_of(report: Context, candidate: Candidate) -> dict[str, Any]:
    facts = {"name": candidate.name, "k": candidate.k, "sizes": candidate.sizes, "coverage": candidate.coverage}
    facts |= {index.name: candidate.score(index.name) for index in INDICES if index.by_default}
    if s := candidate.silhouette:
        facts |= {"clusters": s.partition.clusters, "by_cluster": s.by_cluster.tolist(), "interval": s.interval}
    if isinstance(report.study, TextStudy):
        facts["modularity"] = report.study.modularity.get(candidate.name)
    if report.study.rows_differ:
        facts["shared_silhouette"] = report.study.shared_silhouettes.get(candidate.name)
    return facts | ({"reason": candidate.problem.message("en")} if candidate.problem else {})
