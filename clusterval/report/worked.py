"""A calculation written out: the formula, the numbers put in, the result."""

import re
from dataclasses import dataclass

import numpy as np

from clusterval.errors import InputError, voice, whole_number
from clusterval.indices.davies_bouldin import DaviesBouldin
from clusterval.indices.partition import NOISE
from clusterval.indices.silhouette import Silhouette
from clusterval.naming import cluster_phrase
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import markdown_text
from clusterval.wording.rounding import digits_for, fixed

MAX_TERMS = 8  # a longer sum is shown as its total


@dataclass(frozen=True, repr=False)
class Explanation:
    """Steps of a sentence and a TeX formula. A notebook typesets it; `print` gives plain text."""

    steps: tuple[tuple[str, str], ...]

    def _repr_markdown_(self) -> str:
        return "\n\n".join(markdown_text(text) + (f"\n\n$${tex}$$" if tex else "") for text, tex in self.steps)

    def __repr__(self) -> str:
        return "\n".join(text + (f"\n    {_plain(tex)}" if tex else "") for text, tex in self.steps)


def explain(result: Silhouette | DaviesBouldin, row: int | None = None, lang: str | None = None) -> Explanation:
    """Work through a Davies-Bouldin index, a mean silhouette, or one row's silhouette.

    Parameters
    ----------
    result : Silhouette or DaviesBouldin
    row : int, optional
        A row of a silhouette, counted from 0.
    lang : {"ko", "en"}, optional

    Examples
    --------
    >>> import clusterval as cv
    >>> explain(cv.silhouette([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1]), row=3, lang="en")
    Cohesion: the mean distance from row 3 to the other members of cluster 1.
        a(i) = (1 + 4) / 2 = 2.5
    Separation: the mean distance to the members of the nearest other cluster, cluster 0.
        b(i) = (7 + 6 + 5) / 3 = 6
    The silhouette is their difference, divided by the larger of the two.
        s(i) = (b(i) - a(i)) / max(a(i), b(i)) = (6 - 2.5) / max(2.5, 6) = 0.58
    """
    say = voice(lang)
    if isinstance(result, DaviesBouldin) and row is None:
        return Explanation(tuple(_davies_bouldin(result, say)))
    if not isinstance(result, Silhouette):
        raise InputError("explain")
    if row is None:
        return Explanation((_mean(result, say),))
    return Explanation(tuple(_row(result, whole_number("row", row, 0, len(result.values) - 1), say)))


def _row(s: Silhouette, row: int, say: Voice) -> list[tuple[str, str]]:
    codes = s.partition.codes
    sizes = s.partition.sizes
    own = codes[row]
    a = _number(s.a[row])
    b = _number(s.b[row])
    if np.isnan(s.values[row]):
        return [(say("worked.noise" if own == NOISE else "worked.unsampled", row=row), "")]
    if sizes[own] == 1:
        return [(say("worked.lone", row=row), "s(i) = 0")]
    if s.a[row] == s.b[row] == 0:
        return [(say("worked.coincident", row=row), "s(i) = 0")]

    def mean_distance(cluster: int, mean: float) -> str:
        others = np.setdiff1d(np.flatnonzero(codes == cluster), [row])
        terms = np.array([mean * len(others)])
        if s.points is not None and len(others) <= MAX_TERMS:
            terms = s.metric.matrix(s.points, codes != NOISE)[row, others]
        return _mean_of(terms, len(others))

    near = s.partition.clusters.index(s.neighbor[row])
    mine, theirs = (cluster_phrase(s.partition.clusters[cluster], say) for cluster in (own, near))
    formula = r"\frac{b(i) - a(i)}{\max(a(i), b(i))}"
    return [
        (say("worked.a", row=row, cluster=mine), f"a(i) = {mean_distance(own, s.a[row])} = {a}"),
        (say("worked.b", cluster=theirs), f"b(i) = {mean_distance(near, s.b[row])} = {b}"),
        (say("worked.s"), rf"s(i) = {formula} = \frac{{{b} - {a}}}{{\max({a}, {b})}} = {fixed(s.values[row])}"),
    ]


def _mean(s: Silhouette, say: Voice) -> tuple[str, str]:
    if s.interval:
        return say("worked.estimate", low=fixed(s.interval[0], 3), high=fixed(s.interval[1], 3)), ""
    values = s.values[~np.isnan(s.values)]
    return say("worked.mean", rows=len(values)), f"s = {_mean_of(values, len(values))} = {fixed(s.score)}"


def _davies_bouldin(db: DaviesBouldin, say: Voice) -> list[tuple[str, str]]:
    steps = [(say("worked.ratio"), r"R_{ij} = \frac{S_i + S_j}{M_{ij}}")]
    for i, label in enumerate(db.clusters):
        worst = db.clusters.index(db.worst_neighbor[i])
        others = [j for j in range(len(db.clusters)) if j != i] if len(db.clusters) <= 5 else [worst]
        sums = {j: f"{_number(db.spreads[i])} + {_number(db.spreads[j])}" for j in others}
        ratios = [rf"\frac{{{sums[j]}}}{{{_number(db.distances[i, j])}}}" for j in others]
        largest = rf"\max\left({', '.join(ratios)}\right)" if len(ratios) > 1 else ratios[0]
        names = {"cluster": cluster_phrase(label, say), "neighbor": cluster_phrase(db.clusters[worst], say)}
        steps.append((say("worked.worst", **names), f"R = {largest} = {_number(db.worst_ratio[i])}"))
    return [*steps, (say("worked.index"), f"DB = {_mean_of(db.worst_ratio, len(db.clusters))} = {fixed(db.score)}")]


def _mean_of(terms: np.ndarray, count: int) -> str:
    terms = terms if len(terms) <= MAX_TERMS else terms.sum(keepdims=True)
    return rf"\frac{{{' + '.join(map(_number, terms)).replace('+ -', '- ')}}}{{{count}}}"


def _number(value: float) -> str:
    """Enough digits to follow the arithmetic, and no trailing zeros."""
    text = fixed(value, max(3, digits_for(abs(value)))).replace(",", "")
    return text.rstrip("0").rstrip(".") if "." in text else text


def _plain(tex: str) -> str:
    def fraction(match: re.Match[str]) -> str:
        return " / ".join(f"({part})" if re.search(" [-+] ", part) else part for part in match.groups())

    tex = re.sub(r"\\left|\\right", "", tex).replace("_{ij}", "_ij")
    return re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", fraction, tex).replace("\\", "")
