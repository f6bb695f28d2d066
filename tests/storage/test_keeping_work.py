"""Nothing of the user's is written over, and a replay takes what its record says."""

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.cli import main
from clusterval.examples import example_frame
from clusterval.report.report import Report
from clusterval.storage.folder import write_all

IRIS = ["report", "--example", "iris", "--k", "2", "--short", "--format", "md", "--lang", "en"]


def test_an_edited_document_and_a_strangers_file_are_kept_under_new_names(tmp_path, capsys):
    arguments = [*IRIS, "--out", str(tmp_path), "--overwrite"]
    for number, name in enumerate(["report-kept.md", "report-kept-2.md"]):
        (tmp_path / "report.md").write_text(f"mine {number}", encoding="utf-8")
        assert main(arguments) == 0 and name in capsys.readouterr().out
        assert (tmp_path / name).read_text(encoding="utf-8") == f"mine {number}"
    assert main(arguments) == 0 and "kept" not in capsys.readouterr().out
    assert len(list(tmp_path.glob("report*.md"))) == 3


def test_python_warns_of_a_file_that_was_kept(tmp_path):
    (tmp_path / "report.md").write_text("mine", encoding="utf-8")
    with pytest.warns(UserWarning, match="report-kept.md"):
        cv.analyse(example="iris", k=2, quick=True).save(tmp_path, "md", overwrite=True, short=True)


@pytest.mark.parametrize("overwrite", [[], ["--overwrite"]])
def test_the_second_of_two_commands_is_refused(overwrite, tmp_path, monkeypatch, capsys):
    arguments = [*IRIS, "--out", str(tmp_path), *overwrite]
    files = Report.files

    def overtaken(self, *given):
        monkeypatch.setattr(Report, "files", files)
        assert main([*arguments, "--lang", "ko"]) == 0
        return files(self, *given)

    monkeypatch.setattr(Report, "files", overtaken)
    assert main(arguments) == 2
    assert "군집" in (tmp_path / "report.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("replaced", [None, {"b": "the digest of what was there before"}])
def test_a_file_that_came_meanwhile_stays(replaced, tmp_path):
    (tmp_path / "b").write_bytes(b"theirs")
    with pytest.raises(cv.InputError, match="meanwhile"):
        write_all(tmp_path, {"a": b"ours", "b": b"ours"}, replaced)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"b": b"theirs"}


def stored(frame, folder, **options):
    frame.to_csv(folder / "data.csv", index=False)
    report = cv.analyse(folder / "data.csv", yes=True, quick=True, **options)
    return report, report.save(folder / "out", "md") / "record.json"


def test_a_replay_takes_the_customer_and_the_parts_from_its_record(tmp_path):
    report, record = stored(example_frame("purchases", "en")[:900], tmp_path, by="Customer ID", k=2)
    assert cv.read_table(tmp_path / "data.csv", replay=record).features.equals(report.data.features)


def test_a_replay_takes_the_labels_and_their_scaling_but_row_numbers_only_for_the_very_file(tmp_path):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 2)) * [1, 9], columns=["x", "y"])
    frame["cluster"] = (frame.y > 0).astype(int)
    report, record = stored(frame, tmp_path, labels="cluster", scale="range", drop_rows="2-4")
    again = cv.analyse(tmp_path / "data.csv", replay=record, quick=True)
    assert (again.chosen.name, again.chosen.score()) == ("cluster", report.chosen.score())

    frame.assign(z=frame.x**3).to_csv(tmp_path / "data.csv", index=False)
    with pytest.raises(cv.InputError, match=r"\(2, 3, 4\)"):
        cv.read_table(tmp_path / "data.csv", replay=record)
    afresh = cv.read_table(tmp_path / "data.csv", replay=record, keep_rows="all")
    assert afresh.rows_used == 40 and list(afresh.features) == ["x", "y", "z"]
