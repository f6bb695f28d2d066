"""The form in a notebook: the same page in a frame, whose requests go by the widget's messages."""

import os
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from clusterval.app.form.dispatcher import FormDispatcher
from clusterval.app.form.page import FOLDER, SERVED, html
from clusterval.errors import voice


class Form(AnyWidget):
    _esm = (FOLDER / "widget.js").read_text(encoding="utf-8")
    page = Unicode().tag(sync=True)

    def __init__(self, dispatcher: FormDispatcher) -> None:
        super().__init__(page=html("form.html", has_course=SERVED in os.environ))
        self.dispatcher = dispatcher
        self.on_msg(self._answer)

    def _answer(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        reply = self.dispatcher.ask(message["request"])
        reply.add_done_callback(lambda done: self.send({"id": message["id"], "reply": done.result()}))

    def __repr__(self) -> str:
        return voice(self.dispatcher.lang)("form.not_running")


def form(data: Any = None, lang: str | None = None) -> Form:
    """Show the point-and-click form, which goes from a file to its report.

    Parameters
    ----------
    data : path or DataFrame, optional
        The table to begin with. Without one, the form asks for a file.
    lang : {"ko", "en"}, optional
        By default, the locale's.
    """
    return Form(FormDispatcher(data, lang))
