"""Words that are written once in both languages."""

from clusterval.errors import voice

Words = tuple[str, str]  # Korean, English


def t(korean: str, english: str) -> str:
    """The text in the lesson's language. In a lesson's cells, the build replaces each call with its result."""
    return korean if voice(None).lang == "ko" else english
