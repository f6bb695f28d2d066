"""Rules for a lesson's parameters, so that a bad value is refused before anything runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from numbers import Real
from typing import Any

from clusterval.data.options import as_list
from clusterval.errors import InputError, one_of, whole_number
from clusterval.lessons.course import load

Rule = Callable[[str, Any], Any]


def read_parameters(lesson: str, given: dict[str, Any]) -> dict[str, Any]:
    """All of a lesson's parameters, each checked by its rule and then against the others."""
    module = load(lesson, "parameters")
    values = {name: module.RULES[one_of("-p", name, module.RULES)](name, value) for name, value in given.items()}
    if hasattr(module, "together"):
        module.together(values)
    return values


def _parsed(value: Any) -> Any:
    """The command line gives every value as text."""
    with suppress(TypeError, ValueError):
        return json.loads(value)
    return value


def whole(low: int, high: int) -> Rule:
    return lambda name, value: whole_number(name, _parsed(value), low, high)


def choice(*choices: str) -> Rule:
    return lambda name, value: one_of(name, value, choices)


def number(low: float, high: float) -> Rule:
    def rule(name: str, value: Any) -> Any:
        parsed = _parsed(value)
        if isinstance(parsed, bool) or not isinstance(parsed, Real) or not low <= float(parsed) <= high:
            raise InputError("number", option=name, value=str(value), low=f"{low:g}", high=f"{high:g}")
        return parsed

    return rule


def optional(rule: Rule) -> Rule:
    return lambda name, value: None if value in (None, "") else rule(name, value)


def list_of(rule: Rule, fewest: int, most: int) -> Rule:
    def each(name: str, value: Any) -> list[Any]:
        items = as_list(value.strip("[]()").replace("'", '"')) if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not fewest <= len(items) <= most:
            raise InputError("list", option=name, value=str(value), low=fewest, high=most)
        return [rule(name, item) for item in items]

    return each


def _label(name: str, value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.removeprefix("-").isdecimal() else value


def _flag(name: str, value: Any) -> bool:
    return one_of(name, str(value).lower(), ("true", "false")) == "true"


LABEL, FLAG, SEED, UNCHECKED = _label, _flag, whole(0, 2**32 - 1), optional(lambda name, value: value)
