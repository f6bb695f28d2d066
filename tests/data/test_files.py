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
from clusterval.data.read import frames
from clusterval.wording.catalogue import Voice

FEATURES = ["나이", "소득", "만족도"]
ROLE_DOUBTS = ("few", "small", "code", "doubtful", "bookkeeping", "items")


def read(data, **options):
    return cv.read_table(data, yes=True, **options)


def assert_is_survey(table, survey):
    assert (table.rows_read, list(table.features)) == (60, FEATURES)
    assert table.features.to_numpy() == pytest.approx(survey[FEATURES].dropna().to_numpy())
    assert table.columns["고객번호"].text.tolist() == survey["고객번호"].tolist()
    assert table.labels("지역").str.lower().tolist() == survey.dropna()["지역"].str.lower().tolist()


def refusal(path, **options):
    with pytest.raises(cv.InputError) as caught:
        cv.read_table(path, **options)
    return caught.value


def asked(path):
    return [question.code for question in refusal(path).questions if question.code not in ROLE_DOUBTS]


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
        rows.append([pick("합계", "Total"), "", "", f"{survey['나이'].sum():.0f}", str(survey["소득"].sum()), "", ""])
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


@pytest.mark.parametrize("seed", range(60))
def test_random_dialects(seed, survey, saved):
    assert_is_survey(read(saved(in_a_random_dialect(survey, np.random.default_rng(seed)))), survey)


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
    table = read(path)
    assert_is_survey(table, survey)
    assert suffix == "parquet" or table.notes[0].values["sheet"] == "자료"


def test_index_columns_of_pandas_and_r(survey, saved):
    assert_is_survey(read(saved(survey.to_csv())), survey)
    from_r = survey.set_axis(range(1, 61)).to_csv(sep=" ", index_label=False, na_rep="NA")
    assert_is_survey(read(saved(from_r, "table.txt")), survey)


def test_no_header(survey, saved):
    table = read(saved(survey.to_csv(index=False, header=False)))
    assert (table.rows_read, list(table.features), table.notes[0].code) == (60, ["D", "E", "F"], "no_header")


def test_western_encoding(saved):
    text = "Größe;café €;côté\n" + "".join(f"{n},5;{n * n} €;{-n},25\n" for n in range(9))
    features = read(saved(text.encode("cp1252"))).features
    assert features.iloc[3].to_dict() == {"Größe": 3.5, "café €": 9, "côté": -3.25}


def test_merged_headers_are_joined(saved):
    text = "구,인구,,면적,\n,남,여,남,여\n" + "".join(f"구{n},{n * 7},{n * n},{n}.5,{n * 3}\n" for n in range(9))
    assert list(read(saved(text)).features) == ["인구 남", "인구 여", "면적 남", "면적 여"]


@pytest.mark.parametrize("names", [["2019", "2020", "2021"], ["0", "1", "2"]])
def test_numbers_as_headings(names, saved):
    values = np.random.default_rng(0).normal(size=(12, 3))
    table = read(saved(pd.DataFrame(values, columns=names).to_csv(index=False)))
    assert (table.rows_read, list(table.features)) == (12, names)


def test_rows_of_blanks_at_either_end_are_data(saved):
    text = "id,x,y\na,NA,NA\n" + "".join(f"r{n},{n}.5,{n * n}\n" for n in range(9)) + "z,,\n"
    table = read(saved(text))
    assert (table.rows_read, table.rows_used) == (11, 9)


@pytest.mark.parametrize("row", [0, 17, 59])
def test_a_stray_word_is_named_with_the_way_out(row, survey, saved):
    survey["소득"] = survey["소득"].astype(object).mask(survey.index == row, "모름")
    path = saved(survey.to_csv(index=False))
    assert f"모름; the first in row {row + 2}" in str(refusal(path))
    assert read(path, missing="소득=모름").rows_used == 58
    assert list(read(path, exclude="소득").features) == ["나이", "만족도"]


def test_an_ambiguous_mark_needs_the_option(saved):
    path = saved("x;y\n" + "".join(f"{n},250;{n * n}\n" for n in range(1, 9)))
    assert asked(path) == ["decimal"]
    assert [read(path, decimal=mark).features["x"][0] for mark in ",."] == [1.25, 1250]


