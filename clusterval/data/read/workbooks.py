"""A workbook's cells, with the leading zeros that a spreadsheet shows but its values lack."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any
from xml.etree import ElementTree
from xml.parsers import expat

import numpy as np
from xlsxwriter.utility import xl_cell_to_rowcol

from clusterval.data.cells import as_text, name_key
from clusterval.data.read.files import Grid, check_bytes, check_shape
from clusterval.errors import InputError, Note

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def _sheets(path: Path, wanted: str | int | None) -> list[Any]:
    """The sheet that was asked for, or else all the visible ones."""
    if not find_spec("python_calamine"):  # it has no wheel for Python 3.15 on Windows on ARM
        raise InputError("no_workbooks", file=path.name)
    import python_calamine as calamine

    try:
        # By its content and not its name, since portals often call an xlsx file .xls.
        with path.open("rb") as file, calamine.CalamineWorkbook.from_filelike(file) as book:
            names = [s.name for s in book.sheets_metadata if s.visible == calamine.SheetVisibleEnum.Visible]
            if wanted is not None:
                names = [name for name in book.sheet_names if name_key(name) == name_key(wanted)]
                names = names or [name for i, name in enumerate(book.sheet_names, 1) if str(i) == str(wanted)]
                if not names:
                    raise InputError("sheet", sheet=str(wanted), sheets=book.sheet_names)
            return [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except calamine.PasswordError:
        raise InputError("file_locked", file=path.name) from None
    except calamine.CalamineError:
        raise InputError("file_unreadable", file=path.name) from None


def read_workbook(path: Path, wanted: str | int | None, decimal: str | None) -> Grid:
    if zipped := zipfile.is_zipfile(path):
        _check_zipped(path)
    sheets = _sheets(path, wanted)
    # The first sheet of a fair size, which passes over a cover page or a code book.
    largest = max(sheet.height * sheet.width for sheet in sheets)
    sheet = next(sheet for sheet in sheets if 2 * sheet.height * sheet.width >= largest)
    check_shape(sheet.total_height + 1, sheet.total_width + 1)
    cells = np.frompyfunc(as_text, 2, 1)(np.array(sheet.to_python(skip_empty_area=False), dtype=object), decimal)
    for place, digits in (_padded_in_xlsx if zipped else _padded_in_xls)(path, sheet.name):
        if cells[place].isdigit():  # and its format is 000, or the like
            cells[place] = cells[place].zfill(digits)
    others = [other.name for other in sheets if other is not sheet and other.height]
    return Grid(cells, None, (Note("sheet_among" if others else "sheet", {"sheet": sheet.name, "others": others}),))


def _padded_in_xlsx(path: Path, name: str) -> Iterator[tuple[Any, int]]:
    def elements(part: str, pattern: str) -> list[ElementTree.Element]:
        return ElementTree.fromstring(archive.read(part)).findall(pattern) if part in archive.namelist() else []

    with zipfile.ZipFile(path) as archive:
        formats = {f.get("numFmtId"): f.get("formatCode", "") for f in elements("xl/styles.xml", "{*}numFmts/*")}
        for style, cell_format in enumerate(elements("xl/styles.xml", "{*}cellXfs/*")):
            if re.fullmatch("00+", code := formats.get(cell_format.get("numFmtId"), "")):
                entry = next(sheet for sheet in elements("xl/workbook.xml", ".//{*}sheet") if sheet.get("name") == name)
                link = next(value for key, value in entry.items() if key.endswith("}id"))
                target = elements("xl/_rels/workbook.xml.rels", f"*[@Id='{link}']")[0].attrib["Target"]
                sheet = archive.read(target[1:] if target.startswith("/") else f"xl/{target}").decode(errors="replace")
                for cell in re.findall(rf'<c r="(\w+)"[^>]* s="{style}"[^>/]*><v>', sheet):
                    yield xl_cell_to_rowcol(cell), len(code)


def _padded_in_xls(path: Path, name: str) -> Iterator[tuple[Any, int]]:
    import xlrd

    with suppress(xlrd.XLRDError, xlrd.compdoc.CompDocError):  # exports that bend the format still have their values
        book = xlrd.open_workbook(path, formatting_info=True, on_demand=True, logfile=io.StringIO(), use_mmap=False)
        sheet = book.sheet_by_name(name)
        for place in np.ndindex(sheet.nrows, sheet.ncols):
            code = book.format_map[book.xf_list[sheet.cell_xf_index(*place)].format_key].format_str or ""
            if sheet.cell_type(*place) == xlrd.XL_CELL_NUMBER and re.fullmatch("00+", code):
                yield place, len(code)


def _check_zipped(file: Path) -> None:
    """A sheet is loaded as a full rectangle, so one value in its far corner makes a small file huge."""
    with zipfile.ZipFile(file) as archive:
        check_bytes(sum(part.file_size for part in archive.infolist()))
        for name in archive.namelist():
            with archive.open(name) as part:
                if name == "content.xml":
                    _check_ods(part)
                elif name.startswith("xl/worksheets/"):
                    _check_xlsx(part)


def _check_xlsx(sheet: IO[bytes]) -> None:
    rows = columns = 0
    while chunk := sheet.read(1 << 22):
        filled = re.findall(r' r="([A-Z]+)(\d+)"[^>]*(?<!/)>', chunk.decode("latin-1"))
        rows = max([rows, *(int(row) for _, row in filled)])
        columns = max([columns, *(xl_cell_to_rowcol(f"{letters}1")[1] + 1 for letters in dict(filled))])
        check_shape(rows, columns)


def _check_ods(content: IO[bytes]) -> None:
    """An ods gives no addresses, but says how often each row and cell repeats."""
    row = column = widest = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, widest
        if tag == "table:table":
            row = widest = 0
        elif tag == "table:table-row":
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag.endswith("table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                check_shape(row, widest := max(widest, column))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.ParseFile(content)
