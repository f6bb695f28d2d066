"""The open files and saved reports, and the work folder in which their choices are kept."""

from pathlib import Path
from secrets import token_hex
from threading import Lock
from time import monotonic
from typing import Any

import pandas as pd

from clusterval.app.form.carrying import carried_over, layout_in
from clusterval.app.form.choices import Choices
from clusterval.app.form.fingerprint import headings_of
from clusterval.app.form.keeping import as_data, digest_of, from_data, words_in
from clusterval.app.form.saved import SavedReport, remarks_on, restored, saved_report
from clusterval.app.form.session import Revision, Session
from clusterval.app.form.words import Remark
from clusterval.app.form.worker import on_progress
from clusterval.data.read.files import Upload
from clusterval.errors import InputError
from clusterval.storage.choices import ChoicesStore, Kept

MAX_OPEN = 8  # sessions, and as many reports; a page never says that it has closed, so the longest unused is dropped
MAX_ALIKE = 3  # offers from other files with the same headings
_FOR_STEP_ONE = ("encoding", "no_rows", "quotes", "sheet")  # errors that its controls can mend


class SessionManager:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.sessions: dict[str, Session] = {}
        self.reports: dict[str, SavedReport] = {}
        self._lock = Lock()

    def open(self, file: Upload | pd.DataFrame, options: dict[str, Any], saved: SavedReport | None) -> Session:
        """A new session for this file. A file that is no table is refused, and every other session stays as it is."""
        choices = Choices.of(file, on_progress).changed(options)
        digest = digest_of(file)
        if not saved:
            _check_is_table(choices)
            return self._add(Session([Revision(choices)], digest))
        is_same_file = digest == saved.record.get("input_sha256")
        choices = restored(choices, saved, is_same_file)
        remarks = remarks_on(choices, is_same_file)
        return self._add(Session([Revision(choices)], digest, "clusters", remarks=remarks))

    def open_report(self, uploads: list[Upload]) -> str:
        name = token_hex(8)
        self.reports[name] = saved_report(uploads)
        for oldest in list(self.reports)[:-MAX_OPEN]:
            self.reports.pop(oldest, None)
        return name

    def session_at(self, session: Session, revision: int) -> Session:
        """The session in which to continue from this revision: a copy, if another tab has made a later one."""
        if revision == session.latest:
            return session
        return self._add(Session(list(session.revisions), session.digest, session.step, revision))

    def _add(self, session: Session) -> Session:
        with self._lock:
            self.sessions[session.name] = session
            for unused in self.latest_first()[MAX_OPEN:]:
                del self.sessions[unused.name]
        return session

    def latest_first(self) -> list[Session]:
        return sorted(self.sessions.copy().values(), key=lambda session: -session.last_used)

    def move(self, session: Session, revision: int) -> None:
        """Make this revision the latest, and write it to disk before any slow work begins."""
        session.latest = revision
        session.is_worked_on = True
        self._keep(session)

    def visit(self, session: Session, step: str) -> None:
        """Note the step that a page shows, so that the user can come back to it."""
        session.last_used = monotonic()
        if step != session.step:
            session.step = step
            self._keep(session)

    def _keep(self, session: Session) -> None:
        if not session.is_worked_on:
            return
        choices = session.revisions[session.latest].choices
        try:
            self._store(session).put(session.name, choices.name, session.step, as_data(choices))
            session.is_kept = True
        except OSError:
            session.is_kept = False

    def open_files(self, besides: Session | None) -> list[dict[str, str]]:
        """The other files that are open and have been worked on, each by its latest session."""
        others: dict[str, dict[str, str]] = {}
        for session in self.latest_first():
            if session is not besides and (session.is_worked_on or session.step != "file"):
                others.setdefault(session.digest, {"session": session.name, "file": session.revisions[0].choices.name})
        return list(others.values())

    def offers(self, session: Session) -> list[dict[str, Any]]:
        """The choices that were kept at other times for this data, and then those for data with its headings."""
        others = [kept for kept in self._usable(session) if kept.name != session.name]
        own = [kept for kept in others if kept.is_same_data]
        alike = [] if session.from_kept else [kept for kept in others if not kept.is_same_data]
        return [_offer(kept) for kept in own + alike[:MAX_ALIKE]]

    def go_on(self, session: Session, name: str) -> Session:
        """A new session that begins with the kept choices, so that no undo can lose them."""
        kept = self._kept(session, name)
        fresh = session.revisions[0].choices
        remarks: tuple[Remark, ...] = ()
        if kept.is_same_data:
            choices = from_data(fresh, kept.choices)
        else:
            choices, remarks = carried_over(fresh, kept.choices)
        new = self._add(Session([Revision(choices)], session.digest, kept.step, remarks=remarks, from_kept=True))
        self.move(new, 0)
        if new.is_kept and kept.is_same_data and name not in self.sessions:  # another file may still need its own
            self._store(session).remove(kept)
        return new

    def forget(self, session: Session, name: str) -> None:
        self._store(session).remove(self._kept(session, name))

    def _usable(self, session: Session) -> list[Kept]:
        return [kept for kept in self._store(session).all() if kept.is_same_data or _has_same_headings(session, kept)]

    def _kept(self, session: Session, name: str) -> Kept:
        for kept in self._usable(session):
            if kept.name == name:
                return kept
        raise InputError("choices_gone")

    def _store(self, session: Session) -> ChoicesStore:
        return ChoicesStore(self.work, session.digest)


def _offer(kept: Kept) -> dict[str, Any]:
    other_file = None if kept.is_same_data else kept.file
    return {"name": kept.name, "time": kept.time, "words": words_in(kept.choices), "other_file": other_file}


def _has_same_headings(session: Session, kept: Kept) -> bool:
    """Whether this file has the kept headings, when it is read with the kept layout."""
    if not kept.choices["fingerprint"]:
        return False
    layout = layout_in(kept.choices)
    if str(layout) not in session.headings:
        try:
            session.headings[str(layout)] = headings_of(session.revisions[0].choices.changed(layout).pipeline.file)
        except InputError:
            session.headings[str(layout)] = None
    return session.headings[str(layout)] == kept.choices["fingerprint"]["headings"]


def _check_is_table(choices: Choices) -> None:
    try:
        _ = choices.pipeline.file
    except InputError as error:
        if error.code not in _FOR_STEP_ONE:
            raise
