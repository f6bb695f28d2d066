"""Put files in their folder. This runs as a process of its own, which finishes even if its parent is killed."""

import errno
import hashlib
import os
import pickle
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from shutil import rmtree

STAGING = ".clusterval-staging-"


def swap(folder: Path, files: dict[str, bytes], replaced: dict[str, str], renamed: dict[str, str]) -> None:
    """The `replaced` go, if they still have these digests. No other file is ever written over.

    The first file is the last to go and the first to come, and old files never stand beside new ones.
    """
    # Not a temporary directory: on Windows, files made in one stay readable by their owner alone.
    staging = folder / f"{STAGING}{os.urandom(4).hex()}"
    with ExitStack() as undo:
        for number, content in enumerate(files.values()):
            new = staging / f"new{number}"
            _make_parents(new, undo)
            undo.callback(new.unlink, missing_ok=True)
            new.write_bytes(content)
        for name, other_name in renamed.items():
            _move(folder / name, folder / other_name, undo)
        for number, (name, digest) in enumerate(reversed(replaced.items())):
            old = staging / f"old{number}"
            _move(folder / name, old, undo)
            if hashlib.sha256(old.read_bytes()).hexdigest() != digest:
                raise FileExistsError(errno.EEXIST, name)
        for number, name in enumerate(files):
            _move(staging / f"new{number}", folder / name, undo)
        undo.pop_all()
    rmtree(staging, ignore_errors=True)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    _make_parents(target, undo)
    target.touch(exist_ok=False)  # of two writers, only one can claim the name
    undo.callback(target.unlink, missing_ok=True)
    source.replace(target)
    undo.callback(target.replace, source)


def _make_parents(file: Path, undo: ExitStack) -> None:
    for parent in reversed(file.parents):
        if not parent.exists():
            parent.mkdir()
            undo.callback(_remove_if_empty, parent)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):  # another writer has filled it
        folder.rmdir()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        with suppress(EOFError, pickle.UnpicklingError):  # the parent died before it had sent everything
            swap(*pickle.load(sys.stdin.buffer))
    except OSError as error:
        sys.exit(error.errno or 1)
