"""Labels made elsewhere: keep them out of their own variables, and know other tools' noise."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from clusterval.errors import InputError
from clusterval.indices.partition import NOISE, as_labels, as_partition
from clusterval.study.comparison import MAX_K, Candidate
from clusterval.study.dataset import Dataset


def without_labels(table: Dataset, labels: Mapping[Any, Any]) -> Dataset:
    """The table without any variable that is one of the labels."""
    if not table.kind.has_variables:
        return table
    labelings = []
    for _, given in labels.items():  # a frame's columns too
        with suppress(InputError):  # reported with its candidate
            labelings.append(table.for_rows_used(as_labels(given, table.index)))
    copies = [name for name, cells in table.features.items() if any(_is_copy(cells, own) for own in labelings)]
    if not copies or len(copies) == table.features.shape[1]:
        return table
    return table.without_labels(copies)


def _is_copy(cells: pd.Series, labels: pd.Series) -> bool:
    """Whether the column groups the rows exactly as the labels do."""
    if not pd.api.types.is_numeric_dtype(cells) and labels.name != cells.name:  # clusters can follow a category exactly
        return False
    if cells[:1_000].nunique() > min(len(cells), 1_000) / 2:
        return False
    codes = pd.factorize(cells)[0]
    try:
        if not np.array_equal(codes, pd.factorize(labels)[0]):
            return False
    except TypeError:  # reported with its candidate
        return False
    # Two clusters may really follow one yes/no variable, so that needs the name or the values too.
    has_many_groups = codes.max() > 1
    return has_many_groups or labels.name == cells.name or labels.tolist() == cells.tolist()


def noise_of(given: Any, table: Dataset, columns: Sequence[str] = ()) -> Any:
    """The label of rows in no cluster, which the user may call by its value label. None if there is none."""
    if str(given).lower() == "none":
        return None
    codes = [table.code_of(name, given) for name in columns]
    return next((code for code in codes if code != given), given)


def takes_negatives(noise: Any) -> bool:
    """Whether the noise label is -1, which stands for every negative one."""
    return str(noise) == str(NOISE)


def is_negative(label: Any) -> bool:
    """As HDBSCAN's -2 and -3 for rows that it cannot place, or BERTopic's "-1_words"."""
    return bool(re.fullmatch(r"-0*[1-9]\d*(\.0+)?|-1_.*", str(label)))


def with_one_noise_label(labels: pd.Series, noise: Any) -> pd.Series:
    if not takes_negatives(noise):
        return labels
    others = [label for label in labels.dropna().unique() if is_negative(label) and label != NOISE]
    return labels.astype(object).mask(labels.isin(others), NOISE) if others else labels


def candidate_of(name: str, labels: Any, table: Dataset, noise: Any) -> Candidate:
    draft = Candidate(name, 0)
    try:
        series = with_one_noise_label(table.for_rows_used(as_labels(labels, table.index)), noise)
        partition = as_partition(series, None, table.rows_used, noise)
        draft = Candidate(name, partition.k, partition)
        if partition.scorable().k > MAX_K:
            raise InputError("many_clusters", k=partition.k, limit=MAX_K)
    except InputError as problem:
        if problem.code == "label_order":  # the caller's to settle, and no fault of these labels
            raise
        return replace(draft, problem=problem)
    return draft