def test_one_slip_does_not_turn_thousands_into_decimals(saved):
    text = "x,y\n" + "".join(f'"{n},250",{n * n}\n' for n in range(1, 40)) + '"3,45",7\n'
    assert refusal(saved(text)).questions[0].values["words"] == ["3,45"]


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
        ("file_unreadable", "a,b\n1,2", "a.sav"),
        ("file_unreadable", "a,b\n1,2", "a.dta"),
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

    def locked(path, *args, **options):
        raise PermissionError

    path = saved("a,b\n1,2")
    monkeypatch.setattr(type(path), "open", locked)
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
    assert read(survey, features=tmp_path / "x.npy").features.shape == (60, 8)
    assert refusal(survey[:50], features=tmp_path / "x.npy").code == "features_rows"
    np.save(tmp_path / "objects.npy", np.array([[{}]] * 60), allow_pickle=True)
    assert refusal(survey, features=tmp_path / "objects.npy").code == "file_unreadable"


def test_a_missing_extra_is_named(saved, monkeypatch):
    monkeypatch.setattr(frames, "find_spec", lambda name: None)
    assert "pip install pyarrow" in str(refusal(saved("x", "a.parquet")))


BODY = "".join(f"r{n},{n * n % 17}.5,{n * 7 % 11 + 20},{n % 4}.25\n" for n in range(20))


@pytest.mark.parametrize(
    ("above", "below", "rows"),
    [
        ("id,x,y,z\n", "Mean,7.55,24.85,1.75\nSD,5.69,3.30,1.15\nMin,0.5,20,0.25\nMax,16.5,30,3.25\n", 20),
        ("id,x,y,z\n", "소계,151,497,35\nr20,1,22,1\n", 21),
        ("id,x,y,z\n", "\n,7.55,25.05,1.75\n", 20),
        ("id,x,y,z\nColgate Total,3,22,1\n", "*Seoul,3.3,24,1\n", 22),
        ("id,x,y,z\n-,-,,-\n", "```\n", 20),
        ("*id,# of visits,y,Unit.1\n", "", 20),
        ("region,10세,20세,30세\n", "", 20),
        ("item,2023.11,2023.12,2024.01\n", "", 20),
    ],
)
def test_what_stands_above_and_below_the_data(above, below, rows, saved):
    table = read(saved(above + BODY + below))
    assert (table.rows_used, table.rows_read, list(table.features)) == (rows, rows, above.split("\n")[0].split(",")[1:])


def test_doubtful_first_rows_are_not_guessed(saved):
    assert asked(saved("id,x,y,z\nr99,absent,absent,absent\n" + BODY)) == ["words"]
    assert asked(saved("score\nabsent\n1.5\n2.5\n7\n9\n")) == ["words"]
    path = saved("1,2,3\n5,1,4\n2,2,1\n4,5,5\n3,3,2\n1,4,3\n")
    assert asked(path) == ["header"] and read(path, header=0).rows_used == 6


def test_a_single_column_is_not_split_at_its_commas(saved):
    assert read(saved("x\n6,10\n7,5\n12,25\n")).features["x"].tolist() == [6.1, 7.5, 12.25]
    assert read(saved("소득\n55,919\n1,200\n7,000\n80\n")).features["소득"][0] == 55919


def test_lines_of_metadata_are_not_data(saved):
    table = read(saved("Exported,2026\nRows,20\n\nid,x,y,z\n" + BODY))
    assert (table.rows_read, list(table.features)) == (20, ["x", "y", "z"])


@pytest.mark.parametrize("word", ["€", "Ñ", "é", "가", "±", "½", "—"])
def test_valid_utf8_is_never_read_as_something_else(word, saved):
    table = read(saved(f"id,x {word},y,z\n" + BODY))
    assert list(table.features)[0] == f"x {word}" and not table.notes


def test_another_encoding_is_named(survey, saved):
    notes = read(saved(survey.to_csv(index=False).encode("cp949"))).notes
    assert notes[0].values == {"encoding": "CP949"}


def test_a_single_hangul_letter_is_a_doubt_and_not_western(saved):
    path = saved(("customer name,값,annual income,spending score\n" + BODY).encode("cp949"))
    assert asked(path) == ["encoding"] and list(read(path).features)[0] == "값"


def test_fractions_keep_their_spelling(saved):
    table = read(saved("key,x,y\n1.1,2.50,7\n1.10,,9\n1.2,4.25,8\n"), id="key", columns="x,y")
    assert table.names["key"].tolist() == ["1.1", "1.10", "1.2"] and table.printed_ids.tolist() == ["1.1", "1.2"]


@pytest.mark.parametrize("delimiter", ["~", "tab", "\\t"])
def test_a_delimiter_can_be_named(delimiter, saved):
    text = ("id,x,y,z\n" + BODY).replace(",", "~" if delimiter == "~" else "\t")
    assert read(saved(text), delimiter=delimiter).features.shape == (20, 3)


