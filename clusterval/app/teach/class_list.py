"""A class list that is being looked over, before its sheets are made."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from clusterval.app.form.words import FormVoice
from clusterval.data.columns import Column
from clusterval.data.read.files import Upload
from clusterval.data.read.source import Source
from clusterval.errors import InputError
from clusterval.lessons.worksheets.key import Key, new_key
from clusterval.lessons.worksheets.roster import Roster, Row, read_list, roster_of, students_in

_READING = ("sheet", "header", "encoding")
SHOWN_LETTERS = 20


@dataclass(frozen=True)
class ClassList:
    file: Upload
    options: dict[str, Any] = field(default_factory=dict)  # as the command `worksheets` names them
    ticks: dict[str, bool] = field(default_factory=dict)  # those that the teacher changed, by row

    @cached_property
    def source(self) -> Source:
        return read_list(self.file, **{name: self.options.get(name) for name in _READING})

    @cached_property
    def roster(self) -> Roster:
        return roster_of(self.source, self.options.get("id"), self.options.get("name"))

    def changed(self, options: dict[str, Any]) -> Self:
        """With these options. Reading the file in another way resets the chosen columns and the ticks."""
        if not options.keys() & _READING:
            return replace(self, options=self.options | options)
        return replace(self, options=self.options | options | {"id": None, "name": None}, ticks={})

    def ticked(self, line: str, is_on: bool) -> Self:
        return replace(self, ticks=self.ticks | {line: is_on})

    def is_ticked(self, row: Row) -> bool:
        return bool(row.student.id) and self.ticks.get(row.line, row.kind == "student")

    def rows_ticked(self) -> list[Row]:
        return [row for row in self.roster.rows if self.is_ticked(row)]

    def key(self) -> Key:
        return new_key(students_in(self.rows_ticked()), self.options.get("seed") or 0)

    def view(self, say: FormVoice) -> dict[str, Any]:
        """As much as can be read, and what stops the rest."""
        view: dict[str, Any] = {"file": self.file.name}
        try:
            view["sheets"] = self.source.sheets
            view["sheet"] = self.source.sheet
            view["notes"] = [
                say("teach.other_sheets", **note.values) for note in self.source.notes if note.values.get("others")
            ]
            view["columns"] = [[column.name, _with_example(column)] for column in self.source.columns]
            view["id"] = self.roster.ids.name
            view["naming"] = [column.name for column in self.roster.naming]
            view["rows"] = [self._row_view(row) for row in self.roster.rows]
            view["count"] = len(self.rows_ticked())
            students_in(self.rows_ticked())  # it refuses an identifier that stands twice
        except InputError as error:
            view["error"] = say.error(error)
        return view

    def _row_view(self, row: Row) -> dict[str, Any]:
        name = row.student.name if str(row.student) else row.first_cell
        shown = {"line": row.line, "id": row.student.id, "name": name, "kind": row.kind, "is_on": self.is_ticked(row)}
        return shown | {"rest": self._other_cells.get(row.line, "")}

    @cached_property
    def _other_cells(self) -> dict[str, str]:
        """Each row's other cells, which may hold a remark for the teacher, such as "withdrawn"."""
        others = [column for column in self.source.columns if column not in (self.roster.ids, *self.roster.naming)]
        rows = zip(self.source.lines, *(column.text for column in others), strict=True)
        return {str(line): " · ".join(cell[:SHOWN_LETTERS] for cell in cells if cell) for line, *cells in rows}


def _with_example(column: Column) -> str:
    example = next(filter(None, column.text), "")
    return f"{column.name} ({example[:SHOWN_LETTERS]})"
