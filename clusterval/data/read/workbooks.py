"""The cells of one sheet of a workbook."""

import io
import zipfile
from importlib.util import find_spec
from typing import Any

import numpy as np

from clusterval.data.read.archives import plain_zip
from clusterval.data.read.extents import check_extents
from clusterval.data.read.files import Upload, check_shape, opening
from clusterval.data.read.grid import Grid
from clusterval.data.read.looks import read_looks
from clusterval.errors import InputError, Note
from clusterval.wording.spelling import as_text, name_key

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_STARTS = (b"PK", b"\xd0\xcf\x11\xe0", b"\x09")  # a zip, and the two binary forms of xls


def is_workbook(file: Upload) -> bool:
    """Some platforms export tab-separated text, and call it .xls."""
    first_line = file.content[:4_000].partition(b"\n")[0]
    is_text = file.suffix == ".xls" and not first_line.startswith(_WORKBOOK_STARTS) and b"\t" in first_line
    return file.suffix in WORKBOOKS and not is_text


def read_workbook(file: Upload, wanted: str | int | None, decimal: str | None) -> Grid:
    """`wanted` is a sheet's name or number, or None to take the one that seems to hold the table."""
    if not find_spec("python_calamine"):  # it has no wheel for Python 3.15 on Windows on ARM
        raise InputError("no_workbooks", file=file.name)
    import python_calamine as calamine

    if file.content.startswith(b"PK"):  # by its content and not its name, since portals often call an xlsx file .xls
        file = plain_zip(file)
    if _has_password(file):
        raise InputError("file_password", file=file.name)
    if file.content.startswith(b"PK"):
        check_extents(file)

    with opening(file, calamine.CalamineError), calamine.CalamineWorkbook.from_filelike(file.open()) as book:
        names = book.sheet_names
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == calamine.SheetVisibleEnum.Visible]
        candidates = visible if wanted is None else [_find_sheet(wanted, names)]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in candidates]
    sheet = _first_of_fair_size(sheets)
    check_shape(sheet.total_height + 1, sheet.total_width + 1)

    if not sheet.height:
        raise InputError("file_empty", file=file.name)

    stored = np.array(sheet.to_python(skip_empty_area=False), dtype=object)
    cells = np.frompyfunc(as_text, 2, 1)(stored, decimal)
    looks = read_looks(file, sheet.name, len(cells))
    for place, digits in looks.digits.items():
        if cells[place].isdigit():
            cells[place] = cells[place].zfill(digits)
            stored[place] = cells[place]

    others = [other.name for other in sheets if other is not sheet and other.height]
    note = Note("sheet_among" if others else "sheet", {"sheet": sheet.name, "others": others})
    return Grid(list(cells.T), None, (note,), tuple(names), sheet.name, looks, stored)


def _has_password(file: Upload) -> bool:
    """Each format shows it in its own way."""
    if file.content.startswith(b"PK"):  # an ods lists its encrypted parts
        with zipfile.ZipFile(file.open()) as archive:
            manifest = "META-INF/manifest.xml"
            return manifest in archive.namelist() and b"encryption-data" in archive.read(manifest)
    import xlrd

    try:
        xlrd.open_workbook(file_contents=file.content, on_demand=True, logfile=io.StringIO())
    except Exception as error:  # any other fault is for the workbook reader to judge
        is_locked_xlsx = "EncryptedPackage".encode("utf-16-le") in file.content
        return is_locked_xlsx or "encrypted" in str(error)
    return False


def _find_sheet(wanted: str | int, names: list[str]) -> str:
    by_name = [name for name in names if name_key(name) == name_key(wanted)]
    by_number = [name for number, name in enumerate(names, 1) if str(number) == str(wanted)]
    if not by_name and not by_number:
        raise InputError("sheet", sheet=str(wanted), sheets=names)
    return (by_name or by_number)[0]


def _first_of_fair_size(sheets: list[Any]) -> Any:
    """The first sheet that is at least half as large as the largest, which passes over a cover page or a code book."""
    largest = max(sheet.height * sheet.width for sheet in sheets)
    return next(sheet for sheet in sheets if 2 * sheet.height * sheet.width >= largest)
