"""The short document: the paragraph, the table of candidates, one figure and the references."""

from functools import partial
from typing import Any

from clusterval import plot
from clusterval.document.blocks import Block, Document, Figure, Heading, PrintedTable, Sentence
from clusterval.document.compose import with_exhibits
from clusterval.document.references import cited_in
from clusterval.judgement.candidates import columns_of, notes_on
from clusterval.judgement.writer import Writer


def short_document(report: Writer, figure: Figure) -> Document:
    say = report.say
    table = candidates_table(report)
    blocks: list[Block] = [*with_exhibits([Sentence(report.paragraph), table, figure], say)]
    blocks.append(Heading(say("heading.references"), part="references"))
    blocks += cited_in(f"{report.paragraph} {table.note}")
    return Document(say.lang, say("heading.short_title"), blocks)


def candidates_table(report: Writer) -> PrintedTable:
    columns = columns_of(report)
    return report.table_of("candidates", columns, notes_on(report, columns))


def overview(report: Writer, cases: Any) -> Figure:
    """`cases` are the names that the figure may print."""
    say = report.say
    chosen = report.chosen
    caption = [say("figure.overview", k=chosen.k)]
    if report.baseline:
        caption.append(say("figure.baseline"))
    if report.silhouette.interval:
        caption.append(say("figure.sampled"))
    options = {"lang": say.lang, "choose": chosen.name, "names": report.labels, "cases": cases}
    draw = partial(plot.overview, report.study, baseline=report.baseline_score, **options)
    return Figure("overview", " ".join(caption), say("alt.overview", k=chosen.k, score=chosen.score()), draw)
