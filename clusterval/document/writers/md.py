"""report.md, which shows the pictures in figures/."""

from clusterval.document.blocks import Block, Document, Figure, Heading, Paragraph, PrintedTable
from clusterval.document.italics import Run, marked_up, runs_of
from clusterval.wording.letters import markdown_text as escape


def write(document: Document) -> bytes:
    return ("\n\n".join([f"# {escape(document.title)}", *map(_block, document.blocks)]) + "\n").encode()


def _styled(runs: list[Run]) -> str:
    return marked_up(runs, escape, "*", "*")


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * (level + 1)} {escape(text)}"
        case Paragraph():
            return _styled(block.runs)
        case Figure():
            alt = escape(block.alt.replace("[", "(").replace("]", ")"))
            return f"![{alt}](figures/{block.file}.png)\n\n{_styled(runs_of(block.caption))}"
        case PrintedTable():
            return f"{escape(block.caption)}\n\n{table(block)}"
    raise TypeError(block)


def table(block: PrintedTable) -> str:
    header, *rows = ([_styled(cell) for cell in line] for line in block.runs())
    rule = [":--" if place in block.words else "--:" for place in range(len(header))]
    lines = "\n".join(f"| {' | '.join(line)} |" for line in (header, rule, *rows))
    return "\n\n".join(filter(None, [lines, _styled(runs_of(block.note))]))
