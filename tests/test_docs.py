"""The manual's commands and Python examples run, and its links and quotations hold."""

import doctest
import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from clusterval.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])}
COMMANDS = sorted({line for text in PAGES.values() for line in re.findall(r"(?m)^clusterval [a-z]+\b.*", text)})


@pytest.fixture(autouse=True)
def in_a_folder_with_the_files_that_the_manual_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng, kind = np.random.default_rng(0), np.arange(45) % 3
    items = np.clip(1 + 2 * kind[:, None] + rng.integers(-1, 2, (45, 8)), 1, 5)
    for survey, stem, inquiries, text, embeddings, roster in (
        ("survey.xlsx", "Q", "inquiries.csv", "text", "embeddings.npy", "class.csv"),
        ("설문.xlsx", "문항", "문의.csv", "내용", "임베딩.npy", "명단.csv"),
    ):
        pd.DataFrame(items, columns=[f"{stem}{i}" for i in range(1, 9)]).to_excel(survey, index=False)
        labels = {"kmeans": kind, "hdbscan": np.where(np.arange(45) < 4, -1, kind)}
        pd.DataFrame({text: [f"where is order {i}" for i in range(45)], **labels}).to_csv(inquiries, index=False)
        np.save(embeddings, rng.normal(size=(45, 12)) + 5 * np.eye(12)[kind])
        Path(roster).write_text("id\n007\n008\n", encoding="utf-8")


@pytest.mark.parametrize("command", COMMANDS)
def test_command(command):
    arguments = shlex.split(command)[1:]
    assert main(arguments + {"report": ["--quick"], "lessons": ["--no-open"]}.get(arguments[0], [])) == 0


def test_python_examples():
    result = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed


def test_links_lead_somewhere():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r'(?:\]\(|src=")([\w./-]+)', text)]
    assert len(links) > 50 and [link for page, link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize(("readme", "lang"), [("README.md", "en"), ("README.ko.md", "ko")])
def test_the_readme_quotes_the_sample_report(readme, lang):
    assert re.search(r"(?m)^> (.*)", PAGES[ROOT / readme])[1] in PAGES[ROOT / "docs" / "samples" / lang / "report.md"]
