"""Every sentence that the library says, in a folder of TOML files for each language.

In a template, `{name:a/b}` inflects: Korean picks the particle that suits the printed value,
and English the singular or plural noun that follows it. `{name:and}` ends an English list with "and".
An option is written as `--scale none` in backticks, and a Python caller reads it as scale="none".
"""

import locale
import os
import re
import tomllib
from functools import cache
from numbers import Integral
from pathlib import Path
from string import Formatter
from typing import Any

from clusterval.wording.rounding import fixed

LANGUAGES = ("ko", "en")
_SWITCHES = ("overwrite", "quick", "yes", "quote", "file_order", "short")
_READ_AS = str.maketrans("0123456789%∞", "영일이삼사오육칠팔구트대")
_RIEUL = 8  # its place among the 28 endings of a Hangul syllable
_FLAG = "\0"
# A hint about a flag stands in brackets, after a semicolon, or in a later sentence of its own.
_HINT = re.compile(rf" ?\([^()]*{_FLAG}[^()]*\)|; [^;.]*{_FLAG}[^;.]*|(?<=\.) [^.]*{_FLAG}[^.]*\.")
_chosen_language: str | None = None


def set_language(lang: str | None) -> None:
    """Set the language of errors and of every call that is given no `lang`. None goes back to the locale's."""
    global _chosen_language
    _chosen_language = lang


def user_language() -> str:
    """The language of the user's locale; English unless we have that language."""
    if _chosen_language in LANGUAGES:
        return str(_chosen_language)
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return next((lang for lang in LANGUAGES if name.lower().startswith(lang)), "en")


@cache
def templates(lang: str) -> dict[str, dict[str, str]]:
    sections: dict[str, dict[str, str]] = {}
    for path in sorted(Path(__file__).with_name(lang).glob("*.toml")):
        for section, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            sections.setdefault(section, {}).update(entries)
    return sections


class More(str):
    """The last item of a list that was cut short: "+3", which a sentence gives as "and 3 more"."""


class Voice(Formatter):
    """Fills the templates of one language.

    >>> Voice("ko").format("{a:으로/로}, {b:으로/로}", a=0.52, b=0.53)
    '0.52로, 0.53으로'
    >>> Voice("en").format("{n:row/rows}", n=1200)
    '1,200 rows'
    """

    def __init__(self, lang: str, keywords: bool = False) -> None:
        self.lang = lang
        self.keywords = keywords

    def __call__(self, key: str, /, **values: Any) -> str:
        section, name = key.split(".")
        template = re.sub(r"`(--[\w-]+) ?([^`]*)`", self._option, templates(self.lang)[section][name])
        return self.format(template, **values)

    def _option(self, match: re.Match[str]) -> str:
        flag, value = match.groups()
        if not self.keywords:
            return f"{flag} {value}".strip()
        keyword = flag.removeprefix("--").replace("-", "_")
        if keyword in _SWITCHES:
            value = "True"
        elif re.match(r"[a-z.,]", value):
            value = f'"{value}"'
        return f"{keyword}={value}"

    def format_field(self, value: Any, format_spec: str) -> str:
        text = self._printed(value)
        if not format_spec:
            return text
        if format_spec == "and" and isinstance(value[-1], More):
            return text
        if format_spec == "and":
            return " and ".join(filter(None, [self._printed(value[:-1]), self._printed(value[-1])]))
        if self.lang == "ko":
            return text + _particle(text, format_spec)
        one, many = format_spec.split("/")
        return f"{text} {one if value == 1 else many}"

    def _printed(self, value: Any) -> str:
        if isinstance(value, list | tuple) and value and isinstance(value[-1], More):
            return self("name.more", names=value[:-1], count=value[-1][1:])
        if isinstance(value, list | tuple):
            return ", ".join(map(self._printed, value))
        if isinstance(value, Integral):
            return f"{int(value):,}"
        return fixed(value) if isinstance(value, float) else str(value)


class DocumentVoice(Voice):
    """Says a sentence that the terminal also says, without its hint.

    A document names no flag: its reader may never have seen the command, and the form must give the same file.

    >>> DocumentVoice("en")("error.sheet_of_text", file="a.csv")
    'a.csv is not a workbook and has no sheets.'
    """

    def _option(self, match: re.Match[str]) -> str:
        return _FLAG + match[1].removeprefix("--")

    def format(self, template: str, /, *positional: Any, **values: Any) -> str:
        return super().format(_HINT.sub("", template).replace(_FLAG, ""), *positional, **values)


def _particle(word: str, pair: str) -> str:
    """The first of the pair follows a final consonant, except that 로 also follows ㄹ."""
    spoken = word.rstrip(">])’").translate(_READ_AS)
    final = (ord(spoken[-1]) - ord("가")) % 28 if "가" <= spoken[-1:] <= "힣" else 0
    after_consonant, after_vowel = pair.split("/")
    return after_vowel if final == 0 or (final == _RIEUL and after_vowel == "로") else after_consonant
