"""Make the codebook: the user's word where there is one, our guess elsewhere, and a question where it is unsafe."""

from dataclasses import replace
from typing import Any

import numpy as np

from clusterval.data.answers import Coding, find_codings
from clusterval.data.cells import as_text, name_key
from clusterval.data.codebook import Codebook, Entry, Given
from clusterval.data.columns import Column
from clusterval.data.kinds import MAX_CATEGORIES
from clusterval.data.missing import blank_looks_like_zero, suspected_codes
from clusterval.data.notes import Question, at_most
from clusterval.data.options import Choices
from clusterval.data.roles import Roles, guess_roles
from clusterval.data.source import Source

MAX_LOSS = 0.25  # of the rows, to blanks, without a question
_ROLES = {"identifier": "id", "feature": "variable", "item": "variable", "chosen": "variable", "quoted": "text"}
_ROLES |= dict.fromkeys(["category", "background", "not_chosen", "blanks"], "outcome")


def make_codebook(source: Source, given: Given, choices: Choices) -> Codebook:
    columns = source.columns
    codings = find_codings([column for column in columns if "values" not in given.get(column.name, {})])
    entries = [_first_reading(c, codings.get(c.name), given.get(c.name, {}), choices) for c in columns]
    read = [entry.read(column) for entry, column in zip(entries, columns, strict=True)]
    undecided = [column for column in read if choices.told.get(column.name, "excluded") == "excluded"]
    roles = guess_roles(undecided, [column for column in read if choices.told.get(column.name) == "labels"])

    for place, column in enumerate(read):
        said = given.get(column.name, {})
        entry = _with_role(entries[place], column, roles, said, choices)
        if entry.type == "number" and entry.role in ("variable", "outcome"):
            entry = _checked(entry, column, codings.get(column.name), roles, said, choices, source.lines)
        entries[place] = entry
    return Codebook(tuple(_with_blanks_asked(entries, columns, given, choices, roles)))


def _first_reading(column: Column, coding: Coding | None, said: dict[str, Any], choices: Choices) -> Entry:
    values = coding.values if coding else column.values
    entry = replace(Entry(column.name, column.label, values=values, missing=column.missing or None), **said)
    if codes := choices.missing.get(column.name):
        entry = replace(entry, missing=tuple(dict.fromkeys([*(entry.missing or ()), *codes])))
    return entry


def _with_role(entry: Entry, column: Column, roles: Roles, said: dict[str, Any], choices: Choices) -> Entry:
    """An option outranks the codebook, and the codebook outranks the guess."""
    name = column.name
    guess = reason = roles.reasons.get(name, "")
    role = _ROLES.get(guess, "ignore")
    if said.get("scale") and "role" not in said:
        role = "variable"
    if said.get("role", role) != _ROLES.get(guess, "ignore"):
        role = said.get("role", role)
        reason = "identifier" if role == "id" else "codebook"
    if choices.others_aside and role == "variable":
        role, reason = "outcome", "not_chosen"
    if name in choices.chosen or name in choices.told:
        reason = choices.told.get(name, "chosen")
        role = _ROLES.get(reason, "ignore")

    is_code = guess in ("category", "result") and len(column.distinct) <= MAX_CATEGORIES
    is_number = column.is_numeric and (role == "variable" or not is_code)
    if reason == "chosen" and column.values and guess == "category":
        is_number = column.cells.dtype != object  # words stay categories, and numbers stay numbers
    kind = "number" if is_number else "category"
    entry = replace(entry, role=role, reason=reason, type=said.get("type", kind if role != "ignore" else ""))
    if name in roles.scales and "min" not in said and "max" not in said and entry.type == "number":
        entry = replace(entry, min=roles.scales[name][0], max=roles.scales[name][1])
    if name in roles.doubtful and reason == guess and "role" not in said and not choices.others_aside:
        values = at_most([as_text(value) for value in column.distinct], 6)
        entry = replace(entry, type="category", questions=(Question("code", {"column": name, "values": values}),))
    return entry


