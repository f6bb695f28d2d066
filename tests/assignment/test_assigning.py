import io
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest

import clusterval as cv
from clusterval.assignment.assigning import assign_rows
from clusterval.assignment.fitting import rule_of
from clusterval.assignment.rule import parsed_rule
from clusterval.cli import main
from clusterval.data.read.files import Upload
from clusterval.examples import example_frame
from clusterval.settings import Settings
from tests.report.test_chapter import with_scales


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(frame, **options):
    frame.to_csv("old.csv", index=False)
    report = cv.analyse("old.csv", quick=True, lang="en", yes=True, **options)
    (folder := Path("report")).mkdir()
    (folder / "assign.json").write_bytes(rule_of(report.study, report.chosen, report.labels).as_json())
    return report


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("penguins", {"k": 5}),
        ("penguins", {"k": 5, "algorithm": "ward", "scale": "log"}),
        ("penguins", {"k": 4, "algorithm": "average", "metric": "mahalanobis"}),
        ("penguins", {"k": 4, "metric": "cosine"}),
        ("penguins", {"labels": "island", "noise": "Dream", "scale": "standard"}),
        ("customers", {"k": 4, "columns": "Age:Region"}),
        ("survey", {"k": 3, "codebook": with_scales}),
        ("inquiries", {"k": 4}),
    ],
)
def test_a_reports_own_rows_get_their_own_clusters_in_any_order(name, options):
    frame = example_frame(name, "en").reset_index(drop=True)
    report = saved(frame, **{key: value(frame) if callable(value) else value for key, value in options.items()})
    assert cv.assign("report", "old.csv")["cluster"].tolist() == report.members["cluster"].tolist()
    assert cv.assign("report", frame[::-1])["cluster"].tolist() == report.members["cluster"].tolist()[::-1]


def test_new_rows_take_the_stored_scaling_and_strange_ones_are_flagged(capsys):
    x = np.r_[np.linspace(0, 1, 30), np.linspace(10, 11, 20)]
    frame = pd.DataFrame({"x": x, "y": np.cos(np.arange(50)) + x})
    cv.analyse(frame, k=2, names="low,high", quick=True).save("report", "md")
    new = pd.DataFrame(
        {"who": ["=a", "b", "c", "d"], "y": [10.5, 10.2, 90, 1], "x": [10.5, 10.6, 90, None], "cluster": 7}
    )
    new.to_csv("new.csv", index=False)
    assert main(["assign", "report", "new.csv", "--lang", "en"]) == 0 and "3 of 4" in capsys.readouterr().out
    done = pd.read_csv("new-assigned.csv").astype(object).fillna("")
    assert done["cluster_name"].tolist() == ["high", "high", "high", ""]
    assert done["unlike_any"].tolist() == [0, 0, 1, ""]
    assert done["who"][0] == "'=a" and done["cluster (file)"].tolist() == [7] * 4
    assert main(["assign", "report", "new.csv", "--out", "new.csv"]) == 2


def test_new_rows_change_cluster_midway_between_the_means():
    """The means are 1 and 20, so the border is at 10.5. Between the medians it would be at 10."""
    saved(pd.DataFrame({"x": [0.0, 0.0, 0.0, 1.0, 4.0] * 4 + [19.0, 20.0, 21.0] * 4}), k=2, columns="x")
    assert cv.assign("report", pd.DataFrame({"x": [10.4, 10.6]}))["cluster"].tolist() == ["1", "2"]


def test_by_cosine_a_new_row_goes_by_its_direction_alone():
    """The wide cluster has the shorter centre, which a row near the origin would be nearest to."""
    angles = np.radians(np.r_[np.linspace(-30, 30, 30), np.linspace(88, 92, 20)])
    saved(pd.DataFrame({"x": np.cos(angles), "y": np.sin(angles)}), k=2, metric="cosine", scale="none")
    done = cv.assign("report", pd.DataFrame({"x": [0, 0, 50], "y": [0.01, 50, 0]}))
    assert done["cluster"].tolist() == ["2", "2", "1"] and not done["unlike_any"].any()


def test_only_a_row_beyond_an_even_cluster_is_unlike_any():
    saved(pd.DataFrame({"x": np.r_[np.linspace(1, 11, 31), np.linspace(41, 51, 21)]}), k=2, columns="x")
    assert cv.assign("report", pd.DataFrame({"x": [1.1, 6, 10.9, 14]}))["unlike_any"].tolist() == [0, 0, 0, 1]


