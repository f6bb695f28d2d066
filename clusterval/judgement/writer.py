"""A shorthand to write with: sentences of the catalogue, tables and figures, each on the candidate described."""

from functools import cached_property, partial
from typing import Any

from clusterval import plot
from clusterval.document.blocks import Figure, Heading, PrintedTable, Sentence
from clusterval.judgement.paragraph import paragraph
from clusterval.judgement.subject import Subject
from clusterval.study.profile import RARE

_PARTS = {"summary": "summary", "methods": "methods", "appendix": "appendix", "finding": "cautions"}


class Writer(Subject):
    @cached_property
    def paragraph(self) -> str:
        return paragraph(self)

    def level(self, level: Any) -> str:
        return self.say("name.other") if level == RARE else str(level)

    def sentence(self, key: str, /, **values: Any) -> Sentence:
        """A sentence of the catalogue. With `opens=True` it starts a paragraph, as every caution does."""
        section = key.partition(".")[0]
        opens = values.pop("opens", section == "finding")
        return Sentence(self.sentence_of(key, **values), opens, part=_PARTS.get(section, "results"))

    def heading(self, name: str, part: str = "results") -> Heading:
        return Heading(self.say(f"heading.{name}"), 2, part=part)

    def table(
        self, name: str, header: Any, rows: Any, notes: list[str], words: Any = (0,), **more: Any
    ) -> PrintedTable:
        """Short rows are filled out, and columns with no cell filled are dropped."""
        rows = [[*row, *[""] * (len(header) - len(row))] for row in rows]
        kept = [place for place in range(len(header)) if any(row[place] for row in rows)]
        header, *rows = ([line[place] for place in kept] for line in (header, *rows))
        note = self.say("label.note", text=" ".join(notes)) if notes else ""
        words = tuple(new for new, old in enumerate(kept) if old in words)
        return PrintedTable(name, self.say(f"table.{name}"), header, rows, words, note, **more)

    def table_of(
        self, name: str, columns: dict[str, Any], notes: list[str], words: Any = (), **more: Any
    ) -> PrintedTable:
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
