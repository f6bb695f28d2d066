"""Whose sheet a file holds, and who handed it in."""

import io
import shutil
import struct
import zipfile
import zlib
from pathlib import Path
from unicodedata import normalize

import openpyxl
import pytest

from clusterval.data.read.files import Upload
from clusterval.lessons.worksheets.uploads import uploads
from tests.app.teacher import Page, zipped
from tests.app.test_teaching import lines_of, on_paper, totals, work_of
from tests.lessons.worksheets.test_marks import solved

ROSTER = "id,name\n7001,Ann Lee\n7002,Bo Park\n7003,김가람\n7004,김가람\n7005,Mary Ann Lee\n7006,이슬\n"


@pytest.fixture
def teacher(tmp_path):
    page = Page(tmp_path)
    page.drop("open_list", {"class.csv": ROSTER.encode()})
    page.send("make")
    return page


def hand_in(page, files, name="in.zip"):
    page.drop("hand_in", {name: zipped(files)})


def flagged(page):
    return {line["student"] for line in page.look("marks")["lines"] if line["is_flagged"] and not line["is_checked"]}


def workbook(page, sheet="Marks"):
    rows = openpyxl.load_workbook(io.BytesIO(page.download("marks")))[sheet].iter_rows(min_row=2, values_only=True)
    return {row[0]: {"status": row[2], "total": row[3], "note": row[-1] or ""} for row in rows}


@pytest.mark.parametrize(
    "path",
    [
        "Bo Park_881_assignsubmission_file_/7001.ipynb",
        "parkbo_881_55_7001.ipynb",
        "HW_7002_attempt_2027-03-10-11-00-00_7001.ipynb",
        "7001 - Park, Bo.ipynb",
        "7002/7001.ipynb",
    ],
)
@pytest.mark.parametrize("has_own", [True, False])
def test_a_copy_flags_both_lines_and_each_names_the_other(teacher, path, has_own):
    own = {"7001.ipynb": work_of("7001", solved("7001", divisor=3))} if has_own else {}
    hand_in(teacher, own | {path: work_of("7001")})
    rows = workbook(teacher)
    assert flagged(teacher) == {"7001", "7002"}
    assert (rows["7001"]["status"], rows["7001"]["total"]) == ("to be checked", 2 if has_own else 3)
    assert (rows["7002"]["status"], rows["7002"]["total"]) == ("another sheet", None)
    assert workbook(teacher, "Answers")["7001"]["status"] == "to be checked"
    assert "Bo Park" in rows["7001"]["note"] and "Ann Lee" in rows["7002"]["note"]

    (copy,) = lines_of(teacher, "7002")
    teacher.send("leave_out", files=[copy["files"][0]["tag"]], is_on=True)
    assert totals(teacher)[:2] == [2 if has_own else None, None] and not flagged(teacher)


def test_honest_uploads_are_not_flagged(teacher):
    files = {
        "Ann Lee_1_assignsubmission_file_/7001.ipynb": work_of("7001"),
        "Mary Ann Lee_2_assignsubmission_file_/annotated.ipynb": work_of("7005"),
        "김가람_3_assignsubmission_file_/과제.ipynb": work_of("7003"),
        "김가람_4_assignsubmission_file_/과제.ipynb": work_of("7004"),
        "이슬_5_assignsubmission_file_/이슬과제 (1).ipynb": work_of("7006"),
    }
    hand_in(teacher, files, "Bo Park's class.zip")
    assert totals(teacher) == [3, None, 3, 3, 3, 3] and not flagged(teacher)


def test_a_students_own_zip_and_a_short_korean_name_show_the_uploader(teacher):
    hand_in(teacher, {"7001.ipynb": work_of("7001")}, "이슬과제.zip")
    assert flagged(teacher) == {"7001", "7006"}


