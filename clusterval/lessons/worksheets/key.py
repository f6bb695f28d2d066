"""The key as a folder stores it: each student's own numbers and answers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from clusterval.errors import InputError, valid_seed
from clusterval.lessons.worksheets.problems import DIGITS, TOLERANCE, Problem, problems_for, wrong_answers
from clusterval.lessons.worksheets.roster import Student
from clusterval.replay.old_keys import key_record
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import spreadsheet
from clusterval.wording.rounding import fixed

FORMAT = 1
KEY_FILES = ("key.json", "key.csv", "key.html")
# The answers, by their names in a notebook and in the order of the sheet.
QUESTIONS = ("mean_silhouette", "weakest_point", "why_weakest", "davies_bouldin_index", "if_c_moves")
MARKED = ("mean_silhouette", "weakest_point", "davies_bouldin_index")
NUMBERS = dict(zip(QUESTIONS, ("1a", "1b", "1c", "2a", "2b"), strict=True))


@dataclass(frozen=True, eq=False)
class Sheet:
    student: Student
    first: Problem
    second: Problem

    @cached_property
    def answers(self) -> dict[str, float]:
        silhouette = self.first.silhouette
        return {
            "mean_silhouette": silhouette.score,
            "weakest_point": self.first.points[silhouette.values.argmin()],
            "davies_bouldin_index": self.second.davies_bouldin.score,
        }

    @cached_property
    def wrong_answers(self) -> dict[str, dict[str, float]]:
        return wrong_answers(self.first, self.second)

    @cached_property
    def listed(self) -> list[str]:
        return self.first.listed + self.second.listed

    def printed(self, question: str) -> str:
        return fixed(self.answers[question], 0 if question == "weakest_point" else DIGITS)

    def clusters_in(self, text: str) -> int:
        return sum(cluster in text for cluster in self.listed)


@dataclass(frozen=True, eq=False)
class Key:
    sheets: list[Sheet]
    seed: int | None  # the first release did not store it

    def as_json(self) -> bytes:
        entries = [
            {
                "id": sheet.student.id,
                "name": sheet.student.name,
                "silhouette": sheet.first.clusters,
                "davies_bouldin": sheet.second.clusters,
            }
            for sheet in self.sheets
        ]
        return json.dumps({"format": FORMAT, "seed": self.seed, "sheets": entries}, ensure_ascii=False).encode()


def new_key(students: list[Student], seed: int) -> Key:
    seed = valid_seed(seed)
    return Key([Sheet(student, *problems_for(student.id, seed)) for student in students], seed)


def heading(question: str, say: Voice) -> str:
    return f"{NUMBERS[question]} {say(f'marks.{question}')}"


def key_files(key: Key, say: Voice) -> dict[str, bytes]:
    """A file for `mark` that no spreadsheet program will rewrite, the answers, and a blank table to type into."""
    answers = pd.DataFrame(
        {
            "id": sheet.student.id,
            "name": sheet.student.name,
            "silhouette": sheet.printed("mean_silhouette"),
            "weakest_point": sheet.printed("weakest_point"),
            "davies_bouldin": sheet.printed("davies_bouldin_index"),
            "tolerance": TOLERANCE,
        }
        for sheet in key.sheets
    )
    blank = pd.DataFrame({say("marks.id"): answers["id"], say("marks.name"): answers["name"]})
    blank[[heading(question, say) for question in QUESTIONS]] = ""
    return {
        "key/key.json": key.as_json(),
        "key/key.csv": spreadsheet(answers),
        "key/typed_answers.csv": spreadsheet(blank),
    }


def read_key(folder: Path) -> Key:
    place = folder / "key" if (folder / "key").is_dir() else folder
    try:
        files = {name: (place / name).read_bytes() for name in KEY_FILES if (place / name).is_file()}
    except OSError:
        raise InputError("key_damaged", folder=str(place)) from None
    return key_in(files, str(folder))


def key_in(files: Mapping[str, bytes], folder: str) -> Key:
    """The numbers that were handed out. They are never drawn again, so a new version cannot change them."""
    has_record = "key.json" in files
    if not has_record and not ("key.csv" in files and "key.html" in files):
        raise InputError("key_missing", folder=folder)
    try:
        record = json.loads(files["key.json"]) if has_record else key_record(files["key.csv"], files["key.html"])
        if record["format"] != FORMAT or not record["sheets"]:
            raise ValueError("another format, or nobody")
        return Key([_sheet_of(entry) for entry in record["sheets"]], record.get("seed"))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise InputError("key_damaged", folder=folder) from None


def _sheet_of(entry: dict) -> Sheet:
    return Sheet(Student(entry["id"], entry["name"]), Problem(entry["silhouette"]), Problem(entry["davies_bouldin"]))
