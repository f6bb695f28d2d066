"""The order of answers in words, such as "Strongly agree". We know an order, or we give none."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from clusterval.data.words import WORDS
from clusterval.wording.spelling import name_key

_PLAIN_STRENGTH = 4
_NEUTRAL = 0
# These order a table's lines. Unlike the ladders of answers, they never make numbers of a column.
_STAGES = [
    steps.split()
    for steps in (
        "무학 초졸.*|초등.* 중졸.*|중학.* 고교.?재학|고등학교.?재학 고졸.*|고등학교(.?졸.*)? 전문대.*|초대졸"
        r" 대재|대학교?\s?재학 대졸.*|대학교?(\s?졸.*)?|학사 대학원.?재학 대학원(.?졸.*|.?이상)?|석사.* 박사.*",
        "none|no.formal.* primary.*|less.than.high.* secondary.*|high.school.* some.college associate.*|diploma"
        " bachelor.*|undergraduate.*|college master.*|(post)?graduate.* doctor.*|phd",
        "fresh(man|men|er) sophomore junior senior",
        "extra.small|xs small|s medium|mid.?size|m large|l extra.large|xl",
        "경형 소형 중형 대형",
        r"전혀.*|안.?함 (연|년)\s?\d.* 월\s?\d.* 주\s?\d.* (거의.?)?매일",
    )
]
_UNITS = {"k": 1e3, "천": 1e3, "만": 1e4, "억": 1e8}
_BELOW = re.compile(r"[<≤]|under|below|less|fewer|up to|미만|이하", re.IGNORECASE)
_ABOVE = re.compile(r"[>≥+]|over|above|more|초과|이상", re.IGNORECASE)
_GRADED = re.compile(r"(?:slightly|moderately|very|extremely) (.+)")  # what follows is the {} of a known scale


@dataclass(frozen=True)
class AnswerOrder:
    numbers: dict[str, int]  # of the words that fit it
    unchosen: dict[str, int]  # the steps that nobody chose, where we know their words
    top: int = 0  # the last step, if it is known to be among the unchosen or the first is


def order_of(words: list[str]) -> AnswerOrder:
    """The scale that the most of the words fit."""
    spelling = {name_key(word).rstrip(".").replace("_", " "): word for word in words}
    plain = list(spelling)
    ladders = [_on_ladder(plain, ladder) for ladder in WORDS["ladders"].values()]
    best = max(_as_yes_or_no(plain), _on_known_scale(plain), *ladders, _on_both_sides(plain), key=_fit)
    if _fit(best) < 2:
        return AnswerOrder({}, {})
    return AnswerOrder({spelling[word]: number for word, number in best.numbers.items()}, best.unchosen, best.top)


def in_natural_order(words: list[str]) -> list[str]:
    """Answers by their scale, and ranges by their numbers. Any others follow as they were given.

    >>> in_natural_order(["Agree", "Don't know", "Disagree", "Neutral"])
    ['Disagree', 'Neutral', 'Agree', "Don't know"]
    >>> in_natural_order(["10-19", "100+", "5-9", "Under 5"])
    ['Under 5', '5-9', '10-19', '100+']
    >>> in_natural_order(["거의 매일", "월 1~2회", "전혀 안 함", "주 1~2회"])
    ['전혀 안 함', '월 1~2회', '주 1~2회', '거의 매일']
    """
    plain = {name_key(str(word)): str(word) for word in words}
    stages = [_on_ladder(list(plain), ladder).numbers for ladder in _STAGES]
    known = [{plain[word]: place for word, place in own.items()} for own in stages]
    numbered = {word: _start_of_range(word) for word in map(str, words) if re.search(r"\d", word)}
    orders: list[Mapping[str, float]] = [numbered, order_of(list(map(str, words))).numbers, *known]
    places = max(orders, key=len)
    if 2 * len(places) <= len(words):
        return words
    return sorted(words, key=lambda word: places.get(str(word), math.inf))


def _start_of_range(word: str) -> float:
    """One that only has an upper end comes just before the range that starts there."""
    first, *others = re.findall(r"(\d+(?:\.\d+)?)\s?([k천만억]*)", word.lower().replace(",", ""))
    unit = first[1] or (others[0][1] if others else "")  # 100~200만
    start = float(first[0]) * math.prod(_UNITS[letter] for letter in unit)
    if others:
        return start
    if _BELOW.search(word):
        return math.nextafter(start, -math.inf)
    return math.nextafter(start, math.inf) if _ABOVE.search(word) else start


def yes_or_no(word: str) -> int | None:
    key = name_key(word).rstrip(".")
    return next((number for number, step in enumerate(WORDS["answers"]["yes_or_no"]) if re.fullmatch(step, key)), None)


def _fit(order: AnswerOrder) -> int:
    return len(order.numbers)


def _as_yes_or_no(words: list[str]) -> AnswerOrder:
    numbers = {word: number for word in words if (number := yes_or_no(word)) is not None}
    return AnswerOrder(numbers if len(set(numbers.values())) == 2 else {}, {})


def _on_known_scale(words: list[str]) -> AnswerOrder:
    """A published scale, in which each step keeps its number.

    Answers crowd at one end more often than they skip a step, so a scale that they fill without a hole is preferred.
    """
    graded = next((match[1] for word in words if (match := _GRADED.fullmatch(word))), "")
    scales = [[step.replace("{}", graded) for step in steps] for steps in WORDS["scales"].values()]
    return max((_on_steps(words, steps) for steps in scales), key=_suitability)


def _on_steps(words: list[str], steps: list[str]) -> AnswerOrder:
    numbers = {}
    unchosen = {}
    for number, step in enumerate(steps, 1):
        spellings = step.split("|")
        chosen = [word for word in words if word in map(str.lower, spellings)]
        if chosen:
            numbers[chosen[0]] = number
        else:
            unchosen[spellings[0]] = number
    return AnswerOrder(numbers, unchosen)


def _suitability(order: AnswerOrder) -> tuple[int, int, bool]:
    numbers = list(order.numbers.values()) or [0]
    holes = max(numbers) - min(numbers) + 1 - len(numbers)
    return _fit(order), -holes, not order.unchosen


def _on_ladder(words: list[str], ladder: list[str]) -> AnswerOrder:
    """Words whose order we know, though not their scale."""
    rungs = [[word for word in words if re.fullmatch(rung, word)] for rung in ladder]
    if any(len(rung) > 1 for rung in rungs):
        return AnswerOrder({}, {})
    chosen = [rung[0] for rung in rungs if rung]
    return AnswerOrder({word: number for number, word in enumerate(chosen, 1)}, {})


def _on_both_sides(words: list[str]) -> AnswerOrder:
    """A scale from against to for. A step that nobody chose keeps its place if its mirror image was chosen."""
    leanings = {word: leaning for word in words if (leaning := _leaning(word)) is not None}
    steps = set(leanings.values())
    if len(steps) < len(leanings):
        return AnswerOrder({}, {})
    mirrored = steps | {-step for step in steps}
    against = {-step for step in steps if step < 0}
    in_favour = {step for step in steps if step > 0}
    is_symmetric = _NEUTRAL in steps and (against <= in_favour or in_favour <= against)
    ladder = sorted(mirrored if is_symmetric or len(mirrored) == len(steps) + 1 else steps)
    numbers = {word: ladder.index(leaning) + 1 for word, leaning in leanings.items()}
    lacks_an_end = bool(ladder) and not {ladder[0], ladder[-1]} <= steps
    return AnswerOrder(numbers, {}, top=len(ladder) if lacks_an_end else 0)


def _leaning(word: str) -> int | None:
    sides = WORDS["sides"]
    if re.fullmatch(sides["neutral"], word):
        return _NEUTRAL
    if not re.search("{for}|{against}".format(**sides), word) or re.search(sides["other"], word):
        return None
    strength = next((value for words, value in WORDS["strengths"].items() if re.search(words, word)), _PLAIN_STRENGTH)
    is_against = re.search(r"\b(dis|un|in)({for})|{negation}|{against}".format(**sides), word)
    return -strength if is_against else strength