def test_a_korean_name_is_known_with_the_family_name_last(teacher):
    hand_in(
        teacher, {"슬 이_6_assignsubmission_file/7001.ipynb": work_of("7001"), "데이터이슬기/a.ipynb": work_of("7002")}
    )
    assert flagged(teacher) == {"7001", "7006"}


def test_an_upload_under_a_shared_name_flags_the_namesake_who_has_none(teacher):
    hand_in(teacher, {"김가람_3_assignsubmission_file_/7003.ipynb": work_of("7003")})
    assert flagged(teacher) == {"7003", "7004"}
    assert workbook(teacher)["7004"]["status"] == "to be checked"


def test_a_blackboard_receipt_names_its_uploader_and_is_no_work(teacher):
    stem = "HW_bp9_attempt_2027-03-10-11-00-00"
    hand_in(teacher, {f"{stem}_7001.ipynb": work_of("7001"), f"{stem}.txt": b"Name: Bo Park (bp9)\nAssignment: HW"})
    assert flagged(teacher) == {"7001", "7002"}


@pytest.mark.parametrize(
    ("accounts", "expected"),
    [
        ([("x1", "7001"), ("x2", "7002")], set()),
        ([("x1", "7001"), ("x2", "7001")], {"7001"}),
        ([("x1", "7001"), ("x1", "7002")], {"7001", "7002"}),
        ([("x1", "7001"), ("7002", "7002"), ("7006", "7006")], {"7001"}),
    ],
)
def test_accounts_that_name_nobody_are_set_against_each_other(teacher, accounts, expected):
    hand_in(teacher, {f"HW_{account}_attempt_2027-03-10_{id}.ipynb": work_of(id) for account, id in accounts})
    present = {student for upload in accounts for student in upload}
    missing = {f"700{number}" for number in range(1, 7)} - present
    assert flagged(teacher) == expected | missing  # any of whom could own such an account


def test_a_classmates_right_answers_in_ones_own_notebook_are_flagged(teacher):
    hand_in(teacher, {"7002.ipynb": work_of("7002", solved("7001"))})
    assert lines_of(teacher, "7002")[0]["notes"] == ["These are the right answers of 7001 Ann Lee."]


def test_leaving_out_one_of_two_equal_files_keeps_the_other(teacher):
    hand_in(teacher, {"a.ipynb": work_of("7001"), "b.ipynb": work_of("7001")})
    (line,) = lines_of(teacher, "7001")
    teacher.send("leave_out", files=[line["files"][0]["tag"]], is_on=True)
    assert [file["source"] for file in lines_of(teacher, "7001")[0]["files"]] == ["a.ipynb"]
    assert totals(teacher)[0] == 3


def test_a_new_flag_clears_the_tick_and_a_new_language_does_not(teacher):
    on_paper(teacher, "7001", ["see below", *solved("7001")[1:]])
    teacher.send("check", flags=lines_of(teacher, "7001")[0]["flags"], is_on=True)
    teacher.send("look", lang="ko")
    assert not flagged(teacher)
    hand_in(teacher, {"Bo Park/7001.ipynb": work_of("7001")})
    assert flagged(teacher) == {"7001", "7002"}


def test_the_same_answers_written_in_two_ways_need_no_choice(teacher):
    first, point, index = solved("7001")
    hand_in(teacher, {"a.ipynb": work_of("7001")})
    on_paper(teacher, "7001", [first.replace(".", ",") + "0", f"point {point}", index])
    assert [line["status"] for line in lines_of(teacher, "7001")] == ["marked"] and totals(teacher)[0] == 3


def test_several_versions_never_count_twice(teacher):
    first, point, index = solved("7001", divisor=3)
    hand_in(teacher, {"a.ipynb": work_of("7001", [first, point, index]), "b.ipynb": work_of("7001", [first, point, 9])})
    view = teacher.look("marks")
    assert view["summary"] == "Marked 1 of 6 students." and totals(teacher)[0] is None
    assert {mistake["count"] for mistake in view["mistakes"]} == {1}


