"""The students of a class list. A column is taken only if its heading is plain; any doubt goes to the teacher."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clusterval.data.cells import name_key
from clusterval.data.columns import Column, find_column
from clusterval.data.read.source import read_source
from clusterval.errors import InputError, Note, at_most

MAX_STUDENTS = 300
STUDENT_NUMBER = r"학번|학생번호|학적번호|수험번호|student(id|no|number|idnumber)|id(number|번호)|sisuserid|matric\w*"
ACCOUNT = r"id|identifier|아이디|(user|login|사용자|로그인)(id|name|명)"
NAME = r"이름|성명|학생명|(student|full|first|given)?name|student"
FAMILY_NAME = r"성|(last|family|sur)name"
_TOTAL = re.compile(r"(total|points possible|합 ?계|총계|총 ?\d+ ?명)(\W.*)?", re.I)


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()


def read_roster(
    path: Path, id: str | None = None, name: str | None = None, drop_rows: str | None = None, **reading: Any
) -> tuple[list[Student], list[Note]]:
    """The students, and a note of each decision."""
    source = read_source(path, **reading)
    ids = id_column(source.columns, id)
    naming = headed(source.columns, NAME)[:1] + headed(source.columns, FAMILY_NAME)[:1]
    if name:
        naming = [find_column(part, source.columns) for part in name.split(",")]
    naming = [column for column in naming if column is not ids]
    are_numbered = 2 * sum(map(_has_digit, ids.text)) >= len(ids.text)

    students, skipped, doubtful = {}, [], {}
    for place, line in enumerate(map(str, source.lines)):
        student = Student(ids.text[place], _full_name(naming, place))
        cells = [column.text[place] for column in source.columns if column.text[place]] or [""]
        if line in re.findall(r"\d+", drop_rows or "") or _TOTAL.fullmatch(cells[0]) or not str(student):
            skipped.append(f"{line} ({cells[0][:30]})")
        elif not student.id or (are_numbered and not _has_digit(student.id) and drop_rows is None):
            doubtful[line] = f"{line} ({str(student)[:30]})"
        elif student.id in students:
            raise InputError("roster_twice", id=student.id, row=line)
        else:
            students[student.id] = student
    if doubtful:
        raise InputError("roster_odd", column=ids.name, rows=list(doubtful.values()), numbers=",".join(doubtful))
    if not 1 <= len(students) <= MAX_STUDENTS:
        raise InputError("roster_size", count=len(students), limit=MAX_STUDENTS)

    names = Note("roster_names", {"columns": [column.name for column in naming]}) if naming else Note("roster_no_names")
    notes = [*source.notes, Note("roster_id", {"column": ids.name}), names]
    if skipped:
        notes.append(Note("roster_skipped", {"rows": skipped}))
    return list(students.values()), notes


def headed(columns: list[Column], words: str) -> list[Column]:
    """The columns whose heading is one of the words, but for case, spaces, punctuation and a remark in brackets."""
    return [column for column in columns if re.fullmatch(words, re.sub(r"\(\w\w.*|[\W_]", "", name_key(column.name)))]


def id_column(columns: list[Column], id: str | None, names_will_do: bool = False) -> Column:
    if id:
        return find_column(id, columns)
    filled = [column for column in columns if any(column.text)]
    found = headed(filled, STUDENT_NUMBER) or headed(filled, ACCOUNT)
    if not found and (names_will_do or len(filled) == 1):
        found = headed(filled, NAME) or [column for column in filled if column.unnamed]
    if len(found) != 1:
        shown = [f'"{column.name}" ({next(filter(None, column.text))[:30]})' for column in filled]
        raise InputError("roster_which", columns=at_most(shown, 12))
    return found[0]


def _full_name(columns: list[Column], place: int) -> str:
    """A Korean name has its family name first, and no space."""
    family_first = sorted(columns, key=lambda column: not headed([column], FAMILY_NAME))
    korean = "".join(column.text[place] for column in family_first)
    return korean if re.fullmatch("[가-힣]+", korean) else " ".join(column.text[place] for column in columns).strip()


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
