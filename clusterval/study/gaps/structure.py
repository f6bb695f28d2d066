"""Does the data hold separate groups? Only a gap says so. Beating the references shows that they misfit."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from clusterval.study.comparison import Candidate
from clusterval.wording.rounding import rounded

NEAR_ALPHA = (0.02, 0.1)
NEAR_LIMIT = 0.01


def is_near_alpha(p: float) -> bool:
    low, high = NEAR_ALPHA
    return low < p < high


@dataclass(frozen=True, eq=False, repr=False)
class Structure:
    """The verdict on a study's data.

    Attributes
    ----------
    verdict : {"separated", "inconclusive", "none"} or None
        A gap was found; none was, but the silhouette beats data without clusters; neither; not checked.
    found : bool or None
        True for "separated" alone.
    near_threshold : bool
        Whether the verdict is uncertain, because another seed gave another or well could.
    reason : str or None
        Why it was not checked.
    p : float
        The p-value of the gap.
    column : str or None
        The one column that holds the gap, if the others show none.
    curves : DataFrame
        By k: the silhouette (`observed`) of as many rows as a reference has,
        and the `low` and `high` ends of data without clusters.
    """

    verdict: str | None
    reason: str | None = None
    p: float = np.nan
    curves: pd.DataFrame = field(default_factory=pd.DataFrame)
    rows: int = 0
    draws: int = 0
    column: str | None = None
    depends_on_seed: bool = False  # another seed gave the other answer on the gap, or nearly

    @property
    def found(self) -> bool | None:
        return None if self.verdict is None else self.verdict == "separated"

    @property
    def above(self) -> list[int]:
        """The k at which the silhouette, as printed, is above the limit."""
        return [k for k, row in self.curves.iterrows() if float(rounded(row.observed)) > row.high]

    def limit(self, candidate: Candidate) -> float:
        return self.curves.high.get(candidate.k, np.nan) if len(self.curves) and candidate.is_substantial else np.nan

    def observed(self, candidate: Candidate) -> float:
        """Its score on the curve, as it is printed."""
        return float(rounded(self.curves.observed.get(candidate.k, candidate.score())))

    def is_beaten_by(self, candidate: Candidate) -> bool:
        return self.observed(candidate) > self.limit(candidate)

    @property
    def is_gap_uncertain(self) -> bool:
        return self.depends_on_seed or is_near_alpha(self.p)

    @property
    def has_firm_gap(self) -> bool:
        """Only then may a report speak of separate groups."""
        return bool(self.found) and not self.is_gap_uncertain

    @property
    def is_near_limit(self) -> bool:
        """Whether other references could change if any k is above the limit. It moves by a quarter of their range."""
        if not len(self.curves):
            return False
        leads = self.curves.observed.map(lambda score: float(rounded(score))) - self.curves.high
        margins = ((self.curves.high - self.curves.low) / 4).clip(lower=NEAR_LIMIT) + 1e-9
        return bool((leads > -margins).any() and not (leads > margins).any())

    @property
    def near_threshold(self) -> bool:
        return self.is_gap_uncertain or (not self.found and self.is_near_limit)

    def __repr__(self) -> str:
        return f"Structure(verdict={self.verdict!r})"
