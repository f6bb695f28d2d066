"""The methods paragraph."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from platform import python_version

from clusterval import __version__
from clusterval.catalogue import Voice, templates
from clusterval.data.notes import at_most
from clusterval.indices.metrics import find_metric
from clusterval.prose.names import candidate_phrase
from clusterval.study import stability, structure
from clusterval.study.analysis import Analysis
from clusterval.study.clustering import MAX_START_ROWS
from clusterval.study.study import Study


def methods(analysis: Analysis, say: Voice) -> str:
    study = analysis.study
    parts = [_data(study, say), _clustering(study, say), _indices(analysis, say), _checks(analysis, say)]
    software = say("methods.software", **{name.replace("-", "_"): number for name, number in versions().items()})
    return " ".join([*(sentence for part in parts for sentence in part), software])


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("numpy", "scipy", "pandas", "scikit-learn")}
    return {"clusterval": __version__, "python": python_version(), **libraries}


def metric_phrase(metric: str, say: Voice) -> str:
    return say(f"metric.{metric if metric in templates(say.lang)['metric'] else 'other'}", name=metric)


def estimator_name(estimator: object) -> str:
    """An estimator with its parameters, unless they are many or hold a path or a memory address."""
    text = " ".join(repr(estimator).split())
    return type(estimator).__name__ if len(text) > 200 or re.search(r"[/\\]| at 0x", text) else text


def _data(study: Study, say: Voice) -> Iterator[str]:
    data, count = study.data, study.points.shape[1]
    left = data.rows_read - data.rows_used
    yield say("methods.rows_left" if left else "methods.rows", read=data.rows_read, used=data.rows_used, left=left)
    if len(data.left_out):
        yield say("methods.left_out", count=len(data.left_out))
    if study.metric == "precomputed":
        yield say("methods.distances")
        return
    if data.embedded:
        yield say("methods.embedded", count=count)
    else:
        yield say("methods.variables", count=count, names=at_most(list(data.features), 50))
    log_only = study.scale == "log" and "standard" not in find_metric(study.metric).scales
    yield say("methods.scale_log_only" if log_only else f"methods.scale_{study.scale}")
    if study.metric == "cosine":
        yield say("methods.unit_rows")


def _clustering(study: Study, say: Voice) -> Iterator[str]:
    method = study.method
    if not method:
        yield say("methods.outside", names=[candidate_phrase(c.name, say) for c in study.candidates])
        return
    values = {"starts": method.starts, "seed": str(method.seed), "metric": metric_phrase(study.metric, say)}
    yield say(f"methods.{method.name.replace('-', '_')}", estimator=estimator_name(method.algorithm), **values)
    if method.name == "kmeans" and len(study.points) > MAX_START_ROWS:
        yield say("methods.kmeans_sample", rows=MAX_START_ROWS)
    if method.name == "kmeans" and study.metric not in ("euclidean", "cosine"):
        yield say("methods.kmeans_metric", **values)
    ks = [candidate.k for candidate in study.candidates]
    if len(ks) > 1 and ks == list(range(ks[0], ks[-1] + 1)):
        yield say("methods.k_range", low=ks[0], high=ks[-1])
    elif method.name != "estimator" or method.k_parameter:
        yield say("methods.k_list" if len(ks) > 1 else "methods.k_fixed", ks=ks)


def _indices(analysis: Analysis, say: Voice) -> Iterator[str]:
    study = analysis.study
    yield say("methods.silhouette", metric=metric_phrase(study.metric, say))
    if study.metric != "precomputed":
        yield say("methods.other_indices")
    if any(candidate.coverage < 1 for candidate in study.scored):
        yield say("methods.noise", label=str(study.noise))
    if analysis.silhouette.interval:
        yield say("methods.sampled")
    if len(study.scored) > 1 and study.ranking:
        yield say("methods.rule_shared" if study.rows_differ else "methods.rule", least=analysis.least)


def _checks(analysis: Analysis, say: Voice) -> Iterator[str]:
    study, n_rows = analysis.study, len(analysis.study.points)
    if analysis.structure and analysis.structure.found is not None:
        key = "methods.structure" if study.rerunnable else "methods.structure_by_kmeans"
        yield say(key, draws=structure.DRAWS, ks=analysis.structure.curves.index.tolist())
        if analysis.structure.rows < n_rows:
            yield say("methods.structure_rows", rows=analysis.structure.rows)
    if analysis.stability:
        yield say("methods.stability", resamples=stability.RESAMPLES)
        if analysis.stability.rows < n_rows:
            yield say("methods.stability_rows", rows=analysis.stability.rows)
