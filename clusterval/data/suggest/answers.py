"""Answers in words as numbers, and labels that mean no answer."""

import re
from dataclasses import replace

import numpy as np

from clusterval.data.codebook import ANY_WORD, MIN_QUOTED, Entry
from clusterval.data.columns import Column, Values
from clusterval.data.suggest.orders import AnswerOrder, order_of, yes_or_no
from clusterval.data.words import WORDS
from clusterval.wording.spelling import name_key

MAX_ANSWERS = 12
MAX_CHOICES = 30  # more words than this are what people wrote, not what they chose from
MIN_BLOCK = 3  # columns that share their answers, as the items of a questionnaire do
MAX_UNKNOWN = 0.05  # of their answers; more cannot be slips, and leave the order unknown
LONG_NUMBER = 100_000  # a stray number from here on could be someone's phone

NO_ANSWER = re.compile("|".join(WORDS["answers"]["none"]), re.I)
_NOTHING_BUT_NO_ANSWER = re.compile("|".join(WORDS["answers"]["only_none"]), re.I)
_NUMBERED = re.compile(r"\(?(\d\d?) ?(?:점 |[-.):=–(_] ?)[^\d\s].*|[^\d(]+\((\d\d?)점?\)")


def with_codes(entries: dict[str, Entry], columns: list[Column]) -> dict[str, Entry]:
    """The lines of these columns, with numbers for their words."""
    found = {column.name: entries[column.name] for column in columns}
    for block in _blocks([column for column in columns if not found[column.name].values]):
        found |= _coded_block(block, found)
    return {column.name: _without_non_answers(found[column.name], column) for column in columns}


def _coded_block(block: list[Column], entries: dict[str, Entry]) -> dict[str, Entry]:
    words = list(dict.fromkeys(word for column in block for word in column.vocabulary))
    non_answers = [word for word in words if NO_ANSWER.fullmatch(word)]
    numbered = _numbered_order(words, block)
    order = numbered if numbered.numbers else order_of([word for word in words if word not in non_answers])
    known = [*order.numbers, *non_answers]
    unknown = np.mean([entries[column.name].read(column).without(known).words.mean() for column in block])
    steps = order.numbers | order.unchosen
    values = tuple((str(steps[word]), word) for word in sorted(steps, key=steps.__getitem__))

    coded = {}
    for column in block:
        entry = entries[column.name]
        if values and unknown <= MAX_UNKNOWN:
            entry = replace(entry, values=values)
            if order.top and entry.min is None and entry.max is None:
                entry = replace(entry, min=1.0, max=float(order.top))
            bare = [] if numbered.numbers else as_codes(column.distinct)
            if bare and entry.missing is None:  # a 9 among the words
                entry = entry.flagged("bare_number", {"codes": bare}, missing=tuple(bare))
        elif len(block) >= MIN_BLOCK and not column.is_numeric:
            entry = entry.flagged("order", {"words": words})
        coded[column.name] = entry
    return coded


def as_code(value: float) -> str:
    return f"{value:.7g}" if value % 1 else f"{value:.0f}"  # as it was before float32 held it


def as_codes(values: np.ndarray) -> list[str]:
    """Missing codes for these values. A long number other than 999999 and its like goes by a range."""
    codes = []
    for value in values:
        is_private = value >= LONG_NUMBER and len(set(as_code(value))) > 2
        codes.append(f"{10 ** int(np.log10(value))} thru inf" if is_private else as_code(value))
    return list(dict.fromkeys(codes))


def quotable(words: list[str], column: Column) -> list[str]:
    """Missing codes for these words. What only a few rows hold could be a name, so it is not spelt out."""
    cells = column.take(np.flatnonzero(column.words)).text
    codes = []
    for word in words:
        is_safe = _NOTHING_BUT_NO_ANSWER.fullmatch(word) or (cells == word).sum() >= MIN_QUOTED
        codes.append(word if is_safe else ANY_WORD)
    return list(dict.fromkeys(codes))


def _without_non_answers(entry: Entry, column: Column) -> Entry:
    """A "Don't know" is no step of a scale, no amount and no category."""
    if entry.missing == () or len(set(column.sample)) > MAX_CHOICES and not entry.values:
        return entry
    labels = {code: label for code, label in entry.values if NO_ANSWER.fullmatch(label)}
    is_scale = is_graded(entry.values)
    if is_scale or not column.is_numeric:
        # Among categories a word must say no more than that: "Card declined" is an answer.
        pattern = NO_ANSWER if is_scale else _NOTHING_BUT_NO_ANSWER
        labels |= {word: word for word in column.vocabulary if pattern.fullmatch(word)}
    if not labels:
        return entry
    read = entry.read(column)
    codes = [code for code in labels if (read.without([code]).blank != read.blank).any()]
    if not codes:
        return entry
    unread = [code for code in codes if code in column.vocabulary and read.words[column.text == code].any()]
    missing = [code for code in codes if code not in unread] + quotable(unread, column)
    shown = [labels[code] for code in codes if code in missing] or ["…"]
    return entry.flagged("no_answer", {"labels": shown}, missing=entry.missing_also(*missing))


def _blocks(columns: list[Column]) -> list[list[Column]]:
    """The columns of a few words, grouped where they draw on the same ones."""
    few = [column for column in columns if len(set(column.sample)) <= MAX_ANSWERS]
    worded = [column for column in few if 0 < len(column.vocabulary) <= MAX_ANSWERS]
    blocks: list[tuple[set[str], list[Column]]] = []
    for column in sorted(worded, key=lambda column: -len(column.vocabulary)):
        own = set(map(name_key, column.vocabulary))
        for shared, members in blocks:
            is_mostly_shared = 2 * len(own & shared) > len(own)
            is_telling = len(own) > 2 or own == shared or len(shared) > 3
            if is_mostly_shared and is_telling:
                shared |= own
                members.append(column)
                break
        else:
            blocks.append((own, [column]))
    return [members for _, members in blocks]


def _numbered_order(words: list[str], block: list[Column]) -> AnswerOrder:
    """Answers that carry their number, as "4 - Very" does. Among bare 4s, a lone "4 (ask Kim)" is a stray cell."""
    bare = {number for column in block for number in column.distinct}
    numbers = {}
    for word in words:
        match = _NUMBERED.fullmatch(name_key(re.sub("^([①-⑳])", r"\1.", word)))
        if not match:
            continue
        number = int(match[1] or match[2])
        if number not in bare or sum((column.text == word).sum() for column in block) >= MIN_QUOTED:
            numbers[word] = number
    is_unique = len(set(numbers.values())) == len(set(map(name_key, numbers)))
    return AnswerOrder(numbers if is_unique else {}, {})


def is_graded(values: Values) -> bool:
    """Whether these labels are the steps of a scale, rather than the names of categories."""
    labels = [label for _, label in values if not NO_ANSWER.fullmatch(label)]
    numerals = [label for label in labels if re.fullmatch(r"[-+]?\d+ ?점?", label)]
    if len(labels) > 2 and 2 * len(numerals) >= len(labels):  # 0 = Not at all, 1 = 1, 2 = 2 ...
        return True
    return bool(order_of([re.sub(r"^\W*\d+\W*|\W*\d+\W*$", "", label) for label in labels]).numbers)


def is_yes_or_no(column: Column) -> bool:
    if len(set(column.sample)) > MAX_ANSWERS:
        return False
    return set(map(yes_or_no, column.categories().dropna().unique())) == {0, 1}
