"""How we know a table again after it was saved anew, without keeping any of its cells."""

import hashlib
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from clusterval.data.cells import texts_of
from clusterval.data.columns import Column
from clusterval.data.read.source import Source

_LETTERS = 12  # of a checksum


@dataclass(frozen=True)
class Fingerprint:
    """Checksums of whole columns only, since a row's few answers could be guessed from its checksum."""

    headings: str
    rows: int
    numbering: str
    columns: list[str]


_fingerprints: WeakKeyDictionary[Source, Fingerprint] = WeakKeyDictionary()


def fingerprint_of(file: Source) -> Fingerprint:
    if file not in _fingerprints:
        columns = [_checksum(_cell_codes(column)) for column in file.columns]
        _fingerprints[file] = Fingerprint(headings_of(file), len(file.lines), _checksum(file.lines), columns)
    return _fingerprints[file]


def headings_of(file: Source) -> str:
    return _checksum(pd.util.hash_array(np.array([column.name for column in file.columns], dtype=object)))


def unmoved_rows(file: Source, earlier: Fingerprint) -> np.ndarray:
    """Whether each row is surely the one that had its number in the earlier table, whose headings were the same.

    Most columns must be unchanged, and those must tell the row from every other. Rows may have been added below.
    """
    is_unmoved = np.zeros(len(file.lines), dtype=bool)
    if _checksum(file.lines[: earlier.rows]) != earlier.numbering:
        return is_unmoved
    columns = [_cell_codes(column)[: earlier.rows] for column in file.columns]
    # A column of one value would be the same in any order.
    varied = [(cells, old) for cells, old in zip(columns, earlier.columns, strict=True) if (cells != cells[0]).any()]
    unchanged = [cells for cells, old in varied if _checksum(cells) == old]
    if len(unchanged) == len(varied):
        is_unmoved[: earlier.rows] = True
    elif 2 * len(unchanged) > len(varied):
        is_unmoved[: earlier.rows] = ~pd.DataFrame(np.column_stack(unchanged)).duplicated(keep=False)
    return is_unmoved


def _cell_codes(column: Column) -> np.ndarray:
    """A whole number for each cell, which is the same for 7 and 7.0, in a workbook or a text file."""
    codes = pd.util.hash_array(np.nan_to_num(column.numbers, nan=np.inf))
    codes[column.words] = pd.util.hash_array(texts_of(column.cells[column.words]).astype(object))
    return codes


def _checksum(numbers: np.ndarray) -> str:
    return hashlib.sha256(numbers.astype("<u8").tobytes()).hexdigest()[:_LETTERS]