def test_a_long_cell_is_read(saved):
    limit = csv.field_size_limit()
    assert read(saved(f'id,x,y,z\n"{"a " * 100_000}",1.5,22,1\n' + BODY)).rows_used == 21
    assert csv.field_size_limit() == limit


@pytest.mark.parametrize(("second", "labels"), [(",cm,kg,%", ""), ("id,Length of arm,Mass,Fat", "Length of arm")])
def test_units_or_questions_under_the_headings(second, labels, saved):
    table = read(saved(f"id,x,y,z\n{second}\n" + BODY))
    assert (table.rows_read, list(table.features), table.codebook["x"].label) == (20, ["x", "y", "z"], labels)


def test_footnote_marks_and_line_breaks_go(saved):
    table = read(saved("id,x<BR/>(m),y,z\nr,35**,21[a],2†\n" + BODY))
    assert table.features.iloc[0].to_dict() == {"x (m)": 35, "y": 21, "z": 2}


@pytest.mark.parametrize("cell", ["40²", "10³", "①②"])
def test_a_raised_digit_is_not_a_digit(cell, saved):
    assert asked(saved(f"id,x,y,z\n{BODY}r,{cell},21,2\n")) == ["words"]


@pytest.mark.parametrize("pair", [("5%", "0.05"), ("12만원", "130000"), ("175cm", "1.7"), ("5kg", "300g")])
def test_mixed_units_stop_the_run(pair):
    frame = pd.DataFrame({"x": np.sqrt(np.arange(20)), "y": [*pair, pair[0].replace("5", "6"), pair[1]] * 5})
    assert asked(frame) == ["units"] and refusal(frame, columns="x,y").code == "units"


def test_one_columns_commas_do_not_decide_anothers(saved):
    choices = ["1,3", "2", "2,4", "4", "1", "1,2"]
    text = "pay,uses\n" + "".join(f'"{n},{n * 37 + 100}","{choices[n % 6]}"\n' for n in range(1, 20))
    table = read(saved(text))
    assert table.features["pay"][0] == 1137 and table.set_aside == {"uses": "choices"}


def test_hidden_rows_are_read_and_said_and_formatted_zeros_stay(survey, tmp_path):
    survey.assign(고객번호=range(1, 61)).to_excel(tmp_path / "a.xlsx", index=False)
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    book.active.row_dimensions[5].hidden = book.active.column_dimensions["B"].hidden = True
    for (cell,) in book.active["A2:A61"]:
        cell.number_format = "000"
    book.save(tmp_path / "a.xlsx")
    table = read(tmp_path / "a.xlsx")
    assert_is_survey(table, survey)
    assert "hidden rows" in table.notes[0].words(Voice("en"))


@pytest.mark.parametrize("suffix", ["sav", "dta"])
def test_labels_and_missing_values_of_spss_and_stata(suffix, tmp_path):
    rng, path = np.random.default_rng(0), tmp_path / f"a.{suffix}"
    frame = pd.DataFrame({"home": rng.integers(1, 6, 50), "x": rng.random(50), "y": rng.random(50)}, dtype=float)
    homes = dict(enumerate(["flat", "house", "farm", "boat", "tent"], 1))
    if suffix == "sav":
        frame.loc[0, "x"] = 99
        about = {"variable_value_labels": {"home": homes}, "missing_ranges": {"x": [{"lo": 90, "hi": 100}]}}
        pytest.importorskip("pyreadstat").write_sav(frame, path, column_labels={"x": "키"}, **about)
    else:
        frame.loc[0, "x"] = np.nan
        frame.to_stata(path, write_index=False, variable_labels={"x": "키"}, value_labels={"home": homes}, version=118)
    table = read(path)
    assert (table.rows_used, table.set_aside, table.codebook["x"].label) == (49, {"home": "category"}, "키")
    assert table.codebook["home"].values[2] == ("3", "farm")


@pytest.mark.parametrize("half", [np.tril, np.triu])
@pytest.mark.parametrize("diagonal", ["0", ""])
def test_half_a_distance_matrix(half, diagonal, saved):
    x = np.array([1, 2, 4, 20, 23, 27, 50])
    D, names = abs(x[:, None] - x), list("pqrstuv")
    cells = np.where(half(np.ones((7, 7))), D.astype(str), "")
    np.fill_diagonal(cells, diagonal)
    study = cv.sweep(saved(pd.DataFrame(cells, names, names).to_csv()), 2, yes=not diagonal)
    assert study.points.tolist() == D.tolist()


