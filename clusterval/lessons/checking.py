"""Read a student's answer and check it, and recognise the usual mistakes without giving the answer away."""

import re
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, replace
from io import StringIO
from numbers import Real
from random import Random
from typing import Any
from unicodedata import normalize

import numpy as np

from clusterval.errors import InputError, voice
from clusterval.lessons.language import Words, t

Case = tuple[Any, ...]
Text = str | Words
DRAWN_CASES = 200
NEAR = 0.02
NEAR_SHARE = 0.01  # of a large answer
TINY_SHARE = 0.05  # of an answer such as 0.004
_LEAD_IN = re.compile(r"^(.*[=≈]|약|about)\s*")
_TAIL = re.compile(r"\s*(배|times|x|×)?\s*(입니다)?\.?$")
_MIXED = re.compile(r"([+-]?)(\d+)(?: | ?(?:와|과|and) ?)(\d+)/(\d+)")
_CHOICES = set("abcdefgh")


@dataclass(frozen=True)
class Exercise:
    """An answer is a number, a letter, a set of letters, or a function. Hints are Markdown.

    A function is judged by its results on `cases`, each a tuple of arguments, and on seeded ones from `draw`.
    Each text is a string, or a (Korean, English) pair.

    >>> exercise = Exercise(0.75, hint="Find b first.", mistakes=[(-0.75, "Mind the order.")])
    >>> bool(exercise.check("3/4")), "Mind the order." in exercise.check(-0.75).message
    (True, True)
    """

    answer: Any
    hint: Text  # for a wrong answer that we do not recognise
    mistakes: Sequence[tuple[Any, Text]] = ()
    cases: Sequence[Case] = ()
    draw: Callable[[Random], Case] | None = None
    further: Text | None = None  # the first step, for a student whom the hint did not help
    tolerance: float = 0.0051  # two decimals are enough
    solution: Text = ""  # a lesson keeps its own in cells

    def __post_init__(self) -> None:
        is_choice = isinstance(self.answer, str | set) and as_letters(self.answer) == set(self.answer)
        is_number = isinstance(self.answer, Real)
        if not (is_choice or is_number or (callable(self.answer) and self.cases)):
            raise InputError("exercise_answer")
        if any(not isinstance(text, str) and not (len(text) == 2 and all(text)) for text in self.texts):
            raise InputError("exercise_language")

    @property
    def texts(self) -> list[Text]:
        optional = [text for text in (self.further, self.solution) if text]
        return [self.hint, *(hint for _, hint in self.mistakes), *optional]

    @property
    def allowed(self) -> float:
        """How far off a right answer may be. One that is too small for two decimals must be within 5%."""
        is_tiny = isinstance(self.answer, Real) and 0 < abs(float(self.answer)) < 2 * self.tolerance
        return TINY_SHARE * abs(self.answer) if is_tiny else self.tolerance

    @property
    def near(self) -> float:
        """How far off rounding on the way can put a number."""
        return max(NEAR, NEAR_SHARE * abs(self.answer))

    def check(self, given: Any) -> "Verdict":
        """Say whether this is right, with the hint for that mistake if it is not."""
        return replace(judge(self, given), solution=_words(self.solution))


@dataclass(frozen=True, repr=False)
class Verdict:
    """After a wrong try, it shows the further hint folded away, and inside that the solution, folded again."""

    right: bool
    message: str
    further: str = ""
    solution: str = ""
    tried: bool = False  # and wrong, which opens the way to the solution

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return self.message

    def _repr_markdown_(self) -> str:
        say = voice(None)
        if self.further:
            key = "check.help" if self.solution else "check.more"
            return say(key, message=self.message, further=self.further, solution=self.solution)
        if self.tried and self.solution:
            fold = f"<details><summary>{say('site.solution')}</summary>\n\n{self.solution}\n\n</details>"
            return f"{self.message}\n\n{fold}"
        return self.message


def judge(exercise: Exercise, given: Any, offer: Text | None = None) -> Verdict:
    """An untouched exercise offers its hint, or else `offer`."""
    say = voice(None)
    offer = offer or exercise.hint
    if given is None or given is Ellipsis:
        return _unanswered(offer, "check.unanswered")
    if exercise.cases:
        return _judge_function(exercise, given, offer) if callable(given) else Verdict(False, say("check.not_function"))
    if isinstance(exercise.answer, str | set):
        letters = as_letters(given)
        only_one = isinstance(exercise.answer, str)
        if letters is None or (only_one and len(letters) > 1):
            return Verdict(False, say("check.one_letter" if only_one else "check.letters"))
        return _verdict(exercise, lambda answer: letters == set(answer))
    number = as_number(given)
    if number is None:
        return Verdict(False, say("check.number"))
    is_near = abs(number - exercise.answer) <= exercise.near or number == round(exercise.answer, 1)
    if is_near:  # unless it is right, or a known mistake
        exercise = replace(exercise, hint=say("check.near"), further=exercise.further or exercise.hint)
    return _verdict(exercise, lambda answer: _same(number, answer, exercise.allowed))


