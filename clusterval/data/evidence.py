"""What a column's values say about it: an amount, a code, or the output of an earlier analysis."""

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from clusterval.data.columns import Column

MAX_ROWS = 2_000
CLEAR = 3.5  # standard errors
CROWDED_PAIRS = 20  # of numbers one apart; amounts would tie half as often


def is_counter(column: Column) -> bool:
    """Every number of a range once, or even steps down the rows."""
    values, counts = column.tally
    if len(values) < 10 or counts.max() > 1:
        return False
    steps = np.diff(column.numbers[:MAX_ROWS])
    evenly = bool(np.allclose(steps, steps[0], rtol=0.02, atol=0)) and 0 < steps[0] <= 10
    return bool(evenly or (column.is_whole and values[-1] - values[0] + 1 == len(values)))


def never_repeats(column: Column) -> bool:
    """Whole numbers so crowded that amounts would often coincide, and yet none does."""
    values, counts = column.tally
    return bool(counts.max() == 1 and np.count_nonzero(np.diff(values) == 1) >= CROWDED_PAIRS)


def has_one_width(column: Column, digits: int) -> bool:
    low, high = column.distinct[[0, -1]]
    return low >= 10 ** (digits - 1) and len(str(int(low))) == len(str(int(high)))


def is_designed(column: Column) -> bool:
    """Each value equally often, as the levels of a design or the stations of a panel are."""
    counts = column.tally[1]
    return counts.min() == counts.max() >= 3


def comes_in_blocks(column: Column) -> bool:
    """Equal values stand together, in long runs."""
    filled = column.numbers[~np.isnan(column.numbers)]
    runs = np.count_nonzero(np.diff(filled)) + 1
    return bool(runs == len(column.distinct) <= len(filled) / 2 or runs <= len(filled) / 8)


def counts_in_cycles(column: Column) -> bool:
    """1, 2, 3, 1, 2, 3, as days, months and repeated visits do."""
    steps = np.diff(column.numbers[:MAX_ROWS])
    return bool(np.mean(steps == 1) > 0.7 and np.isin(column.numbers[1:MAX_ROWS][steps < 0], column.distinct[:2]).any())


def is_numbered_as_met(column: Column) -> bool:
    """1, 2, 3 first appear in that order, as they do when groups are numbered down a list."""
    met = pd.unique(column.numbers[~np.isnan(column.numbers)])
    return bool(met[0] <= 1 and np.mean(np.diff(met) == 1) >= 0.9)


