"""What a reader can check the clusters against: true labels, and rows with a name or a text."""

from clusterval.document.blocks import Blocks, Fact
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.wording.masking import quotation
from clusterval.wording.rounding import fixed

MAX_CROSSED = 12  # of more clusters, each is listed with its commonest label alone


def truth(report: Context) -> Blocks:
    say = report.say
    crossed = report.numbers.truth
    if crossed is None:
        yield Fact("truth", None)
        return
    ari = report.numbers.agreement[report.study.candidates.index(report.chosen)]
    column = crossed.name or "truth"
    name = report.name(column)
    yield Fact("truth", {"column": column, "ari": ari})
    yield report.heading("truth")
    yield report.sentence("results.truth", column=name, ari=ari, rows=report.count(crossed.counts.sum()))
    levels = list(map(report.level, crossed.levels))
    if report.chosen.k > MAX_CROSSED or len(levels) > 4 * MAX_CROSSED:
        columns = {"cluster": report.titles, "commonest": [levels[at] for at in crossed.counts.argmax(axis=0)]}
        columns["size"] = [f"{counts.max():,} / {counts.sum():,}" for counts in crossed.counts.T]
        yield report.table_of("truth", columns, [], ["commonest"])
    elif len(levels) > 1:
        counts = [[f"{n:,}" for n in (*own, own.sum())] for own in crossed.counts]
        rows = [[level, *own] for level, own in zip(levels, counts, strict=True)]
        yield report.table("truth", [name, *report.titles, say("column.total")], rows, [])


def section(report: Context) -> Blocks:
    """Bare row numbers would tell a reader nothing, so this needs named rows, or texts that may be quoted."""
    texts = report.text.text[report.data.used] if report.text and report.settings.quote else None
    if report.numbers.topics or (texts is None and not report.data.settings.id):
        return
    say = report.say
    s = report.silhouette
    ids = report.data.printed_ids
    rows = []
    for title, (typical, borderline) in zip([*report.titles, say("name.noise")], report.numbers.examples, strict=False):
        for place, i in enumerate([*typical, *borderline]):
            kind = say("column.typical" if place < len(typical) else "column.borderline")
            if s.partition.codes[i] < 0:
                kind = ""
            text = "" if texts is None else quotation(texts[i])
            rows.append(["" if place else title, kind, ids[i], fixed(s.values[i]), text])
    header = [say("column.cluster"), "", ids.name or say("column.row"), "s(i)", say("column.text")]
    notes = [say("table.note_examples"), *([say("table.note_noise_rows")] if s.n_noise else [])]
    yield report.heading("examples")
    yield from optional("examples", report.table("examples", header, rows, notes, (0, 1, 2, 4)))
