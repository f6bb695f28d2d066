"""What the form decides, without a browser."""

import io
import json
import re
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from clusterval import cli
from clusterval.app.form import uploads
from clusterval.app.form.dispatcher import FormDispatcher
from clusterval.app.form.page import FOLDER
from clusterval.app.form.words import FormVoice
from clusterval.app.form.worker import Cancelled, Worker, on_progress
from clusterval.wording.catalogue import LANGUAGES, templates
from tests.app.tab import Tab


def at(step, data):
    return Tab(FormDispatcher(data, "en"), step)


def roles(view):
    return {line["column"]: line["role"] for line in view["lines"]}


def test_an_edit_changes_no_other_line(survey):
    tab = at("variables", survey)
    rng = np.random.default_rng(0)
    for _ in range(12):
        column, role = str(rng.choice(survey.columns)), str(rng.choice(["variable", "outcome", "ignore"]))
        expected = roles(tab.view) | {column: role}
        assert roles(tab.edit(**{column: {"role": role}})) == expected


def test_a_column_that_comes_into_use_brings_its_doubts_and_undo_brings_them_back(survey):
    tab = at("variables", survey.assign(year=[*range(2000, 2019), 9999] * 3))
    assert roles(tab.view)["year"] == "ignore"
    raised = tab.edit(year={"role": "variable"})
    assert [(doubt["code"], doubt["columns"]) for doubt in raised["doubts"]] == [("far_value", ["year"])]
    assert raised["used"] == 56
    view = tab.edit(year={"missing": []})
    assert view["used"] == 59 and not view["doubts"]
    assert tab.ask("undo")["view"] == raised
    assert not tab.ask("accept", doubts=raised["doubts"])["view"]["doubts"]
    assert tab.ask("undo")["view"] == raised


def test_a_refused_edit_changes_nothing(survey):
    tab = at("variables", survey)
    view = tab.view
    reply = tab.ask("edit", edits={"나이": {"blank": "old"}})
    assert reply["refusal"]["code"] == "codebook_blank" and reply["view"] == view and not reply["can_undo"]


def test_labels_and_codes_may_hold_the_codebooks_own_marks(survey):
    tab = at("variables", survey.assign(유형=survey["유형"].replace({"A": "a=b; c", "B": "1, 2"})))
    view = tab.edit(유형={"values": [["C", "x; 2=y"]], "missing": ["a=b; c", "1, 2"]})
    (line,) = (line for line in view["lines"] if line["column"] == "유형")
    assert line["values"] == [["C", "x; 2=y"]]
    assert {value["code"]: value["missing"] for value in line["tally"]} == {"a=b; c": True, "1, 2": True, "C": False}


def test_a_name_follows_its_members(survey):
    tab = at("clusters", survey)
    tab.ask("choose", name="k=3")
    tab.name("First", "Second", "Third")
    assert tab.edit(소득={"role": "ignore"}) and tab.names() == ["First", "Second", "Third"]  # another silhouette
    tab.ask("choose", name="k=4")  # one of the three is cut in two
    assert tab.names().count("") == 2 and len(set(tab.names())) == 3
    tab.ask("choose", name="k=3")
    tab.name("First", "First")
    assert "same name" in tab.view["name_error"]["text"]


def test_another_sheet_keeps_the_edits_that_apply_and_none_of_the_dropped_rows(survey, tmp_path):
    with pd.ExcelWriter(tmp_path / "waves.xlsx") as book:
        survey.to_excel(book, sheet_name="first", index=False)
        survey.drop(columns="소득").to_excel(book, sheet_name="second", index=False)
    tab = at("variables", (tmp_path / "waves.xlsx").rename(tmp_path / "misnamed.xls"))
    tab.edit(나이={"scale": "S", "label": "Age"}, 소득={"scale": "S"})
    assert tab.ask("change", drop_rows="10-19")["view"]["used"] == 50
    view = tab.ask("change", sheet="second")["view"]
    assert view["scales"] == [] and view["used"] == 59
    assert "Age" in [line["label"] for line in view["lines"]]
    assert [scale["name"] for scale in tab.ask("change", sheet="first")["view"]["scales"]] == ["S"]
    assert tab.look("file")["sheets"] == ["first", "second"]


