"""The headings and lines of a table that has a column for each cluster."""

from string import ascii_lowercase

import numpy as np

from clusterval.judgement.writer import Writer
from clusterval.study.profile import Categories, Numbers
from clusterval.wording.rounding import digits_for, fixed, percent


def side_by_side(report: Writer, lettered: bool = False) -> list[str]:
    """The headings. Post hoc results need a letter for each cluster."""
    say = report.say
    sizes = report.chosen.sizes
    titles = [f"{title} ({ascii_lowercase[at]})" if lettered else title for at, title in enumerate(report.titles)]
    clusters = [say("column.sized", name=title, n=size) for title, size in zip(titles, sizes, strict=True)]
    return [say("column.variable"), say("column.category"), say("column.all", n=sum(sizes)), *clusters]


def digits_of(sd: float) -> int:
    """The decimals for a mean and this SD."""
    return 2 if 0.1 <= sd < 100 else digits_for(sd)


def number_lines(report: Writer, variable: Numbers, *figures: str, with_z: bool = False) -> list[list[str]]:
    """A mean says little about a skewed amount, so that gets its medians too."""
    digits = digits_of(variable.sd[0])
    means = [f"{fixed(m, digits)} ({fixed(sd, digits)})" for m, sd in zip(variable.mean, variable.sd, strict=True)]
    more = []
    if with_z:
        more.append(["", "z", "", *map(fixed, variable.z)])
    if variable.is_skewed:
        more.append(["", report.say("column.median"), *(typical(variable, at) for at in range(len(means)))])
    if variable.shares is not None:
        more.append(["", report.say("column.of_total"), *map(percent, [1, *variable.shares])])
    return [[report.name(variable.name), "M (SD)" if more else "", *means, *figures], *more]


def category_lines(
    report: Writer, variable: Categories, *figures: str, marked: np.ndarray | None = None
) -> list[list[str]]:
    """`marked` says, for each level and cluster, whether its count gets an arrow."""
    lines = []
    for at, level in enumerate(variable.levels):
        counts = [variable.counts[at].sum(), *variable.counts[at]]
        cells = [f"{n:,} ({fixed(100 * share, 1)})" for n, share in zip(counts, variable.shares[at], strict=True)]
        for cluster in [] if marked is None else np.flatnonzero(marked[at]):
            cells[cluster + 1] = "↑" + cells[cluster + 1]
        lines.append(["", report.level(level), *cells])
    lines[0][0] = report.name(variable.name)
    lines[0] += figures
    return lines


def typical(variable: Numbers, place: int) -> str:
    """The median of a skewed amount, and else the mean. Place 0 is the whole."""
    if variable.is_skewed:
        digits = digits_for(variable.median[0] or variable.sd[0]) if (variable.median % 1).any() else 0
        return fixed(variable.median[place], digits)
    return fixed(variable.mean[place], digits_of(variable.sd[0]))
