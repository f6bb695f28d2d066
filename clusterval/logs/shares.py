"""The categories that differ between a customer's lines. They are described by their share of lines, and not tested."""

import numpy as np

from clusterval.data.codebook import Entry
from clusterval.data.columns import find_column
from clusterval.data.table import Table
from clusterval.indices.partition import NOISE, Partition
from clusterval.study.profile import MAX_SHOWN, Categories, categories_of, shown


def is_of_lines(entry: Entry, table: Table) -> bool:
    """A customer's commonest category depends on how many lines they have, so a test of it would mislead."""
    return bool(table.grouping and not entry.is_number and table.grouping.varies(entry.column))


def shares_of_lines(table: Table, partition: Partition) -> list[Categories]:
    """In a log, the categories that differ between a customer's lines, counted by line."""
    entries = [entry for entry in table.codebook.having("outcome") if is_of_lines(entry, table)]
    if not (entries and table.grouping):
        return []
    of_customers = np.full(table.rows_read + 1, NOISE)  # the last is for the lines without a customer
    of_customers[np.flatnonzero(table.used)] = partition.codes
    codes = of_customers[table.grouping.of_line]
    of_lines = Partition(codes, partition.clusters, np.bincount(codes[codes != NOISE], minlength=partition.k))
    found = []
    for entry in entries:
        words = shown(entry.read(find_column(entry.column, table.grouping.log.columns)).categories())
        if 2 <= words.nunique() <= MAX_SHOWN:
            found.append(categories_of(entry.column, words, of_lines, table))
    return found
