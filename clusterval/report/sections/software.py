"""The software, for the methods and the record."""

from collections.abc import Iterator
from importlib.metadata import version
from platform import python_version

from clusterval import __version__
from clusterval.report.document import Block, Fact
from clusterval.report.subject import Subject


def section(report: Subject) -> Iterator[Block]:
    versions = {"clusterval": __version__, "python": python_version()}
    versions |= {name: version(name) for name in ("numpy", "scipy", "pandas", "scikit-learn")}
    yield report.sentence("methods.software", **{name.replace("-", "_"): v for name, v in versions.items()})
    yield Fact("versions", versions)