def test_what_cannot_be_assigned_gets_a_message(tmp_path):
    saved(example_frame("customers", "en"), columns="Age:Plan", k=3)
    new = example_frame("new_customers", "en")
    assert set(cv.assign("report", new.assign(Plan=new.Plan.str.upper()))["cluster"]) == {"1", "2", "3"}
    with pytest.raises(cv.InputError, match="lacks columns.*Visits"):
        cv.assign("report", new.drop(columns="Visits"))
    odd = new.assign(Channel=new.Channel.replace("Web", "Phone"))
    with pytest.raises(cv.InputError, match='"Channel" holds "Phone"'):
        cv.assign("report", odd)
    assert (cv.assign("report", odd, missing="Channel=Phone")["cluster"] == "").equals(new.Channel == "Web")
    (tmp_path / "report/assign.json").rename(tmp_path / "report/record.json")
    with pytest.raises(cv.InputError, match="earlier release"):
        cv.assign("report", new)


def test_pam_assigns_by_its_medoids():
    frame = example_frame("customers", "en")
    report = saved(frame, algorithm="pam", k=4)
    nudged = frame.assign(**{"Average spend": frame["Average spend"] + 1e-4})
    assert cv.assign("report", nudged)["cluster"].tolist() == report.members["cluster"].tolist()


def test_another_unit_is_refused():
    frame = example_frame("customers", "ko")
    saved(frame.assign(평균구매액=[f"{value / 10_000}만원" for value in frame["평균구매액"]]), k=3)
    with pytest.raises(cv.InputError) as error:
        cv.assign("report", frame.assign(평균구매액=[f"{value}원" for value in frame["평균구매액"]]))
    assert error.value.code == "assign_unit"


def test_a_text_on_another_subject_is_unlike_any_topic():
    saved(example_frame("inquiries", "en"), k=3)
    new = pd.DataFrame({"text": ["Where is my parcel delivery?", "Suggest a spicy noodle recipe for lunch"]})
    assert cv.assign("report", new)["unlike_any"].tolist() == [0, 1]


def customers(n=200):
    """Two clear clusters, in which the plan decides."""
    rng, plan = np.random.default_rng(0), np.arange(n) % 2 + 1
    return pd.DataFrame({"plan": plan, "spend": rng.normal(50, 5, n).round(1), "tenure": rng.normal(20, 3, n).round(1)})


def test_spss_codes_that_have_moved_go_by_their_labels_and_its_missing_values_count():
    old = customers()
    pyreadstat.write_sav(old, "old.sav", variable_value_labels={"plan": {1: "Basic", 2: "Premium"}})
    report = cv.analyse("old.sav", columns="plan,spend,tenure", k=2, quick=True, yes=True)
    report.save("report", "md")
    new = old.assign(plan=3 - old.plan, spend=old.spend.mask(old.index == 0, 999))
    labels = {"plan": {2: "Basic", 1: "Premium"}}
    pyreadstat.write_sav(new, "new.sav", variable_value_labels=labels, missing_ranges={"spend": [999]})
    assert cv.assign("report", "new.sav")["cluster"].tolist() == ["", *report.members["cluster"][1:]]


def test_the_reports_missing_codes_count_in_a_new_file():
    old = customers().drop(columns="plan")
    saved(old.mask(old.index.to_series() < 3, 99, axis=0), missing="99", k=2)
    new = pd.DataFrame({"spend": [50, 99, 50], "tenure": [20, 20, 99]})
    assert (cv.assign("report", new)["cluster"] == "").tolist() == [False, True, True]


@pytest.mark.parametrize(("blank", "values"), [("0", ""), ("0", "0=none"), ("none", "0=none")])
def test_a_missing_code_is_not_filled_in_as_a_blank_is(blank, values):
    lines = {"column": ["spend", "tenure"], "role": "variable", "blank": [blank, ""], "values": [values, ""]}
    old = customers().drop(columns="plan")
    saved(old.assign(spend=old.spend.mask(old.index < 80)), codebook=pd.DataFrame(lines).assign(type="number"), k=2)
    new = pd.DataFrame({"spend": [99, np.nan, 0, 50], "tenure": 20})
    assert cv.assign("report", new, missing="99")["cluster"].tolist() == ["", "2", "2", "1"]


@pytest.mark.parametrize("factor", [0.01, 1_000])
def test_a_variable_in_another_unit_stops_the_run_and_is_named(factor):
    old = customers().drop(columns="plan")
    saved(old.assign(tenure=[f"{value}%" for value in old.tenure]), k=2)
    old.assign(tenure=old.tenure * factor).to_excel("new.xlsx", index=False)
    with pytest.raises(cv.InputError, match="tenure"):
        cv.assign("report", "new.xlsx")


