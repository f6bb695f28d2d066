"""A file's cells, before we know where the table is among them."""

import csv
import io
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

import numpy as np
import pandas as pd
import python_calamine as calamine
from charset_normalizer import from_bytes
from clevercsv import Detector

from clusterval.data.cells import as_text, is_word, name_key
from clusterval.data.limits import MAX_BYTES, check_bytes, check_shape, check_zipped_workbook
from clusterval.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells as stripped text, where row i is the row that a spreadsheet numbers i + 1."""

    cells: np.ndarray
    delimiter: str | None = None  # None for a workbook
    sheet: str | None = None
    other_sheets: tuple[str, ...] = ()


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Check that the file is there, and turn a failure to read it into one clear line."""
    try:
        if not path.is_file():
            raise InputError("file_missing", file=str(path))
        if not (size := path.stat().st_size):
            raise InputError("file_empty", file=path.name)
        check_bytes(size)
        yield
    except InputError:
        raise
    except (PermissionError, calamine.PasswordError):
        raise InputError("file_locked", file=path.name) from None
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error, ExpatError, calamine.CalamineError):
        raise InputError("file_unreadable", file=path.name) from None


def read_grid(path: Path, sheet: str | int | None, encoding: str | None, decimal: str | None = None) -> Grid:
    with opening(path):
        if path.suffix.lower() in WORKBOOKS:
            grid = _read_workbook(path, sheet, decimal)
        elif sheet is not None:
            raise InputError("sheet_of_text", file=path.name)
        else:
            grid = _read_text(path, encoding)
    if not (grid.cells != "").any():
        raise InputError("file_empty", file=path.name)
    return grid


def read_parquet(path: Path) -> pd.DataFrame:
    if not find_spec("pyarrow"):
        raise InputError("extra", extra="parquet", package="pyarrow")
    from pyarrow.parquet import read_metadata

    with opening(path):
        metadata = read_metadata(path)
        check_shape(metadata.num_rows, metadata.num_columns)
        return pd.read_parquet(path)


def read_npy(path: Path) -> np.ndarray:
    with opening(path):
        array = np.lib.format.open_memmap(path, mode="r")  # reads the .npy format alone, never a pickle
        if array.ndim != 2 or array.dtype.kind not in "fiub":
            raise InputError("npy_shape", file=path.name)
        check_shape(len(array), array.shape[1], max_cells=MAX_BYTES // 4)
        return np.array(array, dtype=float)


def _read_text(path: Path, encoding: str | None) -> Grid:
    data = _as_utf8(path, encoding)
    head = data[:400_000].decode(errors="ignore").splitlines()
    sample = "\n".join(islice((line[:2000] for line in head if line), 60))
    spaces = [] if path.suffix.lower() in (".csv", ".tsv") else [" "]
    heading, *rest = sample.split("\n")
    one_column = "," not in heading and len(rest) > 1 and not any(map(is_word, rest))  # 55,919 is one number
    dialect = Detector().detect(sample, delimiters=[",", ";", "\t", "|", *spaces])
    delimiter = "\t" if one_column else (dialect and dialect.delimiter) or ","
    options: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": True}
    check_shape(lines := data.count(b"\n"), 1)

    # pandas needs to know the widest row, and would let an open quotation mark swallow rows in silence.
    widths: list[int] = []
    try:
        widths.extend(map(len, csv.reader(io.TextIOWrapper(io.BytesIO(data), "utf-8"), strict=True, **options)))
    except csv.Error:
        raise InputError("quotes", row=str(len(widths) + 1)) from None
    check_shape(lines, width := max(widths, default=0) or 1)
    as_typed = {"dtype": object, "na_filter": False, "skip_blank_lines": False}
    cells = pd.read_csv(io.BytesIO(data), header=None, names=range(width), **as_typed, **options).to_numpy()
    return Grid(np.frompyfunc(str.strip, 1, 1)(cells), options["delimiter"])


def _as_utf8(path: Path, encoding: str | None) -> bytes:
    data = path.read_bytes()
    if encoding is None and (guess := from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()):
        encoding = guess.encoding
    try:
        text = data.decode(encoding or "utf_8").removeprefix("\ufeff")
    except (LookupError, UnicodeError):
        raise InputError("encoding", file=path.name) from None
    if "\0" in text.partition("\n")[0]:
        raise InputError("file_unreadable", file=path.name)
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ").encode()


def _read_workbook(path: Path, wanted: str | int | None, decimal: str | None) -> Grid:
    with path.open("rb") as file:
        if file.read(2) == b"PK":
            check_zipped_workbook(file)
    with calamine.CalamineWorkbook.from_path(path) as book:
        names = [s.name for s in book.sheets_metadata if s.visible == calamine.SheetVisibleEnum.Visible]
        if wanted is not None:
            names = [name for name in book.sheet_names if name_key(name) == name_key(wanted)]
            names = names or [name for i, name in enumerate(book.sheet_names, 1) if str(i) == str(wanted)]
            if not names:
                raise InputError("sheet", sheet=str(wanted), sheets=book.sheet_names)
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    # The first sheet of a fair size, which passes over a cover page or a code book.
    largest = max(sheet.height * sheet.width for sheet in sheets)
    sheet = next(sheet for sheet in sheets if 2 * sheet.height * sheet.width >= largest)
    check_shape(sheet.total_height + 1, sheet.total_width + 1)

    def text(cell: Any) -> str:
        return as_text(cell).replace(".", decimal or ".") if isinstance(cell, float) else as_text(cell)

    rows = [[text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    others = tuple(other.name for other in sheets if other is not sheet and other.height)
    return Grid(np.array(rows, dtype=object), None, sheet.name, others)
