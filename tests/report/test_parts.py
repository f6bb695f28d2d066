"""The parts that users tick, and what a thesis prints."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import AgglomerativeClustering

import clusterval as cv
from clusterval.data.unclear import unclear_names
from clusterval.document.blocks import Figure, Heading, Paragraph, PrintedTable
from clusterval.report.parts import PARTS
from clusterval.results.circular import derived_among
from clusterval.study.flows import flow_of
from clusterval.wording.catalogue import DocumentVoice, Voice, templates
from tests.report.test_against_r import DATA
from tests.report.test_cells import assert_printed, table

QUICK = {"lang": "en", "quick": True, "yes": True}


@pytest.fixture(scope="module")
def districts():
    rng = np.random.default_rng(0)
    kind = np.arange(30) % 3
    frame = pd.DataFrame({"province": np.array(["North", "South"])[np.arange(30) % 2]})
    frame["district"] = [f"Ward-{letter}{letter}" for letter in "abcdefghijklmnopqrstuvwxyzABCD"]
    return frame.assign(x=rng.normal(8 * kind, 1), y=rng.normal(8 * (kind == 1), 1), income=rng.normal(size=30))


@pytest.fixture(scope="module")
def study(districts):
    return cv.sweep(cv.read_table(districts, columns="x,y", id="province,district"), "2-4", "pam")


def exhibits(report):
    return [block.name for block in report.document.blocks if isinstance(block, PrintedTable | Figure)]


def test_the_default_is_lean_and_the_parts_say_what_is_in(study):
    report = cv.Report(study, "en", quick=True)
    assert [part.name for part in report.parts if not part.is_in] == ["flow", "medoids", "scatter", "davies_bouldin"]
    assert all(part.is_in == part.by_default for part in report.parts)
    assert "dendrogram" not in [part.name for part in report.parts] and "scatter" not in exhibits(report)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_each_part_goes_alone_and_leaves_no_trace(study, lang):
    whole = cv.Report(study, lang, quick=True, add="all")
    for part in whole.parts:
        report = cv.Report(study, lang, quick=True, add="all", omit=part.name)
        assert [own.name for own in report.parts if not own.is_in] == [part.name]
        blocks = report.document.blocks
        assert len(blocks) < len(whole.document.blocks)
        prose = " ".join(block.text for block in blocks if isinstance(block, Paragraph))
        captions = [
            block.caption for block in blocks if isinstance(block, PrintedTable | Figure) and block.part != "glance"
        ]
        label = r"(?:Table|Figure|표|그림) \d+"
        assert sorted(re.findall(label, prose)) == sorted(re.search(label, caption)[0] for caption in captions)
        assert {**report.record, "settings": None} == {**whole.record, "settings": None}


def test_a_heading_goes_with_the_last_of_its_parts(study):
    report = cv.Report(study, "en", quick=True, omit="all", add="profile")
    assert "Descriptive statistics" not in [b.text for b in report.document.blocks if isinstance(b, Heading)]
    assert exhibits(report) == ["candidates", "profile", "profile", "general"]
    assert not report.summary


def test_the_summary_describes_the_clusters_only_without_the_table_that_does(study):
    with_table, without = (cv.Report(study, "en", quick=True, omit=omit).summary for omit in (None, "glance"))
    assert "Cluster 1 (" not in with_table and "Cluster 1 (10 cases, 33.3%) was" in without


@pytest.mark.parametrize("option", ["add", "omit", "post_hoc"])
def test_a_misspelt_choice_is_refused(study, option):
    with pytest.raises(cv.InputError, match="scater"):
        cv.Report(study, "en", **{option: "scater"})


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_part_has_a_title(lang):
    assert list(templates(lang)["part"]) == list(PARTS)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_no_sentence_that_can_reach_a_document_names_a_flag(lang):
    class Unfilled(DocumentVoice):
        def get_field(self, name, positional, values):
            return "…", name

        def format_field(self, value, format_spec):
            return value

    sections = ("summary", "methods", "results", "appendix", "table", "figure", "finding", "note", "flag", "error")
    said = [Unfilled(lang)(f"{section}.{key}") for section in sections for key in templates(lang)[section]]
    assert [text for text in said if "--" in text or not text] == []


def test_a_hint_goes_and_its_sentence_stays():
    say = DocumentVoice("en")
    assert say.format("Left out: {n}; \0keep-rows keeps them.", n="a; b.") == "Left out: a; b.."
    assert say.format("제외합니다(포함하려면 \0keep-rows).") == "제외합니다."


def test_named_cases_are_listed_by_both_columns(study, districts):
    cells = table(cv.Report(study, "en", choose=3, quick=True), "cases")
    names = districts.province + " " + districts.district
    assert sorted(cells["Members"]) == sorted(", ".join(names[start::3]) for start in range(3))


def test_no_case_is_named_unasked_or_among_too_many(districts):
    unasked = cv.analyse(districts, columns="x,y", k=3, algorithm="pam", add="all", **QUICK)
    assert "Ward-" not in str([getattr(block, "rows", "") for block in unasked.blocks]) + unasked.results
    many = pd.DataFrame({"name": [f"n{at}" for at in range(301)], "x": np.arange(301.0) ** 2})
    for rows, is_listed in ((300, True), (301, False)):
        assert ("cases" in exhibits(cv.analyse(many[:rows], columns="x", id="name", k=2, **QUICK))) == is_listed


def test_each_medoid_is_the_most_central_member(study, districts):
    report = cv.Report(study, "en", choose=3, quick=True, add="medoids")
    distances = cdist(study.points, study.points)
    central = [rows[distances[np.ix_(rows, rows)].sum(axis=1).argmin()] for rows in report.chosen.partition.members()]
    names = (districts.province + " " + districts.district)[central].tolist()
    assert f"the medoids were {names[0]}, {names[1]} and {names[2]}." in report.results
    assert_printed(table(report, "medoids").iloc[1, 1:], districts.x[central])


@pytest.mark.parametrize(
    ("lang", "reason", "sentence"),
    [
        ("en", "Because it is easy to read.", "chose k = 3 because it is easy to read."),
        ("en", "interpretability", "chose k = 3 on the following grounds: interpretability."),
        ("ko", "해석 가능성", "해석 가능성을 고려하여 k = 3을 최종"),
        ("ko", "해석이 쉬워서", "본 연구에서는 해석이 쉬워서 k = 3을 최종"),
        ("ko", "해석이 쉽기 때문", "해석이 쉽기 때문에 k = 3을 최종"),
        ("ko", "해석이 가장 쉬웠다.", "선택하였다. 해석이 가장 쉬웠다. "),
    ],
)
def test_a_reason_reads_as_a_sentence(study, lang, reason, sentence):
    assert sentence in cv.Report(study, lang, choose=3, quick=True, reason=reason).results


def test_the_naming_sentence(study):
    results = cv.Report(study, "ko", choose=3, quick=True, names="적응형,고소비,일탈").results
    assert all(f", {name} 명명하였다" in results for name in ("‘적응형’으로", "‘고소비’로", "‘일탈’로"))


def test_the_methods_account_for_every_row(districts):
    frame = districts.assign(consent=["no"] * 3 + ["later", None] + ["yes"] * 25)
    frame.loc[10, "x"] = np.nan
    conditions = ["consent=no,later,", "district=Ward-zz"]
    report = cv.analyse(frame, columns="x,y", k=3, drop_where=conditions, drop_rows=[20], id="district", **QUICK)
    assert report.methods.startswith(
        "The file held 30 rows of data. The analysis excluded 5 rows in which consent was one of “no”, “later”, blank. "
        "The analyst excluded 1 row by district, for this reason: [state it: ________]. "
        "The analyst excluded 1 row, for this reason: [state it: ________]. "
        "Of the 23 cases, 22 cases were analysed, after excluding 1 case with a missing value."
    )
    assert "excluded 7 rows (23.3%)" in report.summary and len(report.record["left_out"]) == 1


@pytest.mark.parametrize("name", ["QCL_1", "cluster", "군집"])
def test_earlier_clusters_are_never_tested(districts, name):
    frame = districts.assign(**{name: np.arange(30) % 3 + 1})
    codebook = pd.DataFrame({"column": [name, "income"], "role": "outcome"})
    report = cv.analyse(frame, columns="x,y", codebook=codebook, k=3, **QUICK)
    assert "income" in report.record["outcomes"] and name not in report.record["outcomes"]
    assert f"not tested: {name}." in " ".join(report.cautions)


def test_a_mark_always_means_half_a_standard_deviation():
    frame = pd.DataFrame({"x": [2.0] * 20 + [3.44] * 40 + [3.47] * 10, "y": [0.0, 0.1] * 30 + [9.0] * 10})
    frame["x"] += np.resize([-1, 1], 70)
    report = cv.Report(cv.compare(frame, {"a": np.repeat([1, 2, 3], [20, 40, 10])}), "en", quick=True)
    assert table(report, "glance")["x"].tolist()[:3] == ["▼ 2.00", "3.44", "3.47"]
    assert "0.50 standard deviations" in report.document.blocks[0].note


def test_a_scikit_learn_tree_gets_wards_own_schedule(districts):
    ours, theirs = (
        cv.analyse(districts, columns="x,y", k=3, algorithm=algorithm, scale="standard", **QUICK)
        for algorithm in ("ward", AgglomerativeClustering())
    )
    assert table(theirs, "agglomeration").equals(table(ours, "agglomeration")) and "dendrogram" in exhibits(theirs)


def test_names_that_would_print_as_codes_or_questions_are_listed():
    long = "Over the past twelve months, how often did you feel that your work was worth doing"
    unclear = ["V19", "How old are you?", "나는 내 일에 만족한다", long, f"Q7. {long} well"]
    frame = pd.DataFrame(np.random.default_rng(0).random((20, 9)), columns=[*unclear, "PM10", "Burnout", "수요", "V3"])
    read = cv.read_table(frame, columns=list(frame)[:-1], exclude="V3")
    found = unclear_names(read, Voice("en"))
    assert [name.column for name in found] == unclear and [name.printed for name in found[3:]] == ["V4", "Q7"]
    labelled = pd.DataFrame({"column": unclear, "label": ["Sleep", "Age", "만족", "Meaning", "Pride"]})
    assert (
        unclear_names(cv.read_table(frame, columns=list(frame)[:-1], exclude="V3", codebook=labelled), Voice("en"))
        == []
    )


def test_the_chapter_does_not_depend_on_the_order_of_the_rows():
    frame = pd.read_csv(DATA).drop(columns="group")
    shuffled = frame.sample(frac=1, random_state=0, ignore_index=True)
    one, other = (cv.analyse(own, columns="x,spend", k=4, **QUICK) for own in (frame, shuffled))
    assert one.record["outcomes"]["region"]["simulated"] and one.results == other.results
    assert table(one, "general").equals(table(other, "general"))


def test_a_logs_negative_values_get_their_own_formula(districts):
    study = cv.sweep(districts[["x", "y"]].abs(), 3, scale="log")
    mirrored = replace(study, data=replace(study.data, features=-study.data.features))  # only a log can have these
    assert "by ln(1 + x) and" in cv.Report(study, "en", quick=True).methods
    assert "by sign(x) · ln(1 + |x|) and" in cv.Report(mirrored, "en", quick=True).methods


def test_a_number_is_no_name(study):
    results = cv.Report(study, "en", choose=3, quick=True, names="Loyal,2,3").results
    assert re.findall("was named (.+?)\\.", results) == ["“Loyal”"]


@pytest.mark.parametrize(
    "levels",
    [
        ["Never", "Rarely", "Sometimes", "Often"],
        ["Under 20", "20-29", "30-39", "Over 39"],
        ["100만원 미만", "100~200만원", "900~1,000만원", "1억 이상"],
        ["고졸", "대학 재학", "대졸", "대학원졸"],
    ],
)
def test_ordered_categories_keep_their_order(levels):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(80, 2)), columns=["a", "b"]).assign(kind=rng.permutation(levels * 20))
    codebook = pd.DataFrame({"column": ["kind"], "role": "outcome", "type": "category"})
    report = cv.analyse(frame, codebook=codebook, k=2, quick=True, yes=True, lang="en")
    assert table(report, "general")["Category"].tolist() == levels


def test_only_an_exact_total_or_recoding_is_called_one():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(50, 10, (90, 3)).round(1), columns=["a", "b", "c"])
    others = {"mean": frame.mean(axis=1).round(1), "logged": np.log(frame.a), "weighted": frame.a + 3 * frame.b}
    others["near"] = (frame.sum(axis=1) + rng.normal(0, 0.8, 90)).round(2)
    others["similar"] = frame.c + rng.normal(0, 0.3, 90)
    assert derived_among(frame, [], pd.DataFrame(others)) == ["mean", "logged"]


def test_each_band_of_a_flow_holds_the_cases_of_one_colour():
    study = cv.sweep(np.random.default_rng(0).normal(size=(200, 3)), "2-6")
    codes = [candidate.partition.codes for candidate in study.scored]
    for stream in flow_of(study, study[3]).streams:
        within = (codes[stream.level] == stream.source) & (codes[stream.level + 1] == stream.target)
        assert stream.size == (within & (codes[1] == stream.owner)).sum()
