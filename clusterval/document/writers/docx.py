"""report.docx."""

import io
import re
from datetime import UTC, datetime
from typing import Any
from xml.sax.saxutils import escape

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH as Align
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from clusterval.document.blocks import Document, Figure, Heading, Paragraph, PrintedTable
from clusterval.document.italics import Run, runs_of
from clusterval.document.layout import TEXT_WIDTH_MM
from clusterval.document.writers.word_fields import Fields
from clusterval.wording.letters import one_line

HANGING_MM = 12.7
CELL_MARGIN = "55"  # twentieths of a point; Word's own margins would leave a number no room
TEXT_INDENT = "100"  # keeps text clear of a number that is set right, just before it
_SIZES = {"Normal": 10.5, "Title": 18, "Heading 1": 13.5, "Heading 2": 11.5, "Caption": 10, "Table Text": 8.5}


def write(document: Document) -> bytes:
    word = _blank(document)
    word.add_heading(document.title, 0)
    fields = Fields()
    for block in document.blocks:
        match block:
            case Heading(text, level):
                word.add_heading(text, level)
            case Paragraph(part="references"):
                look = _add_text(word, block.runs).paragraph_format
                look.left_indent = Mm(HANGING_MM)
                look.first_line_indent = Mm(-HANGING_MM)
            case Paragraph():
                _add_paragraph(word, block, fields)
            case Figure():
                _add_figure(word, block, fields)
            case PrintedTable():
                look = _add_caption(word, block, fields).paragraph_format
                look.keep_with_next = True
                look.space_before = Pt(12)
                _add_table(word, block)
    buffer = io.BytesIO()
    word.save(buffer)
    return buffer.getvalue()


def _blank(document: Document) -> Any:
    word = docx.Document()
    about = word.core_properties
    page = word.sections[0]
    about.title = document.title
    about.author = ""
    about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm((210 - TEXT_WIDTH_MM) / 2)
    word.styles.add_style("Table Text", word.styles["Normal"].type).base_style = word.styles["Normal"]
    for name, size in _SIZES.items():
        style = word.styles[name]
        properties = style.element.get_or_add_rPr()
        properties.clear()  # the template's theme fonts would override ours
        style.font.name = "Times New Roman"
        style.font.size = Pt(size)
        style.font.color.rgb = RGBColor(0, 0, 0)
        style.font.bold = size > 11
        properties.rFonts.set(qn("w:eastAsia"), "맑은 고딕" if size > 11 else "바탕")
        properties.append(_element("lang", val="en-GB", eastAsia="ko-KR"))
    normal, cell = (word.styles[name].paragraph_format for name in ("Normal", "Table Text"))
    normal.line_spacing = 1.3
    normal.space_before = Pt(6)
    normal.space_after = Pt(6)
    cell.line_spacing = 1
    cell.space_before = Pt(2)
    cell.space_after = Pt(2)
    word.styles["Caption"].paragraph_format.space_after = Pt(8)
    # Word would otherwise put a gap between a number and its particle.
    spacing = word.styles["Normal"].element.pPr.find(qn("w:spacing"))
    for name in ("autoSpaceDE", "autoSpaceDN"):
        spacing.addprevious(_element(name, val="0"))
    footer = page.footer.paragraphs[0]
    footer.alignment = Align.CENTER
    footer._p.append(_element("fldSimple", instr="PAGE"))
    return word


def _add_text(word: Any, runs: list[Run], style: str | None = None) -> Any:
    paragraph = word.add_paragraph(style=style)
    _add_runs(paragraph, runs)
    return paragraph


def _add_runs(paragraph: Any, runs: list[Run]) -> None:
    for run in runs:
        paragraph.add_run(run.text).italic = run.is_italic or None


