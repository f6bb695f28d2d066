"""The words of a text that can be keywords: no English function words, and no Korean particles or verb endings."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_LISTS = {name: words.split() for table in _TABLES.values() for name, words in table.items()}
_SOURCES = {name: re.sub(r"<(\w+)>", lambda part: _LISTS[part[1]][0], "|".join(own)) for name, own in _LISTS.items()}
_PATTERNS = {name: re.compile(source) for name, source in _SOURCES.items()}
_VERB = _PATTERNS["verb"]
_NOUNS_LIKE_VERBS = set(_LISTS["nouns_like_verbs"])
_STOP_WORDS = ENGLISH_STOP_WORDS.union(_LISTS["function_words"]).difference(_LISTS["not_function_words"])
_AFTER_CONSONANT = ("은", "이", "을", "과", "으로")
_AFTER_VOWEL = ("는", "가", "를", "와")
_ALWAYS_PARTICLES = ("은", "는", "을", "를", "에")
_ATTACHED = re.compile(r"['’]s\b|(?<=[\da-z])['’]?[가-힣]+|(?<=\S[\])\"'’”])[가-힣]{1,3}\b|['’]")  # such as "abc"를
_ENDING = re.compile(r"(습니다|[어아나가네]?요|[는은]데|[고게면서죠])$")


def pattern(name: str) -> re.Pattern[str]:
    """An entry of words.toml."""
    return _PATTERNS[name]


def tokens_of(text: str) -> list[str]:
    """The words of a text in lower case, with their particles.

    >>> tokens_of("O'Brien's 3 cards, 배송이")
    ['obrien', 'cards', '배송이']
    """
    return re.findall(r"[가-힣]+|[^\W\d_가-힣]{2,}", _ATTACHED.sub("", text.lower()))


def says_nothing(text: str) -> bool:
    """Whether a text is a non-answer, or function words alone.

    >>> [says_nothing(text) for text in ("No comment.", "딱히 없습니다", "so what", "No parcel")]
    [True, True, True, False]
    """
    words = re.findall(r"[^\W\d_]+", re.sub("['’]", "", text.lower()))
    return all(not root(word) or _PATTERNS["filler"].fullmatch(word) for word in words)


def content_words(texts: Sequence[str]) -> list[set[str]]:
    """For each text, its words that carry meaning.

    >>> [sorted(words) for words in content_words(["배송이 늦어요", "고양이가 앱을 환불해 주세요", "고양이 my card"])]
    [['배송'], ['고양이', '앱', '환불'], ['card', '고양이']]
    """
    tokens = [set(tokens_of(text)) for text in texts]
    counts = Counter(token for text in tokens for token in text)
    endings = defaultdict(set)
    for token in counts:
        endings[token].add("")
        if split := _split(token):
            endings[split.word].add(split.particle)
    keywords = {token: _keyword(token, count, endings) for token, count in counts.items()}
    return [{keywords[token] for token in text} - {""} for text in tokens]


def _keyword(token: str, count: int, endings: dict[str, set[str]]) -> str:
    stem = _stem(token, endings)
    if count > 2 and len(stem) > 1 and endings[stem] == {"은"}:
        stem = token  # a noun would vary its particle, so this is the last syllable of a name
    word = _PATTERNS["suffix"].sub("", stem)
    if word in _STOP_WORDS or (len(word) == 1 and word not in _LISTS["short_nouns"]):
        return ""
    is_junk = any(_PATTERNS[kind].fullmatch(word) for kind in ("filler", "no_keyword", "auxiliary"))
    return "" if is_junk else word


@lru_cache(100_000)
def root(word: str) -> str:
    """A word without its grammar, which would group texts by how they ask rather than what they ask about.

    >>> [root(word) for word in ("배송이", "환불해", "늦어지는데요", "주세요", "the", "card")]
    ['배송', '환불', '늦어', '', '', 'card']
    """
    if word in _STOP_WORDS or _PATTERNS["auxiliary"].fullmatch(word):
        return ""
    if not re.match("[가-힣]", word):
        return word
    return _stem(word, defaultdict(set)) or _ENDING.sub("", word)[:2] or word[0]


class _Split(NamedTuple):
    word: str
    particle: str


def _split(token: str) -> _Split | None:
    """The word and its particle, if the particle is the form that would follow that word."""
    match = _PATTERNS["with_particle"].fullmatch(token)
    if not match:
        return None
    split = _Split(match[1], match[2])
    has_final = (ord(split.word[-1]) - ord("가")) % 28 > 0
    cannot_follow = _AFTER_VOWEL if has_final else _AFTER_CONSONANT
    return None if split.particle in cannot_follow else split


def _stem(token: str, endings: dict[str, set[str]]) -> str:
    """The other texts settle whether a last syllable is a particle: 고양이가 shows that 고양이 is a whole word."""
    if not re.match("[가-힣]", token) or token in _NOUNS_LIKE_VERBS or token in _STOP_WORDS:
        return token
    takes_particles = endings[token] - {"", "는", "도", "요"}
    if takes_particles and not _VERB.fullmatch(token) and not token.endswith("에"):
        return token
    split = _split(token)
    if split and split.word in _NOUNS_LIKE_VERBS:
        return split.word
    is_known_noun = split is not None and len(endings[split.word]) > 2
    verb = _PATTERNS["verb_of_noun"].fullmatch(token)
    if verb and not is_known_noun:
        noun = verb[1]
        inner = _split(noun) if len(noun) > 2 else None
        return inner.word if inner else noun
    if split and not _VERB.fullmatch(split.word):
        is_particle = len(token) > 2 or split.particle in (*_ALWAYS_PARTICLES, "이") or is_known_noun
        is_verb = split.particle == "는" and len(split.word) == 1 and len(endings[split.word]) == 1
        if is_particle:
            return "" if is_verb else split.word
    if _VERB.fullmatch(token) or re.search("[는꿀릴낼쓸싶]$|^[오가보되]지$", token):
        return ""
    return token
