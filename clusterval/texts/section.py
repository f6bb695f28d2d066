"""Clusters of texts: the topics with their sizes, their subtopics, and whole texts only if they were asked for."""

from clusterval.data.table import as_table
from clusterval.document.blocks import Blocks, Fact
from clusterval.errors import at_most
from clusterval.judgement.writer import Writer
from clusterval.naming import with_values
from clusterval.study.study import Study
from clusterval.texts.description import MIN_SUBTOPIC, Topic, topics_of
from clusterval.texts.keywords import MIN_WRITERS
from clusterval.texts.people import writer_column
from clusterval.texts.study import NEAR_TIE, TextStudy
from clusterval.wording.masking import quotation
from clusterval.wording.rounding import fixed, percent

SMALL_SHARE = 0.3  # of its topic, for a subtopic that record.json also lists as buried
LARGEST = 3  # topics that the summary names
MAX_TIES = 8  # that a sentence lists
WORD_COLUMNS = (0, 1, 4)


def topics_in(report: Writer) -> list[Topic]:
    """With the words that the user struck and restored. Empty unless the study is of texts."""
    if not isinstance(report.study, TextStudy):
        return []
    return topics_of(report.study, report.chosen, report.settings.strike, report.settings.restore)


def section(report: Writer) -> Blocks:
    if not report.data.kind.has_topics:
        return
    topics = topics_in(report)
    order = sorted(range(len(topics)), key=lambda place: -topics[place].rows)
    titled = [(report.titles[place], topics[place]) for place in order]
    yield from _methods(report)
    yield from _facts(report)
    yield from _summary(report, titled)
    yield from _glance(report, titled)
    yield report.heading("topics")
    yield report.sentence("results.topics", k=report.chosen.k, rows=report.count(sum(report.chosen.sizes)))
    yield report.figure("sizes", names=report.labels)
    yield from _subtopics(report, titled)
    if report.settings.quote:
        yield from _examples(report, titled)
    yield report.sentence("finding.read_keywords")


def modularity_sentences(report: Writer, study: Study) -> Blocks:
    """Which k scored highest, and which others are too close to call."""
    best = study.ranking[0]
    yield report.sentence("results.modularity", name=report.called(best), score=fixed(study.modularity[best.name], 3))
    if ties := study.near_ties(best):
        ties = sorted(ties, key=lambda candidate: candidate.k)
        names = at_most(list(map(report.called, ties)), MAX_TIES)
        lowest = min(study.modularity[tie.name] for tie in ties)
        yield report.sentence("results.modularity_ties", names=names, margin=NEAR_TIE, lowest=fixed(lowest, 3))


def _methods(report: Writer) -> Blocks:
    model = as_table(report.data).corpus.encoder.model
    dimensions = report.data.features.shape[1]
    if model:
        yield report.sentence("methods.model", model=model.name, count=dimensions)
    else:
        yield report.sentence("methods.ngrams", count=dimensions)
    yield report.sentence("methods.text_limits")
    if any(topic.is_flood for topic in topics_in(report)):
        yield report.sentence("methods.floods")
    if report.study.by_modularity and report.chosen.partition.n_noise:
        yield report.sentence("methods.no_topic")
    if writer := writer_column(as_table(report.data)):
        yield report.sentence("methods.keywords_by_writers", least=MIN_WRITERS, column=writer.name)
    else:
        yield report.sentence("methods.keywords_by_texts", least=MIN_WRITERS)
    yield report.sentence("methods.common_words")
    if not all(topic.has_list for topic in topics_in(report)):
        yield report.sentence("methods.no_word_list")
        yield report.sentence("finding.no_word_list")
    if report.settings.strike or report.settings.restore:
        yield report.sentence("methods.keywords_edited")


def _summary(report: Writer, titled: list[tuple[str, Topic]]) -> Blocks:
    titles = [title for title, _ in titled[:LARGEST]]
    shares = [_share(report, topic.rows) for _, topic in titled[:LARGEST]]
    yield report.sentence("summary.topics", topics=with_values(titles, shares, report.say))
    for phrase, topic in zip(report.phrases, topics_in(report), strict=True):
        if topic.is_flood:
            rows = report.count(topic.rows)
            yield report.sentence("summary.flood", topic=phrase, rows=rows, share=_share(report, topic.rows))


def _glance(report: Writer, titled: list[tuple[str, Topic]]) -> Blocks:
    rows = [[title, *_cells(report, topic)] for title, topic in titled]
    if noise := report.chosen.partition.n_noise:
        rows.append([report.say("name.no_topic"), "", f"{noise:,}", _share(report, noise)])
    yield report.table("topics", _header(report), rows, [report.say("table.note_topics")], WORD_COLUMNS, part="glance")


def _subtopics(report: Writer, titled: list[tuple[str, Topic]]) -> Blocks:
    """Those without a keyword share a line, so that the lines of a topic add up to it."""
    rows = []
    is_complete = True
    for title, topic in titled:
        lines = [_cells(report, part) for part in topic.subtopics if part.keywords]
        rest = sum(part.rows for part in topic.subtopics if not part.keywords)
        if lines and rest:
            lines.append([report.say("name.no_keyword"), f"{rest:,}", _share(report, rest)])
        rows += [["" if place else title, *line] for place, line in enumerate(lines)]
        is_complete = is_complete and bool(lines)
    if rows:
        notes = [] if is_complete else [report.say("table.note_undivided", least=2 * MIN_SUBTOPIC)]
        yield report.sentence("results.subtopics", opens=True)
        yield report.table("subtopics", _header(report), rows, notes, WORD_COLUMNS)


def _examples(report: Writer, titled: list[tuple[str, Topic]]) -> Blocks:
    texts = as_table(report.data).corpus.texts
    rows = [[title, quotation(texts[text])] for title, topic in titled for text in topic.examples]
    header = [report.say("column.topic"), report.say("column.text")]
    yield report.sentence("results.topic_examples", opens=True)
    yield report.table("topic_examples", header, rows, [report.say("table.note_masked")], (0, 1))


def _header(report: Writer) -> list[str]:
    return [report.say(f"column.{key}") for key in ("topic", "keywords", "texts", "share", "phrases")]


def _cells(report: Writer, topic: Topic) -> list[str]:
    phrases = [report.say("name.repeated", n=topic.rows)] if topic.is_flood else []
    phrases += topic.phrases
    return [", ".join(topic.keywords), f"{topic.rows:,}", _share(report, topic.rows), " / ".join(phrases)]


def _share(report: Writer, rows: int) -> str:
    return percent(rows / report.data.rows_used)


def _facts(report: Writer) -> Blocks:
    labelled = dict(zip(report.chosen.partition.clusters, topics_in(report), strict=True))
    subtopics = []
    buried = []
    for label, topic in labelled.items():
        for part in topic.subtopics:
            fact = {"cluster": label, "texts": part.rows, "keywords": part.keywords}
            subtopics.append(fact)
            if part.keywords and part.rows <= SMALL_SHARE * topic.rows:
                buried.append(fact)
    yield Fact("texts_sorted", as_table(report.data).corpus.is_sorted)
    yield Fact("keywords", {str(label): topic.keywords for label, topic in labelled.items()})
    yield Fact("floods", [label for label, topic in labelled.items() if topic.is_flood])
    yield Fact("subtopics", subtopics)
    yield Fact("buried", buried)
