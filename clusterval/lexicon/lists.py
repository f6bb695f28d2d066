"""The common words of English and Korean, and their well-known names. Each list is read when it is first needed."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from clusterval.lexicon.words import pattern, root

LISTED_SHARE = 0.6  # of the different words without a capital
_SHAPES_OF_NAMES = ("usual_full_name", "any_full_name", "foreign_names")  # the Korean list holds well-known people


def is_common(word: str) -> bool:
    """Whether a word, in lower case, is in its language's list. Other languages than these two have none.

    >>> [is_common(word) for word in ("refunds", "sarah", "배송", "김민수", "доставка")]
    [True, False, True, False, False]
    >>> [is_common(word) for word in ("추신수", "봉준호", "설명서", "공유기")]
    [False, False, True, True]
    """
    if not is_korean(word):
        return len(word) > 1 and _english_lemmas().get(word, "").islower()
    if word in _korean_words():
        has_shape_of_name = any(pattern(kind).fullmatch(word) for kind in _SHAPES_OF_NAMES)
        return not has_shape_of_name or bool(pattern("words_like_names").fullmatch(word))
    halves = [word[:2], word[2:]]  # the list has 인증 and 번호, which people write as one word
    is_compound = len(word) == 4 and all(is_common(half) and not is_name(half) for half in halves)
    return is_compound and not pattern("any_full_name").match(word)


def is_name(word: str) -> bool:
    """Whether it is a well-known given name or surname, as "price" and "지연" are, though they are words too."""
    if is_korean(word):
        return word in _korean_given_names() or is_korean_full_name(word)
    return word in _english_names()


def has_list(texts: Iterable[str]) -> bool:
    """Whether these are English or Korean. In another language, a word of our lists could be anything.

    >>> has_list(["my card is late, says Ann Oakley", "배송비가 비싸요"]), has_list(["mon colis est en retard"])
    (True, False)
    """
    usual = [text.lower() if text.isupper() else text for text in texts]
    words = {word for word in re.findall(r"[^\W\d_]{2,}", " ".join(usual)) if word == word.lower()}
    listed = [word for word in words if is_korean(word) or is_common(word) or not root(word)]
    return len(listed) >= LISTED_SHARE * len(words)


def is_korean(word: str) -> bool:
    return bool(re.match("[가-힣]", word))


def is_korean_full_name(word: str) -> bool:
    """The Korean list holds the names of well-known people, and many others share them."""
    return bool(pattern("usual_full_name").fullmatch(word)) and not pattern("words_like_names").fullmatch(word)


def is_common_form(word: str) -> bool:
    """Whether a word of a phrase is nothing but a common word and its grammar.

    >>> [is_common_form(word) for word in ("didn't", "atm에서", "환불해", "늦어요", "정지은", "박초롱이었어요")]
    [True, True, True, True, False, False]
    """
    word = re.sub("['’]s$|['’]", "", word)
    if pattern("surname").fullmatch(word):
        return not root(word) or bool(pattern("short_nouns").fullmatch(word))
    if is_common(word) or (word.isascii() and not root(word)):
        return True
    if is_korean_full_name(word[:3]) or (len(word) == 3 and pattern("any_full_name").match(word)):
        return False
    inflected = [pattern(kind).fullmatch(word) for kind in ("with_particle", "noun_as_verb", "short_verb")]
    return any(match and is_common(match[1]) for match in inflected)


@cache
def _english_lemmas() -> Mapping[str, str]:
    """A name's lemma has a capital."""
    from simplemma.strategies import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary("en")


@cache
def _korean_words() -> Mapping[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("ko")


@cache
def _english_names() -> frozenset[str]:
    from faker.providers.person import en_GB, en_US

    names = [*en_US.Provider.first_names, *en_US.Provider.last_names]
    names += [*en_GB.Provider.first_names, *en_GB.Provider.last_names]
    return frozenset(map(str.lower, names))


@cache
def _korean_given_names() -> frozenset[str]:
    from faker.providers.person import ko_KR

    return frozenset(ko_KR.Provider.first_names)