def _add_paragraph(word: Any, block: Paragraph, fields: Fields) -> None:
    paragraph = word.add_paragraph()
    labels = {label.text: label for label in block.labels}
    any_label = "|".join(map(re.escape, labels)) or "(?!)"
    for run in block.runs:
        for piece in filter(None, re.split(rf"({any_label})(?!\d)", run.text)):
            if piece in labels:
                fields.refer(paragraph, labels[piece])
            else:
                _add_runs(paragraph, [Run(piece, run.is_italic)])


def _add_caption(word: Any, exhibit: PrintedTable | Figure, fields: Fields) -> Any:
    if not exhibit.label:
        return _add_text(word, runs_of(exhibit.caption), "Caption")
    paragraph = word.add_paragraph(style="Caption")
    fields.number(paragraph, exhibit.label)
    first, *others = runs_of(exhibit.caption)
    _add_runs(paragraph, [Run(first.text.removeprefix(exhibit.label.text), False), *others])
    return paragraph


def _add_figure(word: Any, figure: Figure, fields: Fields) -> None:
    picture = word.add_picture(io.BytesIO(figure.image()), width=Mm(TEXT_WIDTH_MM))
    picture._inline.docPr.set("descr", one_line(figure.alt))
    word.paragraphs[-1].paragraph_format.keep_with_next = True
    _add_caption(word, figure, fields).alignment = Align.CENTER


def _add_table(word: Any, table: PrintedTable) -> None:
    widths = [Mm(TEXT_WIDTH_MM * share) for share in table.layout.shares]
    grid = word.add_table(0, len(widths))
    style = word.styles["Table Text"].style_id
    grid.autofit = False
    grid._tbl.tblPr.find(qn("w:tblLayout")).addnext(margins := _element("tblCellMar"))
    margins.extend(_element(side, w=CELL_MARGIN, type="dxa") for side in ("left", "right"))
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = width
    for number, line in enumerate(table.runs()):
        grid._tbl.append(parse_xml(_row(table, number, line, style, widths)))
    _add_text(word, runs_of(table.note), "Table Text")


def _row(table: PrintedTable, number: int, line: list[list[Run]], style: str, widths: list[Any]) -> str:
    """Written as XML, since python-docx takes a second for every few hundred cells."""
    rules = {0: {"top": 12, "bottom": 6}, len(table.rows): {"bottom": 12}}.get(number, {})
    borders = "".join(f'<w:{side} w:val="single" w:sz="{size}" w:color="000000"/>' for side, size in rules.items())
    is_continued = number < len(table.rows) and not table.rows[number][0]  # a variable's lines stay together
    keep = "<w:keepNext/>" if number in (0, len(table.rows)) or is_continued or len(table.rows) <= 15 else ""
    cells = []
    for place, (runs, width) in enumerate(zip(line, widths, strict=True)):
        follows_number = place > 0 and place - 1 not in table.words
        indent = f'<w:ind w:left="{TEXT_INDENT}"/>' if follows_number else ""
        look = f'{indent}<w:jc w:val="left"/>' if place in table.words else '<w:jc w:val="right"/>'
        text = "".join(_run(run, table.layout.points) for run in runs or [Run("", False)])
        cells.append(
            f'<w:tc><w:tcPr><w:tcW w:w="{width.twips}" w:type="dxa"/><w:tcBorders>{borders}</w:tcBorders></w:tcPr>'
            f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{keep}{look}</w:pPr>{text}</w:p></w:tc>'
        )
    properties = "<w:cantSplit/>" if number else "<w:cantSplit/><w:tblHeader/>"
    return f"<w:tr {nsdecls('w')}><w:trPr>{properties}</w:trPr>{''.join(cells)}</w:tr>"


def _run(run: Run, points: float) -> str:
    look = f'{"<w:i/>" * run.is_italic}<w:sz w:val="{2 * points:.0f}"/>'
    text = re.sub("(?<=[▲▼]) ", "\u00a0", run.text)  # a mark stays with its variable
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def _element(name: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in attributes.items()})
