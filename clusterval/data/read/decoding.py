"""From a file's bytes to its text."""

import re
import unicodedata
from dataclasses import dataclass

import charset_normalizer

from clusterval.data.read.archives import gunzipped
from clusterval.data.read.files import Upload
from clusterval.errors import Flag, InputError, Note

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp949", "cp1252"]
FIRST_LINE = 100_000  # letters, at most


@dataclass(frozen=True)
class Decoded:
    utf8: bytes  # with composed letters, and a line feed at each line's end
    notes: tuple[Note, ...]


def decode(file: Upload, encoding: str | None) -> Decoded:
    """The file's text, in the given encoding or else in the detected one."""
    data = gunzipped(file) if file.suffix == ".gz" else file.content
    best = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    detected = best and best.encoding.replace("_", "-")
    if not detected and b"\0" in data:
        raise InputError("file_unreadable", file=file.name)

    notes: list[Note] = []
    if not encoding and detected == "cp1252" and _could_be_korean(data):
        encoding = "cp949"
        notes.append(Flag("encoding", options={"encoding": encoding}))
    encoding = encoding or detected or "utf-8"
    if not encoding.lower().replace("_", "-").startswith(("utf-8", "utf8", "ascii")):
        notes.append(Note("encoding", {"encoding": encoding.upper()}))

    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError):
        raise InputError("encoding", file=file.name) from None
    if "\0" in text[:FIRST_LINE].partition("\n")[0]:
        raise InputError("file_unreadable", file=file.name)
    return Decoded(_regular(text), tuple(notes))


def _could_be_korean(data: bytes) -> bool:
    """A word or two of Hangul is too little to detect."""
    return bool(re.fullmatch("[\0-~가-힣]+", data.decode("euc-kr", "replace")))


def _regular(text: str) -> bytes:
    text = text.removeprefix("\ufeff")
    text = text.removesuffix("\x1a")  # the end of a file, to DOS
    data = unicodedata.normalize("NFC", text).encode()
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data.replace(b"\0", b" ")
