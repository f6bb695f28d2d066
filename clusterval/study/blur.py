"""The space in which gaps are looked for. The steps of a rating, or a pile of rows at a ceiling, are not gaps."""

import numpy as np

MAX_STEPS = 15  # a column with more values than this is a measurement
MAX_DIMENSIONS = 40
PILE = 3  # times as many rows as the values beside it
LONGEST_TAIL = 2  # standard deviations


def counted_once(values: np.ndarray, all_repeats: bool) -> np.ndarray:
    """The rows to keep. Those with an extreme answer to everything pile up in a corner, and count once."""
    at_an_end = (values == values.min(axis=0)) | (values == values.max(axis=0))
    piled = at_an_end.all(axis=1) & (values.shape[1] >= 3) | all_repeats
    first = np.unique(values[piled], axis=0, return_index=True)[1]
    return np.sort(np.r_[np.flatnonzero(~piled), np.flatnonzero(piled)[first]])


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
    below, above = (
        np.diff(values, prepend=2 * values[0] - values[1]),
        np.diff(values, append=2 * values[-1] - values[-2]),
    )
    steps = np.minimum(np.maximum(below, above), 2 * np.minimum(below, above))  # a real gap is not a step
    steps[[0, -1]] = np.minimum(steps[[0, -1]], 2 * steps[[1, -2]])
    reach = 1 if len(values) <= MAX_STEPS else 5
    piles = np.flatnonzero((counts >= 3) & (len(values) > 2))

    tails = np.zeros(len(values))
    for pile in piles.tolist():
        near = np.arange(max(pile - reach, 0), min(pile + reach + 1, len(values)))
        near = near[near != pile]
        width = counts[pile] * steps[near].sum() / counts[near].sum()  # at the density of its neighbours
        if pile in (0, len(values) - 1) and width > steps[pile] and (reach == 1 or counts[pile] > PILE):
            tails[pile] = min(width - steps[pile], LONGEST_TAIL * column.std()) * (1 if pile else -1)
        elif reach > 1 and counts[pile] > PILE * np.median(counts[near]):  # people round to 5s and 10s
            steps[pile] = max(steps[pile], min(width, column.std()))
    noise = np.where(counts > 1, steps / 2, 0) if len(values) > len(column) / 2 else steps / 2
    return column + noise[places] * rng.normal(size=len(column)) + tails[places] * rng.exponential(size=len(column))
