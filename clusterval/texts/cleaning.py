"""From a cell to the text that people read, and to the plain words that the method reads."""

import html
import re
import unicodedata

from clusterval.wording.masking import masked, normalised

MAX_LETTERS = 2_000  # of each text
_INLINE = re.compile(r"</?(span|font|b|i|u|em|strong)\b[^<>]*>", re.I)  # these can stand inside a word
_MARKUP = re.compile(
    r"<!--.*?(-->|$)|<(style|script)\b.*?</\2>|<[/!?]?[a-z\[][^<>]*>|<\w+ [\w-]+=[^<>]*$"
    r"|https?://[!-~]+|(?<!\S)\S+\.(jpe?g|png|gif|pdf|hwpx?|docx?|xlsx?|pptx?|zip|mp4)(?![a-z])",
    re.I | re.S,
)


def without_markup(text: str) -> str:
    """Without HTML, links and the names of attachments."""
    joined = _INLINE.sub("", html.unescape(text))
    return " ".join(_MARKUP.sub(" ", joined).split())


def shown(text: str) -> str:
    """A text as people see it."""
    return masked(normalised(text[:MAX_LETTERS]))


def readable(text: str) -> str:
    """A text as a model reads it."""
    return masked(unicodedata.normalize("NFKC", text[:MAX_LETTERS]))


def plain(text: str) -> str:
    """What two copies of one text have in common, whatever their case, punctuation and numbers."""
    lowered = re.sub("['’]", "", readable(text).lower())
    without_numbers = re.sub(r"\d+", "0", lowered)
    return " ".join(re.findall(r"[^\W_]+", without_numbers))
