"""members.csv: what became of every case that was read, and the variables of those that were not dropped."""

from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cases import Cases
from clusterval.indices.partition import NOISE, Partition
from clusterval.report.context import Context
from clusterval.wording.spelling import as_text

EXACT = 2**53  # up to here a float holds every whole number


def members(report: Context) -> pd.DataFrame:
    cases = Cases(report.data)
    results = pd.DataFrame(_results(report), np.flatnonzero(cases.used), dtype=object)
    table = results.reindex(range(len(cases.lines)), fill_value="")
    table["silhouette"] = np.nan
    table.loc[cases.used, "silhouette"] = report.silhouette.values.round(6)
    table.insert(table.shape[1] if len(cases.names.columns) else 0, "row", cases.lines)
    table["note"] = _notes(report, cases)

    # Whoever was dropped may have refused to take part, so such a row has only its number and its reason.
    names = cases.names[cases.kept].astype(object).reindex(table.index, fill_value="")
    names = names.rename(columns={name: f"{name} (id)" for name in table})
    variables = _variables(report, cases)
    variables = variables.rename(columns={name: f"{name} (variable)" for name in (*table, *names)})
    return pd.concat([names, table, variables], axis=1)


def _results(report: Context) -> dict[str, Any]:
    """For the rows used."""
    silhouette = report.silhouette

    def labels(partition: Partition) -> np.ndarray:
        return _texts([*partition.clusters, report.study.noise])[partition.codes]

    columns: dict[str, Any] = {"cluster": labels(silhouette.partition)}
    if report.labels:
        columns["name"] = np.array([*report.labels, ""], dtype=object)[silhouette.partition.codes]
    columns["silhouette"] = ""
    codes, neighbors = pd.factorize(silhouette.neighbor)
    columns["neighbor"] = _texts([*neighbors, ""])[codes]
    for candidate in report.study.candidates:
        if candidate.sizes:
            is_taken = candidate.name in (*columns, *report.data.names, "row", "note")
            columns[f"{candidate.name} (labels)" if is_taken else candidate.name] = labels(candidate.partition)
    return columns


def _texts(values: list) -> np.ndarray:
    return np.array(list(map(as_text, values)), dtype=object)


def _notes(report: Context, cases: Cases) -> np.ndarray:
    say = report.say
    data = report.data
    notes = np.full(len(cases.lines), "", object)
    used = np.flatnonzero(cases.used)
    notes[used[np.isnan(report.silhouette.values)]] = say("members.unsampled")
    notes[used[report.silhouette.partition.codes == NOISE]] = say(f"members.{data.kind.noise}")

    patterns, places = np.unique(data.blanks.to_numpy()[~data.used], axis=0, return_inverse=True)
    lacking = [say("members.blank", columns=[data.heading(n, say) for n in data.blanks.columns[p]]) for p in patterns]
    notes[cases.kept & ~cases.used] = np.array(lacking, dtype=object)[places.ravel()]
    for reason, rows in cases.account.left_out.items():
        if reason != "blank":
            notes[rows] = say(f"members.{reason}")
    return notes


def _variables(report: Context, cases: Cases) -> pd.DataFrame:
    """Before scaling, and with the scores of scales that are only compared. Texts and embeddings stay out."""
    data = report.data
    has_variables = data.has_variables or (data.kind.has_variables and bool(data.columns))
    columns = dict(cases.values[list(data.features)].items()) if has_variables else {}
    columns |= dict(cases.scores.items())
    kept = {name: values.where(cases.kept) for name, values in columns.items()}
    written = {data.heading(name, report.say): _as_written(values) for name, values in kept.items()}
    return pd.DataFrame(written, index=range(len(cases.lines)))


def _as_written(values: pd.Series) -> pd.Series:
    """Whole numbers go without a decimal point."""
    if values.dtype.kind != "f":
        return values.astype(object).fillna("")
    known = values.dropna()
    return values.astype("Int64") if ((known % 1 == 0) & (known.abs() < EXACT)).all() else values
