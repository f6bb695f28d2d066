"""What each cluster is like in the variables that made it. These differences get no p-values."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats.contingency import association

from clusterval.names import short_labels
from clusterval.report.document import Block, Table
from clusterval.report.subject import Subject
from clusterval.rounding import effect_size, fixed, mean_and_sd, percent
from clusterval.study.agreement import as_categories, cross_counts
from clusterval.study.outcomes import pooled
from clusterval.study.profile import MAX_PROFILED, Profile, profile_of

MAX_DESCRIBED = 10  # more clusters than this are left to the table
NOTABLE_Z, SLIGHT_Z = 0.5, 0.2
NOTABLE_SHARE = 0.15
MAX_LINE_POINTS = 100
LONG_LABEL = 30


def section(report: Subject) -> Iterator[Block]:
    if report.data.embedded or not report.study.metric.has_coordinates:
        return
    profile = profile_of(report.data.features, report.partition)
    categories = report.data.features.select_dtypes(exclude="number").apply(pooled, other=report.say("name.other"))
    titles = [report.data.title(name) for name in (*profile.z.index, *categories)]
    labels = dict(zip((*profile.z.index, *categories), short_labels(titles, 60), strict=True))
    is_wordy = max(map(len, titles)) > LONG_LABEL
    if is_wordy:
        labels = {name: f"“{label}”" for name, label in labels.items()}

    yield report.heading("profile")
    if len(profile.z) > 1:
        strongest = profile.eta_squared.fillna(0).idxmax()
        yield report.sentence(
            "results.strongest", feature=labels[strongest], eta=effect_size(profile.eta_squared[strongest])
        )
    k = report.chosen.k
    for cluster in range(k if k <= MAX_DESCRIBED else 0):
        marks = _typical_levels(report, categories, cluster, labels)
        for part, most in (("results", 2 if is_wordy else 4), ("summary", 1 if is_wordy or k > 4 else 2)):
            if part == "summary" and is_wordy and k > 4:
                continue
            key, values = _description(report, profile, cluster, labels, most)
            if key == "average" and marks:
                key = "sized"
            yield report.sentence(f"{part}.{key}", opens=part == "results" and (is_wordy or k > 4), **values)
            if marks:
                yield report.sentence(f"{part}.levels", levels=marks[:most])
    if len(profile.z):
        yield _table(report, profile, titles[: len(profile.z)])
        is_tangled = k > MAX_DESCRIBED or k * len(profile.z) > MAX_LINE_POINTS
        yield report.figure("profile", names=report.labels, kind="bars" if is_tangled else "lines")
    if len(categories.columns):
        yield _category_table(report, categories)


def _typical_levels(report: Subject, categories: pd.DataFrame, cluster: int, labels: dict) -> list[str]:
    """The values that most of the cluster has, and clearly more of it than of the whole."""
    found = []
    for name, values in categories.items():
        shares = values[report.partition.codes == cluster].value_counts(normalize=True)
        excess = shares.iloc[0] - np.mean(values == shares.index[0])
        if shares.iloc[0] >= 0.5 and excess >= NOTABLE_SHARE:
            found.append((excess, f"{labels[name]} ‘{shares.index[0]}’ {percent(shares.iloc[0])}"))
    return [text for _, text in sorted(found, reverse=True)]


def _category_table(report: Subject, categories: pd.DataFrame) -> Table:
    say, sizes = report.say, report.partition.sizes
    header = [say("column.variable"), say("column.category"), say("column.all", n=sizes.sum())]
    header += [*(say("column.sized", name=t, n=n) for t, n in zip(report.titles, sizes, strict=True)), "V"]
    rows = []
    for name, values in categories.items():
        levels = as_categories(values)
        counts = cross_counts(levels, report.partition)[:, :-1]
        v = effect_size(association(counts[counts.any(axis=1)])) if levels.k > 1 else "–"
        for place, level in enumerate(report.data.columns[name].in_order(levels.clusters)):
            row = counts[levels.clusters.index(level)]
            cells = [
                f"{n:,} ({fixed(100 * n / size, 1)})"
                for n, size in zip([row.sum(), *row], [sizes.sum(), *sizes], strict=True)
            ]
            rows.append(["" if place else report.data.title(name), str(level), *cells, "" if place else v])
    columns = zip(header, zip(*rows, strict=True), strict=True)
    return report.table("categories", columns, [say("table.note_categories")], (0, 1), repeated=(3, 1))


def _description(
    report: Subject, profile: Profile, cluster: int, labels: dict, most: int
) -> tuple[str, dict[str, Any]]:
    """A large cluster is bound to lie near the overall mean, so it is described by smaller differences."""
    z, size = profile.z[cluster], report.partition.sizes[cluster]
    threshold = NOTABLE_Z if z.abs().max() >= NOTABLE_Z else SLIGHT_Z
    if report.chosen.k == 2 and not report.study.scaling.levels:  # each is the other's mirror image
        threshold = z.abs().max() / 2
    high, low = ([labels[name] for name in side[side >= threshold].nlargest(most).index] for side in (z, -z))
    key = {(True, True): "both", (True, False): "high", (False, True): "low"}.get((bool(high), bool(low)), "average")
    share = percent(size / len(report.partition.codes))
    return key, {"cluster": report.phrases[cluster], "n": report.count(size), "share": share, "high": high, "low": low}


def _table(report: Subject, profile: Profile, titles: list[str]) -> Table:
    say, sizes, scale = report.say, report.partition.sizes, profile.overall_sd
    columns = [(say("column.variable"), titles)]
    columns.append((say("column.all", n=sizes.sum()), list(map(mean_and_sd, profile.overall_mean, scale, scale))))
    for cluster, title in enumerate(report.titles):
        cells = list(map(mean_and_sd, profile.means[cluster], profile.sds[cluster], scale))
        columns.append((say("column.sized", name=title, n=sizes[cluster]), cells))
    between, within = len(sizes) - 1, sizes.sum() - len(sizes)
    with np.errstate(divide="ignore"):
        f = profile.eta_squared / (1 - profile.eta_squared).clip(lower=0) * within / between
    columns += [("F", list(map(fixed, f))), ("η²", list(map(effect_size, profile.eta_squared)))]
    notes = [say("table.note_profile", between=between, within=str(within))]
    if report.data.features.shape[1] > MAX_PROFILED:
        notes.append(say("table.note_profiled", count=MAX_PROFILED))
    return report.table("profile", columns, notes, repeated=(2, 2))
