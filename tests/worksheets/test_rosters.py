import openpyxl
import pytest

from clusterval.cli import main
from clusterval.errors import InputError
from clusterval.lessons.worksheets.roster import Student, read_roster


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "class.csv").write_text(text.replace("|", "\n") + "\n", encoding="utf-8")
        return [(student.id, student.name) for student in read_roster(tmp_path / "class.csv", **options)[0]]

    return read


@pytest.mark.parametrize(
    "text",
    [
        "007,가람|008,나래",
        "가람,007|나래,008",
        "1,007,가람|2,008,나래",
        "통계학 수강생,,|번호,성명,학번|1,가람,007|2,나래,008",
        "과목번호,STAT101,담당,미정|순번,학 번,성 명,학과|1,007,가람,통계|2,008,나래,통계",
        "Course ID,4711|Student No.,Name|007,가람|008,나래",
        "2026학년도 1학기||학번(ID),이름(한글),이름(영문)|007,가람,Garam|008,나래,Narae",
        "학번,이름|007,가람|008,나래|합계,2명",
        "학번,이름|007,가람|008,나래|총 2명,",
        "번호,학번,이름|1,007,가람|2,008,나래|합계,2,",
        "번호,학번,이름|1,007,가람|2,008,나래|,,계||※ 수강 정정 전,,",
        "학번,이름|007,가람|학번,이름|008,나래",
        "학번,이름,성적,|,,중간,기말|007,가람,1,2|008,나래,3,4",
        "전화번호,이름,학번|010-1234-5678,가람,007|010-2345-6789,나래,008",
        "007,가람,010-1234-5678|008,나래,010-2345-6789",
        "학번,이름|007,가람|\u200b,|008,나래",
        "학번,성,이름|007,가,람|008,나,래",
        "First name,Last name,ID number|람,가,007|래,나,008",
        "Student,ID,SIS User ID|Points Possible,,|가람,91,007|나래,92,008",
        "Name,Role,Username|가람,Student,007|나래,Student,008",
        'id;name|="007";가람|="008";나래',
    ],
)
def test_lists_as_offices_write_them(text, read):
    assert read(text) == [("007", "가람"), ("008", "나래")]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("007|008", [("007", ""), ("008", "")]),
        ("007", [("007", "")]),
        ("candidate|007|008", [("007", ""), ("008", "")]),
        ("Statistics 101|007|008|Total", [("007", ""), ("008", "")]),
        ("id|1|2", [("1", ""), ("2", "")]),
        ("가람|나래", [("가람", ""), ("나래", "")]),
        ("이름|가람|나래|합계 2명", [("가람", ""), ("나래", "")]),
        ("First name,Last name,ID number|Aa,Sum,007|Bb,Mean,008", [("007", "Aa Sum"), ("008", "Bb Mean")]),
        ("First name,Last name,ID number|Aa,Cc,|Bb,Cc,", [("Aa Cc", ""), ("Bb Cc", "")]),
        ("휴대폰 번호,이름|01012345678,가람|01023456789,나래", [("가람", ""), ("나래", "")]),
        ("연락처,이름|1012345678,가람|1023456789,나래", [("가람", ""), ("나래", "")]),
        ("학번,이름|20240101,가람|20240102,가람", [("20240101", "가람"), ("20240102", "가람")]),
        ("a1,Aa,Student|b2,Bb,Student|c3,Cc,Student", [("a1", "Aa"), ("b2", "Bb"), ("c3", "Cc")]),
    ],
)
def test_other_lists(text, students, read):
    assert read(text) == students


@pytest.mark.parametrize(
    ("text", "code", "way_out"),
    [
        ("번호,이름|1,가람|2,나래", "roster_which", {"id": "이름"}),
        ("ID,이름|010-1234-5678,가람|010-2345-6789,나래", "roster_which", {"id": "이름"}),
        ("이름,좌석,사물함|가람,A01,301|나래,A02,302", "roster_which", {"id": "좌석"}),
        ("학번,학번|007,107|008,108", "roster_which", {"id": "학번 (B)"}),
        ("학번,이름|007,가람|,나래", "roster_blank", {"id": "이름"}),
        ("학번,이름|007,가람|007,나래", "roster_twice", {"id": "이름"}),
        ("id|007|auditors", "roster_odd", {"id": "id"}),
        ("name|Aa|Sum", "roster_odd", {"id": "name"}),
    ],
)
def test_doubt_stops_and_the_option_goes_on(text, code, way_out, read):
    with pytest.raises(InputError) as stop:
        read(text)
    assert stop.value.code == code and "--id" in stop.value.message("ko", keywords=False)
    assert len(read(text, **way_out)) == 2


@pytest.mark.parametrize(("count", "code"), [(0, "list_empty"), (301, "roster_size"), (2001, "list_length")])
def test_limits(count, code, read):
    with pytest.raises(InputError) as stop:
        read("|".join(["id", *(f"s{n}" for n in range(count))]))
    assert stop.value.code == code


def test_a_formatted_cell_keeps_its_zeros_and_the_command_says_what_it_found(tmp_path, capsys):
    book = openpyxl.Workbook()
    for row in (["Statistics, spring"], ["No.", "Student ID", "Name"], [1, 7, "Aa"], [2, 8, "Bb"], ["Total", 2]):
        book.active.append(row)
    book.active["B3"].number_format = book.active["B4"].number_format = "00000"
    book.save(tmp_path / "class.xlsx")
    assert read_roster(tmp_path / "class.xlsx")[0] == [Student("00007", "Aa"), Student("00008", "Bb")]
    assert main(["worksheets", str(tmp_path / "class.xlsx"), "--lang", "en", "--out", str(tmp_path / "out")]) == 0
    printed = capsys.readouterr().out
    for found in ("titles: 1.", "Identifiers: Student ID", "notes: 5 (Total)", "2 students: 00007 Aa, 00008 Bb"):
        assert found in printed
