"""Which columns are the items of a questionnaire."""

from collections import Counter
from itertools import groupby

import numpy as np

from clusterval.data import hints
from clusterval.data.answers import MIN_BLOCK, is_graded
from clusterval.data.columns import Column

LOWEST_POINT, HIGHEST_POINT = -5, 11
RARE_FLAG = 0.15  # a yes/no item gets its rarer answer more often than this


def points(column: Column) -> np.ndarray:
    """The points that a rating item uses, without values cut off from them. Empty if it cannot be one."""
    if not column.is_whole or len(column.distinct) > 20:
        return np.array([])
    values, counts = column.tally
    inside = (values >= LOWEST_POINT) & (values <= HIGHEST_POINT)
    runs = np.split(np.flatnonzero(inside), np.flatnonzero(np.diff(values[inside]) > 1) + 1)
    used = max(runs, key=lambda run: counts[run].sum())
    for run in runs:  # a step that nobody chose does not end the scale, but 8, 9 and -1 beyond one are codes
        if len(run) and values[run[0]] >= 0 and not set(values[run]) <= {8, 9}:
            used = np.union1d(used, run)
    strays = np.setdiff1d(values, values[used])
    is_tail = len(strays) > 0 and 10 < strays[-1] < 30 and values[used[-1:]].sum() > 7  # counts that run on
    fits = len(used) > 1 and counts[used].sum() > 0.6 * counts.sum() and len(strays) <= 4 and not is_tail
    return values[used] if fits else np.array([])


def rating_items(columns: list[Column]) -> dict[str, tuple[float, float]]:
    """Items that stand side by side on one scale, each with the lowest and highest point of that scale."""
    scales = {column.name: used for column in columns if len(used := points(column))}
    items: dict[str, tuple[float, float]] = {}
    graded = [c for c in columns if c.name not in scales or scales[c.name][-1] - scales[c.name][0] > 1 or hints.stem(c)]
    runs = [list(run) for rated, run in groupby(graded, lambda c: c.name in scales) if rated]
    stems = {hints.stem(column) for column in columns} - {""}
    families = [[c for c in columns if c.name in scales and hints.stem(c) == stem] for stem in sorted(stems)]
    for run in (*families, *runs):
        items |= _block(run, scales)
    for column in columns:
        if column.name in scales and len(column.values) > 2 and is_graded(column.values):
            items.setdefault(column.name, _coded_range(column, scales[column.name]))
    return items


def _coded_range(column: Column, used: np.ndarray) -> tuple[float, float]:
    steps = [float(code) for code, _ in column.values if code.isdigit() and int(code) <= used[-1] + 2 < 8]
    return min(used[0], 1), max([used[-1], *steps])


def _block(run: list[Column], scales: dict[str, np.ndarray]) -> dict[str, tuple[float, float]]:
    """The run's columns that reach a shared top point, and those among them that happen not to."""
    items: dict[str, tuple[float, float]] = {}
    wide = [column for column in run if np.ptp(scales[column.name]) > 1]
    for top, count in sorted(Counter(scales[column.name][-1] for column in wide).items()):
        reaching = [column for column in wide if scales[column.name][-1] == top]
        if count < MIN_BLOCK or _looks_like_counts(reaching, wide, scales):
            continue
        bottom = float(np.quantile([scales[column.name][0] for column in reaching], 0.25, method="lower"))
        numbered = [column for column in reaching if hints.stem(column)]
        core = numbered if len(numbered) >= max(MIN_BLOCK, 0.7 * count) else reaching
        stems = {hints.stem(column) for column in numbered}
        for place, column in enumerate(run):
            own = scales[column.name]
            is_inside = run.index(core[0]) <= place <= run.index(core[-1])
            is_sibling = hints.stem(column) in stems
            is_skewed = core is reaching and len(own) > 2 and own[0] > bottom
            is_category = own[-1] <= bottom + 1 or (len(column.values) >= len(own) and _names_categories(column, run))
            if (is_inside or is_sibling or is_skewed) and not is_category and own[-1] <= top + is_sibling:
                items.setdefault(column.name, (min(bottom, 1), max(top, own[-1])))
    return items


def _names_categories(column: Column, run: list[Column]) -> bool:
    """Labels of its own for every code, such as regions, which no other column shares."""
    return not is_graded(column.values) and sum(other.values == column.values for other in run) == 1


def _looks_like_counts(reaching: list[Column], run: list[Column], scales: dict[str, np.ndarray]) -> bool:
    """Counts start at 0 and thin out, so they share their largest value only by chance."""
    top = scales[reaching[0].name][-1]
    from_zero = np.median([scales[column.name][0] for column in reaching]) == 0
    thin = np.median([np.mean(column.numbers == top) for column in reaching]) < 0.03
    return bool(from_zero and thin and len(reaching) < 0.7 * len(run))


def binary_items(columns: list[Column]) -> list[Column]:
    """Yes/no items, unless they are rare flags or the indicators of one category."""
    binary = [column for column in columns if len(used := points(column)) == 2 and used[1] - used[0] == 1]
    numbered = [column for column in binary if hints.stem(column)]
    if len(numbered) >= max(MIN_BLOCK, 0.7 * len(binary)):
        binary = numbered
    codings = Counter((*points(column), column.values) for column in binary)
    if len(binary) < MIN_BLOCK:
        return []
    usual = codings.most_common(1)[0][0]
    binary = [c for c in binary if (*points(c), c.values) == usual and hints.heading_words(c) not in _SEX]
    if len(binary) < MIN_BLOCK:
        return []
    ticks = np.sum([column.numbers == usual[1] for column in binary], axis=0)
    return binary if ticks.max() > 1 else []


def is_rare_flag(column: Column) -> bool:
    counts = column.tally[1]
    return len(counts) == 2 and counts.min() < RARE_FLAG * counts.sum()


_SEX = ("sex", "gender", "male", "female", "성별")