def _checked(
    entry: Entry,
    column: Column,
    coding: Coding | None,
    roles: Roles,
    said: dict[str, Any],
    choices: Choices,
    lines: np.ndarray,
) -> Entry:
    """The entry of a column of numbers, with a question and a best answer for whatever is not a plain number."""
    name, questions, missing = column.name, [], []
    if column.mixed_units:
        if "role" in said or name in choices.chosen:
            return entry  # reading it will say what is wrong
        question = Question("units", {"column": name, "values": list(column.mixed_units)})
        return replace(entry, role="ignore", reason="units", questions=(question,) if entry.role == "variable" else ())
    if column.ambiguous:
        values = {"column": name, "value": column.ambiguous}
        questions.append(Question("decimal", values, {"decimal": "." if "," in column.ambiguous else ","}))
    if coding and not coding.certain:
        questions.append(Question("order", {"column": name, "words": [word for _, word in coding.values]}))
    if "missing" not in said:
        if column.words.any() and column.is_numeric:
            missing += column.vocabulary
            first = {"row": str(lines[np.argmax(column.words)]), "count": column.words.sum()}
            words = at_most([word[:40] for word in column.vocabulary], 5)
            questions.append(Question("words", {"column": name, "words": words, **first}))
        if codes := _far_values(entry, column, choices):
            missing += codes
            questions.append(Question("far_value", {"column": name, "values": codes}))
    if missing:
        entry = replace(entry, missing=(*(entry.missing or ()), *missing))
    if entry.role == "outcome" and not column.ambiguous:  # it does not touch the clusters, so the best answer stands
        return entry
    return replace(entry, questions=(*entry.questions, *questions))


def _far_values(entry: Entry, column: Column, choices: Choices) -> list[str]:
    if "none" in map(name_key, choices.missing.get(column.name, [])):
        return []
    values = column.distinct
    far = suspected_codes(column)
    if entry.min is not None and entry.max is not None:
        far = values[(values < entry.min) | (values > entry.max)]
    return [as_text(value) for value in far]


def _with_blanks_asked(
    entries: list[Entry], columns: list[Column], given: Given, choices: Choices, roles: Roles
) -> list[Entry]:
    """Where blanks would cost many rows: do they mean 0, or should the emptiest columns go?"""
    pairs = [(e, e.read(c)) for e, c in zip(entries, columns, strict=True) if e.role == "variable" and not e.scale]
    blanks = {entry.column: column.blank for entry, column in pairs if column.blank.any()}

    def loss() -> float:
        return float(np.any(list(blanks.values()), axis=0).mean()) if blanks else 0

    if (first_loss := loss()) <= MAX_LOSS:
        return entries
    lost = {"lost": round(first_loss * len(columns[0].blank)), "rows": len(columns[0].blank)}
    unsettled = [
        (e, c) for e, c in pairs if e.column in blanks and not {"role", "blank"} & set(given.get(e.column, {}))
    ]
    unsettled.sort(key=lambda pair: -pair[1].blank.sum())
    changed = {}

    def ask(entry: Entry, code: str, **answer: Any) -> None:
        question = Question(code, {"column": entry.column, "count": blanks.pop(entry.column).sum(), **lost})
        changed[entry.column] = replace(entry, questions=(*entry.questions, question), **answer)

    for entry, column in unsettled:
        if blank_looks_like_zero(column) and entry.column not in roles.scales and not entry.missing:
            ask(entry, "blank_zero", blank="0")
    left = [(e, c) for e, c in unsettled if e.column in blanks and e.column not in choices.chosen]
    for entry, column in left[: len(pairs) // 2]:
        if loss() > MAX_LOSS and column.blank.mean() > 0.1:
            ask(entry, "blank_column", role="outcome", reason="blanks")
    if loss() > MAX_LOSS and (left := [pair for pair in left if pair[0].column in blanks]):
        ask(left[0][0], "blank_rows")
    return [changed.get(entry.column, entry) for entry in entries]
