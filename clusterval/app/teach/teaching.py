"""What the teacher's page can ask for. As in the form, a request has an `action` and the `place` that its page shows.

A class is read from the work folder for each request, and written there after each change. So two tabs agree, and
closing the window loses nothing but the students' files, which are only ever in memory.
"""

from collections import defaultdict
from concurrent.futures import Future
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath
from secrets import token_hex
from typing import Any

from clusterval.app.form.uploads import Uploads
from clusterval.app.form.words import FormVoice
from clusterval.app.form.worker import Worker
from clusterval.app.replies import guarded
from clusterval.app.site_pages import SitePages
from clusterval.app.teach import materials
from clusterval.app.teach.changes import CHANGES
from clusterval.app.teach.class_list import ClassList
from clusterval.app.teach.gradebook import Gradebook
from clusterval.app.teach.handed_in import Originals, shown, with_files
from clusterval.app.teach.views import collect_view, marks_view
from clusterval.data.read.files import Upload
from clusterval.errors import InputError
from clusterval.examples import example_frame
from clusterval.lessons.classes import CLASSES
from clusterval.lessons.worksheets.key import KEY_FILES, Key, key_in
from clusterval.lessons.worksheets.uploads import uploads
from clusterval.storage.classes import KEY, Classes
from clusterval.wording.letters import spreadsheet

Reply = dict[str, Any]
STEPS = ("present", "sheets", "collect", "marks")
_LANES = {"course": "checks", "piece": "queries", "original": "queries"}  # any other request waits its turn


@dataclass(frozen=True)
class Place:
    """What a page shows. The names are those that the form's store.js knows."""

    lang: str
    step: str = STEPS[0]
    desk: str | None = None  # the name of the class
    saved: str | None = None  # a class list that is being looked over
    moment: None = None


