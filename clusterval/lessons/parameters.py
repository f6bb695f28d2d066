"""What each lesson's parameters may be, so that a bad value is refused before anything runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from numbers import Real
from typing import Any

from clusterval.data.examples import EXAMPLES
from clusterval.data.options import as_list
from clusterval.errors import InputError, one_of, whole_number
from clusterval.indices.partition import as_partition
from clusterval.study.clustering import ALGORITHMS
from clusterval.study.prepare import SCALES

Rule = Callable[[str, Any], Any]


def _parsed(value: Any) -> Any:
    """The command line gives every value as text."""
    with suppress(TypeError, ValueError):
        return json.loads(value)
    return value


def _whole(low: int, high: int) -> Rule:
    return lambda name, value: whole_number(name, _parsed(value), low, high)


def _choice(*choices: str) -> Rule:
    return lambda name, value: one_of(name, value, choices)


def _number(low: float, high: float) -> Rule:
    def rule(name: str, value: Any) -> Any:
        number = _parsed(value)
        if isinstance(number, bool) or not isinstance(number, Real) or not low <= float(number) <= high:
            raise InputError("number", option=name, value=str(value), low=f"{low:g}", high=f"{high:g}")
        return number

    return rule


def _label(name: str, value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.removeprefix("-").isdecimal() else value


def _flag(name: str, value: Any) -> bool:
    return one_of(name, str(value).lower(), ("true", "false")) == "true"


def _optional(rule: Rule) -> Rule:
    return lambda name, value: None if value in (None, "") else rule(name, value)


def _list_of(rule: Rule, fewest: int, most: int) -> Rule:
    def each(name: str, value: Any) -> list[Any]:
        items = as_list(value.strip("[]()").replace("'", '"')) if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not fewest <= len(items) <= most:
            raise InputError("list", option=name, value=str(value), low=fewest, high=most)
        return [rule(name, item) for item in items]

    return each


_PASSED_ON = (  # `analyse` and `Report.save` check these themselves
    "data example columns exclude id k algorithm metric scale choose names labels noise truth text features "
    "sheet encoding decimal missing out format"
)
RULES: dict[str, dict[str, Rule]] = {
    "01": {"pupils": _whole(12, 90), "seed": _whole(0, 2**32 - 1)},
    "02": {"points": _list_of(_number(-1e6, 1e6), 3, 20), "labels": _list_of(_label, 3, 20)},
    "03": {"dataset": _choice(*EXAMPLES), "k": _whole(2, 10)},
    # Centroids 4 and 2 from shipping's lie from 2 to 6 apart.
    "04": {"spreads": _list_of(_number(0.01, 100), 3, 3), "payment_account_distance": _number(2, 6)},
    "05": {
        "dataset": _choice(*EXAMPLES),
        "k_min": _whole(2, 14),
        "k_max": _whole(3, 15),
        "algorithm": _choice(*ALGORITHMS),
    },
    "06": {"scale": _choice(*SCALES), "metric": _choice("euclidean", "manhattan", "cosine")},
    "07": {"shape": _choice("moons", "rings", "long", "unequal"), "noise": _number(0, 0.3)},
    "08": {"eps": _number(0.05, 3), "noise_policy": _choice("exclude", "keep")},
    "09": {"k": _whole(2, 10), "rare_share": _number(0.02, 0.2)},
    "10": dict.fromkeys(_PASSED_ON.split(), _optional(lambda name, value: value))
    | {"header": _optional(_whole(0, 10**6)), "seed": _whole(0, 2**32 - 1), "quick": _flag, "overwrite": _flag},
}


def read_parameters(lesson: str, given: dict[str, Any]) -> dict[str, Any]:
    rules = RULES[lesson[:2]]
    values = {name: rules[one_of("-p", name, rules)](name, value) for name, value in given.items()}
    if "points" in values:
        partition = as_partition(values["labels"], None, len(values["points"])).scorable()
        if partition.n_noise:
            raise InputError("lesson_noise")
        if len(set(map(type, values["labels"]))) > 1:
            values["labels"] = list(map(str, values["labels"]))
    if "k_max" in values:
        whole_number("k_max", values["k_max"], values["k_min"] + 1, 15)
    if values.get("data"):
        values["example"] = None
    return values