def test_frames_and_parquet_take_the_decimal_mark_durations_and_a_repeated_index(tmp_path):
    frame = pd.DataFrame({"id": list("abcde"), "x": ["1,250", "2,500", "3,125", "9,750", "4,000"]})
    frame["took"] = pd.to_timedelta([1, 5, 2, 9, 7], "min")
    frame.set_index("id", drop=False).to_parquet(tmp_path / "a.parquet")
    for data in (frame, tmp_path / "a.parquet"):
        assert read(data, decimal=",").features.iloc[0].tolist() == [1.25, 60]


def test_a_python_without_the_workbook_reader_is_told_to_save_as_csv(tmp_path, monkeypatch):
    pd.DataFrame({"x": [1.5, 2.5, 4]}).to_excel(tmp_path / "a.xlsx")
    monkeypatch.setattr("clusterval.data.read.workbooks.find_spec", lambda name: None)
    with pytest.raises(cv.InputError, match="CSV"):
        read(tmp_path / "a.xlsx")


def test_a_run_of_stars_in_a_text_is_no_footnote():
    """A pattern that can match the run in many ways would never finish this."""
    frame = pd.DataFrame({"x": ["1.5*", "2.5**", "4"], "said": ["(a)" + "*" * 60 + " b", "c", "d"]})
    assert read(frame).features["x"].tolist() == [1.5, 2.5, 4]


def test_years_of_service_are_numbers_and_calendar_years_are_headings(tmp_path):
    text = "지점,19년,20년,경력\n가,1.5,2.5,14년\n나,2.5,7.5,3\n다,4.5,1.5,7년\n라,8.5,3.5,21\n"
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    features = read(tmp_path / "a.csv").features
    assert list(features) == ["19년", "20년", "경력"] and features["경력"].tolist() == [14, 3, 7, 21]


def test_a_last_text_without_its_other_cells_is_no_footnote(tmp_path):
    texts = [f"please look at my {a} order of the {b} kind" for a in "pqrs" for b in "tuvw"]
    frame = pd.DataFrame({"branch": ["North", "South"] * 7 + ["", ""], "text": texts})
    frame.to_csv(tmp_path / "a.csv", index=False)
    assert read(tmp_path / "a.csv").rows_read == 16


def test_a_grids_items_are_labelled_without_their_question():
    items = ["walking", "reading", "cooking"]
    answers = np.random.default_rng(0).integers(1, 6, (30, 3))
    table = read(pd.DataFrame(answers, columns=[f"How much do you like each of these? [{item}]" for item in items]))
    assert [short for short, _ in table.variable_names(Voice("en")).values()] == items


def test_a_compressed_table_and_files_that_are_not_text(survey, tmp_path, saved):
    survey.to_csv(tmp_path / "a.csv.gz", index=False)
    assert_is_survey(read(tmp_path / "a.csv.gz"), survey)
    survey.to_csv(tmp_path / "a.zip")
    noise = saved(np.random.default_rng(0).bytes(5_000))
    for path, options in ((tmp_path / "a.zip", {}), (noise, {}), (noise, {"encoding": "cp949"})):
        assert "encoding" not in str(refusal(path, **options))


def test_stata_with_a_shared_label_and_korean_in_an_old_format(tmp_path):
    frame = pd.DataFrame({"a": [1, 2, 3, 1], "b": [1.5, 2.5, 4, 8]})
    frame.to_stata(tmp_path / "a.dta", write_index=False, value_labels={"a": {1: "XXXX", 2: "other", 3: "other"}})
    (tmp_path / "a.dta").write_bytes((tmp_path / "a.dta").read_bytes().replace(b"XXXX", "서울".encode("cp949")))
    assert read(tmp_path / "a.dta", encoding="cp949").codebook["a"].values == (
        ("1", "서울"),
        ("2", "other"),
        ("3", "other"),
    )


def test_one_column_of_texts_with_a_few_semicolons(saved):
    texts = [f'my {a} order was "late"' + "; and, it broke" * (a == "p") for a in "pqrstuvwxyzabcde"]
    assert read(saved(pd.DataFrame({"text": texts}).to_csv(index=False))).columns["text"].text.tolist() == texts


def test_an_unmarked_remark_under_the_table_is_no_case(tmp_path):
    rows = "".join(f"shop {row},{row * 7 % 11}.5,{row * 3 % 7}.25,{row}.75\n" for row in range(20))
    (tmp_path / "a.csv").write_text(f"shop,x,y,z\n{rows}Figures are provisional,,,\n")
    assert read(tmp_path / "a.csv").rows_read == 20
