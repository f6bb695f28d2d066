"""Outcomes that say little, because they follow from the clustering variables."""

import numpy as np
import pandas as pd

from clusterval.study.space import MAX_RATINGS

SAME = 0.99  # of the variance
SAME_WEIGHT = 0.1  # rounding disturbs the fitted weights of a mean by up to this share
PREDICTED = 0.5
LEAST_PART = 0.03  # of the SD of a sum
SPARE_ROWS = 10  # beyond those that a regression fits by its size alone


def predicted_among(variables: pd.DataFrame, others: pd.DataFrame) -> list[str]:
    """By the adjusted R² of ranks, with the variables' sum among the predictors. A category counts by each level."""
    numbers = variables.select_dtypes("number")
    sums = [numbers.sum(axis=1), (numbers / numbers.std()).sum(axis=1)]
    predictors = [_as_ranks(values) for values in (*(variables[name] for name in variables), *sums)]
    X = np.column_stack([*predictors, np.ones(len(variables))])
    return [name for name in others if _is_predicted(others[name].dropna(), X)]


def _as_ranks(values: pd.Series) -> np.ndarray:
    """One column of ranks or, for a category, a column of 0 and 1 for each level."""
    if values.dtype.kind in "fiu":
        return values.rank().to_numpy()[:, None]
    return pd.get_dummies(values, dtype=float).to_numpy()


def _is_predicted(outcome: pd.Series, predictors: np.ndarray) -> bool:
    X = predictors[outcome.index]
    Y = _as_ranks(outcome)
    weights, _, rank, _ = np.linalg.lstsq(X, Y, rcond=None)
    if len(Y) < 2 * rank + SPARE_ROWS or not Y.var(axis=0).all():
        return False
    unexplained = (Y - X @ weights).var(axis=0) / Y.var(axis=0)
    adjusted = unexplained * (len(Y) - 1) / (len(Y) - rank)
    return adjusted.min() <= 1 - PREDICTED


def derived_among(variables: pd.DataFrame, items: list[pd.DataFrame], others: pd.DataFrame) -> list[str]:
    """Outcomes that are the variables again: their totals, recodings or items. A test of those would be circular."""
    numbers = others.select_dtypes("number")
    totals = [name for name in numbers if any(_parts_of(numbers[name], source) for source in (variables, *items))]
    recoded = [name for name in numbers if _is_recoded(variables, numbers[name])]
    binned = [name for name in others if name not in numbers and _is_binned(variables, others[name])]
    ratings = numbers.loc[:, numbers.nunique() <= MAX_RATINGS]
    averaged = [item for name in variables for item in _parts_of(variables[name], ratings)]
    derived = {*totals, *recoded, *binned, *averaged}
    return [name for name in others if name in derived]


def _parts_of(whole: pd.Series, columns: pd.DataFrame) -> list[str]:
    """The columns of which `whole` is the sum or the mean, but for rounding. Some may be reversed."""
    y = whole.to_numpy()
    X = columns.to_numpy(float)
    complete = ~np.isnan(y + X.sum(axis=1))
    if not X.size or complete.sum() < X.shape[1] + SPARE_ROWS or not np.ptp(y[complete]):
        return []
    y = y[complete] - y[complete].mean()
    X = X[complete] - X[complete].mean(axis=0)
    weights = np.linalg.lstsq(X, y, rcond=None)[0]
    residuals = y - X @ weights
    rounding = _last_digit(whole) + abs(weights) @ [_last_digit(columns[name]) % 1 for name in columns]
    if residuals.var() > (1 - SAME) / 2 * y.var() or abs(residuals).max() > rounding:
        return []
    is_part = abs(weights) * X.std(axis=0) > LEAST_PART * y.std()
    are_equal = np.allclose(abs(weights[is_part]), abs(weights[is_part]).max(initial=0), rtol=SAME_WEIGHT)
    return columns.columns[is_part].tolist() if are_equal else []


def _last_digit(values: pd.Series) -> float:
    """The step to which they were rounded, such as 0.1."""
    known = values.dropna().to_numpy(float)
    return next((10.0**-digits for digits in range(6) if np.allclose(known, known.round(digits), rtol=0)), 1e-6)


def _is_recoded(variables: pd.DataFrame, values: pd.Series) -> bool:
    """Whether it puts the cases in the very order of some variable, or in the opposite one."""
    known = values.notna()
    agreement = variables[known].rank().corrwith(values[known].rank()).abs()
    return bool(known.sum() >= SPARE_ROWS and np.isclose(agreement, 1, rtol=0, atol=1e-12).any())


def _is_binned(variables: pd.DataFrame, groups: pd.Series) -> bool:
    """Whether the groups are ranges of some variable with no room between them, as age groups are of age."""
    lows, highs = (np.sort(variables.groupby(groups).agg(end).to_numpy(), axis=0) for end in ("min", "max"))
    steps = lows[1:] - highs[:-1]
    is_beyond_chance = groups.count() >= SPARE_ROWS * max(groups.nunique(), 2)
    return is_beyond_chance and bool(
        len(steps) and ((steps > 0) & (steps < variables.std().to_numpy() / 3)).all(axis=0).any()
    )
