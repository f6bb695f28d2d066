"""Kept choices, carried over to another file with the same headings: mostly the same one, after a correction."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from clusterval.app.form.choices import LAYOUT, Choices
from clusterval.app.form.fingerprint import Fingerprint, unmoved_rows
from clusterval.app.form.keeping import from_data
from clusterval.app.form.named import MIN_OVERLAP
from clusterval.app.form.words import Remark
from clusterval.data.conditions import conditions_of, values_by_column, written_conditions
from clusterval.data.read.source import Source
from clusterval.data.row_numbers import named_rows
from clusterval.errors import InputError
from clusterval.settings import as_list
from clusterval.wording.letters import shorten

_BY_NUMBER = ("drop_rows", "keep_rows")
_LISTED_LETTERS = 80


def layout_in(data: dict[str, Any]) -> dict[str, Any]:
    return {name: data["options"].get(name) for name in LAYOUT}


def carried_over(fresh: Choices, data: dict[str, Any]) -> tuple[Choices, tuple[Remark, ...]]:
    """The choices that still hold, and what to say of the others."""
    fresh = fresh.changed(layout_in(data))
    file = fresh.pipeline.file
    earlier = Fingerprint(**data["fingerprint"])
    is_unmoved = unmoved_rows(file, earlier)
    remarks = [Remark("form.carried_over")]

    options = data["options"]
    if not _names_only(is_unmoved, options, file):
        numbers = ", ".join(part for name in _BY_NUMBER for part in _row_numbers(options, name))
        remarks.append(Remark("form.rows_moved", {"rows": shorten(numbers, _LISTED_LETTERS)}))
        options = _without_row_numbers(options)
    # An answered doubt was about the earlier cells, so it is asked again.
    choices = _without_idle_conditions(from_data(fresh, data | {"options": options, "answered": []}))

    if any(_row_numbers(own.options, name) for own in choices.put_aside.values() for name in _BY_NUMBER):
        remarks.append(Remark("form.rows_aside_lost"))
    put_aside = {key: replace(own, options=_without_row_numbers(own.options)) for key, own in choices.put_aside.items()}

    # Only the sheet in use has been compared.
    has_same_rows = is_unmoved.sum() >= MIN_OVERLAP * earlier.rows
    named = tuple(
        own if has_same_rows and own.table.startswith(f"{file.sheet}/") else own.without_members()
        for own in choices.named
    )
    if named and not has_same_rows:
        remarks.append(Remark("form.names_left"))
    return replace(choices, put_aside=put_aside, named=named), tuple(remarks)


def _row_numbers(options: Mapping[str, Any], name: str) -> list[str]:
    return [part for part in as_list(options.get(name)) if part[:1].isdigit()]  # and not "all" or "hidden"


def _names_only(is_unmoved: np.ndarray, options: Mapping[str, Any], file: Source) -> bool:
    """Whether every row that the options name by its number is an unmoved one."""
    with suppress(InputError):  # the file no longer has such a row
        return all(is_unmoved[named_rows(name, _row_numbers(options, name), file)].all() for name in _BY_NUMBER)
    return False


def _without_row_numbers(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in _BY_NUMBER}


def _without_idle_conditions(choices: Choices) -> Choices:
    """Drop the conditions for leaving rows out that no row meets any more, since they would be refused."""
    with suppress(InputError):
        source = choices.pipeline.source
        given = choices.options["drop_where"]
        values = values_by_column(source, given)
        for condition in conditions_of(source, given, strict=False):
            if len(condition.absent) == len(condition.values):
                del values[condition.column]
        return choices.changed({"drop_where": written_conditions(values) or None})
    return choices
