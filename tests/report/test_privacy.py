"""What must stay out of a report's folder, and what a second report may do to it."""

import json
import re
from zipfile import ZipFile

import nbformat
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import clusterval as cv
from clusterval.examples import example_frame
from tests.texts.invented import invented

PEOPLE = [f"Zq{letter}{other}" for letter in "abcde" for other in "abcdefgh"]


def people(names):
    return pd.DataFrame({"who": names, "x": np.sqrt(np.arange(40)), "y": np.cos(np.arange(40))})


def written(folder, skip=()):
    files = [path for path in folder.rglob("*") if path.suffix in (".md", ".json", ".ipynb", ".csv", ".svg")]
    return "".join(path.read_text(encoding="utf-8") for path in files if path.name not in skip)


def replayed(folder, monkeypatch):
    monkeypatch.chdir(folder)
    names = {}
    for cell in nbformat.read("analysis.ipynb", 4).cells[1:3]:
        exec(cell.source, names)
    return names["report"].compare_with("record.json")


@pytest.mark.parametrize("names", [PEOPLE, PEOPLE[:10] * 4, [f"{name}@example.org" for name in PEOPLE]])
def test_names_are_in_members_alone(names, tmp_path):
    folder = cv.analyse(people(names), k=2, algorithm="ward", quick=True, yes=True).save(tmp_path, "md")
    assert "Zq" not in written(folder, skip=["members.csv"])
    assert pd.read_csv(folder / "members.csv")["who"].tolist() == names


def test_a_named_identifier_is_printed_and_names_the_leaves():
    report = cv.analyse(people(PEOPLE), k=2, algorithm="ward", quick=True, id="who")
    leaves = cv.plot.dendrogram(report.study, Figure()).get_xticklabels()
    assert sorted(leaf.get_text() for leaf in leaves) == PEOPLE and "Zq" in report._repr_html_()


def test_no_folder_above_the_inputs_own_is_named_and_the_notebook_still_finds_it(tmp_path, monkeypatch):
    for owner, rows in (("secret", 40), ("public", 30)):
        (tmp_path / owner / "raw").mkdir(parents=True)
        people(PEOPLE)[:rows].to_csv(tmp_path / owner / "raw" / "a.csv", index=False)
    study = cv.sweep(cv.read_table(tmp_path / "secret/raw/a.csv", exclude="who"), "2-3")
    folder = cv.Report(study, "en", choose=3, truth="who", quick=True).save(tmp_path / "out", "md")
    assert "secret" not in written(folder) and "same record" in replayed(folder, monkeypatch)


@pytest.mark.parametrize("options", [{"text": "지역"}, {"truth": "유형"}, {"names": ["가", "나", "다"]}])
@pytest.mark.parametrize("labels", [None, "유형"])
def test_a_report_made_by_hand_replays(options, labels, survey, tmp_path, monkeypatch):
    survey.to_csv(tmp_path / "a.csv", index=False)
    table = cv.read_table(tmp_path / "a.csv")
    study = cv.compare(table, labels) if labels else cv.sweep(table, 3)
    assert "same record" in replayed(
        cv.Report(study, "en", quick=True, **options).save(tmp_path / "o", "md"), monkeypatch
    )


def test_overwriting_removes_what_we_no_longer_write_and_nothing_else(tmp_path):
    cv.analyse(people(PEOPLE), k=2, algorithm="ward", quick=True, id="who").save(tmp_path, "md,tex,html")
    (tmp_path / "report.tex").write_text("my chapter", encoding="utf-8")
    (tmp_path / "figures/mine.png").write_bytes(b"mine")
    report = cv.analyse(people(PEOPLE), k=2, quick=True)
    report.save(tmp_path, "html", overwrite=True)
    names = {path.name for path in tmp_path.rglob("*")}
    assert {"report.tex", "mine.png"} <= names and not {"report.md", "dendrogram.png"} & names

    edited = (tmp_path / "codebook.csv").read_bytes().replace(b"y,,variable", b"y,,outcome")
    (tmp_path / "codebook.csv").write_bytes(edited)
    with pytest.raises(cv.InputError, match="edited"):
        report.save(tmp_path, "html", overwrite=True)
    cv.analyse(people(PEOPLE), k=2, quick=True, codebook=tmp_path / "codebook.csv").save(tmp_path, "html", True)
    assert (tmp_path / "codebook.csv").read_bytes() == edited


