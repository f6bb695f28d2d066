"""Judge clusterings: the indices with their working, studies of candidates, and reports."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from clusterval import plot as plot
    from clusterval.data.codebook import OpenQuestions as OpenQuestions
    from clusterval.data.examples import example as example
    from clusterval.data.reading import read_table as read_table
    from clusterval.errors import InputError as InputError
    from clusterval.indices.bands import band as band
    from clusterval.indices.calinski_harabasz import calinski_harabasz as calinski_harabasz
    from clusterval.indices.davies_bouldin import davies_bouldin as davies_bouldin
    from clusterval.indices.davies_bouldin import davies_bouldin_from_summary as davies_bouldin_from_summary
    from clusterval.indices.silhouette import silhouette as silhouette
    from clusterval.prose.worked import explain as explain
    from clusterval.report.paths import find_input as find_input
    from clusterval.report.pipeline import analyse as analyse
    from clusterval.report.report import Report as Report
    from clusterval.study.search import compare as compare
    from clusterval.study.search import sweep as sweep

# Names load on first use, so that `clusterval --help` does not wait for NumPy.
_HOMES = {
    "InputError": "errors",
    "Report": "report.report",
    "analyse": "report.pipeline",
    "band": "indices.bands",
    "calinski_harabasz": "indices.calinski_harabasz",
    "compare": "study.search",
    "davies_bouldin": "indices.davies_bouldin",
    "davies_bouldin_from_summary": "indices.davies_bouldin",
    "find_input": "report.paths",
    "OpenQuestions": "data.codebook",
    "example": "data.examples",
    "explain": "prose.worked",
    "plot": "plot",
    "read_table": "data.reading",
    "silhouette": "indices.silhouette",
    "sweep": "study.search",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'clusterval' has no attribute {name!r}")
    module = import_module(f"clusterval.{_HOMES[name]}")
    return module if name == "plot" else getattr(module, name)


def __dir__() -> list[str]:
    return __all__
