"""The items of a questionnaire: which columns belong together, and the scales that their headings name."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

import numpy as np

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column, numbers_in
from clusterval.data.scales import HIGHEST_POINT, LOWEST_POINT, Range, bulk_range, scale_points
from clusterval.data.suggest.answers import MIN_BLOCK, NO_ANSWER, is_graded

MAX_STRAYS = 3  # values of a rating that are not on its scale
STRAY_CELLS = 0.02  # of one item, which may lie above its battery's top
_NO_ITEMS = ("mostly_empty", "clusters")


def stem(name: str) -> str:
    """What the numbered items of one scale have in common.

    >>> stem("Burnout3"), stem("Q2_1"), stem("age")
    ('Burnout', 'Q2', '')
    """
    numbered = re.fullmatch(r"(.*?)[\W_]*\d+\D?", name)
    return numbered[1] if numbered else ""


def scales_to_offer(entries: Iterable[Entry]) -> dict[str, list[str]]:
    """The scales that the headings suggest and that are not yet made. Q1 to Q20 alone are only numbered."""
    variables = [entry for entry in entries if entry.role == "variable" and entry.type in ("number", "binary")]
    made = {entry.scale for entry in variables} - {""}
    items: dict[str, list[str]] = {}
    for entry in variables:
        if stem(entry.column) and not entry.scale:
            items.setdefault(stem(entry.column), []).append(entry.column)
    if len(items) + len(made) < 2:
        return {}
    return {name: own for name, own in items.items() if len(own) > 1 and name not in made}


def rating_ends(columns: list[Column], kinds: dict[str, str]) -> dict[str, Range]:
    """For each column that is an item, the ends of its battery's scale."""
    labelled_alike = Counter(column.values for column in columns)
    tops = {column: _top(column, kinds[column.name], labelled_alike[column.values]) for column in columns}
    ends: dict[str, Range] = {}
    for is_rated, run in groupby(columns, lambda column: tops[column] > 0):
        if is_rated:
            ends |= _side_by_side(list(run), tops)
    others = [column for column in columns if column.name not in ends and kinds[column.name] not in _NO_ITEMS]
    ends |= _labelled_alike(others, labelled_alike)
    return ends | _numbered_alike([column for column in others if column.name not in ends], columns, ends)


def _top(column: Column, kind: str, labelled_alike: int) -> float:
    """The highest point of a column that could be a rating, or 0."""
    if len(column.distinct) > HIGHEST_POINT - LOWEST_POINT + 1 + MAX_STRAYS or kind in _NO_ITEMS:
        return 0
    used = scale_points(column.distinct)
    goes_on = {HIGHEST_POINT - 1, HIGHEST_POINT + 1} <= set(column.distinct)
    is_count = goes_on or len(column.distinct) > len(used) + MAX_STRAYS
    has_categories = len(column.values) > 2 and kind in ("category", "many_values", "people")
    if len(used) < 3 or is_count or (has_categories and labelled_alike < MIN_BLOCK):
        return 0
    return used[-1]


def _side_by_side(run: list[Column], tops: dict[Column, float]) -> dict[str, Range]:
    """Neighbours that reach the same top point are items, with those that stand among them or share their stem."""
    ends: dict[str, Range] = {}
    for shared in sorted({tops[column] for column in run}, reverse=True):
        reaching = [place for place, column in enumerate(run) if _ends_at(shared, column)]
        if len(reaching) < MIN_BLOCK:
            continue
        stems = {stem(run[place].name) for place in reaching} - {""}
        between = run[reaching[0] : reaching[-1] + 1]
        lower = [column for column in run if tops[column] <= shared or _ends_at(shared, column)]
        block = [column for column in lower if column in between or stem(column.name) in stems]
        if bulk := bulk_range(block):
            ends |= {column.name: bulk for column in block}
    return ends


def _ends_at(top: float, column: Column) -> bool:
    """But for a stray cell or two. The tail of a count thins out instead."""
    values, counts = column.tally
    is_above = np.isin(values, scale_points(values)) & (values > top)
    strays = counts[is_above].sum()
    return strays < counts[values == top].sum() and strays <= max(1, STRAY_CELLS * counts.sum())


def _labelled_alike(others: list[Column], labelled_alike: Counter) -> dict[str, Range]:
    """Columns with the same labelled steps are items wherever they stand, and however few of the steps were chosen."""
    ends = {}
    for column in others:
        if labelled_alike[column.values] < MIN_BLOCK or not (column.is_numeric and is_graded(column.values)):
            continue
        codes = np.array(numbers_in([code for code, label in column.values if not NO_ANSWER.fullmatch(label)]))
        points = scale_points(np.unique(codes))
        if len(points) > 2:
            ends[column.name] = (points[0], points[-1])
    return ends


def _numbered_alike(others: list[Column], columns: list[Column], ends: dict[str, Range]) -> dict[str, Range]:
    """A3 is an item of A, though all chose 4 or 5. Where every heading is Q and a number, the stem tells nothing."""
    batteries: dict[str, list[Range]] = {}
    for name, own in ends.items():
        batteries.setdefault(stem(name), []).append(own)
    if len({stem(column.name) for column in columns} - {""}) < 2:
        return {}
    found = {}
    for column in others:
        mates = batteries.get(stem(column.name), []) if stem(column.name) else []
        if len(mates) < 2 or column.values or not column.is_whole:
            continue
        low, high = mates[0]
        points = scale_points(column.distinct)
        is_on_scale = len(points) > 1 and low <= points[0] and points[-1] <= high
        if is_on_scale and points[-1] > 2 and len(column.distinct) <= len(points) + MAX_STRAYS:  # 1 and 2 are a sex
            found[column.name] = (low, high)
    return found
