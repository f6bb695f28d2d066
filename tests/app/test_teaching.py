import base64
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from joblib import parallel_config

from clusterval.app import site_pages
from clusterval.app.site_pages import SitePages
from clusterval.cli import main
from clusterval.lessons.worksheets.key import new_key
from clusterval.lessons.worksheets.roster import Student
from clusterval.lessons.worksheets.sheets import notebook
from clusterval.wording import catalogue
from clusterval.wording.catalogue import Voice
from tests.app.teacher import Page, answered, zipped
from tests.lessons.worksheets.test_marks import RELEASED, STORED, solved

ROSTER = b"id,name\n101,Ann\n102,=Bo\n103,Cy\n104,Cy\n"
QUESTIONS = ("mean_silhouette", "weakest_point", "davies_bouldin_index")


@pytest.fixture
def teacher(tmp_path):
    page = Page(tmp_path)
    page.drop("open_list", {"week 5.csv": ROSTER})
    page.send("make")
    return page


def work_of(id, answers=None):
    return answered(notebook(new_key([Student(id)], 0).sheets[0], 0, Voice("en")), answers or solved(id))


def on_paper(page, id, answers):
    return page.send("type_answers", answers={id: dict(zip(QUESTIONS, answers, strict=False))})


def lines_of(page, id):
    return [line for line in page.look("marks")["lines"] if line["student"] == id]


def totals(page):
    sheet = openpyxl.load_workbook(io.BytesIO(page.download("marks")))["Marks"]
    assert all(cell.data_type != "f" for row in sheet.iter_rows() for cell in row)
    return [row[3] for row in sheet.iter_rows(min_row=2, values_only=True)]


def test_an_identifier_that_stands_twice_is_refused_and_the_rows_are_still_counted(tmp_path):
    view = Page(tmp_path).drop("open_list", {"twice.csv": ROSTER + b"104,Di\n"})["view"]
    assert (view["count"], view["error"]["code"]) == (5, "roster_twice")


def test_the_page_gives_the_files_of_the_command(teacher):
    Path("class.csv").write_bytes(ROSTER)
    assert main(["worksheets", "class.csv", "--lang", "en", "--out", "made"]) == 0
    given = {}
    for kind in ("notebooks", "key"):
        archive = zipfile.ZipFile(io.BytesIO(teacher.download(kind)))
        given |= {name: archive.read(name) for name in archive.namelist()}
    assert given == {path.relative_to("made").as_posix(): path.read_bytes() for path in Path("made").rglob("*.*")}


def test_doubtful_rows_wait_for_the_teacher(tmp_path):
    page = Page(tmp_path)
    assert (
        "Which column"
        in page.drop("open_list", {"a.csv": b"code,who\n1,A\n2,B\n2,C\nguest,D\n,E\n"})["view"]["error"]["text"]
    )
    view = page.send("change", id="code")["view"]
    assert [row["is_on"] for row in view["rows"]] == [True, True, True, False, False]
    assert "second time in row 4" in page.send("make")["refusal"]["text"]
    page.send("tick", line="4", is_on=False)
    page.send("tick", line="6", is_on=True)
    assert page.send("tick", line="5", is_on=True)["view"]["count"] == 3
    page.send("change", seed=7)
    assert page.send("make")["view"]["seed"] == 7
    assert [student["id"] for student in page.look("collect")["students"]] == ["1", "2", "guest"]


def test_a_restart_loses_only_the_students_files(teacher, tmp_path):
    files = {"a.ipynb": work_of("101", ["secret_working()", *solved("101")[1:]]).replace(b"Room to", b"Private")}
    teacher.drop("hand_in", files)
    on_paper(teacher, "102", solved("102", divisor=3))
    (line,) = lines_of(teacher, "101")
    teacher.send("give_mark", answer=line["answers"][0]["tag"], mark=1)
    teacher.send("check", flags=line["flags"], is_on=True)
    before = teacher.look("marks")

    later = Page(tmp_path)
    assert later.look("marks") == before and totals(later) == [3, 2, None, None]
    assert [mistake["count"] for mistake in before["mistakes"] if "no number" in mistake["words"]] == []
    assert not any(b"Private" in path.read_bytes() for path in tmp_path.rglob("*.*"))
    assert later.send("original", source="a.ipynb") == {}
    later.drop("hand_in", files)
    assert later.look("marks") == before and "Private" in str(later.send("original", source="a.ipynb"))


def test_a_mark_by_hand_lapses_with_its_answer_alone(teacher):
    on_paper(teacher, "101", ["9", "99", "9"])
    for answer in lines_of(teacher, "101")[0]["answers"][:2]:
        teacher.send("give_mark", answer=answer["tag"], mark=0.5)
    on_paper(teacher, "101", ["8"])
    answers = lines_of(teacher, "101")[0]["answers"]
    assert [answer["mark"] for answer in answers] == [0, 0.5, 0]
    teacher.send("give_mark", answer=answers[1]["tag"], mark=None)
    assert totals(teacher)[0] == 0


def test_two_versions_have_no_total_until_one_is_chosen(teacher):
    teacher.drop("hand_in", {"sheet.ipynb": work_of("101")})
    teacher.drop("hand_in", {"sheet.ipynb": work_of("101", solved("101", divisor=3))})
    right, _ = lines_of(teacher, "101")
    assert totals(teacher)[0] is None
    teacher.send("leave_out", files=[right["files"][0]["tag"]], is_on=True)
    assert totals(teacher)[0] == 2
    teacher.send("leave_out", files=[right["files"][0]["tag"]], is_on=False)
    teacher.send("remove_batch", batch=teacher.look("collect")["batches"][1]["tag"])
    assert totals(teacher)[0] == 3


