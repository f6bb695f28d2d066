"""Is there structure? Run the same analysis on data that has no clusters (after Hennig and Lin, 2015)."""

import math
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import pandas as pd

from clusterval.indices.metrics import find_metric
from clusterval.indices.partition import NOISE, Partition
from clusterval.indices.points import unit_rows
from clusterval.indices.silhouette import silhouettes_of
from clusterval.study.candidates import substantial_size
from clusterval.study.clustering import Method, some_rows
from clusterval.study.parallel import run_all
from clusterval.study.prepare import rescale
from clusterval.study.references import Draw, fit_references

DRAWS = 19  # of each reference: beating all 19 is a test at the 5% level
STARTS = 3  # of k-means, for the data and the references alike


@dataclass(frozen=True, eq=False, repr=False)
class Structure:
    found: bool | None  # None where the check does not apply
    reason: str | None = None  # why it does not: "distances" or "no_split"
    curves: pd.DataFrame = field(default_factory=pd.DataFrame)  # by k: observed, low, high
    rows: int = 0
    least: int = 0  # groups of fewer rows than this were ignored

    @property
    def above(self) -> list[int]:
        """The k at which the data beats every reference."""
        return self.curves.query("observed > high").index.tolist() if len(self.curves) else []

    def __repr__(self) -> str:
        return f"Structure(found={self.found}, above={self.above})"


def check_rows(shape: tuple[int, ...]) -> int:
    """The most rows that a resampling check uses."""
    return 2_000 if shape[1] <= 100 else 1_000


def check_structure(
    points: np.ndarray, method: Method, ks: list[int], outlier_ks: list[int], scale: str, progress: str | None
) -> Structure:
    """Compare at each of `ks`. Nothing is claimed at `outlier_ks`, where the study only split off outliers."""
    if method.metric == "precomputed":
        return Structure(None, "distances")
    sample = points[some_rows(len(points), check_rows(points.shape), method.seed)]
    least = max(5, math.ceil(substantial_size(len(points)) * len(sample) / len(points)))
    analyse = partial(_analyse, method=replace(method, starts=STARTS), ks=ks, scale=scale, least=least)
    observed, strays = run_all(analyse, [sample], "structure", None)[0]
    observed[np.isin(ks, outlier_ks)] = np.nan
    if np.isnan(observed).all():
        return Structure(None, "no_split", least=least)

    # Stray rows would distort a fitted reference. They go into each draw as they are.
    references = fit_references(sample[~strays])
    seeds = iter(np.random.SeedSequence(method.seed).spawn(len(references) * DRAWS))
    draws = [(draw, next(seeds)) for draw in references.values() for _ in range(DRAWS)]
    scores = run_all(partial(_analyse_draw, strays=sample[strays], analyse=analyse), draws, "structure", progress)
    by_reference = [pd.DataFrame(part, columns=ks) for part in np.split(np.array(scores), len(references))]
    pooled = pd.concat(by_reference)
    high = pd.concat([_ceiling(part) for part in by_reference], axis=1).max(axis=1)
    # Where few draws gave two substantial clusters, their ceiling is a poor guide: take the highest of any k.
    high = (high.where(pooled.count() > DRAWS / 2, high.max()).fillna(-1) + _margin(len(sample))).clip(upper=1)
    curves = pd.DataFrame({"observed": observed, "low": pooled.min(), "high": high})
    return Structure(bool((curves.observed > curves.high).any()), None, curves.rename_axis("k"), len(sample), least)


def _margin(n_rows: int) -> float:
    """A tiny lead is no evidence. On many rows the draws vary so little that a slight misfit would give one."""
    return max(0.005, 0.015 * n_rows / 2_000)


def _ceiling(draws: pd.DataFrame) -> pd.Series:
    """A curve that no draw passes at any k. One ceiling for all k is what allows for the search over k."""
    mean, spread = draws.mean(), draws.std(ddof=0) + 0.01
    return mean + spread * ((draws - mean) / spread).max(axis=None)


def _analyse_draw(job: tuple[Draw, np.random.SeedSequence], strays: np.ndarray, analyse: partial) -> np.ndarray:
    draw, seed = job
    return analyse(np.vstack([draw(np.random.default_rng(seed)), strays]))[0]


def _analyse(
    values: np.ndarray, method: Method, ks: list[int], scale: str, least: int
) -> tuple[np.ndarray, np.ndarray]:
    """The silhouette of the substantial clusters at each k, and the few rows that split off first."""
    scalable = "standard" in find_metric(method.metric).scales
    points = rescale(values, scale) if scalable else abs(values)
    if method.metric == "cosine":
        points = unit_rows(points + ~points.any(axis=1, keepdims=True))  # a draw may hold a row of zeros
    tree = method.tree(points)
    strays = np.zeros(len(points), dtype=bool)
    partitions = {}
    for place, k in enumerate(ks):
        labels = method.labels_or_noise(points, k, tree)
        sizes = np.bincount(labels[labels != NOISE])[1:]
        kept = int((sizes >= least).sum())  # labels run by falling size
        if (strays | (labels > kept)).sum() < least:
            strays |= labels > kept
        if kept >= 2:
            codes = np.where((labels == NOISE) | (labels > kept), NOISE, labels - 1)
            partitions[place] = Partition(codes, tuple(range(kept)), sizes[:kept])
    scores = np.full(len(ks), np.nan)
    scores[list(partitions)] = [s.score for s in silhouettes_of(points, list(partitions.values()), method.metric)]
    return scores, strays
