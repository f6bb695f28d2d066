"""A teacher's classes in the work folder. Each has its key, where `mark` finds it, and its marking so far."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clusterval.errors import InputError
from clusterval.storage.folder import replace_file, unused_path

FOLDER = "clusterval-classes"
KEY = "key/key.json"
MARKING = "marking.json"
FORMAT = 2  # from 2, single files are left out and single flags are ticked
MAX_NAME = 60


@dataclass(frozen=True)
class Classes:
    work: Path

    def names(self) -> list[str]:
        """The one last worked on comes first."""
        folders = [key.parent.parent for key in (self.work / FOLDER).glob(f"*/{KEY}")]
        return [folder.name for folder in sorted(folders, key=lambda folder: -folder.stat().st_mtime_ns)]

    def folder(self, name: str) -> Path:
        return self.work / FOLDER / name

    def add(self, wanted: str, key: bytes) -> str:
        """The name of the class with this key, which is made if there is none."""
        for name in self.names():
            if (self.folder(name) / KEY).read_bytes() == key:
                return name
        plain = re.sub(r"[^\w ()-]+", "_", wanted)[:MAX_NAME].strip() or "_"
        folder = unused_path(self.folder(plain))
        _write(folder / KEY, key)
        return folder.name

    def marking(self, name: str) -> dict[str, Any]:
        """Empty until something is marked. One that cannot be read is refused, so that it is not written over."""
        path = self.folder(name) / MARKING
        if not path.exists():
            return {}
        try:
            content = json.loads(path.read_bytes())
            if content["format"] not in range(1, FORMAT + 1):
                raise ValueError("another format")
        except (OSError, ValueError, LookupError, TypeError):
            raise InputError("marking_damaged", file=str(path)) from None
        return content

    def keep_marking(self, name: str, marking: dict[str, Any]) -> None:
        _write(self.folder(name) / MARKING, json.dumps({"format": FORMAT} | marking).encode())


def _write(path: Path, content: bytes) -> None:
    try:
        replace_file(path, content)
    except OSError:
        raise InputError("class_not_kept", folder=str(path.parent)) from None
