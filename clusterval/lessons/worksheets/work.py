"""One piece of work, before and after it is marked."""

from dataclasses import dataclass, field, replace

from clusterval.errors import Note
from clusterval.lessons.worksheets.cells import Cell
from clusterval.lessons.worksheets.key import Sheet
from clusterval.lessons.worksheets.uploaders import Uploader


@dataclass(frozen=True, eq=False)
class Work:
    """One file, or one row of typed answers. It becomes a line of the marks."""

    source: str
    sheet: Sheet | None  # whose sheet it is, if we can tell
    answers: dict[str, str] = field(default_factory=dict)  # as written; a question left blank is absent
    status: str = ""  # before marking, only work that cannot be marked has one
    notes: list[Note] = field(default_factory=list)
    could_be: list[Sheet] = field(default_factory=list)  # of the other students whom its notes concern
    uploader: Uploader = field(default_factory=Uploader)
    is_on_paper: bool = False  # and was typed into the page's grid
    cells: list[Cell] = field(default_factory=list)  # of a notebook

    files: list["Work"] = field(default_factory=list)  # those that this line stands for
    mistakes: dict[str, list[str]] = field(default_factory=dict)  # by question, empty if right; none if not marked
    accepted: list[str] = field(default_factory=list)  # the questions with a mistake that the teacher lets pass in all
    by_hand: dict[str, float] = field(default_factory=dict)  # the marks that the teacher changed, by question
    is_checked: bool = False  # the teacher has seen to its flags

    @property
    def computed(self) -> dict[str, float]:
        """By question. Work that was not marked has none, which is not the same as 0."""
        return {question: int(not found or question in self.accepted) for question, found in self.mistakes.items()}

    @property
    def marks(self) -> dict[str, float]:
        return self.computed | self.by_hand

    @property
    def total(self) -> float | None:
        return sum(self.marks.values()) if self.marks else None

    @property
    def flags(self) -> list[Note]:
        """A copy with the same answers is none: a platform's zip holds the earlier work again."""
        doubts = [note for note in self.notes if note.code != "work_copies"]
        return doubts if self.status in ("marked", "missing") else [Note(self.status), *doubts]

    @property
    def is_flagged(self) -> bool:
        return bool(self.flags)

    @property
    def strangers(self) -> list[Sheet]:
        """Those to whom the file's name points, though it is not their sheet and they do not share its owner's name."""
        if not self.sheet:
            return []
        owner = self.sheet.student
        others = [sheet for sheet in self.uploader.named if sheet is not self.sheet]
        is_named_too = self.sheet in self.uploader.named
        return [sheet for sheet in others if not (is_named_too and owner.name and sheet.student.name == owner.name)]


def of_one_among(work: Work, fitting: list[Sheet]) -> Work:
    """The work as its student's, if just one fits. If several do it is nobody's, and each of them is flagged."""
    if len(fitting) < 2:
        return replace(work, sheet=fitting[0] if fitting else None)
    note = Note("work_namesakes", {"source": work.source, "students": [str(sheet.student) for sheet in fitting]})
    return replace(work, sheet=None, notes=[note], could_be=fitting)
