"""Answers in words, such as "Strongly agree" or "4 - Very", as numbers. We know an order, or we give none."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np

from clusterval.data.cells import name_key
from clusterval.data.codebook import Entry
from clusterval.data.columns import Column, Values

MAX_ANSWERS = 12
MIN_BLOCK = 3  # columns that share their answers, as the items of a questionnaire do
MAX_UNKNOWN = 0.05  # of their answers; more cannot be slips, and leave the order unknown

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
NO_ANSWER = re.compile("|".join(WORDS["answers"]["none"]), re.I)
_PLAIN_STRENGTH = 4
_NUMBERED = re.compile(r"\(?(\d\d?) ?(?:점 |[-.):=–(_] ?)[^\d\s].*|[^\d(]+\((\d\d?)점?\)")


def with_codes(entries: dict[str, Entry], columns: list[Column]) -> dict[str, Entry]:
    found = {column.name: entries[column.name] for column in columns}
    for block in _blocks([column for column in columns if not found[column.name].values]):
        words = list(dict.fromkeys(word for column in block for word in column.vocabulary))
        values = (numbered := _numbered_codes(words)) or _known_codes(words)
        coded = [word for _, word in values] + [word for word in words if NO_ANSWER.fullmatch(word)]
        unknown = np.mean([found[column.name].read(column).without(coded).words.mean() for column in block])
        for column in block:
            entry, bare = found[column.name], [] if numbered else [f"{value:g}" for value in column.distinct]
            if values and unknown <= MAX_UNKNOWN and bare and entry.missing is None:  # a 9 among the words
                entry = entry.flagged("far_value", {"codes": bare}, values=values, missing=tuple(bare))
            elif values and unknown <= MAX_UNKNOWN:
                entry = replace(entry, values=values)
            elif len(block) >= MIN_BLOCK and not column.is_numeric:
                entry = entry.flagged("order", {"words": words})
            found[column.name] = entry
    return {column.name: _without_non_answers(found[column.name], column) for column in columns}


def _without_non_answers(entry: Entry, column: Column) -> Entry:
    """A "Don't know" is no step of a scale, and no amount. Among categories it is one more, and stays."""
    is_amount = bool(entry.values) and len(entry.values) + 1 < len(column.distinct)
    if entry.missing == () or not (is_amount or is_graded(entry.values)):
        return entry
    read, labels = entry.read(column), dict(entry.values) | {word: word for word in column.vocabulary}
    codes = [c for c in labels if NO_ANSWER.fullmatch(labels[c]) and (read.without([c]).blank != read.blank).any()]
    missing = (*(entry.missing or ()), *codes)
    return entry.flagged("no_answer", {"labels": [labels[c] for c in codes]}, missing=missing) if codes else entry


def _blocks(columns: list[Column]) -> list[list[Column]]:
    """The columns of a few words, grouped where they draw on the same ones."""
    worded = [c for c in columns if len(set(c.sample)) <= MAX_ANSWERS and 0 < len(c.vocabulary) <= MAX_ANSWERS]
    blocks: list[tuple[set[str], list[Column]]] = []
    for column in sorted(worded, key=lambda column: -len(column.vocabulary)):
        own = set(map(name_key, column.vocabulary))
        for shared, members in blocks:
            if 2 * len(own & shared) > len(own) and (len(own) > 2 or own == shared or len(shared) > 3):
                shared |= own
                members.append(column)
                break
        else:
            blocks.append((own, [column]))
    return [members for _, members in blocks]


def _numbered_codes(words: list[str]) -> Values:
    matches = {word: _NUMBERED.fullmatch(name_key(re.sub("^([①-⑳])", r"\1.", word))) for word in words}
    codes = {word: int(match[1] or match[2]) for word, match in matches.items() if match}
    if len(set(codes.values())) < len(set(map(name_key, codes))):
        return ()
    return tuple((str(codes[word]), word) for word in sorted(codes, key=codes.__getitem__))


def _known_codes(words: list[str]) -> Values:
    """Codes for as many of the words as fit one scale that we know, in rising order."""
    plain = {name_key(word).rstrip(".").replace("_", " "): word for word in words if not NO_ANSWER.fullmatch(word)}
    readings = [_on_ladder(list(plain), ladder) for ladder in WORDS["ladders"].values()]
    codes = max(*readings, _on_both_sides(list(plain)), key=len)
    return tuple((str(code), plain[word]) for word, code in codes.items()) if len(codes) > 1 else ()


def is_graded(values: Values) -> bool:
    """Whether these labels are the steps of a scale, rather than the names of categories."""
    return bool(_known_codes([re.sub(r"^\W*\d+\W*|\W*\d+\W*$", "", word) for _, word in values]))


def _on_ladder(words: list[str], ladder: list[str]) -> dict[str, int]:
    rungs = [[word for word in words if re.fullmatch(rung, word)] for rung in ladder]
    is_yes_or_no = len(ladder) == 2
    if any(len(rung) > 1 for rung in rungs) and not is_yes_or_no:
        return {}
    return {word: code for code, rung in enumerate(filter(None, rungs), 0 if is_yes_or_no else 1) for word in rung}


def _on_both_sides(words: list[str]) -> dict[str, int]:
    """A scale from against to for. A step that nobody chose keeps its place if its mirror image was chosen."""
    leanings = {word: leaning for word in words if (leaning := _leaning(word)) is not None}
    steps = set(leanings.values())
    if len(steps) < len(leanings):
        return {}
    mirrored = steps | {-step for step in steps}
    ladder = sorted(mirrored if len(mirrored) == len(steps) + 1 else steps)
    return {word: ladder.index(leanings[word]) + 1 for word in sorted(leanings, key=leanings.__getitem__)}


def _leaning(word: str) -> int | None:
    sides = WORDS["sides"]
    if re.fullmatch(sides["neutral"], word):
        return 0
    if not re.search("{for}|{against}".format(**sides), word) or re.search(sides["other"], word):
        return None
    strength = next((value for words, value in WORDS["strengths"].items() if re.search(words, word)), _PLAIN_STRENGTH)
    return -strength if re.search(r"\b(dis|un|in)({for})|{negation}|{against}".format(**sides), word) else strength
