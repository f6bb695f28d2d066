"""The course as static pages, each one file, made from the stored notebooks. Their markup and scripts are in pages/."""

from dataclasses import dataclass, field
from itertools import product
from typing import Any

import nbformat
from joblib import Parallel, delayed

from clusterval.errors import voice
from clusterval.lessons.address import published, read_address
from clusterval.lessons.blocks import PageBlock, blocks_of
from clusterval.lessons.classes import CLASSES, class_slides
from clusterval.lessons.course import LESSONS, YOUR_FILE, load, read_lesson, tagged
from clusterval.lessons.extras import extra_pages
from clusterval.lessons.handout import handout, render
from clusterval.lessons.kernel import execute
from clusterval.lessons.slides import slides_of
from clusterval.lessons.student import student_notebook
from clusterval.lessons.webpages import site_page, with_anchors
from clusterval.storage.folder import Place, destination, write_all
from clusterval.terminal import tell
from clusterval.wording.catalogue import LANGUAGES, Voice


@dataclass
class Section:
    """What lies under one second-level heading. An optional one is folded on the page."""

    blocks: list[PageBlock] = field(default_factory=list)
    optional: bool = False


def write_site(out: Place = None, lang: str | None = None, address: str | None = None) -> str:
    """The command: write the course into a new or empty folder."""
    say = voice(lang)
    folder = destination(out, "clusterval-site")
    address = address and read_address(address)
    tell(say("command.drawing"))
    files = site_files()
    write_all(folder, published(files, address) if address else files)
    return say("command.site", file=str(folder / "index.html"))


def site_files() -> dict[str, bytes]:
    """Every page in both languages, with the notebooks that they link to, by its path. The first is index.html."""
    files = {"index.html": contents_page()}
    for own in Parallel(n_jobs=len(LANGUAGES))(delayed(_language_files)(lang) for lang in LANGUAGES):
        files.update(own)
    for name, lang in product((*LESSONS, YOUR_FILE), LANGUAGES):
        files[f"{lang}/{name}.ipynb"] = nbformat.writes(student_notebook(name, lang))
    return {path: text.encode() for path, text in files.items()}


def _language_files(lang: str) -> dict[str, str]:
    lessons = {name: lesson_blocks(name, lang) for name in LESSONS}
    pages = {name: module.page(lang) for name, module in extra_pages().items()}
    for name, blocks in lessons.items():
        pages[name] = lesson_page(name, blocks, lang)
        pages[f"{name}_slides"] = slides_page(name, blocks, lang)
    for name in CLASSES:
        pages[name] = class_page(name, lessons, lang)
    return {f"{lang}/{name}.html": page for name, page in pages.items()}


def contents_page() -> str:
    voices = [Voice(lang) for lang in LANGUAGES]
    checked = {}
    for name in LESSONS:
        checked[name] = [number for number, task in load(name, "exercises").EXERCISES.items() if not task.cases]
    title = " · ".join(say("site.title") for say in voices)
    body = render("contents.html", voices=voices, checked=checked, extras=extra_pages(), classes=CLASSES)
    return handout(title, with_anchors(body, voices[0]), LANGUAGES[0])


def lesson_blocks(name: str, lang: str) -> list[PageBlock]:
    notebook = read_lesson(name, lang)
    _draw_frames(notebook)
    return blocks_of(name, notebook, Voice(lang))


def lesson_page(name: str, blocks: list[PageBlock], lang: str) -> str:
    sections = [Section()]
    for block in blocks:
        if block.level == 2:
            sections.append(Section(optional=block.text.startswith(Voice(lang)("site.optional"))))
        sections[-1].blocks.append(block)
    following = LESSONS[LESSONS.index(name) + 1 :]
    return site_page("lesson.html", name, blocks[0].text, lang, sections=sections, following=following)


def slides_page(name: str, blocks: list[PageBlock], lang: str) -> str:
    slides = slides_of(blocks).values()
    return site_page("slides.html", f"{name}_slides", blocks[0].text, lang, slides=slides, way_out=f"{name}.html")


def class_page(name: str, lessons: dict[str, list[PageBlock]], lang: str) -> str:
    say = Voice(lang)
    slides = class_slides(name, {int(lesson[:2]): slides_of(blocks) for lesson, blocks in lessons.items()}, say)
    return site_page("slides.html", name, say(f"site.{name}"), lang, slides=slides, way_out=f"../index.html#{lang}")


def _draw_frames(notebook: Any) -> None:
    """Run the lesson as far as its slider, and put the frames in place of the still picture."""
    for place, cell in enumerate(notebook.cells):
        if "lesson.slider(" in cell.source and cell not in tagged(notebook, "notebook"):
            cell.source = cell.source.replace("lesson.slider(", "lesson.frames(")
            beginning = nbformat.v4.new_notebook(cells=notebook.cells[: place + 1], metadata=notebook.metadata)
            cell.outputs = execute(beginning, {}).cells[-1].outputs
