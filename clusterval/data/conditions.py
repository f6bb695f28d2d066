"""Rows that are left out by a value, as `--drop-where` says."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.columns import Column, find_column, numbers_in
from clusterval.data.read.source import Source
from clusterval.errors import InputError, at_most
from clusterval.settings import as_list
from clusterval.wording.spelling import as_text, name_key, tidy

BLANK = ""  # the value that stands for a blank cell
FILLED = "(filled)"  # and for any other
MAX_LISTED = 12


@dataclass(frozen=True, eq=False)
class Condition:
    column: str
    values: tuple[str, ...]  # a code is given by its label
    rows: np.ndarray  # the positions of the rows that it leaves out, and no earlier condition does
    absent: tuple[str, ...]  # those of the values that no row has


def conditions_of(source: Source, drop_where: Any, strict: bool = True) -> list[Condition]:
    """If `strict`, a condition that no row meets is taken for a slip."""
    conditions = []
    taken = np.zeros(len(source.lines), dtype=bool)
    for name, values in values_by_column(source, drop_where).items():
        column = find_column(name, source.columns)
        is_met, absent = _having(column, values, is_identifier=name == source.by)
        if strict and absent and not is_met.any():
            present = at_most(list(dict.fromkeys(column.sample)), MAX_LISTED)
            raise InputError("drop_where_value", column=name, values=list(absent), present=present)
        labels = dict(column.values)
        labelled = tuple(labels.get(value, value) for value in values)
        conditions.append(Condition(name, labelled, np.flatnonzero(is_met & ~taken), absent))
        taken |= is_met
    return conditions


def values_by_column(source: Source, drop_where: Any) -> dict[str, list[str]]:
    """`drop_where` is "COL=A,B", a list of such, or a mapping from a column to a value or values."""
    if isinstance(drop_where, Mapping):
        pairs = [(find_column(name, source.columns), _as_values(values)) for name, values in drop_where.items()]
    else:
        texts = [drop_where] if isinstance(drop_where, str) else as_list(drop_where)
        pairs = [_parsed(text, source.columns) for text in texts]
    found: dict[str, list[str]] = {}
    for column, values in pairs:
        found[column.name] = list(dict.fromkeys([*found.get(column.name, []), *values]))
    return found


def written_conditions(values: dict[str, list[str]]) -> list[str]:
    """As the command takes them.

    >>> written_conditions({"consent": ["No", "Yes, later", ""]})
    ['consent=No,"Yes, later",']
    """

    def quoted(value: str) -> str:
        return '"' + value.replace('"', '""') + '"' if "," in value or '"' in value else value

    return [f"{name}={','.join(map(quoted, own))}" for name, own in values.items() if own]


def _as_values(values: Any) -> list[str]:
    return [as_text(value) for value in (values if pd.api.types.is_list_like(values) else [values])]


def _parsed(text: str, columns: list[Column]) -> tuple[Column, list[str]]:
    """The heading may hold an equals sign, and a value may hold a comma."""
    signs = [place for place, letter in enumerate(text) if letter == "="]
    if not signs:
        raise InputError("drop_where", value=text)
    keys = {column.key for column in columns}
    sign = next((place for place in reversed(signs) if name_key(text[:place]) in keys), signs[0])
    column = find_column(text[:sign], columns)
    written = text[sign + 1 :].strip()
    known = [*column.vocabulary, *(label for _, label in column.values)] if "," in written else []
    is_one_value = name_key(written) in map(name_key, known)
    return column, [written] if is_one_value or not written else as_list(written)


def _having(column: Column, values: list[str], is_identifier: bool) -> tuple[np.ndarray, tuple[str, ...]]:
    """Which rows have one of the values, as a word, a number or a label; and the values that none has."""
    if FILLED in values:
        is_filled = ~column.without(column.missing).blank
        return is_filled | (BLANK in values), () if is_filled.any() else (FILLED,)
    key = tidy if is_identifier else name_key  # ab500 and AB500 are two customers
    by_number = column.is_numeric and not is_identifier
    spelt = column.take(np.flatnonzero(np.isnan(column.numbers))) if by_number else column
    places, texts = pd.factorize(spelt.text)
    keys = list(map(key, texts))
    present = {*keys, *(column.distinct if by_number else ())}

    wanted: set[Any] = set()
    absent = []
    for value in filter(None, values):
        codes = [code for code, label in column.values if name_key(label) == name_key(value)]
        spellings = {*map(key, [value, *codes]), *numbers_in([value, *codes])}
        wanted |= spellings
        if not spellings & present:
            absent.append(value)

    is_spelt = np.array([own in wanted for own in keys], dtype=bool)[places]
    if by_number:
        is_met = np.isin(column.numbers, [number for number in wanted if isinstance(number, float)])
        is_met[np.isnan(column.numbers)] = is_spelt
    else:
        is_met = is_spelt
    if BLANK in values:
        is_met |= column.without(column.missing).blank
    return is_met, tuple(absent)
