"""Make a new file's columns mean what the report's did, or stop."""

from dataclasses import replace

import numpy as np
import pandas as pd

from clusterval.assignment.reading import NewRows
from clusterval.assignment.rule import AssignmentRule
from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column, numbers_in
from clusterval.data.dates import in_days
from clusterval.data.given import read_missing
from clusterval.data.read.source import Source
from clusterval.data.syntax import parse_field
from clusterval.errors import InputError
from clusterval.logs.customers import Customers
from clusterval.logs.log import Log
from clusterval.logs.parts import Parts
from clusterval.replay.old_logs import old_days
from clusterval.settings import Settings
from clusterval.wording.spelling import as_text, name_key

MIN_OUTSIDE = 5  # rows outside a variable's usual range, before its unit is in doubt
MAX_OUTSIDE = 1 / 3  # and their share of all rows
SAME_SPAN = 1.5  # the ratio of two logs' lengths, beyond which their sums do not compare


def matched(rule: AssignmentRule, rows: NewRows, settings: Settings) -> tuple[Source, Codebook]:
    """The columns that the rule needs, in its codes, and their lines of its codebook."""
    source = rows.source.without(rows.left_out)
    needed = _needed(rule) + [_entry(line) for line in rule.compared if rows.is_own]
    present = {column.key: column for column in source.columns}
    absent = [entry.column for entry in needed if name_key(entry.column) not in present]
    if absent:
        raise InputError("assign_columns", columns=absent)

    more_missing = read_missing(settings.missing, source.columns)
    entries = []
    columns = []
    for entry in needed:
        column = present[name_key(entry.column)]
        added = more_missing.get(column, ())
        # Blanks are filled first, so that no missing code is filled in after it has become a blank.
        column = column.filled(dict(entry.values).get(entry.blank, entry.blank))
        column = column.without((*column.missing, *added))
        column = _in_the_reports_codes(rule, entry, column)
        entry = replace(entry, blank="", missing=(*entry.missing, *added) if entry.missing else entry.missing)
        if entry.type == "number" and entry.role == "variable":
            _check_numbers(rule, entry, column, rows.is_own or settings.yes)
        if entry.type == "date" and entry.role == "variable":
            column = in_days(entry.read(column), settings.dates or rule.dates, rule.latest.get(entry.column))
            entry = replace(entry, type="number", missing=())
        entries.append(entry)
        columns.append(replace(column, name=entry.column))
    source = replace(source, columns=columns, index=pd.RangeIndex(len(source.lines)))
    return _with_the_reports_parts(rule, source), Codebook(tuple(entries))


def check_span(rule: AssignmentRule, customers: Customers) -> None:
    """Counts and sums grow with a log's length, so one of another length would move customers for no reason."""
    old = rule.log["days"] if rule.log else old_days(rule.ranges, customers.log)
    new = customers.days
    if old and new and max(old / new, new / old) > SAME_SPAN:
        raise InputError("assign_shorter" if new < old else "assign_longer", old=old, new=new)


def _with_the_reports_parts(rule: AssignmentRule, source: Source) -> Source:
    """A new log may spell its headings otherwise, and its columns now have the report's."""
    if not isinstance(source, Log):
        return source
    spelled = {column.key: column.name for column in source.columns}
    parts = {part: spelled.get(name_key(name), name) for part, name in vars(source.parts).items()}
    return replace(source, by=rule.by, parts=Parts(**parts))


def _needed(rule: AssignmentRule) -> list[Entry]:
    of_log = [Entry(rule.by, role="id")] if rule.by else []
    if rule.log:
        of_log = [_entry(line) for line in rule.log["lines"]]
    if rule.embedded and not rule.text:
        return of_log
    if not rule.codebook:  # the report was made from a bare array
        return [Entry(name, role="variable", type="number") for name in rule.variables]
    return of_log + [_entry(line) for line in rule.codebook]


def _entry(line: dict[str, str]) -> Entry:
    return Entry(**{field: parse_field(field, text) for field, text in line.items() if text})


def _in_the_reports_codes(rule: AssignmentRule, entry: Entry, column: Column) -> Column:
    """A file with its own labels may number them otherwise, so its cells go by their labels."""
    declared = rule.labels.get(entry.column, [])
    levels = [(level, level) for level in rule.scaling["levels"].get(entry.column, [])]
    code_of = {name_key(label): code for code, label in (*levels, *entry.values, *declared)}
    shares_labels = declared or any(name_key(label) in code_of for _, label in column.values)
    if not (column.values and shares_labels):
        return replace(column, values=())  # the report knew these codes by no label, or only by the user's own

    is_amount = entry.type == "number" and len(column.values) < len(column.distinct)  # with only its ends labelled
    recoded = {}
    for code, label in column.values:
        recoded[code] = code_of.get(name_key(label), code if is_amount else label)
    cells = pd.Series(column.text).replace(recoded)
    number_of = {cell: (numbers_in([cell]) or [np.nan])[0] for cell in cells.unique()}
    numbers = cells.map(number_of).mask(column.blank)
    return replace(column, cells=cells.to_numpy(object), numbers=numbers.to_numpy(float), values=())


def _check_numbers(rule: AssignmentRule, entry: Entry, column: Column, is_trusted: bool) -> None:
    if column.ambiguous:
        raise InputError("assign_decimal", column=entry.column, value=column.ambiguous)
    old_unit = rule.units.get(entry.column, "")
    if old_unit and column.unit and old_unit != column.unit:
        raise InputError("assign_unit", column=entry.column, old=old_unit, new=column.unit)
    numbers = entry.read(column).numbers
    values = numbers[np.isfinite(numbers)]
    _check_on_scale(entry, values)
    if not (is_trusted or column.combine):
        _check_range(rule, entry, column, values[values != 0])


def _check_on_scale(entry: Entry, values: np.ndarray) -> None:
    """An answer beyond the ends of its scale is a code or a slip, and would move the score."""
    if entry.missing == () or entry.min is None or entry.max is None:
        return
    steps = numbers_in([code for code, _ in entry.values]) if entry.scale and len(entry.values) > 2 else []
    off_scale = values[(values < entry.min) | (values > max([entry.max, *steps]))]
    if len(off_scale):
        raise InputError("assign_unseen", column=entry.column, value=as_text(off_scale[0]))


def _check_range(rule: AssignmentRule, entry: Entry, column: Column, values: np.ndarray) -> None:
    if not len(values):
        return
    old_unit = rule.units.get(entry.column, "")
    low, high = rule.ranges.get(entry.column, (-np.inf, np.inf))
    outside = ((values < low) | (values > high)).sum()
    is_fraction = old_unit == "%" and not column.unit and abs(values).max() <= 1  # as Excel holds 5%
    if is_fraction or outside >= max(MIN_OUTSIDE, MAX_OUTSIDE * len(values)):
        old = f"{low:g}–{high:g}{old_unit}" if entry.column in rule.ranges else old_unit
        raise InputError("assign_range", column=entry.column, old=old, new=f"{values.min():g}–{values.max():g}")
