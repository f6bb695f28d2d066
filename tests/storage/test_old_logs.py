"""Reports of logs that counted every line as an order. released/logs holds two, and what their release assigned."""

import shutil
from pathlib import Path

import nbformat
import pandas as pd
import pytest

import clusterval as cv
from clusterval.wording.catalogue import Voice


@pytest.fixture
def logs(tmp_path):
    return shutil.copytree(Path(__file__).with_name("released") / "logs", tmp_path / "logs")


def run_notebook(folder, monkeypatch):
    monkeypatch.chdir(folder)
    names = {"out": None}
    for cell in nbformat.read("analysis.ipynb", 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return names["report"]


def assert_assigns_as_released(folder, logs):
    expected = pd.read_csv(logs / "next-assigned.csv")
    done = cv.assign(folder, logs / "next.csv", lang="ko")
    assert list(done) == list(expected) and done["Customer"].tolist() == expected["Customer"].tolist()
    numbers = ["Quantity", "Price", "frequency", "recency", "cluster", "unlike_any"]
    assert done[numbers].to_numpy(float) == pytest.approx(expected[numbers].to_numpy())


@pytest.mark.parametrize("name", ["report", "example"])
def test_the_notebook_gives_its_record_again_and_so_does_the_one_that_it_writes(name, logs, monkeypatch):
    for folder in (logs / name, logs / name / "clusterval-report"):
        report = run_notebook(folder, monkeypatch)
        assert report.compare_with("record.json") == Voice("en")("notebook.same")
        assert "Frequency was the number of" in report.methods
    if name == "report":
        assert_assigns_as_released(folder, logs)


def test_the_stored_rule_assigns_as_it_did(logs):
    assert_assigns_as_released(logs / "report", logs)


def test_a_much_shorter_log_stops_it_too(logs):
    month = pd.read_csv(logs / "next.csv").query("Date.str.endswith('/03/2025')")
    with pytest.raises(cv.InputError) as error:
        cv.assign(logs / "report", month)
    assert error.value.code == "assign_shorter"


def test_its_codebook_opens_for_a_new_report_which_counts_orders(logs):
    table = cv.read_table(logs / "log.csv", by="Customer", codebook=logs / "report/codebook.csv", yes=True)
    assert set(table.features) == {"Quantity", "Price", "frequency", "recency"}
    assert table.grouping.account.orders < 115 < table.grouping.account.whole.lines
