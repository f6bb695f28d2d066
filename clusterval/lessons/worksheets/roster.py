"""A class list: identifiers as typed, and names if it has them."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from clusterval.data.cells import tidy
from clusterval.data.source import read_grid
from clusterval.errors import InputError

MAX_STUDENTS = 300
# In order of preference: a student number identifies better than a row number.
_ID_HEADINGS = [
    r"학번|student.?(id|no\.?|number)|아이디|id|identifier",
    r"(.* )?id|.*번호|no\.?|number|학생|student|순번|연번",
]
_NAME_HEADING = r"(학생 ?)?(이름|성명)|학생명|(student.?|full.?)?name"


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""


def read_roster(path: Path) -> list[Student]:
    rows = [[tidy(cell) for cell in row] for row in read_grid(path, None, None).cells if any(row)]
    id_column, name_column, start = next(i for i, cell in enumerate(rows[0]) if cell), None, 0
    for number, row in enumerate(rows[:10]):  # the header may stand under a title
        found = [_place(pattern, row) for pattern in (*_ID_HEADINGS, _NAME_HEADING)]
        if places := [place for place in found if place is not None]:
            id_column, start = places[0], number + 1
            name_column = found[-1] if found[-1] != id_column else None
            break
    else:
        numbered = [bool(re.search(r"\d", row[id_column])) for row in rows]
        start = int(len(rows) > 1 and not numbered[0] and all(numbered[1:]))  # a heading that we do not know
        name_column = id_column + 1 if len(rows[0]) == id_column + 2 else None

    students = [Student(row[id_column], "" if name_column is None else row[name_column]) for row in rows[start:]]
    if not 1 <= len(students) <= MAX_STUDENTS:
        raise InputError("roster_size", count=len(students), limit=MAX_STUDENTS)
    if nameless := [place for place, student in enumerate(students, 1) if not student.id]:
        raise InputError("roster_blank", place=nameless[0])
    ((commonest, times),) = Counter(student.id for student in students).most_common(1)
    if times > 1:
        raise InputError("roster_twice", id=commonest)
    return students


def _place(pattern: str, row: list[str]) -> int | None:
    return next((place for place, cell in enumerate(row) if re.fullmatch(pattern, cell, re.I)), None)
