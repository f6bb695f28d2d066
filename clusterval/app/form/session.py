"""A session is one open file: the history of its choices, and the threads that work on them."""

from dataclasses import dataclass, field, replace
from functools import partial
from secrets import token_hex
from time import monotonic

from clusterval.app.form.choices import Choices
from clusterval.app.form.words import Remark
from clusterval.app.form.worker import Worker

WITH_RESULTS = 8  # the number of latest revisions whose tables and studies stay in memory


@dataclass(frozen=True)
class Revision:
    choices: Choices
    earlier: int | None = None  # the revision to which undo goes back


@dataclass(eq=False)
class Session:
    """Revisions are only ever added, so a page can name the one that it shows by its number."""

    revisions: list[Revision]
    digest: str  # of the data
    step: str = "file"
    latest: int = 0  # the revision to which the last action led; it is the one that is kept on disk
    remarks: tuple[Remark, ...] = ()  # about the saved report or the kept choices that it came from
    from_kept: bool = False  # it began with kept choices
    headings: dict[str, str | None] = field(default_factory=dict)  # their checksum, for each layout tried
    is_worked_on: bool = False
    is_kept: bool = True  # False if the work folder could not be written
    name: str = field(default_factory=partial(token_hex, 8))
    worker: Worker = field(default_factory=Worker)
    last_used: float = field(default_factory=monotonic)

    def add(self, choices: Choices) -> int:
        """Add the revision that follows the latest, and return its number."""
        self.revisions.append(Revision(choices, self.latest))
        if len(self.revisions) > WITH_RESULTS:
            old = self.revisions[-WITH_RESULTS - 1]
            self.revisions[-WITH_RESULTS - 1] = replace(old, choices=old.choices.lightened())
        return len(self.revisions) - 1
