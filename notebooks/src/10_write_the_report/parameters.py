"""What this lesson's parameters may be."""

from typing import Any

from clusterval.lessons.parameters import FLAG, SEED, UNCHECKED, optional, whole
from clusterval.report.folder import destination
from clusterval.report.report import as_formats

_PASSED_ON = (  # `analyse` and `Report.save` check these themselves
    "data example columns exclude id k algorithm metric scale choose names labels noise truth text features "
    "sheet encoding decimal missing out format"
)
RULES = dict.fromkeys(_PASSED_ON.split(), UNCHECKED)
RULES |= {"header": optional(whole(0, 10**6)), "seed": SEED, "quick": FLAG, "overwrite": FLAG}
TRIED = [{"example": "iris", "k": "2-4", "algorithm": "ward", "choose": 3, "quick": True}]


def together(values: dict[str, Any]) -> None:
    if values["data"]:
        values["example"] = None
    as_formats(values["format"])
    destination(values["out"], "unused", values["overwrite"])
