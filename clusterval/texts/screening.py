"""Which of a group's words are shown: common words that are no names here, and those that the user restored."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from clusterval.lexicon.lists import is_common, is_common_form, is_korean_full_name, is_name
from clusterval.lexicon.words import root, tokens_of
from clusterval.texts.keywords import Run
from clusterval.texts.names import Names

KEYWORDS = 5
WITHHELD = 10
PHRASES = 3
STEM_LETTERS = 6


@dataclass(frozen=True, eq=False)
class Screen:
    names: Names
    strike: list[str]
    restore: list[str]
    has_list: bool = True  # of the group's language

    @cached_property
    def _struck(self) -> Names:
        return Names(frozenset(map(_uninflected, tokens_of(" ".join(self.strike)))))

    @cached_property
    def _restored(self) -> frozenset[str]:
        return frozenset(tokens_of(" ".join(self.restore)))

    def is_struck(self, word: str) -> bool:
        return self._struck.cover(_uninflected(word))

    def is_withheld(self, word: str) -> bool:
        if self._is_restored(word):
            return False
        return not self.has_list or not is_common(word) or self.names.cover(word)

    def _is_restored(self, word: str) -> bool:
        return word in self._restored or word.removesuffix("s") in self._restored

    def keywords(self, ranked: Iterable[str]) -> list[str]:
        return _first_different([word for word in ranked if not (self.is_struck(word) or self.is_withheld(word))])

    def withheld(self, rows_by_word: Mapping[str, int]) -> list[str]:
        """The most frequent of the words that could be keywords if the user restored them."""
        words = [word for word in rows_by_word if self.is_withheld(word) and not self.is_struck(word)]
        return _first_different(sorted(words, key=lambda word: -rows_by_word[word]), WITHHELD)

    def phrases(self, runs: list[Run], keywords: list[str]) -> list[str]:
        """Runs of words round a keyword, of which no two share a pair of words."""
        found: dict[str, set[str]] = {}
        for run in runs:
            if not any(word.startswith(tuple(keywords)) for word in run):
                continue
            if not all(map(self._may_stand_in_phrase, run)) or _may_hold_full_name(run):
                continue
            stems = {_stem(root(word)) for word in run} - {""}
            if len(stems) > 1 and all(len(stems & other) < 2 for other in found.values()):
                found[" ".join(run)] = stems
            if len(found) == PHRASES:
                break
        return list(found)

    def _may_stand_in_phrase(self, word: str) -> bool:
        tokens = tokens_of(word)
        if any(map(self.is_struck, tokens)):
            return False
        if self._is_restored(word) or self._is_restored(root(word)):
            return True
        return self.has_list and is_common_form(word) and not any(map(self.names.cover, tokens))


def _may_hold_full_name(run: Run) -> bool:
    """As "bill price" does, though the texts use each of its words as a word."""
    for first, second in pairwise(re.sub("['’]s$", "", word) for word in run):
        if (is_name(first) and is_name(second)) or (len(first) == 1 and is_korean_full_name(first + second[:2])):
            return True
    return False


def _first_different(words: list[str], most: int = KEYWORDS) -> list[str]:
    found: list[str] = []
    for word in words:
        if not any(word.startswith(_stem(other)) or other.startswith(_stem(word)) for other in found):
            found.append(word)
        if len(found) == most:
            break
    return found


def _uninflected(word: str) -> str:
    return re.sub("(?<=...)(ing|ed|e?s|e)$", "", word)


def _stem(word: str) -> str:
    """Enough of a word to tell that "delivery" says all that "delivered" would."""
    return _uninflected(word)[:STEM_LETTERS]
