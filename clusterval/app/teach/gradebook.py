"""One class's marking as a value: the answers that were read, and all that the teacher typed or changed."""

import hashlib
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from clusterval.errors import Note
from clusterval.lessons.worksheets.key import MARKED, Key, Sheet
from clusterval.lessons.worksheets.marking import mark_class
from clusterval.lessons.worksheets.typed import typed_work
from clusterval.lessons.worksheets.uploaders import Uploader
from clusterval.lessons.worksheets.work import Work
from clusterval.wording.catalogue import Voice


@dataclass(frozen=True)
class Batch:
    """What was read from one dropped file."""

    name: str
    digest: str
    is_table: bool
    works: list[Work]

    @property
    def tag(self) -> str:
        return _tag(self.name, self.digest)


@dataclass(frozen=True)
class Gradebook:
    key: Key
    batches: list[Batch] = field(default_factory=list)
    paper: dict[str, dict[str, str]] = field(default_factory=dict)  # by student and question
    by_hand: dict[str, float] = field(default_factory=dict)  # by `answer_tag`
    accepted: list[list[str]] = field(default_factory=list)  # a question and a mistake that earns its mark
    left_out: list[str] = field(default_factory=list)  # by `file_tag`
    checked: list[str] = field(default_factory=list)  # the flags that the teacher has seen to, by `flag_tags`

    def paper_works(self, say: Voice) -> list[Work]:
        works = []
        for sheet in self.key.sheets:
            if answers := self.paper.get(sheet.student.id):
                work = typed_work(say("teach.on_paper"), sheet, answers, self.key.sheets)
                works.append(replace(work, is_on_paper=True))
        return works

    def works(self, say: Voice) -> list[Work]:
        return [work for batch in self.batches for work in batch.works] + self.paper_works(say)

    def lines(self, say: Voice) -> list[Work]:
        counted = [work for work in self.works(say) if file_tag(work) not in self.left_out]
        return [self._with_changes(line) for line in mark_class(self.key.sheets, counted)]

    def _with_changes(self, line: Work) -> Work:
        tags = {question: answer_tag(line, question) for question in MARKED}
        by_hand = {question: self.by_hand[tag] for question, tag in tags.items() if tag in self.by_hand}
        passing = {question for question, mistake in self.accepted if mistake in line.mistakes.get(question, [])}
        is_checked = line.is_flagged and set(flag_tags(line)) <= set(self.checked)
        return replace(line, by_hand=by_hand, accepted=sorted(passing, key=MARKED.index), is_checked=is_checked)

    def as_data(self) -> dict[str, Any]:
        """Without the key, and without the students' files."""
        batches = [vars(batch) | {"works": [_work_data(work) for work in batch.works]} for batch in self.batches]
        changes = {name: getattr(self, name) for name in _CHANGES}
        return {"batches": batches, **changes}

    @classmethod
    def from_data(cls, key: Key, data: dict[str, Any]) -> "Gradebook":
        if not data:
            return cls(key)
        sheets = {sheet.student.id: sheet for sheet in key.sheets}
        batches = []
        for batch in data["batches"]:
            works = [_work_from(work, sheets) for work in batch["works"]]
            batches.append(Batch(**batch | {"works": works}))
        book = cls(key, batches, **{name: data[name] for name in _CHANGES if name in data})
        return _from_format_1(book) if data["format"] == 1 else book


_CHANGES = ("paper", "by_hand", "accepted", "left_out", "checked")


def file_tag(work: Work) -> str:
    """Identifies a file's work, alike in either language and for its uploader and its sheet's owner."""
    place = work.sheet.student.id if work.sheet and work.is_on_paper else work.source
    return _tag(place, sorted(work.answers.items()))


def flag_tags(line: Work) -> list[str]:
    """A tag for each flag of a line, so that a new flag is not taken as seen."""
    student = line.sheet and line.sheet.student.id
    about = [line.answers.get(question) for question in MARKED] if line.mistakes else line.source
    return [_tag(student, about, note.code, sorted(note.values.items())) for note in line.flags]


def answer_tag(line: Work, question: str) -> str:
    """Identifies one student's answer, so that a mark given by hand lapses if the answer is replaced."""
    if line.sheet and line.mistakes:
        return _tag(line.sheet.student.id, question, line.answers.get(question, ""))
    return _tag(_tag(line.sheet and line.sheet.student.id, line.source), question)


def _from_format_1(book: Gradebook) -> Gradebook:
    """Format 1 left out and ticked whole lines, under one tag for all of a student's files with the same answers."""

    def old_tag(work: Work) -> str:
        has_answers = work.sheet and work.answers and work.status != "other_sheet"
        return _tag(work.sheet and work.sheet.student.id, sorted(work.answers.items()) if has_answers else work.source)

    say = Voice("en")
    book = replace(book, left_out=[file_tag(work) for work in book.works(say) if old_tag(work) in book.left_out])
    ticked = [line for line in book.lines(say) if any(old_tag(own) in book.checked for own in line.files or [line])]
    return replace(book, checked=[tag for line in ticked for tag in flag_tags(line)])


def _tag(*facts: Any) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _work_data(work: Work) -> dict[str, Any]:
    return {
        "source": work.source,
        "student": work.sheet.student.id if work.sheet else None,
        "answers": work.answers,
        "status": work.status,
        "notes": [asdict(note) for note in work.notes],
        "could_be": [sheet.student.id for sheet in work.could_be],
        "uploader": vars(work.uploader) | {"named": [sheet.student.id for sheet in work.uploader.named]},
    }


def _work_from(data: dict[str, Any], sheets: dict[str, Sheet]) -> Work:
    uploader = data.get("uploader", {"named": []})
    return Work(
        source=data["source"],
        sheet=sheets.get(data["student"]),
        answers=data["answers"],
        status=data["status"],
        notes=[Note(**note) for note in data["notes"]],
        could_be=[sheets[student] for student in data["could_be"]],
        uploader=Uploader(**uploader | {"named": [sheets[student] for student in uploader["named"]]}),
    )
