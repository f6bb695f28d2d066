"""What the teacher's page can ask for.

A class is read from the work folder for each request, and written there after each change. So two tabs agree, and
closing the window loses nothing but the students' files, which are only ever in memory.
"""

from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from secrets import token_hex
from typing import Any

from clusterval.app.dispatcher import Dispatcher, Place, Reply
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

STEPS = ("present", "sheets", "collect", "marks")
_QUERIES = {"course": "checks", "original": "queries", "fields": "main", "handout": "main", "download": "main"}


@dataclass(frozen=True)
class TeachPlace(Place):
    step: str = STEPS[0]
    class_name: str | None = None
    class_list: str | None = None  # one that is being looked over


class TeachDispatcher(Dispatcher[TeachPlace]):
    place_type = TeachPlace
    changes = CHANGES
    queries = _QUERIES

    def __init__(self, work: Path, lang: str, site: SitePages) -> None:
        super().__init__(lang)
        self.site = site
        self.classes = Classes(work)
        self.lists: dict[str, ClassList] = {}
        self.originals: dict[str | None, Originals] = defaultdict(dict)  # by class

    def _progress(self, worker: Worker, say: FormVoice) -> Reply:
        own = worker.progress.get(_QUERIES["course"])
        return {"main": [say("teach.making_course"), own.done, own.total]} if own else {}

    def _query(self, action: str, place: TeachPlace, /, **fields: Any) -> Reply:
        return getattr(self, f"give_{action}")(place, **fields)

    def _shown(self, place: TeachPlace, refusal: Reply | None = None) -> Reply:
        """With no class named, it shows the one last worked on."""
        names = self.classes.names()
        place = TeachPlace(
            lang=place.lang,
            step=place.step if place.step in STEPS else STEPS[0],
            class_name=place.class_name if place.class_name in names else next(iter(names), None),
            class_list=place.class_list if place.class_list in self.lists else None,
        )
        say = FormVoice(place.lang)
        reply = {
            "place": asdict(place),
            "is_shown": True,
            "classes": names,
            "options": self.lists[place.class_list].options if place.class_list else {},
            "view": guarded(lambda: self._view(place, say), say),
        }
        return reply | {"refusal": refusal} if refusal else reply

    def _view(self, place: TeachPlace, say: FormVoice) -> Reply:
        if place.step == "present":
            classes = [{"name": name, "title": say(f"site.{name}")} for name in CLASSES]
            view = {"classes": classes, "about": say("site.class_about"), "address": self.site.address}
            return view | {"lessons": materials.lesson_titles(say.lang)}
        if place.step == "sheets" and place.class_list:
            return self.lists[place.class_list].view(say)
        if not place.class_name:
            return {}
        book = self._book(place)
        if place.step == "sheets":
            folder = str(self.classes.folder(place.class_name))
            return {"count": len(book.key.sheets), "seed": book.key.seed, "folder": folder}
        return collect_view(book, say) if place.step == "collect" else marks_view(book, say)

    def _book(self, place: TeachPlace) -> Gradebook:
        if place.class_name not in self.classes.names():
            raise InputError("class_gone")
        folder = self.classes.folder(place.class_name)
        key = _key_of((folder / KEY).read_bytes(), str(folder))
        return Gradebook.from_data(key, self.classes.marking(place.class_name))

    def _keep(self, place: TeachPlace, book: Gradebook) -> TeachPlace:
        self.classes.keep_marking(str(place.class_name), book.as_data())
        return place

    def _change(self, action: str, place: TeachPlace, /, **fields: Any) -> TeachPlace:
        return self._keep(place, CHANGES[action](self._book(place), **fields))

    def _list(self, place: TeachPlace) -> ClassList:
        if place.class_list not in self.lists:
            raise InputError("upload_lost")
        return self.lists[place.class_list]

    def _looking_over(self, place: TeachPlace, class_list: ClassList) -> TeachPlace:
        name = place.class_list or token_hex(8)
        self.lists[name] = class_list
        return replace(place, step="sheets", class_list=name)

    def do_begin(self, place: TeachPlace, **_: Any) -> TeachPlace:
        return place

    def do_address(self, place: TeachPlace, address: str) -> TeachPlace:
        self.site.set_address(address)
        return place

    def do_open_list(self, place: TeachPlace, upload: str) -> TeachPlace:
        return self._looking_over(place, ClassList(self.uploads.take(upload)[0]))

    def do_example(self, place: TeachPlace) -> TeachPlace:
        name = FormVoice(place.lang)("teach.example_name")
        file = Upload(f"{name}.csv", spreadsheet(example_frame("class", place.lang)))
        return self._looking_over(place, ClassList(file))

    def do_change(self, place: TeachPlace, **options: Any) -> TeachPlace:
        return self._looking_over(place, self._list(place).changed(options))

    def do_tick(self, place: TeachPlace, line: str, is_on: bool) -> TeachPlace:
        return self._looking_over(place, self._list(place).ticked(line, is_on))

    def do_make(self, place: TeachPlace) -> TeachPlace:
        if place.class_name and not place.class_list:  # the second of two clicks
            return place
        class_list = self._list(place)
        name = self.classes.add(Path(class_list.file.name).stem, class_list.key().as_json())
        return replace(place, class_name=name, class_list=None)

    def do_open_key(self, place: TeachPlace, upload: str) -> TeachPlace:
        """A key that was downloaded, or made by the command: its files, or a zip that holds them."""
        given = self.uploads.take(upload)
        files = {}
        for name, content in (found for file in given for found in uploads(file)):
            if PurePosixPath(name).name in KEY_FILES:
                files[PurePosixPath(name).name] = content
        key = key_in(files, given[0].name)
        return replace(place, class_name=self.classes.add(Path(given[0].name).stem, key.as_json()), class_list=None)

    def do_hand_in(self, place: TeachPlace, upload: str) -> TeachPlace:
        book, originals = with_files(self._book(place), self.uploads.take(upload), FormVoice(place.lang))
        self.originals[place.class_name] |= originals
        return self._keep(place, book)

    def give_original(self, place: TeachPlace, source: str) -> Reply:
        return shown(self.originals[place.class_name].get(source))

    def give_course(self, _: TeachPlace) -> Reply:
        return materials.course_zip(self.site)

    def give_fields(self, place: TeachPlace, lesson: str) -> Reply:
        return {"fields": materials.handout_fields(lesson, place.lang)}

    def give_handout(self, place: TeachPlace, lesson: str, given: dict[str, str]) -> Reply:
        return {"pages": materials.handout(self.site, lesson, given, place.lang)}

    def give_download(self, place: TeachPlace, kind: str) -> Reply:
        return materials.class_file(kind, str(place.class_name), self._book(place), FormVoice(place.lang))


@lru_cache(maxsize=8)  # its sheets remember their answers
def _key_of(record: bytes, folder: str) -> Key:
    return key_in({"key.json": record}, folder)
