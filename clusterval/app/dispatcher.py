"""How the form and the teacher's page answer a request: JSON with an `action`, and the `place` that its page shows.

Nothing here remembers what a tab is looking at. So tabs cannot disturb each other, and a download is always of what
is on the screen. An action is one of three kinds: a change edits the user's work, a query only answers, and a `do_`
method leads to another place.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from clusterval.app.form.uploads import Uploads
from clusterval.app.form.words import FormVoice
from clusterval.app.form.worker import Worker
from clusterval.app.replies import guarded

Reply = dict[str, Any]


@dataclass(frozen=True)
class Place:
    """What a page shows."""

    lang: str


P = TypeVar("P", bound=Place)


class Dispatcher(ABC, Generic[P]):
    place_type: type[P]
    changes: Collection[str]
    queries: Mapping[str, str]  # each with the worker's lane in which it runs

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.uploads = Uploads()
        self.worker = Worker()

    def ask(self, request: dict[str, Any]) -> Future:
        fields = dict(request)
        action = fields.pop("action")
        place = self.place_type(**{"lang": self.lang} | fields.pop("place", {}))
        say = FormVoice(place.lang)
        worker = self._worker(place)
        if self._stops_work(action, place):
            worker.cancel()
        if action in ("progress", "cancel"):
            return _done(self._progress(worker, say))
        if action == "piece":
            return _done(guarded(lambda: {"received": self.uploads.add(**fields)}, say))
        if action in self.queries:
            query = partial(self._query, action, place, **fields)
            return worker.submit(self.queries[action], partial(guarded, query, say))
        return worker.submit("main", partial(self._act, action, place, fields))

    def _act(self, action: str, place: P, fields: dict[str, Any]) -> Reply:
        """An action returns the place to show, or else its own reply. One that is refused changes nothing."""
        work = partial(self._change, action) if action in self.changes else getattr(self, f"do_{action}")
        result = guarded(lambda: work(place, **fields), FormVoice(place.lang))
        if isinstance(result, self.place_type):
            return self._moved(place, result)
        return self._shown(place, result["error"]) if "error" in result else result

    def do_look(self, place: P, **changes: Any) -> P:
        """Show something else, such as another step or language."""
        return replace(place, **changes)

    def _worker(self, place: P) -> Worker:
        return self.worker

    def _stops_work(self, action: str, place: P) -> bool:
        return action == "cancel"

    def _moved(self, old: P, new: P) -> Reply:
        return self._shown(new)

    @abstractmethod
    def _change(self, action: str, place: P, /, **fields: Any) -> P: ...

    @abstractmethod
    def _query(self, action: str, place: P, /, **fields: Any) -> Reply: ...

    @abstractmethod
    def _progress(self, worker: Worker, say: FormVoice) -> Reply:
        """By lane: what is being done, the steps done, and their number."""

    @abstractmethod
    def _shown(self, place: P, refusal: Reply | None = None) -> Reply:
        """All that a page needs in order to draw this place."""


def _done(reply: Reply) -> Future:
    future: Future = Future()
    future.set_result(reply)
    return future
