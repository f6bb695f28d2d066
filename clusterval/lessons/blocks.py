"""A built lesson as a run of blocks, which its page lays out and its slides pick from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from clusterval.lessons.course import exercises, load, solution, without
from clusterval.lessons.handout import markdown_html, markdown_parts, render
from clusterval.lessons.playground import OPTIONS, playground_html
from clusterval.wording.catalogue import Voice

_NOTEBOOK_ONLY = re.compile(r'<span class="notebook">.*?</span>')
_PAGE_ONLY = re.compile(r'<span class="page">(.*?)</span>')
_CHOICE = re.compile(r"(?m)^- \((\w)\) (.*)")
_MARK = re.compile(r"<!-- (slide|again|show|note|end|answer) ?(\w*)(?:: (.*?))? -->")
_KINDS = {"table_open": "exhibit", "math_block": "exhibit", "fence": "exhibit", "heading_open": "heading"}


@dataclass(frozen=True)
class PageBlock:
    """`kind` is heading, prose, exhibit, prediction or exercise, or one of the marks: slide, again and end."""

    kind: str
    html: str = ""
    name: str = ""  # of the slide that a mark starts or repeats, or of an exercise
    text: str = ""  # a heading or a headline, as Markdown
    level: int = 0  # of a heading
    on_slide: bool = False  # or else in the notes


def page_text(markdown: str) -> str:
    return _PAGE_ONLY.sub(r"\1", _NOTEBOOK_ONLY.sub("", markdown))


def prose(markdown: str) -> Markup:
    return Markup(markdown_html(page_text(markdown)))


def blocks_of(name: str, notebook: Any, say: Voice) -> list[PageBlock]:
    tasks = exercises(notebook)
    questions = {cells[0].id for cells in tasks.values()}
    blanks = {cells[1].id: number for number, cells in tasks.items()}
    blocks: list[PageBlock] = []
    for cell in without(without(notebook, "solution"), "notebook").cells:
        if cell.id in blanks:
            blocks.append(_exercise(name, blanks[cell.id], tasks[blanks[cell.id]], say))
        elif cell.id in questions:
            before, heading, question = re.split(r"(?m)^(### \d+\. .*)", cell.source)
            blocks.extend(_written(f"{before}{heading}{_CHOICE.sub('', question)}", say))
        elif cell.cell_type == "markdown":
            blocks.extend(_written(cell.source, say))
        else:
            blocks.extend(PageBlock("exhibit", html, on_slide=True) for html in _computed(cell, say))
    return blocks


def _written(markdown: str, say: Voice) -> Iterator[PageBlock]:
    parts = markdown_parts(page_text(markdown))
    placing = None  # what a mark has said of the next block
    while parts:
        token, source = parts.pop(0)
        mark = _MARK.fullmatch(source)
        if mark and mark[1] in ("slide", "again", "end"):
            yield PageBlock(mark[1], name=mark[2], text=mark[3] or "")
        elif mark and mark[1] in ("show", "note"):
            placing = mark[1] == "show"
        elif "<!--" in source:
            raise ValueError(f"This mark is misspelt, out of place, or lacks a blank line beside it: {source}")
        else:
            block = _prediction(source, parts, say) if _is_prediction(source, say) else _plain(token, source)
            yield block if placing is None else replace(block, on_slide=placing)
            placing = None


def _plain(token: str, source: str) -> PageBlock:
    kind = _KINDS.get(token, "prose")
    html = markdown_html(source)
    if kind == "heading":
        hashes, _, text = source.partition(" ")
        return PageBlock(kind, html, text=text, level=len(hashes))
    if token == "table_open":
        html = f'<div class="scroll">{html}</div>'
    return PageBlock(kind, html, on_slide=kind == "exhibit")


def _is_prediction(source: str, say: Voice) -> bool:
    return source.startswith(f"**{say('site.predict')}**")


def _prediction(question: str, rest: list[tuple[str, str]], say: Voice) -> PageBlock:
    """Takes its choices and their answer, if it has them, from the front of the remaining parts."""
    choices = []
    answer = ""
    if rest and _CHOICE.match(rest[0][1]):
        choices = _CHOICE.findall(rest.pop(0)[1])
    if choices and rest and (mark := _MARK.fullmatch(rest[0][1])) and mark[1] == "answer":
        answer = mark[2]
        rest.pop(0)
    html = render("prediction.html", question=question, choices=choices, answer=answer, say=say)
    return PageBlock("prediction", html, on_slide=True)


def _computed(cell: Any, say: Voice) -> Iterator[str]:
    if "shown" in cell.metadata.get("tags", []):
        yield Markup('<pre class="code">{}</pre>').format(_without_kit(cell.source))
    for output in cell.outputs:
        if OPTIONS in output.get("data", {}):
            yield playground_html(output.data[OPTIONS])
        else:
            yield render("output.html", output=output, say=say)


def _exercise(name: str, number: int, cells: list[Any], say: Voice) -> PageBlock:
    task = load(name, "exercises").EXERCISES[number]
    question, blank = cells[:2]
    html = render(
        "exercise.html",
        name=name,
        number=number,
        task=task,
        say=say,
        code=_without_kit(blank.source),
        choices=_CHOICE.findall(question.source.rpartition("### ")[2]),
        worked=prose(_without_kit(solution(cells, with_code=bool(task.cases)))),
    )
    return PageBlock("exercise", html, name=f"exercise_{number}", on_slide=not task.cases)


def _without_kit(code: str) -> str:
    return re.sub(r"\n+lesson\.\w+\(.*", "", code)
