"""From the sections' blocks to a document: parts in order, sentences into paragraphs, numbered exhibits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clusterval.document.blocks import (
    Block,
    Blocks,
    Document,
    Fact,
    Figure,
    Heading,
    Label,
    Paragraph,
    PrintedTable,
    Sentence,
)
from clusterval.document.references import cited_in
from clusterval.wording.catalogue import Voice, templates

ORDER = ("summary", "methods", "results", "references", "appendix", "cautions", "data")
RESULTS_FIRST = ("summary", "results", "methods", *ORDER[3:])  # for a manager, rather than an examiner


def compose(blocks: list[Block], say: Voice, results_first: bool) -> Document:
    numbers: Counter[str] = Counter()
    composed = [block for block in blocks if block.part == "glance"]  # it opens the document, and has no number
    for part in RESULTS_FIRST if results_first else ORDER:
        own: list[Block] = []
        for passage in _passages([block for block in blocks if block.part == part and not isinstance(block, Fact)]):
            own += _paragraph_with_exhibits(passage, numbers, say)
        if part == "references":
            manuscript = [block for block in blocks if isinstance(block, Sentence) and block.part != "cautions"]
            own += cited_in(" ".join(sentence.text for sentence in manuscript))
        if own:
            composed += [Heading(say(f"heading.{part}"), part=part), *own]
    return Document(say.lang, say("heading.title"), composed)


def with_exhibits(passage: list[Block], say: Voice) -> Blocks:
    """One paragraph with its tables and figures, which are the only ones of their document."""
    return _paragraph_with_exhibits(passage, Counter(), say)


def _passages(blocks: list[Block]) -> Iterator[list[Block]]:
    """Each is a heading if it has one, the sentences of a paragraph, and the tables and figures that follow them."""
    passage: list[Block] = []
    for block in blocks:
        last = passage[-1] if passage else None
        is_closed = isinstance(last, PrintedTable | Figure) or (isinstance(last, Sentence) and last.closes)
        is_bare_heading = len(passage) == 1 and isinstance(passage[0], Heading)
        opens = isinstance(block, Sentence) and (block.opens or is_closed) and not is_bare_heading
        if isinstance(block, Heading) or opens:
            yield passage
            passage = []
        passage.append(block)
    yield passage


def _paragraph_with_exhibits(passage: list[Block], numbers: Counter[str], say: Voice) -> Blocks:
    """Under a heading, the paragraph opens by naming its first exhibit. It names the others at its end."""
    headings = [block for block in passage if isinstance(block, Heading)]
    body = " ".join(block.text for block in passage if isinstance(block, Sentence))
    lead = ""
    pointers = []
    labels = []
    exhibits: list[Block] = []
    for block in passage:
        if not isinstance(block, PrintedTable | Figure):
            continue
        kind = "table" if isinstance(block, PrintedTable) else "figure"
        numbers[kind] += 1
        label = say(f"label.{kind}", number=numbers[kind])
        labels.append(Label(label, say(f"label.{kind}_counter"), numbers[kind]))
        if block.name not in templates(say.lang)[f"to_{kind}"]:
            pointers.append(say("label.pointer", label=label, title=block.caption.partition(". ")[0].rstrip(".")))
        elif headings and not exhibits:
            lead = say(f"to_{kind}.{block.name}", label=label)
        else:
            pointers.append(say(f"to_{kind}.{block.name}", label=label))
        exhibits += _captioned(replace(block, label=labels[-1]), label, say)
    if body or exhibits:  # a heading goes with its parts, if all of them were omitted
        yield from headings
        yield Paragraph(body, lead, " ".join(pointers), labels=tuple(labels), part=passage[0].part)
        yield from exhibits


def _captioned(exhibit: PrintedTable | Figure, label: str, say: Voice) -> Blocks:
    pieces: Sequence[PrintedTable | Figure] = exhibit.pieces() if isinstance(exhibit, PrintedTable) else [exhibit]
    for place, piece in enumerate(pieces):
        key = "label.continued" if place else "label.caption"
        yield replace(piece, caption=say(key, label=label, caption=exhibit.caption))
