"""A tab of the form without a browser: it remembers its place, and names it in every request, as the page does."""

import base64
import json
import os


class Tab:
    def __init__(self, dispatcher, step=None):
        self.dispatcher, self.place, self.shown = dispatcher, {}, {}
        self.ask("begin")
        if step:
            self.look(step)

    @property
    def view(self):
        return self.shown["view"]

    def submit(self, action, /, **fields):
        """The reply to come."""
        return self.dispatcher.ask(json.loads(json.dumps({"action": action, "place": self.place, **fields})))

    def take(self, future):
        reply = json.loads(json.dumps(future.result(), allow_nan=False))
        self.place = reply.get("place", self.place)
        if reply.get("is_shown"):
            self.shown = reply
        return self.ask("look") if "place" in reply and not reply.get("is_shown") else reply

    def ask(self, action, /, **fields):
        return self.take(self.submit(action, **fields))

    def look(self, step):
        return self.ask("look", step=step)["view"]

    def edit(self, **edits):
        return self.ask("edit", edits=edits)["view"]

    def upload(self, action, files, **fields):
        upload = os.urandom(4).hex()
        for name, content in files.items():
            self.ask("piece", upload=upload, name=name, content=base64.b64encode(content).decode())
        return self.ask(action, upload=upload, **fields)

    def open(self, name, frame):
        return self.upload("open", {name: frame.to_csv(index=False).encode()})

    def name(self, *names):
        for cluster, name in zip(self.view["clusters"], names, strict=False):
            self.ask("word", key=cluster["key"], text=name)

    def names(self):
        return [cluster["name"] for cluster in self.view["clusters"]]

    def download(self, kind):
        return base64.b64decode(self.ask("download", kind=kind)["content"])