def test_one_respondent_who_skipped_an_item_is_assigned():
    frame = example_frame("survey", "en").reset_index(drop=True)
    report = saved(frame, codebook=with_scales(frame), k=3)
    row = int(report.members["silhouette"].argmax())
    frame.loc[[row]].assign(Burnout2=np.nan).to_csv("new.csv", index=False)
    assert cv.assign("report", "new.csv")["cluster"].tolist() == [report.members["cluster"][row]]


def test_excel_and_spss_files_keep_text_labels_and_names():
    old = customers().assign(note="=1+1")
    labels = {"plan": {1.0: "기본", 2.0: "고급"}}
    pyreadstat.write_sav(old, "old.sav", column_labels={"spend": "월 지출"}, variable_value_labels=labels)
    report = cv.analyse("old.sav", columns="spend,tenure", k=2, names="알뜰형,큰손형", quick=True)
    report.save("report", "md")
    clusters = report.members["cluster"].astype(int).tolist()

    cv.assign("report", "old.sav", "new.sav")
    frame, about = pyreadstat.read_sav("new.sav")
    assert frame["cluster"].tolist() == clusters and about.column_names_to_labels["spend"] == "월 지출"
    assert about.variable_value_labels == labels | {"cluster": {1: "알뜰형", 2: "큰손형"}}

    cv.assign("report", "old.sav", "new.xlsx")
    assert pd.read_excel("new.xlsx", engine="openpyxl")["cluster"].tolist() == clusters
    assert openpyxl.load_workbook("new.xlsx").active["D2"].data_type == "s"


def test_a_workbook_holds_words_as_words_and_numbers_as_numbers():
    old = customers().drop(columns="plan")
    saved(old, k=2)
    words = ["{=1+1}", "<r><t>x</t></r>", "https://example.org", "007", None]
    cv.assign("report", old[:5].assign(**{"=A1": words, "n": [1.5, None, -2, 0, 7]}), "new.xlsx")
    _, _, texts, numbers, *_ = openpyxl.load_workbook("new.xlsx").active.columns
    assert [cell.value for cell in texts] == ["=A1", *words] and {cell.data_type for cell in texts[:5]} == {"s"}
    assert [cell.value for cell in numbers] == ["n", 1.5, None, -2, 0, 7]


@pytest.mark.parametrize("answer", [0, 6, 99])
@pytest.mark.parametrize("item", ["a1", "a2"])
def test_an_answer_off_the_scale_is_refused_even_with_yes(item, answer):
    old = pd.DataFrame(np.random.default_rng(0).integers(1, 6, (60, 4)), columns=["a1", "a2", "b1", "b2"])
    lines = {"column": list(old), "scale": list("aabb"), "reverse": ["", "yes", "", ""], "min": 1, "max": 5}
    saved(old, codebook=pd.DataFrame(lines), k=2)
    assert (cv.assign("report", old[:2].assign(**{item: [1, 5]}))["cluster"] != "").all()
    with pytest.raises(cv.InputError, match=f'"{item}" holds "{answer}"'):
        cv.assign("report", old[:2].assign(**{item: [5, answer]}), yes=True, lang="en")


def test_rows_are_assigned_with_no_file_on_disk(tmp_path):
    old = customers().drop(columns="plan")
    report = cv.analyse(old, k=2, quick=True, yes=True)
    rule = parsed_rule(rule_of(report.study, report.chosen, ["p", "q"]).as_json())
    done = assign_rows(rule, Upload("new.csv", old.to_csv(index=False).encode()), Settings())
    written = pd.read_excel(io.BytesIO(done.file_bytes("new.xlsx")), engine="openpyxl")
    assert written["cluster"].tolist() == report.chosen.labels.tolist() and not done.warns
    assert done.table["cluster_name"].tolist() == written["cluster"].map({1: "p", 2: "q"}).tolist()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff", b'{"format": 4}', b'{"format": 0}'])
def test_a_damaged_or_later_rule_is_refused(content):
    with pytest.raises(cv.InputError, match="damaged"):
        parsed_rule(content)


def test_the_rule_of_an_array_holds_its_centroids():
    study = cv.sweep(np.array([[1.0], [2], [3], [8], [9], [13]]), k=2, scale="none")
    rule = rule_of(study, study["k=2"], ["a", "b"])
    assert sorted(np.ravel(rule.centres)) == [2, 10]
