"""A site with a known address: its notebooks install clusterval from it, and its slides show a QR code."""

import re
from pathlib import PurePosixPath
from urllib.parse import quote

import nbformat
import segno

from clusterval.errors import InputError
from clusterval.lessons.handout import render
from clusterval.lessons.wheel import WHEEL, wheel
from clusterval.wording.catalogue import Voice

MAX_LETTERS = 200  # beyond this, a QR code is too fine to scan from a seat
PLACE_OF_SLIDE = "<!-- address -->"
# It stands in a command that students run, so it may hold nothing that a shell would read.
_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?(/[\w.~%+@=-]+)*")
_INSTALL = """# {remark}
from importlib.util import find_spec

if not find_spec("clusterval"):
    %pip install --quiet {url}"""


def read_address(typed: str) -> str:
    """The address of the site's folder.

    >>> read_address(" example.org/stats/index.html ")
    'https://example.org/stats/'
    """
    address = typed.strip().partition("#")[0].removesuffix("index.html").rstrip("/")
    address = address if "://" in address else f"https://{address}"
    if len(address) > MAX_LETTERS or not _ADDRESS.fullmatch(address):
        raise InputError("site_address", address=typed)
    return f"{address}/"


def published(files: dict[str, bytes], address: str) -> dict[str, bytes]:
    return {path: with_address(path, content, address) for path, content in files.items()} | {WHEEL: wheel()}


def with_address(path: str, content: bytes, address: str) -> bytes:
    """One file of the site."""
    say = Voice(PurePosixPath(path).parent.name)
    if path.endswith(".ipynb"):
        return _with_install_cell(content, address, say)
    if PLACE_OF_SLIDE.encode() not in content:
        return content
    code = segno.make(_escaped(address)).svg_inline(omitsize=True, title=address)
    return content.replace(
        PLACE_OF_SLIDE.encode(), render("address.html", address=address, code=code, say=say).encode()
    )


def _with_install_cell(content: bytes, address: str, say: Voice) -> bytes:
    notebook = nbformat.reads(content.decode(), as_version=4)
    source = _INSTALL.format(remark=say("lessons.install"), url=_escaped(address) + WHEEL)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(source, id="cell-install"))
    return nbformat.writes(notebook).encode()


def _escaped(address: str) -> str:
    return quote(address, safe=":/%+@=")
