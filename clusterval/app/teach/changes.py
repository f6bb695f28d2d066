"""What a teacher can do to a gradebook. Each change takes it, and the request's fields, and returns a new one."""

from collections.abc import Callable
from dataclasses import replace

from clusterval.app.teach.gradebook import Gradebook
from clusterval.wording.spelling import tidy


def type_answers(book: Gradebook, answers: dict[str, dict[str, str]]) -> Gradebook:
    """Cells of the grid, by student and question."""
    paper = dict(book.paper)
    for student, cells in answers.items():
        row = paper.get(student, {}) | {question: tidy(text) for question, text in cells.items()}
        paper[student] = {question: text for question, text in row.items() if text}
    return replace(book, paper=paper)


def give_mark(book: Gradebook, answer: str, mark: float | None) -> Gradebook:
    """None goes back to the mark that was computed."""
    others = {tag: own for tag, own in book.by_hand.items() if tag != answer}
    return replace(book, by_hand=others if mark is None else others | {answer: mark})


def accept(book: Gradebook, question: str, mistake: str, is_on: bool) -> Gradebook:
    """Everyone who made this mistake gets the mark, in work that comes later too."""
    return replace(book, accepted=_switched(book.accepted, [[question, mistake]], is_on))


def leave_out(book: Gradebook, files: list[str], is_on: bool) -> Gradebook:
    return replace(book, left_out=_switched(book.left_out, files, is_on))


def check(book: Gradebook, flags: list[str], is_on: bool) -> Gradebook:
    return replace(book, checked=_switched(book.checked, flags, is_on))


def remove_batch(book: Gradebook, batch: str) -> Gradebook:
    return replace(book, batches=[own for own in book.batches if own.tag != batch])


def _switched(tags: list, switched: list, is_on: bool) -> list:
    others = [tag for tag in tags if tag not in switched]
    return others + switched if is_on else others


CHANGES: dict[str, Callable[..., Gradebook]] = {
    change.__name__: change for change in (type_answers, give_mark, accept, leave_out, check, remove_batch)
}
