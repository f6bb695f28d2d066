"""Every file in a folder or a zip, as a learning platform delivers them. Nothing is unpacked to disk."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any
from unicodedata import normalize

from clusterval.data.read.files import Upload
from clusterval.errors import InputError

MAX_FILES = 3_000
MAX_FILE_MB = 30
MAX_TOTAL_MB = 2_000
MAX_ZIP_DEPTH = 2  # a student's zip inside the platform's
# RuntimeError is a password, or a compression that Python lacks.
_DAMAGE = (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
_CLUTTER = re.compile(r"(^|[/\\])(\.ipynb_checkpoints|\.git|\._|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini)")


def uploads(handed_in: Path | Upload) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. A file that cannot be read, or is too large, has no content."""
    count = 0
    size = 0
    for place, open_file in _openers(handed_in).items():
        for name, content in _opened(place, open_file, depth=0):
            count += 1
            size += len(content)
            if count > MAX_FILES or size > MAX_TOTAL_MB * 10**6:
                raise InputError("handed_in_size", folder=handed_in.name, files=MAX_FILES, size=MAX_TOTAL_MB)
            yield normalize("NFC", name.removeprefix(f"{handed_in.name}/")), content


def _openers(handed_in: Path | Upload) -> dict[str, Callable[[], Any]]:
    if isinstance(handed_in, Upload):
        return {handed_in.name: handed_in.open}
    if not handed_in.is_dir():
        return {handed_in.name: partial(handed_in.open, "rb")}
    files = [file for file in sorted(handed_in.rglob("*")) if file.is_file()]
    return {file.relative_to(handed_in).as_posix(): partial(file.open, "rb") for file in files}


def _opened(name: str, open_file: Callable[[], Any], depth: int) -> Iterator[tuple[str, bytes]]:
    if _CLUTTER.search(name):
        return
    try:
        with open_file() as file:
            if name.lower().endswith(".zip") and depth < MAX_ZIP_DEPTH:
                yield from _members(io.BytesIO(_content(file)) if depth else file, name, depth + 1)
            else:
                yield name, _content(file)
    except _DAMAGE:
        yield name, b""


def _content(file: IO[bytes]) -> bytes:
    content = file.read(MAX_FILE_MB * 10**6)
    return b"" if file.read(1) else content


def _members(file: IO[bytes], zip_name: str, depth: int) -> Iterator[tuple[str, bytes]]:
    with _archive(file) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                yield from _opened(f"{zip_name}/{member.filename}", partial(archive.open, member), depth)


def _archive(file: IO[bytes]) -> zipfile.ZipFile:
    """macOS writes names in UTF-8 and Korean Windows in CP949, and neither says so. A few names are valid in both."""
    readings = []
    for encoding in ("utf-8", "cp949"):
        with suppress(UnicodeDecodeError):
            readings.append(zipfile.ZipFile(file, metadata_encoding=encoding))
    return max(readings, key=_korean_names) if readings else zipfile.ZipFile(file)


def _korean_names(archive: zipfile.ZipFile) -> int:
    return sum(bool(re.search("[가-힣]{2}", normalize("NFC", name))) for name in archive.namelist())
