"""Columns that are z-scores already. SPSS's k-means does not standardise, so its users first save Zage beside age."""

import numpy as np
import pandas as pd

from clusterval.data.suggest.redundant import MAX_ROWS, SAME
from clusterval.data.table import Table

ROUNDING = 0.005  # what saving z-scores with two decimals can leave in their mean or SD
_NOT_VARIABLES = ("excluded", "labels", "truth", "identifier")


def is_standard(values: np.ndarray) -> bool:
    """Whether a column has mean 0 and SD 1: the sample's SD, as in R and SPSS, or scikit-learn's."""
    values = values[np.isfinite(values)]
    if len(values) < 2:
        return False
    tolerance = min(ROUNDING, 0.05 / np.sqrt(len(values)))  # a large sample of normal noise is nearly standard too
    has_unit_sd = any(abs(values.std(ddof=ddof) - 1) <= tolerance for ddof in (0, 1))
    return has_unit_sd and abs(values.mean()) <= tolerance


def saved_z_scores(table: Table) -> dict[str, str]:
    """For each column whose z-scores are in the file too, the name of theirs."""
    names = [entry.column for entry in table.codebook.entries if entry.reason not in _NOT_VARIABLES]
    numbers = {name: own.numbers for name in names if (own := table.columns.get(name)) and own.is_numeric}
    # Once cases have been deleted, the mean is no longer 0, and only SPSS's heading tells.
    saved = [name for name in numbers if is_standard(numbers[name]) or (name[:1] == "Z" and name[1:] in numbers)]
    originals = [name for name in numbers if name not in saved]
    if not (saved and originals):
        return {}
    correlations = pd.DataFrame(numbers)[:MAX_ROWS].corr()
    return {original: name for name in saved for original in originals if correlations.loc[name, original] > SAME}


def has_saved_z_scores(table: Table) -> bool:
    """Whether every variable is a z-score in the file. It may be of more cases than we use."""
    if table.embedded or not all(name in table.columns for name in table.features):
        return False
    others = [name for name in table.features if not is_standard(table.columns[name].numbers)]
    return not others or set(others) <= set(saved_z_scores(table).values())
