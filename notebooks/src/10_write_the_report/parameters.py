"""What this lesson's parameters may be."""

from random import Random
from typing import Any

from clusterval.lessons.parameters import Rule, choice

_EXAMPLES = ("penguins", "iris", "wine", "breast_cancer", "survey", "customers", "inquiries")
_AS_GIVEN = Rule(lambda name, value: None if value == "" else value)  # `analyse` checks these itself

RULES = {"data": _AS_GIVEN, "example": choice(*_EXAMPLES), "codebook": _AS_GIVEN, "columns": _AS_GIVEN, "k": _AS_GIVEN}
TRIED = [{"example": "iris", "k": "3-4"}]


def together(values: dict[str, Any]) -> None:
    if values["data"]:
        values["example"] = None


def draw(random: Random) -> dict[str, Any]:
    fewest = random.randint(2, 4)
    return {"example": random.choice(_EXAMPLES), "k": f"{fewest}-{fewest + random.randint(0, 3)}"}
