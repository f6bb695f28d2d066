"""Rules for a lesson's parameters, so that a bad value is refused before anything runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Any

from clusterval.errors import InputError, one_of, whole_number
from clusterval.lessons.course import load
from clusterval.lessons.own_data import EXAMPLES
from clusterval.settings import as_list
from clusterval.storage.folder import user_path


@dataclass(frozen=True)
class Rule:
    read: Callable[[str, Any], Any]  # from the name and what was given, the value, or an InputError
    allows: tuple[Any, ...] = ()  # its kind and limits, which the build writes beside the parameter


def read_parameters(lesson: str, given: dict[str, Any]) -> dict[str, Any]:
    """All of a lesson's parameters, each checked by its rule and then against the others."""
    module = load(lesson, "parameters")
    rules = module.RULES
    values = {name: rules[one_of("-p", name, rules)].read(name, value) for name, value in given.items()}
    if hasattr(module, "together"):
        module.together(values)
    return values


def _parsed(value: Any) -> Any:
    """The command line gives every value as text."""
    with suppress(TypeError, ValueError):
        return json.loads(value)
    return value


def whole(low: int, high: int) -> Rule:
    return Rule(lambda name, value: whole_number(name, _parsed(value), low, high), ("whole", low, high))


def choice(*choices: str) -> Rule:
    return Rule(lambda name, value: one_of(name, value, choices), ("choice", choices))


def number(low: float, high: float) -> Rule:
    def read(name: str, value: Any) -> Any:
        parsed = _parsed(value)
        if isinstance(parsed, bool) or not isinstance(parsed, Real) or not low <= float(parsed) <= high:
            raise InputError("number", option=name, value=str(value), low=f"{low:,.10g}", high=f"{high:,.10g}")
        return parsed

    return Rule(read, ("number", low, high))


def list_of(item: Rule, fewest: int, most: int) -> Rule:
    def read(name: str, value: Any) -> list[Any]:
        items = as_list(value.strip("[]()").replace("'", '"')) if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not fewest <= len(items) <= most:
            raise InputError("list", option=name, value=str(value), low=fewest, high=most)
        return [item.read(name, each) for each in items]

    return Rule(read, ("list", fewest, most, item))


def _dataset(name: str, value: Any) -> str:
    if str(value) not in EXAMPLES and not user_path(str(value)).is_file():
        raise InputError("lesson_dataset", option=name, value=str(value), choices=list(EXAMPLES))
    return str(value)


SEED = whole(0, 2**32 - 1)
DATASET = Rule(_dataset, ("choice", EXAMPLES))  # or a file, which no list of choices can offer
AS_GIVEN = Rule(lambda name, value: None if value == "" else value)  # for an option that the library checks itself
