"""A table that is a matrix of distances or of similarities, whole or half."""

from dataclasses import replace

import numpy as np

from clusterval.data.columns import Column
from clusterval.errors import Flag, Note
from clusterval.study.dataset import completed

MAX_LEADING = 5  # columns of names or groups before the distances
DECIMALS = 12  # a computed correlation of a variable with itself can miss 1 in its last digit
UNTOLD = Note("blank_diagonal")  # distances or similarities: a wrong guess would turn the clusters inside out


def as_distances(matrix: np.ndarray, similarities: str | None) -> tuple[np.ndarray | None, list[Note]]:
    """The distances, if it is a matrix of those or of similarities. `similarities` is the user's "yes" or "no"."""
    if matrix.shape[0] != matrix.shape[1] or len(matrix) < 3:
        return None, []
    distances = completed(matrix)
    if distances is None:
        return (None, []) if similarities == "no" else _from_similarities(matrix, similarities)
    if similarities == "yes":
        return _from_similarities(np.where(np.eye(len(matrix)), np.nan, distances), similarities)
    if similarities == "no" or not np.isnan(np.diag(matrix)).all():
        return distances, [Note("distances")]
    if distances.max() <= 1:
        return distances, [UNTOLD]
    return distances, [Note("distances"), Flag("no_diagonal", options={"similarities": "no"})]


def _from_similarities(matrix: np.ndarray, similarities: str | None) -> tuple[np.ndarray | None, list[Note]]:
    most = matrix[0, 0]  # what each has with itself: 1 for a correlation
    if np.isnan(np.diag(matrix)).all():
        most = np.nanmax(matrix, initial=1)
    distances = completed(np.round(most - matrix, DECIMALS))
    if distances is None:
        is_symmetric = np.allclose(matrix, matrix.T, equal_nan=True)
        return None, [Flag("symmetric", options={"similarities": "no"})] if is_symmetric else []
    notes = [Note("similarities", {"most": f"{most:g}"})]
    if similarities is None:
        notes.append(Flag("similarities", {"most": f"{most:g}"}, options={"similarities": "yes"}))
    return distances, notes


def array_as_distances(array: np.ndarray, similarities: str | None) -> tuple[np.ndarray, list[Note]]:
    distances, notes = as_distances(array, similarities)
    return array if distances is None else distances, notes


def distance_columns(columns: list[Column], n: int, similarities: str | None) -> tuple[dict[str, Column], list[Note]]:
    """The run of columns that holds the distances between the n rows, completed. Empty if there is none."""
    for first in range(min(len(columns) - n + 1, MAX_LEADING + 1)):
        run = columns[first : first + n]
        if any(column.words.any() for column in run):
            continue
        full, notes = as_distances(np.column_stack([column.numbers for column in run]), similarities)
        if full is not None:
            pairs = zip(run, full, strict=True)
            return {column.name: replace(column, numbers=row, blank=np.isnan(row)) for column, row in pairs}, notes
        if notes:
            return {}, notes
    return {}, []
