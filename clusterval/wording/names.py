"""What to call a variable, a cluster or a candidate."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from clusterval.data.cells import as_text
from clusterval.data.codebook import Entry
from clusterval.data.logs.variables import title
from clusterval.data.table import Table
from clusterval.errors import InputError
from clusterval.settings import as_list
from clusterval.text.masking import masked_for_print
from clusterval.wording.catalogue import Voice, templates
from clusterval.wording.letters import one_line, text_width

MAX_NAME_WIDTH = 40
MIN_SHARED_OPENING = 12  # letters with which the questions of a grid all begin
_ASKED = re.compile(r"(?:귀하|당신)의 ([^?]+?)[은는이가] (?:어떻게|무엇|어디|얼마)\S* ?\S*\?$|What is your ([^?]+)\?$")
_CODE = re.compile(r"(?i)(var|v|s?q|문항?|item)[ _]?\d+([-_.]\d+)*|.* \(V\d+\)")
_SENTENCE = re.compile(r".*\?|\S+ .*(다|까|[나가세어아해]요)\.?|(\S+ ){3,}\S+\.|(I|My) (\S+ ){2,}.*")


@dataclass(frozen=True)
class UnclearName:
    column: str
    printed: str  # what a report would call it
    full: str


def unclear_names(table: Table, say: Voice) -> list[UnclearName]:
    """The columns that a report would call by a code such as "V19", or by a whole question. A `label` mends each."""
    if table.embedded or table.distances or table.of_texts or table.is_unnamed:
        roles: tuple[str, ...] = ("outcome",)
    else:
        roles = ("variable", "outcome")
    names = variable_names(table, say)
    unclear = []
    for column, entry in table.entries.items():
        printed, full = names[column]
        is_code = _CODE.fullmatch(printed) or (printed != full and re.fullmatch(r"[A-Za-z_]{0,4}[\d_.-]+", printed))
        if entry.role in roles and not entry.scale and (is_code or _SENTENCE.fullmatch(printed)):
            unclear.append(UnclearName(column, printed, full))
    return unclear


def variable_names(table: Table, say: Voice) -> dict[str, tuple[str, str]]:
    """For each column and scale, a name short enough for a sentence, and its full text."""
    entries = list(table.entries.values())
    full = [_full_name(entry, table, say) for entry in entries]
    short = [_short_name(place, entries[place].column, full, say) for place in range(len(entries))]
    taken = Counter(short + list(table.scales))
    marks = [e.column if e.label and len(e.column) < 12 else f"V{place}" for place, e in enumerate(entries, 1)]
    short = [name if taken[name] == 1 else f"{name} ({mark})" for name, mark in zip(short, marks, strict=True)]
    names = {entry.column: (own, text) for entry, own, text in zip(entries, short, full, strict=True)}
    return names | {name: (name, name) for name in table.scales}


def _full_name(entry: Entry, table: Table, say: Voice) -> str:
    """In a log, it says how the rows were combined."""
    if entry.label or not entry.combine:
        return one_line(entry.label or entry.column)
    column = table.columns[entry.column]
    return title(column, entry.combine, say) if column.combine else say(f"made.by_{entry.combine}", column=entry.column)


def _short_name(place: int, heading: str, full: list[str], say: Voice) -> str:
    """What a question asks for, the text itself, a grid's item, the heading under a label, or the question's number."""
    text = full[place]
    beside = [full[at] for at in (place - 1, place + 1) if 0 <= at < len(full)]
    asked = _ASKED.search(text)
    subject = asked and (asked[1] or asked[2])
    choices = (subject, text, _grid_item(text, beside), heading, _question_number(text, say), f"V{place + 1}")
    return next(name for name in choices if name and text_width(name) <= MAX_NAME_WIDTH)


def _grid_item(text: str, beside: list[str]) -> str:
    """What is left of a text after the question that it shares with a neighbouring column."""
    own, *others = (re.sub(r"^\w{0,3}[\d._-]+\)? ?", "", numbered) for numbered in (text, *beside))
    opening = max((os.path.commonprefix([own, other]) for other in others), key=len, default="")
    question = re.match(rf".{{{MIN_SHARED_OPENING},}}( \[| - |[?:.] |[?_])", opening)
    return own[question.end() :].rstrip("]") if question else ""


def _question_number(text: str, say: Voice) -> str:
    found = re.match(r"([A-Za-z]{1,3}|문항?)?[ _]?(\d+(?:[-_.]\d+)*)[.) _]", text)
    if not found:
        return ""
    letters, number = found.groups()
    return letters + number if letters else say("name.question", number=number)


def quotation(text: str, length: int = 200) -> str:
    """A user's text as a document may show it."""
    text = masked_for_print(text[: 10 * length])
    return text if len(text) <= length else text[:length] + "…"


def metric_phrase(metric: str, say: Voice) -> str:
    return say(f"metric.{metric if metric in templates(say.lang)['metric'] else 'other'}", name=metric)


def cluster_titles(clusters: Sequence[Any], names: Sequence[str] | None, say: Voice) -> list[str]:
    """For tables and figures: "Cluster 2", or the user's own word."""
    titles = as_list(names)
    if titles and len(titles) != len(clusters):
        raise InputError("names", names=len(titles), k=len(clusters))
    texts = [one_line(as_text(label)) for label in titles or clusters]
    return [say("name.cluster", label=text) if re.fullmatch(r"-?\d+", text) else text for text in texts]


def cluster_phrase(label: Any, say: Voice) -> str:
    """For sentences. In Korean it ends in a number or in our own noun, so a particle can follow it."""
    text = one_line(as_text(label))
    return say("name.numbered_cluster" if re.fullmatch(r"-?\d+", text) else "name.named_cluster", label=text)


def candidate_title(name: str) -> str:
    return name.replace("=", " = ") if re.fullmatch(r"k=\d+", name) else one_line(name)


def candidate_phrase(name: str, say: Voice) -> str:
    title = candidate_title(name)
    return title if re.fullmatch(r"k = \d+", title) else say("name.named_candidate", name=title)


def with_values(names: Sequence[str], values: Sequence[Any], say: Voice) -> list[str]:
    """Each name with its value in brackets."""
    return [say("name.with_value", name=name, value=value) for name, value in zip(names, values, strict=True)]
