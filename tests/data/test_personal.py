"""What names a person stays out of the files that we write, but for one identifier in members.csv."""

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.errors import voice

N = 40


def people():
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "주민번호": [f"{60 + i}0{1 + i % 9}15-1{234567 + i}" for i in range(N)],
            "Email": [f"p{i}@example.org" for i in range(N)],
            "Customer ID": [f"C{i}" for i in range(N)],
            "Name": [f"Zq{i}" for i in range(N)],
            "x": rng.normal(size=N),
            "y": rng.normal(size=N),
            "contact": rng.integers(1_020_000_000, 1_099_999_999, N),
            "Sales rep": ["Aa Bb", "Cc Dd"] * 20,
            "배정": ["김가람", "이나래", "박다솜", "최라온"] * 10,
            "지역": ["강남구", "서초구", "강서구", "구로구"] * 10,
        }
    )


def members(frame, **options):
    return cv.analyse(frame, k=2, quick=True, lang="en", yes=True, **options).members


def test_personal_columns_are_neither_clustered_nor_tabulated():
    roles = {entry.column: entry.role for entry in cv.read_table(people(), yes=True).codebook.entries}
    used = {name: role for name, role in roles.items() if role != "ignore"}
    assert used == {"Customer ID": "id", "x": "variable", "y": "variable", "지역": "outcome"}


@pytest.mark.parametrize(
    ("named", "kept"),
    [(None, ["Customer ID"]), ("Name,Email", ["Email", "Name"]), (["주민번호", "Name"], ["Name"])],
)
def test_members_holds_one_identifier_or_the_users(named, kept):
    assert [name for name in members(people(), id=named) if name in people()] == [*kept, "x", "y"]


@pytest.mark.parametrize(("low", "high"), [(1_020_000_000, 1_099_999_999), (7_100_000_000, 7_999_999_999)])
def test_a_mobile_number_without_its_zero_is_no_measurement(low, high):
    frame = people()[["x", "y"]].assign(m=np.random.default_rng(0).integers(low, high, N))
    assert list(cv.read_table(frame, yes=True).features) == ["x", "y"]


def test_the_identifier_is_one_that_tells_the_rows_apart_and_is_no_address():
    frame = people()[["Email", "x", "y", "Customer ID"]]
    frame.insert(3, "Store ID", [f"S{i % 10}" for i in range(N)])
    assert list(cv.read_table(frame, yes=True).names) == ["Customer ID"]


def test_a_count_without_a_heading_is_the_last_choice(tmp_path):
    people()[["Customer ID", "x", "y"]].to_csv(tmp_path / "a.csv")
    assert list(cv.read_table(tmp_path / "a.csv", yes=True).names) == ["Customer ID"]


def test_two_columns_make_a_printed_name():
    table = cv.read_table(people(), id="지역,Name", yes=True)
    assert table.printed_ids[:2].tolist() == ["강남구 Zq0", "서초구 Zq1"]


@pytest.mark.parametrize("column", ["x", "Q1"])
@pytest.mark.parametrize(
    "stray", ["call Zqx 010-7777-8888", "3 (Zqx 7777)", "모름 Zqx 7777", "1077778888", "770712-1777777"]
)
def test_a_stray_cell_stays_out_of_the_codebook(stray, column):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"x": rng.normal(size=N)} | {f"Q{n}": rng.integers(1, 6, N) for n in (1, 2, 3)}).astype(object)
    frame.loc[4, column] = stray
    table = cv.read_table(frame, columns="x:Q3", yes=True)
    written = table.codebook.as_csv("en").decode() + " ".join(note.words(voice("en")) for note in table.notes)
    assert "Zqx" not in written and "7777" not in written
    assert cv.read_table(frame, codebook=table.codebook).rows_used == table.rows_used
    assert table.rows_used == N - 1 or (stray.isdigit() and column == "x")


def entry_of(values, heading="Q7", **options):
    """The line of a column that opens a table, in which these values repeat."""
    frame = people()[["x", "y"]]
    frame.insert(0, heading, np.resize(values, N))
    return cv.read_table(frame, yes=True, **options).codebook[heading]


@pytest.mark.parametrize(
    "names",
    [
        "Ambrose Teal|Philippa Shrike|Cuthbert Dunlin",
        "Mark Price|Rose Hill|Grace Young|None",
        "Oluwaseun Adeyemi|Priya Raman|Wei Zhang",
        "SMITH, John|JONES, Mary|O'NEIL, Pat",
        "J. Smith|A. Okafor|R. Patel",
        "Dr Field|Ms Summer|Mr. Wall",
        "john smith|mary jones|ann oakley",
        "Kim Min-jun|Lee Seo-yeon|Park Ji-ho",
        "최라온 교수|정새롬 교수|한가을 교수",
        "남궁가온|선우하린|제갈시우",
        "홍길동|김영식|이순자|없음",
    ],
)
def test_names_are_left_out_whatever_their_heading(names):
    entry = entry_of(names.split("|"))
    assert (entry.role, entry.reason) == ("ignore", "people")


