"""Work that outlives the window: choices in the work folder, and saved reports."""

import io
import json
import tempfile
import tracemalloc
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import clusterval as cv
from clusterval.app.form.dispatcher import FormDispatcher
from tests.app.tab import Tab

NAMES = ["Larks", "Owls", "Doves"]


def opened(frame, name="a.csv"):
    """In a program that has just been started."""
    tab = Tab(FormDispatcher(lang="en"))
    tab.open(name, frame)
    return tab


@pytest.fixture
def worked_on(survey):
    tab = opened(survey)
    tab.edit(지역={"role": "ignore", "label": "Region"})
    tab.ask("change", algorithm="ward", k="2-4")
    tab.ask("choose", name="k=3")
    tab.look("clusters")
    tab.name(*NAMES)
    return tab


def test_the_same_data_under_any_name_goes_on_where_it_was_left(worked_on, survey):
    tab = opened(survey, "copy.csv")
    (offer,) = tab.shown["kept"]
    assert offer["words"] == NAMES
    shown = tab.ask("go_on", name=offer["name"])
    assert (shown["place"]["step"], shown["options"]["algorithm"], tab.names()) == ("clusters", "ward", NAMES)
    assert len(opened(survey).shown["kept"]) == 1
    assert tab.look("variables") == worked_on.look("variables")
    assert opened(survey.rename(columns={"소득": "수입"})).shown["kept"] == []


def test_what_is_kept_holds_no_cell(worked_on, survey):
    (file,) = Path("clusterval-choices").iterdir()
    kept = json.dumps(json.loads(file.read_bytes()), ensure_ascii=False)
    assert [cell for cell in (*survey["소득"].astype(str), *survey["지역"]) if cell in kept] == []


def test_starting_afresh_overwrites_nothing_and_choices_can_be_deleted(worked_on, survey):
    opened(survey).ask("change", unit="shops")
    tab = opened(survey)
    assert sorted(offer["words"] for offer in tab.shown["kept"]) == [[], NAMES]
    for offer in tab.shown["kept"]:
        tab.ask("forget", name=offer["name"])
    assert tab.shown["kept"] == [] and list(Path("clusterval-choices").iterdir()) == []
    assert tab.ask("go_on", name=offer["name"])["refusal"]["code"] == "choices_gone"


def test_a_folder_that_cannot_be_written_is_announced(survey):
    Path("clusterval-choices").write_text("in the way", encoding="utf-8")
    assert opened(survey).ask("change", unit="shops")["is_kept"] is False


def test_an_old_tab_is_told_of_a_restart_and_harms_no_other(worked_on, survey):
    worked_on.dispatcher = FormDispatcher(lang="en")
    shown = worked_on.ask("edit", edits={"지역": {"role": "variable"}})
    assert shown["refusal"]["code"] == "form_restarted" and "file" not in shown
    assert Tab(worked_on.dispatcher).open("a.csv", survey)["view"]["rows"] == 60


def test_a_new_tab_can_go_back_to_a_file_that_is_still_open(worked_on):
    tab = Tab(worked_on.dispatcher)
    (other,) = tab.shown["others"]
    assert tab.ask("resume", session=other["session"])["file"] == "a.csv" and tab.names() == NAMES


def test_undo_cannot_lose_the_choices_that_were_taken_up(worked_on, survey):
    tab = opened(survey)
    assert not tab.ask("go_on", name=tab.shown["kept"][0]["name"])["can_undo"]
    tab.ask("undo")
    assert tab.names() == NAMES and [offer["words"] for offer in opened(survey).shown["kept"]] == [NAMES]


def test_two_tabs_on_one_open_file_both_keep_their_work(worked_on, survey):
    second = Tab(worked_on.dispatcher)
    second.ask("resume", session=worked_on.place["session"])
    second.name("Swifts")
    worked_on.look("variables")
    worked_on.look("clusters")
    worked_on.name("Crows")
    assert sorted(offer["words"][0] for offer in opened(survey).shown["kept"]) == ["Crows", "Swifts"]
    assert second.ask("undo") and second.names() == NAMES


def test_no_temporary_file_is_made(survey, monkeypatch, tmp_path):
    (tmp_path / "closed").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "closed"))
    tab = opened(survey)
    tab.ask("change", k="3")
    assert "members.csv" in ZipFile(io.BytesIO(tab.download("zip"))).namelist()
    assert tab.download("xlsx").startswith(b"PK")


def files_of(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.*")}


def test_a_saved_report_says_when_its_data_differs_and_gives_no_names_to_other_cases(survey):
    survey.to_csv("a.csv", index=False)
    files = files_of(cv.analyse("a.csv", yes=True, quick=True, choose=3, names=NAMES).save("out", "md"))
    for frame, names, differs in (
        (survey, NAMES, False),
        (survey.assign(w=1), NAMES, True),
        (survey[::-1], [""] * 3, True),
    ):
        tab = Tab(FormDispatcher(lang="en"))
        tab.upload("saved", files)
        assert bool(tab.open("a.csv", frame)["remark"]) == differs
        assert tab.names() == names
        assert ("were not carried over" in tab.shown["remark"]) == (names != NAMES)
        assert tab.view["earlier"]["names"] == ([] if names == NAMES else NAMES)
    tab.upload("saved", files)
    tab.upload("open", {"a.csv": b"A title\n" + Path("a.csv").read_bytes()})
    assert tab.names() == NAMES


def test_a_report_keeps_its_names_though_its_scores_are_now_computed_otherwise(survey):
    survey.to_csv("a.csv", index=False)
    files = files_of(cv.analyse("a.csv", yes=True, quick=True, choose=3, names=NAMES, reason="Clear").save("out", "md"))
    record = json.loads(files["record.json"])
    for candidate in record["candidates"]:
        candidate["silhouette"] += 0.003
    tab = Tab(FormDispatcher(lang="en"))
    tab.upload("saved", files | {"record.json": json.dumps(record).encode()})
    tab.open("a.csv", survey)
    assert tab.names() == NAMES and tab.view["reason"]["text"] == "Clear"


def zipped(**files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, own in files.items():
            archive.writestr(name.replace("_", "."), own)
    return content.getvalue()


@pytest.mark.parametrize("megabytes", [15, 60])
def test_a_swollen_zip_is_refused_before_it_is_parsed(megabytes):
    archive = zipped(record_json=b"[" + b"[]," * (megabytes * 333_333) + b"[]]", codebook_csv=b"column")
    tab = Tab(FormDispatcher(lang="en"))
    tracemalloc.start()
    refusal = tab.upload("saved", {"report.zip": archive})["refusal"]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert refusal["code"] == "zip_swollen" and peak < 80_000_000


def test_a_damaged_zip_or_record_is_refused():
    archive = zipped(record_json=json.dumps(list(range(999))), codebook_csv="column")
    tab = Tab(FormDispatcher(lang="en"))
    assert tab.upload("saved", {"r.zip": archive})["refusal"]["code"] == "assign_damaged"
    torn = archive[:100] + bytes(50) + archive[150:]
    assert tab.upload("saved", {"r.zip": torn})["refusal"]["code"] == "zip_damaged"
    assert tab.upload("saved", {"r.zip": zipped(notes_txt="")})["refusal"]["code"] == "assign_folder"
