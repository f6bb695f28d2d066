"""What was decided while reading the table, a line a decision."""

from clusterval.catalogue import Voice
from clusterval.data.notes import at_most
from clusterval.data.table import Table


def decisions(data: Table, say: Voice) -> list[str]:
    lines = reading_notes(data, say)
    lines.append(say("decision.rows", read=data.rows_read, used=data.rows_used))
    if data.rows_used < data.rows_read:
        lines.append(say("decision.blanks", left=data.rows_read - data.rows_used, columns=_blank_counts(data)))
    if data.embedded:
        lines.append(say("decision.embedded", count=data.features.shape[1]))
    else:
        lines.append(say("decision.features", count=data.features.shape[1], names=list(data.features)))
    lines += [say("decision.set_aside", reason=reason, names=names) for reason, names in set_aside(data, say).items()]
    return lines + [say("decision.override")] * bool(data.set_aside and not data.embedded)


def reading_notes(data: Table, say: Voice) -> list[str]:
    return [note.words(say) for note in data.notes]


def set_aside(data: Table, say: Voice) -> dict[str, list[str]]:
    """The columns set aside, under the wording of each reason."""
    groups: dict[str, list[str]] = {}
    for name, reason in data.set_aside.items():
        groups.setdefault(say(f"reason.{reason}"), []).append(name)
    return groups


def _blank_counts(data: Table) -> list[str]:
    counts = data.blanks.sum().sort_values(ascending=False, kind="stable")
    return at_most([f"{name}: {count:,}" for name, count in counts.items() if count], 10)
