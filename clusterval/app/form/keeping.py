"""Choices as plain data, to keep in the work folder and to go on from."""

import hashlib
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import pandas as pd

from clusterval.app.form.choices import OPTIONS, Choices, Doubt, PutAside
from clusterval.app.form.fingerprint import fingerprint_of
from clusterval.app.form.named import NamedClusters
from clusterval.app.form.naming import cluster_keys, partition_key, with_words
from clusterval.data.read.files import Upload
from clusterval.errors import InputError
from clusterval.settings import STAGES, Settings

_DEFAULTS = {name: getattr(Settings, name) for name in OPTIONS}


def digest_of(file: Upload | pd.DataFrame) -> str:
    """A checksum that identifies the data, whatever the file is called."""
    if isinstance(file, Upload):
        return file.sha256
    rows = pd.util.hash_pandas_object(file.astype(str))
    return hashlib.sha256(repr(list(file)).encode() + rows.to_numpy().tobytes()).hexdigest()


def as_data(choices: Choices) -> dict[str, Any]:
    given = choices.pipeline.settings.of(*STAGES)
    return {
        "options": {name: value for name, value in given.items() if name in OPTIONS},
        "replay": given.get("replay"),
        "edits": choices.edits,
        "answered": sorted([doubt.code, doubt.column] for doubt in choices.answered),
        "choose": choices.choose,
        "named": [asdict(named) for named in choices.named],
        "put_aside": {layout: asdict(own) for layout, own in choices.put_aside.items()},
        "fingerprint": _fingerprint(choices),
    }


def _fingerprint(choices: Choices) -> dict[str, Any] | None:
    with suppress(InputError):
        if choices.pipeline.file.columns:
            return asdict(fingerprint_of(choices.pipeline.file))
    return None


def from_data(fresh: Choices, data: dict[str, Any]) -> Choices:
    """These choices in place of any that `fresh` has, for its file."""
    choices = fresh.changed(_DEFAULTS | data["options"]).replaying(data["replay"]).with_edits(data["edits"])
    choices = replace(
        choices,
        answered=frozenset(Doubt(*doubt) for doubt in data["answered"]),
        choose=data["choose"],
        named=tuple(map(_named, data["named"])),
        put_aside={layout: PutAside(**own) for layout, own in data["put_aside"].items()},
    )
    return _with_old_wording(choices, data["wording"], data["held"]) if data.get("wording") else choices


def words_in(data: dict[str, Any]) -> list[str]:
    """The names and reasons, by which the user knows these choices."""
    words = [word for named in reversed(data["named"]) for word in (*named["names"], named["reason"])]
    return [word for word in dict.fromkeys([*words, *data.get("wording", {}).values()]) if word]


def _named(data: dict[str, Any]) -> NamedClusters:
    return NamedClusters(tuple(data["names"]), data["reason"], data["table"], tuple(data["members"]))


def _with_old_wording(choices: Choices, wording: dict[str, str], held: str | None) -> Choices:
    """Format 1 has only a checksum of each cluster's members, so the clusters must be found again."""
    unplaced = dict(wording)
    with suppress(InputError):
        study = choices.pipeline.study
        for candidate in study.scored:
            keys = [*cluster_keys(study, candidate), partition_key(study, candidate)]
            if keys[-1] == held and choices.choose not in [own.name for own in study.scored]:
                choices = replace(choices, choose=candidate.name)
            if wording.keys() & keys:
                *names, reason = [wording.get(key, "") for key in keys]
                choices = with_words(choices, candidate, names, reason)
                unplaced = {key: words for key, words in unplaced.items() if key not in keys}
    return replace(choices, named=(NamedClusters(tuple(unplaced.values())), *choices.named))
