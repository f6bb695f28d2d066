"""Step 2: a line for each column, the doubts, and the scales."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from clusterval.app.form import judge
from clusterval.app.form.choices import Choices, Doubt
from clusterval.app.form.doubts import still_open
from clusterval.app.form.tallies import bars_of, histogram, tally_of, values_of
from clusterval.app.form.words import FormVoice
from clusterval.data.codebook import Entry
from clusterval.data.columns import Column, find_columns
from clusterval.data.scales import Scale, reliability_of
from clusterval.data.suggest.batteries import scales_to_offer
from clusterval.data.suggest.dashes import DASH_IS_ZERO
from clusterval.data.suggest.types import forcing_gower
from clusterval.data.table import Table
from clusterval.data.unclear import unclear_names
from clusterval.errors import MAX_CELLS, Flag, InputError
from clusterval.logs.variables import heading
from clusterval.questions import merged
from clusterval.wording.rounding import fixed


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    entries = choices.draft.codebook.entries
    lines = []
    for entry, ours, column in zip(
        entries, choices.suggested.codebook.entries, choices.pipeline.source.columns, strict=True
    ):
        lines.append(_line(entry, column) | {"reason": say(f"reason.{ours.reason}"), "title": heading(column, say)})
    shown: dict[str, Any] = {
        "judge": judge.view(choices, say),
        "lines": sorted(lines, key=lambda line: not line["is_made"]),  # a log's own variables come first
        "doubts": [_doubt(flag, say) for flag in _doubts(choices)],
        "stems": scales_to_offer(entries),
        "printed": _printed_identifiers(choices),
    }
    try:
        table = choices.pipeline.table
    except InputError as error:
        return shown | {"scales": [], "error": say.error(error)}
    return shown | {
        "scales": [_scale(scale, table) for scale in table.scales.values()],
        "combined": _combined(table, say),
        "unclear": [asdict(name) for name in unclear_names(table, say)],
        "used": table.rows_used,
    }


def _doubts(choices: Choices) -> list[Flag]:
    """The open doubts. The one about Gower's distance is worked out afresh from the present variables."""
    forcing = forcing_gower(choices.draft.codebook.entries, choices.pipeline.settings)
    flags = [flag for flag in still_open(choices) if flag.code != "gower" and not _is_for_the_log_card(flag)]
    flags += [Flag("gower", columns=(name,)) for name in forcing if Doubt("gower", name) not in choices.answered]
    return merged(flags)


def _doubt(flag: Flag, say: FormVoice) -> dict[str, Any]:
    """A doubt as the page shows it, with the rows of the cells that it names."""
    rows = list(dict.fromkeys(cell.row for cell in flag.values.get("cells", [])[:MAX_CELLS]))
    return {"code": flag.code, "text": flag.words(say), "columns": flag.columns, "rows": rows}


def _is_for_the_log_card(flag: Flag) -> bool:
    return flag.code.startswith("log_") and flag.code not in ("log_sum", "log_mean")  # those two are about a column


def _printed_identifiers(choices: Choices) -> list[str]:
    return [column.name for column in find_columns(choices.options["id"], choices.pipeline.source.columns)]


def _line(entry: Entry, column: Column) -> dict[str, Any]:
    tally = tally_of(column)
    return entry.fields() | {
        "values": entry.values,
        "is_made": bool(column.combine),
        "missing_codes": entry.missing or (),
        "tally": values_of(entry, tally),
        "is_whole": tally.is_whole,
        "bars": bars_of(entry, column, tally),
        "blanks": tally.blanks - (tally.dashes if DASH_IS_ZERO in entry.values else 0),
        "dashes": tally.dashes,
    }


def _combined(table: Table, say: FormVoice) -> dict[str, Any]:
    """The columns of a log that are combined over each customer's lines, shown with their combined values."""
    if not table.settings.by:
        return {}
    names = table.variable_names(say)
    used = np.flatnonzero(table.used)
    combined = [
        e.column for e in table.entries.values() if table.columns[e.column].combine or (e.combine and e.is_used)
    ]
    return {name: {"name": names[name][1], "bars": histogram(table.columns[name].take(used))} for name in combined}


def _scale(scale: Scale, table: Table) -> dict[str, Any]:
    reliability = reliability_of(scale, table.used)
    means = pd.Series(scale.means)
    return {
        "name": scale.entries[0].scale,
        "alpha": fixed(reliability.alpha),
        "contrary": list(reliability.contrary),
        "low": fixed(means.min()),
        "high": fixed(means.max()),
    }
