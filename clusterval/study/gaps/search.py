"""Evidence of separate groups that needs no model: a valley, found on half of the rows and tested on the rest."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform
from scipy.special import bdtr, ndtr, ndtri

from clusterval.study.gaps.lines import Line, chain_tree, likely_lines

EDGES = 11  # evenly spaced, and as many again at quantiles
DEEP = 0.65  # a valley's density is at most this share of each peak's
NO_EVIDENCE = 0.5
ALPHA = 0.05
MIN_ROWS = 20
MAX_DIMENSIONS = 40
SPLITS = 8  # each gives two tests, as the halves change places
BRIDGE_STEP = 0.5  # of the valley's width
BRIDGE_THINNING = 2.2  # times the steps that hold a peak together
MOST_BY_A_CUT = 0.75  # the R² of halving an even spread; more shows a gap in the others too


@dataclass(frozen=True, eq=False)
class Valley:
    edges: np.ndarray  # four, which bound peak, valley and peak
    depth: float  # on the rows that it was placed on

    def p(self, places: np.ndarray) -> float:
        """If the line has one peak, at least one side is no denser than the middle. So both must beat it."""
        counts, widths = np.histogram(places[~np.isnan(places)], self.edges)[0], np.diff(self.edges)
        sides, middle = [0, 2], 1
        if (counts[middle] / widths[middle] >= DEEP * counts[sides] / widths[sides]).any():
            return NO_EVIDENCE
        chance = widths[middle] / (widths[middle] + widths[sides])
        rows = counts[middle] + counts[sides]
        fewer = bdtr(counts[middle] - 1, rows, chance) if counts[middle] else 0
        return float(np.max(fewer + bdtr(counts[middle], rows, chance)) / 2)  # the binomial mid-p


def deepest_valley(places: np.ndarray, around: float | None = None) -> Valley | None:
    """The windows with the strongest evidence for a valley, perhaps one that must hold a given point."""
    ordered = np.sort(places[~np.isnan(places)])
    if len(ordered) < 10:
        return None
    even = np.linspace(ordered[0], ordered[-1], EDGES)
    margin = (even[1] - even[0]) / 4  # new rows spread a little beyond these
    quantiles = ordered[np.linspace(0, len(ordered) - 1, EDGES).astype(int)[1:-1]]
    edges = np.unique(np.r_[even[0] - margin, even[1:-1], even[-1] + margin, quantiles])
    below = np.searchsorted(ordered, edges)
    counts, widths = abs(below[:, None] - below), abs(edges[:, None] - edges)

    start, end = np.triu_indices(len(edges), 1)
    wanted = widths[start, end] > 0.2 * ordered.std()
    if around is not None:
        wanted &= (edges[start] < around) & (around < edges[end])
    start, end = start[wanted], end[wanted]
    if not len(start):
        return None
    valley, outer = (counts[start, end, None], widths[start, end, None]), np.arange(len(edges))
    left = np.where(outer < start[:, None], _evidence(counts[start], widths[start], *valley), 0)
    right = np.where(outer > end[:, None], _evidence(counts[end], widths[end], *valley), 0)
    depths = np.minimum(left.max(axis=1), right.max(axis=1))
    best = depths.argmax()
    if depths[best] <= 0:
        return None
    return Valley(edges[[left[best].argmax(), start[best], end[best], right[best].argmax()]], float(depths[best]))


def _evidence(peak: np.ndarray, peak_width: np.ndarray, valley: np.ndarray, valley_width: np.ndarray) -> np.ndarray:
    """The log-likelihood ratio for a denser peak. One row more in the valley keeps an empty one from flattering."""
    rows, share = peak + valley + 1, (peak_width + 0.2 * valley_width) / (peak_width + 1.2 * valley_width)
    excess = peak / rows
    ratio = peak * np.log((excess + 1e-9) / share) + (valley + 1) * np.log((1 - excess) / (1 - share))
    return np.where(excess > share, ratio, 0)


@dataclass(frozen=True, eq=False)
class Sample:
    columns: np.ndarray
    rows: np.ndarray  # their positions in the study

    @cached_property
    def points(self) -> np.ndarray:
        if self.columns.shape[1] <= MAX_DIMENSIONS:
            return self.columns
        return self.columns @ np.linalg.eigh(self.columns.T @ self.columns)[1][:, : -MAX_DIMENSIONS - 1 : -1]

    def lone_column(self, seed: int, more_ks: tuple[int, ...]) -> int | None:
        """Of data with a gap, the column that has a valley of its own, if the others show no gap without it."""
        valleys = [deepest_valley(column) for column in self.columns.T]
        place = int(np.argmax([valley.depth if valley else 0 for valley in valleys]))
        own, others = Sample(self.columns[:, [place]], self.rows), Sample(np.delete(self.columns, place, 1), self.rows)
        if len(valleys) == 1:
            return place
        if not (valley := valleys[place]) or own.search(seed) >= NO_EVIDENCE:
            return None
        side = own.points[:, 0] > valley.edges[1:3].mean()
        is_shared = _explained(side - side.mean(), others.points) > MOST_BY_A_CUT
        return None if is_shared or others.search(seed, more_ks) < ALPHA else place

    def search(self, seed: int, more_ks: tuple[int, ...] = ()) -> float:
        """The p-value of a gap anywhere."""
        rng = np.random.default_rng(seed)
        return self.gap_p(lambda rows: likely_lines(self.points[rows], rng, more_ks), rng)

    def gap_p(self, find_lines: Callable[[np.ndarray], Iterable[Line]], rng: np.random.Generator) -> float:
        """The p-value of a gap. Only the deepest valley of each search is tested, which pays for the search."""
        if len(self.points) < MIN_ROWS:
            return NO_EVIDENCE
        ps: list[float] = []
        for _ in range(SPLITS):
            one, other = np.array_split(rng.permutation(len(self.points)), 2)
            ps += [self._test(find_lines(one), one, other), self._test(find_lines(other), other, one)]
            if len(ps) >= 4 and (max(ps) < 0.01 or np.quantile(ps, 0.1) > 0.3):
                break  # splits that agree beyond doubt spare us the rest
        return float(ndtr(np.sqrt(2) * ndtri(np.median(ps))))  # Stouffer's rule for the two halves

    def _test(self, lines: Iterable[Line], seen: np.ndarray, new: np.ndarray) -> float:
        searched = self.points[seen]
        found = [(valley, line) for line in lines if (valley := deepest_valley(line.place(searched), line.around))]
        if not found:
            return NO_EVIDENCE
        valley, line = max(found, key=lambda pair: pair[0].depth)
        places = line.place(self.points[new])
        p = valley.p(places)
        return NO_EVIDENCE if p < NO_EVIDENCE and self._is_bridged(valley, line, places, new) else p

    def _is_bridged(self, valley: Valley, line: Line, places: np.ndarray, rows: np.ndarray) -> bool:
        """A bent band shows a valley on a straight line, yet its rows lead from peak to peak in short steps."""
        windows = np.digitize(places, valley.edges)
        one, other = rows[windows == 1], rows[windows == 3]
        between = np.median(self.longest_steps[np.ix_(one, other)])
        within = max(np.median(self.longest_steps[np.ix_(peak, peak)]) for peak in (one, other))
        width = (valley.edges[2] - valley.edges[1]) * line.unit
        return bool(between < min(BRIDGE_STEP * width, BRIDGE_THINNING * within))

    @cached_property
    def longest_steps(self) -> np.ndarray:
        """For each two rows, the longest step on the easiest way from one to the other."""
        return squareform(hierarchy.cophenet(chain_tree(self.points)))


def _explained(y: np.ndarray, X: np.ndarray) -> float:
    """The adjusted R² of centred values."""
    unexplained = (y - X @ np.linalg.lstsq(X, y, rcond=None)[0]).var() / y.var()
    return float(1 - unexplained * (len(y) - 1) / max(len(y) - 1 - X.shape[1], 1))
