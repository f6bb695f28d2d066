"""Files that already know their columns: Parquet, SPSS, Stata and NumPy's .npy."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.read.files import MAX_BYTES, Upload, check_shape, load, opening
from clusterval.errors import InputError
from clusterval.wording.spelling import as_text, tidy


def read_parquet(file: Upload) -> pd.DataFrame:
    """The table, with a named index as a column."""
    if not find_spec("pyarrow"):
        raise InputError("extra", extra="parquet", package="pyarrow")
    from pyarrow import ArrowException
    from pyarrow.parquet import read_metadata

    with opening(file, ArrowException):
        metadata = read_metadata(file.open())
        check_shape(metadata.num_rows, metadata.num_columns)
        frame = pd.read_parquet(file.open())
    index_columns = [name for name in frame.index.names if name and name not in frame]
    return frame.reset_index(index_columns)


def read_labelled(file: Upload, encoding: str | None) -> tuple[pd.DataFrame, dict[str, Any]]:
    """The table, and for each column the fields of its Column that the file declares."""
    import pyreadstat

    if file.content[8:20] == b"ENCRYPTEDSAV":
        raise InputError("file_password", file=file.name)
    is_spss = file.suffix != ".dta"
    read: Any = pyreadstat.read_sav if is_spss else pyreadstat.read_dta
    with opening(file, pyreadstat.ReadstatError, pyreadstat.PyreadstatError):
        try:
            _, about = read(file.open(), metadataonly=True, encoding=encoding)
            check_shape(about.number_rows or 0, about.number_columns or 0)
            frame, about = read(file.open(), user_missing=is_spss, encoding=encoding)
        except (UnicodeError, pyreadstat.ReadstatError) as error:
            if isinstance(error, UnicodeError) or "encoding" in str(error) or "character set" in str(error):
                raise InputError("encoding", file=file.name) from None
            raise
    declared = {name: _labels(about, name) for name in frame}
    if is_spss:
        for name in frame:
            declared[name] |= _spss_fields(about, name)
    return frame, declared


def _labels(about: Any, name: str) -> dict[str, Any]:
    """`about` is pyreadstat's account of the file."""
    labels = about.variable_value_labels.get(name, {})
    return {
        "label": tidy(about.column_names_to_labels[name] or ""),
        "values": tuple((as_text(code), tidy(words)) for code, words in labels.items() if tidy(words)),
    }


def _spss_fields(about: Any, name: str) -> dict[str, Any]:
    has_levels = "scale" in about.variable_measure.values()  # many leave every column at one level
    return {
        "missing": tuple(map(_missing_code, about.missing_ranges.get(name, []))),
        "level": about.variable_measure[name] if has_levels else "",
        "stored_level": about.variable_measure[name],
        "stored_format": about.original_variable_types[name],
    }


def _missing_code(span: dict[str, Any]) -> str:
    low = as_text(span["lo"])
    high = as_text(span["hi"])
    return low if low == high else f"{low} thru {high}"


def read_npy(data: Path | Upload) -> np.ndarray:
    """A two-dimensional array of numbers."""
    file = load(data)
    with opening(file, MemoryError):  # a damaged header can promise any size
        array = np.lib.format.read_array(file.open(), allow_pickle=False)
    if array.ndim != 2 or array.dtype.kind not in "fiub":
        raise InputError("npy_shape", file=file.name)
    check_shape(len(array), array.shape[1], max_cells=MAX_BYTES // 4)
    return array.astype(float, copy=False)