def test_compare_with_sees_other_data_in_memory_and_ignores_an_unset_setting(tmp_path):
    one, other = (cv.analyse(people(PEOPLE)[:rows], k=2, quick=True, lang="en") for rows in (40, 39))
    record = one.record
    del record["settings"]["names"]
    (tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    assert "same record" in one.compare_with(tmp_path / "record.json")
    assert "input has changed" in other.compare_with(tmp_path / "record.json")


def test_a_remark_in_a_column_of_numbers_is_not_quoted(tmp_path):
    frame = people(PEOPLE).assign(age=[f"ask {PEOPLE[0]}", *["refused"] * 5, *map(str, np.arange(34) * 7 % 31 + 20)])
    cv.analyse(frame, columns="x,y", k=2, quick=True, lang="en").save(tmp_path, "md")
    text = written(tmp_path, ["members.csv", "codebook.csv"])
    assert "refused" in text and PEOPLE[0] not in text


@pytest.mark.parametrize("options", [{"columns": "x,y,who"}, {"truth": "who"}])
def test_people_with_three_visits_each_are_not_tabulated(options, tmp_path):
    cv.analyse(people((PEOPLE[:14] * 3)[:40]), k=2, quick=True, yes=True, **options).save(tmp_path, "md")
    assert not any(name in (tmp_path / "report.md").read_text(encoding="utf-8") for name in PEOPLE)


def test_an_untouched_codebook_stays_ours_after_it_was_read(tmp_path):
    for options in ({}, {"codebook": tmp_path / "codebook.csv"}, {"columns": "x"}):
        cv.analyse(people(PEOPLE), k=2, quick=True, **options).save(tmp_path, "md", overwrite=True)
    assert cv.read_table(people(PEOPLE), codebook=tmp_path / "codebook.csv").features.columns.tolist() == ["x"]


@pytest.mark.parametrize("values", [[f"4111 1111 1111 11{n:02}" for n in range(15)], PEOPLE[:15]])
@pytest.mark.parametrize("heading", ["card", "billed to", "구분"])
def test_customers_with_ten_rows_each_are_not_listed(values, heading, tmp_path):
    frame = pd.DataFrame(np.random.default_rng(0).random((150, 2)), columns=["x", "y"]).assign(**{heading: values * 10})
    text = written(cv.analyse(frame, columns="x,y", k=2, quick=True).save(tmp_path, "md"))
    assert not any(value in text for value in values)


def test_a_chosen_category_is_masked_and_its_rare_values_are_pooled(tmp_path):
    kinds = ["a@example.org"] * 16 + ["010-1234-5678"] * 16 + ["Zqa"] * 4 + ["Zqb"] * 4
    codebook = pd.DataFrame({"column": ["kind"], "role": "outcome"})
    report = cv.analyse(
        people(PEOPLE).assign(kind=np.random.default_rng(0).permutation(kinds)),
        codebook=codebook,
        columns="x,y",
        k=2,
        quick=True,
        lang="en",
    )
    text = written(report.save(tmp_path, "md"), ["members.csv"])
    assert report.record["outcomes"]["kind"]["df"] == [2] and not any(kind in text for kind in kinds)


def every_document(report, folder):
    """All that is written but the two files of rows, and the figures' pixels."""
    report.save(folder, "md,html,tex,docx,hwpx")
    packed = [ZipFile(folder / f"report.{kind}") for kind in ("docx", "hwpx")]
    parts = [file.read(name).decode() for file in packed for name in file.namelist() if name.endswith(".xml")]
    pages = [(folder / f"report.{kind}").read_text(encoding="utf-8") for kind in ("html", "tex")]
    text = "".join([written(folder, ["members.csv", "texts.csv"]), *parts, *pages])
    return re.sub(r"base64,[\w+/=]+", "", text).lower()


@pytest.mark.parametrize(
    ("lang", "start", "letters"), [("en", "zq", "bcdfghjklmnp"), ("ko", "뷁", "갸냐댜랴먀뱌샤쟈챠캬탸퍄")]
)
def test_a_word_that_one_row_alone_holds_is_in_no_document(lang, start, letters, tmp_path):
    texts = [*example_frame("inquiries", lang).iloc[:, 0], *["The app crashes when I open it"] * 40]
    own = [start + a + b for a in letters for b in letters][:130]
    rows = [f"{word} {text} 010~9876~5432" for word, text in zip(own, texts, strict=True)]
    pd.DataFrame({"text": rows}).to_csv(tmp_path / "a.csv", index=False)
    report = cv.analyse(tmp_path / "a.csv", text="text", lang=lang, quick=True)
    text = every_document(report, tmp_path / "out")
    assert (tmp_path / "out/analysis.ipynb").exists() and "app crashes when i open it" not in text
    possible = str([topic.ranked_words for topic in report.numbers.topics])
    assert not [word for word in own if word in text + possible] and "9876~" not in text
    listed = (tmp_path / "out/texts.csv").read_text(encoding="utf-8")
    assert own[0] in listed and "9876" not in listed


def test_whole_texts_are_quoted_only_if_asked_and_then_masked(tmp_path):
    frame = invented(3, 15)[0] + " 010-9876-5432 zq@example.org"
    for quote in (False, True):
        folder = cv.analyse(frame, text="text", k=3, quick=True, quote=quote).save(tmp_path / str(quote), "md")
        text = written(folder, ["texts.csv"])
        assert any(row[:41] in text for row in frame.text) == quote and "9876-" not in text and "zq@" not in text


@pytest.mark.parametrize(
    ("mention", "name"),
    [
        ("Mr. Zqson", "zqson"),
        ("dr Zqson", "zqson"),
        ("Regards, Ann Zqson", "zqson"),
        ("곽뷁뷁 씨가", "곽뷁"),
        ("곽뷁뷁님", "곽뷁"),
    ]
    + [("곽씨", "곽"), ("곽 과장", "곽"), ("정뷁뷁 드림", "정뷁")],
)
def test_a_name_with_its_title_is_no_keyword_however_many_mention_it(mention, name):
    frame, topics, _ = invented(3, 20)
    frame.loc[topics == 0, "text"] += f" {mention}"
    report = cv.analyse(frame, text="text", k=3, quick=True)
    shown = [part for topic in report.numbers.topics for part in (topic, *topic.subtopics)]
    assert name not in str([(part.keywords, part.phrases) for part in shown])


def test_edited_copies_of_a_petition_are_one_writers_words():
    frame, _, words = invented(3, 20)
    petition = f"{frame.text[0]} at Zqwood Mansions beside Zqham Bridge there lives a frail widow"
    copies = [f"{words[n]} {petition} {words[n + 1]}" for n in range(4)]
    report = cv.analyse(pd.DataFrame({"text": [*frame.text, *copies]}), text="text", k=3, quick=True)
    assert report.record["rows"]["distinct"] == 64
    assert "zq" not in str([p.ranked_words for t in report.numbers.topics for p in (t, *t.subtopics)])


@pytest.mark.parametrize("options", [{"drop_where": "consent=No"}, {"drop_rows": "2-7"}])
def test_a_row_that_was_dropped_leaves_only_its_number_and_reason(options, tmp_path):
    frame = people(PEOPLE).assign(consent="Yes", plan=["Basic", "Gold"] * 20)
    frame.loc[:5, ["who", "x", "consent", "plan"]] = ["Refuser", 7654.25, "No", "Secret"]
    frame.to_csv(tmp_path / "a.csv", index=False)
    report = cv.analyse(tmp_path / "a.csv", k=2, quick=True, yes=True, lang="en", **options)
    folder = report.save(tmp_path / "out", "md")
    members = pd.read_csv(folder / "members.csv")
    assert list(members[:6].dropna(axis=1, how="all")) == ["row", "note"]
    assert members["row"].tolist() == list(range(2, 42)) and members["who"][6:].tolist() == PEOPLE[6:]
    assert not re.search("Refuser|7654.25|Secret", written(folder))


def test_the_methods_do_not_name_a_person_whose_rows_were_dropped(tmp_path):
    frame = people(PEOPLE).assign(Q7=["Sarah Jones", "David Smith", "Mary Brown", "Ann Oakley"] * 10)
    report = cv.analyse(frame, k=2, quick=True, yes=True, drop_where="Q7=Ann Oakley")
    assert not re.search("Oakley|Smith", report._repr_html_())


def test_a_spelt_address_is_in_no_quotation_and_not_in_the_list_of_texts(tmp_path):
    subjects = ["my parcel is late", "the card was charged twice", "password reset fails"]
    texts = [f"{subject} in {place}, zq.lee [at] example.org" for subject in subjects for place in PEOPLE[:20]]
    report = cv.analyse(pd.DataFrame({"text": texts}), text="text", k=3, quote=True, quick=True, yes=True, lang="en")
    folder = report.save(tmp_path, "md")
    assert pd.read_csv(folder / "texts.csv")["text"].str.endswith(", […]").all()
    assert ", […]" in report._repr_html_() and "[at]" not in report._repr_html_()
