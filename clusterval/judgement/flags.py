"""A document names no flag: its reader may never have seen the command, and the form must give the same file."""

import re
from typing import Any

from clusterval.wording.catalogue import Voice

_FLAG = "\0"
# A hint about a flag stands in brackets, after a semicolon, or in a later sentence of its own.
_HINT = re.compile(rf" ?\([^()]*{_FLAG}[^()]*\)|; [^;.]*{_FLAG}[^;.]*|(?<=\.) [^.]*{_FLAG}[^.]*\.")


class DocumentVoice(Voice):
    """Says a sentence that the terminal also says, without its hint.

    >>> DocumentVoice("en")("error.sheet_of_text", file="a.csv")
    'a.csv is not a workbook and has no sheets.'
    """

    def _option(self, match: re.Match[str]) -> str:
        return _FLAG + match[1].removeprefix("--")

    def format(self, template: str, /, *positional: Any, **values: Any) -> str:
        return super().format(_HINT.sub("", template).replace(_FLAG, ""), *positional, **values)
