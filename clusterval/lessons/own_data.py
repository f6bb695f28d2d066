"""A lesson's `dataset`: an example, or the reader's own file as the library reads it."""

import re
from pathlib import Path
from typing import Any

from clusterval.data.cases import Cases
from clusterval.data.table import Table
from clusterval.errors import InputError, at_most, voice
from clusterval.pipeline import example, read_table
from clusterval.questions import OpenQuestions, account_lines, doubts
from clusterval.storage.folder import user_path
from clusterval.wording.catalogue import templates

EXAMPLES = ("penguins", "iris", "wine", "breast_cancer")
MAX_MEGABYTES = 5  # refused unread
MIN_ROWS, MAX_ROWS = 30, 2000
MIN_COLUMNS, MAX_COLUMNS = 2, 50
_MARKUP = re.compile(r"[\\`*_~$<>\[\]&|#{}]")


def read_dataset(dataset: str, columns: str | None = None, **options: Any) -> Table:
    """The table, if it is one of numbers that a lesson can work through in a minute. `options` go to `read_table`.

    >>> read_dataset("penguins", "bill_length_mm,body_mass_g").features.shape
    (342, 2)
    """
    read = example if dataset in EXAMPLES else _read_file
    table = read(dataset, columns=columns, **options)
    check_fit(table)
    return table


def check_size(file: str) -> None:
    path = user_path(file)
    if path.is_file() and path.stat().st_size > MAX_MEGABYTES * 1e6:
        raise InputError("lesson_large", file=path.name, most=MAX_MEGABYTES)


def check_fit(table: Table) -> None:
    features = table.features
    has_categories = any(entry.type == "category" for entry in table.codebook.having("variable"))
    if table.kind.has_topics or table.kind.is_matrix or has_categories:
        raise InputError("lesson_numbers")
    if not MIN_COLUMNS <= features.shape[1] <= MAX_COLUMNS:
        raise InputError("lesson_columns", count=features.shape[1], low=MIN_COLUMNS, high=MAX_COLUMNS)
    if constant := [str(name) for name in features if features[name].nunique() == 1]:
        raise InputError("lesson_constant", names=constant)
    different = len(features.drop_duplicates())
    if different < MIN_ROWS or len(features) > MAX_ROWS:
        raise InputError("lesson_rows", count=len(features), different=different, low=MIN_ROWS, high=MAX_ROWS)


def _read_file(file: str, columns: str | None, **options: Any) -> Table:
    """Naming the columns accepts the library's other suggestions, which `description` then repeats."""
    check_size(file)
    try:
        return read_table(file, columns=columns, yes=bool(columns), **options)
    except OpenQuestions as error:
        variables = [entry.column for entry in error.codebook.having("variable") if entry.type != "category"]
        if not variables:
            raise InputError("lesson_numbers") from None
        found = "\n".join(f"- {doubt}" for doubt in doubts(error.questions, error.codebook, voice(None)))
        raise InputError("lesson_doubts", doubts=found, suggested=",".join(variables)) from None


def title(dataset: str) -> str:
    """What a sentence or a figure calls the data: "Penguins", or the file's name."""
    say = voice(None)
    return say(f"dataset.{dataset}") if dataset in templates(say.lang)["dataset"] else Path(dataset).name


def description(dataset: str, table: Table) -> str:
    """Which rows and columns were taken, as Markdown that is safe in `lesson.say` and on a sheet."""
    say = voice(None)
    names = [str(name) for name in table.features]
    rows = " ".join(account_lines(Cases(table), say))
    columns = say("reading.variable", count=len(names), names=at_most(names, 12))
    assumed = doubts(table.assumed, table.codebook, say)
    return f"**{as_text(title(dataset))}.** " + as_text(" ".join([rows, f"{columns}.", *assumed]))


def as_text(words: str) -> str:
    """Markdown in which no character is taken for a mark, a formula or a field.

    >>> as_text("a_b {c}")
    'a&#95;b &#123;c&#125;'
    """
    return _MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", words)
