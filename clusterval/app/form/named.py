"""Clusters that the user has named, and the rule by which we know them again after a change."""

import base64
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

MIN_OVERLAP = 0.9  # above a half, so that a cluster has one match at most


@dataclass(frozen=True)
class NamedClusters:
    """One partition, with the user's words for it. Without `members` the words can only be offered back."""

    names: tuple[str, ...]  # "" for a cluster that has none
    reason: str = ""
    table: str = ""  # in which the rows are numbered
    members: tuple[str, ...] = ()  # each cluster's row numbers, packed

    def without_members(self) -> "NamedClusters":
        return replace(self, table="", members=())


def packed(rows: Iterable[int]) -> str:
    """Row numbers as a short text, since a million of them may be saved at every click."""
    gaps = np.diff(np.sort(np.asarray(rows, dtype="<i8")), prepend=0)
    return base64.b64encode(zlib.compress(gaps.tobytes())).decode()


def unpacked(text: str) -> np.ndarray:
    """
    >>> unpacked(packed([7, 2, 3])).tolist()
    [2, 3, 7]
    """
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), dtype="<i8").cumsum()


def matches(earlier: Sequence[np.ndarray], present: Sequence[np.ndarray]) -> dict[int, int]:
    """For each present cluster that is nearly an earlier one, which. Only the rows that both partitions have count.

    >>> matches([np.array([1, 2, 3]), np.array([4, 5, 6])], [np.array([4, 5]), np.array([1]), np.array([2, 3])])
    {0: 1}
    """
    earlier_rows, earlier_labels = _labelled(earlier)
    present_rows, present_labels = _labelled(present)
    _, in_earlier, in_present = np.intersect1d(earlier_rows, present_rows, return_indices=True)
    in_both = np.zeros((len(present), len(earlier)))
    np.add.at(in_both, (present_labels[in_present], earlier_labels[in_earlier]), 1)
    in_either = in_both.sum(axis=1, keepdims=True) + in_both.sum(axis=0) - in_both
    overlap = in_both / np.maximum(in_either, 1)
    return {int(own): int(old) for own, old in np.argwhere(overlap >= MIN_OVERLAP)}


def _labelled(clusters: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    sizes = [len(rows) for rows in clusters]
    return np.concatenate(clusters), np.repeat(np.arange(len(clusters)), sizes)
