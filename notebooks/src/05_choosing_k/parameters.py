"""What this lesson's parameters may be."""

from typing import Any

from clusterval.lessons.own_data import read_dataset
from clusterval.lessons.parameters import AS_GIVEN, DATASET, choice, whole

RULES = {
    "dataset": DATASET,
    "columns": AS_GIVEN,
    "k_min": whole(2, 14),
    "k_max": whole(3, 15),
    "algorithm": choice("kmeans", "ward", "ward-kmeans", "average"),
}
TRIED = [
    {"dataset": "iris", "k_min": 3, "k_max": 6, "algorithm": "ward"},
    {"dataset": "wine", "k_max": 15, "algorithm": "average"},
]


def together(values: dict[str, Any]) -> None:
    whole(values["k_min"] + 1, 15).read("k_max", values["k_max"])
    read_dataset(values["dataset"], values.get("columns"))
