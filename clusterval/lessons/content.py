"""The folders of notebooks/src as a package, so that a lesson's modules can be imported."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a checkout.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
__path__ = [str(NOTEBOOKS / "src")]
