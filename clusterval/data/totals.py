"""Rows that sum up the others. Left in, each would be a cluster of its own.

A row is a total or a statistic only if its values say so. Evidence is counted in bits: a value that
agrees to one part in 1,000 gives 10. A word such as 합계 only lowers how much evidence is needed.
"""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.columns import Column

SURE_BITS = 12  # beyond those that a search through all the rows would find by chance
EDGE = 12  # rows at each end that may hold statistics
MAX_SEARCHED = 20_000  # in a longer table, only rows at the ends or with a word are tried
MAX_HINTED = 300

_WORD = (
    r"(sub|grand)?[- ]?totals?|sum|all|overall|mean|average|avg|median|min(imum)?|max(imum)?|count|s\.?[de]\.?|std\w*"
    r"|deviation|variance|[소합총]? ?계|총 ?합계?|전 ?[체국]|평 ?균값?|표준 ?(편차|오차)"
    r"|분산|중앙값|최[소솟대댓]값?"
)
_HINT = re.compile(rf"(.*\W)?({_WORD})\W*(\(.*\))?|(total|mean|average)\W.*|.*([소합총]계|평균)|[mn]", re.I)


@dataclass(frozen=True, eq=False)
class Summaries:
    kinds: dict[int, str]  # by position: "total" or "statistic"
    doubtful: list[int]


def find_summaries(columns: list[Column]) -> Summaries:
    numeric = [column for column in columns if column.is_numeric]
    n = len(columns[0].cells)
    if not numeric or n < 4:
        return Summaries({}, [])
    values = np.column_stack([column.numbers for column in numeric[:60]])
    hints = _hints(columns)
    period = _period(columns)
    kinds: dict[int, str] = {}
    for first in range(period):  # where rows cycle, as men and women do, each series has its own totals
        kinds |= dict.fromkeys(_totals(values, np.arange(first, n, period), hints), "total")
    doubtful = []
    if period > 1:
        for row in _totals(values, np.setdiff1d(np.arange(n), list(kinds)), hints):
            if row in hints:
                kinds[row] = "total"
            else:
                doubtful.append(row)
        doubtful += [row for row in kinds if doubtful and row % period == doubtful[0] % period]
    kinds |= dict.fromkeys(_statistics(values, np.setdiff1d(np.arange(n), list(kinds)), hints), "statistic")
    return Summaries(kinds, sorted({*doubtful, *_unproven(values, kinds, hints)}))


def _hints(columns: list[Column]) -> dict[int, str]:
    """The rows whose label is a word for a total, or is missing at either end, each with that label."""
    hints = {}
    for column in columns:
        if column.words.any():
            words = [word for word in pd.unique(column.cells[column.words]) if len(str(word)) < 40]
            matching = [word for word in words if _HINT.fullmatch(str(word))]
            for row in np.flatnonzero(pd.Series(column.cells).isin(matching))[: 10 * MAX_SEARCHED]:
                hints[int(row)] = f"{column.name}: {str(column.cells[row]).split()[-1]}"
    first = columns[0]
    if first.blank.sum() <= 3:
        hints |= {row: "" for row in (0, len(first.blank) - 1) if first.blank[row] and row not in hints}
    return hints


def _period(columns: list[Column]) -> int:
    for column in columns[:4]:
        cells = column.cells[:MAX_SEARCHED]
        period = len(pd.unique(cells))
        if 1 < period <= len(cells) / 4 and len(cells) % period == 0 and (cells[period:] == cells[:-period]).all():
            return period
    return 1


def _last_digit(values: np.ndarray) -> np.ndarray:
    """The place of each value's last decimal: 0.01 for 12.58."""
    step = np.full(values.shape, 1e-6)
    for digits in range(5, -1, -1):
        step[np.isclose(values, values.round(digits), rtol=1e-12, atol=0)] = 10.0**-digits
    return step


def _bits(values: np.ndarray, scale: np.ndarray, tolerance: np.ndarray, agrees: np.ndarray) -> np.ndarray:
    """Each row's evidence. A value that stands twice in a row counts once."""
    bits = np.where(agrees, np.log2(np.maximum(np.nan_to_num(scale) / (2 * tolerance), 1)), 0)
    order = np.argsort(values, axis=1)
    is_new = np.diff(np.take_along_axis(values, order, axis=1), axis=1, prepend=np.nan) != 0
    return (np.take_along_axis(bits, order, axis=1) * is_new).sum(axis=1)


