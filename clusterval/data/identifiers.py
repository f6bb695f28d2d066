"""What the rows are called, in members.csv and in the view of the cases."""

import pandas as pd

from clusterval.data.codebook import Codebook
from clusterval.data.columns import find_columns
from clusterval.data.personal import holds_emails, holds_phones, resident_share
from clusterval.data.read.source import Source
from clusterval.settings import Settings
from clusterval.study.dataset import index_names

MAX_PARTS = 2  # of a row's name, as a province and a district are


def naming_columns(codebook: Codebook, source: Source, settings: Settings) -> list[str]:
    """The identifiers that the user named, or else the codebook's. A resident number is never one."""
    if settings.id:
        names = [column.name for column in find_columns(settings.id, source.columns)]
        names += [source.by] if source.by else []
    else:
        names = [entry.column for entry in codebook.having("id")]
        names += [] if source.by else _opening_categories(codebook, source)
    return [column.name for column in source.columns if column.name in names and not resident_share(column)]


def _opening_categories(codebook: Codebook, source: Source) -> list[str]:
    """A table that opens with a province, and then its districts, calls a row by both."""
    names = []
    for entry, column in zip(codebook.entries[:MAX_PARTS], source.columns, strict=False):
        if entry.role != "outcome" or column.is_numeric or holds_emails(column) or holds_phones(column):
            break
        names.append(entry.column)
    return names


def names_of(source: Source, columns: list[str]) -> pd.DataFrame:
    texts = {column.name: column.text for column in source.columns if column.name in columns}
    return pd.DataFrame(texts, dtype=object) if texts else index_names(source.index)