def test_one_click_accepts_two_decimals_from_everyone(teacher):
    def short(id):
        first, *rest = solved(id)
        assert abs(round(float(first), 2) - float(first)) > 0.0015
        return [f"{float(first):.2f}", *rest]

    on_paper(teacher, "7001", short("7001"))
    on_paper(teacher, "7002", solved("7002", divisor=3))
    teacher.send("accept", question="mean_silhouette", mistake="short_answer", is_on=True)
    on_paper(teacher, "7004", short("7004"))
    assert totals(teacher)[:4] == [3, 2, None, 3] and "Accepted" in workbook(teacher)["7001"]["note"]
    assert [own["count"] for own in teacher.look("marks")["accepted"]] == [2]
    teacher.send("accept", question="mean_silhouette", mistake="short_answer", is_on=False)
    assert totals(teacher)[:4] == [2, 2, None, 2]


def test_a_second_click_on_make_changes_nothing(teacher):
    reply = teacher.send("make")
    assert "refusal" not in reply and reply["classes"] == ["class"]


def test_a_class_of_format_1_opens_as_it_was(tmp_path):
    shutil.copytree(Path(__file__).with_name("stored_class"), tmp_path / "clusterval-classes" / "class")
    page = Page(tmp_path)
    for _ in range(2):  # and again, once a change has written it in the new format
        view = page.look("marks")
        assert totals(page) == [3, 2.5, None, 1, None]
        assert [file["source"] for file in view["left_out"]] == ["old.ipynb", "old copy.ipynb", "on paper"]
        assert {line["student"] for line in view["lines"] if line["is_checked"]} == {"102", "104"}
        assert flagged(page) == {"105"}
        page.send("type_answers", answers={})


def with_raw_name(name, extra=b""):
    """A zip whose one name is these bytes, with no flag that tells their encoding."""
    member = zipfile.ZipInfo("x" * len(name))
    member.extra = extra
    return zipped({member: b"{"}).replace(b"x" * len(name), name)


def unicode_path(name, raw):
    return struct.pack("<HHBL", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(raw)) + name.encode()


@pytest.mark.parametrize("name", ["똠방각하_과제.ipynb", "치킨.ipynb", "치치.ipynb"])
def test_names_from_korean_windows_bandizip_and_macos(name):
    cp949 = name.encode("cp949")
    zips = [
        with_raw_name(cp949),
        with_raw_name(cp949, unicode_path(name, cp949)),
        with_raw_name(normalize("NFD", name).encode()),
        with_raw_name(name.encode()),
    ]
    assert [next(uploads(Upload("in.zip", content)))[0] for content in zips] == [name] * 4


def test_a_name_with_an_accent_is_not_taken_for_korean():
    assert next(uploads(Upload("in.zip", with_raw_name("José.ipynb".encode()))))[0] == "José.ipynb"


@pytest.mark.parametrize("folder", ["Lukasz Nowak", "Nowak, Łukasz Jan", "ln7@uni.example"])
def test_folders_of_students_are_accounts_and_names_may_lack_accents_and_middle_names(tmp_path, folder):
    page = Page(tmp_path)
    roster = "id,Surname,Given names\n7001,Lee,Ann\n7002,Nowak,Łukasz Jan\n7003,Ray,Cy\n7004,Fox,Di\n"
    page.drop("open_list", {"class.csv": roster.encode()})
    page.send("make")
    honest = {"late/Cy Ray/a.ipynb": work_of("7003"), "late/Fox Di/a.ipynb": work_of("7004")}
    hand_in(page, honest | {f"late/{folder}/7001.ipynb": work_of("7001")})
    assert flagged(page) == {"7001", "7002"}


def test_an_upload_without_the_middle_name_is_still_known_as_that_student_s(teacher):
    hand_in(teacher, {"Mary Lee_881_assignsubmission_file_/sheet.ipynb": work_of("7002")})
    assert flagged(teacher) == {"7002", "7005"}
