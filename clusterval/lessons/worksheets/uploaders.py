"""Who handed a file in, as far as its name and its folders show. That need not be the student whose sheet it holds."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePosixPath
from unicodedata import normalize

from clusterval.lessons.worksheets.key import Sheet
from clusterval.wording.spelling import name_key

MIN_LETTERS = 3  # the 1 of "sheet (1).ipynb" is too short to be anybody's
_ACCOUNTS = (
    r"([^/]+_\d+)_assignsubmission",  # Moodle
    r"_([^_/]+)_attempt_\d{4}-",  # Blackboard
    r"(?:^|/)([^_/]+(?:_late)?_\d+)_\d+_",  # Canvas
)
_STROKED = str.maketrans("łøđı", "lodi")
_RECEIPT = re.compile(r"(.*_attempt_[\d-]+)\.txt")


@dataclass(frozen=True)
class Uploader:
    named: list[Sheet] = field(default_factory=list)  # of all to whom the path points
    account: str = ""  # as a learning platform wrote it into the path
    folder: str = ""  # that holds the file
    is_listed: bool = False  # the account, or else the folder, is that of someone on the class list


def receipt_stem(path: str) -> str | None:
    """Blackboard puts a receipt beside each attempt, and the names of that attempt's files start as the receipt's."""
    found = _RECEIPT.fullmatch(path)
    return found[1] if found else None


def uploader_of(path: str, sheets: list[Sheet], receipt: str = "") -> Uploader:
    """`receipt` is what Blackboard's receipt says of the uploader."""
    accounts = (found[1] for pattern in _ACCOUNTS if (found := re.search(pattern, path, re.I)))
    account = re.sub("(?i)_late_", "_", next(accounts, ""))
    folder = PurePosixPath(path).parent.name
    is_listed = bool(named_in(f"{account or folder}/{receipt}", sheets))
    return Uploader(named_in(f"{path}/{receipt}", sheets), account, folder, is_listed)


def named_in(text: str, sheets: list[Sheet]) -> list[Sheet]:
    """Those whose identifier or name stands in the text, but not within a longer name, as Jo Lee in Mary Jo Lee."""
    words = f" {' '.join(_words(text))} "
    by_id = [sheet for sheet in sheets if _has_id(words, sheet.student.id)]
    found = {sheet: _as_name(sheet.student.name).search(words) for sheet in sheets}
    spans = {sheet: set(range(*match.span())) for sheet, match in found.items() if match}
    by_name = [sheet for sheet, span in spans.items() if not any(span < other for other in spans.values())]
    identified = {sheet.student.name for sheet in by_id}
    return by_id + [sheet for sheet in by_name if sheet.student.name not in identified]


def _has_id(words: str, id: str) -> bool:
    return len(id) >= MIN_LETTERS and f" {' '.join(_words(id))} " in words


@lru_cache(maxsize=1024)  # every file's name is set against every student's
def _as_name(name: str) -> re.Pattern[str]:
    """Family name first or last, with or without spaces and middle names. A Korean name may run into the next word."""
    words = _words(name)
    if len("".join(words)) < (MIN_LETTERS if name.isascii() else 2):
        return re.compile("(?!)")
    orders = [" ?".join(words[start:] + words[:start]) for start in range(len(words))]
    if len(words) > 2 and not re.search("[가-힣]", name):
        orders += [f"{words[0]} ?{words[-1]}", f"{words[-1]} ?{words[0]}"]
    if re.fullmatch("[가-힣]{2,4}", name):
        orders = [f"{name[0]} ?{name[1:]}", f"(?<![가-힣]){name[1:]} {name[0]}(?![가-힣])"]
    before = "a-z가-힣" if len(name) == 2 else "a-z"  # two syllables stand within other words by chance
    return re.compile(f"(?<![{before}])({'|'.join(orders)})(?![a-z])")


@lru_cache(maxsize=1024)
def _words(text: str) -> list[str]:
    """Without accents, which platforms and students often drop."""
    unaccented = re.sub("[\u0300-\u036f]", "", normalize("NFD", name_key(text))).translate(_STROKED)
    return re.findall(r"\d+|[^\W\d_]+", normalize("NFC", unaccented))
