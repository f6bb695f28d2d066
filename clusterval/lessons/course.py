"""The ten lessons, and where their notebooks are."""

from pathlib import Path
from typing import Any

import nbformat

from clusterval.errors import InputError

LESSONS = (
    "01_what_a_score_judges",
    "02_silhouette_by_hand",
    "03_reading_silhouettes",
    "04_davies_bouldin_by_hand",
    "05_choosing_k",
    "06_units_and_distances",
    "07_shapes_that_fool_scores",
    "08_fair_comparisons",
    "09_do_clusters_mean_anything",
    "10_write_the_report",
)
_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a checkout.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


def find_lesson(wanted: str | int) -> str:
    """A lesson's full name, from its number or its name.

    >>> find_lesson(2), find_lesson("choosing_k")
    ('02_silhouette_by_hand', '05_choosing_k')
    """
    key = str(wanted).removesuffix(".ipynb").lower().replace("-", "_")
    for name in LESSONS:
        if key in (name, name[3:]) or key.zfill(2) == name[:2]:
            return name
    raise InputError("choice", option="LESSON", value=str(wanted), choices=list(LESSONS))


def read_lesson(name: str, lang: str) -> Any:
    return nbformat.read(NOTEBOOKS / lang / f"{name}.ipynb", as_version=4)


def tagged(notebook: Any, tag: str) -> list[Any]:
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def without(notebook: Any, tag: str) -> Any:
    cells = [cell for cell in notebook.cells if tag not in cell.metadata.get("tags", [])]
    return nbformat.v4.new_notebook(cells=cells, metadata=notebook.metadata)
