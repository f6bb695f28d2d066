"""Rows that may not be cases: totals, a survey's previews, and hidden rows. None goes without a doubt."""

import re
from dataclasses import dataclass, replace

import numpy as np

from clusterval.data.conditions import conditions_of, values_by_column, written_conditions
from clusterval.data.read.source import Source
from clusterval.data.read.totals import Totals
from clusterval.data.row_numbers import GivenRows, written_rows
from clusterval.data.words import WORDS, hints_at
from clusterval.errors import Flag
from clusterval.settings import Settings

_PREVIEW = re.compile(WORDS["rows"]["preview"], re.I)


@dataclass(frozen=True, eq=False)
class NonCases:
    left_out: dict[int, str]  # by position, the reason
    like_totals: tuple[int, ...]
    flags: list[Flag]


@dataclass(frozen=True, eq=False)
class _Doubt:
    code: str
    rows: list[int]
    should_go: bool


def suggest_rows(source: Source, given: GivenRows, settings: Settings) -> NonCases:
    """The rows that the user left out, and those that we suggest leaving out."""
    totals = Totals() if given.kept.all() else source.totals()
    like_totals = sorted([*totals.likely, *totals.unlikely])
    given, flags = _without_previews(source, given, settings)

    kept = given.kept.copy()
    dropped = given.dropped.copy()
    for doubt in _doubts(source, totals):
        undecided = ~(kept | dropped | given.by_value)
        rows = [row for row in doubt.rows if undecided[row]]
        if not rows:
            continue
        option = "drop_rows" if doubt.should_go else "keep_rows"
        decided = dropped if doubt.should_go else kept
        decided[rows] = True
        values = {"rows": written_rows(source.lines[rows]), "count": len(rows)}
        values |= {"total_words": list(totals.words)} if doubt.code != "hidden_rows" else {}
        flags.append(Flag(doubt.code, values, options={option: ",".join(written_rows(source.lines[decided]))}))

    reasons = np.full(len(source.lines), "dropped", dtype=object)
    reasons[source.hidden] = "hidden"
    reasons[like_totals] = "total"
    reasons[given.by_value] = "where"
    gone = np.flatnonzero(dropped | given.by_value)
    return NonCases(dict(zip(gone.tolist(), reasons[gone], strict=True)), tuple(like_totals), flags)


def _doubts(source: Source, totals: Totals) -> list[_Doubt]:
    return [
        _Doubt("totals", list(totals.likely), should_go=True),
        _Doubt("unlikely_totals", list(totals.unlikely), should_go=False),
        _Doubt("hidden_rows", source.hidden, should_go=False),
    ]


def _without_previews(source: Source, given: GivenRows, settings: Settings) -> tuple[GivenRows, list[Flag]]:
    """A survey platform exports its author's trial runs among the answers, and marks them."""
    for column in source.columns:
        if not hints_at("status", column):
            continue
        labels = [label for code, label in column.values if code in column.text]
        marks = [word for word in (*column.vocabulary, *labels) if _PREVIEW.fullmatch(word)]
        if not marks:
            continue
        (condition,) = conditions_of(source, {column.name: marks}, strict=False)
        rows = condition.rows[given.undecided[condition.rows]]
        if not len(rows) or len(condition.rows) == len(source.lines) or given.kept[condition.rows].any():
            continue
        values = values_by_column(source, settings.drop_where)
        values[column.name] = [*values.get(column.name, []), *marks]
        written = written_conditions(values)
        options = {"drop_where": written if len(written) > 1 else written[0]}
        by_value = given.by_value.copy()
        by_value[condition.rows] = True
        flag = Flag("previews", {"column": column.name, "marks": marks, "count": len(rows)}, options=options)
        return replace(given, by_value=by_value), [flag]
    return given, []
