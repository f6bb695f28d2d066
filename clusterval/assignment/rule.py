"""assign.json: all that is needed to give a new row its cluster, as plain JSON."""

import json
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from clusterval.errors import InputError
from clusterval.indices.partition import NOISE
from clusterval.replay.migration import with_named_logs

FILE = "assign.json"
# From 2, a log has named parts, and the letter groups of texts are digests. From 3, the scaling names what it logs.
FORMAT = 3


@dataclass(frozen=True)
class AssignmentRule:
    format: int = FORMAT
    clusters: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    noise: str = str(NOISE)

    # How a row becomes a point
    codebook: list[dict[str, str]] = field(default_factory=list)  # the lines of the columns that are needed
    variables: list[str] = field(default_factory=list)
    embedded: bool = False
    text: dict[str, Any] | None = None  # how a text becomes features
    scaling: dict[str, Any] = field(default_factory=dict)
    unit_rows: bool = False
    by: str = ""  # the customer's column, if the report was made from a log
    log: dict[str, Any] | None = None  # its other parts, how they were read, and its span
    dates: str | None = None  # the order of year, month and day
    latest: dict[str, str] = field(default_factory=dict)  # the day before which each date variable was counted

    # How a point gets its cluster
    distance: dict[str, Any] = field(default_factory=dict)  # SciPy's keywords
    centres: list[list[float]] = field(default_factory=list)
    radii: list[float] = field(default_factory=list)  # beyond which a row is unlike the cluster
    exceptions: dict[str, int] = field(default_factory=dict)  # by fingerprint, rows that are not with their nearest

    # What a new file is checked against
    units: dict[str, str] = field(default_factory=dict)
    labels: dict[str, list] = field(default_factory=dict)  # each column's codes and labels, as its file declared them
    ranges: dict[str, list[float]] = field(default_factory=dict)  # where nearly all of its values other than 0 lay

    # The report's own file
    input_sha256: str | None = None
    cells_sha256: str | None = None  # in its place, for a DataFrame that had rows left out
    reading: dict[str, Any] = field(default_factory=dict)  # the options that it needed
    left_out: list[int] = field(default_factory=list)
    compared: list[dict[str, str]] = field(default_factory=list)  # the lines of scales that were only compared

    def as_json(self) -> bytes:
        return json.dumps(vars(self), ensure_ascii=False).encode()


def stored_rule(folder: Path) -> AssignmentRule:
    if not (folder / FILE).is_file():
        is_report = (folder / "record.json").is_file()
        raise InputError("assign_earlier" if is_report else "assign_folder", folder=str(folder))
    try:
        content = (folder / FILE).read_bytes()
    except OSError:
        raise InputError("assign_damaged", file=FILE) from None
    return parsed_rule(content)


def parsed_rule(content: bytes) -> AssignmentRule:
    try:
        stored = dict(json.loads(content))
    except (ValueError, TypeError):
        raise InputError("assign_damaged", file=FILE) from None
    if stored.get("format") not in range(1, FORMAT + 1):
        raise InputError("assign_damaged", file=FILE)
    stored = with_named_logs(stored)
    known = {option.name for option in fields(AssignmentRule)}
    return AssignmentRule(**{name: value for name, value in stored.items() if name in known})
