"""Leave rows out, and take them back. Each action comes down to `drop_rows`, `keep_rows` and `drop_where`."""

from typing import Any

import numpy as np

from clusterval.app.form.cases_step import Listing, cases_of, positions_of
from clusterval.app.form.choices import Choices
from clusterval.data.conditions import conditions_of, values_by_column, written_conditions
from clusterval.data.row_numbers import named_rows, written_rows
from clusterval.errors import InputError


def tick_cases(choices: Choices, listing: dict[str, Any], first: int, last: int, is_in: bool) -> Choices:
    """The cases of a listing from its `first` to its `last`."""
    cases = cases_of(choices)
    listed = Listing(**listing)
    positions = positions_of(cases, listed)[first : last + 1]
    if cases.line_account and not listed.of_lines:  # customers, who go by their identifiers
        return choices if is_in else _checked(choices.changed(cases.leaving_out(positions)))
    return _with_rows(choices, positions, is_in)


def tick_rows(choices: Choices, numbers: list[Any], is_in: bool) -> Choices:
    """Rows by their numbers in the file, or runs of them such as "5-9"."""
    is_named = named_rows("drop_rows", numbers, choices.pipeline.source)
    return _with_rows(choices, np.flatnonzero(is_named), is_in)


def _with_rows(choices: Choices, positions: np.ndarray, is_in: bool) -> Choices:
    cases = cases_of(choices)
    source = choices.pipeline.source
    if is_in:
        return choices.changed(cases.taking_back(positions[np.isin(positions, list(choices.draft.left_out))]))
    is_dropped = named_rows("drop_rows", cases.table.settings.drop_rows, source)
    is_dropped[positions] = True
    return _checked(choices.changed({"drop_rows": ",".join(written_rows(source.lines[is_dropped]))}))


def drop_where(choices: Choices, column: str, values: list[str]) -> Choices:
    by_column = values_by_column(choices.pipeline.source, choices.options["drop_where"])
    by_column[column] = [*by_column.get(column, []), *values]
    return _checked(choices.changed({"drop_where": written_conditions(by_column)}))


def keep_where(choices: Choices, column: str) -> Choices:
    """Take back the rows that a column's values left out, on the user's word or on our suggestion."""
    source = choices.pipeline.source
    by_column = values_by_column(source, choices.options["drop_where"])
    if by_column.pop(column, None):
        return choices.changed({"drop_where": written_conditions(by_column) or None})
    suggested = conditions_of(source, cases_of(choices).table.settings.drop_where)
    rows = [row for condition in suggested if condition.column == column for row in condition.rows]
    return _with_rows(choices, np.array(rows, dtype=int), is_in=True)


def _checked(choices: Choices) -> Choices:
    """With no row left there would be no table in which to take one back."""
    if len(choices.draft.left_out) == len(choices.pipeline.source.lines):
        raise InputError("all_left_out")
    return choices
