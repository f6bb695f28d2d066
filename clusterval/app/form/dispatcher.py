"""What the form can ask for. ACTIONS make new choices, and QUERIES only answer."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from clusterval.app.dispatcher import Dispatcher, Place, Reply
from clusterval.app.form import cases_step, clusters_step, downloads, file_step, inside, report_step, variables_step
from clusterval.app.form.actions import ACTIONS
from clusterval.app.form.choices import Choices
from clusterval.app.form.saved import SavedReport
from clusterval.app.form.session import Session
from clusterval.app.form.session_manager import SessionManager
from clusterval.app.form.words import FormVoice
from clusterval.app.form.worker import Worker
from clusterval.app.replies import guarded
from clusterval.data.read.files import Upload, load
from clusterval.errors import InputError, voice
from clusterval.examples import example_frame
from clusterval.storage.folder import user_path
from clusterval.wording.letters import spreadsheet

STEPS = {
    "file": file_step,
    "variables": variables_step,
    "clusters": clusters_step,
    "report": report_step,
    "cases": cases_step,
}
# These change nothing. Each takes the choices, the voice and the request's fields, and returns its own reply.
QUERIES: dict[str, Callable[..., Reply]] = {
    "baseline": clusters_step.baseline,
    "check": clusters_step.check,
    "figure": downloads.figure,
    **inside.QUERIES,
    "download": downloads.download,
    **cases_step.QUERIES,
}
_LANES = {"baseline": "checks", "check": "checks", "download": "main", "figure": "main"}
_HARMLESS = ("word", "choose", "accept")  # any other change of the choices outdates the work in hand


@dataclass(frozen=True)
class FormPlace(Place):
    step: str = "file"
    session: str | None = None
    revision: int | None = None  # None for the session's latest
    saved: str | None = None  # a saved report that is open


class FormDispatcher(Dispatcher[FormPlace]):
    """One for the server, or for a notebook's form. `data` and `options` are what a new tab begins with."""

    place_type = FormPlace
    changes = ACTIONS
    queries = dict.fromkeys(QUERIES, "queries") | _LANES

    def __init__(self, data: Any = None, lang: str | None = None, work: Any = None, **options: Any) -> None:
        super().__init__(voice(lang).lang)
        self.given = data if data is None or isinstance(data, pd.DataFrame) else load(user_path(data))
        self.given_options = options
        self.manager = SessionManager(Path(work or ".").resolve())

    def _worker(self, place: FormPlace) -> Worker:
        session = self.manager.sessions.get(place.session or "")
        return session.worker if session else self.worker

    def _stops_work(self, action: str, place: FormPlace) -> bool:
        is_open = place.session in self.manager.sessions
        return is_open and action in (*ACTIONS, "undo", "cancel") and action not in _HARMLESS

    def _progress(self, worker: Worker, say: FormVoice) -> Reply:
        lanes = worker.progress.copy()
        return {lane: [say(f"progress.{own.step}"), own.done, own.total] for lane, own in lanes.items()}

    def _query(self, action: str, place: FormPlace, /, **fields: Any) -> Reply:
        return QUERIES[action](self._choices(place), FormVoice(place.lang), **fields)

    def _moved(self, old: FormPlace, new: FormPlace) -> Reply:
        if new.session not in (None, old.session):  # the page looks next, and can then follow that session's progress
            return {"place": asdict(new)}
        return self._shown(new)

    def _shown(self, place: FormPlace, refusal: Reply | None = None) -> Reply:
        say = FormVoice(place.lang)
        session = self.manager.sessions.get(place.session or "")
        if place.saved not in self.manager.reports:
            place = replace(place, saved=None)
        reply: Reply = {"refusal": refusal, "others": self.manager.open_files(besides=session)}
        if not session:
            if place.session:
                reply["refusal"] = say.error(InputError("form_restarted"))
            return reply | {"place": asdict(FormPlace(place.lang, saved=place.saved)), "is_shown": True}

        place = replace(place, revision=self._revision(place))
        revision = session.revisions[self._revision(place)]
        self.manager.visit(session, place.step)
        return reply | {
            "place": asdict(place),
            "is_shown": True,
            "file": revision.choices.name,
            "options": revision.choices.options,
            "can_undo": revision.earlier is not None,
            "kept": self.manager.offers(session) if place.step == "file" else [],
            "remark": " ".join(say(remark.key, **remark.values) for remark in session.remarks),
            "has_rows_aside": any(own.leaves_rows_out for own in revision.choices.put_aside.values()),
            "is_kept": session.is_kept,
            "view": guarded(lambda: STEPS[place.step].view(revision.choices, say), say),
            "accounts": guarded(lambda: {"all": cases_step.accounts(revision.choices, say)}, say).get("all"),
        }

    def _session(self, place: FormPlace) -> Session:
        if place.session not in self.manager.sessions:
            raise InputError("form_restarted")
        return self.manager.sessions[str(place.session)]

    def _revision(self, place: FormPlace) -> int:
        return self._session(place).latest if place.revision is None else place.revision

    def _choices(self, place: FormPlace) -> Choices:
        return self._session(place).revisions[self._revision(place)].choices

    def _saved(self, place: FormPlace) -> SavedReport | None:
        if place.saved and place.saved not in self.manager.reports:
            raise InputError("form_restarted")
        return self.manager.reports.get(place.saved or "")

    def _change(self, action: str, place: FormPlace, /, **fields: Any) -> FormPlace:
        choices = ACTIONS[action](self._choices(place), **fields)
        session = self.manager.session_at(self._session(place), self._revision(place))
        self.manager.move(session, session.add(choices))
        return replace(place, session=session.name, revision=session.latest)

    def _open(self, place: FormPlace, file: Upload | pd.DataFrame, options: dict[str, Any] | None = None) -> FormPlace:
        session = self.manager.open(file, options or {}, self._saved(place))
        return FormPlace(place.lang, session.step, session.name)

    def do_begin(self, place: FormPlace, resumes: bool = False) -> FormPlace:
        """A page has loaded. A notebook's form has only one page, which `resumes` the latest file."""
        if resumes and self.manager.sessions:
            return self.do_resume(place, self.manager.latest_first()[0].name)
        if place.session is None and self.given is not None:
            return self._open(place, self.given, self.given_options)
        return place

    def do_resume(self, place: FormPlace, session: str) -> FormPlace:
        """Go back to a file that is still open."""
        there = FormPlace(place.lang, session=session)
        return replace(there, step=self._session(there).step)

    def do_undo(self, place: FormPlace) -> FormPlace:
        earlier = self._session(place).revisions[self._revision(place)].earlier
        if earlier is None:
            return place
        session = self.manager.session_at(self._session(place), self._revision(place))
        self.manager.move(session, earlier)
        return replace(place, session=session.name, revision=earlier)

    def do_open(self, place: FormPlace, upload: str) -> FormPlace:
        return self._open(place, self.uploads.take(upload)[0])

    def do_example(self, place: FormPlace, name: str) -> FormPlace:
        return self._open(place, Upload(f"{name}.csv", spreadsheet(example_frame(name, place.lang))))

    def do_saved(self, place: FormPlace, upload: str) -> FormPlace:
        return replace(place, saved=self.manager.open_report(self.uploads.take(upload)))

    def do_go_on(self, place: FormPlace, name: str) -> FormPlace:
        """Take up choices that were kept for this data, or for data with its headings."""
        session = self.manager.go_on(self._session(place), name)
        return FormPlace(place.lang, session.step, session.name)

    def do_forget(self, place: FormPlace, name: str) -> FormPlace:
        self.manager.forget(self._session(place), name)
        return place

    def do_assign(self, place: FormPlace, upload: str, kind: str, yes: bool = False, **options: Any) -> Reply:
        """Give new rows the clusters of the saved report that is open, or else of the one on the screen."""
        source = self._saved(place) or self._choices(place)
        rows = self.uploads.take(upload)[0]
        return downloads.assigned(source, rows, kind, FormVoice(place.lang), yes=yes, **options)
