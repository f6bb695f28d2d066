"""A new edition of the course goes beside the student's notebooks, and takes their answers along."""

import re
from pathlib import Path
from typing import Any

import nbformat

from clusterval.lessons.course import exercises, read_saved

_FILE = re.compile(r"(\d\d)_[a-z_]+?(?:_v(\d+))?\.ipynb")
_UNANSWERED = re.compile(r"(\w+ = None.*|def .*:\s+return None)\s+lesson\.check\(.*\)\s*")


def find_edition(folder: Path, edition: str) -> tuple[str, dict[str, Any]]:
    """How this edition's file names end and, if it is new to the folder, each lesson's latest notebook."""
    names = filter(None, (_FILE.fullmatch(path.name) for path in folder.glob("*.ipynb")))
    earlier, version = {}, 0
    for version, lesson, file in sorted((int(name[2] or 1), name[1], name[0]) for name in names):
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
