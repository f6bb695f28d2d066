"""What every section of a report reads: the table, the results for one candidate, and the user's words for it."""

from dataclasses import replace
from functools import cached_property

from clusterval.data.table import Table, as_table
from clusterval.errors import one_of
from clusterval.judgement.writer import Writer
from clusterval.report.parts import is_included
from clusterval.results.pairs import POST_HOC
from clusterval.results.results import Results, results_of
from clusterval.settings import Settings
from clusterval.study.study import Study
from clusterval.texts.description import Topic
from clusterval.texts.section import topics_in


class Context(Writer):
    data: Table

    def __init__(self, study: Study, settings: Settings, stored_choice: str | None = None) -> None:
        super().__init__(study, settings, stored_choice)
        self.data = as_table(study.data)
        self.quick = settings.quick
        self.post_hoc = one_of("post_hoc", str(settings.post_hoc or POST_HOC[0]).lower().replace("é", "e"), POST_HOC)
        text = settings.text or next((entry.column for entry in self.data.codebook.having("text")), None)
        self.text = self.data.find(text) if text else None

    @cached_property
    def topics(self) -> list[Topic]:
        return topics_in(self)

    @cached_property
    def numbers(self) -> Results:
        results = results_of(self.study, self.chosen.name, self.quick, self.settings.truth, self.post_hoc)
        return replace(results, topics=self.topics)

    @property
    def printed_cases(self) -> list[str]:
        """The names that a figure may print: only those that the user asked for, by naming an identifier."""
        return self.data.case_names if self.data.id_columns else []

    def wants(self, part: str) -> bool:
        """Whether one of the optional parts is in the document."""
        return is_included(self, part)
