"""Which candidates are one method at several k, and where its curve bends."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.study.comparison import Candidate, Comparison
from clusterval.wording.letters import one_line


@dataclass(frozen=True)
class Curve:
    title: str
    ks: dict[str, int]  # by candidate, rising


def curves_of(study: Comparison) -> list[Curve]:
    """A curve for each method. None at all if fewer than half of the candidates would be joined to another."""
    if len(study.candidates) < 2:
        return []
    if study.method:
        return [Curve("", {candidate.name: k for candidate, k in zip(study.candidates, study.ks, strict=True)})]

    # "CLU2_2" can lose either 2. It loses the one that leaves the commonest name.
    counts = Counter(stem for candidate in study.candidates for stem in _stems(candidate))
    methods: dict[str, list[Candidate]] = {}
    for candidate in study.candidates:
        stem = max(_stems(candidate), key=counts.__getitem__)
        methods.setdefault(stem, []).append(candidate)
    joined = sum(len(own) for own in methods.values() if len(own) > 1)
    if 2 * joined < len(study.candidates):
        return []
    return [_curve(stem, own) for stem, own in methods.items()]


def _stems(candidate: Candidate) -> list[str]:
    """Its name with a mark in place of its k, in each way that is possible. The 3 of "13" or "0.3" is no k."""
    name = candidate.name
    found = re.finditer(rf"(?<!\d)(?<!\d\.)0*{candidate.k}(?!\.?\d)", name)
    return [name[: match.start()] + "\0" + name[match.end() :] for match in found] or [name]


def _curve(stem: str, candidates: list[Candidate]) -> Curve:
    ks = {candidate.name: candidate.k for candidate in sorted(candidates, key=lambda candidate: candidate.k)}
    without_k = re.sub(r"(?i)[ _,-]*\(?((?<![a-z])(k|n_clusters) ?[=_]? ?)?\0\)?", "", stem, count=1)
    return Curve(one_line(without_k).strip(" _,-") or "k", ks)


def elbow_of(sums: pd.Series) -> int | None:
    """The k whose sum of squares lies furthest below the straight line from the first to the last.

    >>> elbow_of(pd.Series({2: 100, 3: 40, 4: 30, 5: 25}))
    3
    """
    sums = sums.dropna().sort_index()
    if len(sums) < 3:
        return None
    chord = np.interp(sums.index, sums.index[[0, -1]], sums.iloc[[0, -1]])
    depths = chord - sums
    return int(depths.idxmax()) if depths.max() > 1e-9 * sums.max() else None
