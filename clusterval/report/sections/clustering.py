"""How the clusters were found, with the tree of a hierarchical method."""

from collections.abc import Iterator

import numpy as np

from clusterval.names import metric_phrase
from clusterval.report.document import Block, Citation
from clusterval.report.subject import Subject
from clusterval.rounding import digits_for, fixed
from clusterval.study.algorithms import MAX_MATRIX_ROWS, MAX_START_ROWS


def section(report: Subject) -> Iterator[Block]:
    study, method = report.study, report.study.method
    if not method:
        yield report.sentence("methods.outside", opens=True, names=list(map(report.called, study.candidates)))
        return
    algorithm = method.algorithm
    values = {"starts": method.starts, "seed": str(method.seed), "metric": metric_phrase(study.metric.name, report.say)}
    key = "estimator" if algorithm.description else algorithm.name.replace("-", "_")
    yield report.sentence(f"methods.{key}", opens=True, estimator=algorithm.description, **values)
    yield Citation(algorithm.citation)
    if algorithm.has_starts and len(study.points) > MAX_START_ROWS:
        yield report.sentence("methods.kmeans_sample", rows=report.count(MAX_START_ROWS))
    if algorithm.on_matrix and len(study.points) > MAX_MATRIX_ROWS:
        yield report.sentence("methods.pam_sample", rows=report.count(MAX_MATRIX_ROWS))
    if algorithm.has_starts and not (study.metric.is_euclidean or study.metric.on_unit_rows):
        yield report.sentence("methods.kmeans_metric", **values)
    ks = [candidate.k for candidate in study.candidates]
    if len(ks) > 1 and ks == list(range(ks[0], ks[-1] + 1)):
        yield report.sentence("methods.k_range", low=ks[0], high=ks[-1])
    elif algorithm.takes_k:
        yield report.sentence("methods.k_list" if len(ks) > 1 else "methods.k_fixed", ks=ks)


def tree(report: Subject) -> Iterator[Block]:
    study, say = report.study, report.say
    if study.tree is None or not study.method:
        return
    heights = study.tree[::-1, 2]
    last = min(max(candidate.k for candidate in study.scored), 15, len(heights) - 1)
    coefficients = heights
    if study.method.algorithm.merges_by_squares:  # Ward's height is the root of twice the rise in the sum of squares
        coefficients = np.cumsum(study.tree[:, 2] ** 2 / 2)[::-1]
    digits = digits_for(coefficients[0] / 100)
    columns = {
        say("column.k"): [str(k) for k in range(1, last + 1)],
        say("column.coefficient"): [fixed(value, digits) for value in coefficients[:last]],
        say("column.rise"): [fixed(-step, digits) for step in np.diff(coefficients[: last + 1])],
    }
    note = "table.note_ward" if study.method.algorithm.merges_by_squares else "table.note_linkage"
    yield report.table("agglomeration", columns, [say(note)])
    remarks = ["before_kmeans"] if study.method.algorithm.moves_rows else []
    yield report.figure("dendrogram", *remarks, names=report.labels)
