"""What this lesson's parameters may be."""

from typing import Any

from clusterval.lessons.own_data import read_dataset
from clusterval.lessons.parameters import AS_GIVEN, DATASET, choice, whole

RULES = {
    "scale": choice("standard", "robust", "log", "none"),
    "metric": choice("euclidean", "manhattan", "cosine"),
    "dataset": DATASET,
    "columns": AS_GIVEN,
    "k": whole(2, 8),
}
TRIED = [
    {"scale": "robust", "metric": "manhattan", "dataset": "penguins"},
    {"scale": "none", "metric": "cosine"},
]


def together(values: dict[str, Any]) -> None:
    if "dataset" in values:  # a stored notebook has none
        read_dataset(values["dataset"], values.get("columns"))
