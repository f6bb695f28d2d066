"""Every sentence that the library says, in a folder of TOML files for each language.

In a template, `{name:a/b}` inflects: Korean picks the particle that suits the printed value,
and English the singular or plural noun that follows it. `{name:and}` ends an English list with "and".
"""

import locale
import os
import tomllib
from functools import cache
from numbers import Integral
from pathlib import Path
from string import Formatter
from typing import Any

from clusterval.rounding import fixed

LANGUAGES = ("ko", "en")


def user_language() -> str:
    """The language of the user's locale; English unless we have that language."""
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


class Voice(Formatter):
    """Fills the templates of one language.

    >>> Voice("ko").format("{a:으로/로}, {b:으로/로}", a=0.52, b=0.53)
    '0.52로, 0.53으로'
    >>> Voice("en").format("{n:row/rows}", n=1200)
    '1,200 rows'
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: Any) -> str:
        section, name = key.split(".")
        return self.format(templates(self.lang)[section][name], **values)

    def format_field(self, value: Any, format_spec: str) -> str:
        text = self._printed(value)
        if not format_spec:
            return text
        if format_spec == "and":
            return " and ".join(filter(None, [self._printed(value[:-1]), self._printed(value[-1])]))
        if self.lang == "ko":
            from hangeul import get_josa

            spoken = text.rstrip(">]").replace("%", "퍼센트").replace("∞", "무한대")
            return text + get_josa(spoken, format_spec)
        one, many = format_spec.split("/")
        return f"{text} {one if value == 1 else many}"

    def _printed(self, value: Any) -> str:
        if isinstance(value, list | tuple):
            return ", ".join(map(self._printed, value))
        if isinstance(value, Integral):
            return f"{int(value):,}"
        return fixed(value) if isinstance(value, float) else str(value)
