"""Whether a column counts as numbers or as categories, and what that does to the method."""

from collections.abc import Iterable
from dataclasses import replace

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.data.dates import holds_dates
from clusterval.data.suggest.answers import is_graded, is_yes_or_no
from clusterval.data.suggest.orders import yes_or_no
from clusterval.data.words import hints_at
from clusterval.indices.metrics import GOWER, find_metric
from clusterval.settings import Settings


def with_type(entry: Entry, column: Column, kind: str) -> Entry:
    """`column` is as its line reads it."""
    if entry.is_used and not entry.type:
        entry = replace(entry, type=_type_of(entry, column, kind))
    if entry.role == "outcome" and entry.type == "number" and hints_at("general", column):
        entry = replace(entry, section=entry.section or "general")
    return entry


def _type_of(entry: Entry, column: Column, kind: str) -> str:
    """Numbers that the user made a variable stay numbers, unless they have the labels of categories."""
    if entry.role == "variable" and not entry.values and holds_dates(column):
        return "date"
    if not column.is_numeric:
        return "category"
    labels = column.values
    was_words = column.cells.dtype.kind != "f" and bool(labels)
    is_coded = kind in ("category", "code", "many_values", "people") or was_words
    is_mostly_bare = len(labels) + 1 < len(column.distinct)  # as a rating with only its ends labelled is
    is_plain = entry.role == "variable" and entry.reason != "category" and (is_mostly_bare or not labels)
    if kind == "item" or entry.scale or is_plain or not is_coded:
        return "number"
    is_ordered = column.level == "ordinal" or (len(labels) > 2 and is_graded(labels) and not is_yes_or_no(column))
    return "ordered" if is_ordered else "category"


def with_yes_as_one(entry: Entry, raw: Column, settings: Settings) -> Entry:
    """Where the method that the user chose takes no categories, yes is 1 and no is 0."""
    if not (entry.role == "variable" and entry.type == "category" and _needs_numbers(settings)):
        return entry
    column = entry.read(raw)
    if not is_yes_or_no(column):
        return entry
    labelled = [(code, yes_or_no(label)) for code, label in entry.values if yes_or_no(label) is not None]
    is_coded_so = labelled and all(code == str(number) for code, number in labelled)
    return replace(entry, type="number" if is_coded_so else "binary")


def forcing_gower(entries: Iterable[Entry], settings: Settings) -> list[str]:
    """The variables that make Gower's distance the method, although the user did not choose it."""
    if settings.metric:
        return []
    variables = [entry for entry in entries if entry.role == "variable" and not entry.scale]
    return [entry.column for entry in variables if entry.type in ("category", "ordered")]


def _needs_numbers(settings: Settings) -> bool:
    if settings.metric and not find_metric(settings.metric).takes_categories:
        return True
    if not isinstance(settings.algorithm, str):
        return False
    from clusterval.study.algorithms import algorithm_called  # most questions come sooner without scikit-learn

    algorithm = algorithm_called(settings.algorithm)
    return bool(algorithm and not algorithm.accepts(GOWER))
