"""Doubt is asked once, and the codebook that answers it survives Excel."""

import io
import pickle
import shlex

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.cli import main

RNG = np.random.default_rng(0)


def items(n=80):
    return pd.DataFrame(np.random.default_rng(1).integers(1, 6, (n, 6)), columns=[f"Q{i}" for i in range(1, 7)])


def questions(data, **options):
    with pytest.raises(cv.OpenQuestions) as caught:
        cv.read_table(data, **options)
    return caught.value


@pytest.mark.parametrize("code", [9, 77, 99, -1, 44, 999999])
def test_a_value_off_an_items_scale_is_asked_about_for_that_column_alone(code):
    frame = items().assign(age=np.resize([9, 77, 99, 44, 30, 21, 56, 63, 12, 85], 80))
    frame.loc[:2, "Q3"] = code
    error = questions(frame)
    assert [(q.code, q.values["column"]) for q in error.questions] == [("far_value", "Q3")]
    table = cv.read_table(frame, codebook=error.codebook)
    assert table.rows_used == 77 and not table.columns["age"].blank.any()
    assert cv.read_table(frame, codebook=pd.DataFrame({"column": ["Q3"], "missing": ["none"]})).rows_used == 80
    assert cv.read_table(frame, missing={"Q3": code}).rows_used == 77


@pytest.mark.parametrize("code", [-999.9, 999999, -9, 9999, 0])
def test_a_value_far_from_a_measurement_is_asked_about(code):
    frame = pd.DataFrame({"height": RNG.normal(170, 6, 60), "change": RNG.normal(0, 9, 60).round()})
    frame.loc[:1, "height"] = code
    assert cv.read_table(frame, codebook=questions(frame).codebook).rows_used == 58


def test_blanks_that_cost_a_quarter_are_asked_about_and_a_tenth_is_in_the_summary():
    frame = pd.DataFrame({"x": RNG.random(100), "y": RNG.random(100), "visits": RNG.poisson(1.1, 100)})
    zeros = frame.replace(0, np.nan)
    assert cv.read_table(zeros, codebook=questions(zeros).codebook).features.equals(frame.astype(float))
    frame.loc[:29, "y"] = np.nan
    assert list(cv.read_table(frame, codebook=questions(frame).codebook).features) == ["x", "visits"]
    assert "Of 100 rows, 30 rows (30.0%)" in cv.analyse(frame, columns="x,y", k=2, quick=True, lang="en").summary


def test_an_unnamed_code_is_asked_about():
    frame = pd.DataFrame({"x": RNG.random(300), "y": RNG.random(300), "where": RNG.integers(1, 10, 300)})
    assert [question.code for question in pickle.loads(pickle.dumps(questions(frame))).questions] == ["code"]
    assert "where" in cv.read_table(frame, columns="x:where").features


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
        ("codebook_field", {"column": ["Q1"], "role": ["cluster"]}),
        ("codebook_field", {"column": ["Q1"], "values": ["one, two"]}),
        ("codebook_field", {"column": ["Q1"], "max": ["five"]}),
    ],
)
def test_a_fault_in_the_codebook_is_named(code, fields):
    with pytest.raises(cv.InputError) as caught:
        cv.read_table(items(), codebook=pd.DataFrame(fields))
    assert caught.value.code == code