class Teaching:
    def __init__(self, work: Path, lang: str, site: SitePages) -> None:
        self.lang = lang
        self.site = site
        self.classes = Classes(work)
        self.lists: dict[str, ClassList] = {}
        self.originals: dict[str | None, Originals] = defaultdict(dict)  # by class
        self.uploads = Uploads()
        self.worker = Worker()

    def ask(self, request: dict[str, Any]) -> Future:
        fields = dict(request)
        action = fields.pop("action")
        place = Place(**{"lang": self.lang} | fields.pop("place", {}))
        if action == "cancel":
            self.worker.cancel()
        if action in ("progress", "cancel"):
            reply: Future = Future()
            reply.set_result(self._progress(FormVoice(place.lang)))
            return reply
        return self.worker.submit(_LANES.get(action, "main"), partial(self._act, action, place, fields))

    def _progress(self, say: FormVoice) -> Reply:
        own = self.worker.progress.get(_LANES["course"])
        return {"main": [say("teach.making_course"), own.done, own.total]} if own else {}

    def _act(self, action: str, place: Place, fields: dict[str, Any]) -> Reply:
        """An action returns the place to show, and a question its own reply. One that is refused changes nothing."""
        say = FormVoice(place.lang)
        if question := getattr(self, f"give_{action}", None):
            return guarded(lambda: question(place, **fields), say)
        work = partial(self._change, action) if action in CHANGES else getattr(self, f"do_{action}")
        result = guarded(lambda: work(place, **fields), say)
        return self._shown(result) if isinstance(result, Place) else self._shown(place) | {"refusal": result["error"]}

    def _shown(self, place: Place) -> Reply:
        """All that a page needs in order to draw this place. With no class named, it is the one last worked on."""
        names = self.classes.names()
        place = Place(
            lang=place.lang,
            step=place.step if place.step in STEPS else STEPS[0],
            desk=place.desk if place.desk in names else next(iter(names), None),
            saved=place.saved if place.saved in self.lists else None,
        )
        say = FormVoice(place.lang)
        return {
            "place": asdict(place),
            "is_shown": True,
            "classes": names,
            "options": self.lists[place.saved].options if place.saved else {},
            "view": guarded(lambda: self._view(place, say), say),
        }

    def _view(self, place: Place, say: FormVoice) -> Reply:
        if place.step == "present":
            classes = [{"name": name, "title": say(f"site.{name}")} for name in CLASSES]
            view = {"classes": classes, "about": say("site.class_about"), "address": self.site.address}
            return view | {"lessons": materials.lesson_titles(say.lang)}
        if place.step == "sheets" and place.saved:
            return self.lists[place.saved].view(say)
        if not place.desk:
            return {}
        book = self._book(place)
        if place.step == "sheets":
            folder = str(self.classes.folder(place.desk))
            return {"count": len(book.key.sheets), "seed": book.key.seed, "folder": folder}
        return collect_view(book, say) if place.step == "collect" else marks_view(book, say)

    def _book(self, place: Place) -> Gradebook:
        if place.desk not in self.classes.names():
            raise InputError("class_gone")
        folder = self.classes.folder(place.desk)
        key = _key_of((folder / KEY).read_bytes(), str(folder))
        return Gradebook.from_data(key, self.classes.marking(place.desk))

    def _keep(self, place: Place, book: Gradebook) -> Place:
        self.classes.keep_marking(str(place.desk), book.as_data())
        return place

    def _change(self, action: str, place: Place, **fields: Any) -> Place:
        return self._keep(place, CHANGES[action](self._book(place), **fields))

    def _list(self, place: Place) -> ClassList:
        if place.saved not in self.lists:
            raise InputError("upload_lost")
        return self.lists[place.saved]

    def _looking_over(self, place: Place, class_list: ClassList) -> Place:
        name = place.saved or token_hex(8)
        self.lists[name] = class_list
        return replace(place, step="sheets", saved=name)

    def do_begin(self, place: Place, **_: Any) -> Place:
        return place

    def do_look(self, place: Place, **elsewhere: Any) -> Place:
        return replace(place, **elsewhere)

    def do_address(self, place: Place, address: str) -> Place:
        self.site.set_address(address)
        return place

    def do_open_list(self, place: Place, upload: str) -> Place:
        return self._looking_over(place, ClassList(self.uploads.take(upload)[0]))

    def do_example(self, place: Place) -> Place:
        name = FormVoice(place.lang)("teach.example_name")
        file = Upload(f"{name}.csv", spreadsheet(example_frame("class", place.lang)))
        return self._looking_over(place, ClassList(file))

    def do_change(self, place: Place, **options: Any) -> Place:
        return self._looking_over(place, self._list(place).changed(options))

    def do_tick(self, place: Place, line: str, is_on: bool) -> Place:
        return self._looking_over(place, self._list(place).ticked(line, is_on))

    def do_make(self, place: Place) -> Place:
        if place.desk and not place.saved:  # the second of two clicks
            return place
        class_list = self._list(place)
        name = self.classes.add(Path(class_list.file.name).stem, class_list.key().as_json())
        return replace(place, desk=name, saved=None)

    def do_open_key(self, place: Place, upload: str) -> Place:
        """A key that was downloaded, or made by the command: its files, or a zip that holds them."""
        given = self.uploads.take(upload)
        files = {}
        for name, content in (found for file in given for found in uploads(file)):
            if PurePosixPath(name).name in KEY_FILES:
                files[PurePosixPath(name).name] = content
        key = key_in(files, given[0].name)
        return replace(place, desk=self.classes.add(Path(given[0].name).stem, key.as_json()), saved=None)

    def do_hand_in(self, place: Place, upload: str) -> Place:
        book, originals = with_files(self._book(place), self.uploads.take(upload), FormVoice(place.lang))
        self.originals[place.desk] |= originals
        return self._keep(place, book)

    def give_piece(self, _: Place, **piece: str) -> Reply:
        return {"received": self.uploads.add(**piece)}

    def give_original(self, place: Place, source: str) -> Reply:
        return shown(self.originals[place.desk].get(source))

    def give_course(self, _: Place) -> Reply:
        return materials.course_zip(self.site)

    def give_fields(self, place: Place, lesson: str) -> Reply:
        return {"fields": materials.handout_fields(lesson, place.lang)}

    def give_handout(self, place: Place, lesson: str, given: dict[str, str]) -> Reply:
        return {"pages": materials.handout(self.site, lesson, given, place.lang)}

    def give_download(self, place: Place, kind: str) -> Reply:
        return materials.class_file(kind, str(place.desk), self._book(place), FormVoice(place.lang))


@lru_cache(maxsize=8)  # its sheets remember their answers
def _key_of(record: bytes, folder: str) -> Key:
    return key_in({"key.json": record}, folder)