def _accepted(rows: np.ndarray, agree: np.ndarray, sure: np.ndarray, hints: dict[int, str]) -> list[int]:
    """Rows with sure evidence, and rows with a word, if most rows with that word agree."""
    words = pd.Series([hints.get(row) for row in rows], dtype=object)
    borne_out = pd.Series(agree).groupby(words).transform("mean") > 0.6
    return rows[sure | (agree & borne_out.to_numpy())].tolist()


def _totals(values: np.ndarray, rows: np.ndarray, hints: dict[int, str]) -> list[int]:
    """Subtotals come out first, and then the totals of what is left."""
    found: list[int] = []
    while len(rows) > 3:
        hinted = np.isin(rows, list(hints))
        tried = np.arange(len(rows))
        if len(rows) > MAX_SEARCHED:
            tried = tried[hinted | (tried < EDGE) | (tried >= len(rows) - EDGE)]
        table = values[rows] if len(rows) < len(values) else values
        agree, bits = _sum_evidence(table, tried, hinted)
        new = _accepted(rows[tried], agree, bits > SURE_BITS + np.log2(len(tried)), hints)
        if len(found) > 1:  # among subtotals, a region with one town repeats that town's row
            twins = rows[:-1][((table[:-1] == table[1:]) | np.isnan(table[1:])).all(axis=1)]
            if len(twins) <= len(found) / 2:
                new += [row + 1 if row + 1 in hints else row for row in twins.tolist()]
        if not new:
            break
        found += new
        rows = np.setdiff1d(rows, new)
    return found


def _sum_evidence(values: np.ndarray, tried: np.ndarray, hinted: np.ndarray) -> tuple[np.ndarray, ...]:
    """Whether each tried row is the sum of a run of rows beside it, or of all the others, and the evidence."""
    n, own = len(values), values[tried]
    running = np.zeros((n + 1, values.shape[1]))
    np.cumsum(np.where(np.isnan(values), 0, values), axis=0, out=running[1:])
    bounds = np.r_[-1, np.flatnonzero(hinted), n]
    runs = [(np.zeros_like(tried), np.full_like(tried, n))]
    runs += [(bounds[np.searchsorted(bounds, tried) - 1] + 1, tried)]
    runs += [(tried + 1, bounds[np.searchsorted(bounds, tried, "right")])]
    for key in [key for key in range(values.shape[1]) if not (values[:, key] < 0).any()][:8]:
        sums, target = running[:, key], np.nan_to_num(own[:, key]) * 0.999
        runs.append((tried + 1, np.searchsorted(sums, sums[tried + 1] + target).clip(tried + 1, n)))
        runs.append(((np.searchsorted(sums, sums[tried] - target, "right") - 1).clip(0, tried), tried))

    step, needed = _last_digit(own), np.maximum((np.nan_to_num(own) != 0).sum(axis=1), 1)
    # A value that other rows share, as those of one district do, is no evidence.
    is_own = ~pd.DataFrame(own).apply(pd.Series.duplicated, keep=False).to_numpy() | hinted[tried, None]
    agree, best = np.zeros(len(tried), dtype=bool), np.zeros(len(tried))
    for start, end in runs:
        inside = (start <= tried) & (tried < end)
        count = end - start - inside
        sums = running[end] - running[start] - own * inside[:, None]
        tolerance = step * 0.5 * np.sqrt(count[:, None] + 1) + 1e-9 * abs(sums)  # each part was rounded
        agrees = (abs(own - sums) <= tolerance) & (own != 0) & (count >= 2)[:, None]
        matches = agrees.sum(axis=1)
        enough = matches >= needed / 3  # rates and years do not add up
        bits = np.where(enough, _bits(own, abs(own), tolerance, agrees & is_own), 0)
        agree |= enough & (bits > 3) & ((2 * matches > needed) | (bits > 7))
        best = np.maximum(best, np.where((agrees & is_own).sum(axis=1) > 1, bits, 0))
    return agree, best


