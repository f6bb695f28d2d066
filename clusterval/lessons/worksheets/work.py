"""What a student handed in, and an answer in it read as a number."""

import ast
import math
import operator
import re
from dataclasses import dataclass, field
from unicodedata import normalize

from clusterval.data.notes import Note
from clusterval.lessons.answers import as_number
from clusterval.lessons.worksheets.key import Sheet

MAX_ANSWER = 200  # characters of a number, with its arithmetic
_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


@dataclass(frozen=True, eq=False)
class Work:
    """One file, or one row of typed answers."""

    source: str
    sheet: Sheet | None  # whose it is, if we can tell
    answers: dict[str, str] = field(default_factory=dict)  # as written; a question left blank is absent
    fault: str = ""  # the status of work that cannot be marked
    notes: tuple[Note, ...] = ()


def number_in(answer: str) -> float | None:
    """The one number that an answer gives, or None.

    >>> [number_in(answer) for answer in ("0,75", "(1 + 0.5) / 2", "point 27", "27번", "27 (B)", "8 or 27", "s[2]")]
    [0.75, 0.75, 27.0, 27.0, 27.0, None, None]
    """
    if len(answer) > MAX_ANSWER:
        return None
    text = normalize("NFKC", answer).strip().strip("\"'‘’“”[]").replace("−", "-")
    text = re.sub(r"(?<=\d) ?\([^\W\d]+\.?\)$", "", text)  # a remark, as in "9 (A)"
    text = re.sub(r"^(-?\d+),(\d+)$", r"\1.\2", text)
    number = None if re.search(r"\d\s+\d", text) else as_number(text)
    if number is None:
        number = _arithmetic(text)
    if number is None and (among_words := re.fullmatch(r"(?:(?:[^\W\d_]+:? )+|점)?(-?\d*\.?\d+) ?[가-힣 ]*\.?", text)):
        number = float(among_words[1])
    return number if number is not None and math.isfinite(number) else None


def _arithmetic(text: str) -> float | None:
    """Written numbers joined by + - * /, which we work out ourselves. Any name or call gives None."""

    def value(node: ast.expr) -> float:
        if isinstance(node, ast.BinOp):
            return float(_ARITHMETIC[type(node.op)](value(node.left), value(node.right)))
        return float(ast.literal_eval(node))

    if not re.fullmatch(r"[-+*/(). \d]+", text):
        return None
    try:
        return value(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, TypeError, KeyError, ArithmeticError):
        return None
