"""What to call a variable, a cluster or a candidate."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from clusterval.errors import InputError
from clusterval.settings import as_list
from clusterval.wording.catalogue import Voice, templates
from clusterval.wording.letters import one_line, text_width
from clusterval.wording.spelling import as_text

MAX_NAME_WIDTH = 40
MIN_SHARED_OPENING = 12  # letters with which the questions of a grid all begin
_ASKED = re.compile(r"(?:귀하|당신)의 ([^?]+?)[은는이가] (?:어떻게|무엇|어디|얼마)\S* ?\S*\?$|What is your ([^?]+)\?$")


@dataclass(frozen=True)
class ColumnHeading:
    column: str
    text: str
    is_labelled: bool = False  # the text is a label, and the column has a short name of its own


class VariableName(NamedTuple):
    short: str  # for a sentence
    full: str


def variable_names(headings: list[ColumnHeading], say: Voice, taken: Sequence[str] = ()) -> dict[str, VariableName]:
    """By column. Short names that would be alike, or like one that is `taken`, get a mark."""
    full = [one_line(heading.text) for heading in headings]
    short = [_short_name(place, heading.column, full, say) for place, heading in enumerate(headings)]
    counts = Counter([*short, *taken])
    names = {}
    for place, heading in enumerate(headings):
        mark = heading.column if heading.is_labelled and len(heading.column) < 12 else f"V{place + 1}"
        own = short[place] if counts[short[place]] == 1 else f"{short[place]} ({mark})"
        names[heading.column] = VariableName(own, full[place])
    return names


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
