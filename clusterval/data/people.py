"""Tell people's full names from the words of a category, in Korean and in Latin letters."""

import re
from collections import Counter

from clusterval.data.words import WORDS
from clusterval.lexicon.lists import is_common, is_korean_full_name, is_name

MIN_NAMES = 2
LEAST_SHARE = 0.3
MAX_WORDS = 5  # of a name, with its title and initials
_CELLS = {kind: re.compile(pattern) for kind, pattern in WORDS["cells"].items()}


def are_names(values: set[str], takes_unknown: bool) -> bool:
    """Whether enough of them are names. With `takes_unknown`, words that no list has count too.

    No list has "Oluwaseun Adeyemi", but none has "Sri Lanka" either.
    """
    needed = max(MIN_NAMES, LEAST_SHARE * len(values))
    untitled = [re.sub(r"^(.) (?=..$)", r"\1", _CELLS["korean_title"].sub("", value)) for value in values]
    korean = [name for name in untitled if _CELLS["korean_name"].fullmatch(name)]
    latin = [words for value in values if (words := _words_of_name(value))]
    if len(korean) + len(latin) < needed:
        return False  # without waiting for the lists of words

    endings = Counter(name[-2:] for name in set(untitled))
    varied = [name for name in korean if endings[name[-2:]] < needed]  # 정교수 and 조교수 end alike
    found = sum(_is_korean_name(name, takes_unknown) for name in varied)
    found += sum(_is_latin_name(words, takes_unknown) for words in latin)
    return found >= needed


def _words_of_name(value: str) -> list[str]:
    """In lower case, and with the surname last. There are none if the value has not the shape of a name.

    >>> _words_of_name("Oakley, Ann B. (maths)"), _words_of_name("Strongly agree")
    (['ann', 'b', 'oakley'], [])
    """
    without_remark = re.sub(r" ?\(.*\)$", "", value)
    surname, _, rest = without_remark.partition(",")
    words = f"{rest} {surname}".replace(".", " ").split()
    is_shaped = 2 <= len(words) <= MAX_WORDS and all(map(_CELLS["name_word"].fullmatch, words))
    if not is_shaped:
        return []
    has_capitals = words[-1][0].isupper() and any(word[0].isupper() and len(word) > 1 for word in words)
    return [word.lower() for word in words] if has_capitals or value.islower() else []


def _is_korean_name(name: str, takes_unknown: bool) -> bool:
    if _CELLS["korean_suffix"].fullmatch(name[-1]) and is_common(name[:-1]):
        return False  # a word and its suffix, as 고졸자 and 노원구 are
    return is_korean_full_name(name) or (takes_unknown and not is_common(name))


def _is_latin_name(words: list[str], takes_unknown: bool) -> bool:
    first, last = words[0], words[-1]
    if _CELLS["title"].fullmatch(first):
        return True
    if _CELLS["place_opening"].fullmatch(first):
        return False
    if is_name(first):
        return is_name(last) or not (is_common(first) and is_common(last))  # Mark Price, but not Green Tea
    may_be_surname = is_name(last) or not is_common(last) or _is_rare(last)
    return takes_unknown and not is_common(first) and may_be_surname


def _is_rare(word: str) -> bool:
    """Under once in a million words. A dictionary has many surnames as such words: a crake is a bird."""
    from wordfreq import get_frequency_dict

    return word not in get_frequency_dict("en", "small")
