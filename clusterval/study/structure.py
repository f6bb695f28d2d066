"""Does the data hold clusters at all?"""

from dataclasses import dataclass, field

import pandas as pd

from clusterval.rounding import rounded
from clusterval.study.algorithms import Method
from clusterval.study.comparison import Comparison
from clusterval.study.references import MAX_ROWS, copula, reference_range
from clusterval.study.sampling import some_rows


@dataclass(frozen=True, eq=False, repr=False)
class Structure:
    found: bool | None  # None where the check does not apply
    reason: str | None = None
    curves: pd.DataFrame = field(default_factory=pd.DataFrame)  # by k: observed, low, high
    rows: int = 0

    @property
    def above(self) -> list[int]:
        return self.curves.query("observed > high").index.tolist() if len(self.curves) else []


def check_structure(study: Comparison, method: Method) -> Structure:
    if not method.metric.has_coordinates:
        return Structure(None, "distances")
    observed = pd.Series({c.k: c.score() for c in study.scored if c.is_substantial}, dtype=float)
    sample = study.points[some_rows(len(study.points), MAX_ROWS, study.seed)]
    curves = reference_range(copula(sample), method.for_checks(), list(observed.index), study.progress)
    found = any(rounded(observed[k]) > rounded(limit) for k, limit in curves.high.dropna().items())
    return Structure(found, None, curves.assign(observed=observed), len(sample))
