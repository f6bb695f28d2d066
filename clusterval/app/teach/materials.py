"""What a teacher takes away: the course, a handout, the sheets, the key and the marks. All are made in memory."""

from concurrent.futures import wait
from functools import cache
from typing import Any

from clusterval.app.form.worker import on_progress
from clusterval.app.replies import as_file, zipped
from clusterval.app.site_pages import SitePages, site_paths
from clusterval.app.teach.gradebook import Gradebook
from clusterval.errors import one_of
from clusterval.lessons.address import published
from clusterval.lessons.course import LESSONS, find_lesson, load, read_lesson, title_of
from clusterval.lessons.run import defaults, handout_files
from clusterval.lessons.worksheets.sheets import ALL_PAGES, students_files, teachers_files
from clusterval.lessons.worksheets.tables import marks_workbook
from clusterval.wording.catalogue import Voice

File = dict[str, str]  # its name, and its content in base64
CANCEL_SECONDS = 0.3  # how soon a long wait notices that it was cancelled


def course_zip(site: SitePages) -> File:
    """What was built before a cancel is kept for the next try."""
    paths = site_paths()
    files = {}
    for done, path in enumerate(paths):
        building = site.file(path)
        while not building.done():
            on_progress("course", done, len(paths))
            wait([building], CANCEL_SECONDS)
        files[path] = building.result()
    return as_file("clusterval-site.zip", zipped(published(files, site.address) if site.address else files))


@cache
def lesson_titles(lang: str) -> list[list[str]]:
    return [[name, title_of(read_lesson(name, lang))] for name in LESSONS]


def handout_fields(lesson: str, lang: str) -> list[dict[str, Any]]:
    """A lesson's parameters. One with no default names a file, and is left to the command."""
    name = find_lesson(lesson)
    rules = load(name, "parameters").RULES
    fields = []
    for parameter, default in defaults(read_lesson(name, lang)).items():
        if default is None:
            continue
        kind, *limits = rules[parameter].allows or [None]
        text = ", ".join(map(str, default)) if isinstance(default, list) else str(default)
        fields.append({"name": parameter, "default": text, "choices": limits[0] if kind == "choice" else None})
    return fields


def handout(site: SitePages, lesson: str, given: dict[str, str], lang: str) -> list[File]:
    """The students' page, and the teacher's."""
    files = site.painter.submit(handout_files, find_lesson(lesson), given, lang).result()
    return [as_file(name, content) for name, content in files.items()]


def class_file(kind: str, name: str, book: Gradebook, say: Voice) -> File:
    stem = f"{name}-{say('teach.file_' + one_of('kind', kind, ('pages', 'notebooks', 'key', 'marks')))}"
    if kind == "marks":
        return as_file(f"{stem}.xlsx", marks_workbook(book.lines(say), say))
    if kind == "key":
        return as_file(f"{stem}.zip", zipped(teachers_files(book.key, say)))
    files = students_files(book.key, say)
    return as_file(f"{stem}.html", files[ALL_PAGES]) if kind == "pages" else as_file(f"{stem}.zip", zipped(files))
