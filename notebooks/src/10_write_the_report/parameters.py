"""What this lesson's parameters may be."""

from typing import Any

from clusterval.errors import one_of
from clusterval.lessons.parameters import SEED, Rule, whole
from clusterval.report.folder import destination
from clusterval.report.saving import as_formats


def _as_given(name: str, value: Any) -> Any:
    return None if value == "" else value


def _row(name: str, value: Any) -> int | None:
    return None if value in (None, "") else whole(0, 10**6).read(name, value)


def _flag(name: str, value: Any) -> bool:
    return one_of(name, str(value).lower(), ("true", "false")) == "true"


_PASSED_ON = (  # `analyse` and `Report.save` check these themselves
    "data example columns exclude id k algorithm metric scale choose names labels noise truth text features "
    "sheet encoding decimal missing out format"
)
RULES = dict.fromkeys(_PASSED_ON.split(), Rule(_as_given))
RULES |= {"header": Rule(_row), "seed": SEED, "quick": Rule(_flag), "overwrite": Rule(_flag)}
TRIED = [{"example": "iris", "k": "2-4", "algorithm": "ward", "choose": 3, "quick": True}]


def together(values: dict[str, Any]) -> None:
    if values["data"]:
        values["example"] = None
    as_formats(values["format"])
    destination(values["out"], "unused", values["overwrite"])
