"""The parts of a document that a user may tick, and which of them are in by default."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from clusterval.document.blocks import Block, Blocks, Fact
from clusterval.errors import one_of
from clusterval.indices import OPTIONAL
from clusterval.settings import Names, spelt

if TYPE_CHECKING:
    from clusterval.report.context import Context

FEW_VARIABLES = 8  # their correlations fit across a page


def _always(report: "Context") -> bool:
    return True


def _on_request(report: "Context") -> bool:
    return False


def _with_few_variables(report: "Context") -> bool:
    return report.data.features.shape[1] <= FEW_VARIABLES


# Each part, in the document's order, and when it is in without being asked for. `part.NAME` is its title.
PARTS: dict[str, Callable[["Context"], bool]] = {
    "glance": _always,
    "summary": _always,
    "descriptives": _always,
    "correlations": _with_few_variables,
    "sweep": _always,
    "finer": _always,
    "flow": _on_request,
    "crossed": _always,
    "agglomeration": _always,
    "dendrogram": _always,
    "profile": _always,
    "cases": _always,
    "medoids": _on_request,
    "quality": _always,
    "silhouette": _always,
    "scatter": _on_request,
    "davies_bouldin": _on_request,
    "borders": _on_request,
    "examples": _always,
    "notes": _always,
}
# These places of the document are optional as a whole.
_WHOLE = {"glance": "glance", "summary": "summary", "cautions": "notes", "data": "notes"}


@dataclass(frozen=True)
class Part:
    """A part that applies to one report."""

    name: str
    title: str
    is_in: bool
    by_default: bool


def optional(name: str, *blocks: Block) -> Blocks:
    """The blocks, marked as belonging to one of PARTS."""
    return (replace(block, optional=name) for block in blocks)


def part_of(block: Block) -> str:
    """The name of the optional part that holds this block, or "" if it is always in."""
    if isinstance(block, Fact):
        return ""
    return block.optional or _WHOLE.get(block.part, "")


def parts_named(option: str, given: Names) -> set[str]:
    """The value of `add` or `omit`, checked."""
    names = {one_of(option, name, (*PARTS, *OPTIONAL, "all")) for name in spelt(given)}
    return set(PARTS) if "all" in names else names - set(OPTIONAL)  # an index comes only by its own name


def is_included(report: "Context", name: str) -> bool:
    """A part that is named outranks "all", so `--add all --omit scatter` and `--omit all --add profile` both work."""
    added = parts_named("add", report.settings.add)
    omitted = parts_named("omit", report.settings.omit)
    if name in added and name in omitted:
        return len(added) < len(omitted) == len(PARTS)
    return name in added or (name not in omitted and PARTS[name](report))


def parts_of(report: "Context", blocks: list[Block]) -> list[Part]:
    present = {part_of(block) for block in blocks}
    return [
        Part(name, report.say(f"part.{name}"), is_included(report, name), by_default(report))
        for name, by_default in PARTS.items()
        if name in present
    ]
