"""What the page can ask for. A request is JSON with an `action`, and the `place` that its page shows.

Nothing here remembers what a tab is looking at. So tabs cannot disturb each other, and a check or a download is
always of the choices on the screen. An action is one of three kinds: those in ACTIONS make new choices, those in
QUERIES only answer, and the `do_` methods lead to another place.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from clusterval.app.form import cases_step, clusters_step, downloads, file_step, inside, report_step, variables_step
from clusterval.app.form.actions import ACTIONS
from clusterval.app.form.choices import Choices
from clusterval.app.form.desk import Desk
from clusterval.app.form.office import Office
from clusterval.app.form.saved import SavedReport
from clusterval.app.form.uploads import Uploads
from clusterval.app.form.words import FormVoice
from clusterval.app.form.worker import Worker
from clusterval.app.replies import guarded
from clusterval.data.read.files import Upload, load
from clusterval.errors import InputError, voice
from clusterval.examples import example_frame
from clusterval.storage.folder import user_path
from clusterval.wording.letters import spreadsheet

Reply = dict[str, Any]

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
class Place:
    """What a page shows."""

    lang: str
    step: str = "file"
    desk: str | None = None
    moment: int | None = None  # None for the desk's latest
    saved: str | None = None  # a saved report that is open


class Session:
    """One for the server, or for a notebook's form. `data` and `options` are what a new tab begins with."""

    def __init__(self, data: Any = None, lang: str | None = None, work: Any = None, **options: Any) -> None:
        self.lang = voice(lang).lang
        self.given = data if data is None or isinstance(data, pd.DataFrame) else load(user_path(data))
        self.given_options = options
        self.office = Office(Path(work or ".").resolve())
        self.uploads = Uploads()
        self.worker = Worker()  # for pages that have no file open

    def ask(self, request: dict[str, Any]) -> Future:
        fields = dict(request)
        action = fields.pop("action")
        place = Place(**{"lang": self.lang} | fields.pop("place", {}))
        desk = self.office.desks.get(place.desk or "")
        worker = desk.worker if desk else self.worker
        if desk and action in (*ACTIONS, "undo", "cancel") and action not in _HARMLESS:
            worker.cancel()
        if action in ("progress", "cancel"):
            return _done(_progress(worker, FormVoice(place.lang)))
        if action == "piece":
            return _done(guarded(lambda: {"received": self.uploads.add(**fields)}, FormVoice(place.lang)))
        if action in QUERIES:
            return worker.submit(_LANES.get(action, "queries"), partial(self._query, action, place, fields))
        return worker.submit("main", partial(self._act, action, place, fields))

    def _query(self, action: str, place: Place, fields: dict[str, Any]) -> Reply:
        say = FormVoice(place.lang)
        return guarded(lambda: QUERIES[action](self._choices(place), say, **fields), say)

    def _act(self, action: str, place: Place, fields: dict[str, Any]) -> Reply:
        """An action returns its own reply, or else the place to show. One that is refused changes nothing."""
        say = FormVoice(place.lang)
        work = partial(self._revise, action) if action in ACTIONS else getattr(self, f"do_{action}")
        result = guarded(lambda: work(place, **fields), say)
        if not isinstance(result, Place):
            return self._shown(place, result["error"]) if "error" in result else result
        if result.desk not in (None, place.desk):  # the page looks next, and can then follow that desk's progress
            return {"place": asdict(result)}
        return self._shown(result)

    def _shown(self, place: Place, refusal: Reply | None = None) -> Reply:
        """All that a page needs in order to draw this place."""
        say = FormVoice(place.lang)
        desk = self.office.desks.get(place.desk or "")
        if place.saved not in self.office.reports:
            place = replace(place, saved=None)
        reply: Reply = {"refusal": refusal, "others": self.office.open_files(besides=desk)}
        if not desk:
            if place.desk:
                reply["refusal"] = say.error(InputError("form_restarted"))
            return reply | {"place": asdict(Place(place.lang, saved=place.saved)), "is_shown": True}

        place = replace(place, moment=self._moment(place))
        moment = desk.moments[self._moment(place)]
        self.office.visit(desk, place.step)
        return reply | {
            "place": asdict(place),
            "is_shown": True,
            "file": moment.choices.name,
            "options": moment.choices.options,
            "can_undo": moment.earlier is not None,
            "kept": self.office.offers(desk) if place.step == "file" else [],
            "remark": " ".join(say(remark.key, **remark.values) for remark in desk.remarks),
            "has_rows_aside": any(own.leaves_rows_out for own in moment.choices.put_aside.values()),
            "is_kept": desk.is_kept,
            "view": guarded(lambda: STEPS[place.step].view(moment.choices, say), say),
            "accounts": guarded(lambda: {"all": cases_step.accounts(moment.choices, say)}, say).get("all"),
        }

    def _desk(self, place: Place) -> Desk:
        if place.desk not in self.office.desks:
            raise InputError("form_restarted")
        return self.office.desks[str(place.desk)]

    def _moment(self, place: Place) -> int:
        return self._desk(place).latest if place.moment is None else place.moment

    def _choices(self, place: Place) -> Choices:
        return self._desk(place).moments[self._moment(place)].choices

    def _saved(self, place: Place) -> SavedReport | None:
        if place.saved and place.saved not in self.office.reports:
            raise InputError("form_restarted")
        return self.office.reports.get(place.saved or "")

    def _revise(self, action: str, place: Place, /, **fields: Any) -> Place:
        choices = ACTIONS[action](self._choices(place), **fields)
        desk = self.office.desk_at(self._desk(place), self._moment(place))
        self.office.move(desk, desk.add(choices))
        return replace(place, desk=desk.name, moment=desk.latest)

    def _open(self, place: Place, file: Upload | pd.DataFrame, options: dict[str, Any] | None = None) -> Place:
        desk = self.office.open(file, options or {}, self._saved(place))
        return Place(place.lang, desk.step, desk.name)

    def do_look(self, place: Place, **changes: Any) -> Place:
        """Go to another step or language, or put a saved report away."""
        return replace(place, **changes)

    def do_begin(self, place: Place, resumes: bool = False) -> Place:
        """A page has loaded. A notebook's form has only one page, which `resumes` the latest file."""
        if resumes and self.office.desks:
            return self.do_resume(place, self.office.latest_first()[0].name)
        if place.desk is None and self.given is not None:
            return self._open(place, self.given, self.given_options)
        return place

    def do_resume(self, place: Place, desk: str) -> Place:
        """Go back to a file that is still open."""
        there = Place(place.lang, desk=desk)
        return replace(there, step=self._desk(there).step)

    def do_undo(self, place: Place) -> Place:
        earlier = self._desk(place).moments[self._moment(place)].earlier
        if earlier is None:
            return place
        desk = self.office.desk_at(self._desk(place), self._moment(place))
        self.office.move(desk, earlier)
        return replace(place, desk=desk.name, moment=earlier)

    def do_open(self, place: Place, upload: str) -> Place:
        return self._open(place, self.uploads.take(upload)[0])

    def do_example(self, place: Place, name: str) -> Place:
        return self._open(place, Upload(f"{name}.csv", spreadsheet(example_frame(name, place.lang))))

    def do_saved(self, place: Place, upload: str) -> Place:
        return replace(place, saved=self.office.open_report(self.uploads.take(upload)))

    def do_go_on(self, place: Place, name: str) -> Place:
        """Take up choices that were kept for this data, or for data with its headings."""
        desk = self.office.go_on(self._desk(place), name)
        return Place(place.lang, desk.step, desk.name)

    def do_forget(self, place: Place, name: str) -> Place:
        self.office.forget(self._desk(place), name)
        return place

    def do_assign(self, place: Place, upload: str, kind: str, yes: bool = False, **options: Any) -> Reply:
        """Give new rows the clusters of the saved report that is open, or else of the one on the screen."""
        source = self._saved(place) or self._choices(place)
        rows = self.uploads.take(upload)[0]
        return downloads.assigned(source, rows, kind, FormVoice(place.lang), yes=yes, **options)


def _progress(worker: Worker, say: FormVoice) -> Reply:
    lanes = worker.progress.copy()
    return {lane: [say(f"progress.{own.step}"), own.done, own.total] for lane, own in lanes.items()}


def _done(reply: Reply) -> Future:
    future: Future = Future()
    future.set_result(reply)
    return future
