"""The real command and its server, and a user's hands on the page. The pictures and the benchmark use these too."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from clusterval.wording.catalogue import Voice

_SETTLED = """async () => {
  const { work } = await import("form/store.js");
  const isBusy = () => work.pending || document.querySelector('.case-list[aria-busy="true"]');
  do await new Promise((resolve) => setTimeout(resolve, 10)); while (isBusy());
}"""


@contextmanager
def serving(folder, *arguments):
    """The address that the command prints. It runs in folder/work, and its temporary files go to folder/temporary."""
    for name in ("work", "temporary", "jupyter"):
        (folder / name).mkdir(exist_ok=True)
    places = {f"JUPYTER_{kind}_DIR": str(folder / "jupyter") for kind in ("CONFIG", "DATA", "RUNTIME")}
    environment = os.environ | places | {"TMPDIR": str(folder / "temporary")}
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = str(unused.getsockname()[1])
    command = [sys.executable, "-m", "clusterval", *arguments, "--no-open", "--port", port]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder / "work", env=environment, **pipes) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            server.terminate()
            server.communicate()


class User:
    """Finds each control by the words on it. `page` is a tab, or the frame in a notebook."""

    def __init__(self, page, lang):
        self.page, self.lang = page, lang

    def words(self, key, **values):
        return Voice(self.lang)(f"form.{key}", **values)

    def settle(self):
        self.page.evaluate(_SETTLED)

    def click(self, control, **how):
        control.click(**how)
        self.settle()

    def button(self, key, **values):
        return self.page.get_by_role("button", name=self.words(key, **values), exact=True).first

    def press(self, *keys):
        for key in keys:
            self.click(self.button(key))

    def give(self, key, path):
        with self.page.expect_file_chooser() as chooser:
            self.button(key).click()
        with self.page.expect_request("**/ask"):
            chooser.value.set_files(path)
        self.settle()

    def begin(self, address, path):
        self.page.goto(f"{address.replace('/start?', '/form?')}&lang={self.lang}")
        self.press("step_file")
        if self.button("another_file").count():
            self.press("another_file")
        self.give("choose_file", path)

    def select(self, first, last=None):
        self.click(self.line(first).get_by_role("button"))
        if last:
            self.click(self.line(last).get_by_role("button"), modifiers=["Shift"])

    def line(self, column):
        return self.page.locator(".line").filter(has=self.page.get_by_role("checkbox", name=column, exact=True))

    def type(self, control, text):
        control.fill(text)
        control.press("Enter")
        self.settle()

    def pick(self, key, value):
        self.page.get_by_label(self.words(key)).select_option(value)
        self.settle()

    def choose(self, k):
        self.click(self.page.locator(".candidates").get_by_role("button", name=re.compile(rf"^k = {k}\b")))

    def name(self, *names):
        for number, name in enumerate(names, 1):
            self.type(self.page.get_by_label(self.words("name_of", n=number), exact=True), name)

    def verdict(self):
        return self.page.locator(".verdict p").inner_text()

    def download(self, kind, folder):
        with self.page.expect_download() as download:
            self.button(f"download_{kind}").click()
        download.value.save_as(path := Path(folder, download.value.suggested_filename))
        return path
