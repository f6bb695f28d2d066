"""One report with awkward text, saved in every format and read back."""

import csv
import html
import io
import json
import re
import zipfile
from xml.etree import ElementTree

import docx
import numpy as np
import pandas as pd
import pytest
from markdown_it import MarkdownIt
from PIL import Image

import clusterval as cv
from clusterval.cli import commands
from clusterval.document.blocks import Figure, Paragraph, PrintedTable
from clusterval.document.writers import tex

AWKWARD = ["<b>", "$5 & 10%_a", "a|b", "{x}", "=1+1", "*[x](y)* \\"]


@pytest.fixture(scope="module", params=["ko", "en"])
def saved(request, tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("보고서 폴더"), np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(36, 7)) + 6 * (np.arange(36) % 3)[:, None], columns=[*AWKWARD, "a\nb\x07"])
    frame.insert(0, "id", [f"=A{i}" if i else "007" for i in range(36)])
    frame["kind"] = AWKWARD * 6
    frame["said"] = [f"a private remark by number {i}" for i in range(36)]
    frame.iloc[1, 1] = np.nan
    frame.to_csv(folder / "자료.csv", index=False)
    study = cv.sweep(cv.read_table(folder / "자료.csv"), "2-3", "ward")
    report = cv.Report(study, request.param, choose=3, names=["=1+1", "<b>", "$5 & 10%_a"], truth="kind", add="all")
    return report, report.save(folder / "out", "html,md,docx,hwpx,tex")


