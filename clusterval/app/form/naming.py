"""Which candidate the form is about, and the user's words for it. A name belongs to a cluster's members.

It is the k that the user picked (`choose`), else the clusters that they named (`held`), else the suggestion.
"""

import hashlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from clusterval.app.form.choices import Choices
from clusterval.report.report import Report
from clusterval.study.comparison import Candidate
from clusterval.study.study import Study


def key_of_members(rows: Iterable[int], sheet: Any) -> str:
    """What tells a cluster from any other: the numbers of its rows in the file."""
    numbers = np.sort(np.asarray(rows, dtype="<i8"))
    return hashlib.sha256(str(sheet).encode() + numbers.tobytes()).hexdigest()[:20]


def key_of_clusters(keys: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(keys)).encode()).hexdigest()[:20]


def cluster_keys(study: Study, candidate: Candidate) -> list[str]:
    def compute() -> list[str]:
        table = study.data
        numbers = table.lines[table.used]
        return [key_of_members(numbers[rows], table.settings.sheet) for rows in candidate.partition.members()]

    return study.kept(("keys", candidate.name), compute)


def partition_key(study: Study, candidate: Candidate) -> str:
    return key_of_clusters(cluster_keys(study, candidate))


def settled(choices: Choices) -> Candidate | None:
    """The candidate that the user picked or began to name. Until then, the report follows the suggestion."""
    study = choices.pipeline.study
    for candidate in study.scored:
        if candidate.name == choices.choose:
            return candidate
    for candidate in study.scored if choices.held else []:
        if partition_key(study, candidate) == choices.held:
            return candidate
    return None


def on_cards(choices: Choices) -> Candidate:
    """The candidate that step 3 shows."""
    return settled(choices) or choices.pipeline.study.described()


def names_of(choices: Choices, candidate: Candidate) -> list[str]:
    """With "" for a cluster that has no name yet."""
    return [choices.wording.get(key, "") for key in cluster_keys(choices.pipeline.study, candidate)]


def reason_of(choices: Choices, candidate: Candidate) -> str:
    return choices.wording.get(partition_key(choices.pipeline.study, candidate), "")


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
