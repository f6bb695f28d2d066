"""Does the data hold separate groups? Only a gap says so. Beating the references shows that they misfit."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from clusterval.indices.metrics import EUCLIDEAN
from clusterval.rounding import rounded
from clusterval.study.algorithms import Method
from clusterval.study.blur import blurred, counted_once
from clusterval.study.candidates import Candidate
from clusterval.study.comparison import Comparison
from clusterval.study.gaps import ALPHA, Cloud
from clusterval.study.lines import KS
from clusterval.study.prepare import prepare
from clusterval.study.references import MAX_ROWS, copula, reference_range
from clusterval.study.sampling import check_rows, some_rows

NEAR_ALPHA = (0.02, 0.1)
NEAR_LIMIT = 0.01
MAX_COMPARED = 8  # candidates; of more, those with the highest silhouettes


@dataclass(frozen=True, eq=False, repr=False)
class Structure:
    """The verdict on a study's data.

    Attributes
    ----------
    verdict : {"separated", "inconclusive", "none"} or None
        A gap was found; none was, but the silhouette beats data without clusters; neither; not checked.
    found : bool or None
        True for "separated" alone.
    reason : str or None
        Why it was not checked.
    p : float
        The p-value of the gap.
    curves : DataFrame
        By k: the silhouette (`observed`), and the `low` and `high` ends of data without clusters.
    """

    verdict: str | None
    reason: str | None = None
    p: float = np.nan
    curves: pd.DataFrame = field(default_factory=pd.DataFrame)
    rows: int = 0

    @property
    def found(self) -> bool | None:
        return None if self.verdict is None else self.verdict == "separated"

    @property
    def above(self) -> list[int]:
        """The k at which the silhouette, as printed, is above the limit."""
        return [k for k, row in self.curves.iterrows() if float(rounded(row.observed)) > row.high]

    def limit(self, candidate: Candidate) -> float:
        return self.curves.high.get(candidate.k, np.nan) if len(self.curves) and candidate.is_substantial else np.nan

    def is_beaten_by(self, candidate: Candidate) -> bool:
        return float(rounded(candidate.score())) > self.limit(candidate)

    @property
    def near_threshold(self) -> bool:
        """Whether another seed, or a few other rows, could well give the next verdict."""
        if NEAR_ALPHA[0] < self.p < NEAR_ALPHA[1]:
            return True
        leads = [float(rounded(row.observed)) - row.high for _, row in self.curves.iterrows()]
        return not self.found and bool(leads) and -1e-9 < max(leads) < NEAR_LIMIT + 1e-9

    def __repr__(self) -> str:
        return f"Structure(verdict={self.verdict!r})"


def cloud_of(study: Comparison) -> Cloud | None:
    """The rows in which gaps are looked for. None if they have no coordinates."""
    if not study.metric.has_coordinates:
        return None
    values = _columns(study)
    rows = some_rows(len(values), 10 * check_rows(values.shape), study.seed)
    rows = rows[counted_once(values[rows], all_repeats=study.data.embedded)]
    rows = rows[some_rows(len(rows), check_rows(values.shape), study.seed)]
    return Cloud(blurred(values[rows], not study.data.embedded, np.random.default_rng(study.seed)), rows)


def _columns(study: Comparison) -> np.ndarray:
    """Rows of length 1 would hide the ties in a table's columns, so the checks take them before that step."""
    is_table = study.metric.on_unit_rows and not study.data.embedded
    return prepare(study.data, study.scale, EUCLIDEAN) if is_table else study.points


def check_structure(study: Comparison, cloud: Cloud | None, method: Method) -> Structure:
    """`method` is what the references are clustered with."""
    if not cloud:
        return Structure(None, "distances")
    eligible = sorted((c for c in study.scored if c.is_substantial), key=Candidate.score, reverse=True)[:MAX_COMPARED]
    p = cloud.search(study.seed, tuple(c.k for c in eligible[:1] if c.k > max(KS)))

    observed = pd.Series({c.k: c.score() for c in reversed(eligible)}, dtype=float).sort_index()
    values = _columns(study)
    size = MAX_ROWS if method.algorithm.takes_k else len(values)
    draw = copula(values[some_rows(len(values), size, study.seed)])
    curves = reference_range(draw, method.for_checks(), observed.index.tolist(), study.progress)
    curves = curves.assign(observed=observed)[["observed", "low", "high"]].dropna()
    if p < ALPHA:
        verdict = "separated"
    else:
        verdict = "inconclusive" if Structure(None, curves=curves).above else "none"
    return Structure(verdict, None, p, curves, len(cloud.rows))
