"""Our pages on the Jupyter server, behind its token: the start page, the form, the teacher's page and the course."""

import asyncio
import json
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_escape, url_path_join
from tornado.web import HTTPError, authenticated

from clusterval.app.form.page import SERVED, html
from clusterval.app.teach.page import teach_html, waiting_html
from clusterval.errors import voice
from clusterval.lessons.reopening import LANGUAGE
from clusterval.lessons.student import CONTENTS, write_edition
from clusterval.terminal import allow_hangul, tell

GIVEN = json.loads(os.environ.get(SERVED, "{}"))  # by the command: the course, the form's options, the first page
PATIENCE = 1.5  # seconds that a page may take before its progress is shown


@cache
def _form() -> Any:
    """It lives as long as the server, so a reload finds every choice as it was."""
    from clusterval.app.form.dispatcher import FormDispatcher  # the course opens sooner without it

    return FormDispatcher(work=GIVEN["work"], **GIVEN["form"])


@cache
def _site() -> Any:
    from clusterval.app.site_pages import SitePages

    return SitePages(Path(GIVEN["work"]))


@cache
def _teach() -> Any:
    from clusterval.app.teach.dispatcher import TeachDispatcher

    return TeachDispatcher(Path(GIVEN["work"]), GIVEN["form"]["lang"], _site())


class PageHandler(JupyterHandler):
    @authenticated
    def get(self, name: str) -> None:
        _ = self.xsrf_token  # sets the cookie that the form's requests must quote
        self.finish(html(f"{name}.html", lang=GIVEN["form"]["lang"]))


class FormRequestHandler(JupyterHandler):
    @authenticated
    async def post(self) -> None:
        self.finish(await asyncio.wrap_future(_form().ask(json.loads(self.request.body))))


class TeachPageHandler(JupyterHandler):
    @authenticated
    def get(self) -> None:
        _ = self.xsrf_token
        self.finish(teach_html(GIVEN["form"]["lang"]))


class TeachRequestHandler(JupyterHandler):
    @authenticated
    async def post(self) -> None:
        self.finish(await asyncio.wrap_future(_teach().ask(json.loads(self.request.body))))


class SiteFileHandler(JupyterHandler):
    @authenticated
    async def get(self, path: str) -> None:
        from clusterval.app.site_pages import INDEX, site_paths

        if path not in site_paths():
            raise HTTPError(404)
        building = asyncio.wrap_future(_site().file(path))
        if path.endswith(".ipynb"):
            self.set_attachment_header(Path(path).name)
            self.finish(_site().addressed(path, await building))
            return
        await asyncio.wait([building], timeout=PATIENCE)
        lang = GIVEN["form"]["lang"] if path == INDEX else Path(path).parent.name
        if building.done():
            self.finish(_site().addressed(path, building.result()))
        else:
            self.finish(waiting_html(lang, *_site().progress(path)))


class CourseHandler(JupyterHandler):
    @authenticated
    def get(self, lang: str, number: str) -> None:
        """Write the notebooks that are not there yet, and go to a lesson, or with 00 to the contents."""
        root = Path(self.contents_manager.root_dir).resolve()
        os.environ[LANGUAGE] = lang
        contents, _ = write_edition(GIVEN["course"], lang)
        lessons = contents.parent.glob(f"{number}_*{contents.name.removeprefix(CONTENTS)}")
        lesson = min(lessons, key=lambda path: len(path.name), default=contents)  # and not a student's copy of it
        self.redirect(url_path_join(self.base_url, "lab/tree", url_escape(lesson.relative_to(root).as_posix())))


def _load_jupyter_server_extension(server: Any) -> None:
    routes = {
        "(start|form)": PageHandler,
        "ask": FormRequestHandler,
        "teach/": TeachPageHandler,
        "teach/ask": TeachRequestHandler,
        "site/(.+)": SiteFileHandler,
        r"course/(ko|en)/(\d\d)": CourseHandler,
    }
    handlers = [(url_path_join(server.base_url, "clusterval", route), page) for route, page in routes.items()]
    server.web_app.add_handlers(".*$", handlers)
    server.io_loop.add_callback(_tell_address, server)  # only as it begins to listen has it found a free port


def _tell_address(server: Any) -> None:
    address = url_path_join(server.connection_url, f"{GIVEN['page']}?token={server.identity_provider.token}")
    words = voice(GIVEN["form"]["lang"])("command.address", address=address)
    allow_hangul(sys.__stdout__)  # on Windows, sys.stdout has been wrapped for colours
    tell(words)
