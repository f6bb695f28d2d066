"""report.tex, for XeLaTeX. It takes its pictures from figures/."""

import re

from clusterval.document.blocks import Block, Document, Figure, Heading, Paragraph, PrintedTable
from clusterval.document.italics import Run, marked_up, runs_of
from clusterval.wording.letters import one_line

_SPECIAL = {letter: "\\" + letter for letter in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "[": "{[}",  # or a row that starts with one would be read as an option of \\
    "]": "{]}",
    "*": "{*}",
    "-": "-{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "η": r"$\eta$",
    "²": r"\textsuperscript{2}",
    "≥": r"$\ge$",
    "α": r"$\alpha$",
    "χ": r"$\chi$",
    "▲": r"$\uparrow$",
    "▼": r"$\downarrow$",
    "↑": r"$\uparrow$",
    "∞": r"$\infty$",
}
_PREAMBLE = r"""% Compile with XeLaTeX.
\documentclass[a4paper,11pt]{article}
\usepackage[hmargin=25mm,vmargin=25mm]{geometry}
\usepackage{fontspec,graphicx,array,booktabs,longtable,float}
\setcounter{secnumdepth}{0}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.7em}
\setlength{\tabcolsep}{3pt}
\setlength{\LTpost}{2pt}
\sloppy"""


def write(document: Document) -> bytes:
    body = "\n\n".join([rf"{{\LARGE\bfseries {escape(document.title)}\par}}", *map(_block, document.blocks)])
    korean = "\\usepackage{kotex}\n\\linespread{1.25}\n" if re.search("[ㄱ-힣]", body) else ""
    return f"{_PREAMBLE}\n{korean}\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n".encode()


def escape(text: str) -> str:
    escaped = "".join(_SPECIAL.get(letter, letter) for letter in one_line(text))
    return re.sub(r"-\{\}(?!-)", "-", escaped).replace(r"\_", r"\_\allowbreak{}")  # only -- would become a dash


def _styled(runs: list[Run]) -> str:
    return marked_up(runs, escape, r"\textit{", "}")


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"\\{'sub' * (level - 1)}section{{{escape(text)}}}"
        case Paragraph():
            return _styled(block.runs)
        case Figure():
            picture = rf"\includegraphics[width=\linewidth]{{figures/{block.file}.pdf}}"
            caption = rf"{{\small {_styled(runs_of(block.caption))}\par}}"
            return "\n".join([r"\begin{figure}[H]\centering", picture + r"\par", caption, r"\end{figure}"])
        case PrintedTable():
            return _table(block)
    raise TypeError(block)


def _table(table: PrintedTable) -> str:
    columns = "".join(
        rf">{{\ragged{'right' if place in table.words else 'left'}\arraybackslash\hspace{{0pt}}}}"
        rf"p{{\dimexpr {share - 0.0001:.4f}\linewidth-2\tabcolsep}}"
        for place, share in enumerate(table.layout.shares)
    )
    end = r" \\*" if len(table.rows) <= 15 else r" \\"  # a short table stays on one page
    header, *rows = (" & ".join(map(_styled, line)) + end for line in table.runs())
    caption = rf"\multicolumn{{{len(table.header)}}}{{@{{}}l@{{}}}}{{\small {escape(table.caption)}}} \\"
    head = rf"\toprule {header} \midrule"
    start = rf"{{\fontsize{{{table.layout.points - 0.5}}}{{11}}\selectfont\begin{{longtable}}{{{columns}}}"
    heads = [rf"{caption} {head} \endfirsthead", rf"{head} \endhead \bottomrule \endfoot"]
    return "\n".join([start, *heads, *rows, rf"\end{{longtable}}{_styled(runs_of(table.note))}\par}}"])
