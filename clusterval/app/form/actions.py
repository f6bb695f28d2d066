"""What the user can do to their choices. Each action takes them, and the request's fields, and returns new ones."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from clusterval.app.form import judge, log_parts
from clusterval.app.form.choices import Choices, Doubt, Edits
from clusterval.app.form.doubts import answered_by
from clusterval.app.form.naming import on_cards, with_word
from clusterval.app.form.row_actions import drop_where, keep_where, tick_cases, tick_rows
from clusterval.data.suggest.dashes import dash_as_zero
from clusterval.wording.spelling import tidy


def change(choices: Choices, **options: Any) -> Choices:
    return choices.changed(options)


def edit(choices: Choices, edits: Edits, options: dict[str, Any] | None = None) -> Choices:
    """Cells of the codebook. Any `options` change in the same step, so that one undo takes back both."""
    edited = choices.changed(options or {}).edited(edits)
    return edited.answering(answered_by(edits, edited))


def dashes_as_zero(choices: Choices, columns: list[str]) -> Choices:
    raw = {column.name: column for column in choices.pipeline.source.columns}
    codebook = choices.draft.codebook
    return edit(choices, {name: {"values": dash_as_zero(codebook[name], raw[name]).values} for name in columns})


def accept(choices: Choices, doubts: list[dict[str, Any]]) -> Choices:
    return choices.answering(Doubt(doubt["code"], column) for doubt in doubts for column in doubt["columns"] or [""])


def choose(choices: Choices, name: str) -> Choices:
    return replace(choices, choose=name)


def word(choices: Choices, key: str, text: str) -> Choices:
    """Set a cluster's name or a partition's reason. That also chooses the candidate for the report."""
    return replace(with_word(choices, key, tidy(text)), choose=on_cards(choices).name)


_ON_COLUMNS = (edit, accept, dashes_as_zero)
_ON_ROWS = (tick_cases, tick_rows, drop_where, keep_where, log_parts.count_lines, log_parts.keep_lines)
_ON_CLUSTERS = (choose, word, judge.judge, judge.made_by)
ACTIONS: dict[str, Callable[..., Choices]] = {
    action.__name__: action for action in (change, *_ON_COLUMNS, *_ON_ROWS, *_ON_CLUSTERS)
}