def _words(text: Text) -> str:
    return text if isinstance(text, str) else t(*text)


def _unanswered(offer: Text, key: str) -> Verdict:
    say = voice(None)
    return Verdict(False, say("check.offer", message=say(key), hint=_words(offer)))


def _judge_function(exercise: Exercise, function: Callable[..., Any], offer: Text) -> Verdict:
    say = voice(None)
    drawn = [exercise.draw(Random(seed)) for seed in range(DRAWN_CASES)] if exercise.draw else []
    cases = [*exercise.cases, *drawn]
    results: list[Any] = []
    for case in cases:
        try:
            with redirect_stdout(StringIO()) as printed:  # or a print would appear some 200 times
                result = function(*deepcopy(case))
        except Exception as error:  # a student's function may fail in any way
            print(printed.getvalue(), end="")
            message = say("check.raised", call=_call(function, case), error=_code(f"{type(error).__name__}: {error}"))
            return Verdict(False, message, _words(exercise.further or exercise.hint), tried=True)
        if result is None and printed.getvalue():
            return Verdict(False, say("check.printed"))
        if not results:
            print(printed.getvalue(), end="")
        results.append(result)
    if all(result is None or result is Ellipsis for result in results):
        return _unanswered(offer, "check.no_result")

    def difference(other: Callable[..., Any]) -> str:
        for case, result in zip(cases, results, strict=True):
            wanted = other(*deepcopy(case))
            if not _same(result, wanted, exercise.tolerance):
                return say("check.case", call=_call(function, case), got=_code(result), wanted=_code(wanted))
        return ""

    return _verdict(exercise, lambda other: not difference(other), difference(exercise.answer))


def _verdict(exercise: Exercise, matches: Callable[[Any], bool], evidence: str = "") -> Verdict:
    say = voice(None)
    if matches(exercise.answer):
        return Verdict(True, say("check.right"))
    hint = next((hint for wrong, hint in exercise.mistakes if matches(wrong)), exercise.hint)
    further = exercise.further or exercise.hint
    more = "" if further == hint else _words(further)
    return Verdict(False, say("check.wrong", hint=_words(hint)), f"{more}\n\n{evidence}".strip(), tried=True)


def _same(given: Any, expected: Any, tolerance: float) -> bool:
    try:
        same_shape = np.shape(given) == np.shape(expected)
        return same_shape and np.allclose(np.array(given, float), np.array(expected, float), 0, tolerance)
    except (TypeError, ValueError):
        return False


def _call(function: Callable[..., Any], case: Case) -> str:
    return _code(f"{getattr(function, '__name__', 'f')}({', '.join(map(repr, case))})")


def _code(value: Any) -> str:
    """As a Markdown code span, so that whatever a student's function gives stays text."""
    text = f"{value:.4g}" if isinstance(value, float) else str(value)
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


def as_number(given: Any) -> float | None:
    """The number, or None if it is not one number.

    >>> [as_number(given) for given in ("3/4", "75%", [0.75], "s = −0.75", "2 1/4", "2.25배", "0,75")]
    [0.75, 0.75, 0.75, -0.75, 2.25, 2.25, None]
    """
    try:
        (value,) = np.ravel(given).tolist()
        if isinstance(value, bool):
            return None
        return _read_number(value) if isinstance(value, str) else float(value)
    except (TypeError, ValueError, ArithmeticError):
        return None


def _read_number(typed: str) -> float:
    plain = normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", typed)).lower()  # without the space, 2⅓ is 21/3
    spaced = " ".join(plain.replace("−", "-").replace("⁄", "/").split())
    bare = _TAIL.sub("", _LEAD_IN.sub("", spaced))
    text = re.sub(" ?([-+/%]) ?", r"\1", bare)
    if mixed := _MIXED.fullmatch(text):
        sign, whole, above, below = mixed.groups()
        size = int(whole) + int(above) / int(below)
        return -size if sign == "-" else size
    if text.endswith("%"):
        return float(text[:-1]) / 100
    above, slash, below = text.partition("/")
    return float(above) / float(below) if slash else float(text)


def as_letters(given: Any) -> set[str] | None:
    """The letters chosen, or None if there are none or there are other words too.

    >>> as_letters("c번"), sorted(as_letters("(B), (c) and (e)")), as_letters("not c")
    ({'c'}, ['b', 'c', 'e'], None)
    """
    text = normalize("NFKC", str(given)).casefold()
    letters = set(re.findall("[a-z]", re.sub(r"\band\b", "", text)))
    return letters if letters and letters <= _CHOICES else None
