"""What this lesson's parameters may be."""

from typing import Any

from clusterval.lessons.parameters import AS_GIVEN, number, whole

from . import own_texts

RULES = {"k": whole(2, 10), "rare_share": number(0.02, 0.2), "dataset": AS_GIVEN, "text": AS_GIVEN}
TRIED = [{"k": 6, "rare_share": 0.1}, {"k": 10, "rare_share": 0.02}, {"k": 2, "rare_share": 0.2}]


def together(values: dict[str, Any]) -> None:
    if values.get("dataset"):
        own_texts.check(values["dataset"], values.get("text"))
