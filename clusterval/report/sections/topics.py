"""Clusters of texts: the table of topics, examples that cover each, and small groups buried in them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from clusterval.names import quotation, with_values
from clusterval.report.document import Block, Fact, Table
from clusterval.report.subject import Subject
from clusterval.rounding import fixed, percent
from clusterval.study.topics import Topics
from clusterval.text.corpus import Corpus
from clusterval.text.masking import MASK
from clusterval.text.model import Model

MANY_TOPICS = 20  # the examples of more go to the appendix
MAX_BURIED = 6


def section(report: Subject) -> Iterator[Block]:
    corpus, topics = report.data.corpus, report.topics
    if not corpus or not topics:
        return
    if isinstance(corpus.encoder, Model):
        yield report.sentence("methods.model", model=corpus.encoder.name, count=topics.points.shape[1])
    else:
        yield report.sentence("methods.ngrams", count=topics.points.shape[1])
    yield report.sentence("methods.text_limits")
    yield Fact("keywords", dict(zip(report.partition.clusters, report.keywords, strict=True)))

    sizes = np.array([corpus.copies[rows].sum() for rows in report.partition.members()])
    largest = np.argsort(-sizes, kind="stable")[:3]
    shares = [percent(sizes[topic] / corpus.copies.sum()) for topic in largest]
    yield report.sentence("summary.topics", topics=with_values([report.titles[t] for t in largest], shares, report.say))
    yield report.heading("topics")
    yield report.sentence("results.topics", k=report.chosen.k, rows=report.count(sizes.sum()))
    yield _topics(report, corpus, topics, sizes)
    yield from _buried(report, corpus, topics)
    many = report.chosen.k > MANY_TOPICS
    part = "appendix" if many else "results"
    yield replace(report.sentence("results.topic_examples", opens=True), part=part)
    yield _examples(report, topics, 2 if many else 3, part)


def _topics(report: Subject, corpus: Corpus, topics: Topics, sizes: np.ndarray) -> Table:
    say, s, members = report.say, report.silhouette, report.partition.members()
    titles = dict(zip(s.partition.clusters, report.titles, strict=True))
    columns = {
        say("column.topic"): report.titles if report.names else list(map(str, s.partition.clusters)),
        say("column.keywords"): [", ".join(words) for words in report.keywords],
        say("column.texts"): [f"{size:,}" for size in sizes],
        say("column.share"): [percent(size / corpus.copies.sum()) for size in sizes],
        say("column.silhouette"): list(map(fixed, s.by_cluster)),
        say("column.confused"): [_confused_with(s.neighbor[rows], s.values[rows], titles) for rows in members],
        say("column.example"): [quotation(topics.texts[topics.central(rows)], 90) for rows in members],
    }
    return report.table("topics", columns, [say("table.note_topics")], (0, 1, 5, 6))


def _confused_with(neighbors: np.ndarray, values: np.ndarray, titles: dict) -> str:
    """The commonest neighbour of the weaker half of the texts."""
    return titles[Counter(neighbors[values <= np.nanmedian(values)]).most_common(1)[0][0]]


def _examples(report: Subject, topics: Topics, count: int, part: str) -> Table:
    say, s, ids = report.say, report.silhouette, report.data.printed_ids
    titles = dict(zip(s.partition.clusters, report.titles, strict=True))
    rows = []
    for title, members in zip(report.titles, report.partition.members(), strict=True):
        shown = {row: say("name.stands_for", share=f"{share:.0%}") for row, share in topics.examples(members, count)}
        for row in members[np.argsort(s.values[members])[: count - 1]]:
            if not np.isnan(s.values[row]):
                shown.setdefault(row, say("name.borders_on", topic=titles[s.neighbor[row]]))
        rows += [
            ["" if n else title, kind, ids[row], quotation(topics.texts[row], 140)]
            for n, (row, kind) in enumerate(shown.items())
        ]
    notes = [say("table.note_masked")] if any(MASK in text for text in topics.texts) else []
    header = [say("column.topic"), say("column.kind"), ids.name or say("column.row"), say("column.text")]
    columns = zip(header, zip(*rows, strict=True), strict=True)
    return report.table("topic_examples", columns, notes, (0, 1, 2, 3), part=part)


def _two_examples(topics: Topics, rows: np.ndarray) -> str:
    return " / ".join(quotation(topics.texts[row], 90) for row, _ in topics.examples(rows, 2))


def _buried(report: Subject, corpus: Corpus, topics: Topics) -> Iterator[Block]:
    found = []
    if not report.structure or report.structure.verdict != "none":  # even shuffled words form tight knots
        for cluster, members in enumerate(report.partition.members()):
            for rows, silhouette in topics.buried(members):
                found.append((cluster, rows, silhouette))
    found = sorted(found, key=lambda group: -group[2])[:MAX_BURIED]
    facts = [
        {"cluster": report.partition.clusters[c], "texts": corpus.copies[rows].sum(), "keywords": topics.keywords(rows)}
        for c, rows, _ in found
    ]
    yield Fact("buried", facts)
    if found:
        say = report.say
        columns = {
            say("column.within"): [report.titles[cluster] for cluster, _, _ in found],
            say("column.keywords"): [", ".join(group["keywords"]) for group in facts],
            say("column.texts"): [f"{group['texts']:,}" for group in facts],
            say("column.example"): [_two_examples(topics, rows) for _, rows, _ in found],
        }
        yield report.sentence("results.buried", opens=True, count=len(found))
        yield report.table("buried", columns, [], (0, 1, 3))
