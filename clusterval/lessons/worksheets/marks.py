"""The command `mark`: two tables for a spreadsheet, and a summary for the screen."""

from pathlib import Path
from typing import Any

from clusterval.errors import InputError, at_most, voice
from clusterval.lessons.worksheets.key import NUMBERS, read_key
from clusterval.lessons.worksheets.marking import NO_METHOD, commonest_mistakes, mark_class
from clusterval.lessons.worksheets.notebooks import read_files
from clusterval.lessons.worksheets.tables import lines_table, mistakes_table, remarks
from clusterval.lessons.worksheets.typed import TABLES, read_typed, stop_if_misplaced
from clusterval.lessons.worksheets.work import Work
from clusterval.storage.folder import unused_path, user_path, write_all
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import one_line, spreadsheet

SHOWN_MISTAKES = 5
SHOWN_LINES = 30


def mark(
    worksheets_folder: str, handed_in: list[str], out: Any = None, lang: Any = None, yes: bool = False, **reading: Any
) -> str:
    """Write both tables, and return the summary. `reading` holds the options for typed answers."""
    table = _new_table(out)
    tally = unused_path(table.with_stem(f"{table.stem}-mistakes"))
    say = voice(lang)
    sheets = read_key(user_path(worksheets_folder)).sheets

    works = []
    notes = []
    for path in map(user_path, handed_in):
        if not path.exists():
            raise InputError("file_missing", file=str(path))
        if path.is_file() and path.suffix.lower() in TABLES:
            found, decisions = read_typed(path, sheets, say, **reading)
            notes += [note.words(say) for note in decisions]
            if not yes:
                stop_if_misplaced(found, path.name)
        else:
            found = [work for work, _ in read_files(path, sheets)]
        if not any(work.sheet or work.answers for work in found):
            raise InputError("handed_in_empty", folder=str(path))
        works += found

    lines = mark_class(sheets, works)
    files = {table.name: spreadsheet(lines_table(lines, say)), tally.name: spreadsheet(mistakes_table(lines, say))}
    write_all(table.parent, files)
    summary = map(one_line, notes + _summary(lines, len(sheets), say))
    return "\n".join([*summary, say("command.mark", table=str(table), tally=str(tally))])


def _new_table(out: str | None) -> Path:
    table = user_path(out) if out else unused_path(Path("clusterval-marks.csv"))
    if table.suffix.lower() != ".csv":
        raise InputError("marks_csv", file=out)
    if table.exists():
        raise InputError("marks_exist", file=str(table))
    return table


def _summary(lines: list[Work], class_size: int, say: Voice) -> list[str]:
    marked = {line.sheet for line in lines if line.mistakes}
    text = [say("marks.summary", marked=len(marked), count=class_size)]
    if missing := [str(line.sheet.student) for line in lines if line.sheet and line.status == "missing"]:
        text.append(say("marks.missing", count=len(missing), students=at_most(missing, SHOWN_LINES)))
    if flagged := [_to_look_at(line, say) for line in lines if line.is_flagged]:
        text += [say("marks.look"), *at_most(flagged, SHOWN_LINES)]
    if named := [tally for tally in commonest_mistakes(lines) if tally.mistake not in NO_METHOD]:
        text.append(say("marks.commonest"))
        for question, name, students in named[:SHOWN_MISTAKES]:
            text.append(say("marks.common", number=NUMBERS[question], mistake=say(f"mistake.{name}"), count=students))
    return text


def _to_look_at(line: Work, say: Voice) -> str:
    who = line.source
    if line.sheet:
        who = f"{line.sheet.student} ({line.source})" if line.source else str(line.sheet.student)
    return f"  {who}: {say(f'status.{line.status}')}. {remarks([line], say)}".rstrip()
