"""The form as one page, with its scripts, styles and words inside it, so that it needs nothing else."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from clusterval.scripts import import_map
from clusterval.settings import choices_of
from clusterval.wording.catalogue import LANGUAGES, templates

FOLDER = Path(__file__).parent
MAX_UPLOAD_MB = 200
SERVED = "CLUSTERVAL_SERVER"  # tells our own Jupyter server what to serve; its kernels inherit it


def html(template: str, has_course: bool = True, lang: str = "en") -> str:
    """`has_course` says whether our own server is there to open a lesson."""
    modules = import_map("form/app.js", form=FOLDER)
    styles = sorted(path.name for path in FOLDER.glob("*.css"))
    words = {each: templates(each)["form"] for each in LANGUAGES}
    given = {"words": words, "hasCourse": has_course, "maxUploadMb": MAX_UPLOAD_MB}
    given["choices"] = _choices() if template == "form.html" else {}
    pages = Environment(loader=FileSystemLoader(FOLDER), autoescape=True)
    return pages.get_template(template).render(modules=modules, styles=styles, given=given, lang=lang)


def _choices() -> dict[str, tuple[str, ...]]:
    from clusterval.indices import OPTIONAL  # the start page needs none of the library

    return {"algorithm": choices_of("algorithm"), "scale": choices_of("scale"), "index": OPTIONAL}
