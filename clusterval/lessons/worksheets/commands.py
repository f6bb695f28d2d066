"""The commands for worksheets. Each imports its own libraries, so --help is quick."""

from collections.abc import Callable
from typing import Any

from clusterval.catalogue import Voice


def add_commands(command: Callable[..., Any]) -> None:
    option = command("worksheets", _worksheets)
    option("--out", metavar="DIR")
    option("roster", metavar="ROSTER")
    option("--seed", type=int)


def _worksheets(say: Voice, **options: Any) -> str:
    from clusterval.lessons.worksheets.sheets import write_worksheets

    folder, students = write_worksheets(**options)
    ends = {"first": students[0].id, "last": students[-1].id}
    return say(
        "command.worksheets", count=len(students), students=str(folder / "students"), key=str(folder / "key"), **ends
    )
