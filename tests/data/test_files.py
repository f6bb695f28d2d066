"""Files as people save them give the clean table, or a message that names the cause."""

import csv
import io
import unicodedata
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt

import clusterval as cv
from clusterval.data import files

FEATURES = ["나이", "소득", "만족도"]


def assert_is_survey(table, survey):
    assert (table.rows_read, list(table.features)) == (60, FEATURES)
    assert table.features.to_numpy() == pytest.approx(survey[FEATURES].dropna().to_numpy())
    assert table.ids.tolist() == survey["고객번호"].tolist()
    assert table.labels("지역").str.lower().tolist() == survey.dropna()["지역"].str.lower().tolist()


def refusal(path, **options):
    with pytest.raises(cv.InputError) as caught:
        cv.read_table(path, **options)
    return caught.value


@pytest.fixture
def saved(tmp_path):
    def save(content, name="자료 1.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def in_a_random_dialect(survey, rng):
    def pick(*choices):
        return choices[rng.integers(len(choices))]

    point, blank, pad = pick(".", ".", ","), pick("", "NA", "-", "#N/A", "."), pick("", "", " ")
    group, money = pick("", " ", "," if point == "." else "."), pick("{}", "${}", "{}원")
    rows = [list(survey)]
    for key, region, sex, age, income, rating, kind in survey.itertuples(index=False):
        numbers = [
            blank if np.isnan(age) else f"{age:.0f}",
            money.format(f"{income:,}".replace(",", group)),
            str(rating).replace(".", point),
        ]
        rows.append([key, pick(region, region, region.upper()), str(sex), *numbers, kind])
    if pick(0, 1):
        rows.append([pick("합계", "Total"), "", "", "2500", str(survey["소득"].sum()), "", ""])
    if pick(0, 1):
        rows.insert(0, ["", "기본 정보", "", "측정값", "", "", ""])
    if pick(0, 1):
        rows.insert(30, [""] * 7)
    if pick(0, 1):
        rows = [["", *row[:3], "", *row[3:]] for row in rows]
    above = pick([], [["2026년 고객 조사"], []], [["Survey"], ["", "", "(단위: 원)"]])
    below = pick([], [[], ["주: 가상의 자료"]], [["Source: invented", "2026"]])
    text = io.StringIO()
    quoting = pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    writer = csv.writer(
        text, delimiter=pick(",", ";", "\t", "|"), lineterminator=pick("\n", "\r\n", "\r"), quoting=quoting
    )
    writer.writerows([[pad + cell + pad for cell in row] for row in above + rows + below])
    encoding = pick("utf-8", "utf-8-sig", "utf-16", "cp949")
    return unicodedata.normalize("NFC" if encoding == "cp949" else pick("NFC", "NFD"), text.getvalue()).encode(encoding)


@pytest.mark.parametrize("seed", range(150))
def test_random_dialects(seed, survey, saved):
    assert_is_survey(cv.read_table(saved(in_a_random_dialect(survey, np.random.default_rng(seed)))), survey)


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls", "parquet"])
def test_other_formats(suffix, survey, tmp_path):
    path = tmp_path / f"survey.{suffix}"
    if suffix == "parquet":
        survey.to_parquet(path)
    elif suffix == "xls":
        book = xlwt.Workbook()
        sheet = book.add_sheet("자료")
        for row, cells in enumerate([list(survey), *survey.astype(object).fillna("").to_numpy().tolist()]):
            for column, cell in enumerate(cells):
                sheet.write(row, column, cell)
        book.save(path)
    else:
        with pd.ExcelWriter(str(path)) as book:
            pd.DataFrame({"안내": ["표지"]}).to_excel(book, sheet_name="표지")
            survey.to_excel(book, sheet_name="자료", startrow=2, startcol=1)
        assert refusal(path, sheet="없음").code == "sheet"
    table = cv.read_table(path)
    assert_is_survey(table, survey)
    assert suffix == "parquet" or table.notes[0].values["sheet"] == "자료"


def test_index_columns_of_pandas_and_r(survey, saved):
    assert_is_survey(cv.read_table(saved(survey.to_csv())), survey)
    from_r = survey.set_axis(range(1, 61)).to_csv(sep=" ", index_label=False, na_rep="NA")
    assert_is_survey(cv.read_table(saved(from_r, "table.txt")), survey)


def test_no_header(survey, saved):
    table = cv.read_table(saved(survey.to_csv(index=False, header=False)))
    assert (table.rows_read, list(table.features), table.notes[0].code) == (60, ["D", "E", "F"], "no_header")


def test_western_encoding(saved):
    text = "Größe;café €;côté\n" + "".join(f"{n},5;{n * n} €;{-n},25\n" for n in range(9))
    features = cv.read_table(saved(text.encode("cp1252"))).features
    assert features.iloc[3].to_dict() == {"Größe": 3.5, "café €": 9, "côté": -3.25}


def test_merged_headers_are_joined(saved):
    text = "구,인구,,면적,\n,남,여,남,여\n" + "".join(f"구{n},{n * 7},{n * n},{n}.5,{n * 3}\n" for n in range(9))
    assert list(cv.read_table(saved(text)).features) == ["인구 남", "인구 여", "면적 남", "면적 여"]


@pytest.mark.parametrize("names", [["2019", "2020", "2021"], ["0", "1", "2"]])
def test_numbers_as_headings(names, saved):
    values = np.random.default_rng(0).normal(size=(12, 3))
    table = cv.read_table(saved(pd.DataFrame(values, columns=names).to_csv(index=False)))
    assert (table.rows_read, list(table.features)) == (12, names)


def test_rows_of_blanks_at_either_end_are_data(saved):
    text = "id,x,y\na,NA,NA\n" + "".join(f"r{n},{n}.5,{n * n}\n" for n in range(9)) + "z,,\n"
    table = cv.read_table(saved(text))
    assert (table.rows_read, table.rows_used) == (11, 9)


@pytest.mark.parametrize("row", [0, 17, 59])
def test_a_stray_word_is_named_with_the_way_out(row, survey, saved):
    survey["소득"] = survey["소득"].astype(object).mask(survey.index == row, "모름")
    path = saved(survey.to_csv(index=False))
    assert f'"모름" in row {row + 2} of the column "소득"' in str(refusal(path))
    assert cv.read_table(path, missing="소득=모름").rows_used == 58
    assert list(cv.read_table(path, exclude="소득").features) == ["나이", "만족도"]


def test_an_ambiguous_mark_needs_the_option(saved):
    path = saved("x;y\n" + "".join(f"{n},250;{n * n}\n" for n in range(1, 9)))
    assert refusal(path).code == "decimal"
    assert [cv.read_table(path, decimal=mark).features["x"][0] for mark in ",."] == [1.25, 1250]


def test_one_slip_does_not_turn_thousands_into_decimals(saved):
    text = "x,y\n" + "".join(f'"{n},250",{n * n}\n' for n in range(1, 40)) + '"3,45",7\n'
    assert refusal(saved(text)).values["value"] == "3,45"


@pytest.mark.parametrize(
    ("code", "content", "name"),
    [
        ("file_empty", "", "a.csv"),
        ("file_empty", " \n,,\n", "a.csv"),
        ("no_rows", "a,b\n", "a.csv"),
        ("file_unreadable", bytes(range(128)) * 9, "a.csv"),
        ("file_unreadable", "a,b\n1,2", "a.xlsx"),
        ("file_unreadable", "a,b\n1,2", "a.parquet"),
        ("quotes", 'a,b\n1,2\n"3,4\n5,6\n', "a.csv"),
        ("long_row", "a,b\n1.5,2\n3,400,5\n6,7\n8,9\n", "a.csv"),
        ("units", "a,b\n5%,1\n0.05,4\n7%,9\n8%,3\n9%,2\n", "a.csv"),
        ("table_size", "a," * 6000 + "\n" + "1," * 6000, "a.csv"),
        ("table_size", "1\n" * 5_000_001, "a.csv"),
    ],
    ids=lambda value: str(value)[:15],
)
def test_bad_files_get_one_line(code, content, name, saved):
    error = refusal(saved(content, name))
    assert error.code == code and "\n" not in error.message("ko")


def test_missing_and_locked_files(tmp_path, saved, monkeypatch):
    assert refusal(tmp_path / "nothing.csv").code == refusal(tmp_path).code == "file_missing"

    def locked(path):
        raise PermissionError

    path = saved("a,b\n1,2")
    monkeypatch.setattr(type(path), "read_bytes", locked)
    assert refusal(path).code == "file_locked"


def test_small_workbooks_that_unpack_to_huge_ones(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(tmp_path / "corner.xlsx")
    assert refusal(tmp_path / "corner.xlsx").code == "table_size"

    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part in range(11):
            archive.writestr(f"xl/part{part}.xml", bytes(10**8))
    assert refusal(tmp_path / "packed.xlsx").code == "file_size"


def test_repeated_cells_of_an_ods_count_towards_the_limit(tmp_path):
    pd.DataFrame({"a": [1.5]}).to_excel(tmp_path / "small.ods", index=False, engine="odf")
    with zipfile.ZipFile(tmp_path / "small.ods") as small, zipfile.ZipFile(tmp_path / "huge.ods", "w") as huge:
        for name in small.namelist():
            content = small.read(name).replace(
                b"<table:table-row", b'<table:table-row table:number-rows-repeated="500000"'
            )
            huge.writestr(
                name, content.replace(b"<table:table-cell", b'<table:table-cell table:number-columns-repeated="4000"')
            )
    assert refusal(tmp_path / "huge.ods").code == "table_size"


def test_embeddings_but_never_pickles(survey, tmp_path):
    np.save(tmp_path / "x.npy", np.random.default_rng(0).normal(size=(60, 8)).astype("float32"))
    assert cv.read_table(survey, features=tmp_path / "x.npy").features.shape == (60, 8)
    assert refusal(survey[:50], features=tmp_path / "x.npy").code == "features_rows"
    np.save(tmp_path / "objects.npy", np.array([[{}]] * 60), allow_pickle=True)
    assert refusal(survey, features=tmp_path / "objects.npy").code == "file_unreadable"


def test_a_missing_extra_is_named(saved, monkeypatch):
    monkeypatch.setattr(files, "find_spec", lambda name: None)
    assert "pip install pyarrow" in str(refusal(saved("x", "a.parquet")))


BODY = "".join(f"r{n},{n * n % 17}.5,{n * 7 % 11 + 20},{n % 4}.25\n" for n in range(20))


@pytest.mark.parametrize(
    ("above", "below", "rows"),
    [
        ("id,x,y,z\n", "Mean,8,25,1\nSD,5,3,1\nMin,0,20,0\nMax,16,30,3\n", 20),
        ("id,x,y,z\n", "소계,8,25,1\nr20,1,22,1\n평균,8,25,1\n최댓값,16,30,3\n", 21),
        ("id,x,y,z\n", "\n,7.55,25.05,1.75\n", 20),
        ("id,x,y,z\nColgate Total,3,22,1\n", "*Seoul,3.3,24,1\n", 22),
        ("id,x,y,z\n-,-,,-\n", "```\n", 20),
        ("*id,# of visits,y,Unit.1\n", "", 20),
        ("region,10세,20세,30세\n", "", 20),
        ("item,2023.11,2023.12,2024.01\n", "", 20),
    ],
)
def test_what_stands_above_and_below_the_data(above, below, rows, saved):
    table = cv.read_table(saved(above + BODY + below))
    assert (table.rows_used, table.rows_read, list(table.features)) == (rows, rows, above.split("\n")[0].split(",")[1:])


def test_doubtful_first_rows_are_not_guessed(saved):
    assert refusal(saved("id,x,y,z\nr99,absent,absent,absent\n" + BODY)).code == "stray_word"
    assert refusal(saved("score\nabsent\n1.5\n2.5\n7\n9\n")).code == "stray_word"
    path = saved("1,2,3\n5,1,4\n2,2,1\n4,5,5\n3,3,2\n1,4,3\n")
    assert refusal(path).code == "header_or_data" and cv.read_table(path, header=0).rows_used == 6


def test_a_single_column_is_not_split_at_its_commas(saved):
    assert cv.read_table(saved("x\n6,10\n7,5\n12,25\n")).features["x"].tolist() == [6.1, 7.5, 12.25]
    assert cv.read_table(saved("소득\n55,919\n1,200\n7,000\n80\n")).features["소득"][0] == 55919


def test_lines_of_metadata_are_not_data(saved):
    table = cv.read_table(saved("Exported,2026\nRows,20\n\nid,x,y,z\n" + BODY))
    assert (table.rows_read, list(table.features)) == (20, ["x", "y", "z"])
