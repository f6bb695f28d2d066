"""Answers in words, such as "Strongly agree" or "4 - Very", as numbers."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.data.cells import as_text, name_key
from clusterval.data.columns import Column, Values

MAX_ANSWERS = 12
MIN_BLOCK = 3  # columns that must share their answers before those count as a scale

_LADDERS = (  # from low to high
    ("no|n|false|아니[오요다]?|없[다음]|x", "yes|y|true|예|네|그렇다|있[다음]|o"),
    (
        "never|not at all|none of the time|전혀.*|없[다음]",
        "rarely|seldom|almost never|hardly ever|several days|(거의|별로).*(않|없|안 |아니).*|드물.*",
        "occasionally",
        "sometimes|some of the time|(가끔|때때로).*",
        "(fairly )?often|frequently|more than half the days|종종.*",
        "very (often|frequently)|usually|most of the time|자주.*",
        "almost always|nearly every day|(매우 자주|거의 항상|대부분).*",
        "always|all (of )?the time|(항상|언제나|늘 ).*",
    ),
    ("very poor", "poor", "fair", "average", "good", "very good", "excellent"),
    ("none|not at all", "very low", "low|mild|slightly|a little|하", "medium|moderate(ly)?|중", "quite a bit")
    + ("high|severe|very( much)?|상", "very high|extremely"),
)
_POSITIVE = (
    "agree|satisfied|important|likely|accurate|true|useful|helpful|interested|good|그렇|그런|만족|동의|중요|좋|찬성"
)
_NEGATIVE = rf"\b(dis|un|in)({_POSITIVE})|\bnot\b|false|\bbad|poor|않|아니|불만|비동의|못|나쁘|나쁜|나쁨|반대"
_NEUTRAL = "neither.*|neutral|undecided|보통.{0,3}|중립.*|그저 그렇다|반반.*"
_STRENGTHS = {  # against 4 for the plain word
    "not very|slightly|a little|약간|조금|별로": 1,
    "somewhat|fairly|tend to|다소|편이다|편임": 2,
    "moderately|mostly|대체로": 3,
    "quite|꽤|거의|상당히": 5,
    "strongly|very|definitely|at all|매우|전혀|아주|정말": 6,
    "extremely|completely|totally|전적으로|완전": 7,
    "가끔|때때로|자주|항상": np.nan,  # beside 보통 these have no agreed order
}
_NUMBERED = re.compile(r"\(?(\d\d?) ?(?:점 |[-.):=–(_] ?)[^\d\s].*|[^\d(]+\((\d\d?)점?\)")


@dataclass(frozen=True)
class Coding:
    values: Values
    certain: bool = True
    others: tuple[str, ...] = ()  # answers off the scale, such as "Don't know"


def find_codings(columns: list[Column]) -> dict[str, Coding]:
    """The numbers for each column of answers in words. Columns that share their answers share the numbers."""
    codings = {}
    worded = []
    for column in columns:
        if column.cells.dtype != object or len(set(column.sample)) > MAX_ANSWERS or not column.vocabulary:
            continue
        if numbered := _numbered(column):
            codings[column.name] = numbered
        elif not column.is_numeric and not len(column.distinct) and len(column.vocabulary) <= MAX_ANSWERS:
            worded.append(column)
    for block in _blocks(worded):
        if coding := _coding(block):
            codings |= dict.fromkeys([column.name for column in block], coding)
    return codings


def is_graded(values: Values) -> bool:
    """Whether these labels are the steps of a scale, rather than the names of categories."""
    words = [re.sub(r"^\W*\d+\W*|\W*\d+\W*$", "", name_key(word)) for _, word in values]
    return len(_known_codes(words)) >= 2


def _numbered(column: Column) -> Coding | None:
    """Answers that carry their own number."""
    codes = {}
    for word in column.vocabulary:
        if match := _NUMBERED.fullmatch(name_key(re.sub("^([①-⑳])", r"\1.", word))):
            codes[word] = int(match[1] or match[2])
    others = tuple(word for word in column.vocabulary if word not in codes)
    if len(codes) <= len(others) or len(set(codes.values())) < len(set(map(name_key, codes))):
        return None
    return Coding(tuple((str(codes[word]), word) for word in sorted(codes, key=codes.__getitem__)), others=others)


def _blocks(columns: list[Column]) -> list[list[Column]]:
    """Groups of columns that draw on the same answers."""
    blocks: list[tuple[set[str], list[Column]]] = []
    for column in sorted(columns, key=lambda column: -len(column.vocabulary)):
        own = set(map(name_key, column.vocabulary))
        for shared, members in blocks:
            if 2 * len(own & shared) > len(own) and (len(own) > 2 or own <= shared):
                shared |= own
                members.append(column)
                break
        else:
            blocks.append((own, [column]))
    return [members for _, members in blocks]


def _coding(block: list[Column]) -> Coding | None:
    words = {name_key(word): word for column in block for word in column.vocabulary}
    codes = _known_codes(list(words))
    others = tuple(word for key, word in words.items() if key not in codes)
    is_attitude = any(re.search(_POSITIVE, key) for key in codes) and len(codes) >= 3
    if len(block) < MIN_BLOCK and not (is_attitude and len(others) <= 1):
        return None
    if len(codes) >= 2 * len(others):
        return Coding(tuple((str(code), words[key]) for key, code in codes.items()), others=others)
    if len(words) == 2:  # either order gives the same distances
        return Coding(tuple((str(code), words[key]) for code, key in enumerate(sorted(words))))
    if len(words) == 1 or len(words) > MAX_ANSWERS:
        return None
    return Coding(
        tuple((str(code), words[key]) for code, key in enumerate(_likely_order(block, list(words)), 1)), False
    )


def _known_codes(words: list[str]) -> dict[str, int]:
    """Codes for as many of the words as fit one scale, in rising order."""
    readings = [_on_ladder(words, ladder) for ladder in _LADDERS] + [_on_both_sides(words)]
    return max(readings, key=len)


def _on_ladder(words: list[str], ladder: tuple[str, ...]) -> dict[str, int]:
    rungs = [[word for word in words if re.fullmatch(rung, _plain(word))] for rung in ladder]
    first = 0 if len(ladder) == 2 else 1
    if any(len(rung) > 1 for rung in rungs) and len(ladder) > 2:
        return {}
    return {word: code for code, rung in enumerate(filter(None, rungs), first) for word in rung}


def _on_both_sides(words: list[str]) -> dict[str, int]:
    """A scale from against to for. A step that nobody chose keeps its place if its mirror image was chosen."""
    leanings = {word: leaning for word in words if not np.isnan(leaning := _leaning(_plain(word)))}
    steps = set(leanings.values())
    if len(steps) < len(leanings):
        return {}
    mirrored = steps | {-step for step in steps}
    ladder = sorted(mirrored if len(mirrored) == len(steps) + 1 else steps)
    return {word: ladder.index(leanings[word]) + 1 for word in sorted(leanings, key=leanings.__getitem__)}


def _plain(word: str) -> str:
    return word.rstrip(".").replace("_", " ")


def _leaning(word: str) -> float:
    if re.fullmatch(_NEUTRAL, word):
        return 0
    if len(word.split()) > 5 or not re.search(f"{_POSITIVE}|아니다|false|bad|poor|나쁘|나쁜|나쁨|반대", word):
        return np.nan
    strength = next((value for pattern, value in _STRENGTHS.items() if re.search(pattern, word)), 4)
    return -strength if re.search(_NEGATIVE, word) else strength


def _likely_order(block: list[Column], words: list[str]) -> list[str]:
    """By their numbers if they hold any. Else answers that go with the same other answers lie side by side."""
    numbers = {word: match for word in words if (match := re.search(r"\d+", word))}
    if len(numbers) >= len(words) - 1:
        return sorted(words, key=lambda word: (int(numbers[word][0]) if word in numbers else -1, word))
    answers = pd.DataFrame({c.name: [name_key(as_text(cell)) for cell in c.cells[:2_000]] for c in block[:10]})
    together = pd.concat([pd.crosstab(answers[a], answers[b]) for a in answers for b in answers if a != b], axis=1)
    counts = together.reindex(words).fillna(0).to_numpy() + 0.5
    profiles = counts / counts.sum(axis=1, keepdims=True)
    axis = np.linalg.svd(profiles - profiles.mean(axis=0), full_matrices=False)[0][:, 0]
    return [words[place] for place in np.argsort(axis)]
