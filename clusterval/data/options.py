"""Options that name columns, as a list or as the command line writes them."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.data.cells import name_key, parse_number
from clusterval.data.columns import Column
from clusterval.errors import InputError

Names = str | Sequence[str] | None


def as_list(names: Any) -> list[str]:
    """A list, or the command line's "A,B", in which a name that holds a comma is quoted.

    >>> as_list('age, "income, net"')
    ['age', 'income, net']
    """
    if isinstance(names, str):
        return [name.strip() for name in next(csv.reader([" ".join(names.splitlines())], skipinitialspace=True))]
    return [] if names is None else [str(name) for name in (names if np.iterable(names) else [names])]


def find_column(name: str, columns: list[Column]) -> Column:
    for column in columns:
        if name_key(column.name) == name_key(name):
            return column
    raise InputError("column", column=str(name), columns=[column.name for column in columns][:40])


def find_columns(names: Names, columns: list[Column]) -> list[Column]:
    whole = [column for column in columns if isinstance(names, str) and name_key(column.name) == name_key(names)]
    return whole or [column for name in as_list(names) for column in _find_run(name, columns)]


def _find_run(name: str, columns: list[Column]) -> list[Column]:
    """One column, or with "first:last" the columns from one to the other."""
    if name.count(":") != 1 or name_key(name) in (name_key(column.name) for column in columns):
        return [find_column(name, columns)]
    first, last = sorted(columns.index(find_column(end, columns)) for end in name.split(":"))
    return columns[first : last + 1]


@dataclass(frozen=True)
class Choices:
    """What the options say about columns."""

    told: dict[str, str]  # column: "excluded", "labels", "truth", "quoted" or "identifier"
    chosen: list[str]
    unaveraged: set[str]  # named one by one, so not to be averaged into a scale
    others_aside: bool  # no guessed column is a variable
    missing: dict[str, list[str]]
    model: bool


def read_choices(columns: list[Column], options: dict[str, Any], scales: dict[str, list[str]]) -> Choices:
    """In `columns` and `exclude`, the name of one of the codebook's `scales` stands for its items."""

    def named(option: str) -> list[str]:
        given = options.get(option)
        if option not in ("columns", "exclude") or not set(as_list(given)) & set(scales):
            return [column.name for column in find_columns(given, columns)]
        return [
            name
            for part in as_list(given)
            for name in scales.get(part) or [c.name for c in find_columns([part], columns)]
        ]

    roles = {"exclude": "excluded", "labels": "labels", "truth": "truth", "text": "quoted", "id": "identifier"}
    told = {name: role for option, role in roles.items() for name in named(option)}
    chosen = list(dict.fromkeys(named("columns")))
    averaged = {item for name in as_list(options.get("columns")) for item in scales.get(name, [])}
    unaveraged = set(chosen) - averaged
    for items in scales.values():  # the items that are left are not the scale
        if unaveraged & set(items):
            unaveraged |= set(items)
    if clash := [name for name in chosen if told.get(name, "excluded") != "excluded"]:
        raise InputError("column_twice", column=clash[0])
    if chosen and "features" in options:
        raise InputError("columns_with_features")
    return Choices(
        told,
        chosen,
        unaveraged,
        bool(chosen) or "features" in options,
        read_missing(options.get("missing"), columns),
        "model" in options,
    )


def read_missing(missing: Any, columns: list[Column]) -> dict[str, list[str]]:
    """`missing` holds codes for every column (99 or 98,99) and for one column (age=99)."""
    if isinstance(missing, dict):
        missing = [f"{name}={code}" for name, codes in missing.items() for code in np.atleast_1d(codes)]
    codes: dict[str, list[str]] = {column.name: [] for column in columns}
    for entry in as_list([missing] if isinstance(missing, str) else missing):
        name, _, code = entry.rpartition("=")
        for column in [find_column(name, columns)] if name else columns:
            is_one_code = parse_number(code, ".") or name_key(code) in map(name_key, column.vocabulary)
            codes[column.name] += [code] if is_one_code else as_list(code)
    return codes
