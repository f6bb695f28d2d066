"""From a Source and its codebook to a Table. Nothing is guessed here, and `assign` comes this way too."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.codebook import Codebook, Entry
from clusterval.data.columns import Column
from clusterval.data.identifiers import names_of, naming_columns
from clusterval.data.notes import column_notes, row_notes
from clusterval.data.read.distances import UNTOLD
from clusterval.data.read.frames import read_npy
from clusterval.data.read.source import Source
from clusterval.data.scales import find_scales
from clusterval.data.table import Table, as_table
from clusterval.data.values import read_column, values_of, with_ends
from clusterval.errors import InputError, Note, at_most
from clusterval.settings import Settings
from clusterval.storage.folder import is_path, sha256, user_path
from clusterval.study.dataset import completed, dataset_of, dataset_of_distances
from clusterval.study.kinds import DIMENSIONS, DISTANCES, LOG, TEXTS, VARIABLES, Kind

MAX_LEVELS = 100


def prepare(whole: Source, codebook: Codebook, left_out: dict[int, str], settings: Settings) -> Table:
    """`left_out` holds the positions of the rows that are not cases, each with its reason."""
    if UNTOLD in whole.notes and settings.replay is None:
        raise InputError("blank_diagonal")
    return _table(whole, codebook, left_out, settings, is_checked=True)


def unchecked(whole: Source, codebook: Codebook, left_out: dict[int, str], settings: Settings) -> Table:
    """The same, to look at, even if it cannot be clustered. A word among numbers then counts as a blank."""
    return _table(whole, codebook, left_out, settings, is_checked=False)


def _table(whole: Source, codebook: Codebook, left_out: dict[int, str], settings: Settings, is_checked: bool) -> Table:
    digests = {"data": whole.sha256}
    if is_path(settings.features):
        digests["features"] = sha256(user_path(settings.features))
    notes = [note for note in whole.notes if type(note) is Note]
    if whole.array is not None:
        return replace(_of_array(whole.array), source=whole, sha256=digests, settings=settings, notes=tuple(notes))

    source = whole.without(list(left_out))
    raw = {column.name: column for column in source.columns}
    codebook = with_ends(codebook, raw)
    read = {entry.column: read_column(entry, raw[entry.column], settings.dates) for entry in codebook.entries}
    if is_checked:
        _check(codebook, read, source, settings)
    notes += row_notes(whole, left_out, settings)
    notes += column_notes(codebook, read, source)

    naming = naming_columns(codebook, whole, settings)
    outside = np.array(list(left_out), dtype=int)
    grouping = source.grouping(codebook, read, settings, is_checked)
    if grouping:
        read = grouping.columns
        source = grouping.source

    scales = find_scales(codebook.entries, read)
    variables = codebook.having("variable")
    texts = [] if variables or settings.features is not None else codebook.having("text")[:1]
    if settings.features is not None:
        values = _embeddings(settings.features, source)
        blanks = pd.DataFrame({"features": values.isna().any(axis=1)})
    else:
        values = values_of(variables + texts, read, scales, len(source.lines))
        blanks = values.isna()
    labels = [entry.column for entry in codebook.entries if entry.reason == "labels"]
    blanks = blanks.assign(**{name: read[name].blank for name in labels})
    used = ~blanks.any(axis=1).to_numpy()
    if grouping:
        used = used & (grouping.reasons == "")
    return Table(
        features=values.set_axis(source.index)[used],
        used=used,
        lines=source.lines,
        names=names_of(source, naming) if source.by else _names_without(whole, naming, outside),
        blanks=blanks,
        codebook=codebook,
        columns=read,
        left_out=names_of(whole.take(outside), naming).set_axis(whole.lines[outside]),
        left_out_reasons=tuple(left_out.values()),
        notes=tuple(notes),
        scales={scale.name: scale for scale in scales.values()},
        settings=settings,
        source=whole,
        sha256=digests,
        kind=_kind_of(whole, settings, bool(texts)),
        label_columns=tuple(labels),
        grouping=grouping,
    )


def _kind_of(source: Source, settings: Settings, has_texts: bool) -> Kind:
    if source.distances:
        return DISTANCES
    if settings.features is not None:
        return DIMENSIONS
    if has_texts:
        return TEXTS
    return LOG if source.by else VARIABLES


def _names_without(whole: Source, naming: list[str], outside: np.ndarray) -> pd.DataFrame:
    """From the whole source, which keeps its texts while one row after another is dropped."""
    return names_of(whole, naming).drop(index=outside).reset_index(drop=True)


def _of_array(array: np.ndarray) -> Table:
    matrix = completed(array)
    return as_table(replace(dataset_of(array), kind=DIMENSIONS) if matrix is None else dataset_of_distances(matrix))


def _check(codebook: Codebook, read: dict[str, Column], source: Source, settings: Settings) -> None:
    variables = codebook.having("variable")
    for entry in variables:
        _check_variable(entry, read[entry.column], source.lines)
    _check_scales(codebook, read)
    if settings.features is not None or (codebook.having("text") and not variables):
        return
    if settings.model:
        raise InputError("model_without_text")
    if not variables:
        raise InputError("no_features", columns=at_most(list(read), 40))


def _check_variable(entry: Entry, column: Column, lines: np.ndarray) -> None:
    if entry.type != "category" or entry.scale:
        if column.words.any():
            row = np.argmax(column.words)
            cell = {"row": str(lines[row]), "value": column.text[row][:40], "count": column.words.sum()}
            raise InputError("not_a_number", column=column.name, **cell)
        if column.mixed_units:
            raise InputError("units", column=column.name, values=list(column.mixed_units))
    if not (entry.is_number or entry.scale):
        levels = column.categories().nunique()
        if levels > MAX_LEVELS:
            raise InputError("many_levels", column=entry.column, levels=levels, limit=MAX_LEVELS)


def _check_scales(codebook: Codebook, read: dict[str, Column]) -> None:
    roles: dict[str, str] = {}
    for entry in codebook.entries:
        if not (entry.scale and entry.is_used):
            continue
        if roles.setdefault(entry.scale, entry.role) != entry.role:
            raise InputError("scale_roles", scale=entry.scale)
        if read[entry.column].words.any():
            raise InputError("scale_words", scale=entry.scale, column=entry.column)


def _embeddings(features: Any, source: Source) -> pd.DataFrame:
    if is_path(features):
        features = read_npy(user_path(features))
    elif isinstance(features, pd.DataFrame) and not source.path:
        matches = features.index.is_unique and source.index.isin(features.index).all()
        if not (matches or features.index.equals(source.index)):
            raise InputError("features_index")
        features = features.reindex(source.index)
    values = np.asarray(features.toarray() if hasattr(features, "toarray") else features)
    if values.ndim != 2 or values.dtype.kind not in "fiub":
        raise InputError("not_numbers")
    if len(values) != len(source.lines):
        raise InputError("features_rows", features=len(values), rows=len(source.lines))
    return pd.DataFrame(values, columns=[f"x{i + 1}" for i in range(values.shape[1])], dtype=float, copy=False)
