"""Two classes of 75 minutes, each a list of the lessons' own slides."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from clusterval.lessons.blocks import PageBlock, prose
from clusterval.lessons.course import exercises, find_lesson, read_lesson, solution
from clusterval.lessons.slides import Slide
from clusterval.wording.catalogue import Voice


class Step(NamedTuple):
    lesson: int
    slide: str
    minutes: int


OPENING_MINUTES = 2
# Each class has parts, which are named in lessons.toml.
CLASSES: dict[str, dict[str, list[Step]]] = {
    "class_1": {
        "a_point": [
            Step(2, "opening", 4),
            Step(2, "a", 5),
            Step(2, "b", 4),
            Step(2, "s", 3),
            Step(2, "table", 4),
            Step(2, "exercise_1", 4),
            Step(2, "solution_1", 1),
        ],
        "what_if": [
            Step(2, "move", 3),
            Step(2, "lone", 3),
            Step(2, "even", 3),
        ],
        "pairs": [
            Step(2, "pairs", 10),
            Step(2, "pairs_shown", 3),
        ],
        "reading": [
            Step(3, "plot", 3),
            Step(3, "patterns_question", 2),
            Step(3, "patterns", 2),
            Step(3, "weak", 2),
            Step(3, "bands", 2),
            Step(3, "rounding", 2),
        ],
        "noise": [
            Step(3, "noise", 3),
            Step(3, "columns", 3),
            Step(3, "references", 4),
            Step(3, "summary", 3),
        ],
    },
    "class_2": {
        "an_index": [
            Step(4, "opening", 3),
            Step(4, "spread", 4),
            Step(4, "ratio", 3),
            Step(4, "worst", 4),
            Step(4, "whole", 3),
        ],
        "traps": [
            Step(4, "note", 4),
            Step(4, "missing", 2),
            Step(4, "chosen", 3),
            Step(4, "causes_question", 3),
            Step(4, "causes", 2),
            Step(4, "no_pass_mark", 3),
            Step(4, "summary", 2),
        ],
        "pairs": [
            Step(4, "pairs", 9),
            Step(4, "pairs_shown", 3),
        ],
        "choosing_k": [
            Step(5, "table_of_k", 6),
            Step(5, "sweep", 4),
            Step(5, "disagree", 3),
        ],
        "debate": [
            Step(9, "merge_question", 8),
            Step(9, "merge_answer", 4),
        ],
    },
}


def _slide(step: Step, slides: Mapping[str, Slide], lang: str) -> Slide:
    """A lesson's slide, or for `solution_N` that exercise's question with its worked solution."""
    kind, _, number = step.slide.partition("_")
    if kind != "solution":
        return slides[step.slide]
    exercise = slides[f"exercise_{number}"]
    cells = exercises(read_lesson(find_lesson(step.lesson), lang))[int(number)]
    worked = PageBlock("prose", prose(solution(cells, with_code=False)))
    return Slide(step.slide, exercise.headline, [*exercise.shown[:-1], worked])


def class_slides(name: str, lessons: Mapping[int, Mapping[str, Slide]], say: Voice) -> list[Slide]:
    """The plan, and then every step with its minutes. `lessons` holds each lesson's slides, by its number."""
    slides = []
    plan = [say("classes.plan")]
    clock = OPENING_MINUTES
    for part, steps in CLASSES[name].items():
        start = clock
        for step in steps:
            timing = say("classes.timing", start=clock, end=clock + step.minutes)
            slide = _slide(step, lessons[step.lesson], say.lang)
            slides.append(replace(slide, name=f"{step.lesson}_{slide.name}", timing=timing))
            clock += step.minutes
        plan.append(f"| {say('classes.timing', start=start, end=clock)} | {say(f'classes.{part}')} |")
    opening = Slide(
        "plan",
        say(f"site.{name}"),
        shown=[PageBlock("exhibit", prose("\n".join(plan)))],
        notes=[PageBlock("prose", prose(say("classes.notes")))],
        timing=say("classes.timing", start=0, end=OPENING_MINUTES),
    )
    return [opening, *slides]
