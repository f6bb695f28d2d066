"""Common words that these texts use as names, such as "price" in "Mark Price"."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from clusterval.lexicon.lists import is_common, is_korean, is_name
from clusterval.lexicon.words import pattern, root, tokens_of

MAX_ACRONYM = 4  # letters: ATM and PIN are no names
TITLE_WEIGHT = 3  # anything can stand before 입니다, but little else than a name before 님
MIN_INSIDE = 3  # syllables of a Korean name that is looked for in the middle of a word
_LOWER_IN_HEADLINES = {"a", "an", "the", "and", "or", "of", "to", "for", "in", "on", "with", "at", "by", "from"}
_SENTENCE_END = re.compile(r"[.!?:;…]+\s|[\"“(\[]")
_LATIN_WORD = re.compile(r"[^\W\d_가-힣ㄱ-ㆎ]+(?:['’][^\W\d_가-힣]+)?")


@dataclass(frozen=True)
class Names:
    words: frozenset[str]  # in lower case

    def cover(self, word: str) -> bool:
        """Whether a word is one of these names, or holds one.

        >>> names = Names(frozenset(["oakley", "강남", "김정은"]))
        >>> [names.cover(word) for word in ("oakleys", "oak", "강남점에서", "김정", "담당김정은", "한강남쪽")]
        [True, False, True, True, True, False]
        """
        if not is_korean(word):
            return word in self.words or word.removesuffix("s") in self.words
        beginnings = [word[:end] for end in range(2, len(word) + 1)]
        insides = [word[start : start + MIN_INSIDE] for start in range(len(word) - MIN_INSIDE + 1)]
        uncut = [word + syllable for syllable in "은이도로만의가과"]  # which would be taken for a particle
        return not self.words.isdisjoint([*beginnings, *insides, *uncut])


def names_in(texts: Sequence[str]) -> set[str]:
    return unproven_names(texts) | words_written_as_names(texts) | words_placed_as_names(texts)


def unproven_names(texts: Sequence[str]) -> set[str]:
    """The well-known names that no text uses as only a word is used.

    >>> sorted(unproven_names(["the price is high, mike", "배송이 지연되고 있어요, 민수"]))
    ['mike', '민수']
    """
    words = set(map(root, set(tokens_of(" ".join(texts)))))
    proven = {word for text in texts for word in _found("used_as_word", text)}
    return set(filter(is_name, words - proven))


def words_written_as_names(texts: Sequence[str]) -> set[str]:
    """The English words that have a name's capital, or stand in a full name, at least as often as not.

    >>> sorted(words_written_as_names(["Refund it at the ATM in Bath. Hope Field", "ask mark price", "Card Declined"]))
    ['bath', 'field', 'hope', 'mark', 'price']
    """
    as_name: Counter[str] = Counter()
    as_word: Counter[str] = Counter()
    for text in texts:
        sentences = [words for part in _SENTENCE_END.split(text) if (words := _LATIN_WORD.findall(part))]
        lower = {word for words in sentences for word in words if word.islower()}
        named = [word for words in sentences for word in _in_full_names(words)]
        is_headline = lower <= _LOWER_IN_HEADLINES and not re.search("[가-힣]", text)
        if not is_headline:
            named += _with_telling_capitals(sentences)
        as_word.update(lower.difference(named))
        as_name.update(set(tokens_of(" ".join(named))))
    return {word for word, count in as_name.items() if count >= as_word[word]}


def _in_full_names(words: list[str]) -> list[str]:
    """Well-known names that stand beside another, or beside a word that is in no list."""
    found: list[str] = []
    for pair in pairwise(words):
        lowered = [word.lower() for word in pair]
        if any(map(is_name, lowered)) and all(map(_may_be_name, lowered)):
            found += pair
    return found


def _may_be_name(word: str) -> bool:
    return bool(root(word)) and word.isalpha() and (is_name(word) or not is_common(word))


def _with_telling_capitals(sentences: list[list[str]]) -> list[str]:
    """Capitals that the sentence does not call for, and any two in a row."""
    found: list[str] = []
    for words in sentences:
        found += filter(_has_capital, words[1:])
        for pair in pairwise(words):
            if all(word[0].isupper() and len(word) > 1 and root(word.lower()) for word in pair):
                found += pair
    is_signed = len(sentences) > 1 and len(sentences[-1]) == 1
    return found + list(filter(_has_capital, sentences[-1] if is_signed else []))


def _has_capital(word: str) -> bool:
    is_acronym = word.removesuffix("s").isupper() and len(word.removesuffix("s")) <= MAX_ACRONYM
    return word[0].isupper() and not is_acronym and not re.match("I['’]", word)


def words_placed_as_names(texts: Sequence[str]) -> set[str]:
    """The Korean words that stand as a name does at least half the time, or less often before a title.

    >>> sorted(words_placed_as_names(["하늘입니다. 기사님이 안 와요", "사랑 씨, 생일 쿠폰입니다"]))
    ['사랑', '하늘']
    """
    korean = [text for text in texts if re.search("[가-힣]", text)]
    placed: Counter[str] = Counter()
    for text in korean:
        placed.update(dict.fromkeys(_found("introduced", text), 1))
        placed.update(dict.fromkeys(_found("before_title", text), TITLE_WEIGHT))
    anywhere: Counter[str] = Counter()
    for text in korean:
        beginnings = {token[:end] for token in re.findall("[가-힣]+", text) for end in (2, 3, 4)}
        anywhere.update(beginnings & placed.keys())
    mostly = {word for word, count in placed.items() if 2 * count >= anywhere[word]}
    return {word for word in mostly if root(word) and not pattern("roles").fullmatch(word)}


def _found(name: str, text: str) -> set[str]:
    return {match[match.lastindex or 0] for match in pattern(name).finditer(text)}
