"""The key of 0.1.0, which had its students in key.csv and their numbers in key.html."""

import re
from typing import Any

from clusterval.data.read.files import Upload
from clusterval.data.read.source import read_grid
from clusterval.indices.silhouette import silhouette
from clusterval.wording.rounding import fixed

_CLUSTER = re.compile(r"([ABC]) = \{(\d+), (\d+), (\d+)\}")
_DIGITS = 3


def key_record(table: bytes, page: bytes) -> dict[str, Any]:
    """The record of format 1. No two students had the same mean silhouette, so that joins the two files."""
    by_answer = {}
    for section in page.decode().split("<section")[1:]:
        clusters = [(label, list(map(int, members))) for label, *members in _CLUSTER.findall(section)]
        first = dict(clusters[:2])
        by_answer[_mean_silhouette(first)] = {"silhouette": first, "davies_bouldin": dict(clusters[2:])}

    headings, *rows = read_grid(Upload("key.csv", table)).cells.tolist()
    sheets = []
    for row in filter(any, rows):
        cells = [re.sub(r"^'(?=[-=+@])", "", cell) for cell in row]  # the quote kept it from being a formula
        entry = dict(zip(headings, cells, strict=True))
        answer = fixed(float(entry["silhouette"].replace(",", ".")), _DIGITS)
        sheets.append({"id": entry["id"], "name": entry["name"], **by_answer.pop(answer)})
    return {"format": 1, "seed": None, "sheets": sheets}


def _mean_silhouette(clusters: dict[str, list[int]]) -> str:
    points = [point for members in clusters.values() for point in members]
    labels = [label for label, members in clusters.items() for _ in members]
    return fixed(silhouette(points, labels).score, _DIGITS)
