"""The answers in a saved notebook, read from its text and its stored outputs. Nothing in it is run."""

import json
import re
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

from clusterval.catalogue import LANGUAGES, Voice
from clusterval.lessons.worksheets.key import MARKED, NUMBERS, QUESTIONS
from clusterval.lessons.worksheets.work import number_in

MAX_WRITTEN = 2_000  # characters kept of an answer; a spreadsheet's cell has a limit too
_NEXT_QUESTION = re.compile(r"\*\*\d[a-z]\.\*\*|## \d\. ")


@dataclass(frozen=True)
class Cell:
    is_code: bool
    source: str
    output: str


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    stamp: dict[str, Any]  # the student and the seed, unless an editor has dropped them

    @property
    def text(self) -> str:
        return "\n".join(cell.source for cell in self.cells if not cell.is_code)

    def answers(self) -> dict[str, str]:
        found = {
            name: _assigned(self.cells, name) if name in MARKED else _written(self.cells, name) for name in QUESTIONS
        }
        return {name: _shortened(answer) for name, answer in found.items() if answer}


def read_notebook(content: bytes) -> Notebook | None:
    """None if it is no notebook. Only the parts that we need must be sound."""
    try:
        saved = json.loads(content)
        cells = [Cell(cell["cell_type"] == "code", _text(cell["source"]), _output(cell)) for cell in saved["cells"]]
        return Notebook(cells, dict(saved.get("metadata", {}).get("clusterval", {})))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _text(lines: str | list[str]) -> str:
    return normalize("NFC", "".join(lines)).replace("\r\n", "\n")


def _output(cell: dict[str, Any]) -> str:
    outputs = cell.get("outputs") or []
    return "".join(_text(output.get("text") or output.get("data", {}).get("text/plain", "")) for output in outputs)


def _assigned(cells: list[Cell], name: str) -> str:
    """The last value given to the name. A typed number counts even if the cell was not run again after it."""
    assignment = re.compile(rf"(?m)^([ \t]*){name}[ \t]*([-+*/]?)=(?!=)([^#;\n]*)")
    found = [match for cell in cells if cell.is_code for match in assignment.finditer(cell.source)]
    found = [match for match in found if match[3].strip() not in ("", "None", "...")]
    if not found:
        return _printed(cells, name) if _is_bound_otherwise(cells, name) else ""
    indent, operation, value = found[-1].groups()
    if operation:
        return _printed(cells, name) or f"{name} {operation} {value.strip()}"
    if not indent and number_in(value) is not None:
        return value.strip()
    return _printed(cells, name) or value.strip()


def _is_bound_otherwise(cells: list[Cell], name: str) -> bool:
    """As in `a, name = ...`. If the sheet's own `name = None` is all there is, an output is left from earlier."""
    lines = [line for cell in cells if cell.is_code for line in cell.source.splitlines() if name in line]
    return any(not re.match(rf"\s*(#|print\(|{name}\s*=\s*(None|\.\.\.|$))", line) for line in lines)


def _printed(cells: list[Cell], name: str) -> str:
    values = []
    for cell in cells:
        labelled = re.findall(rf"(?m)^{name} = (.*)", cell.output)
        if labelled:
            values += labelled
        elif cell.source.strip().rpartition("\n")[2] in (name, f"print({name})"):
            values += cell.output.splitlines()[-1:]
    values = [re.sub(r"^np\.\w+\((.*)\)$", r"\1", value.strip()) for value in values if value.strip() != "None"]
    return values[-1] if values else ""


def _written(cells: list[Cell], name: str) -> str:
    """All that stands between this question's line and the next question."""
    places = [place for place, cell in enumerate(cells) if cell.source.startswith(f"**{NUMBERS[name]}.**")]
    if not places:
        return ""
    prose = [cells[places[0]].source.partition("\n")[2]]
    code: list[str] = []
    for cell in cells[places[0] + 1 :]:
        if _NEXT_QUESTION.match(cell.source):
            break
        (code if cell.is_code else prose).append(cell.source)
    text = " ".join(prose)
    for lang in LANGUAGES:
        text = text.replace(Voice(lang)("worksheet.written").strip(), "")
    return text.strip() or " ".join(code).strip()


def _shortened(answer: str) -> str:
    return answer if len(answer) <= MAX_WRITTEN else answer[:MAX_WRITTEN] + "…"
