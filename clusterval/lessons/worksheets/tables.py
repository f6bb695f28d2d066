"""The marks as tables: for two CSV files, or for one workbook."""

import io
from collections import defaultdict
from typing import Any

import pandas as pd
from xlsxwriter import Workbook

from clusterval.lessons.worksheets.key import MARKED, NUMBERS, QUESTIONS, heading
from clusterval.lessons.worksheets.marking import commonest_mistakes, number_in, standing_mistakes
from clusterval.lessons.worksheets.work import Work
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import one_line, text_width

MIN_WIDTH = 6  # of a workbook's column, in letters
MAX_WIDTH = 50


def lines_table(lines: list[Work], say: Voice) -> pd.DataFrame:
    return pd.DataFrame([_row(line, say) for line in lines], dtype=object)


def mistakes_table(lines: list[Work], say: Voice) -> pd.DataFrame:
    tallies = commonest_mistakes(lines)
    rows = [(heading(tally.question, say), say(f"mistake.{tally.mistake}"), tally.students) for tally in tallies]
    return pd.DataFrame(rows, columns=say("marks.tally_columns").split(", "), dtype=object)


def students_table(lines: list[Work], say: Voice) -> pd.DataFrame:
    """One row for each student, to copy into a grade book. Between several marked lines the teacher must choose."""
    by_sheet = defaultdict(list)
    for line in lines:
        if line.sheet:
            by_sheet[line.sheet].append(line)

    rows = []
    for sheet, own in by_sheet.items():
        marked = [line for line in own if line.marks]
        counted = marked[0] if marked else own[0]
        if len(marked) > 1:
            counted = Work("", sheet, status="duplicate")
        marks = {say("marks.mark", number=NUMBERS[name]): counted.marks.get(name, "") for name in MARKED}
        row = _who(counted, say) | marks | {say("marks.note"): remarks(own, say)}
        row[say("marks.status")] = say(f"status.{_with_flags(counted.status, own)}")
        rows.append(row)
    return pd.DataFrame(rows, dtype=object)


def answers_table(lines: list[Work], say: Voice) -> pd.DataFrame:
    """The lines, with their statuses as the students' table words them."""
    table = lines_table(lines, say)
    table[say("marks.status")] = [say(f"status.{_with_flags(line.status, [line])}") for line in lines]
    return table


def _with_flags(status: str, lines: list[Work]) -> str:
    flagged = [line for line in lines if line.is_flagged]
    is_open = not all(line.is_checked for line in flagged)
    if is_open and status in ("marked", "missing"):
        return "to_check"
    return "checked" if flagged and status == "marked" else status


def marks_workbook(lines: list[Work], say: Voice) -> bytes:
    tables = {"students": students_table, "lines": answers_table, "mistakes": mistakes_table}
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, table in tables.items():
            _write(book.add_worksheet(say(f"marks.sheet_{name}")), table(lines, say), bold)
    return content.getvalue()


def remarks(lines: list[Work], say: Voice) -> str:
    sentences = []
    for line in lines:
        if len(lines) > 1 and not line.marks:
            sentences.append(f"{line.source}: {say(f'status.{line.status}')}.")
        sentences += [note.words(say) for note in line.notes]
        for question in line.accepted:
            mistake = say("marks.either").join(say(f"mistake.{name}") for name in line.mistakes[question])
            sentences.append(say("marks.accepted", number=NUMBERS[question], mistake=mistake))
        if line.by_hand:
            sentences.append(say("marks.by_hand", numbers=sorted(NUMBERS[question] for question in line.by_hand)))
    return " ".join(dict.fromkeys(sentences))


def mistake_words(line: Work, question: str, say: Voice) -> str:
    return say("marks.either").join(say(f"mistake.{name}") for name in standing_mistakes(line, question))


def shown_answer(line: Work, question: str) -> str:
    """A number is given in decimals, since a spreadsheet would show 9/14 as a date."""
    answer = line.answers.get(question, "")
    number = number_in(answer) if question in MARKED else None
    return answer if number is None else f"{number:.6g}"


def _who(line: Work, say: Voice) -> dict[str, Any]:
    return {
        say("marks.id"): line.sheet.student.id if line.sheet else "",
        say("marks.name"): line.sheet.student.name if line.sheet else "",
        say("marks.status"): say(f"status.{line.status}"),
        say("marks.total", most=len(MARKED)): "" if line.total is None else line.total,
    }


def _row(line: Work, say: Voice) -> dict[str, Any]:
    row = _who(line, say)
    for question in QUESTIONS:
        row[heading(question, say)] = shown_answer(line, question)
        if question in MARKED:
            number = NUMBERS[question]
            row[say("marks.key", number=number)] = line.sheet.printed(question) if line.sheet and line.mistakes else ""
            row[say("marks.mark", number=number)] = line.marks.get(question, "")
            row[say("marks.mistake", number=number)] = mistake_words(line, question, say)
    return row | {say("marks.source"): line.source, say("marks.note"): remarks([line], say)}


def _write(sheet: Any, table: pd.DataFrame, bold: Any) -> None:
    sheet.freeze_panes(1, 2)
    for place, (name, cells) in enumerate(table.items()):
        widest = max(text_width(str(cell)) for cell in (name, *cells))
        sheet.set_column(place, place, min(max(widest + 2, MIN_WIDTH), MAX_WIDTH))
        sheet.write_string(0, place, name, bold)
        for row, cell in enumerate(cells, 1):
            if not isinstance(cell, str):
                sheet.write_number(row, place, cell)
            elif cell:
                sheet.write_string(row, place, one_line(cell))  # never as a formula or a link