def shown_by_browser(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def text_of(folder, kind):
    path = folder / f"report.{kind}"
    if kind in ("docx", "hwpx"):
        part = "word/document.xml" if kind == "docx" else "Contents/section0.xml"
        elements = ElementTree.fromstring(zipfile.ZipFile(path).read(part)).iter()
        return "".join(element.text or "" for element in elements if not element.tag.endswith("instrText"))
    text = path.read_text(encoding="utf-8")
    return shown_by_browser(MarkdownIt().enable("table").render(text) if kind == "md" else text)


def pieces(document):
    for block in document.blocks:
        if isinstance(block, PrintedTable):
            yield from (block.caption, block.note, *("".join(line) for line in block.lines()))
        else:
            yield block.caption if isinstance(block, Figure) else block.text


@pytest.mark.parametrize("kind", ["html", "md", "docx", "hwpx"])
def test_each_format_shows_the_whole_document_as_text(saved, kind):
    report, folder = saved
    shown = re.sub(r"\s", "", text_of(folder, kind))
    absent = [piece for piece in pieces(report.document) if re.sub(r"[\s\x07]", "", piece) not in shown]
    notes = list(pieces(report.document.notes))
    assert absent == ([] if kind == "html" else notes) and len(notes) > 2
    assert report.say("heading.cautions") in (folder / "notes.md").read_text(encoding="utf-8")
    assert all(text.replace(" ", "") in shown for text in AWKWARD)


def test_latex_has_the_same_numbers_and_escapes_text(saved):
    report, folder = saved
    source = (folder / "report.tex").read_text(encoding="utf-8")
    cells = [
        cell
        for block in report.document.blocks
        if isinstance(block, PrintedTable)
        for row in block.rows
        for cell in row
    ]
    numbers = re.findall(r"\d+\.\d+", " ".join([report.results, *cells]))
    assert len(numbers) > 100 and all(number in source for number in numbers)
    assert r"\$5 \& 10\%\_" in source
    assert tex.escape(r"\input{x}~^--") == r"\textbackslash{}input\{x\}\textasciitilde{}\textasciicircum{}-{}-"


def test_every_table_and_figure_is_referred_to(saved):
    blocks = saved[0].document.blocks
    prose = " ".join(block.text for block in blocks if isinstance(block, Paragraph))
    labels = [re.match(r"\D+\d+", block.caption)[0] for block in blocks[1:] if isinstance(block, PrintedTable | Figure)]
    assert blocks[0].name == "glance"
    assert len(set(labels)) >= 10 and all(label in prose for label in labels)


def test_html_is_offline_with_alt_text_and_copy_buttons(saved):
    page = (saved[1] / "report.html").read_text(encoding="utf-8")
    assert not re.search(r"https?://|<b>", page)
    assert page.count("<img") == len(re.findall(r'<img alt="[^"]{20,}" src="data:', page)) == 8
    assert page.count("<p>") == page.count("</button></p>")


def test_word_is_a4_with_real_headings_and_tables(saved):
    word = docx.Document(saved[1] / "report.docx")
    assert round(word.sections[0].page_height.mm) == 297 and len(word.tables) >= 4
    assert {"Heading 1", "Heading 2", "Caption"} <= {paragraph.style.name for paragraph in word.paragraphs}


def test_figures_come_in_three_formats(saved):
    figures = saved[1] / "figures"
    assert len(list(figures.iterdir())) == 24
    assert Image.open(figures / "silhouette.png").info["dpi"] == pytest.approx((300, 300), abs=0.1)


def test_members_accounts_for_every_row_and_holds_no_formula(saved):
    content = (saved[1] / "members.csv").read_bytes()
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert content.startswith(b"\xef\xbb\xbf") and len(rows) == 36
    assert (rows[0]["id"], rows[1]["id"], rows[1]["cluster"]) == ("007", "'=A1", "")
    assert "<b>" in rows[1]["note"] and rows[0]["k=3"] == rows[0]["cluster"]
    assert not [cell for row in rows for cell in row.values() if cell.startswith("=")]


def test_record_is_strict_json(saved):
    record = json.loads((saved[1] / "record.json").read_bytes(), parse_constant=pytest.fail)
    assert (record["format"], record["rows"], record["chosen"]) == (2, {"read": 36, "used": 35}, "k=3")
    assert record["candidates"][1]["sizes"] == [12, 12, 11] and len(record["input_sha256"]) == 64


def test_no_path_and_no_text_unless_asked(saved):
    report, folder = saved
    for name in ("report.html", "report.md", "report.tex", "members.csv", "record.json", "analysis.ipynb"):
        content = (folder / name).read_text(encoding="utf-8")
        assert "private remark" not in content and folder.parent.parent.name not in content
    assert "private remark" in "".join(pieces(cv.Report(report.study, text="said", quick=True).document))


def test_wide_tables_are_split_and_lose_no_cluster():
    X = pd.DataFrame(np.random.default_rng(0).integers(1, 6, (300, 60))).add_prefix("item ")
    document = cv.Report(cv.compare(X, {"a": np.arange(300) % 30}), "en", quick=True).document
    parts = [block for block in document.blocks if isinstance(block, PrintedTable) and block.name == "profile"]
    assert [name for part in parts for name in part.header if "Cluster" in name] == [
        f"Cluster {i} (n=10)" for i in range(30)
    ]
    assert max(len(part.header) for part in parts) <= 13 and len(parts[0].rows) == 2 * 50


def italics_of(folder, kind):
    path = folder / f"report.{kind}"
    if kind == "docx":
        word = docx.Document(path)
        cells = [cell for table in word.tables for row in table.rows for cell in row.cells]
        paragraphs = [*word.paragraphs, *(cell.paragraphs[0] for cell in cells)]
        return {run.text for paragraph in paragraphs for run in paragraph.runs if run.italic}
    if kind == "hwpx":
        header, section = (
            ElementTree.fromstring(zipfile.ZipFile(path).read(f"Contents/{name}.xml"))
            for name in ("header", "section0")
        )
        slanted = {look.get("id") for look in header.findall(".//{*}charPr") if look.find("{*}italic") is not None}
        return {"".join(run.itertext()) for run in section.findall(".//{*}run") if run.get("charPrIDRef") in slanted}
    text = path.read_text(encoding="utf-8")
    if kind == "tex":
        return {own.replace("\\", "") for own in re.findall(r"\\textit\{(.*?)\}", text)}
    markup = MarkdownIt().enable("table").render(text) if kind == "md" else text
    return {html.unescape(own) for own in re.findall(r"<(?:i|em)>(.*?)</(?:i|em)>", markup)}


@pytest.mark.parametrize("kind", ["html", "md", "docx", "hwpx", "tex"])
def test_symbols_and_titles_are_in_italics_and_nothing_else_is(saved, kind):
    report, folder = saved
    titles = {block.title for block in report.document.blocks if isinstance(block, Paragraph) and block.title}
    assert "Computational Statistics & Data Analysis, 52" in titles
    symbols = {"F", "M", "SD", "N", "n", "k", "p", "r", "z", "s", "i"}
    assert italics_of(folder, kind) - {"Note"} == symbols | titles


def test_word_numbers_each_caption_by_a_field_and_refers_to_it_by_another(saved):
    report, folder = saved
    xml = zipfile.ZipFile(folder / "report.docx").read("word/document.xml").decode()
    labels = list(dict.fromkeys(block.label for block in report.document.blocks if getattr(block, "label", None)))
    captions = re.findall(r'w:name="(_Ref\d+)".*?SEQ (\S+) .*?<w:t>(\d+)</w:t>', xml, re.S)
    assert [(counter, int(number)) for _, counter, number in captions] == [(own.counter, own.number) for own in labels]
    references = re.findall(r"REF (_Ref\d+) .*?<w:t>(.*?)</w:t>", xml, re.S)
    expected = {bookmark: label.text for (bookmark, *_), label in zip(captions, labels, strict=True)}
    assert {bookmark: html.unescape(text) for bookmark, text in references} == expected
    assert "landscape" not in xml
    marks = re.findall(r'fldCharType="(\w+)"', xml)
    assert marks == ["begin", "separate", "end"] * (len(captions) + len(references))


def test_a_blank_is_announced(tmp_path, capsys):
    rng = np.random.default_rng(0)
    pd.DataFrame(rng.normal(size=(30, 2)), columns=["a", "b"]).to_csv(tmp_path / "a.csv", index=False)
    options = {"k": "2", "quick": True, "yes": True, "lang": "en", "format": "md"}
    said = commands.report(str(tmp_path / "a.csv"), drop_rows="3", out=str(tmp_path / "with"), **options)
    assert said.endswith("for you to fill in:\n- The analyst excluded 1 row, for this reason: [state it: ________].")
    assert "fill in" not in commands.report(str(tmp_path / "a.csv"), out=str(tmp_path / "without"), **options)
