"""The student edition: the lessons without solutions, written beside any earlier edition, whose answers it takes."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from clusterval.lessons.course import (
    LESSONS,
    YOUR_FILE,
    exercises,
    for_jupyter,
    read_lesson,
    read_saved,
    tagged,
    title_of,
    without,
)
from clusterval.lessons.progress import progress
from clusterval.report.notebook import notebook_json
from clusterval.storage.folder import Place, destination, write_all
from clusterval.wording.catalogue import Voice

CONTENTS = "00_contents"
_FILE = re.compile(r"(?P<lesson>\d\d)_[a-z_]+?(?:_v(?P<version>\d+))?\.ipynb")
_UNANSWERED = re.compile(r"(\w+ = None.*|def .*:\s+return None)\s+lesson\.check\(.*\)\s*")


class Stored(NamedTuple):
    """A notebook in the student's folder."""

    version: int
    lesson: str
    file: str


def student_notebook(name: str, lang: str) -> Any:
    """Without outputs too, so that a prediction comes before its result."""
    notebook = without(for_jupyter(read_lesson(name, lang)), "solution")
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
            cell.execution_count = None
    return notebook


def write_edition(out: Place, lang: str) -> tuple[Path, bool]:
    """Write the notebooks that are not there yet. Return the contents page, and whether this was an upgrade."""
    say = Voice(lang)
    folder = destination(out, "clusterval-lessons", overwrite=True) / lang
    notebooks = {name: student_notebook(name, lang) for name in (*LESSONS, YOUR_FILE)}
    sources = [cell.source for notebook in notebooks.values() for cell in notebook.cells]
    edition = sha256("".join(sources).encode()).hexdigest()
    suffix, earlier = find_edition(folder, edition)
    _add_links({name: notebooks[name] for name in LESSONS}, suffix, say)
    notebooks[CONTENTS] = _contents(suffix, say)
    files = {}
    for name, notebook in notebooks.items():
        notebook.metadata["clusterval"] = {"edition": edition}
        if name[:2] in earlier:
            carry_answers(earlier[name[:2]], notebook)
        if not (folder / f"{name}{suffix}").exists():
            files[name + suffix] = nbformat.writes(notebook).encode()
    if files:
        write_all(folder, files)
    _update_progress(folder, lang, suffix)
    return folder / f"{CONTENTS}{suffix}", bool(earlier)


def _add_links(notebooks: dict[str, Any], suffix: str, say: Voice) -> None:
    links = [f"[{title_of(notebook)}]({name}{suffix})" for name, notebook in notebooks.items()]
    contents = CONTENTS + suffix
    ends = [say("lessons.next", link=link, contents=contents) for link in links[1:]]
    ends.append(say("lessons.last", contents=contents))
    for notebook, end in zip(notebooks.values(), ends, strict=True):
        for cell in notebook.cells:
            cell.source = cell.source.replace(f"]({YOUR_FILE}.ipynb)", f"]({YOUR_FILE}{suffix})")
        notebook.cells.insert(1, nbformat.v4.new_markdown_cell(say("lessons.top", contents=contents), id="cell-top"))
        notebook.cells.append(nbformat.v4.new_markdown_cell(end, id="cell-end"))


def _contents(suffix: str, say: Voice) -> Any:
    code = f'from clusterval.lessons.progress import show_progress\n\nshow_progress("{say.lang}", "{suffix}")'
    own = say("lessons.your_file", file=YOUR_FILE + suffix)
    cells = [("markdown", say("lessons.contents"), []), ("code", code, ["progress"]), ("markdown", own, [])]
    return nbformat.from_dict(notebook_json(cells))


def _update_progress(folder: Path, lang: str, suffix: str) -> None:
    """Only the table's output changes, so whatever the student has added to the page stays."""
    file = folder / f"{CONTENTS}{suffix}"
    digest = sha256(file.read_bytes()).hexdigest()
    page = read_saved(file)
    table = [nbformat.v4.new_output("display_data", progress(folder, lang, suffix))]
    for cell in tagged(page, "progress"):
        if cell.cell_type == "code" and cell.outputs != table:
            cell.outputs = table
            write_all(folder, {file.name: nbformat.writes(page).encode()}, replaced={file.name: digest})


def find_edition(folder: Path, edition: str) -> tuple[str, dict[str, Any]]:
    """How this edition's file names end and, if it is new to the folder, each lesson's latest notebook."""
    matches = filter(None, (_FILE.fullmatch(path.name) for path in folder.glob("*.ipynb")))
    stored = sorted(Stored(int(match["version"] or 1), match["lesson"], match.string) for match in matches)
    earlier = {}
    version = 0
    for version, lesson, file in stored:
        notebook = read_saved(folder / file)
        if notebook.metadata.get("clusterval", {}).get("edition") == edition:
            return _suffix(version), {}
        if notebook.cells:
            earlier[lesson] = notebook
    return _suffix(version + 1), earlier


def _suffix(version: int) -> str:
    return ".ipynb" if version == 1 else f"_v{version}.ipynb"


def carry_answers(old: Any, new: Any) -> None:
    """Put the student's answers, and the cells they added beside them, in place of the blank exercises."""
    work = exercises(old)
    for number, cells in exercises(new).items():
        answer = [cell for cell in work.get(number, []) if _is_work(cell)]
        if any(not _UNANSWERED.fullmatch(cell.source) for cell in answer):
            place = new.cells.index(next(filter(_is_work, cells)))
            new.cells[place : place + 1] = [_unchecked(cell, f"own-{number}-{i}") for i, cell in enumerate(answer)]


def _is_work(cell: Any) -> bool:
    ours = cell.get("id", "").startswith("cell-")
    return bool(cell.source.strip()) and (not ours or "exercise" in cell.metadata.get("tags", []))


def _unchecked(cell: Any, id: str) -> Any:
    """Without its verdict, which the earlier edition's checker gave."""
    blank: dict[str, Any] = {"outputs": [], "execution_count": None} if cell.cell_type == "code" else {}
    return nbformat.from_dict(cell | blank | {"id": id})
