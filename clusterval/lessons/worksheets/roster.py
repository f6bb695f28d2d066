"""The students of a class list. A column is taken only if its heading is plain; any doubt goes to the teacher."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_lowercase
from typing import Any, Literal

from clusterval.data.columns import Column, find_column
from clusterval.data.read.files import Upload
from clusterval.data.read.header import PREAMBLE
from clusterval.data.read.source import Source, read_grid, read_source
from clusterval.errors import InputError, Note, at_most
from clusterval.wording.spelling import name_key

MAX_STUDENTS = 300
SHOWN_LETTERS = 30
STUDENT_NUMBER = r"학번|학생번호|학적번호|수험번호|student(id|no|number|idnumber)|id(number|번호)|sisuserid|matric\w*"
ACCOUNT = r"id|identifier|아이디|(user|login|사용자|로그인)(id|name|명)"
NAME = r"이름|성명|학생명|(student|full|first|given|fore)?names?|student"
FAMILY_NAME = r"성|(last|family|sur)name"
_ID = f"{STUDENT_NUMBER}|{ACCOUNT}"
_TRAITS: tuple[Callable[[str], bool], ...] = (  # of identifiers; a section's title lacks one that most have
    str.isdigit,
    str.isascii,
    lambda text: any(map(str.isdigit, text)),
    lambda text: " " not in text,
)
Kind = Literal["student", "total", "no_id", "odd_id"]
_TOTAL = re.compile(r"(total|points possible|(sub)total|[합소] ?계|총계|총 ?\d+ ?명)(\W.*)?", re.I)


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()


@dataclass(frozen=True)
class Row:
    line: str  # its number in the file, with a letter in the blocks after the first
    student: Student
    first_cell: str
    kind: Kind  # as it seems; an odd one is written unlike most


@dataclass(frozen=True)
class Roster:
    ids: Column
    naming: list[Column]
    rows: list[Row]
    blocks: list[Column]  # the identifiers of each block, if the list is printed in several side by side


def read_roster(
    path: Path, id: str | None = None, name: str | None = None, drop_rows: str | None = None, **reading: Any
) -> tuple[list[Student], list[Note]]:
    """The students, and a note of each decision."""
    source = read_list(path, **reading)
    roster = roster_of(source, id, name)
    dropped = re.findall(r"\d+[b-z]?", drop_rows or "")
    skipped = [row for row in roster.rows if row.line in dropped or row.kind == "total"]
    kept = [row for row in roster.rows if row.line not in dropped and row.kind != "total"]

    doubts = ("no_id", "odd_id") if drop_rows is None else ("no_id",)
    if doubtful := [row for row in kept if row.kind in doubts]:
        rows = [f"{row.line} ({str(row.student)[:SHOWN_LETTERS]})" for row in doubtful]
        numbers = ",".join(row.line for row in doubtful)
        raise InputError("roster_odd", column=roster.ids.name, rows=rows, numbers=numbers)

    notes = [*source.notes, Note("roster_id", {"column": [column.name for column in roster.blocks]})]
    if roster.naming:
        notes.append(Note("roster_names", {"columns": [column.name for column in roster.naming]}))
    else:
        notes.append(Note("roster_no_names"))
    if skipped:
        rows = [f"{row.line} ({row.first_cell[:SHOWN_LETTERS]})" for row in skipped]
        notes.append(Note("roster_skipped", {"rows": rows}))
    return students_in(kept), notes


def read_list(file: Path | Upload, header: int | None = None, **layout: Any) -> Source:
    """The headings are in the first row that names a column of identifiers, whatever stands above it."""
    source = read_source(file, header, **layout)
    if header is not None or source.headings is None or headed(source.columns, _ID):
        return source
    rows = read_grid(file, **layout).rows(slice(PREAMBLE))
    lines = [line for line, cells in enumerate(rows, 1) if any(re.fullmatch(_ID, _plain(cell)) for cell in cells)]
    return read_source(file, lines[0], **layout) if lines else source


def roster_of(source: Source, id: str | None = None, name: str | None = None) -> Roster:
    """Every row of the list, with what it seems to be."""
    columns = source.columns
    ids = id_column(columns, id)
    naming = headed(columns, NAME)[:1] + headed(columns, FAMILY_NAME)[:1]
    if name:
        is_one_heading = any(column.name == name for column in columns)
        naming = [find_column(part, columns) for part in ([name] if is_one_heading else name.split(","))]
    naming = [column for column in naming if column is not ids]

    blocks = [ids, *(column for column in columns if _goes_on(column, ids, columns))]
    rows = []
    for letter, block in zip(["", *ascii_lowercase[1:]], blocks, strict=False):
        shift = columns.index(block) - columns.index(ids)
        places = [columns.index(column) + shift for column in naming]
        own_naming = [columns[place] for place in places if place < len(columns)]
        for place, line in enumerate(source.lines):
            student = Student(block.text[place], _full_name(own_naming, place, naming))
            first_cell = next((column.text[place] for column in columns[shift:] if column.text[place]), "")
            if str(student) or not letter:
                rows.append(Row(f"{line}{letter}", student, first_cell, "student"))
    usual = [trait for trait in _TRAITS if 2 * sum(trait(row.student.id) for row in rows) >= len(rows)]
    if rows and _is_long_number(rows[0].student.id):  # a later section may have its columns in another order
        usual.append(_is_long_number)
    return Roster(ids, naming, [replace(row, kind=_kind(row, usual)) for row in rows], blocks)


def _goes_on(column: Column, ids: Column, columns: list[Column]) -> bool:
    """Whether it starts another block: it has the same heading and other identifiers, and is not the next column."""
    is_apart = columns.index(column) > columns.index(ids) + 1
    return is_apart and _plain(column.name) == _plain(ids.name) and not set(column.text) <= {"", *ids.text}


def _is_long_number(text: str) -> bool:
    return text.isdigit() and len(text) >= 5


def _kind(row: Row, usual: list[Callable[[str], bool]]) -> Kind:
    if (_TOTAL.fullmatch(row.first_cell) and not _is_long_number(row.student.id)) or not str(row.student):
        return "total"
    if not row.student.id:
        return "no_id"
    return "student" if all(trait(row.student.id) for trait in usual) else "odd_id"


def students_in(rows: list[Row]) -> list[Student]:
    """The class, if each of these rows has an identifier of its own."""
    students = {}
    for row in rows:
        if row.student.id in students:
            raise InputError("roster_twice", id=row.student.id, row=row.line)
        students[row.student.id] = row.student
    if not 1 <= len(students) <= MAX_STUDENTS:
        raise InputError("roster_size", count=len(students), limit=MAX_STUDENTS)
    return list(students.values())


def headed(columns: list[Column], words: str) -> list[Column]:
    """The columns whose heading is one of the words."""
    return [column for column in columns if re.fullmatch(words, _plain(column.name))]


def _plain(heading: str) -> str:
    """Without case, spaces, punctuation, a remark in brackets, or the letter or digit that tells two blocks apart."""
    unnumbered = re.sub(r"(?<=[^\W\d])( \([a-z]\)|[ ._]?\d)$", "", name_key(heading))
    return re.sub(r"\(\w\w.*|[\W_]", "", unnumbered)


def id_column(columns: list[Column], id: str | None, names_will_do: bool = False) -> Column:
    if id:
        return find_column(id, columns)
    filled = [column for column in columns if any(column.text)]
    found = headed(filled, STUDENT_NUMBER) or headed(filled, ACCOUNT)
    if not found and (names_will_do or len(filled) == 1):
        found = headed(filled, NAME) or [column for column in filled if column.unnamed]
    found = [column for column in found if not _goes_on(column, found[0], columns)]
    if len(found) != 1:
        shown = [f'"{column.name}" ({next(filter(None, column.text))[:SHOWN_LETTERS]})' for column in filled]
        raise InputError("roster_which", columns=at_most(shown, 12))
    return found[0]


def _full_name(columns: list[Column], place: int, headings: list[Column]) -> str:
    """A Korean name has its family name first, and no space. `headings` are the same columns of the first block."""
    parts = [column.text[place] for column in columns]
    is_family_last = len(parts) == 2 and bool(headed(headings[1:], FAMILY_NAME))
    korean = "".join(reversed(parts) if is_family_last else parts)
    return korean if re.fullmatch("[가-힣]+", korean) else " ".join(parts).strip()
