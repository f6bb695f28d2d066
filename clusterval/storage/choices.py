"""The form's choices in the work folder: a small file for each time that some data was worked on, without that data."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clusterval.storage.folder import replace_file

FOLDER = "clusterval-choices"
FORMAT = 2
_DIGEST_LETTERS = 16


@dataclass(frozen=True)
class Kept:
    name: str
    time: float  # when it last changed
    step: str
    choices: dict[str, Any]
    file: str  # the name that the data had
    is_same_data: bool
    path: Path


@dataclass(frozen=True)
class ChoicesStore:
    """The kept choices, as seen from one file of data, which is known by its digest."""

    work: Path
    digest: str

    def put(self, name: str, file: str, step: str, choices: dict[str, Any]) -> None:
        content = {"format": FORMAT, "file": file, "step": step, "choices": choices}
        replace_file(self._path(name), json.dumps(content, indent=1).encode())

    def all(self) -> list[Kept]:
        """Those of any data, the latest first."""
        found = []
        for path in (self.work / FOLDER).glob("*-*.json"):
            with suppress(OSError, ValueError, LookupError, TypeError):  # damaged, or just deleted
                content = json.loads(path.read_bytes())
                name = path.stem.partition("-")[2]
                time = path.stat().st_mtime
                is_same_data = path == self._path(name)
                found.append(Kept(name, time, content["step"], _migrated(content), content["file"], is_same_data, path))
        return sorted(found, key=lambda kept: -kept.time)

    def remove(self, kept: Kept) -> None:
        kept.path.unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self.work / FOLDER / f"{self.digest[:_DIGEST_LETTERS]}-{name}.json"


def _migrated(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 keeps its `wording` and `held`, since only the data can tell which clusters they mean."""
    if content["format"] == 1:
        return content["choices"] | {"named": [], "put_aside": {}, "fingerprint": None}
    if content["format"] != FORMAT:
        raise ValueError("written by a later release")
    return content["choices"]
