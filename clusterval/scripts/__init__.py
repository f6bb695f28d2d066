"""The scripts that several pages share, and the bundling that puts a script and its imports inside a page.

A script imports another as "folder/file.js". The folders "scripts" and "linked" are here, and a caller names its own.
A style sheet can be imported too, as its text.
"""

import json
import re
from base64 import b64encode
from pathlib import Path

_SHARED = {"scripts": Path(__file__).parent, "linked": Path(__file__).parent / "linked"}
_IMPORT = re.compile(r'^import [^;"]*"([\w/.]+)";\n', re.M)
_EXPORT = re.compile(r"^export (?!default)", re.M)


def import_map(entry: str, **folders: Path) -> dict[str, dict[str, str]]:
    """For a page's <script type="importmap">. Each module's address holds its source, so no file is fetched."""
    sources = _sources(entry, _SHARED | folders, {})
    return {"imports": {name: _address(source) for name, source in sources.items()}}


def joined(entry: str, **folders: Path) -> str:
    """One script, for where there can be no import map, as in a widget. Its modules' top-level names must differ."""
    sources = _sources(entry, _SHARED | folders, {})
    return "\n".join(_EXPORT.sub("", _IMPORT.sub("", source)) for source in sources.values())


def _sources(name: str, folders: dict[str, Path], found: dict[str, str]) -> dict[str, str]:
    """Add a module to those found, after all that it imports. Imports must not form a circle."""
    if name not in found:
        folder, file = name.split("/")
        source = (folders[folder] / file).read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            _sources(imported, folders, found)
        found[name] = f"export default {json.dumps(source)};" if file.endswith(".css") else source
    return found


def _address(source: str) -> str:
    return "data:text/javascript;base64," + b64encode(source.encode()).decode()
