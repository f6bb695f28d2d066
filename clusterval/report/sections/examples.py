"""Rows to read. Bare row numbers would tell a reader nothing, so this needs texts or named rows."""

from collections.abc import Iterator

import numpy as np

from clusterval.indices.partition import NOISE
from clusterval.indices.silhouette import Silhouette
from clusterval.names import quotation
from clusterval.report.document import Block
from clusterval.report.subject import Subject
from clusterval.rounding import fixed
from clusterval.study.sampling import some_rows

PER_CLUSTER = 3


def section(report: Subject) -> Iterator[Block]:
    say, s, ids = report.say, report.silhouette, report.data.printed_ids
    if report.topics or (not report.text and ids.name is None):
        return
    noise = np.flatnonzero(s.partition.codes == NOISE)  # rare valid cases may hide in it
    groups = list(zip(report.titles, _typical_and_borderline(s), strict=True))
    if len(noise):
        groups.append(
            (say("name.noise"), (noise[some_rows(len(noise), 3 * PER_CLUSTER, report.study.seed)], noise[:0]))
        )
    notes = [say("table.note_examples"), *([say("table.note_noise_rows")] if len(noise) else [])]
    yield report.heading("examples")
    if not report.text:
        header = [say("column.cluster"), say("column.typical"), say("column.borderline")]
        rows = [
            [title, *(", ".join(f"{ids[i]} ({fixed(s.values[i])})" for i in part) for part in parts)]
            for title, parts in groups
        ]
        notes.append(say("table.note_ids", identifier=ids.name))
        yield report.table("examples", zip(header, zip(*rows, strict=True), strict=True), notes, (0, 1, 2))
        return
    texts, rows = report.text.text[report.data.used], []
    for title, (typical, borderline) in groups:
        for place, i in enumerate([*typical, *borderline]):
            kind = "" if i in noise else say("column.typical" if i in typical else "column.borderline")
            rows.append(["" if place else title, kind, ids[i], fixed(s.values[i]), quotation(texts[i])])
    header = [say("column.cluster"), "", ids.name or say("column.row"), "s(i)", say("column.text")]
    yield report.table("examples", zip(header, zip(*rows, strict=True), strict=True), notes, (0, 1, 2, 4))


def _typical_and_borderline(s: Silhouette) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each cluster, the rows with the lowest a, and those with the lowest silhouette."""
    for members in s.partition.members():
        rows = members[np.isfinite(s.values[members])]
        count = max(1, min(PER_CLUSTER, len(rows) // 2))
        borderline = rows[np.argsort(s.values[rows], kind="stable")[: min(count, len(rows) - 1)]]
        rest = np.setdiff1d(rows, borderline)
        yield rest[np.argsort(s.a[rest], kind="stable")[:count]], borderline
