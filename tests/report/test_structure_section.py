"""What a report says about separate groups, and where."""

import re
import tomllib
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array
from sklearn.cluster import DBSCAN
from sklearn.datasets import make_blobs

import clusterval as cv
from clusterval.wording import catalogue

SQUARE, CORNERS = make_blobs(160, centers=[[0, 0], [10, 0], [10, 10], [0, 10]], random_state=0)
LINE = np.linspace(0, 1, 60)


@cache
def square():
    return cv.compare(SQUARE, {"corners": CORNERS})


@cache
def line():
    return cv.sweep(LINE, "2-3", "ward")


def with_structure(study, **changes):
    """Verdicts that only some seeds would give."""
    changed = replace(study, _kept={key: value for key, value in study._kept.items() if key[0] != "findings"})
    changed.__dict__["structure"] = replace(study.structure, **changes)
    return changed


def with_first_border(study, p):
    first, *others = study.tested_borders(study.described())
    borders = {("borders", study.described().name): [replace(first, p=p), *others]}
    changed = with_structure(study)
    changed._kept.update(borders)
    return changed


def manuscript(report):
    return " ".join([report.summary, report.methods, report.results])


def text_of(report, part):
    return " ".join(getattr(block, "text", "") for block in report.document.blocks if block.part == part)


def test_opposite_corners_are_no_neighbours_and_a_valley_enters_the_manuscript_only_on_request():
    report = cv.Report(square(), "en")
    facts = report.record["structure"]
    assert [border["clusters"] for border in facts["borders"]] == [[0, 1], [0, 3], [1, 2], [2, 3]]
    assert facts["groups"] == 4 and "interpreted as separate groups" in " ".join(report.cautions)
    assert not re.search("valley|as separate groups", manuscript(report))
    assert "borders" not in [figure.name for figure in report.document.figures]
    added = cv.Report(square(), "en", add="borders")
    assert "A valley was found between every pair" in added.summary and "unpublished" in text_of(added, "appendix")
    assert "borders" in [figure.name for figure in added.document.figures]


def test_no_valley_is_told_where_a_valley_would_be():
    report = cv.Report(line(), "en", choose=2)
    assert "valley" not in manuscript(report) + text_of(report, "appendix")
    assert "No valley was found in the data (p ≥ .500)" in " ".join(report.cautions)
    assert "No evidence of separate groups" in cv.Report(line(), "en", add="borders").summary


def test_a_count_of_groups_is_a_lower_bound():
    cut = np.where((CORNERS == 0) & (SQUARE[:, 0] > 0), 4, CORNERS)
    report = cv.Report(cv.compare(SQUARE, {"cut": cut}), "en", add="borders")
    assert "at least 4 separate groups" in report.summary and "at least 4 separate groups" in report.results
    assert "No valley was found between cluster 0 and cluster 4. The test can miss" in text_of(report, "appendix")


@pytest.mark.parametrize("k", [2, 3, 12])
def test_labels_that_ignore_the_gaps_are_no_groups(k):
    study = cv.compare(SQUARE, {"dealt": np.arange(160) % k})
    assert study.structure.has_firm_gap and not any(border.gap for border in study.borders_of("dealt"))


@pytest.mark.parametrize("changes", [{"depends_on_seed": True}, {"p": 0.03}])
def test_an_uncertain_gap_claims_no_groups(changes):
    report = cv.Report(with_structure(square(), **changes), "en", add="borders")
    assert "is uncertain" in report.summary and "read as segments" in report.results
    assert "valley" not in manuscript(report) and report.record["structure"]["near_threshold"]


@pytest.mark.parametrize(("p", "is_uncertain"), [(0.01, False), (0.04, True), (0.08, True), (0.3, False)])
def test_a_border_near_the_threshold_is_uncertain(p, is_uncertain):
    assert ("uncertain" in cv.Report(with_first_border(square(), p), "en", add="borders").summary) == is_uncertain


@pytest.mark.parametrize("rows", [11, 19, 20])
def test_under_twenty_rows_no_test_is_described(rows):
    x = np.arange(rows) + 500 * (np.arange(rows) % 2)
    report = cv.Report(cv.sweep(x, 2, "ward"), "en", add="all")
    text = " ".join(getattr(block, "text", "") for block in report.document.blocks)
    assert bool(re.search("valley", text)) == (rows == 20) and "continuum" not in text
    assert (report.record["structure"]["verdict"] is None) == (rows < 20)


