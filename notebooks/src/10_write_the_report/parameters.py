"""What this lesson's parameters may be."""

from random import Random
from typing import Any

from clusterval.lessons.parameters import Rule, choice

_EXAMPLE = choice("penguins", "iris", "wine", "breast_cancer", "survey", "customers", "inquiries")
_AS_GIVEN = Rule(lambda name, value: None if value == "" else value)  # `analyse` checks these itself

RULES = {"data": _AS_GIVEN, "example": _EXAMPLE, "codebook": _AS_GIVEN, "columns": _AS_GIVEN, "k": _AS_GIVEN}
TRIED = [{"example": "iris", "k": "3-4"}]


def together(values: dict[str, Any]) -> None:
    if values["data"]:
        values["example"] = None


def draw(random: Random) -> dict[str, Any]:
    assert _EXAMPLE.draw
    fewest = random.randint(2, 4)
    return {"example": _EXAMPLE.draw(random), "k": f"{fewest}-{fewest + random.randint(0, 3)}"}
