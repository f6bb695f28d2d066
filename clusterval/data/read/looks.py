"""How a sheet looks, which its values do not say: what it hides and merges, and the leading zeros that it shows."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.parsers import expat

import numpy as np
from xlsxwriter.utility import xl_cell_to_rowcol

from clusterval.data.read.files import Upload

_ZEROS = re.compile("00+")  # the number format that shows 7 as 007
_HIDDEN_ROW = re.compile(r'<(?:\w+:)?row\b(?=[^>]* hidden="(?:1|true)")[^>]* r="(\d+)"')
_HIDDEN_COLUMNS = re.compile(r'<(?:\w+:)?col\b(?=[^>]* hidden="(?:1|true)")(?=[^>]* min="(\d+)")[^>]* max="(\d+)"')
_MERGED = re.compile(r'<(?:\w+:)?mergeCell ref="(\w+):(\w+)"')


@dataclass(frozen=True)
class Merge:
    """Cells that are merged down a column. Positions count from 0."""

    column: int
    rows: range


@dataclass(frozen=True)
class Looks:
    hidden_lines: tuple[int, ...] = ()  # as a spreadsheet numbers its rows
    digits: dict[tuple[int, ...], int] = field(default_factory=dict)  # that a padded cell shows, by its position
    hidden_columns: tuple[range, ...] = ()
    merges: tuple[Merge, ...] = ()


def read_looks(file: Upload, sheet: str, height: int) -> Looks:
    """The looks of the sheet with this name, which is filled down to row `height`."""
    if not zipfile.is_zipfile(file.open()):
        return _xls_looks(file, sheet)
    with zipfile.ZipFile(file.open()) as archive:
        if "content.xml" in archive.namelist():
            return _ods_looks(archive, sheet, height)
        return _xlsx_looks(archive, sheet)


def _xlsx_looks(archive: zipfile.ZipFile, sheet: str) -> Looks:
    xml = _sheet_xml(archive, sheet)
    formats = _elements(archive, "xl/styles.xml", "{*}numFmts/*")
    codes = {entry.get("numFmtId"): entry.get("formatCode", "") for entry in formats}
    digits: dict[tuple[int, ...], int] = {}
    for number, style in enumerate(_elements(archive, "xl/styles.xml", "{*}cellXfs/*")):
        code = codes.get(style.get("numFmtId"), "")
        if _ZEROS.fullmatch(code):
            for address in re.findall(rf'<c r="(\w+)"[^>]* s="{number}"[^>/]*><v>', xml):
                digits[xl_cell_to_rowcol(address)] = len(code)
    hidden_columns = [range(int(first) - 1, int(last)) for first, last in _HIDDEN_COLUMNS.findall(xml)]
    merges = []
    for first, last in _MERGED.findall(xml):
        top, column = xl_cell_to_rowcol(first)
        merges.append(Merge(column, range(top, xl_cell_to_rowcol(last)[0] + 1)))
    return Looks(tuple(map(int, _HIDDEN_ROW.findall(xml))), digits, tuple(hidden_columns), tuple(merges))


def _sheet_xml(archive: zipfile.ZipFile, sheet: str) -> str:
    """The workbook gives each sheet a link, and a list of links says which part of the zip that is."""
    entries = _elements(archive, "xl/workbook.xml", ".//{*}sheet")
    named = [entry for entry in entries if entry.get("name") == sheet]
    links = [value for entry in named for key, value in entry.items() if key.endswith("}id")]
    for link in _elements(archive, "xl/_rels/workbook.xml.rels", "*"):
        target = link.get("Target", "")
        part = target[1:] if target.startswith("/") else f"xl/{target}"
        if link.get("Id") in links and part in archive.namelist():
            return archive.read(part).decode(errors="replace")
    return ""


def _elements(archive: zipfile.ZipFile, part: str, pattern: str) -> list[ElementTree.Element]:
    if part not in archive.namelist():
        return []
    return ElementTree.fromstring(archive.read(part)).findall(pattern)


def _ods_looks(archive: zipfile.ZipFile, sheet: str, height: int) -> Looks:
    hidden: list[int] = []
    hidden_columns: list[range] = []
    current = ""
    line = 1
    column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal current, line, column
        if tag == "table:table":
            current = attributes.get("table:name", "")
        elif tag == "table:table-row" and current == sheet:
            end = line + int(attributes.get("table:number-rows-repeated", 1))
            if attributes.get("table:visibility") in ("collapse", "filter"):
                hidden.extend(range(line, min(end, height + 1)))
            line = end
        elif tag == "table:table-column" and current == sheet:
            columns = range(column, column + int(attributes.get("table:number-columns-repeated", 1)))
            if attributes.get("table:visibility") == "collapse":
                hidden_columns.append(columns)
            column = columns.stop

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(archive.read("content.xml"), True)
    return Looks(tuple(hidden), hidden_columns=tuple(hidden_columns))


def _xls_looks(file: Upload, sheet: str) -> Looks:
    import xlrd

    try:
        options = {"formatting_info": True, "on_demand": True, "logfile": io.StringIO()}
        book = xlrd.open_workbook(file_contents=file.content, **options)
        cells = book.sheet_by_name(sheet)
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError):  # exports that bend the format still have their values
        return Looks()
    digits = {}
    for place in np.ndindex(cells.nrows, cells.ncols):
        style = book.xf_list[cells.cell_xf_index(*place)]
        code = book.format_map[style.format_key].format_str or ""
        if cells.cell_type(*place) == xlrd.XL_CELL_NUMBER and _ZEROS.fullmatch(code):
            digits[place] = len(code)
    hidden = sorted(row + 1 for row, info in cells.rowinfo_map.items() if info.hidden)
    hidden_columns = [range(column, column + 1) for column, info in cells.colinfo_map.items() if info.hidden]
    merges = [Merge(column, range(top, below)) for top, below, column, _ in cells.merged_cells]
    return Looks(tuple(hidden), digits, tuple(hidden_columns), tuple(merges))
