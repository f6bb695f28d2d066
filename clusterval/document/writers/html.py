"""report.html, and the report as a notebook shows it."""

from html import escape as html_escape
from pathlib import Path

from clusterval.document.blocks import Block, Document, Figure, Heading, Paragraph, PrintedTable
from clusterval.document.images import DPI
from clusterval.document.italics import Run, marked_up, runs_of
from clusterval.document.webpage import data_url, webpage
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import one_line

_COPY = Path(__file__).with_name("copy.js").read_text(encoding="utf-8")


def write(document: Document) -> bytes:
    button = f'<button type="button" aria-label="{Voice(document.lang)("label.copy")}"></button>'
    return webpage(document.title, f"{body(document, button)}\n<script>\n{_COPY}</script>", document.lang).encode()


def body(document: Document, button: str = "", dpi: int = DPI) -> str:
    return "\n".join([f"<h1>{escape(document.title)}</h1>", *(_block(b, button, dpi) for b in document.blocks)])


def escape(text: str) -> str:
    # In its own element, a dollar sign cannot start a formula in a notebook.
    return html_escape(one_line(text)).replace("$", "<span>$</span>")


def _styled(runs: list[Run]) -> str:
    return marked_up(runs, escape, "<i>", "</i>")


def _block(block: Block, button: str, dpi: int) -> str:
    match block:
        case Heading(text, level):
            return f"<h{level + 1}>{escape(text)}</h{level + 1}>"
        case Paragraph(part="cautions"):
            return f'<p class="advice">{_styled(block.runs)}</p>'
        case Paragraph():
            return f"<p>{_styled(block.runs)}{button}</p>"
        case Figure():
            return f"<figure>{picture(block, dpi)}<figcaption>{_styled(runs_of(block.caption))}</figcaption></figure>"
        case PrintedTable():
            return _table(block, button)
    raise TypeError(block)


def picture(figure: Figure, dpi: int) -> str:
    return f'<img alt="{html_escape(one_line(figure.alt))}" src="{data_url("image/png", figure.image("png", dpi))}">'


def paragraph(text: str) -> str:
    return f'<p style="max-width: 60em">{_styled(runs_of(text))}</p>'


def bullets(texts: list[str]) -> str:
    return f'<ul style="max-width: 66em; font-size: 90%">{"".join(f"<li>{escape(text)}</li>" for text in texts)}</ul>'


def bare_table(table: PrintedTable) -> str:
    """For a notebook, which has styles of its own."""
    header, *rows = table.runs()
    body = "".join(_row(table, cells, "td") for cells in rows)
    note = f'<p style="max-width: 75em; font-size: 80%">{_styled(runs_of(table.note))}</p>'
    return (
        f'<table style="margin-left: 0"><thead>{_row(table, header, "th")}</thead><tbody>{body}</tbody></table>{note}'
    )


def _row(table: PrintedTable, cells: list[list[Run]], tag: str) -> str:
    kinds = ("" if place in table.words else ' class="number"' for place in range(len(cells)))
    tagged = (f"<{tag}{kind}>{_styled(cell)}</{tag}>" for cell, kind in zip(cells, kinds, strict=True))
    return f"<tr>{''.join(tagged)}</tr>"


def _table(table: PrintedTable, button: str) -> str:
    header, *rows = table.runs()
    widths = "".join(f'<col style="width: {share:.1%}">' for share in table.layout.shares)
    note = f'<div class="note">{_styled(runs_of(table.note))}</div>' if table.note else ""
    lines = [
        f'<div class="{"short" if len(table.rows) <= 15 else "long"}">',
        f'<div class="scroll"><table class="wide" style="--letters: {sum(table.layout.letters):.0f}">',
        f"<caption>{escape(table.caption)}{button}</caption><colgroup>{widths}</colgroup>",
        f"<thead>{_row(table, header, 'th')}</thead><tbody>",
        *(_row(table, cells, "td") for cells in rows),
        f"</tbody></table></div>{note}</div>",
    ]
    return "\n".join(lines)
