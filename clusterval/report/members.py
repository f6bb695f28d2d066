"""members.csv: what became of every row that was read."""

import re
from typing import Any

import numpy as np
import pandas as pd

from clusterval.catalogue import Voice
from clusterval.data.cells import as_text
from clusterval.indices.partition import NOISE, Partition
from clusterval.prose.names import one_line
from clusterval.study.analysis import Analysis


def members(analysis: Analysis, say: Voice) -> pd.DataFrame:
    study, s, data = analysis.study, analysis.silhouette, analysis.study.data

    def for_rows_read(values: Any, blank: Any = "") -> np.ndarray:
        column = np.full(data.rows_read, blank, dtype=object if blank == "" else float)
        column[data.used] = values
        return column

    def labels(partition: Partition) -> np.ndarray:
        return for_rows_read(
            np.array([*map(as_text, partition.clusters), as_text(study.noise)], object)[partition.codes]
        )

    columns = {"cluster": labels(s.partition)}
    if analysis.names:
        columns["name"] = for_rows_read(np.array([*analysis.names, ""], object)[s.partition.codes])
    columns["silhouette"] = for_rows_read(s.values.round(6), np.nan)
    codes, neighbors = pd.factorize(s.neighbor)
    columns["neighbor"] = for_rows_read(np.array([*map(as_text, neighbors), ""], object)[codes])

    reasons = np.array(["", say("members.unsampled"), say("members.noise")], object)
    notes = for_rows_read(reasons[np.isnan(s.values).astype(int) + (s.partition.codes == NOISE)])
    names = data.blanks.columns.to_numpy()
    notes[~data.used] = [say("members.blank", columns=list(names[row])) for row in data.blanks.to_numpy()[~data.used]]

    identifier = str(data.ids.name or "row")
    for candidate in study.candidates:
        if candidate.partition:
            taken = candidate.name in (*columns, identifier, "note")
            columns[f"{candidate.name} (labels)" if taken else candidate.name] = labels(candidate.partition)
    table = pd.DataFrame(columns | {"note": notes})
    table.insert(0, f"{identifier} (id)" if identifier in table else identifier, data.ids.to_numpy())
    return table


def spreadsheet(table: pd.DataFrame) -> bytes:
    """A CSV that Korean Excel reads as UTF-8, and in which no text becomes a formula."""
    safe = {}
    for name, column in table.items():
        if column.dtype.kind != "f":
            codes, distinct = pd.factorize(column, use_na_sentinel=False)
            column = np.array([_as_text_cell(value) for value in distinct], object)[codes]
        safe[_as_text_cell(name)] = column
    return pd.DataFrame(safe).to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")


def _as_text_cell(value: Any) -> str:
    text = one_line(value).strip()
    return "'" + text if text.startswith(("=", "+", "-", "@")) and not re.fullmatch(r"-\d+(\.\d+)?", text) else text
