"""Step 1: the file's first rows as we read them, and our doubts about its layout and its rows."""

from typing import Any

from clusterval.app.form import judge, log_parts
from clusterval.app.form.choices import Choices
from clusterval.app.form.words import FormVoice
from clusterval.data.read.distances import UNTOLD
from clusterval.errors import Flag
from clusterval.wording.letters import shorten
from clusterval.wording.spelling import as_text

FIRST_ROWS = 8
MAX_COLUMNS = 200
MAX_TOTALS = 100  # rows; the table of cases has them all
COLUMNS_OF_TOTALS = 10
CELL_WIDTH = 60


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    file = choices.pipeline.file
    draft = choices.draft
    first = range(min(FIRST_ROWS, len(file.lines)))
    return {
        "solutions": judge.solutions_in(choices),
        "sheets": list(file.sheets),
        "rows": len(file.lines),
        "columns": [column.name for column in file.columns],
        "first": [_row(choices, position, MAX_COLUMNS) for position in first],
        "totals": [_row(choices, position, COLUMNS_OF_TOTALS) for position in draft.like_totals[:MAX_TOTALS]],
        "notes": [note.words(say) for note in file.notes if not isinstance(note, Flag) and note != UNTOLD],
        "untold": UNTOLD.words(say) if UNTOLD in file.notes else None,
        "doubts": [_doubt(flag, say) for flag in draft.flags if _is_about_the_file(flag)],
        "log": log_parts.view(choices, say),
    }


def _row(choices: Choices, position: int, width: int) -> dict[str, Any]:
    file = choices.pipeline.file
    cells = [shorten(as_text(column.cells[position]), CELL_WIDTH) for column in file.columns[:width]]
    return {"line": int(file.lines[position]), "cells": cells, "kept": position not in choices.draft.left_out}


def _is_about_the_file(flag: Flag) -> bool:
    return bool(flag.options) and not flag.columns and not flag.code.startswith("log_")  # a log has its own card


def _doubt(flag: Flag, say: FormVoice) -> dict[str, Any]:
    """A doubt as the page shows it, with the rows or the column needed to overrule our suggestion."""
    return {
        "code": flag.code,
        "text": flag.words(say),
        "rows": flag.values.get("rows"),
        "column": flag.values.get("column") if "drop_where" in flag.options else None,
        "is_in": "keep_rows" in flag.options,
    }
