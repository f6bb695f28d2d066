"""Put files in a folder, all of them or none, and never over a user's work."""

import errno
import hashlib
import json
import os
import pickle
import subprocess
import sys
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path
from typing import TypeGuard

from clusterval.errors import InputError
from clusterval.storage import swap

Place = str | os.PathLike[str] | None
DEFAULT_REPORT = "clusterval-report"
MANIFEST = ".clusterval-files.json"


def is_path(value: object) -> TypeGuard[str | os.PathLike[str]]:
    return isinstance(value, str | os.PathLike)


def user_path(typed: str | os.PathLike[str]) -> Path:
    """Only ~ by itself is the home folder: ~$a.csv is a file, and not the home of a user called $a.csv."""
    path = Path(typed)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def unused_path(wanted: Path, content: bytes | None = None) -> Path:
    """The path itself or, if it is taken, with a number added to its name. A file with this `content` will do too."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in chain([wanted], numbered) if not path.exists() or _holds(path, content))


def _holds(path: Path, content: bytes | None) -> bool:
    try:
        return content is not None and path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:  # a folder, or a file that Excel has locked
        return False


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def manifest(files: Mapping[str, bytes]) -> bytes:
    return json.dumps({name: hashlib.sha256(content).hexdigest() for name, content in files.items()}).encode()


def manifest_in(folder: Path) -> bytes:
    """It is empty if the folder has none."""
    try:
        return (folder / MANIFEST).read_bytes()
    except OSError:
        return b""


def our_files(folder: Path) -> dict[str, str]:
    """The files that we wrote there, and that nobody has changed since, each with its digest."""
    try:
        digests = dict(json.loads(manifest_in(folder)))
    except (ValueError, TypeError):
        return {}
    ours = {}
    for path in (*folder.glob("*"), *folder.glob("figures/*")):
        name = path.relative_to(folder).as_posix()
        if name in digests and path.is_file() and sha256(path) == digests[name]:
            ours[name] = digests[name]
    return ours


def destination(out: Place, default: str, overwrite: bool | None = None) -> Path:
    """The folder to write to: `out` if it may be used, or else a new one.

    `overwrite` is None for a command that has no such option.
    """
    out = unused_path(Path(default)) if out is None else out
    folder = user_path(out)
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    except OSError:  # a name that is too long, for one
        raise InputError("out_unwritable", folder=str(out)[:200]) from None
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError("out_unwritable", folder=str(out))
    has_files = nearest == folder and any(swap.STAGING not in path.name for path in folder.iterdir())
    if has_files and not overwrite:
        raise InputError("out_in_use" if overwrite is None else "out_has_files", folder=str(out))
    return folder


def write_all(
    folder: Path,
    files: Mapping[str, bytes],
    replaced: Mapping[str, str] | None = None,
    renamed: Mapping[str, str] | None = None,
) -> None:
    """Leave the folder with all of the files, or as it was, however this process ends.

    `replaced` has the digests of the files that are to go, and `renamed` the new names of those that make way.
    Any other file that is in the way stops it: another command has written there meanwhile.
    """
    if taken := [name for name in files if (folder / name).is_dir()]:
        raise InputError("out_in_use", folder=str(folder / taken[0]))
    own_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # on Windows, what a session is elsewhere
    command = [sys.executable, "-S", "-P", swap.__file__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True, creationflags=own_console) as writer:
        writer.communicate(pickle.dumps((folder, dict(files), dict(replaced or {}), dict(renamed or {}))))
    if writer.returncode == errno.EEXIST or (replaced and writer.returncode == errno.ENOENT):
        place = folder.joinpath(*files) if len(files) == 1 else folder
        raise InputError("out_taken", folder=str(place))
    if writer.returncode:
        raise InputError("out_failed", folder=str(folder), reason=os.strerror(writer.returncode))


def replace_file(path: Path, content: bytes) -> None:
    """Write one of our own working files, whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(content)
    unfinished.replace(path)
