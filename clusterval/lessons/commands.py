"""The commands of the course. Each imports its own libraries, so --help is quick."""

from collections.abc import Callable, Sequence
from typing import Any

from clusterval.catalogue import Voice


def add_commands(command: Callable[..., Any]) -> None:
    option = command("lessons", _lessons)
    option("folder", nargs="?", metavar="DIR")
    option("--no-open", action="store_true")

    option = command("run", _run)
    option("--out", metavar="DIR")
    option("lesson", metavar="LESSON")
    option("-p", nargs=2, action="append", metavar=("NAME", "VALUE"))


def _lessons(say: Voice, lang: str, no_open: bool, folder: str = "clusterval-lessons") -> str:
    from clusterval.lessons.student import open_lab, write_edition

    contents, upgraded = write_edition(folder, lang)
    message = say(
        "command.upgraded" if upgraded else "command.lessons", folder=str(contents.parent), file=contents.name
    )
    if no_open:
        return message
    print(message, flush=True)
    open_lab(contents)
    return say("command.closed")


def _run(say: Voice, lesson: str, lang: str, p: Sequence[tuple[str, str]] = (), out: str | None = None) -> str:
    from clusterval.lessons.run import run_lesson

    notebook, handout = run_lesson(lesson, dict(p), lang, out)
    return say("command.run", notebook=str(notebook), handout=str(handout))
