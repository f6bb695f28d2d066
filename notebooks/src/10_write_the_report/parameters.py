"""What this lesson's parameters may be."""

from random import Random
from typing import Any

from clusterval.lessons.own_data import EXAMPLES
from clusterval.lessons.parameters import AS_GIVEN, choice

from .reading import read

_EXAMPLES = (*EXAMPLES, "survey", "customers", "inquiries")

RULES = {
    "data": AS_GIVEN,
    "example": choice(*_EXAMPLES),
    "columns": AS_GIVEN,
    "codebook": AS_GIVEN,
    "k": AS_GIVEN,
    "labels": AS_GIVEN,
    "scale": AS_GIVEN,
}
TRIED = [{"example": "iris", "k": "3-4"}, {"labels": "species", "scale": "standard"}]


def together(values: dict[str, Any]) -> None:
    if values["data"]:
        values["example"] = None
        if "labels" in values:  # a stored notebook has none, and reads its file in its own way
            read(values["data"], None, values["columns"], values["codebook"], values["labels"])


def draw(random: Random) -> dict[str, Any]:
    fewest = random.randint(2, 4)
    return {"example": random.choice(_EXAMPLES), "k": f"{fewest}-{fewest + random.randint(0, 3)}"}
