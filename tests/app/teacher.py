"""The teacher's page without its browser, and what students hand in. The benchmark uses these too."""

import base64
import json
from secrets import token_hex

from clusterval.app.site_pages import SitePages
from clusterval.app.teach.dispatcher import TeachDispatcher
from tests.lessons.worksheets.test_marks import zipped

__all__ = ["Page", "answered", "zipped"]


def answered(sheet, answers):
    """The notebook with its three answers typed in."""
    text = sheet.decode()
    for answer in answers:
        text = text.replace(" = None", f" = {answer}", 1)
    return text.encode()


class Page:
    """A tab of a server that has just started."""

    def __init__(self, work, lang="en"):
        self.dispatcher = TeachDispatcher(work, lang, SitePages(work))
        self.place = {}
        self.send("begin")

    def send(self, action, **fields):
        reply = json.loads(json.dumps(self.dispatcher.ask({"action": action, "place": self.place, **fields}).result()))
        self.place = reply.get("place", self.place)
        return reply

    def look(self, step):
        return self.send("look", step=step)["view"]

    def drop(self, action, files):
        upload = token_hex(4)
        for name, content in files.items():
            self.send("piece", upload=upload, name=name, content=base64.b64encode(content).decode())
        return self.send(action, upload=upload)

    def download(self, kind):
        return base64.b64decode(self.send("download", kind=kind)["content"])