def test_a_score_that_leaving_out_noise_has_raised_decides_no_verdict():
    points = np.random.default_rng(0).uniform(0, 10, (150, 2))
    labels = DBSCAN(0.7, min_samples=5).fit_predict(points)
    study = cv.compare(points, {"db": labels, "same k": np.arange(150) % (labels.max() + 1)}, scale="none")
    assert study["db"].is_substantial and study["db"].score() > 0.5
    assert study.structure.verdict == "none"
    assert "hard to cluster tends to raise a score" in " ".join(cv.Report(study, "en", choose="db").cautions)


def test_a_gap_that_a_third_group_hides_is_not_in_one_column():
    """Seen along x alone, the top group fills the gap between the other two."""
    points, labels = make_blobs([90, 90, 70], centers=[[0, 0], [6, 0], [3, 9]], random_state=0)
    study = cv.compare(points, {"a": labels}, scale="none")
    assert study.structure.column is None and all(border.gap for border in study.borders_of("a"))


def test_a_gap_in_one_column_allows_none_along_another():
    study = with_structure(square(), column="x2")
    assert [border.clusters for border in study.borders_of("corners") if border.gap] == [(0, 3), (1, 2)]


def reports():
    """Pairs of a study and the keywords of its report."""
    curves = line().structure.curves
    yield square(), {}
    yield square(), {"quick": True}
    yield with_structure(square(), column="x1"), {}
    yield with_structure(square(), p=0.03), {}
    yield with_first_border(square(), 0.04), {}
    yield with_structure(square(), depends_on_seed=True, rows=100), {}
    yield cv.compare(SQUARE, {"cut": np.where((CORNERS == 0) & (SQUARE[:, 0] > 0), 4, CORNERS)}), {}
    yield cv.compare(SQUARE, {"few": np.where(np.arange(160) < 3, 4, CORNERS)}), {}
    yield cv.compare(SQUARE, {"mixed": np.r_[-1, np.arange(159) % 12]}), {}
    yield line(), {"choose": 2}
    yield (
        with_structure(line(), verdict="inconclusive", curves=curves.assign(observed=[0, 0.5], high=[1, 0.49])),
        {"choose": 2},
    )
    yield cv.sweep(LINE[:12], 2), {}
    yield cv.sweep(abs(LINE - LINE[:, None]), 2, metric="precomputed"), {}
    yield cv.sweep(csr_array(SQUARE), 2), {}
    table = pd.DataFrame({"x": LINE, "a": np.resize(list("pqr"), 60), "b": np.resize(list("stuv"), 60)})
    for columns in ("a,b", "x,a"):
        yield cv.sweep(cv.read_table(table, columns=columns, yes=True), 2), {}
    yield from text_reports()


def text_reports():
    texts = cv.sweep(cv.example("inquiries", "en"), 4)
    curves = texts.structure.curves
    yield with_structure(texts, verdict="separated", p=0.001), {}
    yield with_structure(texts, verdict="inconclusive"), {}
    yield with_structure(texts, verdict="none", curves=curves.assign(high=curves.observed + 0.005)), {}


def test_every_sentence_is_rendered(monkeypatch):
    said = set()
    original = catalogue.Voice.__call__

    def spy(self, key, /, *args, **values):
        said.add((self.lang, key))
        return original(self, key, *args, **values)

    monkeypatch.setattr(catalogue.Voice, "__call__", spy)
    for study, options in reports():
        for lang, add in product(("ko", "en"), (None, "borders")):
            report = cv.Report(study, lang, **options, add=add)
            text = " ".join(getattr(block, "text", "") for block in report.document.blocks)
            assert not re.search(r"\{|(?<![a-z])nan|None", text)
    sections = tomllib.loads((Path(catalogue.__file__).with_name("en") / "report_structure.toml").read_text("utf-8"))
    wanted = {(lang, f"{section}.{key}") for lang in ("ko", "en") for section in sections for key in sections[section]}
    assert ", ".join(sorted({key for _, key in wanted - said})) == ""
