"""How the clusters were found, with the tree of a hierarchical method, and with what software."""

from importlib.metadata import version
from platform import python_version

from clusterval import __version__
from clusterval.document.blocks import Blocks, Fact
from clusterval.naming import metric_phrase
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.report.sections import outside
from clusterval.study.algorithms import MAX_MATRIX_ROWS, MAX_START_ROWS
from clusterval.wording.rounding import digits_for, fixed, percent

MAX_MERGES = 15


def section(report: Context) -> Blocks:
    study = report.study
    method = study.method
    if not method:
        yield from outside.methods(report)
        yield from _pipeline(report)
        return
    algorithm = method.algorithm
    values = {"starts": method.starts, "seed": str(method.seed), "metric": metric_phrase(study.metric.name, report.say)}
    key = "estimator" if algorithm.description else algorithm.name.replace("-", "_")
    yield report.sentence(f"methods.{key}", opens=True, estimator=algorithm.description, **values)
    yield from _pipeline(report)
    if algorithm.is_kmeans and study.n_rows > MAX_START_ROWS:
        yield report.sentence("methods.kmeans_sample", rows=report.count(MAX_START_ROWS))
    if algorithm.on_matrix and study.n_rows > MAX_MATRIX_ROWS:
        yield report.sentence("methods.pam_sample", rows=report.count(MAX_MATRIX_ROWS))
    if algorithm.is_kmeans and not (study.metric.is_euclidean or study.metric.on_unit_rows):
        yield report.sentence("methods.kmeans_metric", **values)
    ks = [k for k, candidate in zip(study.ks, study.candidates, strict=False) if not candidate.problem]
    if algorithm.takes_k and len(ks) > 1 and ks == list(range(ks[0], ks[-1] + 1)):
        yield report.sentence("methods.k_range", low=ks[0], high=ks[-1])
    elif algorithm.takes_k:
        yield report.sentence("methods.k_list" if len(ks) > 1 else "methods.k_fixed", ks=ks)


def _pipeline(report: Context) -> Blocks:
    if steps := [step.description for step in report.study.steps]:
        yield report.sentence("methods.pipeline", steps=steps, count=report.study.points.shape[1])


def _moved(report: Context) -> Blocks:
    count = report.chosen.moved
    if count:
        share = percent(count / report.study.n_rows)
        yield report.sentence("results.moved", opens=True, moved=report.count(count), share=share)
    elif count == 0:
        yield report.sentence("results.none_moved", opens=True)


def tree(report: Context) -> Blocks:
    method = report.study.method
    merges = report.numbers.merges
    if merges is None or not method:
        return
    yield from _moved(report)
    last = min(max([*report.study.ks, report.chosen.k]), MAX_MERGES, len(merges) - 1)
    digits = digits_for(merges[0] / 100)
    columns = {
        "k": [str(k) for k in range(1, last + 1)],
        "coefficient": [fixed(merge, digits) for merge in merges[:last]],
        "rise": [fixed(merges[at] - merges[at + 1], digits) for at in range(last)],
    }
    note = report.say(f"table.note_{method.algorithm.linkage}")
    yield from optional("agglomeration", report.table_of("agglomeration", columns, [note]))
    remarks = ["before_kmeans"] if method.algorithm.moves_rows else []
    yield from optional(
        "dendrogram", report.figure("dendrogram", *remarks, names=report.labels, cases=report.printed_cases)
    )


def software(report: Context) -> Blocks:
    versions = {"clusterval": __version__, "python": python_version()}
    versions |= {name: version(name) for name in ("numpy", "scipy", "pandas", "scikit-learn")}
    yield report.sentence("methods.software", **{name.replace("-", "_"): v for name, v in versions.items()})
    yield Fact("versions", versions)
