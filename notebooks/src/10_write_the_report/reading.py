"""The table that the notebook and the sheet judge."""

from clusterval import read_table
from clusterval.data.table import Table
from clusterval.lessons.own_data import read_dataset


def read(data: str | None, example: str | None, columns: str | None, codebook: str | None, labels: str | None) -> Table:
    if data:
        return read_dataset(str(data), columns, codebook=codebook, labels=labels)
    return read_table(None, example=example, columns=columns, codebook=codebook, labels=labels)
