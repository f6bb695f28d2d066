"""This very installation as a wheel, made without a checkout or a build tool."""

import io
import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

import clusterval
from clusterval.lessons.content import NOTEBOOKS

_NAME = f"clusterval_kit-{clusterval.__version__}"
WHEEL = f"{_NAME}-py3-none-any.whl"
_ABOUT = "Wheel-Version: 1.0\nGenerator: clusterval\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel() -> bytes:
    files = _files_under(Path(clusterval.__file__).parent, "clusterval")
    for folder in ("src", "ko", "en"):
        files |= _files_under(NOTEBOOKS / folder, f"clusterval/notebooks/{folder}")
    installed = distribution("clusterval-kit")
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{_NAME}.dist-info/{name}"] = str(installed.read_text(name)).encode()
    files[f"{_NAME}.dist-info/WHEEL"] = _ABOUT.encode()
    record = f"{_NAME}.dist-info/RECORD"
    files[record] = "".join([*(_recorded(*file) for file in files.items()), f"{record},,\n"]).encode()

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def _files_under(folder: Path, place: str) -> dict[str, bytes]:
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    own = [path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts)]
    return {f"{place}/{path.as_posix()}": (folder / path).read_bytes() for path in own}


def _recorded(name: str, content: bytes) -> str:
    digest = urlsafe_b64encode(sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"
