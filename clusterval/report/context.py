"""What every section reads: the results for one candidate, the user's words for it, and a shorthand to write with."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from clusterval import plot
from clusterval.errors import one_of
from clusterval.judgement.paragraph import paragraph
from clusterval.judgement.subject import Subject
from clusterval.report.document import Figure, Heading, Sentence, Table
from clusterval.report.parts import is_included
from clusterval.settings import Settings
from clusterval.study.outside import given_names
from clusterval.study.pairs import POST_HOC
from clusterval.study.profile import RARE
from clusterval.study.results import Results, results_of
from clusterval.study.study import Study
from clusterval.study.topics.description import Topic, topics_of
from clusterval.study.topics.study import TextStudy

_PARTS = {"summary": "summary", "methods": "methods", "appendix": "appendix", "finding": "cautions"}


class Context(Subject):
    def __init__(self, study: Study, settings: Settings, stored_choice: str | None = None) -> None:
        super().__init__(study, settings, stored_choice)
        self.quick = settings.quick
        self.post_hoc = one_of("post_hoc", str(settings.post_hoc or POST_HOC[0]).lower().replace("é", "e"), POST_HOC)
        text = settings.text or next((entry.column for entry in self.data.codebook.having("text")), None)
        self.text = self.data.find(text) if text else None

    @cached_property
    def paragraph(self) -> str:
        return paragraph(self)

    @cached_property
    def topics(self) -> list[Topic]:
        if not isinstance(self.study, TextStudy):
            return []
        return topics_of(self.study, self.chosen, self.settings.strike, self.settings.restore)

    @cached_property
    def numbers(self) -> Results:
        results = results_of(self.study, self.chosen.name, self.quick, self.settings.truth, self.post_hoc)
        return replace(results, topics=self.topics)

    @cached_property
    def labels(self) -> list[str]:
        """The user's names for the clusters, their value labels, or their keywords. Empty if they have none."""
        numbered = zip(self.chosen.partition.clusters, self.topics, strict=False)
        keywords = [f"{label} {'·'.join(topic.keywords[:2])}".strip() for label, topic in numbered]
        return self.names or given_names(self.study, self.chosen) or keywords

    @property
    def printed_cases(self) -> list[str]:
        """The names that a figure may print: only those that the user asked for, by naming an identifier."""
        return self.data.case_names if self.data.id_columns else []

    def wants(self, part: str) -> bool:
        """Whether one of the optional parts is in the document."""
        return is_included(self, part)

    def level(self, level: Any) -> str:
        return self.say("name.other") if level == RARE else str(level)

    def sentence(self, key: str, /, **values: Any) -> Sentence:
        """A sentence of the catalogue. With `opens=True` it starts a paragraph, as every caution does."""
        section = key.partition(".")[0]
        opens = values.pop("opens", section == "finding")
        return Sentence(self.sentence_of(key, **values), opens, part=_PARTS.get(section, "results"))

    def heading(self, name: str, part: str = "results") -> Heading:
        return Heading(self.say(f"heading.{name}"), 2, part=part)

    def table(self, name: str, header: Any, rows: Any, notes: list[str], words: Any = (0,), **more: Any) -> Table:
        """Short rows are filled out, and columns with no cell filled are dropped."""
        rows = [[*row, *[""] * (len(header) - len(row))] for row in rows]
        kept = [place for place in range(len(header)) if any(row[place] for row in rows)]
        header, *rows = ([line[place] for place in kept] for line in (header, *rows))
        note = self.say("label.note", text=" ".join(notes)) if notes else ""
        words = tuple(new for new, old in enumerate(kept) if old in words)
        return Table(name, self.say(f"table.{name}"), header, rows, words, note, **more)

    def table_of(self, name: str, columns: dict[str, Any], notes: list[str], words: Any = (), **more: Any) -> Table:
        """A table from its columns, each under its key in the catalogue. `words` are those of text, after the first."""
        places = [place for place, key in enumerate(columns) if place == 0 or key in words]
        header = [self.say(f"column.{key}") for key in columns]
        return self.table(name, header, zip(*columns.values(), strict=True), notes, places, **more)

    def figure(self, name: str, *remarks: str, of: Any = None, part: str = "results", **options: Any) -> Figure:
        """The figure that `plot` draws under this name: of the chosen candidate, or `of` an index's result."""
        facts = {"name": self.called(self.chosen), "k": self.chosen.k, "score": self.chosen.score()}
        caption = " ".join(self.say(f"figure.{key}", **facts) for key in (name, *remarks))
        options |= {} if of else {"choose": self.chosen.name}
        draw = partial(getattr(plot, name), of or self.study, lang=self.say.lang, **options)
        return Figure(name, caption, self.say(f"alt.{name}", **facts), draw, part=part)
