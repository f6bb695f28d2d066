"""Check a student's answer, and recognise the usual mistakes without giving the answer away."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.errors import voice
from clusterval.lessons.language import Words, t


@dataclass(frozen=True)
class Exercise:
    """An answer is a number, a list of numbers, a letter, a set of letters, or a function.

    A function is judged by its results on `cases`, each a tuple of arguments.
    """

    answer: Any
    hint: Words  # for a wrong answer that we do not recognise
    mistakes: Sequence[tuple[Any, Words]] = ()
    cases: Sequence[tuple[Any, ...]] = ()
    tolerance: float = 0.0051  # two decimals are enough


@dataclass(frozen=True, repr=False)
class Verdict:
    right: bool
    message: str

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return self.message


def judge(exercise: Exercise, given: Any) -> Verdict:
    say = voice(None)

    def outcome(answer: Any) -> list[Any]:
        return [answer(*deepcopy(case)) for case in exercise.cases] if exercise.cases else [answer]

    def matches(answer: Any) -> bool:
        return all(_same(a, b, exercise.tolerance) for a, b in zip(results, outcome(answer), strict=True))

    if exercise.cases and not callable(given) and given is not None:
        return Verdict(False, say("check.not_function"))
    try:
        results = [None] if given is None else outcome(given)
    except Exception as error:  # a student's function may fail in any way
        return Verdict(False, say("check.raised", error=f"{type(error).__name__}: {error}"))
    if all(result is None or result is Ellipsis for result in results):
        return Verdict(False, say("check.unanswered"))
    if matches(exercise.answer):
        return Verdict(True, say("check.right"))
    hint = next((hint for wrong, hint in exercise.mistakes if matches(wrong)), exercise.hint)
    return Verdict(False, say("check.wrong", hint=t(*hint)))


def _same(given: Any, expected: Any, tolerance: float) -> bool:
    try:
        if isinstance(expected, str):
            return str(given).strip(" ().").casefold() == expected.casefold()
        if isinstance(expected, set):
            return {letter for letter in "".join(given).casefold() if letter.isalnum()} == expected
        same_shape = np.shape(given) == np.shape(expected)
        return same_shape and np.allclose(np.array(given, float), np.array(expected, float), 0, tolerance)
    except (TypeError, ValueError):
        return False
