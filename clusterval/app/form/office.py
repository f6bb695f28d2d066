"""The files and saved reports that are open, and the work folder in which their choices are kept."""

from pathlib import Path
from secrets import token_hex
from threading import Lock
from time import monotonic
from typing import Any

import pandas as pd

from clusterval.app.form.carrying import carried_over, layout_in
from clusterval.app.form.choices import Choices
from clusterval.app.form.desk import Desk, Moment
from clusterval.app.form.fingerprint import headings_of
from clusterval.app.form.keeping import as_data, digest_of, from_data, words_in
from clusterval.app.form.saved import SavedReport, remarks_on, restored, saved_report
from clusterval.app.form.words import Remark
from clusterval.app.form.worker import on_progress
from clusterval.data.read.files import Upload
from clusterval.errors import InputError
from clusterval.storage.choices import Kept, Shelf

MAX_OPEN = 8  # of each; no page says that it has closed, so the longest unused goes
MAX_ALIKE = 3  # offers from other files with the same headings
_FOR_STEP_ONE = ("encoding", "no_rows", "quotes", "sheet")  # errors that its controls can mend


class Office:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.desks: dict[str, Desk] = {}
        self.reports: dict[str, SavedReport] = {}
        self._lock = Lock()

    def open(self, file: Upload | pd.DataFrame, options: dict[str, Any], saved: SavedReport | None) -> Desk:
        """A new desk for this file. A file that is no table is refused, and every other desk stays as it is."""
        choices = Choices.of(file, on_progress).changed(options)
        digest = digest_of(file)
        if not saved:
            _check_is_table(choices)
            return self._set_up(Desk([Moment(choices)], digest))
        is_same_file = digest == saved.record.get("input_sha256")
        choices = restored(choices, saved, is_same_file)
        remarks = remarks_on(choices, is_same_file)
        return self._set_up(Desk([Moment(choices)], digest, "clusters", remarks=remarks))

    def open_report(self, uploads: list[Upload]) -> str:
        name = token_hex(8)
        self.reports[name] = saved_report(uploads)
        for oldest in list(self.reports)[:-MAX_OPEN]:
            self.reports.pop(oldest, None)
        return name

    def desk_at(self, desk: Desk, moment: int) -> Desk:
        """The desk on which to go on from this moment. If another tab has moved on, this one gets a copy."""
        if moment == desk.latest:
            return desk
        return self._set_up(Desk(list(desk.moments), desk.digest, desk.step, moment))

    def _set_up(self, desk: Desk) -> Desk:
        with self._lock:
            self.desks[desk.name] = desk
            for unused in self.latest_first()[MAX_OPEN:]:
                del self.desks[unused.name]
        return desk

    def latest_first(self) -> list[Desk]:
        return sorted(self.desks.copy().values(), key=lambda desk: -desk.last_used)

    def move(self, desk: Desk, moment: int) -> None:
        """An action has led to this moment. It is on disk before any slow work begins."""
        desk.latest = moment
        desk.is_worked_on = True
        self._keep(desk)

    def visit(self, desk: Desk, step: str) -> None:
        """Note the step that a page shows, for whoever comes back."""
        desk.last_used = monotonic()
        if step != desk.step:
            desk.step = step
            self._keep(desk)

    def _keep(self, desk: Desk) -> None:
        if not desk.is_worked_on:
            return
        choices = desk.moments[desk.latest].choices
        try:
            self._shelf(desk).put(desk.name, choices.name, desk.step, as_data(choices))
            desk.is_kept = True
        except OSError:
            desk.is_kept = False

    def open_files(self, besides: Desk | None) -> list[dict[str, str]]:
        """The other files that are open and have been worked on, each by its latest desk."""
        others: dict[str, dict[str, str]] = {}
        for desk in self.latest_first():
            if desk is not besides and (desk.is_worked_on or desk.step != "file"):
                others.setdefault(desk.digest, {"desk": desk.name, "file": desk.moments[0].choices.name})
        return list(others.values())

    def offers(self, desk: Desk) -> list[dict[str, Any]]:
        """The choices that were kept at other times for this data, and then those for data with its headings."""
        others = [kept for kept in self._usable(desk) if kept.name != desk.name]
        own = [kept for kept in others if kept.is_same_data]
        alike = [] if desk.has_gone_on else [kept for kept in others if not kept.is_same_data]
        return [_offer(kept) for kept in own + alike[:MAX_ALIKE]]

    def go_on(self, desk: Desk, name: str) -> Desk:
        """A new desk that begins with the kept choices, so that no undo can lose them. It keeps them from now on."""
        kept = self._kept(desk, name)
        fresh = desk.moments[0].choices
        remarks: tuple[Remark, ...] = ()
        if kept.is_same_data:
            choices = from_data(fresh, kept.choices)
        else:
            choices, remarks = carried_over(fresh, kept.choices)
        new = self._set_up(Desk([Moment(choices)], desk.digest, kept.step, remarks=remarks, has_gone_on=True))
        self.move(new, 0)
        if new.is_kept and kept.is_same_data and name not in self.desks:  # another file may still need its own
            self._shelf(desk).remove(kept)
        return new

    def forget(self, desk: Desk, name: str) -> None:
        self._shelf(desk).remove(self._kept(desk, name))

    def _usable(self, desk: Desk) -> list[Kept]:
        return [kept for kept in self._shelf(desk).all() if kept.is_same_data or _has_same_headings(desk, kept)]

    def _kept(self, desk: Desk, name: str) -> Kept:
        for kept in self._usable(desk):
            if kept.name == name:
                return kept
        raise InputError("choices_gone")

    def _shelf(self, desk: Desk) -> Shelf:
        return Shelf(self.work, desk.digest)


def _offer(kept: Kept) -> dict[str, Any]:
    other_file = None if kept.is_same_data else kept.file
    return {"name": kept.name, "time": kept.time, "words": words_in(kept.choices), "other_file": other_file}


def _has_same_headings(desk: Desk, kept: Kept) -> bool:
    """When this file is read as that one was."""
    if not kept.choices["fingerprint"]:
        return False
    layout = layout_in(kept.choices)
    if str(layout) not in desk.headings:
        try:
            desk.headings[str(layout)] = headings_of(desk.moments[0].choices.changed(layout).pipeline.file)
        except InputError:
            desk.headings[str(layout)] = None
    return desk.headings[str(layout)] == kept.choices["fingerprint"]["headings"]


def _check_is_table(choices: Choices) -> None:
    try:
        _ = choices.pipeline.file
    except InputError as error:
        if error.code not in _FOR_STEP_ONE:
            raise
