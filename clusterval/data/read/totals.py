"""Rows that may be totals: those labelled with a word for one, and those that add up the rows next to them.

Nothing is left out here. The finding becomes a doubt, which the user settles.
"""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.wording.spelling import as_text

MAX_SEARCHED = 20_000  # rows; a longer table is no printed one, and only the labels at its ends are read
EDGE = 12  # rows at each end
LABEL_COLUMNS = 4  # the first columns, in which a row's label may stand
MAX_LABEL = 40  # letters
MAX_ANSWERS = 8  # different values of a column that holds answers, not names
COMMON = 0.25  # a word that more of the rows have is a category
MAX_SUMMED = 60  # columns
MIN_SUM = 100  # smaller numbers add up by chance
ROUNDING = 0.001  # a printed sum may be off by this share
NEAR_MEAN = 0.005  # standard deviations

_TOTAL = re.compile(
    r"(sub|grand)?[- ]?totals?\W*|(total|mean)\W.*|sum|all|overall|world|(전 ?)?세계|mean|(.* )?average|avg"
    r"|(.*\W)?([소합총]? ?계|총 ?합계?|전 ?[체국]|평 ?균값?)\W*(\(.*\))?|.*[소합총]계",
    re.I,
)
# These count only at the foot of a table: elsewhere M is a sex, and SD a state.
_STATISTIC = re.compile(
    r"m|n|count|median|s\.?[de]\.?|(std?|standard)\.? ?(dev|err)\w*\.?|std|var(iance)?|(min|max)(imum)?"
    r"|표준 ?[편오]차|분산|중앙값|최[소솟대댓]값?",
    re.I,
)


@dataclass(frozen=True)
class Totals:
    """The positions of the rows to ask about."""

    likely: tuple[int, ...] = ()  # we suggest leaving these out
    unlikely: tuple[int, ...] = ()  # these have the word or add up, but seem to be cases
    words: tuple[str, ...] = ()  # the words for totals that were seen


def suspect_totals(columns: list[Column]) -> Totals:
    """The rows that have a word for a total in their label, or are the sum or mean of the rows next to them."""
    numeric = [column.numbers for column in columns if column.is_numeric][:MAX_SUMMED]
    if not numeric or len(numeric[0]) < 4:
        return Totals()
    n = len(numeric[0])
    if n <= MAX_SEARCHED:
        rows = np.arange(n)
        values = np.column_stack(numeric)
        suspects = _sums(np.nan_to_num(values)) | _closing_mean(values)
    else:
        rows = np.r_[:EDGE, n - EDGE : n]
        suspects = set()
    is_series = len(suspects) > COMMON * n  # such as both sexes, beside men and women
    likely = set() if is_series else set(suspects)

    labels = _labels(columns, rows)
    words: set[str] = set()
    for place, label in labels.items():
        has_word = _has_word(label)
        if has_word.mean() > 0.5:  # it names the whole table, as "All ages" does
            continue
        suspects.update(rows[has_word].tolist())
        words.update(filter(None, map(_word_in, label[has_word])))
        if not _is_category(label, has_word):
            likely.update(rows[has_word & ~_stands_alone(labels, place)].tolist())
    return Totals(tuple(sorted(likely)), tuple(sorted(suspects - likely)), tuple(sorted(words)))


def _labels(columns: list[Column], rows: np.ndarray) -> pd.DataFrame:
    """The rows' labels. A table with levels writes each name once, so blanks at a row's start repeat the row above."""
    texts = [column.cells[rows] for column in columns[:LABEL_COLUMNS] if column.words.any()]
    labels = pd.DataFrame({place: list(map(_as_label, cells)) for place, cells in enumerate(texts)})
    is_filled = labels != ""
    is_repeat = ~is_filled.cummax(axis=1)
    is_repeat.loc[~is_filled.any(axis=1)] = False
    return labels.mask(is_repeat).ffill().fillna("")


def _as_label(cell: object) -> str:
    text = as_text(cell)
    return text if len(text) <= MAX_LABEL else "…"  # prose is no total, whatever it begins with


def _word_in(label: str) -> str:
    """A document may repeat the doubt, so of a label it quotes only the word for a total."""
    pieces = [*re.findall(r"\w+", label), "".join(label.split())]
    return next((piece for piece in pieces if _TOTAL.fullmatch(piece) or _STATISTIC.fullmatch(piece)), "")


def _has_word(label: pd.Series) -> np.ndarray:
    counts = label.value_counts()
    has_word = np.array(label.isin([text for text in counts.index if _TOTAL.fullmatch(text)]))
    for row in reversed(label.index):
        is_statistic = counts[label[row]] == 1 and _STATISTIC.fullmatch(label[row])
        if not (has_word[row] or is_statistic):
            break
        has_word[row] = True
    return has_word


def _is_category(label: pd.Series, has_word: np.ndarray) -> bool:
    """Whether the word is an answer like any other, as Average is between Poor and Good."""
    if not label[has_word].duplicated().any():
        return False
    return has_word.mean() > COMMON or label.nunique() <= MAX_ANSWERS


def _stands_alone(labels: pd.DataFrame, place: int) -> np.ndarray:
    """The rows of places that have nothing but a subtotal, as a city without districts has: it is a case."""
    if place == 0:
        return np.zeros(len(labels), dtype=bool)
    region = labels[place - 1]
    parts = labels[place].groupby(region).transform("nunique")
    has_levels = (parts > 1).any()
    return np.array((parts == 1) & (region != "") & has_levels) & ~_has_word(region)


def _closing_mean(values: np.ndarray) -> set[int]:
    """The last row, if it is the mean of all the others in most columns, and two at least."""
    others = pd.DataFrame(values[:-1])
    agrees = abs(values[-1] - others.mean()) < NEAR_MEAN * others.std()
    is_mean = len(others) >= EDGE and agrees.sum() > max(1, len(agrees) / 2)
    return {len(others)} if is_mean else set()


def _sums(values: np.ndarray) -> set[int]:
    """Subtotals come out first, and then the totals of what is left."""
    found: set[int] = set()
    rows = np.arange(len(values))
    while True:
        below = _rows_summed(values[rows])
        above = _rows_summed(values[rows[::-1]])[::-1]
        parts = max(below, above, key=_covered)
        if _covered(parts) <= len(rows) / 2:  # a few rows can add up by chance, but not most
            return found
        found.update(rows[parts > 0].tolist())
        rows = rows[parts == 0]


def _covered(parts: np.ndarray) -> int:
    """How many rows lie in sums. A row that merely repeats its neighbour is no evidence."""
    return int(parts[parts > 1].sum())


def _rows_summed(values: np.ndarray) -> np.ndarray:
    """Of how many rows after it each row is the sum, in two columns at least, and a third of all."""
    n, width = values.shape
    parts = np.zeros(n, dtype=int)
    start = np.arange(1, n + 1)
    running = np.vstack([np.zeros(width), values.cumsum(axis=0)])
    sizes = values.sum(axis=0) * (values >= 0).all(axis=0)
    for key in np.argsort(-sizes)[:3]:  # a column of large amounts shows where the run would end
        target = running[start, key] + (1 - ROUNDING) * values[:, key]
        end = np.searchsorted(running[:, key], target).clip(start, n)
        agrees = np.isclose(running[end] - running[start], values, rtol=ROUNDING, atol=0) & (values != 0)
        is_sum = agrees[:, key] & (values[:, key] >= MIN_SUM) & (agrees.sum(axis=1) >= max(2, width / 3))
        parts[is_sum] = (end - start)[is_sum]
    return parts
