"""The values that we derived for each case, which go back to the user beside their own columns."""

from dataclasses import replace

import numpy as np
import pandas as pd

from clusterval.data.read.source import Source
from clusterval.data.table import Table
from clusterval.logs.customers import Customers, customers_in
from clusterval.logs.identifiers import codes_of, first_rows, settles
from clusterval.logs.variables import BY_DEFAULT, COMBINED_BY, heading, variable_of
from clusterval.wording.catalogue import Voice
from clusterval.wording.spelling import name_key


def derived_values(table: Table, own: Source, say: Voice) -> pd.DataFrame:
    """A row for each of `own`: scale scores, a log's variables, and any variable that differs from its cells."""
    cases = np.isin(own.lines, table.lines)
    cells = {column.key: column.numbers[cases] for column in own.columns}
    values = _of_log(table, say)
    for entry in table.codebook.entries:
        column = table.columns[entry.column]
        if entry.role != "variable" or entry.scale or heading(column, say) in values:
            continue
        if column.key not in cells:  # a log's column, combined for each customer
            values[column.name] = column.numbers if entry.is_number else column.categories().fillna("").to_numpy()
        elif entry.is_number and not np.array_equal(column.numbers[table.used], cells[column.key][table.used]):
            values[say("members.as_clustered", column=column.name)] = column.numbers
    values |= {name: np.asarray(scale.means, dtype=float) for name, scale in table.scales.items()}

    derived = pd.DataFrame(values, np.flatnonzero(cases)).reindex(range(len(own.lines)))
    clashing = [name for name in derived if name_key(name) in cells]
    return derived.rename(columns={name: say("members.as_clustered", column=name) for name in clashing})


def _of_log(table: Table, say: Voice) -> dict[str, np.ndarray]:
    """Recency, frequency and money, whether or not they were clustered."""
    customers = customers_in(table)
    if not (customers and customers.account):
        return {}
    ours = {variable_of(column): column for column in table.columns.values()}
    wanted = [
        name for name in COMBINED_BY if name in ours and (name in BY_DEFAULT or ours[name].name in table.features)
    ]
    return {heading(ours[name], say): ours[name].numbers for name in wanted}


def customers_own(log: Source, customers: Customers) -> Source:
    """A row for each customer, with the columns that are the same on all their lines, such as a name or an address."""
    of_line = customers.of_line
    parts = {name_key(name) for name in customers.parts.columns}
    columns = [column for column in log.columns if column.name == log.by]
    if customers.account:
        others = [column for column in log.columns if not variable_of(column) and column.key not in parts]
        for column in others:
            codes = np.where(column.blank, len(of_line), codes_of(column))
            columns += [column] if settles(of_line, codes) else []
    return replace(log, columns=columns).take(first_rows(of_line))