@pytest.mark.parametrize(
    "categories",
    [
        "Strongly Agree|Strongly Disagree|No Opinion",
        "North East|North West|South East|South West",
        "Credit Card|Debit Card|Bank Transfer",
        "Facebook Ads|Instagram Ads|Google Search",
        "Los Angeles|San Diego|New York",
        "R on L|L on R",
        "Green Tea|Black Coffee|White Wine",
        "서울시|성남시|안양시",
        "정규직|임시직|계약직",
        "고등학교|중학교|대학생",
        "고졸자|전문대|대학원",
        "정교수|부교수|조교수",
    ],
)
def test_ordinary_categories_are_compared(categories):
    assert entry_of(categories.split("|")).role == "outcome"


def test_a_heading_of_places_excuses_unknown_words_but_no_known_names():
    assert entry_of(["Sri Lanka", "Burkina Faso"], "Country").role == "outcome"
    assert entry_of(["Sarah Jones", "David Smith"], "Team").role == "ignore"
    assert entry_of(["김민수", "이지은"], "구분").role == "ignore"


def test_names_are_compared_on_request():
    codebook = pd.DataFrame({"column": ["Q7"], "role": ["outcome"]})
    assert entry_of(["Sarah Jones", "David Smith"], codebook=codebook).role == "outcome"


def test_the_labels_of_codes_can_be_names():
    codebook = pd.DataFrame({"column": ["Q7"], "values": ["1=Sarah Jones; 2=David Smith"]})
    assert entry_of([1, 2], codebook=codebook).reason == "people"


def test_a_table_without_the_shape_of_names_needs_no_list_of_words(monkeypatch):
    monkeypatch.setattr("clusterval.data.people.is_name", None)
    assert entry_of(["Red", "Blue", "Light Green"]).role == "outcome"


def digits(pattern):
    """Cells in which each # is a digit."""
    rng = np.random.default_rng(0)
    return ["".join(str(rng.integers(2, 10)) if sign == "#" else sign for sign in pattern) for _ in range(N)]


@pytest.mark.parametrize(
    "pattern",
    ["010-####-####", "010 ########", "010########", "010.########", "02)###-####", "+82 10 #### ####", "010-****-####"]
    + ["07### ######", "+44 (0)20 #### ####", "(###) ###-####", "###.###.####", "1-###-###-#### x12", "##########"]
    + ["06 ## ## ## ##", "06.##.##.##.##", "+33 6 ## ## ## ##", "+336########", "0033 6 ## ## ## ##"],
)
def test_a_phone_number_is_not_the_identifier(pattern):
    entry = entry_of(digits(pattern))
    assert (entry.role, entry.reason) == ("ignore", "personal")


def test_phones_are_known_among_other_answers_and_in_mixed_forms():
    assert entry_of(digits("010-####-####")[:15] + digits("010########")[:15] + ["없음"] * 10).reason == "personal"
    assert entry_of(digits("3########")[:30] + ["none"] * 10, "Mobile").reason == "personal"


@pytest.mark.parametrize("pattern", ["2024-######", "C-####-####", "###-####"])
def test_a_serial_number_is_still_the_identifier(pattern):
    assert entry_of(digits(pattern)).role == "id"


BIRTHS = pd.date_range("1961-01-05", periods=N, freq="397D")


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Q7", BIRTHS.strftime("%y%m%d").astype(int)),
        ("Q7", BIRTHS.strftime("%d%m%Y").astype(int)),
        ("Date of birth", BIRTHS.strftime("%d %b %Y")),
        ("DOB", np.arange(N) * 397 + 22_000),  # as a spreadsheet counts days
        ("휴대폰 뒷번호", digits("####")),
        ("Mobile (last 4 digits)", digits("####")),
    ],
)
def test_birth_dates_and_phone_endings_are_not_used(heading, values):
    assert entry_of(values, heading).role == "ignore"


@pytest.mark.parametrize(
    ("heading", "pattern"),
    [
        ("Birth weight", "####"),
        ("Mobile minutes", "###"),
        ("Mobile bill", "###0"),
        ("Q7", "+1##.#######"),
        ("Q7", "11#"),
    ],
)
def test_amounts_that_look_a_little_like_them_are_used(heading, pattern):
    assert entry_of(digits(pattern), heading).role != "ignore"


def test_a_few_long_amounts_are_no_phones():
    assert entry_of(digits("3########")[:10] + digits("#######")[:30]).role == "variable"


def test_resident_numbers_without_a_hyphen_are_known_by_their_birth_dates():
    frame = people().assign(주민번호=lambda frame: frame["주민번호"].str.replace("-", ""))
    assert list(cv.read_table(frame, id="주민번호,Name", yes=True).names) == ["Name"]
