"""What each cluster is like in the variables that made it. These differences get no p-values."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from clusterval.names import short_labels
from clusterval.report.document import Block, Table
from clusterval.report.subject import Subject
from clusterval.rounding import fixed, mean_and_sd, percent
from clusterval.study.profile import MAX_PROFILED, Profile, profile_of

MAX_DESCRIBED = 10  # more clusters than this are left to the table
NOTABLE_Z, SLIGHT_Z = 0.5, 0.2
LONG_LABEL = 30


def section(report: Subject) -> Iterator[Block]:
    if report.data.embedded or not report.study.metric.has_coordinates:
        return
    profile = profile_of(report.data.features, report.partition)
    titles = [report.data.title(name) for name in profile.z.index]
    labels = dict(zip(profile.z.index, short_labels(titles, 44), strict=True))
    is_wordy = max(map(len, titles)) > LONG_LABEL
    if is_wordy:
        labels = {name: f"“{label}”" for name, label in labels.items()}

    yield report.heading("profile")
    if len(labels) > 1:
        strongest = profile.eta_squared.fillna(0).idxmax()
        yield report.sentence("results.strongest", feature=labels[strongest], eta=profile.eta_squared[strongest])
    k = report.chosen.k
    for cluster in range(k if k <= MAX_DESCRIBED else 0):
        key, values = _description(report, profile, cluster, labels, 2 if is_wordy else 4)
        yield report.sentence(f"results.{key}", opens=is_wordy, **values)
        key, values = _description(report, profile, cluster, labels, 1 if is_wordy or k > 4 else 2)
        if not is_wordy or k <= 4:
            yield report.sentence(f"summary.{key}", **values)
    yield _table(report, profile, titles)
    yield report.figure("profile", names=report.names, kind="lines" if k <= MAX_DESCRIBED else "bars")


def _description(
    report: Subject, profile: Profile, cluster: int, labels: dict, most: int
) -> tuple[str, dict[str, Any]]:
    """A large cluster is bound to lie near the overall mean, so it is described by smaller differences."""
    z, size = profile.z[cluster], report.partition.sizes[cluster]
    threshold = NOTABLE_Z if z.abs().max() >= NOTABLE_Z else SLIGHT_Z
    if report.chosen.k == 2:  # each is the other's mirror image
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
    columns += [("F", list(map(fixed, f))), ("η²", list(map(fixed, profile.eta_squared)))]
    notes = [say("table.note_profile", between=between, within=within)]
    if report.data.features.shape[1] > MAX_PROFILED:
        notes.append(say("table.note_profiled", count=MAX_PROFILED))
    return report.table("profile", columns, notes, repeated=(2, 2))
