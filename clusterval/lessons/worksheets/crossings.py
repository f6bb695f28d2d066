"""Work that may have been handed in by someone other than the owner of its sheet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from clusterval.errors import Note, at_most
from clusterval.lessons.worksheets.key import Sheet
from clusterval.lessons.worksheets.work import Work

MAX_QUOTED = 30  # accounts
MAX_IN_FOLDER = 2  # sheets, in one student's folder


@dataclass(frozen=True)
class Crossing:
    note: Note
    sheets: list[Sheet]  # of all on whose lines it stands


def crossings_in(works: list[Work], sheets: list[Sheet]) -> list[Crossing]:
    owned = _with_folders_as_accounts([work for work in works if work.sheet])
    unnamed = [work for work in owned if not work.strangers]
    found = [Crossing(note, work.could_be) for work in works if work.could_be for note in work.notes]
    for work in owned:
        if work.strangers:
            code = "work_crossed" if len(work.strangers) == 1 else "work_crossed_among"
            found.append(_crossing(code, work, work.strangers))
    found += _of_namesakes(unnamed, sheets)
    found += _of_accounts([work for work in unnamed if work.uploader.account])
    return found + _of_the_missing(unnamed, works, sheets)


def _with_folders_as_accounts(works: list[Work]) -> list[Work]:
    """Where students have a folder each, its name stands for an account. One that holds many sheets is nobody's."""
    sheets = defaultdict(set)
    for work in works:
        sheets[work.uploader.folder].add(work.sheet)
    own = {folder for folder in sheets if folder and len(sheets[folder]) <= MAX_IN_FOLDER}
    if len(own) <= MAX_IN_FOLDER:
        return works

    def with_account(work: Work) -> Work:
        is_own = work.uploader.folder in own and not work.uploader.account
        return replace(work, uploader=replace(work.uploader, account=work.uploader.folder)) if is_own else work

    return list(map(with_account, works))


def _crossing(code: str, work: Work, others: list[Sheet]) -> Crossing:
    assert work.sheet
    students = [str(sheet.student) for sheet in others]
    values = {"source": work.source, "owner": str(work.sheet.student), "students": students}
    return Crossing(Note(code, values), [work.sheet, *others])


def _of_namesakes(works: list[Work], sheets: list[Sheet]) -> Iterator[Crossing]:
    """An upload under a name that two students share may be that of the one who seems to have handed in nothing."""
    with_work = {work.sheet for work in works}
    idle = [sheet for sheet in sheets if sheet not in with_work and sheet.student.name]
    for work in works:
        if not work.sheet or work.sheet.student.id in work.uploader.account or work.sheet not in work.uploader.named:
            continue
        if namesakes := [sheet for sheet in idle if sheet.student.name == work.sheet.student.name]:
            yield _crossing("work_shared_name", work, namesakes)


def _of_accounts(works: list[Work]) -> Iterator[Crossing]:
    """An account that names nobody on the list still shows whether two uploads came from one person."""
    by_sheet: dict[Sheet, set[str]] = defaultdict(set)
    by_account: dict[str, list[Sheet]] = defaultdict(list)
    for work in works:
        if work.sheet and work.uploader.account not in by_sheet[work.sheet]:
            by_sheet[work.sheet].add(work.uploader.account)
            by_account[work.uploader.account].append(work.sheet)

    for sheet, accounts in by_sheet.items():
        if len(accounts) > 1:
            yield Crossing(Note("work_accounts", {"accounts": sorted(accounts)}), [sheet])

    listed = {work.uploader.account for work in works if work.uploader.is_listed}
    for account, sheets in by_account.items():
        values = {"account": account, "students": [str(sheet.student) for sheet in sheets]}
        if len(sheets) > 1:
            yield Crossing(Note("work_one_account", values), sheets)
        elif account not in listed and len(listed) > len(by_account) / 2:
            yield Crossing(Note("work_unlisted", values), sheets)


def _of_the_missing(unnamed: list[Work], works: list[Work], sheets: list[Sheet]) -> list[Crossing]:
    """Where the platform spells names otherwise than the list does, any upload may be a missing student's."""
    accounts = {work.uploader.account for work in unnamed if not work.uploader.is_listed} - {""}
    present = {sheet for work in works for sheet in (work.sheet, *work.strangers)}
    missing = [sheet for sheet in sheets if sheet not in present]
    return (
        [Crossing(Note("work_maybe_among", {"accounts": at_most(sorted(accounts), MAX_QUOTED)}), missing)]
        if accounts
        else []
    )
