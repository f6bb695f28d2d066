"""A first row is headings or someone's details, and a survey platform's three rows are codes and labels."""

import numpy as np
import pandas as pd
import pytest

from clusterval.data.read.files import Upload
from clusterval.data.read.source import read_source
from clusterval.errors import Flag
from clusterval.replay.old_headings import read_as_stored

N = 40
RNG = np.random.default_rng(0)


def letters(size):
    return ["".join(RNG.choice(list("가나다라마바사아자차카타파하"), size)) + chr(0xAC00 + row) for row in range(N)]


PEOPLE = pd.DataFrame(
    {
        "name": letters(2),
        "address": [f"{word}시 {word}로 {row + 11}길" for row, word in enumerate(letters(1))],
        "street": [f"{a} {b} {c}" for a, b, c in zip(letters(1), letters(2), letters(3), strict=True)],
        "email": [f"{word}@example.org" for word in letters(3)],
        "code": [f"C{row:03}" for row in range(N)],
        "answer": ["Agree", "Neutral", "Disagree", "Agree"] * (N // 4),
        "age": ["", *range(20, 19 + N)],
    }
)
KINDS = ["name address", "name street", "name email age", "name answer", "code street", "name address age", "email"]


def file_of(frame, **options):
    return Upload("a.csv", frame.to_csv(index=False, **options).encode())


def doubts(source):
    return [(note.code, note.options) for note in source.notes if isinstance(note, Flag)]


@pytest.mark.parametrize("names", KINDS)
def test_a_persons_details_are_not_headings(names):
    file = file_of(PEOPLE[names.split()], header=False)
    source = read_source(file)
    assert (len(source.lines), source.columns[0].name, doubts(source)) == (N, "A", [("first_row", {"header": 0})])
    assert doubts(read_source(file, header=0)) == []


@pytest.mark.parametrize("names", KINDS)
def test_their_headings_raise_no_doubt(names):
    source = read_source(file_of(PEOPLE[names.split()]))
    assert ([column.name for column in source.columns], doubts(source)) == (names.split(), [])


def test_words_that_tell_nothing_are_a_doubt():
    source = read_source(file_of(pd.DataFrame({"a": letters(2), "b": letters(3)}), header=False))
    assert doubts(source) == [("header", {"header": 1})]


def test_ticked_boxes_questions_and_joined_files_keep_their_headings():
    boxes = pd.DataFrame({"Tea": ["Tea", "", "Tea"] * 9, "Milk": ["", "Milk", "Milk"] * 9})
    asked = PEOPLE[["street", "address"]].set_axis(["Where do you live?", "Where were you in 2020?"], axis=1)
    joined = Upload("a.csv", file_of(PEOPLE[["name", "answer"]]).content * 2)
    for file in (file_of(boxes), file_of(asked), joined):
        assert read_source(file).notes == []


def qualtrics(answers):
    rows = [
        ["Q1", "Q2", "Q2"],
        ["Age", "Tea?", "Why"],
        [f'{{"ImportId":"QID{number}"}}' for number in range(3)],
        *[[answer, "Yes", "No"] for answer in answers],
    ]
    return file_of(pd.DataFrame(rows), header=False)


@pytest.mark.parametrize("answers", [[21, 35, 48, 50], ["young", "old", "old", "young"]])
def test_qualtrics_rows_are_codes_and_labels(answers):
    source = read_source(qualtrics(answers))
    assert [(c.name, c.label) for c in source.columns] == [("Q1", "Age"), ("Q2 (B)", "Tea?"), ("Q2 (C)", "Why")]
    assert source.lines.tolist() == [4, 5, 6, 7]


@pytest.mark.parametrize("name", ["Q2 (B)", "Tea?", '{"ImportId":"QID1"}'])
def test_a_stored_report_finds_the_headings_that_it_knew(name):
    assert read_as_stored(qualtrics([21, 35, 48, 50]), [name]).columns[1].name == name


def test_a_stored_report_keeps_the_first_row_that_it_took_as_headings():
    file = file_of(PEOPLE[["name", "answer"]], header=False)
    assert len(read_as_stored(file, ["Agree"]).lines) == N - 1
    assert len(read_as_stored(file, ["B"]).lines) == N


def test_an_email_address_is_never_a_heading_unasked():
    frame = PEOPLE[["email", "answer"]].assign(other=PEOPLE["answer"])
    frame.loc[0, ["answer", "other"]] = "Rather not say"
    assert doubts(read_source(file_of(frame, header=False))) == [("first_row", {"header": 0})]


@pytest.mark.parametrize(
    ("first", "below", "codes"),
    [
        ("1,2,3", "5.5,1.5,4.5\n" * 6, []),
        ("1,2,3", "5.5,1,4\n" * 6, ["header"]),
        ("1,1.5,2", "5.5,1.5,4.5\n" * 6, ["header"]),
        ("2019,2020,2021", "1800,35,4000\n" * 6, []),
        ("1750,2020,1900", "1800,35,4000\n" * 6, ["no_header"]),
    ],
)
def test_a_first_row_of_numbers(first, below, codes):
    assert [note.code for note in read_source(Upload("a.csv", f"{first}\n{below}".encode())).notes] == codes
