"""The variables before any clustering: their distributions, and their correlations."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats

MAX_CORRELATED = 30


@dataclass(frozen=True)
class Distribution:
    """Skewness and excess kurtosis are corrected for the sample's size, as in SPSS and Excel."""

    n: int
    mean: float
    sd: float
    skewness: float
    kurtosis: float


@dataclass(frozen=True, eq=False)
class Correlations:
    names: list[str]
    r: np.ndarray  # Pearson's
    p: np.ndarray  # two-sided


def distribution_of(values: pd.Series) -> Distribution:
    mean = values.mean()
    sd = values.std()
    if not values.max() > values.min():
        return Distribution(values.count(), mean, sd, np.nan, np.nan)
    z = (values - mean) / sd  # pandas takes the moments of very small numbers for 0
    return Distribution(values.count(), mean, sd, z.skew(), z.kurt())


def correlations_of(numbers: pd.DataFrame) -> Correlations | None:
    df = len(numbers) - 2
    if not 2 <= numbers.shape[1] <= MAX_CORRELATED or df < 1:
        return None
    with np.errstate(divide="ignore", invalid="ignore"):  # a correlation of 1, or a constant
        r = np.corrcoef(numbers.to_numpy(float), rowvar=False)
        t = abs(r) * np.sqrt(df / (1 - r**2))
    return Correlations(list(numbers), r, 2 * stats.t.sf(t, df))
