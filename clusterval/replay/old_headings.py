"""Read a file under the headings that a stored report knew it by.

Reports of format 1 could take a Qualtrics export's questions or import ids as its headings, and a first row of
words as headings although it looks like data.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from clusterval.data.read.source import Source, read_source
from clusterval.errors import InputError
from clusterval.wording.spelling import name_key, tidy


def read_as_stored(data: Any, stored_names: Collection[str], **layout: Any) -> Source:
    """As `read_source`, unless the columns with these names are found only under another row of headings."""
    source = read_source(data, **layout)
    if source.headings is None:
        return source
    readings = [source]
    if any(note.code == "first_row" for note in source.notes):
        with suppress(InputError):  # then no report was made so
            layout["header"] = int(source.lines[0])
            readings.append(read_source(data, **layout))
    for row in source.headings[1:]:
        if len(set(row)) == len(row):
            pairs = zip(source.columns, row, strict=True)
            columns = [replace(column, name=tidy(name), label="") for column, name in pairs]
            readings.append(replace(source, columns=columns))

    wanted = set(map(name_key, stored_names))
    return max(readings, key=lambda reading: sum(column.key in wanted for column in reading.columns))
