"""What this lesson's parameters may be."""

import re
from random import Random
from typing import Any

from clusterval import InputError, silhouette
from clusterval.lessons.parameters import Rule, list_of, number

_COORDINATE = number(-1e6, 1e6)
_ON_A_LINE = list_of(_COORDINATE, 4, 20)
_IN_THE_PLANE = list_of(list_of(_COORDINATE, 2, 2), 4, 20)
_BETWEEN_PAIRS = re.compile(r"[\])]\s*,?\s*[\[(]")


def _points(name: str, value: Any) -> list[Any]:
    """Numbers or pairs. The command line gives either as text, such as "(1, 2), (4, 6), …"."""
    if isinstance(value, str) and _BETWEEN_PAIRS.search(value):
        return _IN_THE_PLANE.read(name, _BETWEEN_PAIRS.split(value.strip()))
    has_pairs = isinstance(value, list | tuple) and any(isinstance(point, list | tuple) for point in value)
    return (_IN_THE_PLANE if has_pairs else _ON_A_LINE).read(name, value)


def _label(name: str, value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.removeprefix("-").isdecimal() else value


RULES = {"points": Rule(_points), "labels": list_of(Rule(_label), 4, 20)}
TRIED = [
    {"points": "[0, 2.5, 4, 10, 11, 20, 23]", "labels": "a,a,a,b,b,c,c"},
    {"points": "(0, 0), (3, 0), (0, 4), (6, 8), (9, 4), (9, 8)", "labels": "1,1,1,2,2,2"},
    {"points": [1, 2, 3, 8, 9, 20], "labels": [1, 1, 1, 2, 2, 3]},
    {"points": [0, 2, 5, 11, 12, 20], "labels": [1, 1, 1, 2, 2, 2]},
]


def together(values: dict[str, Any]) -> None:
    result = silhouette(values["points"], values["labels"])
    if result.n_noise:
        raise InputError("lesson_noise")
    if len(result.by_cluster) > len(values["points"]) - 2:  # the lesson sets one more point alone
        raise InputError("lesson_clusters")
    if len(set(map(type, values["labels"]))) > 1:
        values["labels"] = list(map(str, values["labels"]))


def draw(random: Random) -> dict[str, Any]:
    """As many labels as points, which are close enough to give ties, lone points and mixed clusters."""
    size, clusters = random.randint(4, 12), random.randint(2, 4)
    points: list[Any] = [random.randint(-5, 15) / random.choice([1, 1, 2]) for _ in range(size)]
    if random.random() < 0.5:
        points = [[x, random.randint(0, 6)] for x in points]
    return {"points": points, "labels": [random.randint(1, clusters) for _ in points]}
