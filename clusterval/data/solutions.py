"""Columns that an earlier clustering left in a file: its labels, what came with them, and who made them."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from clusterval.data.columns import Column
from clusterval.study.headings import OF_SPSS, is_headed_like_labels, spaced, speaks_of_clusters
from clusterval.wording.spelling import as_text, name_key

MAX_CLUSTERS = 100
_BY_PRODUCT = re.compile(r"(?<![a-z])(dist|distance|prob\w*|silhouette|note)(?![a-z])|거리|확률|실루엣")
_ASSIGNED = re.compile(r"(cluster_note|unlike_any)( \(file\))?")
# SPSS writes the method of a hierarchical solution as its variable label.
_HIERARCHICAL = {"ward": "ward", "between groups": "average", "complete linkage": "complete", "single link": "single"}


def is_solution(column: Column) -> bool:
    """Whether the heading says that it holds cluster labels, and the cells could be."""
    return speaks_of_clusters(column.name) and not is_by_product(column) and could_be_labels(column)


def may_be_solution(column: Column) -> bool:
    """The same by any heading that labels often have."""
    return is_headed_like_labels(column.name) and not is_by_product(column) and could_be_labels(column)


def could_be_labels(column: Column) -> bool:
    """Whether it has a few whole numbers, or a few words."""
    if column.is_numeric and not column.is_whole:
        return False
    most = min(MAX_CLUSTERS + 1, len(column.cells) / 2)  # one may be the noise
    return len(set(column.sample)) <= most and 2 <= len(column.distinct) + len(column.vocabulary) <= most


def is_by_product(column: Column) -> bool:
    """Whether it was saved along with labels, as each case's distance from its centre is."""
    if _ASSIGNED.fullmatch(column.name):
        return True
    if OF_SPSS.fullmatch(column.name):
        return column.is_numeric and not column.is_whole
    return speaks_of_clusters(column.name) and bool(_BY_PRODUCT.search(spaced(column.name)))


def method_of(column: Column) -> str:
    """The method that made the labels, where SPSS has recorded it. Else ""."""
    if not OF_SPSS.fullmatch(column.name):
        return ""
    if column.key.startswith("clu"):
        return next((method for words, method in _HIERARCHICAL.items() if words in column.label.lower()), "")
    return "kmeans" if column.key.startswith("qcl") else "twostep"


def value_names(column: Column, clusters: Sequence[Any]) -> list[str]:
    """Each cluster's value label, or its code if it has none. Empty unless the labels tell the clusters apart."""
    words = {name_key(code): label for code, label in column.values}
    codes = [as_text(cluster) for cluster in clusters]
    names = [words.get(name_key(code), code) for code in codes]
    return names if names != codes and len(set(names)) == len(names) else []


def code_of(column: Column, label: Any) -> Any:
    """The code that has this value label, if the cells hold codes. Else the label itself."""
    if np.any(column.words):
        return label
    return next((code for code, words in column.values if name_key(words) == name_key(str(label))), label)
