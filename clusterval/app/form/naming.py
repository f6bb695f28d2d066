"""Which candidate the form is about, and the user's words for it. A name belongs to a cluster's members.

That is the k that the user picked or named (`choose`), else the clusters that they named last, else the suggestion.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from clusterval.app.form.choices import Choices
from clusterval.app.form.named import NamedClusters, matches, packed, unpacked
from clusterval.data.table import as_table
from clusterval.pipeline import Pipeline
from clusterval.report.report import Report
from clusterval.study.comparison import Candidate
from clusterval.study.study import Study


def key_of_members(rows: Iterable[int], sheet: Any) -> str:
    """What tells a cluster from any other: the numbers of its rows in the file."""
    numbers = np.sort(np.asarray(rows, dtype="<i8"))
    return hashlib.sha256(str(sheet).encode() + numbers.tobytes()).hexdigest()[:20]


def key_of_clusters(keys: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(keys)).encode()).hexdigest()[:20]


def members_of(study: Study, candidate: Candidate) -> list[np.ndarray]:
    """Each cluster's rows, by their numbers in the file."""
    numbers = study.data.lines[study.data.used]
    return [numbers[rows] for rows in candidate.partition.members()]


def cluster_keys(study: Study, candidate: Candidate) -> list[str]:
    def compute() -> list[str]:
        return [key_of_members(rows, as_table(study.data).settings.sheet) for rows in members_of(study, candidate)]

    return study.kept(("keys", candidate.name), compute)


def partition_key(study: Study, candidate: Candidate) -> str:
    return key_of_clusters(cluster_keys(study, candidate))


def table_of(pipeline: Pipeline) -> str:
    """Names the table in which rows are numbered, since row 5 of another sheet is another case."""
    return f"{pipeline.file.sheet}/{pipeline.source.by}"


def _matches(choices: Choices, named: NamedClusters, candidate: Candidate) -> dict[int, int]:
    study = choices.pipeline.study

    def compute() -> dict[int, int]:
        return matches(list(map(unpacked, named.members)), members_of(study, candidate))

    is_comparable = named.table == table_of(choices.pipeline)
    return study.kept(("matches", named.members, candidate.name), compute) if is_comparable else {}


def _is_same_partition(choices: Choices, named: NamedClusters, candidate: Candidate) -> bool:
    return len(named.members) == candidate.k == len(_matches(choices, named, candidate))


def settled(choices: Choices) -> Candidate | None:
    """The candidate that the user picked or began to name. Until then, the report follows the suggestion."""
    scored = choices.pipeline.study.scored
    for candidate in scored:
        if candidate.name == choices.choose:
            return candidate
    for candidate in scored:
        if choices.named and _is_same_partition(choices, choices.named[-1], candidate):
            return candidate
    return None


def on_cards(choices: Choices) -> Candidate:
    """The candidate that step 3 shows."""
    return settled(choices) or choices.pipeline.study.described()


def names_of(choices: Choices, candidate: Candidate) -> list[str]:
    """Each cluster's name, or "" if it has none yet."""
    names = [""] * candidate.k
    for named in choices.named:  # a later name takes the place of an earlier one
        for present, earlier in _matches(choices, named, candidate).items():
            names[present] = named.names[earlier]
    return names


def reason_of(choices: Choices, candidate: Candidate) -> str:
    reasons = [named.reason for named in choices.named if _is_same_partition(choices, named, candidate)]
    return reasons[-1] if reasons else ""


def offered_back(choices: Choices, candidate: Candidate) -> dict[str, list[str]]:
    """The names and reasons given to other clusters, the latest first. None is offered once all are filled in."""
    names: list[str] = []
    reasons = []
    for named in reversed(choices.named):
        matched = _matches(choices, named, candidate).values()
        names += [name for place, name in enumerate(named.names) if place not in matched]
        if not _is_same_partition(choices, named, candidate):
            reasons.append(named.reason)
    in_use = names_of(choices, candidate)
    return {
        "names": [] if all(in_use) else [name for name in dict.fromkeys(names) if name and name not in in_use],
        "reasons": [] if reason_of(choices, candidate) else [reason for reason in dict.fromkeys(reasons) if reason],
    }


def with_words(choices: Choices, candidate: Candidate, names: Iterable[str], reason: str) -> Choices:
    members = tuple(map(packed, members_of(choices.pipeline.study, candidate)))
    latest = NamedClusters(tuple(names), reason, table_of(choices.pipeline), members)
    others = [named for named in choices.named if not _is_same_partition(choices, named, candidate)]
    return replace(choices, named=(*others, latest))


def with_word(choices: Choices, key: str, text: str) -> Choices:
    """Set the name of the cluster, or the reason of the partition, that has this key. Otherwise keep the text."""
    study = choices.pipeline.study
    for candidate in (on_cards(choices), *study.scored):
        names = names_of(choices, candidate)
        keys = cluster_keys(study, candidate)
        if key == partition_key(study, candidate):
            return with_words(choices, candidate, names, text)
        if key in keys:
            names[keys.index(key)] = text
            return with_words(choices, candidate, names, reason_of(choices, candidate))
    return replace(choices, named=(*choices.named, NamedClusters((text,))))


def report_options(choices: Choices, lang: str) -> dict[str, Any]:
    """The user's pick and words, as the options of the command."""
    study = choices.pipeline.study
    chosen = on_cards(choices)
    names = names_of(choices, chosen)
    if any(names) and not all(names):
        defaults = Report(study, lang, chosen.name).labels or list(map(str, chosen.partition.clusters))
        names = [name or default for name, default in zip(names, defaults, strict=True)]
    reason = reason_of(choices, chosen)
    is_own_choice = bool(reason) or chosen is not study.described()
    return {
        "lang": lang,
        "choose": chosen.name.removeprefix("k=") if is_own_choice else None,
        "names": names if any(names) else None,
        "reason": reason or None,
    }
