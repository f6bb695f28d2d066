"""Doubt is asked once, and the codebook that answers it survives Excel."""

import csv
import io
import shlex

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import clusterval as cv
from clusterval.cli import main
from clusterval.data.codebook import Codebook, Entry
from clusterval.data.syntax import parse_cell


def items(n=80):
    return pd.DataFrame(np.random.default_rng(1).integers(1, 6, (n, 6)), columns=[f"Q{i}" for i in range(1, 7)])


def questions(data, **options):
    with pytest.raises(cv.OpenQuestions) as caught:
        cv.read_table(data, **options)
    return caught.value


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_the_command_stops_once_and_its_command_goes_on(lang, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    frame = items().astype(object)
    frame.loc[0, "Q1"], frame.loc[1, "Q2"], frame.loc[:30, "Q6"] = "모름", 99, ""
    frame.to_csv("my data.csv", index=False)
    (tmp_path / "codebook.csv").write_text("mine", encoding="utf-8")
    assert main(["report", "my data.csv", "--lang", lang, "--quick", "--format", "md", "--out", "out"]) == 2
    *message, command = capsys.readouterr().err.splitlines()
    assert all(name in "".join(message) for name in ("Q1", "Q2", "Q6")) and not (tmp_path / "out").exists()
    assert main(shlex.split(command)[1:]) == 0 and (tmp_path / "codebook.csv").read_text(encoding="utf-8") == "mine"
    assert cv.read_table("my data.csv", codebook="out/codebook.csv").features.shape == (78, 5)


@pytest.mark.parametrize("saved_as", ["cp949", "semicolons", "xlsx"])
def test_a_codebook_comes_back_as_excel_saves_it(saved_as, tmp_path):
    frame = items().set_axis(["1-1", "01", "=합", "café ☕", "-x", "만족"], axis=1)
    frame.iloc[:4, 0] = [-9, -8, -9, -8]
    written = pd.read_csv(io.BytesIO(questions(frame).codebook.as_csv("ko")), dtype=str)
    assert written["column"].tolist() == ["'1-1", "'01", "'=합", "café ☕", "'-x", "만족"]
    written.loc[5, "role"] = "Outcome "
    path = tmp_path / ("book.xlsx" if saved_as == "xlsx" else "book.csv")
    if saved_as == "xlsx":
        written.to_excel(path, index=False)
    else:
        written.to_csv(path, index=False, encoding="cp949", errors="replace", sep="," if saved_as == "cp949" else ";")
    assert cv.read_table(frame, codebook=path).features.shape == (76, 5)
    assert list(cv.read_table(frame, codebook=path, columns="만족").features) == ["만족"]


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("codebook_header", {"name": ["Q1"]}),
        ("codebook_column", {"column": ["Q9"]}),
        ("codebook_twice", {"column": ["Q1", "q1"]}),
    ],
)
def test_a_fault_in_the_codebook_is_named(code, fields):
    with pytest.raises(cv.InputError) as caught:
        cv.read_table(items(), codebook=pd.DataFrame(fields))
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("column,role\nQ1,variable\nQ2,cluster", "B3"),
        ("column,values\nQ1,one two", "B2"),
        ("column,max\nQ1,five", "B2"),
        ("column,scale,reversed\nQ1,a,yes\nQ2,a,", "C1"),
        ("column,scale\nQ1,Burnout\nQ2,Burnout\nQ3,Burnot", "B4"),
        ("column,blank\nQ1,Burnout", "B2"),
        ("column,min,max\nQ1,5,1", "B2"),
        ("column,missing\nQ1,Sep-99", "B2"),
    ],
)
def test_a_slip_is_refused_with_its_file_and_cell(text, cell, tmp_path):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    with pytest.raises(cv.InputError, match=f"In mine.csv, cell {cell} "):
        cv.read_table(items(), codebook=tmp_path / "mine.csv")


