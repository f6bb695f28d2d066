"""From what was handed in to a line for each student, and for each file that is nobody's."""

from collections import Counter
from dataclasses import dataclass, field, replace

from clusterval.data.notes import Note
from clusterval.lessons.worksheets import mistakes
from clusterval.lessons.worksheets.key import MARKED, Key, Sheet
from clusterval.lessons.worksheets.problems import agrees
from clusterval.lessons.worksheets.work import Work, number_in

NO_METHOD = ("blank", "unreadable", "unknown")  # wrong, but not by a mistake that we can name


@dataclass(frozen=True)
class Line:
    status: str
    work: Work
    mistakes: dict[str, list[str]] = field(default_factory=dict)  # by question, empty if right; none if not marked

    @property
    def total(self) -> int:
        return sum(not found for found in self.mistakes.values())


def mark_class(key: Key, works: list[Work]) -> list[Line]:
    lines = []
    for sheet in key.sheets:
        own = [work for work in works if work.sheet is sheet]
        versions = _versions([work for work in own if not work.fault])
        for work in versions:
            found = {question: likely_mistakes(sheet, question, work.answers.get(question)) for question in MARKED}
            lines.append(Line(_status(work, len(versions)), work, found))
        lines += [Line(work.fault, work) for work in own if work.fault]
        if not own:
            lines.append(Line("missing", Work("", sheet)))
    return lines + [Line(work.fault, work) for work in works if not work.sheet]


def likely_mistakes(sheet: Sheet, question: str, answer: str | None) -> list[str]:
    """The mistakes that give this answer on this sheet. None at all if the answer is right."""
    if not answer:
        return ["blank"]
    number = number_in(answer)
    if number is None:
        return ["unreadable"]
    if agrees(number, sheet.answers[question]):
        return []
    first, second = sheet.first.groups, sheet.second.groups
    if question == "mean_silhouette":
        usual, slips = mistakes.silhouette_mistakes(first), mistakes.silhouette_near_misses(first)
    elif question == "weakest_point":
        usual, slips = mistakes.weakest_point_mistakes(first), {}
    else:
        usual, slips = mistakes.davies_bouldin_mistakes(second), mistakes.davies_bouldin_near_misses(second)
    return [name for name, value in (usual | slips).items() if agrees(number, value)] or ["unknown"]


def commonest_mistakes(lines: list[Line]) -> list[tuple[str, str, int]]:
    """Question, mistake and number of students, commonest first. A student's several versions count once."""
    made = {
        (question, name, line.work.sheet): None
        for line in lines
        for question, names in line.mistakes.items()
        for name in names
    }
    counts = Counter((question, name) for question, name, _ in made)
    return [(question, name, count) for (question, name), count in counts.most_common()]


def _versions(works: list[Work]) -> list[Work]:
    """A student's different sets of answers. Downloading resets a file's date, so the teacher must choose."""
    answered = [work for work in works if work.answers] or works
    versions: list[Work] = []
    for work in answered:
        if all(work.answers != version.answers for version in versions):
            copies = [other for other in answered if other is not work and other.answers == work.answers]
            notes = [*work.notes, *(note for copy in copies for note in copy.notes if note not in work.notes)]
            if copies:
                notes.append(Note("work_copies", {"sources": [copy.source for copy in copies]}))
            if blanks := [other.source for other in works if other not in answered]:
                notes.append(Note("work_blank_copies", {"sources": blanks}))
            versions.append(replace(work, notes=tuple(notes)))
    return versions


def _status(work: Work, versions: int) -> str:
    if versions > 1:
        return "duplicate"
    return "marked" if work.answers else "blank"
