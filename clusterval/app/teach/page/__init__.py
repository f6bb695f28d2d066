"""The teacher's page as one file. It shares the form's scripts, styles and words."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from clusterval.app.form.page import FOLDER as FORM_FOLDER
from clusterval.app.form.page import MAX_UPLOAD_MB
from clusterval.scripts import import_map
from clusterval.wording.catalogue import LANGUAGES, Voice, templates

FOLDER = Path(__file__).parent


def teach_html(lang: str) -> str:
    modules = import_map("teach/app.js", form=FORM_FOLDER, teach=FOLDER)
    words = {each: templates(each)["form"] | templates(each)["teach"] for each in LANGUAGES}
    return _render("teach.html", lang=lang, modules=modules, given={"words": words, "maxUploadMb": MAX_UPLOAD_MB})


def waiting_html(lang: str, done: int, total: int) -> str:
    """Shown while a page of the course is being built. It reloads itself until that page is ready."""
    return _render("waiting.html", lang=lang, say=Voice(lang), done=done, total=total)


def _render(template: str, **values: Any) -> str:
    pages = Environment(loader=FileSystemLoader([FOLDER, FORM_FOLDER]), autoescape=True)
    return pages.get_template(template).render(values)
