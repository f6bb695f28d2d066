"""What this lesson's parameters may be."""

from typing import Any

from clusterval.lessons.own_data import read_dataset
from clusterval.lessons.parameters import AS_GIVEN, DATASET, whole

RULES = {"dataset": DATASET, "columns": AS_GIVEN, "k": whole(2, 10)}
TRIED = [{"dataset": "wine", "k": 4}, {"dataset": "breast_cancer", "k": 10}, {"dataset": "iris", "k": 2}]


def together(values: dict[str, Any]) -> None:
    read_dataset(values["dataset"], values.get("columns"))
