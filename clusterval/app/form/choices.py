"""One file and all that the user has chosen for it, as a value: every action returns a new one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from clusterval.app.form.fingerprint import headings_of
from clusterval.app.form.named import NamedClusters
from clusterval.data.codebook import Entry
from clusterval.data.read.files import Upload
from clusterval.data.suggest.draft import Draft
from clusterval.errors import Flag, InputError
from clusterval.pipeline import Pipeline
from clusterval.progress import OnProgress
from clusterval.settings import STAGES, Settings, options

# These options have no control of their own: the codebook or the cards set them, or the form does without.
_NOT_OPTIONS = ("codebook", "columns", "exclude", "text", "missing", "features", "model", "quick")
_WORDED = ("choose", "names", "reason")
OPTIONS = tuple(
    option.name
    for option in options(*STAGES)
    if option.metadata["recorded"] and option.name not in (*_NOT_OPTIONS, *_WORDED)
)
LAYOUT = ("sheet", "header", "encoding", "delimiter")
# The options that name rows or columns. They hold for one layout only, and are put aside while another is in use.
_NAMING_CELLS = (
    *(option.name for option in options("log") if option.name in OPTIONS),
    *("keep_rows", "drop_rows", "drop_where", "labels", "truth", "id", "writer", "fill_down", "log"),
)
_FOR_THE_DRAFT = tuple(option.name for option in options("open", "log", "suggest"))

Edits = Mapping[str, Mapping[str, Any]]  # by column, cells of the codebook


@dataclass(frozen=True)
class Doubt:
    code: str
    column: str


@dataclass(frozen=True)
class PutAside:
    """What was chosen for the rows and columns of a sheet or a layout that is not the one in use."""

    options: Mapping[str, Any] = field(default_factory=dict)
    edits: Edits = field(default_factory=dict)

    @property
    def leaves_rows_out(self) -> bool:
        return bool(self.options.get("drop_rows") or self.options.get("drop_where"))


@dataclass(frozen=True, eq=False)
class Choices:
    """The user's choices. Two pipelines keep an edit of one column from changing what we suggest for another.

    The first makes our suggestion from the options. The second is given that whole suggestion as its codebook, with
    the edits written in. There, a line with something under `why` counts as seen, and is taken as it stands.
    """

    suggestion: Pipeline  # the options alone, with our own codebook
    pipeline: Pipeline  # the same with the user's edits
    edits: Edits = field(default_factory=dict)
    later_flags: tuple[Flag, ...] = ()  # the doubts that an edit raised
    answered: frozenset[Doubt] = frozenset()
    choose: str | None = None  # the candidate that the user picked
    named: tuple[NamedClusters, ...] = ()  # the latest last
    put_aside: Mapping[str, PutAside] = field(default_factory=dict)  # by the key of a layout

    @classmethod
    def of(cls, file: Upload | pd.DataFrame, on_progress: OnProgress = None) -> "Choices":
        """A file for which nothing has been chosen yet."""
        pipeline = Pipeline(file, Settings(yes=True), on_progress)
        return cls(pipeline, pipeline)

    @property
    def file(self) -> Upload | pd.DataFrame:
        return self.pipeline.data

    @property
    def name(self) -> str:
        return self.file.name if isinstance(self.file, Upload) else "DataFrame"

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self.pipeline.settings, name) for name in OPTIONS}

    @property
    def suggested(self) -> Draft:
        return self.suggestion.draft

    @property
    def draft(self) -> Draft:
        return self.pipeline.draft

    def changed(self, given: Mapping[str, Any]) -> "Choices":
        """With these options of the command. A change that leads to an error stands, so that it can be corrected."""
        changes = {name: value for name, value in given.items() if name in OPTIONS}
        changes = {name: value for name, value in changes.items() if value != self.options[name]}
        if layout := {name: value for name, value in changes.items() if name in LAYOUT}:
            return self._laid_out(layout).changed(given)
        suggestion = self.suggestion.change(**changes)
        if self.edits and not changes.keys() & set(_FOR_THE_DRAFT):
            return replace(self, suggestion=suggestion, pipeline=self.pipeline.change(**changes))
        is_other_table = changes.get("by", self.options["by"]) != self.options["by"]  # a log has columns of its own
        return replace(self, suggestion=suggestion).with_edits({} if is_other_table else self.edits)

    def _laid_out(self, layout: Mapping[str, Any]) -> "Choices":
        """With the file read in another way, and with what was chosen when it was last read so."""
        put_aside = dict(self.put_aside)
        chosen = {name: self.options[name] for name in _NAMING_CELLS if self.options[name] is not None}
        if chosen or self.edits:
            put_aside[_layout_key(self.suggestion)] = PutAside(chosen, self.edits)
        suggestion = self.suggestion.change(**layout)
        earlier = put_aside.pop(_layout_key(suggestion), PutAside())
        suggestion = suggestion.change(**{name: earlier.options.get(name) for name in _NAMING_CELLS})
        is_other_table = suggestion.settings.by != self.options["by"]
        edits = earlier.edits if is_other_table else self.edits
        return replace(self, suggestion=suggestion, put_aside=put_aside).with_edits(edits)

    def with_edits(self, edits: Edits) -> "Choices":
        """With these edits in place of its own. If they do not suit the file, its draft raises the error."""
        choices = replace(self, edits=edits, pipeline=self.suggestion)
        try:
            if edits:
                choices = choices._handed_back()
                choices = choices._with_new_doubts()
        except InputError:
            pass  # the step shows it, beside the controls that can mend it
        return choices

    def edited(self, edits: Edits) -> "Choices":
        """With more cells of the codebook filled in. An edit that the codebook refuses raises its error."""
        entries = {entry.column: entry for entry in self.draft.codebook.entries}
        merged = dict(self.edits)
        for column, cells in edits.items():
            unseen = {} if entries[column].type else {"why": ""}  # so that its values are now looked at for doubts
            merged[column] = {**merged.get(column, {}), **unseen, **_as_cells(cells)}
        return replace(self, edits=merged)._handed_back()._with_new_doubts()

    def replaying(self, record: dict[str, Any] | None) -> "Choices":
        """With the file read as this stored report read it."""
        if record is None and self.suggestion.settings.replay is None:
            return self
        return replace(self, suggestion=self.suggestion.change(replay=record)).with_edits(self.edits)

    def answering(self, doubts: Iterable[Doubt]) -> "Choices":
        return replace(self, answered=self.answered | frozenset(doubts))

    def lightened(self) -> "Choices":
        """The same choices, without the results that take memory."""
        codebook = self.pipeline.settings.codebook  # to give a setting again, even unchanged, forgets its results
        return replace(
            self, suggestion=self.suggestion.change(codebook=None), pipeline=self.pipeline.change(codebook=codebook)
        )

    def _handed_back(self) -> "Choices":
        """Our whole suggestion goes back to the pipeline with the edits, so that an edit changes no other line."""
        lines = []
        for entry in self.suggested.codebook.entries:
            lines.append({**entry.fields(), "why": "seen", **self.edits.get(entry.column, {})})
        items = Counter(line["scale"] for line in lines)
        for line in lines:
            if line["scale"] and items[line["scale"]] == 1:  # the last item of a scale is a plain column again
                line.update(scale="", reverse="")
        return replace(self, pipeline=self.suggestion.change(codebook=pd.DataFrame(lines)))

    def _with_new_doubts(self) -> "Choices":
        """A column that comes into use may raise doubts. Our answers to them become edits, which the user can undo."""
        flagged = [entry for entry in self.draft.codebook.entries if entry.flags]
        if not flagged:
            return self
        edits = {**self.edits, **{entry.column: entry.fields() for entry in flagged}}
        flags = [flag for entry in flagged for flag in entry.flags if flag not in self.later_flags]
        return replace(self, edits=edits, later_flags=(*self.later_flags, *flags))._handed_back()


def _layout_key(pipeline: Pipeline) -> str:
    """Identifies a layout by the table that it reads, since different options can read the same table."""
    try:
        file = pipeline.file
    except InputError:
        return "unreadable"
    return f"{file.sheet}/{headings_of(file)}/{file.lines[:1].tolist()}/{len(file.lines)}"


def _as_cells(cells: Mapping[str, Any]) -> dict[str, str]:
    """The page's lists and ticks, written as the text of a codebook's cells."""
    data: dict[str, Any] = {name: value for name, value in cells.items() if not isinstance(value, str)}
    if "values" in data:
        data["values"] = tuple((str(code), str(words)) for code, words in data["values"])
    if "missing" in data:
        data["missing"] = tuple(data["missing"])
    written = Entry("", **data).fields()
    return {name: written[name] if name in data else value for name, value in cells.items()}
