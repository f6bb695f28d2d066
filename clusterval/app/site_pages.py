"""The files of `clusterval site`, one at a time. A lesson's page takes a kernel, so each is built when asked for."""

import hashlib
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from shutil import rmtree

import nbformat

import clusterval
from clusterval.lessons import site
from clusterval.lessons.address import read_address, with_address
from clusterval.lessons.blocks import PageBlock
from clusterval.lessons.classes import CLASSES
from clusterval.lessons.content import NOTEBOOKS
from clusterval.lessons.course import LESSONS, YOUR_FILE, find_lesson
from clusterval.lessons.extras import extra_pages
from clusterval.lessons.student import student_notebook
from clusterval.storage.folder import replace_file
from clusterval.wording.catalogue import LANGUAGES

FOLDER = ".clusterval-pages"
ADDRESS = ".clusterval-address"
INDEX = "index.html"


def site_paths() -> list[str]:
    pages = [*extra_pages(), *LESSONS, *(f"{name}_slides" for name in LESSONS), *CLASSES]
    files = [f"{name}.html" for name in pages] + [f"{name}.ipynb" for name in (*LESSONS, YOUR_FILE)]
    return [INDEX, *(f"{lang}/{file}" for lang in LANGUAGES for file in files)]


def lessons_in(page: str) -> list[str]:
    """The lessons that must be run for a page.

    >>> lessons_in("02_silhouette_by_hand_slides"), lessons_in("playground")
    (['02_silhouette_by_hand'], [])
    """
    if page in CLASSES:
        return sorted({find_lesson(step.lesson) for steps in CLASSES[page].values() for step in steps})
    return [name for name in LESSONS if page in (name, f"{name}_slides")]


class SitePages:
    """What was built is kept in the work folder, until clusterval changes."""

    def __init__(self, work: Path) -> None:
        self.work = work
        self.painter = ThreadPoolExecutor(1)  # drawing sets the process's language, so one thing is drawn at a time
        self._files: dict[str, Future[bytes]] = {}
        self._blocks: dict[tuple[str, str], list[PageBlock]] = {}  # by lesson and language

    def file(self, path: str) -> Future[bytes]:
        """`path` is one of `site_paths()`. One that failed is tried again."""
        known = self._files.get(path)
        if known and not (known.done() and known.exception()):
            return known
        if (self._folder / path).is_file():
            self._files[path] = Future()
            self._files[path].set_result((self._folder / path).read_bytes())
        else:
            self._files[path] = self.painter.submit(self._build_and_keep, path)
        return self._files[path]

    @property
    def address(self) -> str:
        """Where the teacher will publish the course, if they have said."""
        file = self.work / ADDRESS
        return read_address(file.read_text(encoding="utf-8")) if file.is_file() else ""

    def set_address(self, typed: str) -> None:
        if typed.strip():
            (self.work / ADDRESS).write_text(read_address(typed), encoding="utf-8")
        else:
            (self.work / ADDRESS).unlink(missing_ok=True)

    def addressed(self, path: str, content: bytes) -> bytes:
        return with_address(path, content, self.address) if self.address else content

    def progress(self, path: str) -> tuple[int, int]:
        """The steps done, and their number: one for each lesson, and one for the page."""
        place = PurePosixPath(path)
        needed = lessons_in(place.stem)
        return sum((name, place.parent.name) in self._blocks for name in needed), len(needed) + 1

    @cached_property
    def _folder(self) -> Path:
        """Where built pages are cached. Its name changes whenever a file of the package or the course does."""
        files = [*Path(clusterval.__file__).parent.rglob("*.*"), *NOTEBOOKS.rglob("*.*")]
        facts = [(file.stat().st_size, file.stat().st_mtime) for file in sorted(files) if file.suffix != ".pyc"]
        return self.work / FOLDER / hashlib.sha256(repr(facts).encode()).hexdigest()[:12]

    def _build_and_keep(self, path: str) -> bytes:
        content = self._build(PurePosixPath(path)).encode()
        with suppress(OSError):  # then it is built again next time
            for outdated in set(self._folder.parent.glob("*")) - {self._folder}:
                rmtree(outdated)
            replace_file(self._folder / path, content)
        return content

    def _build(self, path: PurePosixPath) -> str:
        name = path.stem
        lang = path.parent.name
        if path.name == INDEX:
            return site.contents_page()
        if path.suffix == ".ipynb":
            return nbformat.writes(student_notebook(name, lang))
        if name in extra_pages():
            return extra_pages()[name].page(lang)
        lessons = {lesson: self._lesson(lesson, lang) for lesson in lessons_in(name)}
        if name in CLASSES:
            return site.class_page(name, lessons, lang)
        ((lesson, blocks),) = lessons.items()
        return site.lesson_page(lesson, blocks, lang) if name == lesson else site.slides_page(lesson, blocks, lang)

    def _lesson(self, name: str, lang: str) -> list[PageBlock]:
        if (name, lang) not in self._blocks:
            self._blocks[name, lang] = site.lesson_blocks(name, lang)
        return self._blocks[name, lang]
