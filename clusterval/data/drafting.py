"""From a source and the settings to the draft of its table."""

from clusterval.data.given import read_given
from clusterval.data.read.source import Source
from clusterval.data.row_numbers import read_given_rows
from clusterval.data.suggest.draft import Draft, suggest
from clusterval.errors import Flag
from clusterval.settings import Settings


def draft_of(source: Source, settings: Settings, strict: bool = True) -> Draft:
    if source.array is not None:
        return Draft(flags=tuple(note for note in source.notes if isinstance(note, Flag)))
    rows = read_given_rows(source, settings)
    given = source.with_roles(read_given(source, settings, strict))
    return suggest(source, given, rows, settings)
