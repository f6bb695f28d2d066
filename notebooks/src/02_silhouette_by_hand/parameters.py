"""What this lesson's parameters may be."""

from typing import Any

from clusterval import InputError, silhouette
from clusterval.lessons.parameters import LABEL, list_of, number

RULES = {"points": list_of(number(-1e6, 1e6), 4, 20), "labels": list_of(LABEL, 4, 20)}
TRIED = [
    {"points": "[0, 2.5, 4, 10, 11, 20, 23]", "labels": "a,a,a,b,b,c,c"},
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
