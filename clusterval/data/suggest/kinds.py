"""What one column looks like. A heading is only a hint, and the reading shows whatever follows from it."""

import re

import numpy as np

from clusterval.data.columns import Column
from clusterval.data.dates import holds_dates
from clusterval.data.personal import holds_emails, holds_names, holds_phones, resident_share
from clusterval.data.solutions import is_by_product, is_solution
from clusterval.data.suggest.answers import is_graded, is_yes_or_no
from clusterval.data.words import hints_at

MAX_CATEGORY_CODES = 3  # numbers with so few values are a category
MAX_SMALL = 12  # up to so many whole numbers could be codes or amounts
MAX_TABULATED = 8  # more values than this could be people
MIN_COUNTED = 10  # rows, to tell a counter from a measurement
NEARLY_ALL = 0.9
PROSE_WORDS = 3
SERIAL_DIGITS = 5
_YEAR_OR_TIME = re.compile(r"(19\d|20[0-3])\d( ?년도?)?|(19|20)\d\d(0[1-9]|1[0-2])|\d\d?:\d\d.*")


def kind_of(column: Column, is_first: bool) -> str:
    """A key of `reason` in the catalogue."""
    cells = column.sample
    if is_solution(column) or is_by_product(column):
        return "clusters"
    if len(set(cells)) < 2 and len(column.distinct) + len(column.vocabulary) < 2 and not column.blank.any():
        return "constant"
    if resident_share(column) > 0.5 or holds_phones(column):
        return "personal"
    if holds_emails(column):
        return "identifier" if is_first else "personal"
    if column.blank.mean() > 0.5:
        return "mostly_empty"
    if column.choices or _lists_choices(cells):
        return "choices"
    if hints_at("birth", column) and len(set(cells)) > MAX_CATEGORY_CODES:
        return "date"
    if holds_dates(column) or len(list(filter(_YEAR_OR_TIME.fullmatch, cells))) > NEARLY_ALL * len(cells):
        return "category" if len(set(cells)) <= MAX_CATEGORY_CODES else "date"
    return _number_kind(column, is_first) if column.is_numeric else _word_kind(column, is_first)


def is_doubtful(column: Column) -> bool:
    """Whether a measurement could be a serial number, or be kept for the records."""
    values, counts = column.tally
    is_serial = counts.max() == 1 and len(f"{values[0]:.0f}") == len(f"{values[-1]:.0f}") >= SERIAL_DIGITS
    is_rising = bool((np.diff(column.numbers) >= 0).all())
    return hints_at("doubtful", column) or column.level == "nominal" or (column.is_whole and (is_serial or is_rising))


def _lists_choices(cells: list[str]) -> bool:
    """Tick-all-that-apply answers are many combinations of a few options."""
    options = {option.strip() for cell in set(cells) for option in re.split("[,;|]", cell)}
    return len(options) < len(set(cells)) and not any(re.fullmatch(r"\W*[\d.]+\w?", option) for option in options)


def _word_kind(column: Column, is_first: bool) -> str:
    cells = column.sample
    if len(set(cells)) <= MAX_SMALL and column.labels().nunique() <= min(MAX_TABULATED, len(column.cells) / 2):
        return "people" if _names_people(column) else "category"
    is_token = not any(" " in cell for cell in cells) and all(re.search(r"[a-z]\d|\d[a-z]", c, re.I) for c in cells)
    words = np.median([len(re.findall(r"[^\W\d_]+", cell)) for cell in cells])
    if words >= PROSE_WORDS + is_first and not is_token:
        return "text"
    return "identifier" if is_first or is_token or hints_at("identifier", column) else "many_values"


def _names_people(column: Column) -> bool:
    return not is_yes_or_no(column) if hints_at("people", column) else holds_names(column)


def _number_kind(column: Column, is_first: bool) -> str:
    values, counts = column.tally
    if column.mixed_units:
        return "feature"
    if not column.is_whole:
        return "bookkeeping" if hints_at("bookkeeping", column) else "feature"
    is_unique = len(values) > NEARLY_ALL * counts.sum()
    is_counter = counts.max() == 1 and np.ptp(values) == len(values) - 1 and len(values) >= MIN_COUNTED
    if is_counter or (is_unique and is_first and column.unnamed):
        return "identifier"
    is_padded = any(re.fullmatch(r"0\d\d+", cell) for cell in set(column.sample))
    if is_padded or (hints_at("identifier", column) and len(values) > MAX_CATEGORY_CODES):
        return "numbering"
    is_rating = is_graded(column.values)
    is_labelled = len(column.values) >= len(values) - 1 > 0 and not is_rating
    if is_labelled or len(values) <= MAX_CATEGORY_CODES:
        if len(values) > MAX_TABULATED:
            return "many_values"
        return "people" if column.values and _names_people(column) else "category"
    if len(values) <= min(MAX_SMALL, counts.sum() / 3):
        # A count starts at 0 and a long rating has many points, while a short list of codes starts at 1.
        is_list = values[0] > 0 and len(values) < MAX_TABULATED and not column.values
        is_nominal = column.level == "nominal" and not is_rating  # SPSS marks any column of few values so
        return "code" if is_list or is_nominal or hints_at("bookkeeping", column) else "small"
    return "bookkeeping" if hints_at("bookkeeping", column) else "feature"
