"""report.hwpx, for the Hangul word processor."""

import io
from typing import Any

from hwpx import HwpxDocument
from PIL import Image

from clusterval.document.blocks import Document, Figure, Heading, Paragraph, PrintedTable
from clusterval.document.italics import Run, runs_of
from clusterval.document.layout import TEXT_WIDTH_MM
from clusterval.wording.letters import one_line

UNITS_PER_MM = 7200 / 25.4
_BODY = {"alignment": "JUSTIFY", "line_spacing_percent": 160, "spacing_after_pt": 8}
_CAPTION = {"alignment": "LEFT", "spacing_before_pt": 6, "spacing_after_pt": 4, "keep_with_next": True}


def write(document: Document) -> bytes:
    hangul: Any = HwpxDocument.new()
    hangul.package.clear_document_metadata()  # the template names an author of its own
    hangul.package.set_document_metadata(title=document.title)
    _set_page(hangul)
    second_level = hangul.oxml.headers[0].element.find(".//{*}paraHead[@level='2']")
    second_level.set("numFormat", "DIGIT")  # 3.1 suits both languages; the template's 가. does not
    second_level.text = "^1.^2"
    title = hangul.paragraphs[0]
    title.add_run(document.title, char_pr_id_ref=hangul.styles.ensure_run(size=18, bold=True))
    for block in document.blocks:
        match block:
            case Heading(text, level):
                style = hangul.styles.ensure_run(size=15 - 2 * level, bold=True)
                heading = hangul.add_heading(text, level, char_pr_id_ref=style)
                hangul.styles.apply_paragraph_format(paragraphs=[heading], **_CAPTION | {"spacing_before_pt": 14})
            case Paragraph():
                _add_text(hangul, block.runs, 10, _BODY)
            case Figure():
                width, height = Image.open(io.BytesIO(block.image())).size
                size = {"width_mm": TEXT_WIDTH_MM, "height_mm": TEXT_WIDTH_MM * height / width}
                hangul.add_picture(block.image(), "png", style="바탕글", **size)
                look = _CAPTION | {"line_spacing_percent": 100}
                hangul.styles.apply_paragraph_format(paragraphs=[hangul.paragraphs[-1]], **look)
                _add_text(hangul, runs_of(block.caption), 9.5, _BODY | {"alignment": "CENTER"})
            case PrintedTable():
                _add_table(hangul, block)
    return hangul.to_bytes()


def _set_page(hangul: Any) -> None:
    margin = (210 - TEXT_WIDTH_MM) / 2
    section = hangul.sections[-1]
    sides = {"margin_left_mm": margin, "margin_right_mm": margin, "margin_top_mm": 10, "margin_bottom_mm": 10}
    hangul.page.setup(paper_size="A4", orientation="portrait", section=section, **sides)
    hangul.page.set_page_number(section=section)


def _add_text(hangul: Any, runs: list[Run], size: float, look: dict[str, Any]) -> None:
    # Left to inherit, body text would take the numbering of the heading above it.
    types = _types(hangul, size)
    paragraph = hangul.add_paragraph("", style="바탕글", char_pr_id_ref=types[False], inherit_style=False)
    for run in runs:
        paragraph.add_run(run.text, char_pr_id_ref=types[run.is_italic])
    hangul.styles.apply_paragraph_format(paragraphs=[paragraph], **look)


def _types(hangul: Any, size: float) -> dict[bool, str]:
    """The upright and the italic type of this size."""
    return {italic: hangul.styles.ensure_run(size=size, bold=False, italic=italic) for italic in (False, True)}


def _add_table(hangul: Any, table: PrintedTable) -> None:
    lines = table.runs()
    rules: dict[tuple[str, ...], str] = {
        sides: hangul.styles.ensure_border_fill(border_color="#000000", border_width="0.3 mm", active_borders=sides)
        for sides in ((), ("top", "bottom"), ("bottom",))
    }
    size = {"width": round(TEXT_WIDTH_MM * UNITS_PER_MM), "height": round(6 * UNITS_PER_MM) * len(lines)}
    grid = hangul.add_table(len(lines), len(table.header), border_fill_id_ref=rules[()], **size)
    caption = hangul.styles.ensure_run(size=9.5, bold=False)
    grid.set_caption(one_line(table.caption), char_pr_id_ref=caption, width=size["width"], gap=600)
    grid.element.set("repeatHeader", "1")
    grid.element.find("{*}inMargin").attrib.update({"left": "200", "right": "200"})  # leaves a number its room
    grid.set_column_widths(table.layout.shares)
    grid.set_treat_as_char(len(lines) <= 16)  # as a character, a table cannot run on to the next page
    types = _types(hangul, table.layout.points - 1)
    by_side: dict[str, list[Any]] = {"LEFT": [], "RIGHT": []}
    for number, (row, line) in enumerate(zip(grid.rows, lines, strict=True)):
        sides = {0: ("top", "bottom"), len(table.rows): ("bottom",)}.get(number, ())
        for place, (cell, runs) in enumerate(zip(row.cells, line, strict=True)):
            first, *others = runs or [Run("", False)]
            cell.set_text(first.text)
            cell.element.attrib.update({"borderFillIDRef": rules[sides], "header": str(int(number == 0))})
            cell.paragraphs[0].char_pr_id_ref = types[first.is_italic]
            for run in others:
                cell.paragraphs[0].add_run(run.text, char_pr_id_ref=types[run.is_italic])
            by_side["LEFT" if place in table.words else "RIGHT"].append(cell.paragraphs[0])
    for side, paragraphs in by_side.items():
        if paragraphs:
            hangul.styles.apply_paragraph_format(paragraphs=paragraphs[:1], alignment=side, line_spacing_percent=130)
        for paragraph in paragraphs:
            paragraph.para_pr_id_ref = paragraphs[0].para_pr_id_ref
    _add_text(hangul, runs_of(table.note), 8, _BODY | {"line_spacing_percent": 130})
