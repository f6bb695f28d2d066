"""What the last two steps show of a gradebook."""

from collections import Counter
from typing import Any

from clusterval.app.form.words import FormVoice
from clusterval.app.teach.gradebook import Batch, Gradebook, answer_tag, file_tag, flag_tags
from clusterval.errors import InputError
from clusterval.lessons.worksheets.key import MARKED, NUMBERS, heading
from clusterval.lessons.worksheets.marking import NO_METHOD, commonest_mistakes, number_in, standing_mistakes
from clusterval.lessons.worksheets.tables import mistake_words, shown_answer
from clusterval.lessons.worksheets.typed import stop_if_misplaced
from clusterval.lessons.worksheets.work import Work

MAX_ANSWER = 40  # letters shown in the table


def collect_view(book: Gradebook, say: FormVoice) -> dict[str, Any]:
    with_file = {work.sheet for batch in book.batches for work in batch.works if not work.status}
    on_paper = {work.sheet: work for work in book.paper_works(say)}
    students = []
    for sheet in book.key.sheets:
        answers = book.paper.get(sheet.student.id, {})
        notes = on_paper[sheet].notes if sheet in on_paper else []
        students.append(
            vars(sheet.student)
            | {
                "answers": answers,
                "unreadable": [question for question, text in answers.items() if number_in(text) is None],
                "has_file": sheet in with_file,
                "note": " ".join(note.words(say) for note in notes),
            }
        )
    return {
        "questions": _questions(say),
        "students": students,
        "handed_in": len(with_file | set(on_paper)),
        "batches": [_batch(batch, say) for batch in book.batches],
        "warnings": _warnings(book, say),
    }


def marks_view(book: Gradebook, say: FormVoice) -> dict[str, Any]:
    lines = book.lines(say)
    marked = Counter(line.sheet for line in lines if line.marks)
    left_out = [work for work in book.works(say) if file_tag(work) in book.left_out]
    in_order = sorted(lines, key=lambda line: (not line.is_flagged, line.status == "missing"))
    return {
        "questions": _questions(say),
        "summary": say("marks.summary", marked=len(marked), count=len(book.key.sheets)),
        "lines": [_line(line, say) for line in in_order],
        "left_out": list(map(_file, left_out)),
        "mistakes": _mistakes(lines, say),
        "accepted": [_accepted(question, mistake, lines, say) for question, mistake in book.accepted],
        "warnings": _warnings(book, say),
    }


def _questions(say: FormVoice) -> list[dict[str, str]]:
    return [{"name": name, "number": NUMBERS[name], "heading": heading(name, say)} for name in MARKED]


def _batch(batch: Batch, say: FormVoice) -> dict[str, Any]:
    unread = [work for work in batch.works if work.status]
    reasons = [note.words(say) for work in unread for note in work.notes if note.code == "work_unread"]
    read = len(batch.works) - len(unread)
    return {"tag": batch.tag, "name": batch.name, "read": read, "unread": len(unread), "reason": " ".join(reasons)}


def _warnings(book: Gradebook, say: FormVoice) -> list[str]:
    """Warnings of misplaced answers. The command stops at these, but here the teacher can mend them at once."""
    tables = [(batch.name, batch.works) for batch in book.batches if batch.is_table]
    warnings = []
    for name, works in [*tables, (say("teach.on_paper"), book.paper_works(say))]:
        try:
            stop_if_misplaced(works, name)
        except InputError as error:
            warnings.append(say.error(error)["text"])
    return warnings


def _file(work: Work) -> dict[str, str]:
    return {"tag": file_tag(work), "who": _who(work), "source": work.source}


def _line_tag(line: Work) -> str:
    return f"{_who(line)} {file_tag(line)}"


def _line(line: Work, say: FormVoice) -> dict[str, Any]:
    return {
        "tag": _line_tag(line),
        "files": [_file(work) for work in line.files if work.answers or not line.answers],
        "flags": flag_tags(line),
        "student": line.sheet.student.id if line.sheet else None,
        "who": _who(line),
        "source": line.source,
        "status": line.status,
        "status_words": say(f"status.{line.status}"),
        "notes": list(dict.fromkeys(note.words(say) for note in line.notes)),
        "is_flagged": line.is_flagged,
        "is_checked": line.is_checked,
        "total": line.total,
        "answers": [_answer(line, question, say) for question in MARKED],
        "written": [[heading(name, say), text] for name, text in line.answers.items() if name not in MARKED],
    }


def _answer(line: Work, question: str, say: FormVoice) -> dict[str, Any]:
    return {
        "tag": answer_tag(line, question),
        "text": shown_answer(line, question)[:MAX_ANSWER],
        "key": line.sheet.printed(question) if line.sheet else "",
        "mark": line.marks.get(question),
        "computed": line.computed.get(question),
        "is_by_hand": question in line.by_hand,
        "mistake": mistake_words(line, question, say),
    }


def _mistakes(lines: list[Work], say: FormVoice) -> list[dict[str, Any]]:
    """The class's commonest mistakes, with those whose cause we know first."""
    tallies = sorted(commonest_mistakes(lines), key=lambda tally: tally.mistake in NO_METHOD)
    shown = []
    for question, mistake, students in tallies:
        tags = [_line_tag(line) for line in lines if mistake in standing_mistakes(line, question)]
        shown.append(_mistake(question, mistake, students, say) | {"lines": tags})
    return shown


def _accepted(question: str, mistake: str, lines: list[Work], say: FormVoice) -> dict[str, Any]:
    students = {line.sheet for line in lines if mistake in line.mistakes.get(question, [])}
    return _mistake(question, mistake, len(students), say)


def _mistake(question: str, mistake: str, students: int, say: FormVoice) -> dict[str, Any]:
    return {
        "question": question,
        "mistake": mistake,
        "number": NUMBERS[question],
        "words": say(f"mistake.{mistake}"),
        "count": students,
        "can_pass": mistake not in NO_METHOD,
    }


def _who(work: Work) -> str:
    return str(work.sheet.student) if work.sheet else ""
