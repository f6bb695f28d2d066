"""Columns that are z-scores already. SPSS's k-means does not standardise, so its users first save Zage beside age."""

from typing import TYPE_CHECKING

import pandas as pd

from clusterval.data.suggest.redundant import MAX_ROWS, SAME
from clusterval.study.space import is_standard

if TYPE_CHECKING:
    from clusterval.data.table import Table

_NOT_VARIABLES = ("excluded", "labels", "truth", "identifier")


def saved_z_scores(table: "Table") -> dict[str, str]:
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


def are_saved_z_scores(table: "Table") -> bool:
    """Whether every variable is a z-score in the file. It may be of more cases than we use."""
    if not table.kind.has_variables or not all(name in table.columns for name in table.features):
        return False
    others = [name for name in table.features if not is_standard(table.columns[name].numbers)]
    return not others or set(others) <= set(saved_z_scores(table).values())
