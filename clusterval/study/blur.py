"""The space in which gaps are looked for. The steps of a rating, or a pile of rows at a ceiling, are not gaps."""

import numpy as np

MAX_STEPS = 15  # a column with more values than this is a measurement
MAX_DIMENSIONS = 40
COPIED, COPIED_RATINGS = 10, 1_000  # times as often as independent columns would give a row
PILE = 3  # times as many rows as the values beside it
LONGEST_TAIL = 2  # standard deviations


def copies(values: np.ndarray) -> np.ndarray:
    """Rows that repeat an earlier one far more often than chance would have it, as after a join to orders."""
    _, first, pattern, repeats = np.unique(values, axis=0, return_index=True, return_inverse=True, return_counts=True)
    log_expected, has_measurement = np.full(len(values), np.log(len(values))), False
    for column in values.T:
        _, places, counts = np.unique(column, return_inverse=True, return_counts=True)
        log_expected += np.log(counts[places] / len(values))
        has_measurement |= len(counts) > MAX_STEPS
    excess = COPIED if has_measurement else COPIED_RATINGS
    is_copy = np.log(repeats[pattern.ravel()]) - log_expected > np.log(excess)
    is_copy[first] = False
    if not has_measurement and is_copy.mean() < 0.5:  # respondents of one type do give the same ratings
        is_copy[:] = False
    return is_copy


def counted_once(values: np.ndarray) -> np.ndarray:
    """The rows to keep. Copies would fall into both halves, and extreme answers to everything pile up in a corner."""
    at_an_end = (values == values.min(axis=0)) | (values == values.max(axis=0))
    piled = at_an_end.all(axis=1) & (values.shape[1] >= 3)
    first = np.unique(values[piled], axis=0, return_index=True)[1]
    return np.union1d(np.flatnonzero(~piled & ~copies(values)), np.flatnonzero(piled)[first])


def blurred(values: np.ndarray, standardise: bool, rng: np.random.Generator) -> np.ndarray:
    points = np.column_stack([_blurred_column(column, rng) for column in values.T])
    points -= points.mean(axis=0)
    if standardise:
        points /= np.where(points.std(axis=0) > 0, points.std(axis=0), 1)
    if points.shape[1] > MAX_DIMENSIONS:
        points = points @ np.linalg.svd(points, full_matrices=False)[2][:MAX_DIMENSIONS].T
    return points


def _blurred_column(column: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Each tied value gets normal noise of half its step. A pile at either end is spread outwards as a tail."""
    values, places, counts = np.unique(column, return_inverse=True, return_counts=True)
    if len(values) in (1, len(column)):
        return column
    steps, tails = _with_piles_spread(_steps(values), counts, column.std())
    noise = steps / 2
    if len(values) > len(column) / 2:  # a fine measurement, in which only the ties need it
        noise[counts == 1] = 0
    return column + noise[places] * rng.normal(size=len(column)) + tails[places] * rng.exponential(size=len(column))


def _steps(values: np.ndarray) -> np.ndarray:
    """The width that each value stands for. It is at most twice the nearer step, since a real gap is no step."""
    between = np.diff(values)
    below, above = np.r_[between[0], between], np.r_[between, between[-1]]
    steps = np.minimum(np.maximum(below, above), 2 * np.minimum(below, above))
    steps[[0, -1]] = np.minimum(steps[[0, -1]], 2 * steps[[1, -2]])
    return steps


def _with_piles_spread(steps: np.ndarray, counts: np.ndarray, sd: float) -> tuple[np.ndarray, np.ndarray]:
    """Wider steps for the values that people round to, and the length of a tail for a pile at either end."""
    tails, last = np.zeros(len(steps)), len(steps) - 1
    if len(steps) <= 2:
        return steps, tails
    is_rating = len(steps) <= MAX_STEPS
    reach = 1 if is_rating else 5
    for pile in np.flatnonzero(counts >= 3).tolist():
        near = np.arange(max(pile - reach, 0), min(pile + reach, last) + 1)
        near = near[near != pile]
        width = counts[pile] * steps[near].sum() / counts[near].sum()  # at the density of its neighbours
        if pile in (0, last) and width > steps[pile] and (is_rating or counts[pile] > PILE):
            outwards = 1 if pile == last else -1
            tails[pile] = outwards * min(width - steps[pile], LONGEST_TAIL * sd)
        elif not is_rating and counts[pile] > PILE * np.median(counts[near]):
            steps[pile] = max(steps[pile], min(width, sd))
    return steps, tails
