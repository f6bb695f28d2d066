"""Give new rows their clusters, with a stored report's own codebook, scaling and centres."""

import os
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clusterval.assignment.assigned import Assigned, check_suffix
from clusterval.assignment.derived import customers_own, derived_values
from clusterval.assignment.matching import check_span, matched
from clusterval.assignment.nearest import Placed, placed
from clusterval.assignment.reading import NewRows, rows_of
from clusterval.assignment.rule import AssignmentRule, stored_rule
from clusterval.data.prepare import prepare
from clusterval.data.table import Table
from clusterval.errors import InputError, at_most, voice
from clusterval.logs.account import SET_APART
from clusterval.logs.customers import customers_in
from clusterval.logs.log import Log
from clusterval.logs.reading import set_apart_lines
from clusterval.settings import ASSIGNING, Settings, check_keywords
from clusterval.storage.folder import unused_path, user_path, write_all
from clusterval.texts.cleaning import plain, without_markup
from clusterval.texts.study import with_words
from clusterval.wording.catalogue import Voice
from clusterval.wording.spelling import name_key


def assign(
    report: str | os.PathLike[str], data: Any, out: str | os.PathLike[str] | None = None, **options: Any
) -> pd.DataFrame:
    """Give each row the cluster of a saved report whose centre is nearest. The report's own rows get their own.

    Parameters
    ----------
    report : path
        The report's folder.
    data : path or DataFrame
        Rows with the report's variables, or a log if the report was made from one.
    out : path, optional
        A new .csv, .xlsx or .sav file to write.
    **options
        `lang`, `missing`, `dates`, `features`, `model`, `yes` and the file's layout, as for `read_table`.

    Returns
    -------
    DataFrame
        The rows of `data`, or a log's customers. Then come the values that were derived, such as scale scores,
        and `cluster`, `cluster_name`, `unlike_any` and `cluster_note`.
    """
    check_keywords("assign", options, [*ASSIGNING, "lang"])
    return _assign_and_save(report, data, out, Settings(**options)).table


def assign_file(report_folder: str, file: str, out: str | None = None, **options: Any) -> str:
    """The command. It returns what is to be printed."""
    say = voice(None)
    out = out or str(unused_path(Path(f"{Path(file).stem}-assigned.csv")))
    done = _assign_and_save(report_folder, file, out, Settings(**options))
    counts = done.placed.value_counts(["cluster", "cluster_name"])
    sizes = [f"  {name or cluster}: {count:,}" for (cluster, name), count in counts.items()]
    return "\n".join([*done.outcome(say), *sizes, say("command.saved", file=out)])


def _assign_and_save(report: Any, data: Any, out: Any, settings: Settings) -> Assigned:
    folder = user_path(report)
    rule = stored_rule(folder)
    if out is None:
        return assign_rows(rule, data, settings, folder)
    target = user_path(out)
    check_suffix(target.name)
    if target.exists():
        raise InputError("out_exists", file=str(out))
    done = assign_rows(rule, data, settings, folder)
    write_all(target.parent, {target.name: done.file_bytes(target.name)})
    return done


def assign_rows(rule: AssignmentRule, data: Any, settings: Settings, folder: Path | None = None) -> Assigned:
    """`data` is a path, an Upload or a DataFrame. Nothing is written."""
    say = voice(settings.lang)
    if not rule.centres:
        raise InputError("assign_distances")
    rows = rows_of(rule, data, settings)
    table = _prepared(rule, rows, settings)
    own = rows.source
    if customers := customers_in(table):
        check_span(rule, customers)
        own = customers_own(own.without(rows.left_out), customers)
    found = placed(rule, table, settings.model, folder)

    numbers = {name_key(entry.column) for entry in table.codebook.entries if entry.type == "number"}
    doubts = [] if rows.is_own else _doubts(table, say)
    return Assigned(
        source=own,
        frame=data if isinstance(data, pd.DataFrame) and not rule.by else None,
        added=pd.concat([derived_values(table, own, say), _clusters(rule, table, found, own.lines, say)], axis=1),
        cluster_names=dict(zip_longest(rule.clusters, rule.names, fillvalue="")),
        numeric=[column.name for column in own.columns if column.key in numbers],
        notes=[*_notes(rows, table, say), *doubts],
        has_doubts=bool(doubts),
    )


def _prepared(rule: AssignmentRule, rows: NewRows, settings: Settings) -> Table:
    source, codebook = matched(rule, rows, settings)
    if rule.embedded and not rule.text and settings.features is None:
        raise InputError("assign_features", count=len(rule.variables))
    keep_rows = rule.log["keep_rows"] if rule.log and rows.is_own else None
    table = prepare(source, codebook, {}, Settings(features=settings.features, keep_rows=keep_rows))
    if not rule.text:
        return table
    texts = table.features.map(without_markup) if rule.text.get("without_markup") else table.features
    has_words = texts.iloc[:, 0].map(plain).to_numpy() != ""
    return with_words(replace(table, features=texts), has_words)


def _clusters(rule: AssignmentRule, table: Table, found: Placed, lines: np.ndarray, say: Voice) -> pd.DataFrame:
    """The four columns that each of these lines gets."""
    clusters = np.array([*rule.clusters, rule.noise])  # NOISE is -1, so it takes the last
    names = np.array([*(rule.names or [""] * len(rule.clusters)), ""])
    is_case = np.isin(lines, table.lines)
    is_placed = np.isin(lines, table.lines[table.used])
    added = pd.DataFrame("", range(len(lines)), ["cluster", "cluster_name", "unlike_any", "cluster_note"], dtype=object)
    added.loc[is_placed, "cluster"] = clusters[found.codes]
    added.loc[is_placed, "cluster_name"] = names[found.codes]
    added.loc[is_placed, "unlike_any"] = found.is_unlike.astype(int)
    added.loc[is_case & ~is_placed, "cluster_note"] = say("members.incomplete")
    added.loc[~is_case, "cluster_note"] = say("members.not_a_case")
    if table.grouping:
        for reason in SET_APART:
            added.loc[table.grouping.reasons == reason, "cluster_note"] = say(f"members.{reason}")
    return added


def _notes(rows: NewRows, table: Table, say: Voice) -> list[str]:
    notes = [note.words(say) for note in rows.source.notes]
    if rows.left_out and not rows.is_own:
        numbers = at_most([str(line) for line in rows.source.lines[rows.left_out]], 8)
        notes.append(say("note.left_out_as_before" if table.grouping else "note.passed_over", rows=numbers))
    if (customers := customers_in(table)) and customers.account:
        notes += [f"{line}." for line in set_apart_lines(customers.account, say)]
    return notes


def _doubts(table: Table, say: Voice) -> list[str]:
    if not isinstance(table.source, Log):
        return []
    return [f"{flag.columns[0]}: {flag.words(say)}" for flag in table.source.doubts(table.codebook, Settings())]
