"""The commands that run the one Jupyter server, which holds the student's course and the form."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from clusterval.app.form.page import SERVED
from clusterval.errors import InputError, voice, whole_number
from clusterval.lessons.reopening import LANGUAGE
from clusterval.storage.folder import destination, user_path
from clusterval.terminal import tell
from clusterval.wording.catalogue import LANGUAGES, Voice

DEFAULT_FOLDER = "clusterval-lessons"
_OPTIONS = [
    "--ServerApp.kernel_spec_manager_class=clusterval.lessons.kernel.OwnSpecs",
    "--FileContentsManager.pre_save_hook=clusterval.lessons.reopening.save_sliders_as_pictures",
    "--ServerApp.jpserver_extensions=clusterval.app.server=True",
    "--ServerApp.allow_root=True",  # as in a container, where there is no other user
    "--ServerApp.root_dir=.",  # whatever folder the user's own settings name
    f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",  # or it asks about Jupyter's news
    "--ip=127.0.0.1",
    "--ServerApp.log_level=ERROR",
    "--LabApp.log_level=ERROR",
]


def lessons(folder: str | None = None, no_open: bool = False, lang: str | None = None) -> str:
    from clusterval.lessons.student import write_edition  # the form opens sooner without it

    course, say = _find_course(folder, lang)
    contents, upgraded = write_edition(course, say.lang)
    key = "command.upgraded" if upgraded else "command.lessons"
    message = say(key, folder=str(contents.parent), file=contents.name)
    if no_open:
        return message
    tell(message)
    return open_page(_lab_page(contents, course), course, {"lang": say.lang})


def start(folder: str | None = None, no_open: bool = False, port: int | None = None, lang: str | None = None) -> str:
    course, say = _find_course(folder, lang)
    return open_page("clusterval/start", course, {"lang": say.lang}, port, no_open)


def form(data: str | None = None, no_open: bool = False, port: int | None = None, **options: Any) -> str:
    if data is not None:
        options["data"] = str(user_path(data).resolve())
        if not user_path(data).is_file():
            raise InputError("file_missing", file=data)
    course, _ = _find_course(None, None)
    return open_page("clusterval/form", course, {"lang": voice(None).lang} | options, port, no_open)


def open_page(page: str, course: Path, form: dict[str, Any], port: int | None = None, no_open: bool = False) -> str:
    """Run the server until the user stops it. The course need not have been written yet."""
    command = [sys.executable, "-m", "jupyterlab", *_OPTIONS, f"--LabApp.default_url=/{page}"]
    if port is not None:
        command += [f"--port={whole_number('port', port, 1, 65535)}", "--ServerApp.port_retries=0"]
    if no_open:
        command.append("--no-browser")
    root = _root(course)
    if not root.is_dir():
        destination(root, DEFAULT_FOLDER).mkdir(parents=True)
    given = {"course": str(course), "work": str(Path.cwd()), "form": form, "page": page}
    variables = {LANGUAGE: form["lang"], SERVED: json.dumps(given)}

    with subprocess.Popen(command, cwd=root, env=os.environ | variables) as lab:
        # Ctrl-C reaches JupyterLab too, which asks before it stops. This command ends when it does.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: lab.terminate())
    if lab.returncode:
        raise InputError("server_failed")
    return voice(form["lang"])("command.closed")


def _lab_page(notebook: Path, course: Path) -> str:
    return f"lab/tree/{notebook.relative_to(_root(course)).as_posix()}"


def _root(course: Path) -> Path:
    """JupyterLab's top folder. It is the same before and after the course is written, so its tabs come back."""
    return course.parent if course.name == DEFAULT_FOLDER else course


def _find_course(folder: str | None, lang: str | None) -> tuple[Path, Voice]:
    """The course that the student has begun here, or a new one. It goes on in the language last worked in."""
    here = user_path(folder or ".").resolve()
    if (place := next(filter(_holds_lessons, [here] if folder else [here, *here.parents]), None)) is not None:
        return place.parent, voice(lang or place.name)
    course = here if folder or any(map(_holds_lessons, here.glob("??"))) else here / DEFAULT_FOLDER
    saved = [path for path in course.glob("??/*.ipynb") if path.parent.name in LANGUAGES]
    latest = max(saved, key=_when_worked_on, default=None)
    return course, voice(lang or (latest.parent.name if latest else None))


def _holds_lessons(folder: Path) -> bool:
    in_a_course = folder.parent.name == DEFAULT_FOLDER or any(folder.glob("00_contents*.ipynb"))
    return folder.name in LANGUAGES and folder.is_dir() and in_a_course


def _when_worked_on(notebook: Path) -> tuple[bool, float]:
    """A sort key: whether the notebook was ever run, and then when it was saved."""
    return bool(re.search(rb'"execution_count": ?\d', notebook.read_bytes())), notebook.stat().st_mtime
