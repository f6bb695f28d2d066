"""The rows to assign, read as the report read its own."""

import hashlib
from dataclasses import dataclass
from typing import Any

import pandas as pd

from clusterval.assignment.rule import AssignmentRule
from clusterval.data.conditions import conditions_of
from clusterval.data.read.files import Upload, load
from clusterval.data.read.source import Source
from clusterval.errors import InputError
from clusterval.logs.log import Log, log_of
from clusterval.logs.parts import NONE, PartsInDoubt
from clusterval.replay.old_headings import read_as_stored
from clusterval.replay.old_logs import old_log
from clusterval.settings import Settings
from clusterval.storage.folder import is_path, user_path
from clusterval.wording.spelling import name_key


@dataclass(frozen=True)
class NewRows:
    source: Source
    left_out: list[int]  # the positions of those that are not cases
    is_own: bool  # they are the report's own


def rows_of(rule: AssignmentRule, data: Any, settings: Settings) -> NewRows:
    if is_path(data):
        data = load(user_path(data))
    if not isinstance(data, pd.DataFrame | Upload):
        raise InputError("argument", call="assign", expected="DataFrame | Path", given=type(data).__name__)
    is_own = isinstance(data, Upload) and data.sha256 == rule.input_sha256
    layout = rule.reading if is_own else {}
    source = read_as_stored(
        data, [line["column"] for line in rule.codebook if not rule.by], **layout | settings.of("open")
    )
    is_own = is_own or bool(rule.cells_sha256 and rule.cells_sha256 == cells_sha256(source))
    if rule.log:
        source = _as_log(rule, source, rule.dates if is_own else settings.dates)
    elif rule.by:
        source = old_log(source, rule.by)

    if is_own:
        left_out = source.positions(rule.left_out)
    elif rule.log:  # cancelled orders, say, must count no more than they did in the report
        conditions = conditions_of(source, rule.log["drop_where"], strict=False)
        left_out = sorted({*source.totals().likely, *(int(row) for own in conditions for row in own.rows)})
    else:
        left_out = list(source.totals().likely)
    return NewRows(source, left_out, is_own)


def cells_sha256(source: Source) -> str:
    """By this a DataFrame, which has no file, is known again."""
    digest = hashlib.sha256(source.lines.astype("int64").tobytes())
    for column in source.columns:
        if not column.combine:
            digest.update("\n".join([column.name, *column.text]).encode())
    return digest.hexdigest()


def _as_log(rule: AssignmentRule, file: Source, dates: str | None) -> Source:
    """With the report's parts. Where the dates fit two orders, the report's settles it."""
    named = (rule.log or {})["parts"]
    present = {NONE, *(column.key for column in file.columns)}
    if absent := [name for name in (rule.by, *named.values()) if name_key(name) not in present]:
        raise InputError("assign_columns", columns=absent)
    log = log_of(file, Settings(by=rule.by, dates=dates, **{"refund": NONE} | named))
    assert isinstance(log, Log)
    if any(rule.dates in doubt.values.get("orders", ()) for doubt in log.in_doubt):
        return _as_log(rule, file, rule.dates)
    if log.in_doubt:
        raise PartsInDoubt(log.in_doubt)
    return log