def test_each_tab_has_its_own_file_and_history(survey):
    dispatcher = FormDispatcher(lang="en")
    first, second = Tab(dispatcher), Tab(dispatcher)
    first.open("first.csv", survey)
    first.ask("change", unit="shops")
    second.open("second.csv", survey[:30])
    assert len(pd.read_csv(io.BytesIO(first.download("csv")))) == 60
    assert not second.ask("undo")["can_undo"] and first.ask("look")["options"]["unit"] == "shops"


def test_a_check_is_of_the_choices_that_its_page_showed(survey):
    tab = at("clusters", survey)
    shown = tab.place
    tab.edit(소득={"role": "ignore"})
    tab.dispatcher.ask({"action": "check", "place": shown}).result()
    view = tab.look("clusters")
    assert "verdict" not in view and len(view["clusters"][0]["profile"]) == 2
    assert "verdict" in tab.ask("undo")["view"]


def report_of(tab):
    return tab.download("md").decode()


def test_clusters_that_were_named_stay_in_the_report(survey):
    tab = at("clusters", survey)
    tab.ask("choose", name="k=3")
    tab.name("Larks", "Owls", "Doves")
    assert "Doves" in report_of(tab)


@pytest.mark.parametrize(
    ("name", "content", "action", "code"),
    [
        ("empty.csv", b"", "open", "file_empty"),
        ("broken.xlsx", b"no workbook", "open", "file_unreadable"),
        ("scan.pdf", b"%PDF-1.7\n%\xe2\xe3\n1 0 obj\nstream\n" + bytes(range(256)), "open", "file_unreadable"),
        ("notes.zip", b"no archive", "saved", "zip_damaged"),
    ],
)
def test_a_bad_file_gets_a_sentence_and_destroys_nothing(name, content, action, code, survey):
    tab = at("clusters", survey)
    tab.name("Larks")
    assert tab.upload(action, {name: content})["refusal"]["code"] == code
    assert tab.names()[0] == "Larks"


def test_an_upload_past_the_limit_is_refused_and_dropped(monkeypatch):
    monkeypatch.setattr(uploads, "MAX_UPLOAD_MB", 1)
    tab = Tab(FormDispatcher(lang="en"))
    piece = {"upload": "a", "name": "a.csv", "content": "AAAA" * 200_000}
    assert tab.ask("piece", **piece) == {"received": 600_000}
    assert tab.ask("piece", **piece)["error"]["code"] == "upload_size"
    assert tab.ask("open", upload="a")["refusal"]["code"] == "upload_lost"


def test_cancelling_stops_the_work_in_hand_and_no_later_work():
    worker, begun, cancelled = Worker(), threading.Event(), threading.Event()

    def work():
        on_progress("clustering", 1, 2)
        begun.set()
        cancelled.wait()
        on_progress("clustering", 2, 2)
        return "done"

    first = worker.submit("main", work)
    begun.wait()
    assert worker.progress == {"main": ("clustering", 1, 2)}
    worker.cancel()
    cancelled.set()
    assert isinstance(first.exception(), Cancelled) and worker.submit("main", work).result() == "done"
    assert worker.progress == {}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_form_names_no_flag(lang):
    for section in ("error", "flag", "note"):
        for key in templates(lang)[section]:
            values = dict.fromkeys(re.findall(r"\{(\w+)", str(templates(lang))), "3")
            assert not re.search("--[a-z]", FormVoice(lang)(f"{section}.{key}", **values)), key
        assert templates(lang)[f"form_{section}"].keys() <= templates(lang)[section].keys()


def test_every_sentence_of_the_scripts_is_worded():
    scripts = "".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("*.js"))
    keys = set(re.findall(r'\bt\("(\w+)"', scripts))
    assert len(keys) > 80 and keys <= templates("en")["form"].keys()


def test_the_question_of_the_command_opens_the_form(monkeypatch):
    opened = []
    monkeypatch.setattr("clusterval.cli.commands.has_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("f\n"))
    monkeypatch.setattr("clusterval.app.launch.open_page", lambda page, course, form, *_: opened.append(form) or "")
    cli.main(["example", "survey", "--lang", "ko"])
    assert cli.main(["report", "survey.csv", "--lang", "ko", "--algorithm", "ward"]) == 0
    reply = Tab(FormDispatcher(**json.loads(json.dumps(opened[0])))).shown
    assert (reply["place"]["lang"], reply["options"]["algorithm"], reply["view"]["rows"]) == ("ko", "ward", 240)
    assert list(Path().iterdir()) == [Path("survey.csv")]
