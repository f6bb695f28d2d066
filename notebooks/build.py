"""Build notebooks/ko, notebooks/en and figures/ from notebooks/src.

Usage: python -m notebooks.build [LESSON]...

The notebook for a user's own file is written every time, and is not run.
"""

import ast
import os
import re
import subprocess
import sys
from typing import Any

import jupytext
import nbformat

from clusterval.lessons.content import NOTEBOOKS
from clusterval.lessons.course import LESSONS, YOUR_FILE, exercises, find_lesson, load, solution, tagged
from clusterval.lessons.kernel import execute
from clusterval.lessons.kit import GALLERY
from clusterval.report.notebook import notebook_json
from clusterval.wording.catalogue import LANGUAGES, Voice

FORMAT = [
    "ruff",
    "format",
    "-q",
    "--isolated",
    "--line-length=100",
    "--config=format.skip-magic-trailing-comma=true",
    "-",
]


def in_language(source: str, lang: str) -> str:
    """The code with each `t("한국어", "English")` and each `# 한국어 || English` resolved, and laid out afresh."""
    side = LANGUAGES.index(lang)
    code = source.replace("from clusterval.lessons.language import t\n", "")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "t":
            code = code.replace(str(ast.get_source_segment(source, node)), ast.unparse(node.args[side]))
    code = re.sub(r"  # (.*) \|\| (.*)", lambda comment: f"  # {comment.groups()[side]}", code)
    return subprocess.check_output([sys.executable, "-m", *FORMAT], input=code, encoding="utf-8")


def from_source(name: str, lang: str) -> Any:
    """One language's notebook, not yet run: all the code, and the Markdown tagged with that language."""
    source = (NOTEBOOKS / "src" / name / "lesson.py").read_text(encoding="utf-8")
    cells = []
    for cell in jupytext.reads(in_language(source, lang), fmt="py:percent").cells:
        tags = cell.metadata.get("tags", [])
        if "parameters" in tags:
            cell.source = "\n".join(_with_range(line, name, lang) for line in cell.source.splitlines())
        if "scaffold" in tags:
            cell.source = f"# {Voice(lang)('lessons.scaffold')}\n{cell.source}"  # a collapsed cell shows its first line
        if cell.cell_type == "code" or lang in tags:
            cells.append((cell.cell_type, cell.source, [tag for tag in tags if tag != lang]))
    notebook = nbformat.from_dict(notebook_json(cells))
    for cell in tagged(notebook, "scaffold"):
        cell.metadata.jupyter = {"source_hidden": True}
    return notebook


def _with_range(line: str, name: str, lang: str) -> str:
    """A parameter's line, with what its rule allows, unless the source has its own comment."""
    if "  # " in line:
        return line
    rule = load(name, "parameters").RULES.get(line.partition(" = ")[0])
    return f"{line}  # {_allowed(rule, Voice(lang))}" if rule and rule.allows else line


def _allowed(rule: Any, say: Voice) -> str:
    match rule.allows:
        case "choice", choices:
            return ", ".join(f'"{option}"' for option in choices)
        case "list", low, high, item:
            return say(
                "allowed.exactly" if low == high else "allowed.list", low=low, high=high, each=_allowed(item, say)
            )
    kind, low, high = rule.allows
    return say(f"allowed.{kind}", low=f"{low:,.10g}", high=f"{high:,.10g}")


def check_languages(name: str) -> None:
    """Refuse an exercise whose question, solution or hint lacks a language."""
    tasks = load(name, "exercises").EXERCISES
    for lang in LANGUAGES:
        written = exercises(from_source(name, lang))
        solved = {number for number, cells in written.items() if solution(cells, with_code=False)}
        if lacking := (tasks.keys() ^ written.keys()) | (tasks.keys() - solved):
            sys.exit(f"{name}: exercise {min(lacking)} needs its question and its solution in {lang}, and its answer.")
    for number, task in tasks.items():
        if any(isinstance(text, str) for text in task.texts):
            sys.exit(f"{name}: each hint of exercise {number} must be a pair of Korean and English.")


def build(name: str) -> None:
    check_languages(name)
    for lang in LANGUAGES:
        os.environ[GALLERY] = str(NOTEBOOKS.parent / "figures" / lang)
        nbformat.write(execute(from_source(name, lang), {}), NOTEBOOKS / lang / f"{name}.ipynb")
        print(f"notebooks/{lang}/{name}.ipynb")


if __name__ == "__main__":
    for lesson in sys.argv[1:] or LESSONS:
        build(find_lesson(lesson))
    for language in LANGUAGES:
        nbformat.write(from_source(YOUR_FILE, language), NOTEBOOKS / language / f"{YOUR_FILE}.ipynb")