def _statistics(values: np.ndarray, rows: np.ndarray, hints: dict[int, str]) -> list[int]:
    """Means, SDs and the like: of the rows before a closing block, after an opening one, or of a group."""
    hinted = np.isin(rows, list(hints))
    trials: list[tuple[Any, np.ndarray]] = []
    if hinted.sum() <= MAX_HINTED:
        groups = [group[~np.isin(group, list(hints))] for group in np.split(rows, np.flatnonzero(hinted))]
        places = [place for place, group in enumerate(groups) if len(group)]
        for place, row in enumerate(rows[hinted], 1):
            beside = [p for p in places if p < place][-1:] + [p for p in places if p >= place][:1]
            trials += [([row], groups[p]) for p in beside]
        trials.append((rows[hinted], rows[~hinted]))
    if len(rows) <= MAX_SEARCHED:
        for size in range(1, min(EDGE, len(rows) // 3) + 1):
            trials += [(rows[-size:], rows[:-size]), (rows[:size], rows[size:])]

    agree, sure = np.zeros((2, len(values)), dtype=bool)
    for block, body in trials:
        if len(block) and len(body) > 2:
            matches, bits = _statistic_evidence(values[block], values[body])
            proven = bits > SURE_BITS + 3
            agree[block] |= matches & ((bits > 7) | (len(block) > 1 and all(row in hints for row in block)))
            sure[block] |= matches if proven.any() and len(block) <= EDGE else proven
    return _accepted(rows, agree[rows], sure[rows], hints) if agree.any() else []


def _statistic_evidence(block: np.ndarray, body: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    masked = np.ma.masked_invalid(body)
    count, sd = masked.count(axis=0), masked.std(axis=0, ddof=1).filled(np.nan)
    moments = [masked.mean(axis=0).filled(np.nan), sd, sd**2, sd / np.sqrt(count), masked.std(axis=0).filled(np.nan)]
    orders = [*pd.DataFrame(body).quantile([0, 0.25, 0.5, 0.75, 1]).to_numpy(), count]
    tolerance = 0.51 * _last_digit(block)
    varies = ~np.isnan(block) & (sd > 0)
    is_precise = varies & (tolerance < sd / 5)  # any rating of 3 is "the mean" to the nearest whole number
    matches, best = np.zeros(len(block), dtype=bool), np.zeros(len(block))
    for statistic in moments:
        agrees = (abs(block - statistic) <= tolerance) & is_precise
        enough = agrees.sum(axis=1) > 0.6 * is_precise.sum(axis=1)
        bits = _bits(block, np.broadcast_to(sd, block.shape), tolerance, agrees)
        matches |= enough
        best = np.maximum(best, np.where(enough & (agrees.sum(axis=1) > 1), bits, 0))
    # A real row can be the largest in every column, so these prove nothing, and count only in company.
    ranked = [((abs(block - order) <= tolerance) | ~varies).all(axis=1) & varies.any(axis=1) for order in orders]
    with_orders = matches | np.any(ranked, axis=0)
    return with_orders if with_orders.sum() > 1 else matches, best


def _unproven(values: np.ndarray, kinds: dict[int, str], hints: dict[int, str]) -> list[int]:
    """Rows that are called totals and look the part, though they match nothing: a weighted mean, a stale sum."""
    n = len(values)
    plain = np.ones(n, dtype=bool)
    plain[[*kinds, *hints]] = False
    words = pd.Series({row: word for row, word in hints.items() if word and row not in kinds}, dtype=object)
    if words.empty or plain.sum() < 3:
        return []
    body, own = pd.DataFrame(values[plain]), values[words.index]
    at_edge = (words.index < np.argmax(plain)) | (words.index >= len(plain) - np.argmax(plain[::-1]))
    beyond = ((own > body.max().to_numpy()) | (own < body.min().to_numpy())).mean(axis=1) >= 0.5
    central = (abs(own - body.mean().to_numpy()) < 0.5 * body.std().to_numpy()).mean(axis=1) >= 0.6
    times = words.map(words.value_counts()).to_numpy()
    doubtful = at_edge & (times == 1) & (beyond | central | bool(kinds))
    if "total" not in kinds.values():  # where a total holds, its parts are not totals themselves
        towering = pd.Series((own > 1.5 * body.quantile(0.9).to_numpy()).mean(axis=1) > 0.5, words.index)
        doubtful |= towering.groupby(words).transform("all").to_numpy() & ((times > 1) | beyond) & (times < n / 4)
    return words.index[doubtful].tolist()