def names_groups(column: Column, others: list[Column]) -> bool:
    """Whether other columns have one value in each of its groups, without being mere recodings by size."""
    rows = slice(None, None, len(column.numbers) // MAX_ROWS + 1)
    coarser = 0
    for other in others[:40]:
        cells = other.numbers[rows] if other.is_numeric else pd.factorize(other.cells[rows])[0]
        pairs = pd.DataFrame({"own": column.numbers[rows], "other": cells}).dropna().drop_duplicates()
        if pairs["own"].is_unique:
            steps = np.diff(pairs.sort_values("own")["other"].to_numpy())
            turns = np.count_nonzero(np.diff(np.sign(steps[steps != 0])))
            coarser += pairs["other"].nunique() > 1
            if turns > 2 or (turns and coarser > 1):
                return True
    return False


def is_ragged(column: Column) -> bool:
    """Some value is clearly rarer than values on both sides of it, which an amount's seldom is."""
    counts = column.tally[1]
    sides = np.minimum(np.maximum.accumulate(counts), np.maximum.accumulate(counts[::-1])[::-1])
    return bool(((sides - counts > CLEAR * np.sqrt(sides + counts)) & (sides > 2 * counts)).any())


def is_flat(column: Column) -> bool:
    counts = column.tally[1]
    return bool(counts.var() < 2 * counts.mean())


def relation(column: Column, others: list[Column]) -> str:
    """How other columns go with this one: "trend" along its values, "levels" in no order, or "none"."""
    x, Y = _sampled(column, others)
    levels, n = len(np.unique(x)), len(x)
    if levels < 2 or not Y.size:
        return "none"
    ranks = _standardised(pd.DataFrame(Y).rank().to_numpy())
    linear = (_standardised(x[:, None]).T @ ranks / n)[0] ** 2
    between = pd.DataFrame(ranks).groupby(x).transform("mean").var(ddof=0).to_numpy()
    beyond_chance = between - (levels - 1) / n
    if ((linear * n > CLEAR**2) & (linear > beyond_chance / 2)).any():
        return "trend"
    return "levels" if (beyond_chance * n > 2 * CLEAR * np.sqrt(2 * levels)).any() else "none"


def is_nearest_centre(labels: Column, others: list[Column]) -> bool:
    """Whether the column says which centroid of the other columns each row is nearest to, as k-means would."""
    if len(others) < 2:
        return False
    x, Y = _sampled(labels, others)
    return any(np.mean(_to_centroids(x, space).idxmin(axis=1) == x) >= 0.98 for space in (Y, _standardised(Y)))


def is_distance_to_centre(column: Column, labels: Column, others: list[Column]) -> bool:
    x, Y = _sampled(labels, [column, *others])
    for space in (Y[:, 1:], _standardised(Y[:, 1:])):
        own = _to_centroids(x, space).to_numpy()[np.arange(len(x)), np.unique(x, return_inverse=True)[1]]
        if (_standardised(own[:, None]).T @ _standardised(Y[:, :1])).item() > 0.95 * len(x):
            return True
    return False


def is_combination(column: Column, others: list[Column]) -> bool:
    """Whether the column is a weighted sum of others, as a z-score, a component or a total is."""
    rows = slice(None, None, len(column.numbers) // MAX_ROWS + 1)
    values = np.column_stack([each.numbers[rows] for each in (column, *others[:300])])
    values = values[~np.isnan(values).any(axis=1)]
    if not others or len(values) < values.shape[1] + 10:
        return False
    x, Y = np.hsplit(_standardised(values), [1])
    return bool(np.sum((x - Y @ np.linalg.lstsq(Y, x, rcond=None)[0]) ** 2) < 0.002 * (len(x) - Y.shape[1]))


def measures_length(column: Column, texts: Column) -> bool:
    """Whether the column counts the letters or the words of these texts."""
    sample, numbers = texts.text[:MAX_ROWS], pd.Series(column.numbers[:MAX_ROWS])
    lengths = pd.DataFrame({"letters": map(len, sample), "words": [len(text.split()) for text in sample]})
    with np.errstate(invalid="ignore", divide="ignore"):
        return bool((lengths.corrwith(numbers) > 0.95).any())


def is_centred(column: Column) -> bool:
    return bool(abs(np.nanmean(column.numbers)) < 0.005 * np.nanstd(column.numbers))


def _sampled(column: Column, others: list[Column]) -> tuple[np.ndarray, np.ndarray]:
    """The column and the others on some rows, with a blank in the others as their mean."""
    rows = np.flatnonzero(~np.isnan(column.numbers))
    rows = rows[:: len(rows) // MAX_ROWS + 1]
    Y = pd.DataFrame({place: other.numbers[rows] for place, other in enumerate(others[:100])}, index=rows)
    return column.numbers[rows], Y.fillna(Y.mean()).fillna(0).to_numpy(float)


def _standardised(values: np.ndarray) -> np.ndarray:
    spread = values.std(axis=0)
    return (values - values.mean(axis=0)) / np.where(spread > 0, spread, 1)


def _to_centroids(labels: np.ndarray, points: np.ndarray) -> pd.DataFrame:
    centroids = pd.DataFrame(points).groupby(labels).mean()
    return pd.DataFrame(cdist(points, centroids), columns=centroids.index)
