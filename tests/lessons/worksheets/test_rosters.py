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
        "통계학 수강생,,|번호,성명,학번|1,가람,007|2,나래,008",
        "2026학년도 1학기||학번(ID),이름(한글),이름(영문)|007,가람,Garam|008,나래,Narae",
        "학번,이름|007,가람|008,나래|합계,2명",
        "학번,이름|007,가람|008,나래|총 2명,",
        "번호,학번,이름|1,007,가람|2,008,나래|합계,2,",
        "학번,이름,성적,|,,중간,기말|007,가람,1,2|008,나래,3,4",
        "전화번호,이름,학번|010-1234-5678,가람,007|010-2345-6789,나래,008",
        "학번,이름|007,가람|\u200b,|008,나래",
        "학번,성,이름|007,가,람|008,나,래",
        "First name,Last name,ID number|람,가,007|래,나,008",
        "Student,ID,SIS User ID|Points Possible,,|가람,91,007|나래,92,008",
        "Name,Role,Username|가람,Student,007|나래,Student,008",
        'id;name|="007";가람|="008";나래',
        "과목,통계학,담당|학번,이름,학과|007,가람,통계|008,나래,수학",
        "학기,2027,1|번호,학번,이름|1,007,가람|2,008,나래",
        "학번,이름,,학번,이름|007,가람,,008,나래",
        "번호,학번,성,이름,번호,학번,성,이름|1,007,가,람,2,008,나,래",
        "Course ID,4711|Student No.,Name|007,가람|008,나래",
    ],
)
def test_lists_as_offices_write_them(text, read):
    assert read(text) == [("007", "가람"), ("008", "나래")]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("007|008", [("007", ""), ("008", "")]),
        ("007", [("007", "")]),
        ("id|1|2", [("1", ""), ("2", "")]),
        ("이름|가람|나래|합계 2명", [("가람", ""), ("나래", "")]),
        ("First name,Last name,ID number|Aa,Sum,007|Bb,Mean,008", [("007", "Aa Sum"), ("008", "Bb Mean")]),
        ("학번,이름|20240101,가람|20240102,가람", [("20240101", "가람"), ("20240102", "가람")]),
    ],
)
def test_other_lists(text, students, read):
    assert read(text) == students


@pytest.mark.parametrize(
    ("text", "code", "way_out"),
    [
        ("가람,007|나래,008", "roster_which", {"id": "B"}),
        ("candidate|007|008", "roster_which", {"id": "candidate"}),
        ("번호,이름,코드|1,가람,007|2,나래,008", "roster_which", {"id": "코드"}),
        ("학번,학번|107,007|108,008", "roster_which", {"id": "학번 (B)"}),
        ("학번,이름|007,가람|,다솜|008,나래", "roster_odd", {"drop_rows": "3"}),
        ("학번,이름|007,가람|학번,이름|008,나래|평균,2", "roster_odd", {"drop_rows": "3,5"}),
        ("학번,이름|007,가람|007,가람|008,나래", "roster_twice", {"drop_rows": "3"}),
    ],
)
def test_doubt_stops_and_names_the_option_that_goes_on(text, code, way_out, read):
    with pytest.raises(InputError) as stop:
        read(text)
    (option,) = way_out
    assert stop.value.code == code and f"--{option.replace('_', '-')}" in stop.value.message("ko", keywords=False)
    assert [id for id, _ in read(text, **way_out)] == ["007", "008"]


def test_an_odd_identifier_can_be_kept_and_a_blank_one_cannot(read):
    assert read("id|007|008|guest", drop_rows="0") == [("007", ""), ("008", ""), ("guest", "")]
    with pytest.raises(InputError, match="다솜"):
        read("id,name|007,가람|008,나래|,다솜", drop_rows="0")


@pytest.mark.parametrize(("count", "code"), [(0, "no_rows"), (301, "roster_size")])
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
    for found in ("Identifiers: Student ID", "left out: 5 (Total)", "2 students: 00007 Aa, 00008 Bb"):
        assert found in printed


@pytest.mark.parametrize("title", ["2분반,", "Section 2,", ",둘째 분반", "학번,이름"])
def test_a_section_title_among_the_students_is_a_doubt(title, read):
    text = f"학번,이름|007,가람|008,나래|{title}|009,다온"
    with pytest.raises(InputError, match="drop_rows=4"):
        read(text)
    assert [id for id, _ in read(text, drop_rows="4")] == ["007", "008", "009"]


@pytest.mark.parametrize("top", ["id,name,id,name", "id 1,name 1,id 2,name 2"])
def test_a_second_block_follows_the_first(top, read):
    text = f"{top}|20271,Al,20274,Di|20272,Bo,20275,Ed|20273,Cy,,"
    assert [name for _, name in read(text)] == ["Al", "Bo", "Cy", "Di", "Ed"]
    assert [name for _, name in read(text, drop_rows="2b")] == ["Al", "Bo", "Cy", "Ed"]


def test_tab_separated_text_named_xls(tmp_path):
    text = '"Last Name"\t"First Name"\t"Username"\t"Student ID"\n"Lee"\t"Al"\t"al1"\t"007"\n'
    (tmp_path / "class.xls").write_bytes(text.encode("utf-16"))
    assert read_roster(tmp_path / "class.xls")[0] == [Student("007", "Al Lee")]


def test_subtotals_are_no_students_and_swapped_columns_are_a_doubt(read):
    assert read("번호,학번,이름|1,20271,가람|소계,1,|1,20272,나래") == [("20271", "가람"), ("20272", "나래")]
    with pytest.raises(InputError, match="drop_rows=3,4,5"):
        read("학번,이름|20271,가람|이름,학번|나래,20272|다온,20273")