def test_a_mark_for_a_photo_stays_with_that_photo(teacher):
    teacher.drop("hand_in", {"101 front.png": b"front", "101 back.png": b"back"})
    teacher.send("give_mark", answer=lines_of(teacher, "101")[0]["answers"][0]["tag"], mark=1)
    assert [line["total"] for line in lines_of(teacher, "101")] == [1, None]
    assert totals(teacher)[0] == 1


def test_a_mixed_drop_reads_what_it_can(teacher):
    table = f"name,1a,1b,2a\nCy,{','.join(solved('103'))}\n".encode()
    files = {"in › 101 › x.ipynb": work_of("101"), "in › 102 › x.png": b"\x89PNG", "in › .DS_Store": b"x"}
    teacher.drop("hand_in", files | {"typed.csv": table, "other.csv": b"a,b\n1,2\n"})
    lines = teacher.look("marks")["lines"]
    assert [(line["student"], line["status"], line["is_flagged"]) for line in lines] == [
        ("102", "not_worksheet", True),
        (None, "unknown", True),
        (None, "damaged", True),
        ("103", "missing", True),
        ("104", "missing", True),
        ("101", "marked", False),
    ]
    assert teacher.send("original", source="in/102/x.png")["file"]["picture"] == "image/png"


def test_answers_typed_a_row_too_low_are_warned_of(teacher):
    on_paper(teacher, "102", solved("101"))
    assert teacher.look("collect")["warnings"] == []
    on_paper(teacher, "103", solved("102"))
    assert "wrong rows" in teacher.look("marks")["warnings"][0]


@pytest.mark.parametrize("folder", [RELEASED, STORED])
def test_the_keys_of_earlier_releases_open(tmp_path, folder):
    page = Page(tmp_path)
    page.drop("open_key", {"old.zip": zipped({f"key/{path.name}": path.read_bytes() for path in folder.glob("key/*")})})
    answers = ["0.806", "27", "0.503"] if folder is RELEASED else solved("007", seed=2)
    page.drop("hand_in", {"a.ipynb": answered((folder / "students" / "007.ipynb").read_bytes(), answers)})
    assert totals(page) == [3, None]


def test_no_class_is_written_over(teacher, tmp_path):
    on_paper(teacher, "101", solved("101"))
    for roster, name in ((ROSTER + b"105,Di\n", "week 5-2"), (ROSTER, "week 5")):
        teacher.drop("open_list", {"week 5.csv": roster})
        assert teacher.send("make")["place"]["class_name"] == name
    assert totals(teacher)[0] == 3
    marking = tmp_path / "clusterval-classes" / "week 5" / "marking.json"
    marking.write_bytes(b'{"format": 3}')
    assert "newer clusterval" in on_paper(teacher, "101", ["1"])["refusal"]["text"]
    assert marking.read_bytes() == b'{"format": 3}'


def test_a_handout_has_the_teachers_numbers(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "_chosen_language", None)  # drawing sets it
    page = Page(tmp_path)
    assert [field["name"] for field in page.send("fields", lesson="2")["fields"]] == ["points", "labels"]
    assert "error" in page.send("handout", lesson="2", given={"points": "1, x"})
    pages = page.send("handout", lesson="2", given={"points": "0, 2, 5, 11, 12, 4321"})["pages"]
    assert all(b"4321" in base64.b64decode(own["content"]).replace(b",", b"") for own in pages)


def test_a_page_runs_only_its_own_lessons_and_is_kept(tmp_path, monkeypatch):
    ran = []
    monkeypatch.setattr(site_pages.site, "lesson_blocks", lambda name, lang: ran.append((name[:2], lang)))
    monkeypatch.setattr(site_pages.site, "class_page", lambda name, lessons, lang: f"{name} of {len(lessons)}")
    for _ in range(2):
        assert SitePages(tmp_path).file("ko/class_1.html").result() == b"class_1 of 2"
    assert ran == [("02", "ko"), ("03", "ko")]


def test_the_courses_zip_holds_what_the_command_writes(tmp_path, monkeypatch):
    """Stand-ins that say what they were asked for take the place of the slow drawing."""
    site = site_pages.site
    monkeypatch.setattr(site, "lesson_blocks", lambda name, lang: [name, lang])
    monkeypatch.setattr(site, "lesson_page", lambda *asked: f"lesson {asked}")
    monkeypatch.setattr(site, "slides_page", lambda *asked: f"slides {asked}")
    monkeypatch.setattr(site, "class_page", lambda name, lessons, lang: f"{name} {lang}")
    for name, module in site.extra_pages().items():
        monkeypatch.setattr(module, "page", f"{name} {{}}".format)
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(Page(tmp_path).send("course")["content"])))
    with parallel_config(backend="sequential"):
        assert {name: archive.read(name) for name in archive.namelist()} == site.site_files()


def test_the_course_s_address_is_kept_and_a_bad_one_is_refused(tmp_path):
    assert (
        Page(tmp_path).send("address", address="example.org/stats")["view"]["address"] == "https://example.org/stats/"
    )
    reply = Page(tmp_path).send("address", address="no address")
    assert "refusal" in reply and reply["view"]["address"] == "https://example.org/stats/"
    assert Page(tmp_path).send("address", address="")["view"]["address"] == ""
