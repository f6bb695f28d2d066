"""The order of a report, and the numbering of its tables and figures."""

from dataclasses import replace
from functools import partial
from typing import Any

from clusterval import plot
from clusterval.catalogue import Voice
from clusterval.data.notes import at_most
from clusterval.plot.rows import MAX_DOTS
from clusterval.prose import meaning, results
from clusterval.prose.cautions import caution
from clusterval.prose.decisions import reading_notes, set_aside
from clusterval.prose.methods import methods
from clusterval.prose.names import candidate_phrase
from clusterval.report import tables
from clusterval.report.document import Block, Document, Figure, Heading, Paragraph, Table
from clusterval.report.references import references
from clusterval.study.analysis import Analysis


class _Composer:
    def __init__(self, analysis: Analysis, say: Voice) -> None:
        self.analysis, self.say = analysis, say
        self.blocks: list[Block] = []
        self.counts = {"table": 0, "figure": 0}

    def heading(self, name: str, level: int = 1) -> None:
        self.blocks.append(Heading(self.say(f"heading.{name}"), level))

    def passage(self, text: str, lead: str = "", table: list[Table] | None = None, figures: Any = ()) -> None:
        """A paragraph, with a last sentence that points to the table and the figures that follow it."""
        exhibits: list[Block] = []
        labels = []
        if table:
            labels.append(label := self._label("table"))
            for part in table:
                key = "label.caption" if part is table[0] else "label.continued"
                exhibits.append(replace(part, caption=self.say(key, label=label, caption=part.caption)))
        for figure in figures:
            labels.append(label := self._label("figure"))
            exhibits.append(replace(figure, caption=self.say("label.caption", label=label, caption=figure.caption)))
        pointer = self.say(f"lead.{lead}", where=labels) if lead else ""
        self.blocks += [Paragraph(f"{text} {pointer}".strip()), *exhibits]

    def figure(self, name: str, subject: Any, *notes: str, **options: Any) -> Figure:
        analysis, say = self.analysis, self.say
        facts = {"name": candidate_phrase(analysis.chosen.name, say), "k": analysis.chosen.k, "dots": MAX_DOTS}
        caption = " ".join(say(f"figure.{key}", **facts) for key in (name, *notes))
        alt = say(f"alt.{name}", score=analysis.silhouette.score, **facts)
        return Figure(name, caption, alt, partial(getattr(plot, name), subject, lang=say.lang, **options))

    def _label(self, kind: str) -> str:
        self.counts[kind] += 1
        return self.say(f"label.{kind}", number=self.counts[kind])


def compose(analysis: Analysis, say: Voice) -> Document:
    page = _Composer(analysis, say)
    page.heading("summary")
    page.passage(results.summary(analysis, say))
    page.heading("methods")
    page.passage(methods(analysis, say))
    page.heading("results")
    _scores(page)
    _meaning(page)
    if analysis.findings:
        page.heading("cautions")
        for finding in analysis.findings:
            page.passage(caution(finding, analysis, say))
    _data_notes(page)
    page.heading("references")
    page.blocks += map(Paragraph, references(analysis))
    return Document(say.lang, say("heading.title"), page.blocks)


def _scores(page: _Composer) -> None:
    analysis, say = page.analysis, page.say
    study, chosen, names = analysis.study, analysis.chosen, analysis.names
    page.heading("choice", 2)
    figures = []
    if len(study.scored) > 1:
        ranged = study.method and analysis.structure and analysis.structure.found is not None
        notes = ["reference"] if ranged else []
        figures.append(page.figure("sweep", study, *notes, choose=chosen.name, quick=analysis.quick))
    if study.tree is not None:
        notes = ["before_kmeans"] if study.method and study.method.name == "ward-kmeans" else []
        figures.append(page.figure("dendrogram", study, *notes, choose=chosen.name, names=names))
    page.passage(results.choice(analysis, say), "candidates", tables.candidates(analysis, say), figures)

    page.heading("clusters", 2)
    notes = ["sampled"] if analysis.silhouette.interval else []
    figures = [page.figure("silhouette", analysis.silhouette, *notes, names=names)]
    if chosen.davies_bouldin:
        figures.append(page.figure("davies_bouldin", chosen.davies_bouldin, names=names))
        notes = ["components"] * (study.points.shape[1] > 2) + ["dots"] * (len(study.points) > MAX_DOTS)
        figures.append(page.figure("scatter", study, *notes, choose=chosen.name, names=names))
    page.passage(results.clusters(analysis, say), "clusters", tables.clusters(analysis, say), figures)
    if len(analysis.stabilities) > 1:
        page.passage("", "near_ties", tables.near_ties(analysis, say))


def _meaning(page: _Composer) -> None:
    analysis, say = page.analysis, page.say
    page.heading("meaning", 2)
    if profile := analysis.profile:
        figure = page.figure("profile", analysis.study, choose=analysis.chosen.name, names=analysis.names)
        table = tables.profile(analysis, profile, say)
        page.passage(meaning.profile_text(analysis, profile, say), "profile", table, [figure])
    if analysis.categories:
        page.passage(meaning.categories_text(analysis.categories, say), "cross", tables.categories(analysis, say))
    if cross := analysis.agreement:
        page.passage(meaning.truth_text(cross, say), "cross", tables.truth(analysis, cross, say))
    page.passage("", "examples", tables.examples(analysis, say))


def _data_notes(page: _Composer) -> None:
    data, say = page.analysis.study.data, page.say
    lines = [say("note.file", name=data.path.name)] if data.path else []
    lines += reading_notes(data, say)
    lines += [
        say("note.set_aside", reason=why, names=at_most(names, 30)) for why, names in set_aside(data, say).items()
    ]
    if lines:
        page.heading("data")
        page.passage(" ".join(lines))
