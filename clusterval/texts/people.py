"""What the other columns of a file say of its texts: who wrote them, and which words name people or places."""

import re
from collections import Counter

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.data.personal import holds_names
from clusterval.data.table import Table
from clusterval.errors import InputError
from clusterval.lexicon.words import pattern, tokens_of
from clusterval.texts.keywords import UNKNOWN
from clusterval.wording.masking import normalised

FEW_VALUES = 8  # so few are kinds of people, such as "member" and "guest"
MOST = 0.8  # of a column's values
PROSE_SHARE = 0.4
QUESTION_WORDS = 5  # of a heading
MAX_JUDGED = 500  # values of a column


def writer_column(table: Table) -> Column | None:
    """The one that the user named, or else our suggestion."""
    if not table.settings.writer:
        return _suggested_writer(table)
    column = table.find(table.settings.writer)
    if column.name == table.corpus.column:
        raise InputError("writer_is_text", column=column.name)
    return column


def writer_choices(table: Table) -> dict[str, object]:
    """What the form offers."""
    suggested = _suggested_writer(table)
    return {"columns": [column.name for column in _other_columns(table)], "suggested": suggested and suggested.name}


def _suggested_writer(table: Table) -> Column | None:
    """Of the columns that are headed like a writer's, the one that tells fewest apart."""
    headed = [column for column in _other_columns(table) if pattern("of_writers").fullmatch(_heading(column))]
    counts = {column: writers_in(column, table).max() + 1 for column in headed}
    possible = [column for column in headed if counts[column] > FEW_VALUES]
    return min(possible, key=lambda column: (counts[column], column.name), default=None)


def writers_in(column: Column | None, table: Table) -> np.ndarray:
    """A number for the writer of each row used."""
    if column is None:
        return np.full(table.rows_used, UNKNOWN)
    cells = pd.Series(column.text[table.used], dtype=object).str.casefold()
    is_unknown = column.blank[table.used] | cells.map(pattern("anonymous").fullmatch).notna()
    return pd.factorize(cells.mask(is_unknown), sort=True)[0]


def words_of_naming_columns(table: Table) -> set[str]:
    """The words of every column that names people or places, whether it is used or not."""
    writer = writer_column(table)
    words: set[str] = set()
    for column in _other_columns(table):
        labels = [label for _, label in column.values]
        values = sorted(normalised(value) for value in {*column.vocabulary, *labels})
        values = [value for value in values if not pattern("anonymous").fullmatch(value.lower())]
        if not values:
            continue
        kind = "people" if column is writer else _what_it_names(column, values)
        if kind == "people":
            words |= _words_of_people(values)
        elif kind == "places":
            words |= _words_of_places(values)
    return words


def _other_columns(table: Table) -> list[Column]:
    return [column for column in table.columns.values() if column.name != table.corpus.column]


def _heading(column: Column) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[가-힣])(?=[A-Za-z])", " ", column.label or column.name)
    return " ".join(re.findall(r"[^\W\d_]+", spaced)).lower()


def _what_it_names(column: Column, values: list[str]) -> str:
    """Either "people", "places" or nothing, by its heading or else by the look of its values."""
    heading = _heading(column)
    values = values[:: len(values) // MAX_JUDGED + 1]
    if len(heading.split()) >= QUESTION_WORDS and not pattern("asks_for_names").search(heading):
        heading = ""
    if _are_prose(values):
        return ""
    if holds_names(column):
        return "people"
    if pattern("of_remarks").search(heading):
        return ""
    if pattern("of_places").search(heading):
        return "places"
    if pattern("of_things").search(heading):
        return ""
    return "people" if pattern("of_people").search(heading) else ""


def _are_prose(values: list[str]) -> bool:
    """Such as the answers to a second open question, whose words are those of the texts."""
    are_sentences = [bool(pattern("of_sentences").search(value)) for value in values]
    return bool(np.mean(are_sentences) >= PROSE_SHARE)


def _words_of_people(values: list[str]) -> set[str]:
    """A word that most of them have, as in "customer 17", is nobody's name."""
    counts = Counter(word for value in values for word in set(tokens_of(value)))
    most = max(FEW_VALUES, MOST * len(values))
    return {word for word, count in counts.items() if count <= most and len(word) > 1}


def _words_of_places(values: list[str]) -> set[str]:
    """People write 강남 for 강남구."""
    words = {word for value in values for word in tokens_of(value) if len(word) > 1}
    return words | {pattern("place_suffix").sub("", word) for word in words}