@pytest.mark.parametrize("codes", ["9 99", "9/99", "9, 99", "9;99", "9 thru 99"])
def test_slips_that_can_be_read(codes):
    frame = items().assign(sex=[1, 2] * 40)
    frame.loc[0, "Q1":"Q3"] = [9, 99, 9]
    codebook = pd.DataFrame(
        {"column": ["Q1", "Q2", "Q3"], "scale": ["Burnout", "burnout", "BURNOUT "], "missing": codes}
    )
    codebook.loc[3, ["column", "values"]] = "sex", "1=Male, 2=Female"
    table = cv.read_table(frame, codebook=codebook, columns="Burnout")
    assert table.features["Burnout"].tolist() == frame.loc[1:, "Q1":"Q3"].mean(axis=1).tolist()
    assert table.codebook["sex"].values == (("1", "Male"), ("2", "Female"))


@pytest.mark.parametrize("more", [{}, {"min": 1, "max": 5}])
def test_a_code_under_missing_does_not_hide_another(more):
    frame = items()
    frame.loc[:1, "Q1"] = [9, 99]
    codebook = pd.DataFrame({"column": frame.columns, "scale": "a", "missing": "9", **more})
    assert [question.values["codes"] for question in questions(frame, codebook=codebook).questions] == [["99"]]


@pytest.mark.parametrize(
    ("fields", "top"),
    [({}, 4), ({"values": "0=Never; 6=Always"}, 6), ({"values": "0=Never; 6=Always", "min": 0, "max": 10}, 10)],
)
def test_a_reversed_item_takes_its_own_scales_range(fields, top):
    frame = items()
    frame.loc[:, "Q4":] -= 1  # 0 to 4, beside 1 to 5
    codebook = cv.read_table(frame).codebook.table().assign(scale=list("aaabbb"))
    codebook.loc[5, ["reverse", *fields]] = ["yes", *map(str, fields.values())]
    report = cv.analyse(frame, codebook=codebook, k=2, quick=True, lang="en")
    assert report.data.features["b"].tolist() == pytest.approx((frame.Q4 + frame.Q5 + top - frame.Q6) / 3)
    assert f"range of 0–{top}" in report.methods


@pytest.mark.parametrize(("typed", "status"), [("\n", 0), ("n\n", 2), ("", 2)])
def test_in_a_terminal_enter_accepts(typed, status, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("clusterval.cli.commands.has_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    items().to_csv("a.csv", index=False)
    assert main(["report", "a.csv", "--lang", "en", "--quick", "--format", "md", "--k", "2"]) == status
    assert "Clustered (6): Q1" in capsys.readouterr().out and (tmp_path / "codebook.csv").exists() == bool(status)


TEXTS = st.text(st.sampled_from(list("ab1 9;=,/'\"[]-\n\u200b가<br>")), min_size=1, max_size=8) | st.just("none")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=3).map(tuple), st.lists(TEXTS, max_size=3).map(tuple))
def test_any_label_or_code_comes_back_from_its_cell(values, missing):
    entry = Entry("x", values=values, missing=missing)
    header, line = csv.reader(io.StringIO(Codebook((entry,)).as_csv("en").decode("utf-8-sig")))
    for cells in (entry.fields(), dict(zip(header, line, strict=True))):
        assert parse_cell("values", cells["values"]) == values
        assert parse_cell("missing", cells["missing"]) == missing


def test_odd_labels_come_back_through_a_whole_codebook():
    values = (("1", "Good; a=b"), ("2", "up to 1, 2=even"), ("3", "and/or"))
    entries = [Entry("Q1", "'Tis so", "outcome", "category", values, ("4/5",)), Entry("Q2", role="variable")]
    frame = items().astype(object)
    frame.loc[0, "Q1"] = "4/5"
    read = cv.read_table(frame, codebook=Codebook(tuple(entries)), columns="Q2").codebook["Q1"]
    assert (read.label, read.values, read.missing) == ("'Tis so", values, ("4/5",))
